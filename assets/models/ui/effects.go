package ui

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

func effects() []pix.Clip {
	var sparkle []pix.Picture
	for _, art := range []string{
		".y. ywy .y.",
		"...y... ...w... ..ywy.. ywwwwwy ..ywy.. ...w... ...y...",
		".....y..... .....y..... .....w..... ...y.w.y... ....www.... yywwwwwwwyy ....www.... ...y.w.y... .....w..... .....y..... .....y.....",
		"....y.... ....w.... ......... ....y.... yw.ywy.wy ....y.... ......... ....w.... ....y....",
		"y.....y ....... ....... ...y... ....... ....... y.....y",
	} {
		sparkle = append(sparkle, pix.Text(models.IconPalette(), art))
	}
	return []pix.Clip{pix.Pictures("fx/sparkle", sparkle...), pix.Flat("fx/dust", 5, dust), pix.Flat("icon/coin", 6, coin)}
}

// dust is a ring of puffs that spreads and thins.
func dust(frame int) pix.Picture {
	spread, radius := 2+2.1*float64(frame), [...]float64{2.6, 3.6, 3.2, 2.3, 1.3}[frame]
	var puffs []pix.Picture
	for _, way := range []grid.Vec{{X: -.5, Y: -.5}, {X: .6, Y: -.45}, {X: -1}, {X: 1, Y: .1}, {X: -.1, Y: .35}} {
		puffs = append(puffs, pix.Puff(0xf8ecd0, way.Mul(spread).Sub(grid.V(0, float64(frame)*.6)), radius))
	}
	return pix.Stack(puffs...)
}

// coin is struck with a horseshoe. A glint crosses it in every frame but the first.
func coin(frame int) pix.Picture {
	stamp := pix.Text(pix.Palette{'o': 0xd9821c, 'w': 0xfff0a0}, "oo..oo ow..ow ow..ow ow..ow .oooow ..www.")
	return pix.Draw(image.Rect(-7, -7, 7, 7), func(x, y int) pix.Colour {
		at := grid.V(float64(x)+.5, float64(y)+.5)
		glint := math.Abs(at.X + at.Y - 4*float64(frame-3))
		switch r := at.Len(); {
		case r > 7:
			return pix.Clear
		case frame > 0 && glint < 1.5:
			return pix.White
		case r > 5.7 && at.X+at.Y > 1:
			return 0xe8961e
		case r > 5.7:
			return 0xfff0a0
		case r > 4.7 && at.X+at.Y < -1:
			return 0xf2a824
		case stamp.Has(x, y):
			return stamp.Get(x, y)
		}
		return models.Gold.Shade(1)
	}).Ringed(func(pix.Colour) pix.Colour { return 0x7a3c22 })
}
