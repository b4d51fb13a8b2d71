package frontier

import (
	"fmt"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const townSizes = 5

// towns has a clip for each size, whose frames wave the flag.
func towns(cam sdf.Camera) (clips []pix.Clip) {
	for size := range townSizes {
		clips = append(clips, cam.Zoomed(1.1).Loop(fmt.Sprint("city/", size), 1, 4, func(phase float64) sdf.Model { return town(size, phase) }))
	}
	return append(clips, cam.Loop("site", 1, 4, func(phase float64) sdf.Model { return flag(models.Gold, 17, phase) }))
}

func town(size int, phase float64) sdf.Model {
	const slate pix.Colour = 0xe8844c
	place := func(m sdf.Model, x, y, turn float64) sdf.Model { return m.Turn(turn).Move(x, y, 0) }
	parts := []sdf.Model{
		sdf.Cylinder(18+float64(size), .6).Painted(models.Mottled(0xb89060, 3)).With(sdf.Soft),
		place(cottage(13, 8, models.Tile), -8, 3, 28),
		place(cottage(10, 7, models.Straw), 10, 6, -35),
	}
	if size >= 1 {
		parts = append(parts, place(cottage(11, 9, slate), 11, -9, -30))
	}
	if size >= 2 {
		parts = append(parts, place(cottage(11, 13, models.Tile), -12, -11, 35))
	}
	if size >= 3 {
		parts[2] = place(cottage(11, 9, models.Tile), 11, 6, -35)
		parts = append(parts, place(cottage(9, 6, slate), 0, 13, 20))
	}
	if size >= 4 {
		wall := sdf.Cylinder(23.5, 5).Cut(sdf.Cylinder(21, 9).At(0, 0, -1)).Painted(models.Masonry(0xd0c8c0))
		parts = append(parts, wall, sdf.Pair(func(side float64) sdf.Model { return tower(3.4, 10).Move(side*20, 10, 0) }))
	}
	height := [townSizes]float64{0, 0, 17, 23, 28}[size]
	if height == 0 {
		return sdf.Group(append(parts, flag(models.Red, 25, phase).Move(-1, -9, 0))...)
	}
	return sdf.Group(append(parts, sdf.Group(tower(5, height), flag(models.Red, 10, phase).Move(0, 0, height+8)).Move(0, -9, 0))...)
}

// cottage is a house simple enough to read at a dozen pixels.
func cottage(long, high float64, roof pix.Colour) sdf.Model {
	const half = 4.5
	return sdf.Group(
		sdf.Prism(long, grid.V(-half, 0), grid.V(half, 0), grid.V(half, high), grid.V(0, high+half), grid.V(-half, high)).Painted(func(p sdf.Vec) pix.Colour {
			up := p.Z - 6*math.Floor(p.Z/6)
			switch {
			case math.Abs(p.Y) < 1.4 && p.Z < 5:
				return models.Bark
			case math.Abs(math.Abs(p.X)-long/5) < 1 && up > 2 && up < 4.5:
				return 0x4c6898
			}
			return models.Cream
		}).Facing(sdf.V(0, 0, .4)),
		sdf.Prism(long+2, grid.V(-half-1.3, high-1), grid.V(0, high+half), grid.V(half+1.3, high-1), grid.V(half+1.3, high+.4), grid.V(0, high+half+1.8), grid.V(-half-1.3, high+.4)).
			Painted(func(p sdf.Vec) pix.Colour {
				if pix.Fract(p.Z/2.4) < .3 {
					return roof.Mix(roof.Shade(-1), .7)
				}
				return roof
			}))
}

func tower(radius, height float64) sdf.Model {
	return sdf.Group(sdf.Cylinder(radius, height).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) < 1 && math.Abs(p.Z-height+5) < 1.8 {
			return pix.Ink
		}
		return models.Mottled(0xe4dcd0, 2)(p)
	}), sdf.Cone(radius+1.4, .2, radius*2).At(0, 0, height).In(models.Tile))
}

func flag(c pix.Colour, height, phase float64) sdf.Model {
	return sdf.Group(sdf.Cylinder(.7, height).In(models.Bark), sdf.Repeat(8, func(i int) sdf.Model {
		x := float64(i)
		return sdf.Box(1.3, 1, 6-.5*x).At(1+x, 0, height-6+.25*x+.16*x*pix.Wave(phase-x/9)).In(c).With(sdf.Unlit)
	}))
}
