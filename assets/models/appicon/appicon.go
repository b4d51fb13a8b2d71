// Package appicon is the recipe for the application's icon: the horse and the hunter before a low sun.
package appicon

import (
	"image"
	"math"
	"strconv"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// Clips lists the icon with round corners at each size, and one that fills its square and keeps both
// faces inside the middle two thirds, for systems that cut their own shape. Pivots are at the top left.
func Clips() []pix.Clip {
	clips := []pix.Clip{pix.Flat("maskable/128", 1, func(int) pix.Picture { return scene(128, .74).Move(64, 64) })}
	for _, size := range []int{16, 32, 64, 128} {
		clips = append(clips, pix.Flat("round/"+strconv.Itoa(size), 1, func(int) pix.Picture { return rounded(scene(size, 1)).Move(size/2, size/2) }))
	}
	return clips
}

// scene returns a square picture around the origin, with the figures at a share of their full size.
func scene(size int, share float64) pix.Picture {
	unit := float64(size) / 2 * share
	p := pix.Draw(image.Rect(-size/2, -size/2, size/2, size/2), func(x, y int) pix.Colour {
		at := grid.V(float64(x)+.5, float64(y)+.5).Mul(1 / unit)
		switch {
		case at.Y > .5+.1*pix.Wave(at.X/3):
			return models.Leaf
		case at.Len() < .8:
			return 0xffe48c
		case at.Len() < .92:
			return 0xb4e4e4
		}
		return 0x62b8e8
	})
	if size < 32 {
		p.Stamp(tinyHorse(), 0, 2)
		return p
	}
	horse := models.LazyHorse()
	figures := sdf.Group(
		sdf.Group(
			sdf.Blend(3, sdf.Limb(sdf.V(-1, 0, 0), sdf.V(-7, 0, -15), 4.6, 7.6), sdf.Limb(sdf.V(-7, 0, -21), sdf.V(-30, 6, -21), 9, 9),
				sdf.Limb(sdf.V(-6, 5, -24), sdf.V(-6, 5, -40), 4.6, 3), sdf.Limb(sdf.V(-5, -4, -24), sdf.V(-5, -4, -40), 4.6, 3)).In(horse.Coat),
			sdf.Limb(sdf.V(-17, 3, -20), sdf.V(-30, 6, -20), 9.6, 9.6).In(horse.Blanket),
			sdf.Limb(sdf.V(-5, 2.5, 3), sdf.V(-11, 5, -9), 3, 3.4).Rough(3, .8).Painted(models.Grained(horse.Mane)),
			horse.Head(models.Calm).Stretch(1, 1.2, 1).Pitch(20)).Scale(1.15).Turn(58).Move(-10.5, -8, 2.6),
		models.Hunter().Model(models.Pose{Nod: 10, Mood: models.Happy}).Move(0, 0, -28.5).Roll(6).Scale(.92).Turn(102).Move(8.6, 0, -4))
	p.Stamp(sdf.Camera{Pitch: 6, Zoom: unit / 21, Floating: true}.Render(figures).Body, 0, 0)
	return p
}

// tinyHorse stands for both figures where there is room for only one.
func tinyHorse() pix.Picture {
	horse := models.LazyHorse()
	return pix.Text(pix.Palette{'h': horse.Coat, 'm': horse.Mane, 'c': models.Cream, 'w': pix.White, 'k': pix.Ink, 'r': horse.Blanket}, `
		..h..h......
		..hmmmm.....
		.mhhhmmh....
		.mhhhhhhh...
		mmhkkkhhhh..
		mmhwkkhhhccc
		mhhhhhhhccmc
		mhhhhhhhcccc
		mhhhh.hhcmmc
		hhhhh...ccc.
		hhhhhh......
		rrrrrr......
		rrrrrr......`).Outlined().Move(0, -1)
}

// rounded cuts a square picture's corners off and gives it a dark rim.
func rounded(p pix.Picture) pix.Picture {
	half := float64(p.Rect.Dx()) / 2
	radius, rim := half*.42, max(1, math.Floor(half/28))
	return pix.Draw(p.Rect, func(x, y int) pix.Colour {
		past := func(v int) float64 { return max(0, math.Abs(float64(v)+.5)-half+radius) }
		switch d := math.Hypot(past(x), past(y)); {
		case d > radius:
			return pix.Clear
		case d > radius-rim:
			return pix.Ink
		}
		return p.Get(x, y)
	})
}
