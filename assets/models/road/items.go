package road

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// The items stand upright around the origin, about 22 units tall, and are flat towards +Y.

func items() []pix.Clip {
	const frames, iconSize = 8, 20
	cam := figureCamera().Pitched(22)
	var clips []pix.Clip
	for _, item := range []struct {
		name  string
		model sdf.Model
	}{
		{"axe", axe().Pitch(25)}, {"pick", pick().Pitch(30)}, {"carrot", carrot().Pitch(35)}, {"bone", bone().Pitch(55)}, {"horseshoe", horseshoe()},
	} {
		hovering := retouched(cam.Clip("item/"+item.name, 1, frames, func(int) sdf.Model { return item.model.Move(0, 0, 13) }),
			func(s pix.Sprite, frame int) pix.Sprite {
				s.Body = s.Body.Ringed(white).Move(0, [frames]int{0, 0, -1, -2, -3, -3, -2, -1}[frame])
				s.Shadow = disc(9, 4, pix.Dusk.Alpha(sdf.ShadowOpacity))
				return s
			})
		if item.name == "horseshoe" {
			hovering = overlaid(hovering, glints)
		}
		clips = append(clips, lowered(hovering, 6),
			pix.Flat("icon/"+item.name, 1, func(int) pix.Picture { return cam.Fit(item.model, iconSize, iconSize) }))
	}
	return clips
}

func glints(frame int) pix.Picture {
	size := [...]float64{3, 6, 4.5, 2}[frame%4]
	at := [...]grid.Vec{{X: -9, Y: -21}, {X: 10, Y: -11}}[frame/4]
	return star(at, 4, size, size*.3, 0, pix.White)
}

func haft() sdf.Model { return sdf.Limb(sdf.V(0, 0, -10), sdf.V(0, 0, 10), 1.6, 1.4).In(models.Wood) }

func axe() sdf.Model {
	head := sdf.Prism(2.6, grid.V(-3, 4), grid.V(3, 4), grid.V(8, 0), grid.V(10, 6), grid.V(8.5, 12), grid.V(3, 9), grid.V(-3, 9))
	return sdf.Group(haft(), head.Puff(.4).Painted(func(p sdf.Vec) pix.Colour {
		if p.Y > 6 {
			return pix.White
		}
		return models.Red
	}).Turn(-90))
}

func pick() sdf.Model {
	return sdf.Group(haft(), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Curve(sdf.V(0, 0, 8), sdf.V(side*7, 0, 8), sdf.V(side*11, 0, 3), 2.4, .8).In(0x84a8dc).With(sdf.Shiny)
	}))
}

func carrot() sdf.Model {
	leaf := func(x, z float64) sdf.Model { return sdf.Limb(sdf.V(0, 0, 5), sdf.V(x, 0, z), 1, 1.9).In(models.Sprig) }
	return sdf.Group(leaf(-4, 11), leaf(0, 13), leaf(4, 11),
		sdf.Limb(sdf.V(0, 0, 2), sdf.V(0, 0, -11), 4.2, 1).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Ripe, p.Z, 4.5) }))
}

func bone() sdf.Model {
	knuckle := sdf.Ball(2.9)
	return sdf.Blend(1, sdf.Limb(sdf.V(0, 0, -7), sdf.V(0, 0, 7), 1.9, 1.9),
		knuckle.At(-2.4, 0, 8), knuckle.At(2.4, 0, 8), knuckle.At(-2.4, 0, -8), knuckle.At(2.4, 0, -8)).In(models.Cream)
}

func horseshoe() sdf.Model {
	return sdf.Pair(func(side float64) sdf.Model {
		arm := sdf.Curve(sdf.V(0, 0, -7.5), sdf.V(side*11.5, 0, -7), sdf.V(side*5.4, 0, 7), 2.9, 2.3)
		nail := sdf.Ball(.8).In(0xa85820).With(sdf.Unlit)
		return sdf.Group(sdf.Blend(1, arm, sdf.Limb(sdf.V(side*5.4, 0, 7.5), sdf.V(side*7.6, 0, 8), 2, 1.8)).In(models.Gold).With(sdf.Shiny).Facing(sdf.V(-.2, .2, .5)),
			nail.Move(side*7.2, 2.2, 1.5), nail.Move(side*5.6, 2.4, -4))
	})
}
