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
		turned(cam, "horse/eat", 4, func(i int) sdf.Model {
			chew := float64(i % 2)
			return sdf.Group(lazy.Model(models.Gait{Phase: float64(i) / 4, Stoop: .1 + .08*chew, Mood: models.Happy}),
				carrot().Scale(.85).Pitch(104+12*chew).Move(34-chew, 0, 22-3*chew))
		}),
		turned(cam, "horse/startled", 2, func(i int) sdf.Model {
			gait := models.Gait{Phase: float64(i) / 2, Stride: 1.2, Stoop: -.05, Look: 20, Mood: models.Startled}
			return lazy.Model(gait).Move(8, 0, 0).Pitch(-28-6*float64(i)).Move(-6, 0, 1)
		}),
		air.Loop("horse/fall", 4, 4, func(t float64) sdf.Model {
			gait := models.Gait{Phase: t, Stride: 2.4, Stoop: -.3, Look: 25 * pix.Wave(t), Mood: models.Startled}
			return lazy.Model(gait).Roll(10 * pix.Wave(t))
		}),
		retouched(angled(cam, "horse/soaked", facingViewer(), 4, soaked), rippling),
		overlaid(angled(cam, "horse/singed", facingViewer(), 4, singed), smoulder),
		asleep(cam, "horse/sleep", 1),
		asleep(cam, "horse/sleep-left", -1),
	}
}

// asleep lays the horse down with his head to the right if side is 1, and to the left if it is -1.
func asleep(cam sdf.Camera, name string, side float64) pix.Clip {
	lazy := models.LazyHorse()
	return overlaid(cam.Loop(name, 1, 4, func(t float64) sdf.Model {
		// The ground hides his legs; two folded ones stand in for them.
		body := lazy.Model(models.Gait{Stoop: .12, Look: 12 * side, Mood: models.Asleep}).Move(0, 0, -12).Stretch(1, 1, 1+.05*pix.Wave(t))
		leg := sdf.Group(sdf.Limb(sdf.V(-4, 0, 2), sdf.V(3, 2*side, 2), 3.4, 2.4).In(lazy.Coat),
			sdf.Ball(2.5).At(5, 2.5*side, 2).In(models.Cream), sdf.Ball(2.5).At(7.5, 3*side, 2).In(lazy.Mane))
		return sdf.Group(body, leg.Move(-8, 8*side, 0), leg.Move(9, 7*side, 0)).Turn(90 - 74*side)
	}), func(frame int) pix.Picture { return snore(frame).Move(int(28*(side-1)), 0) })
}

// singed sits on his haunches, black with soot and with his mane on end. He stares, then glowers.
func singed(frame int) sdf.Model {
	const soot pix.Colour = 0x4c4050
	gait := models.Gait{Stoop: .3, Mood: models.Startled}
	if frame > 1 {
		gait.Stoop, gait.Mood = .2, models.Calm
	}
	sooty := models.LazyHorse().Model(gait).Tint(func(c pix.Colour) pix.Colour { return c.Mix(soot, .62) })
	frizz := sdf.Repeat(9, func(i int) sdf.Model {
		tip := sdf.Polar(float64(i*137), 25+float64(i*7)).Mul(11)
		return sdf.Group(sdf.Limb(sdf.Vec{}, tip, 2.4, .7).In(pix.Ink), sdf.Ball(float64(1+(i+frame)%2)*.55).In(models.Ripe).With(sdf.Unlit).To(tip))
	})
	return sdf.Group(sooty, frizz.Move(18, 0, 35)).Move(-7, 0, 0).Pitch(-30).Move(12, 0, -1)
}

// soaked stands in it up to his blanket, and sulks. The ground serves as the surface.
func soaked(frame int) sdf.Model {
	gait := models.Gait{Stoop: .1, Mood: [...]models.Mood{3: models.Asleep}[frame]}
	wet := models.LazyHorse().Model(gait).Tint(func(c pix.Colour) pix.Colour { return c.Mix(pix.Dusk, .12) })
	return wet.Move(-7, 0, -20+.8*pix.Wave(float64(frame)/4))
}

// rippling puts spreading rings in the place of a sprite's shadow.
func rippling(s pix.Sprite, frame int) pix.Sprite {
	t := float64(frame) / 4
	return pix.Sprite{Body: pix.Stack(ripple(15+5*t, 1, foam.Alpha(.8)), ripple(20+5*t, 1, foam.Alpha(.6*(1-t))), s.Body)}
}

