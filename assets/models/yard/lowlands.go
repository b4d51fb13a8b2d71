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
	const wood, board = pix.Colour(0xa8683c), 7
	return tile(func(at grid.Vec) pix.Colour {
		row := pix.Wrap(pix.Floor(at.Y)+15, board)
		switch ring := math.Abs(squashed(at.Add(grid.V(0, 1.5)))-13) < 2.4; {
		case within(at, 21, 15, 1) < 0:
			return pix.Clear
		case at.Y > 12 && math.Abs(math.Abs(at.X)-10) < 6:
			return wood.Shade(-4)
		case at.Y > 12:
			return wood.Shade(-1)
		case ring && row == board-1:
			return models.Gold.Shade(-1)
		case ring:
			return models.Gold
		case row == board-1:
			return wood.Shade(-3)
		case row == board/2 && math.Abs(at.X) == 18.5:
			return models.Steel
		case row == 0:
			return wood.Shade(1)
		}
		return wood
	}).Outlined()
}

func pinehollow() look {
	flume := pool{
		water: 0x48a8dc,
		rim: func(at grid.Vec) pix.Colour {
			if math.Abs(at.X) > halfWide-6 && math.Abs(at.Y) > halfHigh-6 {
				return models.Sand
			}
			return tone(models.Wood, -math.Round(pix.Noise(at.X/5, at.Y/2, 1))*.7)
		},
		inside: func(at grid.Vec) float64 { return within(at, halfWide, halfHigh, 5) },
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
	const radius, long, bark = 10, 29, pix.Colour(0xa85834)
	knots := models.Around(2, towns.Log(bark, 3, 5).Move(radius, 0, -5)).Turn(30).Pitch(90)
	// The sawn ends bulge, so that they show from the side too.
	ends := sdf.Pair(func(end float64) sdf.Model {
		return sdf.Egg(5, radius-.6, radius-.6).Painted(func(p sdf.Vec) pix.Colour {
			return pix.Pick(pix.Fract(grid.V(p.Y, p.Z).Len()/3.4), models.Wood, models.Sand, models.Sand)
		}).With(sdf.Soft).Move(end*long/2, 0, 0)
	})
	trunk := sdf.Egg(long*1.2, radius+.6, radius+.6).Within(sdf.Box(long, 30, 30).At(0, 0, -15)).Painted(func(p sdf.Vec) pix.Colour {
		round := pix.Fract(2 * sdf.V(p.Y, p.Z, 0).Turns())
		return pix.Pick(pix.TiledNoise(p.X/7, round*14, 14, 3), bark.Shade(-2), bark.Shade(-2), bark, bark, bark, bark.Shade(1))
	})
	log := sdf.Group(trunk, knots, ends)
	return pix.Clip{Name: "piece", Facings: 2, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		rolled := log.Roll(180*float64(frame)/frames).Move(0, 0, radius)
		if facing == 0 {
			rolled = rolled.Turn(-90)
		}
		return standing().Pitched(42).Render(rolled.Move(0, 7, 0))
	}}
}
