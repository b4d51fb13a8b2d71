package road

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const headings = 16

func horse() []pix.Clip {
	cam, lazy := figureCamera(), models.LazyHorse()
	air := cam
	air.Floating = true
	return []pix.Clip{
		// Left alone he nods off, and wakes with a start.
		cam.Clip("horse/idle", headings, 4, func(i int) sdf.Model {
			return lazy.Model(models.Gait{Phase: float64(i) / 4, Stoop: [...]float64{.08, .14, .22, .3}[i], Mood: [...]models.Mood{2: models.Asleep, 3: models.Asleep}[i]})
		}),
		cam.Loop("horse/walk", headings, 8, func(t float64) sdf.Model {
			return lazy.Model(models.Gait{Phase: t, Stride: 1, Stoop: .16 + .06*pix.Wave(2*t), Look: 6 * pix.Wave(t)}).Roll(2.5 * pix.Wave(t))
		}),
		cam.Loop("horse/gallop", headings, 6, func(t float64) sdf.Model {
			gait := models.Gait{Phase: t, Stride: 1.8, Stoop: .08 - .14*pix.Wave(t), Mood: models.Happy}
			return lazy.Model(gait).Pitch(9*pix.Wave(t)).Move(0, 0, 2.5+2.5*pix.Wave(t+.25))
		}),
		cam.Loop("horse/eat", 4, 4, func(t float64) sdf.Model {
			return sdf.Group(lazy.Model(models.Gait{Phase: t, Stoop: .8 + .1*pix.Wave(2*t+.25), Mood: models.Happy}),
				carrot().Scale(.7).Pitch(90).Turn(60).Move(29, 2, 3))
		}),
		cam.Clip("horse/startled", 4, 2, func(i int) sdf.Model {
			gait := models.Gait{Phase: float64(i) / 2, Stride: 1.2, Stoop: -.05, Look: 20, Mood: models.Startled}
			return lazy.Model(gait).Move(8, 0, 0).Pitch(-28-6*float64(i)).Move(-6, 0, 1)
		}),
		air.Loop("horse/fall", 4, 4, func(t float64) sdf.Model {
			gait := models.Gait{Phase: t, Stride: 2.4, Stoop: -.3, Look: 25 * pix.Wave(t), Mood: models.Startled}
			return lazy.Model(gait).Roll(10 * pix.Wave(t))
		}),
		overlaid(cam.Clip("horse/singed", 4, 4, singed), smoulder),
		overlaid(cam.Loop("horse/sleep", 1, 4, func(t float64) sdf.Model {
			// The ground hides his legs, and so he lies on it.
			return lazy.Model(models.Gait{Stoop: .42, Look: 30, Mood: models.Asleep}).Move(0, 0, -11).Stretch(1, 1, 1+.04*pix.Wave(t)).Turn(12)
		}), snore),
	}
}

// singed sits on his haunches, black with soot, and turns up his nose.
func singed(frame int) sdf.Model {
	const soot pix.Colour = 0x4c4050
	gait := models.Gait{Stoop: .3, Look: 28, Mood: models.Startled}
	if frame > 1 {
		gait.Stoop, gait.Look, gait.Mood = .05, -12, models.Cross
	}
	sooty := models.LazyHorse().Model(gait).Tint(func(c pix.Colour) pix.Colour { return c.Mix(soot, .72) })
	return sooty.Move(-7, 0, 0).Pitch(-30).Move(12, 0, -1)
}

func smoulder(frame int) pix.Picture {
	var wisps pix.Picture
	for i := range 3 {
		t := (float64(i) + float64(frame)/4) / 3
		wisps = pix.Stack(wisps, pix.Puff(0x948ca0, middle(int(3*pix.Wave(t)), -40-int(20*t)), 1.5+2.5*pix.Wave(t/2)))
	}
	return wisps
}

func snore(frame int) pix.Picture {
	var zs pix.Picture
	for i, art := range []string{"www .w. www", "wwww ..w. .w.. wwww", "wwwwww ...ww. ..ww.. .ww... wwwwww"}[:frame] {
		zs = pix.Stack(zs, pix.Text(pix.Palette{'w': pix.White}, art).Outlined().Move(22+5*i, -22-7*i))
	}
	return zs
}

