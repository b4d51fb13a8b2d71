// Package people is the recipe for the Farm's residents: the sheet of their figures, and the sheet
// of their portraits.
package people

import (
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// resident is a person with their bearing and what they carry.
type resident struct {
	models.Person
	id string
	// right and left are held upright in front of the body, with the grip at the origin.
	right, left sdf.Model
	// stoop bows the back, in degrees; the proud have less than none.
	stoop float64
}

func cast() []resident {
	return []resident{
		bram(), nari(), odo(), hazel(), tor(), wren(), coral(), barnaby(), ines(), zahra(), idris(), tala(),
		sunja(), dohun(), bori(), flint(), hilda(), mica(), nessa(), vega(), anton(),
	}
}

// carry returns a pose with the resident's bearing and belongings. A full hand swings less.
func (r resident) carry(pose models.Pose) models.Pose {
	const raised = 52
	pose.Lean += r.stoop
	pose.Nod -= r.stoop
	for i, held := range []sdf.Model{r.left, r.right} {
		if held != nil {
			pose.Arms[i] = raised + pose.Arms[i]/5
		}
	}
	pose.Tool, pose.Offhand = r.right, r.left.Pitch(pose.Arms[0]-pose.Lean)
	return pose
}

// Everyone returns all the residents, town by town, each in the pose that is given for their number.
func Everyone(pose func(i int) models.Pose) []sdf.Model {
	var crowd []sdf.Model
	for i, r := range cast() {
		crowd = append(crowd, r.Model(r.carry(pose(i))))
	}
	return crowd
}

// find returns a resident or a stranger. It panics on an id that nobody has: that is a recipe's typo.
func find(id string) resident {
	all := append(cast(), boss(), carter())
	return all[slices.IndexFunc(all, func(r resident) bool { return r.id == id })]
}

// Named returns somebody with empty hands.
func Named(id string) models.Person { return find(id).Person }

// Posed returns somebody in a pose, with their bearing and belongings.
func Posed(id string, pose models.Pose) sdf.Model {
	r := find(id)
	return r.Model(r.carry(pose))
}

// Clips returns the sheet of figures: each resident standing and walking, the guests, and the horse.
func Clips() []pix.Clip {
	cam := sdf.CameraFor(grid.Farm)
	var clips []pix.Clip
	for _, r := range cast() {
		idle := models.Cycle(4, func(phase float64) models.Pose { return r.carry(models.Idle(phase)) })
		walk := models.Cycle(6, func(phase float64) models.Pose { return r.carry(models.Walk(phase)) })
		clips = append(clips, r.Act(cam, r.id+"/idle", idle), r.Act(cam, r.id+"/walk", walk))
	}
	return slices.Concat(clips, guests(cam), horse(cam))
}

// guests returns those who come to the homecoming, who are everyone but Millbrook's own. They face the viewer's
// right and then left, at ease in the first two frames and cheering in the other two.
func guests(cam sdf.Camera) (clips []pix.Clip) {
	const hosts = 3
	for _, r := range append(cast()[hosts:], boss(), carter()) {
		cheer := func(arm float64) models.Pose {
			pose := r.carry(models.Pose{Mood: models.Happy, Nod: -6})
			for i, held := range []sdf.Model{r.left, r.right} {
				if held == nil {
					pose.Arms[i] = arm
				}
			}
			return pose
		}
		clip := r.Act(cam, r.id+"/guest", []models.Pose{r.carry(models.Idle(0)), r.carry(models.Idle(.5)), cheer(125), cheer(155)})
		clip.Facings = 2
		clips = append(clips, clip)
	}
	return clips
}

func horse(cam sdf.Camera) []pix.Clip {
	horse := models.LazyHorse().Model
	return []pix.Clip{
		models.Beast(cam, "horse/idle", 4, func(phase float64) sdf.Model {
			if phase >= .5 {
				return horse(models.Gait{Phase: phase, Stoop: .12, Mood: models.Asleep}) // it nods off
			}
			return horse(models.Gait{Phase: phase})
		}),
		models.Beast(cam, "horse/walk", 6, func(phase float64) sdf.Model { return horse(models.Gait{Phase: phase, Stride: 1}) }),
		models.Beast(cam, "horse/graze", 4, func(phase float64) sdf.Model {
			return horse(models.Gait{Phase: phase, Stoop: .93 + .05*pix.Wave(2*phase+.25), Mood: models.Asleep})
		}),
	}
}
