package yard

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func reedwater() look {
	return look{
		town: "reedwater", strewn: blades, floor: 0x448c9c, kerb: edging{[2]pix.Colour{0xa4b0ac, 0xb8c0b4}, 3},
		surface: func(c pix.Colour, variant int) pix.Picture {
			return strew(plain(c), .5, variant, flecks(c, ".llll.. l....ll", "lllll", "mmmmmm", "m....m .mmmm.")...)
		},
		things: []pix.Clip{loop("piece", lotus), pix.Flat("mark", 3, pad)},
	}
}

func lotus(phase float64) pix.Picture {
	const pink pix.Colour = 0xff84b4
	flower := sdf.Group(models.Around(8, models.Blade(pink, 10, 5.4, 62)), models.Around(5, models.Blade(0xffc4dc, 10, 5, 30)).Turn(20),
		sdf.Ball(2.6).At(0, 0, 6).In(models.Gold).With(sdf.Unlit)).Facing(sdf.V(0, .3, .6))
	cam := standing().Pitched(38)
	cam.Floating = true
	return cam.Render(flower.Turn(12*pix.Wave(phase+.25)).Pitch(9*pix.Wave(phase))).Body.Move(12, -5)
}

// pad returns the lily pad from which a leap is one more cell than its frame.
func pad(frame int) pix.Picture {
	c := [...]pix.Colour{0xb4dc64, 0x68bc50, 0x2f9050}[frame]
	leaf := func(at grid.Vec) bool {
		heading := grid.V(at.X, at.Y*4/3).Angle()
		return squashed(at) < 21+.5*math.Sin(9*heading) && (math.Abs(heading+1.9) > .2 || squashed(at) < 8)
	}
	body := tile(func(at grid.Vec) pix.Colour {
		at.Y++
		vein := math.Abs(pix.Fract(grid.V(at.X, at.Y*4/3).Angle()*4.5/math.Pi)-.5) * squashed(at)
		switch {
		case !leaf(at) && leaf(at.Sub(grid.V(0, 1))):
			return c.Shade(-2)
		case !leaf(at):
			return pix.Clear
		case squashed(at) > 19:
			return c.Shade(1)
		case vein < .7:
			return tone(c, -.7)
		}
		return c
	}).Outlined()
	ink := func(pix.Colour) pix.Colour { return 0x1c3c38 }
	numeral := pix.Text(pix.Palette{'w': pix.White}, [...]string{
		"...www... ..wwww... .wwwww... .wwwww... ...www... ...www... ...www... ...www... ...www... .wwwwwww. .wwwwwww.",
		".wwwwwww. wwwwwwwww www...www ......www .....wwww ...wwwww. .wwwww... wwww..... www...... wwwwwwwww wwwwwwwww",
		".wwwwwww. wwwwwwwww ww....www ......www ..wwwwww. ..wwwwww. ......www ......www ww....www wwwwwwwww .wwwwwww.",
	}[frame]).Ringed(ink)
	// The numeral is to the left, clear of the head of a hunter on the cell below.
	return pix.Stack(body, numeral.Tint(ink).Move(-14, 5), numeral.Move(-14, 4))
}
