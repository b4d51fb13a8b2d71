package fair

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// The heights of the stage, and of the box on it that the tuba stands on.
const stageHeight, riser = 7, 7

// band is three players before a shell. The tuba takes the beat, and the others the off-beat.
func band(cam sdf.Camera, phase float64) pix.Sprite {
	beat := math.Round(.5 + .5*pix.Wave(2*phase+.125))
	players := sdf.Group(
		trumpeter(1-beat).Turn(104).Move(-21, 12, stageHeight),
		tubaPlayer(beat).Turn(90).Move(0, 4, stageHeight+riser),
		drummer(1-beat).Turn(92).Move(25, 15, stageHeight))
	s := floodlit(cam, squareOn(players), squareOn(bandstand()))
	return overlaid(s, notes(phase))
}

func bandstand() sdf.Model {
	const radius, ribs, back, tall = 38, 11, -9, 1.8
	rays := func(p sdf.Vec) pix.Colour {
		return goods.Stripes(math.Atan2(p.Z, p.X)/math.Pi*ribs, teal.Shade(-1), teal)
	}
	shell := sdf.Egg(radius, 22, radius*tall).Cut(sdf.Egg(radius-2, 20, radius*tall-2)).
		Slice(sdf.V(0, 1, 0), 0).Slice(sdf.V(0, 0, -1), 0).Painted(rays).Facing(sdf.V(-.3, .5, .6))
	arch := sdf.Ring(radius-1, 2.8).Slice(sdf.V(0, 1, 0), 0).In(models.Red).Roll(90).Stretch(1, 1, tall)
	lamps := sdf.Repeat(ribs+2, func(i int) sdf.Model {
		out := sdf.Polar(0, (float64(i)+.5)*180/(ribs+2)).Mul(radius - 1)
		return bulb(2).Move(out.X, 2.6, out.Z*tall+1)
	})
	boards := func(p sdf.Vec) pix.Colour {
		if p.Z > stageHeight-1 {
			return models.Plank(models.Wood, p.X, 6)
		}
		return goods.Stripes(p.Turns()*36, models.Red, models.Cream)
	}
	return sdf.Group(
		sdf.Cylinder(11, riser).At(0, 4, stageHeight).Painted(goods.Banded(models.Blue, models.Cream, stageHeight+riser-1, stageHeight+riser+1)),
		sdf.Cylinder(41, stageHeight).Painted(boards).Stretch(1, .8, 1),
		sdf.Group(shell, arch, lamps, goods.Star(models.Gold, 7).With(sdf.Lit).Move(0, 1, radius*tall+11)).Move(0, back, stageHeight))
}

// notes rise from the tuba's bell. Each moves on to the next one's place, so the loop has no seam.
func notes(phase float64) pix.Picture {
	const count, quaver = 3, "..nn. ..nnn ..n.n ..n.. nnn.. nnn.."
	var all pix.Picture
	for i := range count {
		t := (float64(i) + phase) / count
		art := quaver
		if t > .9 {
			art = ".n. nnn .n."
		}
		note := pix.Text(pix.Palette{'n': pix.White}, art).Outlined()
		all = pix.Stack(all, placed(note, grid.V(20+18*t+3*pix.Wave(1.5*t), -61-40*t)))
	}
	return all
}
