package frontier

import (
	"fmt"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	seven "homeward/assets/models/towns"
	"homeward/world/grid"
)

const townSizes = 5

// defence is what a town has built round itself.
type defence string

const (
	open   defence = "open"
	walled defence = "walls"
	keep   defence = "castle"
)

const rampart pix.Colour = 0xd8d0cc

// towns has a clip for each size and defence, whose frames wave the flag, and one for each of the Journey's lost towns.
func towns(cam sdf.Camera) (clips []pix.Clip) {
	for size := range townSizes {
		for _, d := range []defence{open, walled, keep} {
			clips = append(clips, teamLoop(cam.Zoomed(1.1), fmt.Sprintf("town/%s/%d", d, size), func(team pix.Colour, phase float64) sdf.Model {
				return town(team, size, d, phase)
			}))
		}
	}
	for _, lost := range seven.All()[1:] {
		clips = append(clips, cam.Zoomed(.42).Loop("landmark/"+lost.ID, 1, loopFrames, lost.Landmark))
	}
	return append(clips, cam.Loop("site", 1, loopFrames, func(phase float64) sdf.Model { return flag(models.Gold, 17, phase) }))
}

func town(team pix.Colour, size int, d defence, phase float64) sdf.Model {
	place := func(m sdf.Model, x, y, turn float64) sdf.Model { return m.Turn(turn).Move(x, y, 0) }
	houses := sdf.Group([]sdf.Model{
		place(cottage(12, 8, team), -8, 3, 28),
		place(cottage(10, 7, team), 10, 5, -35),
		place(cottage(11, 10, team), 11, -9, -30),
		place(cottage(11, 13, team), -12, -10, 35),
		place(cottage(9, 6, models.Straw), 1, 13, 20),
		sdf.Group(tower(3.4, 21, team).Move(17, -1, 0), tower(3, 15, team).Move(-18, 1, 0)),
	}[:size+2]...)
	landmark := flag(team, 26, phase)
	switch height := [townSizes]float64{0, 0, 17, 23, 29}[size]; {
	case d == keep:
		height = 22 + 2*float64(size)
		landmark = sdf.Group(battlement(15, 12, height).Turn(-14), flag(team, 14, phase).Move(0, 0, height))
	case height > 0:
		landmark = sdf.Group(tower(5, height, team), flag(team, 10, phase).Move(0, 0, height+8))
	}
	built := sdf.Group(houses, landmark.Move(0, -9, 0))
	square := sdf.Cylinder(18+float64(size), .6).Painted(models.Mottled(0xb89060, 3)).With(sdf.Soft)
	if d == open {
		return sdf.Group(square, built)
	}
	return sdf.Group(square, built.Stretch(.88, .88, 1), walls(team, d))
}

// walls is a ring with a gate towards the viewer. A castle's has taller towers, with roofs.
func walls(team pix.Colour, d defence) sdf.Model {
	const radius, high = 21, 6
	ring := sdf.Cylinder(radius+1.3, high).Cut(sdf.Cylinder(radius-1.3, 12).At(0, 0, -1)).Painted(func(p sdf.Vec) pix.Colour {
		return models.Course(rampart, p.Turns()*132, p.Z, 6, 3)
	})
	turret := battlement(6, 6, 9)
	if d == keep {
		turret = tower(3.6, 13, team)
	}
	return sdf.Group(ring, models.Around(24, sdf.Box(2.6, 2.8, 2).At(radius, 0, high).In(rampart)),
		sdf.Pair(func(side float64) sdf.Model {
			return goods.Strew(turret, sdf.V(side*18, 11, 0), sdf.V(side*18, -11, 0))
		}),
		sdf.Box(10, 4, 9).Painted(func(p sdf.Vec) pix.Colour {
			if math.Hypot(p.X, max(0, p.Z-3.4)) < 2.8 {
				return models.Bark.Shade(-1)
			}
			return rampart
		}).Move(0, radius, 0))
}

// battlement is a square tower with a merlon on each corner.
func battlement(wide, deep, height float64) sdf.Model {
	return sdf.Group(sdf.Box(wide, deep, height).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) < wide/12+.3 && math.Abs(p.Z-height*.75) < height/12 {
			return pix.Ink
		}
		return models.Mottled(rampart, 2)(p)
	}), sdf.Repeat(4, func(i int) sdf.Model {
		return sdf.Box(wide*.32, deep*.32, 1.4+wide/7).At(wide*.76*(float64(i%2)-.5), deep*.76*(float64(i/2)-.5), height).In(rampart)
	})).Facing(sdf.V(0, 0, .3))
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
					return roof.Shade(-1)
				}
				return roof
			}))
}

func tower(radius, height float64, roof pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cylinder(radius, height).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) < 1 && math.Abs(p.Z-height+5) < 1.8 {
			return pix.Ink
		}
		return models.Mottled(0xe4dcd0, 2)(p)
	}), sdf.Cone(radius+1.4, .2, radius*2).At(0, 0, height).In(roof))
}

func flag(c pix.Colour, height, phase float64) sdf.Model {
	return sdf.Group(sdf.Cylinder(.7, height).In(models.Bark), sdf.Repeat(8, func(i int) sdf.Model {
		x := float64(i)
		return sdf.Box(1.3, 1, 6-.5*x).At(1+x, 0, height-6+.25*x+.16*x*pix.Wave(phase-x/9)).In(c).With(sdf.Unlit)
	}))
}
