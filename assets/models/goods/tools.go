package goods

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Tools have their grip at the origin, their head up, and their working edge towards +X.

func haft() sdf.Model {
	return Rod(sdf.V(0, 0, -4), sdf.V(0, 0, 19), 1.2, models.Wood).Facing(sdf.V(0, 0, .6))
}

func forged(s sdf.Shape, metal pix.Colour) sdf.Model {
	return s.In(metal).With(sdf.Shiny).Facing(sdf.V(0, .3, .6))
}

// Hoe returns a hoe with a blade of some metal.
func Hoe(metal pix.Colour) sdf.Model {
	return sdf.Group(haft(), forged(sdf.Cylinder(1.8, 4).At(0, 0, 16.6), metal.Shade(-1)),
		forged(Cutout(5.4, 0, 18.4, 0, 20.4, 5, 20, 12, 16, 11.4, 14.6, 5, 17.4), metal))
}

// Axe returns an axe with a head of some metal and a bright edge.
func Axe(metal pix.Colour) sdf.Model {
	return sdf.Group(haft(), Cutout(2.8, -3.4, 13, 3, 13, 8, 9, 10.4, 15, 8.6, 21, 3, 18, -3.4, 18).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(p.X/13, metal, pix.White)
	}).Facing(sdf.V(0, .3, .6)))
}

// Pick returns a pickaxe with a head of some metal.
func Pick(metal pix.Colour) sdf.Model {
	return sdf.Group(haft(), sdf.Pair(func(side float64) sdf.Model {
		return forged(sdf.Curve(sdf.V(0, 0, 17.4), sdf.V(side*7, 0, 17.4), sdf.V(side*11, 0, 12.6), 2.4, .8), metal)
	}))
}

// Spout is where water leaves the Can.
func Spout() sdf.Vec { return sdf.V(14, 0, -1) }

// Can returns a watering can of some metal, hanging from its handle.
func Can(metal pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cone(5, 4.2, 8).At(3, 0, -9).Painted(Banded(metal, metal.Shade(-1), -7.6, -6.4)).With(sdf.Shiny),
		sdf.Ring(3.8, .8).In(metal.Shade(-1)).Roll(90).Move(1, 0, -1),
		Rod(sdf.V(7, 0, -7), Spout(), 1.1, metal), sdf.Cone(1, 2.6, 2.4).In(pix.White).Pitch(55).To(Spout()).Move(-1, 0, -.6))
}

// Lantern returns a lit lantern in a frame of some metal, standing on the origin.
func Lantern(metal pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cylinder(3.4, 1.4).In(metal),
		sdf.Cone(2.8, 4.2, 8).At(0, 0, 1).In(0xffeaa0).With(sdf.Lit), sdf.Cone(5, .8, 4.6).At(0, 0, 9).In(metal))
}
