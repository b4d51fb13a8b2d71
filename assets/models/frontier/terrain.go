package frontier

import (
	"fmt"
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

const (
	deep   pix.Colour = 0x2f7cc0
	lagoon pix.Colour = 0x48b4d8
	foam   pix.Colour = 0xf0fcf4
	beach  pix.Colour = 0xf4e0a8
	meadow pix.Colour = 0x84c050
	snow   pix.Colour = 0xeef4fa

	surfFrames = 4
)

type painter = func(ground.Spot) pix.Colour

// Ground lists the layers of land and sea. They have a sheet of their own, as a sheet is decoded within one frame.
func Ground() []pix.Clip {
	layers := []ground.Layer{
		{Name: "sea", Period: 6, Base: true, Paint: sea},
		{Name: "shallows", Period: 3, Paint: shallows},
		{Name: "land", Period: 3, Paint: land},
		{Name: "plains", Period: 2, Paint: biome(1, ground.Turf(0xbcc85c))},
		{Name: "forest", Period: 2, Paint: biome(2, ground.Turf(0x5ea24a))},
		{Name: "marsh", Period: 2, Paint: biome(3, marsh)},
		{Name: "desert", Period: 2, Paint: biome(4, dunes(0xf0cc80))},
		{Name: "rock", Period: 2, Paint: biome(5, ground.Turf(0x98a468))},
		{Name: "snow", Period: 2, Paint: biome(6, dunes(snow))},
		{Name: "dusk", Period: 1, Paint: dusk},
	}
	for frame := range surfFrames {
		layers = append(layers, ground.Layer{Name: fmt.Sprint("surf", frame), Period: 3, Paint: surf(float64(frame) / surfFrames)})
	}
	var clips []pix.Clip
	for _, layer := range layers {
		clips = append(clips, layer.Clip(grid.Frontier))
	}
	return clips
}

func surfaces() []pix.Clip {
	return []pix.Clip{pix.Flat("glint", 6, glint), pix.Pictures("grid", hexLines())}
}

func ripples(s ground.Spot, c pix.Colour) pix.Colour {
	ripple := s.Scatter(2, 7, func(_ ground.Spot, chance float64) pix.Picture {
		palette := pix.Palette{'l': c.Mix(foam, .22), 'd': c.Mix(c.Shade(-1), .6)}
		return pix.Text(palette, pix.Pick(chance, ".lll... l...lll", "lllll", "dddddd", "d....d .dddd.", ".", ".", "."))
	})
	if ripple == pix.Clear {
		return c
	}
	return ripple
}

func sea(s ground.Spot) pix.Colour {
	swell := .75*s.Noise(.5, 1) + .25*s.Noise(2, 2)
	return ripples(s, deep.Mix(deep.Shade(-1), pix.Pick(swell, 0, 0, .2, .4, .4)))
}

func shallows(s ground.Spot) pix.Colour {
	switch inside := s.Ragged(.2, 21); {
	case inside < -.27:
		return pix.Clear
	case inside < -.05:
		return lagoon.Alpha(.3)
	case inside < .16:
		return lagoon.Alpha(.65)
	}
	return ripples(s, lagoon)
}

// coast returns how far inland a spot is. The surf and the land share it, so that they fit.
func coast(s ground.Spot) float64 { return s.Ragged(.11, 15) + .07 }

// surf paints the pale water round the land, with a wave that has come a share of its way in.
func surf(phase float64) painter {
	return func(s ground.Spot) pix.Colour {
		const pale pix.Colour = 0x9ce4dc
		out := -coast(s)
		switch wave := pix.Lerp(.3, .13, phase); {
		case out > .31 || out < -.1:
			return pix.Clear
		case out < .09+.025*pix.Wave(phase+s.Noise(3, 19)):
			return foam
		case math.Abs(out-wave) < .018 && s.Noise(3, 20) > .55-.25*phase:
			return foam.Alpha(.5 + .5*phase)
		case out < .22:
			return pale.Alpha(.75)
		}
		return pale.Alpha(.35)
	}
}

// inland returns how far a spot is from the top of the beach, which is wide in places and narrow in others.
func inland(s ground.Spot) float64 { return coast(s) - .04 - .17*s.Noise(1.4, 16) }

func land(s ground.Spot) pix.Colour {
	switch shore := coast(s); {
	case shore < -.03:
		return pix.Clear
	case shore < .01:
		return beach.Mix(models.Earth, .25)
	case inland(s) > 0 && inland(s.Step(0, 1)) <= 0:
		return models.Leaf
	case inland(s) > 0:
		return ground.Turf(meadow)(s)
	case inland(s.Step(0, -2)) > 0:
		return models.Earth.Mix(beach, .2)
	}
	return beach
}

// biome paints ground that frays into whatever lies under it. It stops short of the beach.
func biome(seed int, paint painter) painter {
	return func(s ground.Spot) pix.Colour {
		switch inside := s.Ragged(.11, 15) - .09 + .16*(s.Noise(11, seed)-.5); {
		case inside < -.07:
			return pix.Clear
		case inside < .03:
			return paint(s).Alpha(.5)
		}
		return paint(s)
	}
}

func marsh(s ground.Spot) pix.Colour {
	const mud, pool pix.Colour = 0x68a070, 0x58acb8
	wet := func(s ground.Spot) bool { return s.Inside() > .2 && s.Noise(3.5, 9) > .57 }
	switch {
	case wet(s) && !wet(s.Step(0, -1)):
		return mud.Shade(-2)
	case wet(s) && !wet(s.Step(0, 1)):
		return pool.Shade(2)
	case wet(s):
		return pool
	}
	return ground.Turf(mud)(s)
}

// dunes paints sand or snow in c, blown into low ridges.
func dunes(c pix.Colour) painter {
	return func(s ground.Spot) pix.Colour {
		ridge := pix.Fract(2*s.Pos().Y + 1.1*s.Noise(1.5, 12))
		switch {
		case s.Noise(2, 13) < .38 || ridge > .3:
			return c
		case ridge < .08:
			return c.Shade(1)
		}
		return c.Mix(c.Shade(-1), .55)
	}
}

// dusk dims ground that is remembered but out of sight.
func dusk(s ground.Spot) pix.Colour {
	if s.Inside() < -.12 {
		return pix.Clear
	}
	return pix.Dusk.Alpha(pix.Pick(pix.Clamp(s.Inside()+.12)*1.6, .05, .09, .13, .13))
}

func glint(frame int) pix.Picture {
	return pix.Text(pix.Palette{'w': foam, 'h': foam.Alpha(.5)}, [...]string{
		"hh", "hwwh", "...h... hwwwwwh ...h...", ".hwwh.. h....hh", "hh..h", "h",
	}[frame])
}

// hexLines is the three lower and right sides of a hex, so that each side is drawn once.
func hexLines() pix.Picture {
	view := grid.Frontier
	return pix.Draw(view.Extent(image.Rect(0, 0, 1, 1)), func(x, y int) pix.Colour {
		within := func(x, y int) bool { return view.CellAt(grid.V(float64(x)+.5, float64(y)+.5)) == grid.Cell{} }
		if within(x, y) && (!within(x, y+1) || y >= -10 && y < 10 && !within(x+1, y)) {
			return pix.Dusk.Alpha(.1)
		}
		return pix.Clear
	})
}
