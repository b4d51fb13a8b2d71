package items

import (
	_ "embed"
	"image"
	"maps"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

//go:embed emblems.txt
var emblemDrawings string

func seals() []pix.Clip {
	emblems := maps.Collect(models.Drawings(emblemDrawings))
	seal := func(town string, wax pix.Colour, outline func(turns float64) float64) pix.Clip {
		emblem := emblems[town]
		pressed := emblem.Tint(func(pix.Colour) pix.Colour { return wax.Shade(-3) })
		return pix.Pictures("seal/"+town, pix.Stack(blob(wax, outline), pressed.Move(1, 1), emblem))
	}
	lobes := func(n, depth float64) func(float64) float64 {
		return func(t float64) float64 { return 19 - depth + depth*math.Abs(pix.Wave(t*n/2+.25)) }
	}
	return []pix.Clip{
		seal("millbrook", 0xd8443c, lobes(12, 2.6)),
		seal("pinehollow", 0x38985c, func(t float64) float64 { return min(polygon(3, 15, t+.5), 19) }),
		seal("saltmere", 0x3878d0, func(t float64) float64 { return 15.4 + 3.6*pix.Clamp(3*pix.Wave(t*8+.25)-.8) }),
		seal("amberdune", 0xe88c20, func(t float64) float64 { return max(polygon(4, 14, t), polygon(4, 14, t+.125)) }),
		seal("reedwater", 0xe0689c, lobes(5, 5.4)),
		seal("cinderfell", 0x68507c, func(t float64) float64 { return min(polygon(4, 16.4, t+.125), 21) }),
		seal("frostpeak", 0x48b0d0, func(t float64) float64 { return polygon(6, 16.6, t) }),
	}
}

// polygon returns how far a regular polygon's outline is from its middle, a share of a turn from a corner.
func polygon(sides, inner, turns float64) float64 {
	return inner / math.Cos((pix.Fract(turns*sides)-.5)*2*math.Pi/sides)
}

// blob returns wax with a round hollow. Its outline is a radius for each share of a turn from the top.
func blob(wax pix.Colour, outline func(turns float64) float64) pix.Picture {
	const hollow = 12.4
	return pix.Draw(image.Rect(-19, -19, 19, 19), func(x, y int) pix.Colour {
		at := grid.V(float64(x)+.5, float64(y)+.5)
		r, edge := at.Len(), outline(at.Angle()/(2*math.Pi)+.25)
		sunward := -(at.X*.6 + at.Y*.8) / r
		switch {
		case r > edge:
			return pix.Clear
		case r > edge-1.5:
			return wax.Shade(int(math.Round(2 * sunward)))
		case r > hollow && r < hollow+1.4 && sunward > .93:
			return wax.Mix(pix.White, .7)
		case r > hollow:
			return wax
		case r > hollow-1.3:
			return wax.Shade(int(math.Round(-.6 - 2*sunward)))
		}
		return wax.Shade(-1)
	}).Outlined()
}
