package yard

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

func cinderfell() look {
	trough := pool{
		water: 0x44a4e4, ripple: rings,
		rim: func(at grid.Vec) pix.Colour {
			if pix.Wrap(pix.Floor(at.X), 12) == 6 && math.Abs(at.Y) > 11 || math.Abs(at.Y+.5) == 6 {
				return models.Stone.Shade(-2)
			}
			return models.Stone
		},
		inside: func(at grid.Vec) float64 { return within(at, halfWide, halfHigh, 2) },
	}
	return look{
		town: "cinderfell", strewn: grains, floor: 0x62546c, kerb: edging{[2]pix.Colour{0xb86848, 0xa85c50}, 4},
		surface: func(c pix.Colour, variant int) pix.Picture {
			return strew(setts(c, 24, 18, variant), .3, variant, flecks(c, "dd.. ..d. ..dd", "ll", "l.. .dd")...)
		},
		things: []pix.Clip{
			standing().Loop("piece", 1, frames, func(phase float64) sdf.Model { return towns.Ember(phase).Move(0, 6, 0) }),
			trough.clip(),
		},
	}
}

func frostpeak() look {
	return look{
		town: "frostpeak", strewn: drifts, floor: 0x8cccf0, kerb: edging{[2]pix.Colour{0xc4dcfc, 0xd8e8ff}, 3}, surface: glazed,
		things: []pix.Clip{crystal(), pix.Pictures("mark", snowPatch())},
	}
}

// glazed paints ice with slanting gleams.
func glazed(c pix.Colour, variant int) pix.Picture {
	return jointed(strew(tile(func(at grid.Vec) pix.Colour {
		slant := at.X + at.Y + [frames]float64{14, 6, -4, 18}[variant]
		if within(at, 22, 16, 3) > 0 && (math.Abs(slant) < 4 || math.Abs(slant-8) < 1.5) {
			return c.Mix(pix.White, .26)
		}
		return c
	}), .2, variant+1, pix.Text(pix.Palette{'w': c.Mix(pix.White, .7)}, "...w ..w. .w.. w...")), c)
}

func snowPatch() pix.Picture {
	const snow pix.Colour = 0xf8fbff
	inside := func(at grid.Vec) float64 { return within(at, 23, 16.6, 11) - 3.4*pix.Noise(at.X/5, at.Y/5, 4) }
	patch := tile(func(at grid.Vec) pix.Colour {
		switch {
		case inside(at) < 0:
			return pix.Clear
		case inside(at.Add(grid.V(1, 3))) < 0:
			return 0xc8d8f4
		}
		return snow
	})
	dimple := pix.Text(pix.Palette{'d': 0xd4e0f8}, "d....d .dddd.")
	return pix.Stack(patch, dimple.Move(-9, -4), dimple.Move(8, -1), dimple.Move(-2, 6)).Ringed(func(pix.Colour) pix.Colour { return 0x6c9cd8 })
}

// crystal returns a gem that hovers and twinkles.
func crystal() pix.Clip {
	const violet pix.Colour = 0xb070f4
	gem := sdf.Ball(16)
	for side := range 6 {
		heading := float64(side * 60)
		gem = gem.Slice(sdf.Polar(heading, 0), 7).Slice(sdf.Polar(heading, 35), 8.4).Slice(sdf.Polar(heading, -32), 7.4)
	}
	glint := pix.Palette{'w': pix.White, 'y': 0xfff0a0}
	glints := [frames]pix.Picture{
		pix.Text(glint, ".w. www .w.").Move(-4, -18), pix.Text(glint, "...y... ...w... ..www.. ywwwwwy ..www.. ...w... ...y...").Move(-4, -19),
		pix.Text(glint, ".w. www .w.").Move(5, -7), pix.Text(glint, "..y.. ..w.. ywwwy ..w.. ..y..").Move(6, -6),
	}
	return pix.Clip{Name: "piece", Facings: 1, Frames: frames, Draw: func(_, frame int) pix.Sprite {
		phase := float64(frame) / frames
		facets := gem.Painted(func(p sdf.Vec) pix.Colour {
			if p.Z > 4.6 {
				return violet.Mix(pix.White, .5)
			}
			return violet
		})
		s := standing().Render(facets.With(sdf.Shiny).Turn(60*phase).Move(0, 6, 15+1.2*pix.Wave(phase)))
		s.Body = pix.Stack(s.Body, glints[frame])
		return s
	}}
}
