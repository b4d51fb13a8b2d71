package people

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Skins, from light to dark.
const (
	pale   pix.Colour = 0xffe4d0
	ruddy  pix.Colour = 0xf8bc9c
	golden pix.Colour = 0xf4cc98
	tan    pix.Colour = 0xdca070
	brown  pix.Colour = 0xbc7c50
	dark   pix.Colour = 0x9c6444
)

// Colours that several people share.
const (
	raven   pix.Colour = 0x3c3450
	silver  pix.Colour = 0xe4e2ee
	leather pix.Colour = 0x7c4c34
	navy    pix.Colour = 0x36487c
)

// plain paints one colour.
func plain(c pix.Colour) sdf.Paint { return func(sdf.Vec) pix.Colour { return c } }

// stripes paints level bands of two colours.
func stripes(a, b pix.Colour, width float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return pix.Pick(pix.Fract(p.Z/(2*width)), a, b) }
}

// plaid paints crossing bands, darkest where they meet.
func plaid(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		bands := pix.Floor(p.Z/2.4)&1 + pix.Floor(p.Y/2.4)&1
		return c.Mix(raven, .3*float64(bands))
	}
}

// dotted paints spots about gap units apart.
func dotted(c, spot pix.Colour, gap float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		row := math.Floor(p.Z / gap)
		if math.Hypot(pix.Fract(p.Y/gap+row/2)-.5, pix.Fract(p.Z/gap)-.5) < .22 {
			return spot
		}
		return c
	}
}

// nose returns a round nose.
func nose(c pix.Colour, size float64) sdf.Model {
	return sdf.Egg(size, size, size*.8).At(8.8, 0, -1.9).In(c).With(sdf.Soft)
}

// beard returns a beard that hangs to a length below the centre of the head, and leaves the mouth clear.
func beard(c pix.Colour, width, length, tip float64) sdf.Model {
	return sdf.Blend(2,
		sdf.Egg(6.6, width, 4.6).At(2.6, 0, -6.6),
		sdf.Limb(sdf.V(5, 0, -8), sdf.V(8.5, 0, tip-length), width*.55, tip),
	).Cut(sdf.Egg(9, 3.8, 3.2).At(9, 0, -4)).Painted(models.Grained(c))
}

// dome returns the top half of an egg: the crown of a hat, standing on the origin.
func dome(radius, height float64) sdf.Shape {
	return sdf.Egg(radius, radius, height).Slice(sdf.V(0, 0, -1), 0)
}

// worn puts a hat that stands on the origin on the head, tipped back to show the face.
func worn(parts ...sdf.Model) sdf.Model { return sdf.Group(parts...).Move(0, 0, 5).Pitch(-14) }

// knittedHat returns a woolly hat with a turned-up rim and a bobble.
func knittedHat(wool sdf.Paint, trim pix.Colour, radius, height float64) sdf.Model {
	return worn(
		dome(radius, height).Painted(wool), sdf.Ring(radius-.6, 1.6).At(0, 0, .4).In(trim),
		sdf.Ball(2.4).At(0, 0, height+1).In(trim))
}

// kerchief returns a cloth over the hair, with a knot at some degrees round from the forehead.
func kerchief(cloth sdf.Paint, knot float64) sdf.Model {
	ends := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Egg(1.5, 2, 3.2).At(0, 0, 2.8).Painted(cloth).Roll(side * 52)
	})
	return worn(dome(9.8, 6.4).At(0, 0, -.4).Painted(cloth), ends.Move(8, 0, 3).Turn(knot))
}

// earrings returns a pair of gold hoops.
func earrings(radius float64) sdf.Model {
	return sdf.Pair(func(side float64) sdf.Model {
		return sdf.Ring(radius, .6).In(models.Gold).With(sdf.Shiny).Pitch(90).Move(1, side*9.8, -3.4-radius)
	})
}

// rod returns an upright pole between two heights.
func rod(c pix.Colour, from, to float64) sdf.Model {
	return sdf.Limb(sdf.V(0, 0, from), sdf.V(0, 0, to), .9, .9).In(c)
}

// hammer returns a hammer with a handle of some length and a head of some size.
func hammer(length, size float64) sdf.Model {
	return sdf.Group(rod(models.Wood, -3, length), sdf.Box(size*1.7, size, size).At(0, 0, length-1).In(models.Steel).With(sdf.Shiny))
}
