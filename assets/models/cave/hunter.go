package cave

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// caver returns the hunter in a pose, small enough for the Cave, with a lantern at his belt.
func caver(pose models.Pose) sdf.Model {
	p := models.Hunter()
	p.Tall, p.Sleeves, p.Legs = -.1, p.Coat.Shade(1), p.Legs.Shade(2)
	p.Gear = sdf.Group(p.Gear, sdf.Group(
		unlit(sdf.Cylinder(2.4, 4.4), blaze), sdf.Cone(3, 1, 2).At(0, 0, 4.4).In(models.Red), sdf.Cylinder(2.6, 1).At(0, 0, -1).In(models.Red)).Move(-6, 6, -1))
	pose.Look += 22
	pose.Nod += 6
	return p.Model(pose).Scale(.66).Turn(10)
}

func hunter() []pix.Clip {
	act := func(name string, poses ...models.Pose) pix.Clip {
		return clip("hunter/"+name, len(poses), func(i int) pix.Picture { return figure(caver(poses[i])) })
	}
	feet := func(x0, z0, x1, z1 float64) [2]sdf.Vec { return [2]sdf.Vec{{X: x0, Z: z0}, {X: x1, Z: z1}} }
	link := func(c pix.Colour) pix.Picture {
		return pix.Text(pix.Palette{'l': c.Shade(1), 'c': c}, "lll ccc ccc")
	}
	hurt := models.Pose{Feet: feet(6, 4, 3, 1), Arms: [2]float64{110, -80}, Lean: -20, Mood: models.Startled}
	return []pix.Clip{
		act("idle", models.Cycle(4, func(phase float64) models.Pose {
			pose := models.Idle(phase)
			pose.Bob *= 1.3
			pose.Feet = feet(2, 0, -1.5, 0)
			return pose
		})...),
		act("run", models.Cycle(8, run)...),
		act("rise",
			models.Pose{Feet: feet(5, 4, -4, 0), Arms: [2]float64{125, -50}, Bob: 1.5, Nod: -10},
			models.Pose{Feet: feet(5, 5, -5, 2), Arms: [2]float64{105, -70}, Bob: 1.5, Nod: -6}),
		act("fall",
			models.Pose{Feet: feet(4, 0, -3, 3), Arms: [2]float64{100, -85}, Bob: 1.5, Nod: 6},
			models.Pose{Feet: feet(3, 1, -4, 2), Arms: [2]float64{112, -100}, Bob: 1.5, Nod: 6}),
		act("land",
			models.Pose{Feet: feet(4, 0, -4, 0), Arms: [2]float64{50, -40}, Bob: -4, Lean: 16, Nod: -8},
			models.Pose{Feet: feet(3, 0, -3, 0), Arms: [2]float64{25, -20}, Bob: -2, Lean: 8, Nod: -4}),
		clip("hunter/flip", 6, func(frame int) pix.Picture {
			tuck := models.Pose{Feet: feet(6, 6, 5, 6), Arms: [2]float64{70, 60}, Lean: 22, Mood: models.Happy}
			return figure(caver(tuck).Move(-2, 0, -14).Pitch(float64(frame+1)*54).Move(0, 0, 13))
		}),
		swing("swing", grid.V(1, 0), [4]float64{62, 100, 112, 98}, [4]float64{10, 20, 20, 8}),
		swing("swing-down", grid.V(0, 1), [4]float64{135, 175, 200, 180}, [4]float64{8, 30, 34, 20}),
		flashing("hunter/hurt", 1, func(float64) pix.Picture { return figure(caver(hurt)) }),
		clip("hunter/faint", 4, func(frame int) pix.Picture {
			pose := hurt
			pose.Mood = [...]models.Mood{models.Startled, models.Startled, models.Asleep, models.Asleep}[frame]
			fall := float64(min(frame, 2))
			return figure(caver(pose).Pitch(-32*fall).Move(4*fall, 0, [...]float64{0, 5, 4, 2}[frame]))
		}),
		// A link of the scarf's loose end: its outline, its wool, and the fringe at its tip.
		pix.Pictures("hunter/scarf", solid(link(models.Red).Outlined(), models.Red.Edge()), link(models.Red), link(models.Cream)),
		act("cheer",
			models.Pose{Feet: feet(2, 0, -2, 0), Arms: [2]float64{125, -125}, Look: 22, Mood: models.Happy},
			models.Pose{Feet: feet(2, 2, -2, 2), Arms: [2]float64{140, -140}, Bob: 2.5, Look: 22, Mood: models.Happy}),
	}
}

func run(phase float64) models.Pose {
	swing := pix.Wave(phase + .25)
	foot := func(phase float64) sdf.Vec {
		return sdf.V(7.5*pix.Wave(phase+.25)-1, 0, max(0, 1.5-4.5*pix.Wave(phase)))
	}
	return models.Pose{
		Feet: [2]sdf.Vec{foot(phase), foot(phase + .5)}, Arms: [2]float64{10 - 65*swing, 10 + 65*swing},
		Bob: 2*swing*swing - .6, Lean: 13, Nod: -12,
	}
}

// swing is four frames of a blow towards aim: the pick's degrees from upright, and the hunter's lean.
func swing(name string, aim grid.Vec, pitch, lean [4]float64) pix.Clip {
	return clip("hunter/"+name, 4, func(i int) pix.Picture {
		pose := models.Pose{
			Feet: [2]sdf.Vec{{X: 5, Z: 3 * aim.Y}, {X: -4, Z: 4 * aim.Y}}, Arms: [2]float64{-30, 165 - pitch[i]*.8 + lean[i]},
			Tool: goods.Pick(models.Steel), Grip: pitch[i], Lean: lean[i], Nod: -lean[i]/2 + 14*aim.Y, Bob: -1,
		}
		return pix.Stack(slash(aim, i).Move(0, int(7*aim.Y)-16), figure(caver(pose)))
	})
}

// slash is the trail of a blow: a crescent that sweeps round and thins, as large as the blow's reach.
func slash(aim grid.Vec, frame int) pix.Picture {
	const reach, half = 29, 18
	from, to, thick := [...]float64{-1.5, -1.2, -.1, .8}[frame], [...]float64{.5, 1.5, 1.5, 1.5}[frame], [...]float64{.4, .3, .16, .08}[frame]
	return field(reach+1, func(at grid.Vec) pix.Colour {
		across := at.Dot(grid.V(-aim.Y, aim.X))
		round := grid.V(at.Dot(aim)/reach, across/half)
		angle := round.Angle()
		switch depth := (1 - round.Len()) / (thick * math.Cos(angle)); {
		case angle < from || angle > to || depth < 0 || depth > 1:
			return pix.Clear
		case depth > .6:
			return blaze
		}
		return gleam
	})
}