// turned shows three quarters of a figure that faces along the screen, where a profile would hide its face.
func turned(cam sdf.Camera, name string, frames int, pose func(frame int) sdf.Model) pix.Clip {
	return pix.Clip{Name: name, Facings: 4, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		return cam.Render(pose(frame).Turn([...]float64{28, 84, 152, 264}[facing]))
	}}
}

func hunter() []pix.Clip {
	clip := func(name string, frames int, pose func(frame int) models.Pose) pix.Clip {
		return turned(figureCamera(), "hunter/"+name, frames, func(i int) sdf.Model { return models.Hunter().Model(pose(i)) })
	}
	apart := [2]sdf.Vec{{X: 4, Y: -1.5}, {X: -4, Y: 1.5}}
	swing := func(tool sdf.Model) func(int) models.Pose {
		return func(i int) models.Pose {
			arm, lean := [...]float64{110, 165, 100, 55, 50}[i], [...]float64{-4, -12, 8, 20, 12}[i]
			return models.Pose{Feet: apart, Arms: [2]float64{arm * .8, arm}, Lean: lean, Nod: -lean / 2, Mood: models.Cross,
				Tool: tool.Move(0, 0, 7), Grip: [...]float64{-15, -55, 40, 95, 80}[i]}
		}
	}
	return []pix.Clip{
		clip("idle", 4, func(i int) models.Pose { return models.Idle(float64(i) / 4) }),
		clip("walk", 8, func(i int) models.Pose { return models.Walk(float64(i) / 8) }),
		clip("ride", 2, func(i int) models.Pose {
			sway := 10 * float64(i)
			return models.Pose{Feet: [2]sdf.Vec{{X: 7, Y: -2}, {X: -7, Y: 2}}, Arms: [2]float64{100 + sway, -85 + sway}, Bob: -3.5, Lean: 16, Nod: -16, Mood: models.Happy}
		}),
		clip("chop", 5, swing(axe())),
		clip("mine", 5, swing(pick())),
		clip("toss", 4, func(i int) models.Pose {
			arm := [...]float64{-55, 30, 125, 95}[i]
			return models.Pose{Feet: apart, Arms: [2]float64{-arm / 3, arm}, Lean: [...]float64{-6, 6, 12, 5}[i], Mood: models.Happy}
		}),
		clip("cheer", 4, func(i int) models.Pose {
			hop, arms := [...]float64{0, 4, 7, 3}[i], [...]float64{120, 160, 175, 155}[i]
			return models.Pose{Feet: [2]sdf.Vec{{Z: hop * 1.2}, {Z: hop * 1.2}}, Bob: hop - 1, Arms: [2]float64{arms, arms}, Nod: -8, Mood: models.Happy}
		}),
	}
}

func wolf() []pix.Clip {
	cam := figureCamera()
	return []pix.Clip{
		turned(cam, "wolf/idle", 4, func(i int) sdf.Model {
			t := float64(i) / 4
			return models.Wolf(models.Gait{Phase: t, Stoop: .12 + .08*pix.Wave(t)})
		}),
		turned(cam, "wolf/trot", 6, func(i int) sdf.Model { return models.Wolf(models.Gait{Phase: float64(i) / 6, Stride: 1.3, Stoop: .25}) }),
		turned(cam, "wolf/pounce", 4, func(i int) sdf.Model {
			gait := models.Gait{Phase: .1, Stride: [...]float64{0, 2, 2.4, 1.6}[i], Stoop: [...]float64{.7, 0, .1, .3}[i]}
			return models.Wolf(gait).Pitch([...]float64{8, -28, -4, 22}[i]).Move(0, 0, [...]float64{-2, 6, 12, 6}[i])
		}),
		turned(cam, "wolf/bone", 6, func(i int) sdf.Model {
			t := float64(i) / 6
			prize := bone().Scale(.85).Roll(90).Move(19, 0, 17.5)
			return sdf.Group(models.Wolf(models.Gait{Phase: t, Stride: 1.7, Mood: models.Asleep}), prize).Move(0, 0, 1.5+1.5*pix.Wave(t))
		}),
	}
}
