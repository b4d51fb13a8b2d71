package fair

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const stageHeight = 7

// band is three players before a shell. The tuba takes the beat, and the others the off-beat.
func band(cam sdf.Camera, phase float64) pix.Sprite {
	beat := math.Round(.5 + .5*pix.Wave(2*phase+.125))
	s := cam.Render(squareOn(sdf.Group(bandstand(),
		trumpeter(1-beat).Turn(122).Move(-23, 6, stageHeight),
		drummer(1-beat).Turn(84).Move(25, 8, stageHeight),
		tubaPlayer(beat).Turn(90).Move(-1, 17, stageHeight))))
	return overlaid(s, notes(phase))
}

func bandstand() sdf.Model {
	const radius, ribs, back, tall = 38, 11, -7, 1.55
	rays := func(p sdf.Vec) pix.Colour {
		return goods.Stripes(math.Atan2(p.Z, p.X)/math.Pi*ribs, teal, teal.Shade(2))
	}
	shell := sdf.Egg(radius, 22, radius*tall).Cut(sdf.Egg(radius-2, 20, radius*tall-2)).
		Slice(sdf.V(0, 1, 0), 0).Slice(sdf.V(0, 0, -1), 0).Painted(rays).Facing(sdf.V(-.3, .5, .6))
	rim := sdf.Repeat(ribs, func(i int) sdf.Model {
		out := sdf.Polar(0, (float64(i)+.5)*180/ribs)
		at := sdf.V(out.X*(radius-1), 0, out.Z*(radius-1)*tall)
		return sdf.Group(sdf.Egg(6, 2, 7.4).In(models.Cream).Facing(sdf.V(0, 0, .5)), bulb(2).Move(0, 2.4, 1)).To(at)
	})
	boards := func(p sdf.Vec) pix.Colour {
		if p.Z > stageHeight-1 {
			return models.Plank(models.Wood, p.X, 6)
		}
		return goods.Stripes(p.Turns()*36, models.Red, models.Cream)
	}
	return sdf.Group(
		sdf.Cylinder(41, stageHeight).Painted(boards).Stretch(1, .8, 1),
		sdf.Group(shell, rim, goods.Star(models.Gold, 7).Move(0, 1, radius*tall+11)).Move(0, back, stageHeight))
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
		all = pix.Stack(all, placed(note, grid.V(14+20*t+4*pix.Wave(1.5*t), -50-44*t)))
	}
	return all
}