// facingViewer is the angles for a pose whose face matters more than its heading.
func facingViewer() [4]float64 { return [4]float64{25, 50, 155, 130} }

func smoulder(frame int) pix.Picture {
	var wisps pix.Picture
	for i := range 3 {
		t := (float64(i) + float64(frame)/4) / 3
		wisps = pix.Stack(wisps, pix.Puff(0x948ca0, middle(int(3*pix.Wave(t)), -46-int(20*t)), 1.5+2.5*pix.Wave(t/2)))
	}
	return wisps
}

func snore(frame int) pix.Picture {
	var zs pix.Picture
	for i, art := range []string{"www .w. www", "wwww ..w. .w.. wwww", "wwwwww ...ww. ..ww.. .ww... wwwwww"}[:frame] {
		zs = pix.Stack(zs, pix.Text(pix.Palette{'w': pix.White}, art).Outlined().Move(28+5*i, -26-7*i))
	}
	return zs
}

// turned shows three quarters of a figure that faces along the screen, where a profile would hide its face.
func turned(cam sdf.Camera, name string, frames int, pose func(frame int) sdf.Model) pix.Clip {
	return angled(cam, name, [4]float64{28, 84, 152, 264}, frames, pose)
}

// angled returns a clip whose four facings are turned by the given degrees.
func angled(cam sdf.Camera, name string, degrees [4]float64, frames int, pose func(frame int) sdf.Model) pix.Clip {
	return pix.Clip{Name: name, Facings: len(degrees), Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		return cam.Render(pose(frame).Turn(degrees[facing]))
	}}
}

// surfer stands side-on to the way he rides, knees bent and arms out, and looks ahead.
func surfer(facing, frame int) sdf.Model {
	ahead := [...]float64{-1, 0, 1, 0}[facing]
	pose := models.Pose{Feet: [2]sdf.Vec{{Y: -4}, {Y: 4}}, Arms: [2]float64{135, 135}, Bob: -2.4, Lean: 3, Nod: -6, Look: 28 * ahead, Mood: models.Happy}
	return models.Hunter().Model(pose).Roll(9*ahead+6*float64(frame)-3).Move(0, 0, 1).Turn([...]float64{80, 90, 100, 270}[facing])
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
		{Name: "hunter/ride", Facings: 4, Frames: 2, Draw: func(facing, frame int) pix.Sprite {
			return figureCamera().Render(surfer(facing, frame))
		}},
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

// prowler is the wolf, larger and darker than usual so that it shows against grey stone.
func prowler(g models.Gait) sdf.Model {
	return models.Wolf(g).Scale(1.1).Tint(func(c pix.Colour) pix.Colour {
		if c.NRGBA().R > 0xc0 {
			return c
		}
		return c.Mix(0x38304c, .5)
	})
}

func wolf() []pix.Clip {
	// He is never quite end-on, where he would be a sliver, and a pale ring warns of him on any ground.
	clip := func(name string, frames int, pose func(frame int) sdf.Model) pix.Clip {
		return retouched(angled(figureCamera(), name, [4]float64{24, 72, 156, 292}, frames, pose), func(s pix.Sprite, _ int) pix.Sprite {
			s.Body = s.Body.Ringed(func(pix.Colour) pix.Colour { return 0xf0dcff })
			return s
		})
	}
	return []pix.Clip{
		clip("wolf/idle", 4, func(i int) sdf.Model {
			t := float64(i) / 4
			return prowler(models.Gait{Phase: t, Stoop: .12 + .08*pix.Wave(t)})
		}),
		clip("wolf/trot", 6, func(i int) sdf.Model { return prowler(models.Gait{Phase: float64(i) / 6, Stride: 1.3, Stoop: .25}) }),
		clip("wolf/pounce", 4, func(i int) sdf.Model {
			gait := models.Gait{Phase: .1, Stride: [...]float64{0, 2, 2.4, 1.6}[i], Stoop: [...]float64{.7, 0, .1, .3}[i]}
			return prowler(gait).Pitch([...]float64{8, -28, -4, 22}[i]).Move(0, 0, [...]float64{-2, 6, 12, 6}[i])
		}),
		clip("wolf/bone", 6, func(i int) sdf.Model {
			t := float64(i) / 6
			prize := bone().Roll(90).Turn(-25).Move(21, 0, 18.5)
			return sdf.Group(prowler(models.Gait{Phase: t, Stride: 1.7, Mood: models.Asleep}), prize).Move(0, 0, 1.5+1.5*pix.Wave(t))
		}),
	}
}
