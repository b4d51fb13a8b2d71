package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const facings = 4

// work returns a clip of the hunter with a tool. He turns towards his profile, and in the two facings
// where his body would hide the right hand he uses the left.
func work(cam sdf.Camera, name string, poses []models.Pose) pix.Clip {
	return pix.Clip{Name: name, Facings: facings, Frames: len(poses), Draw: func(facing, frame int) pix.Sprite {
		pose := poses[frame]
		if facing%2 == 0 {
			pose = leftHanded(pose)
		}
		pose.Look += [facings]float64{30, -30, -20, 20}[facing]
		pose.Nod += [facings]float64{-4, -4, 14, 14}[facing]
		return cam.Render(models.Hunter().Model(pose).Turn([facings]float64{-8, 98, 166, 284}[facing]))
	}}
}

func leftHanded(p models.Pose) models.Pose {
	p.Tool, p.Offhand = p.Offhand, p.Tool.Pitch(p.Grip+p.Arms[1]-p.Lean)
	p.Arms[0], p.Arms[1] = p.Arms[1], p.Arms[0]
	p.Feet[0], p.Feet[1] = p.Feet[1], p.Feet[0]
	p.Grip = p.Lean - p.Arms[1]
	return p
}

func hunterClips(cam sdf.Camera) []pix.Clip {
	idle, walk, hunter := models.Cycle(4, models.Idle), models.Cycle(6, models.Walk), models.Hunter()
	return []pix.Clip{
		hunter.Act(cam, "hunter/idle", idle), hunter.Act(cam, "hunter/walk", walk),
		work(cam, "hunter/till", swing(goods.Hoe(models.Steel), 112)), work(cam, "hunter/chop", swing(goods.Axe(models.Red), 84)),
		work(cam, "hunter/mine", swing(goods.Pick(0x84a8dc), 90)), work(cam, "hunter/sow", sow()), work(cam, "hunter/water", water()),
		hunter.Act(cam, "hunter/pick", pick()),
	}
}

// braced is a stance with one foot forward.
func braced() [2]sdf.Vec { return [2]sdf.Vec{{X: 3}, {X: -2.5}} }

// swing raises a tool and brings it down, to strike at some degrees from upright.
func swing(tool sdf.Model, strike float64) []models.Pose {
	return []models.Pose{
		{Tool: tool, Feet: braced(), Arms: [2]float64{60, 105}, Grip: 22, Lean: -3},
		{Tool: tool, Feet: braced(), Arms: [2]float64{130, 160}, Grip: -22, Lean: -10, Bob: 1},
		{Tool: tool, Feet: braced(), Arms: [2]float64{70, 78}, Grip: strike, Lean: 20, Nod: -12, Bob: -1.6, Mood: models.Cross},
		{Tool: tool, Feet: braced(), Arms: [2]float64{45, 60}, Grip: strike - 10, Lean: 10, Nod: -6, Bob: -1},
	}
}

// spray returns drops of c along an arc that leaves from the origin and falls ahead of it.
func spray(c pix.Colour, drops int, reach, fall float64, seed int) sdf.Model {
	return sdf.Repeat(drops, func(i int) sdf.Model {
		t := (float64(i) + 1 + pix.Hash(i, 0, seed)) / float64(drops+1)
		return sdf.Ball(1).At(reach*t, 12*t*(pix.Hash(i, 1, seed)-.5), -fall*t*t).In(c).With(sdf.Unlit)
	})
}

func sow() []models.Pose {
	pouch := sdf.Blend(1, sdf.Ball(3.6).At(1, 0, -3), sdf.Cone(1, 2.4, 3).At(1, 0, 0)).In(models.Sand)
	return []models.Pose{
		{Offhand: pouch, Feet: braced(), Arms: [2]float64{45, 30}, Nod: 8},
		{Offhand: pouch, Feet: braced(), Arms: [2]float64{45, -45}, Lean: -4},
		{Offhand: pouch, Feet: braced(), Arms: [2]float64{35, 95}, Lean: 10, Nod: -6, Tool: spray(models.Straw, 4, 11, 2, 1)},
		{Offhand: pouch, Feet: braced(), Arms: [2]float64{35, 75}, Lean: 6, Mood: models.Happy, Tool: spray(models.Straw, 4, 17, 14, 2)},
	}
}

func water() []models.Pose {
	can := goods.Can(0x5ab4ec)
	pouring := func(seed int) sdf.Model {
		return sdf.Group(can, spray(0xbdeeff, 6, 8, 9, seed).Pitch(-32).To(goods.Spout()))
	}
	return []models.Pose{
		{Tool: can, Feet: braced(), Arms: [2]float64{-10, 60}},
		{Tool: can, Feet: braced(), Arms: [2]float64{-20, 95}, Grip: 14, Lean: 3},
		{Tool: pouring(1), Feet: braced(), Arms: [2]float64{-30, 105}, Grip: 32, Lean: 7},
		{Tool: pouring(2), Feet: braced(), Arms: [2]float64{-30, 100}, Grip: 36, Lean: 8, Mood: models.Happy},
	}
}

func pick() []models.Pose {
	return []models.Pose{
		{Feet: braced(), Arms: [2]float64{40, 40}, Lean: 16, Nod: -6, Bob: -1.5},
		{Feet: braced(), Arms: [2]float64{75, 75}, Lean: 38, Nod: -24, Bob: -3.5},
		{Feet: braced(), Arms: [2]float64{55, 55}, Lean: -9, Nod: 6, Bob: -1.5, Mood: models.Cross},
		{Arms: [2]float64{160, 160}, Bob: 1, Mood: models.Happy},
	}
}
