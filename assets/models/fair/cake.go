package fair

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const tableTop = 16

func trestle() sdf.Model {
	gingham := func(p sdf.Vec) pix.Colour {
		const check = 5
		return pix.White.Mix(models.Blue, float64(pix.Wrap(pix.Floor(p.X/check), 2)+pix.Wrap(pix.Floor(p.Y/check+.5), 2))/2)
	}
	legs := sdf.Pair(func(end float64) sdf.Model {
		return sdf.Pair(func(side float64) sdf.Model {
			return goods.Rod(sdf.V(end*13, side*12, 0), sdf.V(end*13, -side*6, tableTop-2), 1.3, models.Wood)
		})
	})
	return sdf.Group(legs, sdf.Box(32, 27, 4.5).At(0, 0, tableTop-4.5).Painted(gingham))
}

// cake is a honey cake that wobbles more the higher it goes.
func cake(cam sdf.Camera, phase float64) pix.Sprite {
	const tiers, tierHeight = 7, 13.5
	tower := candles(phase)
	for i := tiers - 1; i >= 0; i-- {
		lean := [tiers]float64{7, 3, -10, -13, -3, 16, 12}[i] + .7*pix.Wave(phase-float64(i)/16)
		tower = sdf.Group(tier(15-1.5*float64(i), tierHeight), tower.Pitch(lean).Move(0, 0, tierHeight-.4))
	}
	plate := sdf.Cylinder(16.5, 1.2).At(0, 0, tableTop).In(pix.White)
	s := floodlit(cam, squareOn(tower).Move(0, 0, tableTop+1), sdf.Group(trestle(), plate))
	for i, middle := range []grid.Vec{grid.V(-20, -52), grid.V(22, -70), grid.V(-19, -92)} {
		s = overlaid(s, placed(bee(phase+float64(i)*3/frames), middle))
	}
	return s
}

// tier is layers of sponge and cream under dripping honey, with berries round the edge.
func tier(radius, height float64) sdf.Model {
	const honey, sponge pix.Colour = 0xf8a828, 0xb87040
	drips := math.Round(radius * .9)
	layers := func(p sdf.Vec) pix.Colour {
		at := p.Turns() * drips
		drip := max(0, pix.Wave(at)) * (2 + 3.5*pix.Hash(pix.Floor(at), int(radius), 1))
		switch {
		case p.Z > height-2-drip:
			return honey
		case p.Z < 3:
			return sponge
		}
		return models.Cream
	}
	return sdf.Group(
		sdf.Cylinder(radius, height).Painted(layers).Facing(sdf.V(0, .3, .4)),
		models.Around(int(radius*.7), goods.Bead(models.Red, 1.6).Move(radius+.3, 0, 1.2)))
}

func candles(phase float64) sdf.Model {
	return sdf.Repeat(3, func(i int) sdf.Model {
		high, flicker := 8+4*float64(i%2), pix.Wave(2*phase+float64(i)/3)
		flame := sdf.Limb(sdf.V(0, 0, high+2), sdf.V(flicker, 0, high+5.4), 1.7, .5).In(models.Gold).With(sdf.Lit)
		wax := sdf.Cylinder(1.1, high).In([...]pix.Colour{models.Petal, models.Glass, models.Grass}[i]).With(sdf.Unlit)
		return sdf.Group(wax, flame).Pitch(float64(i-1)*14).Move(float64(i-1)*4, 0, 0)
	})
}

// bee flies a figure of eight around the origin, head first.
func bee(phase float64) pix.Picture {
	wings := [...]string{".w.w.. .www..", "...... wwww.."}[pix.Floor(phase*frames)%2]
	p := pix.Text(pix.Palette{'w': pix.White, 'y': models.Gold, 'k': pix.Ink}, wings+" ykykyy ykykyk .kyky.").Outlined()
	if pix.Wave(phase+.25) < 0 {
		p = p.Flip()
	}
	return placed(p, grid.V(5*pix.Wave(phase), 2*pix.Wave(2*phase)))
}
