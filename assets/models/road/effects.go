package road

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const dustColour, foam pix.Colour = 0xf8ecd0, 0xe8f8ff

func effects() []pix.Clip {
	once := func(name string, frames int, draw func(t float64) pix.Picture) pix.Clip {
		return pix.Flat("fx/"+name, frames, func(i int) pix.Picture { return draw((float64(i) + .5) / float64(frames)) })
	}
	return []pix.Clip{
		once("explosion", 10, explosion),
		pix.Flat("fx/scuffle", 6, scuffle),
		pix.Pictures("fx/scorch", scorch()),
		once("splash", 6, splash),
		once("dust", 5, func(t float64) pix.Picture {
			return billow(dustColour, 7, grid.V(6+14*t, 3+6*t), 5*(1.1-t), 1).Move(0, -int(4*t))
		}),
		once("woodchips", 6, func(t float64) pix.Picture { return spray(t, models.Wood, models.Leaf, models.Cream) }),
		once("stonechips", 6, func(t float64) pix.Picture { return spray(t, models.Stone, models.Steel, models.Iron) }),
	}
}

// spoke returns the point a share of a turn round an ellipse.
func spoke(turns float64, radii grid.Vec) grid.Vec {
	return grid.V(radii.X*pix.Wave(turns+.25), radii.Y*pix.Wave(turns))
}

// shape draws c where a point, measured from a centre, is inside.
func shape(centre grid.Vec, reach float64, c pix.Colour, inside func(grid.Vec) bool) pix.Picture {
	at := centre.Floor()
	return pix.Draw(image.Rectangle{Min: at, Max: at}.Inset(-int(reach)-2), func(x, y int) pix.Colour {
		if inside(middle(x, y).Sub(centre)) {
			return c
		}
		return pix.Clear
	})
}

func disc(rx, ry float64, c pix.Colour) pix.Picture {
	return shape(grid.Vec{}, rx, c, func(p grid.Vec) bool { return grid.V(p.X/rx, p.Y/ry).Len() < 1 })
}

func polygon(centre grid.Vec, reach float64, c pix.Colour, corners ...grid.Vec) pix.Picture {
	return shape(centre, reach, c, func(p grid.Vec) bool { return sdf.PolygonDistance(p, corners) < .2 })
}

// star draws a star with a point upwards. Its points are uneven by a share of their length.
func star(centre grid.Vec, points int, outer, inner, uneven float64, c pix.Colour) pix.Picture {
	var corners []grid.Vec
	for i := range 2 * points {
		r := [...]float64{outer * (1 - uneven*pix.Hash(i, 0, points)), inner}[i%2]
		corners = append(corners, spoke(float64(i)/float64(2*points)-.25, grid.V(r, r)))
	}
	return polygon(centre, outer, c, corners...)
}

// lump draws a puff with enough light and shade to stand out from others like it.
func lump(c pix.Colour, at grid.Vec, radius float64) pix.Picture {
	within := func(c pix.Colour, shift, size float64) pix.Picture {
		return shape(at, radius, c, func(p grid.Vec) bool {
			return p.Len() < radius && p.Add(grid.V(.7, 1).Mul(radius*shift)).Len() < radius*size
		})
	}
	return pix.Stack(within(c.Shade(-2), 0, 1), within(c.Shade(-1), .06, .98), within(c, .2, .9), within(c.Shade(1), .42, .42))
}

// billow draws a ring of puffs.
func billow(c pix.Colour, puffs int, spread grid.Vec, radius float64, seed int) pix.Picture {
	var cloud pix.Picture
	for i := range puffs {
		// From the top down either side, so that nearer puffs cover further ones.
		turns := float64((i+1)/2*(1-i%2*2))/float64(puffs) - .25
		at := spoke(turns+.04*pix.Hash(i, 0, seed), spread.Mul(.8+.3*pix.Hash(i, 1, seed)))
		cloud = pix.Stack(cloud, lump(c, at, radius*(.65+.55*pix.Hash(i, 2, seed))))
	}
	return cloud
}

