package yard

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

func saltmere() look {
	heap := pix.Text(pix.Palette{'w': 0xffffff, 'm': 0xdce0f0, 'd': 0xb8b8d8, 's': pix.Dusk.Alpha(sdf.ShadowOpacity)}, `
		.......w.........
		......wwm........
		.....wwwmd.......
		....wwwwmmd......
		...wwwmwwmdd.....
		..wwwwwwmmmdds...
		.wwmwwwwmwmdddss.
		w.mwwwmmmmdddsss.
		...smmmmdddsss..m`)
	return look{
		town: "saltmere", strewn: grains, floor: 0x947c78, kerb: edging{[2]pix.Colour{0xb8906c, 0xc49c74}, 2}, surface: raked,
		things: []pix.Clip{pix.Flat("piece", frames, crust), pix.Pictures("mark", heap.Move(13, 10))},
	}
}

func raked(c pix.Colour, variant int) pix.Picture {
	clay := tile(func(at grid.Vec) pix.Colour {
		if within(at, 21, 15, 3) < 0 {
			return c
		}
		return pix.Pick(pix.Fract((at.Y+1.1*pix.Wave(at.X/32+float64(variant)/frames))/5), tone(c, -.9), tone(c, .5), c, c, c)
	})
	return jointed(strew(clay, .35, variant, pix.Text(pix.Palette{'w': c.Mix(models.Glass, .55)}, "www")), c)
}

func crust(variant int) pix.Picture {
	const salt, shade pix.Colour = 0xffffff, 0xdce0f0
	inside := func(at grid.Vec) float64 { return within(at, 23.4, 17.4, 5) - 1.4*pix.Noise(at.X/4, at.Y/4, variant) }
	return tile(func(at grid.Vec) pix.Colour {
		joint, chance := towns.Crackle(grid.V(at.X/13, at.Y/10), 9, variant)
		switch {
		case inside(at) < 0:
			return pix.Clear
		case inside(at.Add(grid.V(0, 2))) < 0:
			return 0xb8b8d8
		case joint < .045 && inside(at) > 2:
			return shade
		}
		return pix.Pick(chance, salt, salt, salt.Mix(shade, .3), salt.Mix(models.Petal, .08))
	})
}

func amberdune() look {
	spring := pool{
		water: 0x30ccc8, ripple: rings,
		rim: func(at grid.Vec) pix.Colour {
			return pix.Pick(pix.Fract(grid.V(at.X, at.Y*4/3).Angle()*4/math.Pi), pix.White, 0x5c8cd8)
		},
		inside: func(at grid.Vec) float64 { return (22.4 - squashed(at)) * .9 },
	}
	return look{
		town: "amberdune", strewn: drifts, floor: 0xe09c74, kerb: edging{[2]pix.Colour{0x38a8a8, models.Cream}, 6}, surface: starred,
		things: []pix.Clip{spring.clip()},
	}
}

// starred paints a terracotta tile with a faint star inside a border.
func starred(c pix.Colour, variant int) pix.Picture {
	return jointed(strew(tile(func(at grid.Vec) pix.Colour {
		x, y := math.Abs(at.X), math.Abs(at.Y)*halfWide/halfHigh
		switch star := min((x+y)/1.42, max(x, y)); {
		case pix.Floor(within(at, 21, 15, 0)) == 0:
			return tone(c, -.4)
		case star > 3.6 && star < 7.4:
			return tone(c, .5)
		}
		return c
	}), .3, variant, grains(c)...), c)
}
