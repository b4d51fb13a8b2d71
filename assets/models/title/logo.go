package title

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// stroke is a quadratic curve as x and y of its start, control and end, then its half-width at
// each end. The baseline is y=0, and capitals reach up to about -36.
type stroke [8]float64

func line(x0, y0, x1, y1, r0, r1 float64) stroke {
	return stroke{x0, y0, (x0 + x1) / 2, (y0 + y1) / 2, x1, y1, r0, r1}
}

func serif(x, y float64) stroke { return line(x-4.5, y, x+4.5, y, 2.6, 2.6) }

func (s stroke) distance(p grid.Vec) float64 {
	const steps = 24
	nearest := math.Inf(1)
	for i := range steps + 1 {
		t := float64(i) / steps
		on, _ := grid.Bezier(grid.V(s[0], s[1]), grid.V(s[2], s[3]), grid.V(s[4], s[5]), t)
		nearest = min(nearest, p.Sub(on).Len()-pix.Lerp(s[6], s[7], t))
	}
	return nearest
}

// letter is strokes with their origin at a place in the logo.
type letter struct {
	x, y    float64
	strokes []stroke
}

// The O is a lit round window, under a roof.
const windowX, windowY = -83, 3

func letters() []letter {
	return []letter{
		{-139, 21, []stroke{
			line(0, -42, 0, -1, 5, 5), line(25, -42, 25, -1, 5, 5), {0, -19, 12, -25, 25, -22, 3.4, 3.4},
			serif(-1, -45), serif(25, -45), serif(-1, 1), serif(25, 1),
		}},
		{windowX, windowY, []stroke{
			{-13, 0, -12, -13, 0, -14, 4.8, 3.8}, {13, 0, 12, -13, 0, -14, 4.8, 3.8},
			{-13, 0, -12, 13, 0, 14, 4.8, 3.8}, {13, 0, 12, 13, 0, 14, 4.8, 3.8},
		}},
		{-55, 17, []stroke{
			line(1, -30, 0, -1, 4, 4), line(2, -30, 14, -10, 4.4, 3.4), line(26, -30, 14, -10, 3.6, 3), line(27, -30, 28, -1, 4.6, 4.6),
			serif(0, 0), serif(28, 0),
		}},
		{-11, 15, []stroke{
			line(0, -29, 0, -2, 4.6, 4.6), line(-3, -31, 15, -31, 3, 3.4), line(0, -16, 11, -16, 3, 3), line(-3, -1, 16, -1, 3, 3.4),
			line(16, -31, 16.5, -27, 2.6, 2), line(17, -1, 17.5, -6, 2.6, 2),
		}},
		{18, 15, []stroke{
			line(0, -31, 8, -2, 4.6, 4), line(8, -2, 17, -22, 3.4, 3.2), line(17, -22, 26, -2, 4, 4), line(26, -2, 34, -31, 3.4, 3.6),
			serif(0, -32), serif(34, -32),
		}},
		{57, 17, []stroke{
			line(11, -30, 1, -1, 3.8, 3.6), line(12, -30, 22, -1, 4.4, 4.6), line(5, -10, 18, -10, 2.6, 2.6), serif(0, 0), serif(22, 0),
		}},
		{94, 19, []stroke{
			line(0, -29, 0, -1, 4.6, 4.6), {-4, -31, 17, -34, 16, -23, 2.8, 4.2}, {16, -23, 15, -14, 0, -15, 4.2, 2.6},
			{7, -14, 14, 1, 19, 1, 4, 3}, serif(-1, 0),
		}},
		{125, 21, []stroke{
			line(0, -32, 0, -2, 4.6, 4.6), {-4, -34, 20, -37, 20, -17, 2.8, 4.8}, {20, -17, 20, 2, -4, 0, 4.8, 2.8},
		}},
	}
}

func logo() pix.Picture {
	const bark, depth = pix.Colour(0x5a2a32), 4
	word, frame := letters(), image.Rect(-152, -32, 152, 28)
	shape := pix.Draw(frame, func(x, y int) pix.Colour {
		for _, l := range word {
			at := grid.V(float64(x)+.5-l.x, float64(y)+.5-l.y)
			for _, s := range l.strokes {
				if math.Abs(at.X-12) < 34 && s.distance(at) < 0 {
					sheen := (float64(y) + 20 - float64(x*x)/3600 + 1.2*pix.Wave(float64(x)/15)) / 38
					return pix.Pick[pix.Colour](sheen, 0xfff3b8, 0xffe585, 0xffd04e, 0xfdb538, 0xf7982e)
				}
			}
		}
		return pix.Clear
	})
	face := pix.Draw(frame, func(x, y int) pix.Colour {
		switch {
		case !shape.Has(x, y):
			return pix.Clear
		case !shape.Has(x, y-1) || !shape.Has(x-1, y-1):
			return pix.White
		case !shape.Has(x, y+1) || !shape.Has(x+1, y):
			return 0xe8802c
		}
		return shape.Get(x, y)
	})
	solid := func(c pix.Colour) func(pix.Colour) pix.Colour { return func(pix.Colour) pix.Colour { return c } }
	side := shape.Tint(solid(0xb0482e))
	for range depth - 1 {
		side = pix.Stack(side, side.Move(0, 1))
	}
	front := pix.Stack(window(), side, face).Ringed(solid(bark))
	return pix.Stack(front, roof(), sprig().Move(146, -16)).Ringed(solid(bark)).Ringed(solid(models.Cream)).Centred()
}

func window() pix.Picture {
	return pix.Draw(image.Rect(-11, -12, 11, 12), func(x, y int) pix.Colour {
		switch {
		case x == -1 || x == 0 || y == 1 || y == 2:
			return 0x7a3c34
		case pix.Wrap(x+y, 9) < 2:
			return 0xc8f0f8
		}
		return 0x6cbce4
	}).Move(windowX, windowY)
}

func roof() pix.Picture {
	return pix.Draw(image.Rect(-23, -22, 23, 4), func(x, y int) pix.Colour {
		out := math.Abs(float64(x) + .5)
		switch below := float64(y) + 19 - out*.72; {
		case below >= 0 && below < 6.5 && pix.Fract(out/5) < .2:
			return models.Red.Shade(-2)
		case below >= 0 && below < 6.5:
			return models.Red.Shade(1 - int(below/2.2))
		case below < 0 && x > 8 && x < 16 && y > -20:
			return models.Course(0xd8c0b0, float64(x), float64(y), 5, 3)
		}
		return pix.Clear
	}).Outlined().Move(windowX, windowY-16)
}

func sprig() pix.Picture {
	cam := sdf.Camera{Zoom: 1, Floating: true}
	leaf := func(long, lean float64) sdf.Model {
		return models.Blade(models.Sprig, long, long*.55, 0).Turn(90).Pitch(lean)
	}
	return cam.Render(sdf.Group(leaf(14, -12), leaf(11, 58).Move(0, 3, 0))).Body.Move(-5, 2)
}
