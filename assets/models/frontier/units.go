package frontier

import (
	"image"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// beat is a moment of a unit's animation.
type beat struct {
	// phase is the share of the way round a breath or a stride.
	phase   float64
	walking bool
	// swing is -1 when wound up to strike, 1 as the blow lands, and 0 at ease.
	swing float64
}

// between returns a joint's angle, given what it is when wound up, at ease and striking.
func (b beat) between(angles [3]float64) float64 {
	if b.swing < 0 {
		return pix.Lerp(angles[1], angles[0], -b.swing)
	}
	return pix.Lerp(angles[1], angles[2], b.swing)
}

func (b beat) gait() models.Gait {
	switch {
	case b.walking:
		return models.Gait{Phase: b.phase, Stride: 1.5, Stoop: .25}
	case b.swing != 0:
		return models.Gait{Phase: .1, Stride: 1.5 * max(0, b.swing), Stoop: .25 + .2*b.swing}
	}
	return models.Gait{Phase: b.phase, Stoop: .25}
}

// unit is how a kind of unit looks. Its model faces +X.
type unit struct {
	id string
	// zoom and turn size it for a hex, and show its clearest side.
	zoom, turn float64
	model      func(team pix.Colour, b beat) sdf.Model
	portrait   func(team pix.Colour) pix.Picture
}

const portraitSize = 44

// rankedSize makes a unit no taller than a row of hexes, for when it stands in a crowd.
const rankedSize = .74

func roster() []unit {
	return []unit{
		onFoot("settler", settler), onFoot("scout", scout), onFoot("warrior", warrior), onFoot("archer", archer),
		onFoot("spearman", spearman), onFoot("swordsman", swordsman), onFoot("healer", healer),
		onFoot("crossbow", crossbowman), onFoot("musketeer", musketeer),
		mounted("rider", rider, pony), mounted("knight", knight, charger),
		engine("catapult", catapult), engine("cannon", cannon),
		{"wolf", .9, 22, wolf, func(team pix.Colour) pix.Picture {
			return closeUp(wolf(team, beat{}).Move(-12, 0, -18).Turn(-25), 2)
		}},
	}
}

func onFoot(id string, dress func(pix.Colour) soldier) unit {
	return unit{id, .8, 36, func(team pix.Colour, b beat) sdf.Model {
		pose := models.Idle(b.phase)
		switch {
		case b.walking:
			pose = models.Walk(b.phase)
		case b.swing != 0:
			pose = models.Pose{Feet: [2]sdf.Vec{{X: 4}, {X: -4}}, Bob: -1, Lean: 11 * b.swing, Mood: models.Cross}
		}
		pose.Look = 20 * (1 - max(0, b.swing))
		return dress(team).armed(pose, b)
	}, likeness(dress)}
}

func mounted(id string, dress func(pix.Colour) soldier, steed func(pix.Colour, models.Gait) sdf.Model) unit {
	return unit{id, .7, 20, func(team pix.Colour, b beat) sdf.Model {
		astride := models.Pose{Feet: [2]sdf.Vec{{X: 3, Y: -6}, {X: 3, Y: 6}}, Lean: 9 * b.swing, Bob: models.Idle(b.phase).Bob, Look: 25}
		return sdf.Group(steed(team, b.gait()), dress(team).armed(astride, b).Scale(.92).Move(-5, 0, 17)).Pitch(10 * min(0, b.swing))
	}, likeness(dress)}
}

func engine(id string, model func(pix.Colour, beat) sdf.Model) unit {
	return unit{id, .92, 20, model, func(team pix.Colour) pix.Picture {
		return sdf.Camera{Yaw: 30, Pitch: 18, Zoom: 1}.Fit(model(team, beat{}), portraitSize-2, portraitSize-2)
	}}
}

func likeness(dress func(pix.Colour) soldier) func(pix.Colour) pix.Picture {
	return func(team pix.Colour) pix.Picture {
		return closeUp(dress(team).Model(models.Pose{Nod: 6}).Move(0, 0, -30.5), 1.35)
	}
}

// closeUp is a portrait of what lies round a model's origin.
func closeUp(m sdf.Model, zoom float64) pix.Picture {
	cam := sdf.Camera{Yaw: 74, Pitch: 8, Zoom: zoom, Floating: true}
	return cam.Render(m).Body.Crop(image.Rect(-portraitSize/2, -portraitSize/2, portraitSize/2, portraitSize/2))
}

func units(cam sdf.Camera) []pix.Clip {
	cam = cam.Pitched(26)
	atEase := func(phase float64) beat { return beat{phase: phase} }
	clips := []pix.Clip{teamLoop(cam, "unit/boat", func(team pix.Colour, phase float64) sdf.Model { return afloat(longboat(team), phase) })}
	for _, u := range roster() {
		act := func(name string, size float64, at func(phase float64) beat) pix.Clip {
			return teamed("unit/"+u.id+"/"+name, loopFrames, func(team pix.Colour, frame int) pix.Sprite {
				sprite := cam.Zoomed(size * u.zoom).Render(u.model(team, at(float64(frame)/loopFrames)).Turn(u.turn))
				// A second outline lifts a unit off woods and roofs.
				sprite.Body = sprite.Body.Ringed(func(pix.Colour) pix.Colour { return pix.Ink.Alpha(.5) })
				// Its shadow stays on its base, so that the sun does not move when it is mirrored.
				sprite.Shadow = sprite.Shadow.Crop(image.Rect(-10, -5, 10, 5))
				return sprite
			})
		}
		clips = append(clips,
			act("idle", 1, atEase), act("ranked", rankedSize, atEase),
			act("walk", 1, func(phase float64) beat { return beat{phase: phase, walking: true} }),
			act("strike", 1, func(phase float64) beat { return beat{swing: pix.Pick(phase, -.5, -1, 1, .6)} }),
			teamed("portrait/"+u.id, 1, func(team pix.Colour, _ int) pix.Sprite { return pix.Sprite{Body: u.portrait(team)} }))
	}
	return clips
}

func pony(team pix.Colour, g models.Gait) sdf.Model {
	return models.Horse{Coat: 0xb87444, Mane: 0x503040, Blanket: team}.Model(g)
}

// charger is a grey horse in a cloth that hangs to its knees.
func charger(team pix.Colour, g models.Gait) sdf.Model {
	cloth := sdf.Egg(17.5, 10.6, 17).At(-1, 0, 10).Slice(sdf.V(0, 0, -1), -8)
	return sdf.Group(models.Horse{Coat: 0xf4ece4, Mane: 0x8c7c88}.Model(g), cloth.Painted(func(p sdf.Vec) pix.Colour {
		if p.Z < 10.4+pix.Wave(p.X/6) {
			return models.Gold
		}
		return team
	}))
}

// wolf wears its side's colour in its darker fur.
func wolf(team pix.Colour, b beat) sdf.Model {
	g := b.gait()
	g.Look = 22
	hackles := sdf.Repeat(4, func(i int) sdf.Model {
		at := sdf.V(5-3.4*float64(i), 0, 18.6-1.2*float64(i))
		return sdf.Limb(at, at.Add(sdf.V(-3, 0, 3.4)), 2.4, .6).In(team)
	})
	return sdf.Group(models.Wolf(g), hackles).Pitch(-14*max(0, b.swing)).Move(3+2*b.swing, 0, 3*max(0, b.swing))
}
