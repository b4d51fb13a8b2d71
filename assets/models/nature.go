package models

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// spiral returns the i-th of n directions spread evenly over a sphere, from the top down.
func spiral(i, n int, twist float64) sdf.Vec {
	const goldenAngle = 137.508
	return sdf.Polar(float64(i)*goldenAngle+twist, math.Asin(1-2*(float64(i)+.5)/float64(n))*180/math.Pi)
}

// Bough returns a ball of leaves around centre. Each leaf is lit as part of the ball and of the
// crown around heart, so that the tree has both clumps and one overall form.
func Bough(c pix.Colour, centre, heart sdf.Vec, radius float64, seed int) sdf.Model {
	outward := centre.Sub(heart).Mul(.028)
	leaves := int(radius * radius * .55)
	return sdf.Group(
		sdf.Ball(radius-.6).In(c).Facing(outward).To(centre),
		sdf.Repeat(leaves*5/6, func(i int) sdf.Model {
			out := spiral(i, leaves, float64(seed)*50)
			jitter := sdf.V(pix.Hash(i, 1, seed)-.5, pix.Hash(i, 2, seed)-.5, pix.Hash(i, 3, seed)-.5)
			tint := pix.Pick(pix.Hash(i, 4, seed), c, c, c, c, c, c.Shade(1))
			return sdf.Egg(3.2, 2, 1.5).In(tint).Pitch(35).Turn(out.Turns()*360 + jitter.X*70).
				Facing(out.Add(outward).Add(jitter.Mul(.5)).Mul(2.2)).To(centre.Add(out.Mul(radius - .4 + 1.8*jitter.Y)))
		})).With(sdf.Leafy)
}

// Trunk returns a trunk with spreading roots.
func Trunk(radius, height float64, seed int) sdf.Shape {
	wood := []sdf.Shape{sdf.Cone(radius*1.1, radius*.85, height)}
	for i := range 5 {
		toe := sdf.Polar(float64(i*72+seed*31), 0).Mul(radius * (1.7 + .5*pix.Hash(i, 0, seed)))
		wood = append(wood, sdf.Limb(toe.Mul(.25).Add(sdf.V(0, 0, radius*.7)), toe, radius*.45, radius*.25))
	}
	return sdf.Blend(2, wood...)
}

// Oak returns a broad tree with leaves in c, about 70 pixels tall. Each seed gives another.
func Oak(c pix.Colour, seed int) sdf.Model {
	random := func(i int) float64 { return pix.Hash(i, 7, seed) }
	heart := sdf.V(0, 0, 39+4*random(20))
	return sdf.Group(
		Trunk(4.2, heart.Z, seed).Painted(Grained(Bark)),
		Bough(c, heart.Add(sdf.V(4*random(21)-2, 0, 17)), heart, 11, seed),
		sdf.Repeat(10, func(i int) sdf.Model {
			at, radius := sdf.Polar(float64(i*60+seed*23), -20+20*random(i)).Mul(19), 8+2.5*random(i+30)
			if i >= 6 {
				at = sdf.Polar(float64(i*90+seed*41), 26+14*random(i)).Mul(16.5)
			}
			return sdf.Group(
				Bough(c, heart.Add(at), heart, radius, seed+i),
				sdf.Limb(sdf.V(0, 0, heart.Z*.45), heart.Add(at), 2.2, 1.4).In(Bark))
		}))
}

// Pine returns a conifer with needles in c, about 75 pixels tall. Each seed gives another.
func Pine(c pix.Colour, seed int) sdf.Model {
	const tiers = 4
	rise := 14.5 + 2.5*pix.Hash(0, 8, seed)
	return sdf.Group(Trunk(3, 24, seed).Painted(Grained(Bark)), sdf.Repeat(tiers, func(tier int) sdf.Model {
		radius, sprays := 21-4.2*float64(tier), 17-3*tier
		return sdf.Group(
			sdf.Cone(radius-3, 0, 19).At(0, 0, 2).In(c).Facing(sdf.V(0, 0, -.1)),
			sdf.Repeat(sprays, func(i int) sdf.Model {
				out := sdf.Polar(360*(float64(i)+pix.Hash(tier, 0, seed))/float64(sprays), 0)
				tip := out.Mul(radius + 2*pix.Hash(i, tier, seed) - 1).Add(sdf.V(0, 0, 2*pix.Hash(tier, i, seed)-1))
				return sdf.Limb(out.Mul(radius*.5).Add(sdf.V(0, 0, 6)), tip, 3, 1.1).In(c).Facing(out.Add(sdf.V(0, 0, 1.1)).Mul(1.6))
			}),
		).With(sdf.Leafy).Move(0, 0, 15+rise*float64(tier))
	}))
}

// Bush returns a shrub with leaves in c, about 30 pixels wide.
func Bush(c pix.Colour, seed int) sdf.Model {
	return sdf.Group(Bough(c, sdf.V(0, 0, 10), sdf.Vec{}, 7.5, seed), sdf.Repeat(4, func(i int) sdf.Model {
		return Bough(c, sdf.Polar(float64(i*90+seed*37), 32).Mul(10), sdf.Vec{}, 5.8+1.5*pix.Hash(i, 0, seed), seed+i)
	}))
}

// Boulder returns a chipped stone of about the given radius, half sunk in the ground.
func Boulder(radius float64, seed int) sdf.Shape {
	const facets = 22
	stone := sdf.Ball(radius * 1.15)
	for i := range facets * 2 / 3 {
		stone = stone.Slice(spiral(i, facets, float64(seed)*67), radius*(.78+.2*pix.Hash(i, 9, seed)))
	}
	return stone.At(0, 0, radius*.35)
}

// Rock returns a mossy boulder with small stones at its foot, about 30 pixels wide.
func Rock(seed int) sdf.Model {
	mossy := func(p sdf.Vec) pix.Colour {
		if p.Z+12*p.Add(sdf.V(float64(seed)*9, 0, 0)).Noise(5) > 19.5 {
			return 0x86b050
		}
		return Mottled(Stone, 2.5)(p)
	}
	return sdf.Group(
		Boulder(11.5, seed).Painted(mossy),
		Boulder(5.2, seed+1).In(Stone).To(sdf.Polar(float64(seed*55), 0).Mul(11.5)),
		Boulder(3.2, seed+2).In(Stone).To(sdf.Polar(float64(seed*55+60), 0).Mul(13)))
}
