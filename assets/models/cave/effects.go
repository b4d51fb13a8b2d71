package cave

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func effects() []pix.Clip {
	return []pix.Clip{
		bright("shot/ember", 4, fireball), bright("shot/wave", 4, wave),
		bright("shot/stone", 4, func(frame int) pix.Picture {
			return figure(sdf.Ball(5.6).Rough(4, 1).Painted(models.Mottled(models.Stone, 2)).Pitch(90*float64(frame)).Move(0, 0, 6))
		}),
		bright("fx/chevron", 1, func(int) pix.Picture {
			return text("yy.... oyy... .oyy.. ..oyy. ...oyy ..oyy. .oyy.. oyy... yy....").Outlined()
		}),
		bright("fx/trickle", 4, trickle),
		bright("fx/hit", 4, func(frame int) pix.Picture { return burst(frame, 4, blaze) }),
		bright("fx/clang", 4, func(frame int) pix.Picture { return burst(frame, 7, 0x98d8ff) }),
		clip("fx/poof", 5, poof), bright("fx/ring", 4, ring), clip("fx/dust", 4, dust),
		clip("fx/land", 4, func(frame int) pix.Picture {
			left := dust(frame).Move(-4, 0)
			return pix.Stack(left, left.Flip().Move(-left.Rect.Min.X-left.Rect.Max.X, 0))
		}),
		pix.Pictures("fx/mote", text("w"), text("ww ww"), text(".w. www .w.")),
		pix.Flat("light/halo", 1, func(int) pix.Picture {
			return field(48, func(at grid.Vec) pix.Colour { return gleam.Alpha(math.Ceil(8*pix.Ease(pix.Clamp(1-at.Len()/48))) / 8) })
		}),
	}
}

// fireball flies to the right.
func fireball(frame int) pix.Picture {
	return field(12, func(at grid.Vec) pix.Colour {
		tail := max(0, -at.X)
		d := grid.V(at.X*(1-tail/19), (at.Y+tail/6*pix.Wave(tail/9-float64(frame)/4))*(1+tail/9)).Len()
		return pix.Pick(d/6, gleam, blaze, flame, ember, pix.Clear)
	}).Outlined().Move(0, -4)
}

// wave is a crest that runs to the right. It is cold blue, as torches stand on the same floor.
func wave(frame int) pix.Picture {
	return pix.Draw(image.Rect(-11, -15, 8, 0), func(x, y int) pix.Colour {
		at := middle(x, y)
		crest := 13*min(1+(at.X-3)/14, 1-(at.X-3)/5) - 4*pix.Fract((at.X+float64(frame)*1.25)/-5)
		if below := crest + at.Y; below > 0 {
			return pix.Pick(below/8, gleam, 0xb8ecff, 0x68b8f8, 0x5070d8)
		}
		return pix.Clear
	}).Outlined()
}

// trickle is the dust that falls before a stone does.
func trickle(frame int) pix.Picture {
	return pix.Draw(image.Rect(-4, 0, 4, 40), func(x, y int) pix.Colour {
		if pix.Hash(x, pix.Wrap(y/2-2*frame, 8), 3) < .42-float64(y)/130-math.Abs(float64(x)+.5)/14 {
			return models.Sand
		}
		return pix.Clear
	})
}

// burst is a star whose rays fly outwards.
func burst(frame, rays int, c pix.Colour) pix.Picture {
	inner, outer := [...]float64{0, 0, 6, 10}[frame], [...]float64{7, 12, 13, 13}[frame]
	return field(14, func(at grid.Vec) pix.Colour {
		ray := math.Abs(pix.Fract(at.Angle()/(2*math.Pi)*float64(rays)+.1)-.5) * 2
		switch reach := outer * (.25 + .75*ray*ray); {
		case at.Len() < inner || at.Len() > reach:
			return pix.Clear
		case at.Len() > reach*.7:
			return c
		}
		return gleam
	})
}

const smoke pix.Colour = 0xf4e8dc

func poof(frame int) pix.Picture {
	var puffs []pix.Picture
	for i := range 7 {
		out := sdf.Polar(float64(i)*360/7, 0).Mul([...]float64{3, 6, 9, 11, 12}[frame])
		puffs = append(puffs, pix.Puff(smoke, grid.V(out.X, out.Y-float64(frame)), [...]float64{4, 5, 4, 2.6, 1.4}[frame]*(.8+.4*pix.Hash(i, 0, 0))))
	}
	return pix.Stack(puffs...)
}

// dust is kicked up to the left.
func dust(frame int) pix.Picture {
	t, radius := float64(frame), [...]float64{2.2, 3, 2.4, 1.4}[frame]
	return pix.Stack(pix.Puff(smoke, grid.V(-2-2.4*t, -2-t), radius), pix.Puff(smoke, grid.V(1-1.4*t, -1.4), radius*.6))
}

func ring(frame int) pix.Picture {
	radius := 6 + 3*float64(frame)
	return field(17, func(at grid.Vec) pix.Colour {
		if d := grid.V(at.X, at.Y*3).Len(); d < radius && d > radius-4.4+float64(frame)*.8 {
			return gleam
		}
		return pix.Clear
	})
}
