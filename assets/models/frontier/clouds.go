package frontier

import (
	"image"

	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

const (
	cloudLight pix.Colour = 0xfffcf4
	cloudBody  pix.Colour = 0xe8ecf8
	cloudShade pix.Colour = 0xcdd3ee
	cloudBank  pix.Colour = 0xdbe1f4
)

func clouds() []pix.Clip {
	// The bank closes the gaps between billows, and hides the ground under them.
	bank := ground.Layer{Name: "fog", Period: 2, Paint: func(s ground.Spot) pix.Colour {
		switch inside := s.Ragged(.1, 30); {
		case inside > .1:
			return cloudBank
		case inside > -.02:
			return cloudShade.Alpha(.55)
		case inside > -.14:
			return cloudShade.Alpha(.22)
		}
		return pix.Clear
	}}
	return []pix.Clip{
		bank.Clip(grid.Frontier),
		{Name: "cloud", Facings: 1, Frames: 8, Draw: func(_, seed int) pix.Sprite {
			body := billow(seed, 1)
			return pix.Sprite{Body: body, Shadow: body.Tint(func(pix.Colour) pix.Colour { return pix.Dusk.Alpha(.09) }).Move(2, 5)}
		}},
		// Deep in the fog the billows are larger and fainter, and leave the eye to the land.
		pix.Flat("deep-cloud", 6, func(seed int) pix.Picture {
			return billow(seed+8, 1.3+.12*float64(seed)).Tint(func(c pix.Colour) pix.Colour { return c.Mix(cloudBank, .42) })
		}),
	}
}

// billow is a heap of puffs about so many hexes wide, lit from the upper left.
func billow(seed int, size float64) pix.Picture {
	type puff struct {
		at     grid.Vec
		radius float64
	}
	var puffs []puff
	for i, p := range []puff{{grid.V(-7, -5), 13}, {grid.V(10, -3), 12}, {grid.V(-20, 3), 9}, {grid.V(21, 5), 8}, {grid.V(-7, 8), 10}, {grid.V(8, 9), 9}} {
		puffs = append(puffs, puff{p.at.Add(grid.V(3*spread(i, seed), 2.5*spread(i+9, seed))), p.radius + 2*spread(i+20, seed)})
	}
	return pix.Draw(image.Rect(-72, -48, 72, 48), func(x, y int) pix.Colour {
		c, at := pix.Clear, grid.V(float64(x), float64(y)).Mul(1/size)
		for _, p := range puffs {
			off := grid.V(at.X-p.at.X, (at.Y-p.at.Y)*1.2).Mul(1 / p.radius)
			if off.Len() > 1 {
				continue
			}
			// Each puff has its own light, and the heap as a whole darkens towards its foot.
			shade := .42*off.Sub(grid.V(-.2, -.75)).Len() + at.Y/70
			c = pix.Pick(min(.99, max(0, shade)), cloudLight, cloudLight, cloudBody, cloudBody, cloudBody, cloudBody.Mix(cloudShade, .5), cloudShade)
		}
		return c
	})
}
