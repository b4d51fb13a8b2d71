package yard

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func hunterClips() []pix.Clip {
	push := []models.Pose{
		{Feet: [2]sdf.Vec{{X: 3}, {X: -5}}, Arms: [2]float64{100, 100}, Lean: 18, Nod: -14, Bob: -1},
		{Feet: [2]sdf.Vec{{X: -7, Z: 1}, {X: 3}}, Arms: [2]float64{112, 112}, Lean: 28, Nod: -22, Bob: -2, Mood: models.Cross},
	}
	slide := []models.Pose{{Feet: [2]sdf.Vec{{X: -4, Y: -2}, {X: 6, Y: 2, Z: 2}}, Arms: [2]float64{135, -85}, Lean: -8, Nod: 4, Mood: models.Happy}}
	return []pix.Clip{
		act("hunter/idle", models.Cycle(frames, models.Idle)), act("hunter/walk", models.Cycle(frames, models.Walk)),
		act("hunter/push", push), act("hunter/slide", slide),
		standing().Clip("hunter/cheer", 1, 2, func(frame int) sdf.Model {
			hop := float64(frame)
			pose := models.Pose{Arms: [2]float64{145 + 20*hop, 145 + 20*hop}, Bob: hop - 1, Nod: -6, Mood: models.Happy}
			return models.Hunter().Model(pose).Turn(90).Move(0, 0, 4*hop)
		}),
	}
}

// act returns a clip of the hunter facing along the screen's axes. From the side he turns a little
// towards the viewer, so that his face shows.
func act(name string, poses []models.Pose) pix.Clip {
	return pix.Clip{Name: name, Facings: facings, Frames: len(poses), Draw: func(facing, frame int) pix.Sprite {
		pose := poses[frame]
		pose.Look += [facings]float64{24, 0, -24, 0}[facing]
		pose.Nod += [facings]float64{-2, -6, -2, 22}[facing]
		return standing().Render(models.Hunter().Model(pose).Turn([facings]float64{14, 90, 166, 270}[facing]))
	}}
}
