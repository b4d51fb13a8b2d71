package models

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// farmFacings is the number of ways that a figure faces on the farm.
const farmFacings = 4

// Cycle returns the poses at even steps round a loop.
func Cycle(frames int, pose func(phase float64) Pose) []Pose {
	poses := make([]Pose, frames)
	for i := range poses {
		poses[i] = pose(float64(i) / float64(frames))
	}
	return poses
}

// Act returns a clip of the person on the farm. Seen from the front they look a little towards the
// viewer, so that both eyes show; seen from behind they look down a little, so that the hat does not
// hide the head.
func (p Person) Act(cam sdf.Camera, name string, poses []Pose) pix.Clip {
	return pix.Clip{Name: name, Facings: farmFacings, Frames: len(poses), Draw: func(facing, frame int) pix.Sprite {
		pose := poses[frame]
		pose.Look += [farmFacings]float64{22, -22, -12, 12}[facing]
		pose.Nod += [farmFacings]float64{-4, -4, 22, 22}[facing]
		return cam.Render(p.Model(pose).Turn(90 * float64(facing)))
	}}
}

// Beast returns a clip of an animal on the farm, turned a little towards its profile, which reads best.
func Beast(cam sdf.Camera, name string, frames int, pose func(phase float64) sdf.Model) pix.Clip {
	return pix.Clip{Name: name, Facings: farmFacings, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		heading := [farmFacings]float64{-15, 105, 162, 288}[facing]
		return cam.Render(pose(float64(frame) / float64(frames)).Scale(1.1).Turn(heading))
	}}
}