func explosion(t float64) pix.Picture {
	const fire, orange, yellow, smoke pix.Colour = 0xf8682c, 0xffa434, 0xffd84a, 0x9488a0
	flash := func(size float64) pix.Picture {
		return pix.Stack(star(grid.Vec{}, 11, size, size*.5, .3, fire), star(grid.Vec{}, 11, size*.8, size*.4, .3, yellow),
			star(grid.Vec{}, 11, size*.52, size*.28, .3, pix.White))
	}
	if t < .2 {
		return flash(22+230*t).Outlined().Move(0, -16)
	}
	t = (t - .2) / .8
	var cloud pix.Picture
	if t < .1 {
		cloud = flash(62)
	}
	// The fireball cools from the outside in, then breaks up.
	for ring, puffs := range []int{12, 7, 3} {
		inward := float64(ring)
		c := pix.Pick(pix.Clamp(t*.95+.3-.19*inward)*.99, pix.White, yellow, orange, fire, 0xb85850, smoke, smoke, smoke.Shade(1))
		spread := grid.V(27, 21).Mul((.85 + .75*math.Sqrt(t)) * (1 - .41*inward))
		cloud = pix.Stack(cloud, billow(c, puffs, spread, (14+inward)*(1.08-t*t), ring))
	}
	for i := range 7 {
		at := spoke((float64(i)+.3)/7, grid.V(44+22*t, 36+14*t)).Add(grid.V(0, 16*t*t))
		cloud = pix.Stack(cloud, star(at, 5, 6*(1.2-t), 2.8*(1.2-t), 0, yellow))
	}
	return cloud.Outlined().Move(0, -16-int(16*t))
}

// scuffle is a cloud of dust with bits of horse and wolf sticking out of it.
func scuffle(frame int) pix.Picture {
	cam := sdf.Camera{Pitch: 10, Zoom: 1, Floating: true}
	lazy := models.LazyHorse()
	limb := func(c, end pix.Colour) sdf.Model {
		return sdf.Group(sdf.Limb(sdf.Vec{}, sdf.V(0, 0, 11), 3, 2.4).In(c), sdf.Ball(3.2).At(0, 0, 13).In(end))
	}
	bits := []sdf.Model{lazy.Head(models.Startled).Turn(35).Move(0, 0, 7), limb(0x7f86a6, pix.White), prowler(models.Gait{Stoop: -.3}).Move(-9, 0, -14).Pitch(-50), limb(lazy.Coat, lazy.Mane)}
	var all pix.Picture
	for i, bit := range bits {
		turns := float64(i)/4 + float64(frame)*.38
		at := spoke(turns, grid.V(23, 16)).Round()
		all = pix.Stack(all, cam.Render(bit.Pitch(360*turns+90)).Body.Move(at.X, at.Y))
	}
	cloud := pix.Stack(billow(dustColour, 9, grid.V(21, 14), 9, frame), billow(dustColour, 5, grid.V(9, 6), 11, frame+9)).Outlined()
	for i := range 3 {
		cloud = pix.Stack(cloud, star(spoke(float64(i)/3+float64(frame)*.21, grid.V(float64(12+11*i), float64(8+9*i))), 5, 5, 2.3, 0, models.Gold).Outlined())
	}
	return pix.Stack(all, cloud).Move(0, -16)
}

func scorch() pix.Picture {
	blot := pix.Stack(star(grid.Vec{}, 13, 30, 15, .35, pix.Ink.Alpha(.45)), star(grid.Vec{}, 9, 19, 11, .3, pix.Ink.Alpha(.6)))
	return pix.Draw(blot.Rect, func(x, y int) pix.Colour { return blot.Get(x, y*3/2) })
}

// ripple draws a ring that lies on the ground.
func ripple(radius, thickness float64, c pix.Colour) pix.Picture {
	return shape(grid.Vec{}, radius+thickness, c, func(p grid.Vec) bool { return math.Abs(grid.V(p.X, 2*p.Y).Len()-radius) < thickness })
}

func splash(t float64) pix.Picture {
	ring := ripple(5+17*t, 2.4*(1.1-t), foam)
	for i := range 5 {
		ring = pix.Stack(ring, pix.Puff(foam, grid.V(0, -7*float64(i)*pix.Wave(t/2)), (6-float64(i))*(1.05-t)))
	}
	return pix.Stack(ring, spray(t, foam))
}

// spray draws bits thrown up from the pivot and falling back.
func spray(t float64, colours ...pix.Colour) pix.Picture {
	const bits = 12
	var all pix.Picture
	for i := range bits {
		at := spoke(float64(i)/bits, grid.V(28, 12)).Mul(t * (.5 + .5*pix.Hash(i, 0, 1))).Sub(grid.V(0, 6+(10+18*pix.Hash(i, 0, 2))*pix.Wave(t/2)))
		all = pix.Stack(all, star(at, 3+i%2, 3.4-2*t, 2-t, .4, colours[i%len(colours)]).Outlined())
	}
	return all
}
