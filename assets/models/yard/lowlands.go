package yard

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

func millbrook() look {
	return look{
		town: "millbrook", strewn: blades, floor: 0xc8b094, kerb: edging{[2]pix.Colour{0xd08c6c, 0xdc9c78}, 4},
		surface: func(c pix.Colour, variant int) pix.Picture { return setts(c, 12, 9, variant) },
		things:  []pix.Clip{sacks(), pix.Pictures("mark", pallet())},
	}
}

// sacks returns a plain sack, and one that has arrived.
func sacks() pix.Clip {
	const green pix.Colour = 0x38b048
	palette := pix.Palette{'y': models.Gold, 'o': models.Ripe, 'g': green, 'd': green.Shade(-2)}
	stencils := [...]string{
		"...y... .y.o.y. .oy.yo. ..ooo.. .y.o.y. .oy.yo. ..ooo.. ...o...",
		".........gg ........ggg .......gggd gg....gggd. ggg..gggd.. dggggggd... .dggggd.... ..dggd..... ...dd......",
	}
	bow := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Limb(sdf.V(0, 6, 22), sdf.V(side*7, 6, 23), 1.2, 2.8).In(green)
	})
	variants := [...]sdf.Model{towns.Sack(models.Bark), sdf.Group(towns.Sack(green), bow)}
	return pix.Clip{Name: "piece", Facings: 1, Frames: len(variants), Draw: func(_, frame int) pix.Sprite {
		s := standing().Render(variants[frame].Move(0, 6, 0))
		s.Body.Stamp(pix.Text(palette, stencils[frame]), 0, -2)
		return s
	}}
}

func pallet() pix.Picture {
	const wood pix.Colour = 0xa8683c
	return tile(func(at grid.Vec) pix.Colour {
		top := at.Add(grid.V(0, 1))
		gap := pix.Fract((top.Y+14)/7) > .85
		switch {
		case within(at, 21, 15, 1) < 0:
			return pix.Clear
		case top.Y > 13 && math.Abs(math.Abs(at.X)-10) < 6:
			return wood.Shade(-4)
		case top.Y > 13:
			return wood.Shade(-1)
		case math.Abs(squashed(top)-13) < 2.4:
			return tone(models.Gold, -.7*pix.Clamp(pix.Fract((top.Y+14)/7)*100-85))
		case gap:
			return wood.Shade(-3)
		case math.Abs(at.X) == 18.5 && pix.Wrap(pix.Floor(top.Y+14), 7) == 3:
			return models.Steel
		case pix.Fract((top.Y+14)/7) < .15:
			return wood.Shade(1)
		}
		return wood
	}).Outlined()
}

func pinehollow() look {
	flume := pool{
		water:  0x48a8dc,
		rim:    func(at grid.Vec) pix.Colour { return tone(models.Bark, math.Round(pix.Noise(at.X/5, at.Y/2, 1))*.6) },
		inside: func(at grid.Vec) float64 { return within(at, halfWide, halfHigh, 3) },
		ripple: func(at grid.Vec) float64 { return at.Y/10 + .6*pix.Noise(at.X/6, 0, 3) },
	}
	return look{
		town: "pinehollow", strewn: blades, floor: 0xdcb87c, kerb: edging{[2]pix.Colour{models.Bark, models.Bark}, 1},
		surface: func(c pix.Colour, variant int) pix.Picture {
			shavings := append(grains(c), flecks(c, ".ll l.. .lm", "l.l.. .l..l ...l.", "lll. .mmm")...)
			return jointed(strew(strew(plain(c), .8, variant, shavings...), .5, variant+9, grains(c)...), c)
		},
		things: []pix.Clip{logs(), flume.clip()},
	}
}

// logs returns a log that rolls rightwards in facing 0 and downwards in facing 1. It looks the same
// after half a turn.
func logs() pix.Clip {
	const radius, long, bark = 10, 34, pix.Colour(0xb05c34)
	ridges := models.Around(6, sdf.Box(1.6, 1.8, long-12).At(radius-.4, 0, 9-long/2).In(bark.Shade(-2))).Pitch(90)
	knots := models.Around(2, towns.Log(bark, 3, 5).Move(radius, 0, -5)).Turn(30).Pitch(90)
	log := sdf.Group(towns.Log(bark, radius, long), ridges, knots)
	return pix.Clip{Name: "piece", Facings: 2, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		rolled := log.Roll(180*float64(frame)/frames).Move(0, 0, radius)
		if facing == 0 {
			rolled = rolled.Turn(-90)
		}
		return standing().Pitched(42).Render(rolled.Move(0, 7, 0))
	}}
}
