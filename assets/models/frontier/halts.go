package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// A halt stands this far behind its hex's centre, which it leaves to rails and units.
const haltSetBack = 7

const railwayGreen pix.Colour = 0x24885c

// halt is a wayside miniature. Either part may move.
type halt struct {
	id    string
	model func(phase float64) sdf.Model
	// detail, if there is one, is drawn over the model: things too small to render.
	detail func(frame int) pix.Picture
}

func halts(cam sdf.Camera) []pix.Clip {
	clips := []pix.Clip{pix.Flat("halt/smoke", 2*loopFrames, chimneySmoke), pix.Pictures("halt/sign", semaphore())}
	for _, h := range []halt{
		{"inn", inn, innSign}, {"apiary", apiary, bees}, {"sawpit", sawpit, nil}, {"scrapyard", scrapyard, twinkle(-13, -21)},
		{"mill", watermill, nil}, {"tower", waterTower, drips}, {"post", sortingOffice, envelope}, {"navvies", navvies, campFire},
		{"works", wagonWorks, nil}, {"jeweller", jeweller, gemSign}, {"spring", hotSpring, vapour}, {"nursery", nursery, twinkle(-8, -24)},
	} {
		clips = append(clips, pix.Clip{Name: "halt/" + h.id, Facings: 1, Frames: loopFrames, Draw: func(_, frame int) pix.Sprite {
			s := cam.Render(h.model(float64(frame)/loopFrames).Move(0, -haltSetBack, 0))
			if h.detail != nil {
				s.Body = pix.Stack(s.Body, h.detail(frame))
			}
			return s
		}})
	}
	return clips
}

// chimneySmoke is dark enough to show over the clouds, and rises from a roof that pokes through them.
func chimneySmoke(frame int) pix.Picture {
	const count, slate = 5, pix.Colour(0x7c84ac)
	var wisp pix.Picture
	for i := count - 1; i >= 0; i-- {
		t := (float64(i) + float64(frame)/(2*loopFrames)) / count
		radius := min(1.5+4.4*t, 13*(1.02-t))
		wisp = pix.Stack(wisp, pix.Puff(slate.Mix(pix.White, .35*t), grid.V((1+2*t)*pix.Wave(1.2*t+.4), -2-27*t), radius))
	}
	palette := pix.Palette{'k': slate.Shade(-3), 'r': models.Red, 'l': models.Red.Shade(1), 'd': models.Red.Shade(-2), 's': slate, 'w': pix.White}
	roof := pix.Blank(image.Rect(-16, -6, 10, 12))
	roof.Stamp(pix.Text(palette, `
		.............kkkk.....
		.............kssk.....
		.....kkkkkkkkksskk....
		....klllllllllsslkk...
		...krrrrrrrrrrrrrkdk..
		..kllllllllllllllkddk.
		.krrrrrrrrrrrrrrkddddk
		.kwwwlllllwwwllkddwwwk
		wwwwwwwrwwwwwwwwwwwwww
		.wwwwwwwwwwwwwwwwwwww.`), -4, 4)
	return pix.Stack(wisp.Bevelled().Ringed(func(pix.Colour) pix.Colour { return slate.Shade(-3) }), roof)
}

func semaphore() pix.Picture {
	palette := pix.Palette{'y': models.Gold, 'l': models.Gold.Shade(2), 'o': models.Gold.Shade(-2), 'g': railwayGreen, 'd': railwayGreen.Shade(-2), 'w': pix.White}
	return pix.Text(palette, `
		...l....
		..lyo...
		llllllly
		lggggggo
		lgwwwwgo
		lggggggo
		lgwwgwgo
		lggggggo
		yooooooo
		...gd...
		...gd...
		...yo...
		...gd...
		...gd...
		..ggdd..
		..gddd..`).Outlined().Move(0, -8)
}

// twinkle returns a glint at a pixel, which swells and goes out.
func twinkle(x, y int) func(frame int) pix.Picture {
	return func(frame int) pix.Picture {
		art := [loopFrames]string{".w. www .w.", "...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w...", ".w. www .w.", "."}[frame%loopFrames]
		return pix.Text(pix.Palette{'w': pix.White}, art).Move(x, y)
	}
}

// shed is a building whose ridge runs along X.
type shed struct {
	long, deep, high float64
	walls            sdf.Paint
	roof             pix.Colour
}

func (s shed) model() sdf.Model {
	half, rise := s.deep/2, s.deep*.45
	eave, top := half+1.6, s.high+rise
	return sdf.Group(
		sdf.Prism(s.long, grid.V(-half, 0), grid.V(half, 0), grid.V(half, s.high), grid.V(0, top), grid.V(-half, s.high)).Painted(s.walls).Facing(sdf.V(0, 0, .5)),
		sdf.Prism(s.long+3, grid.V(-eave, s.high-.6), grid.V(0, top), grid.V(eave, s.high-.6), grid.V(eave, s.high+.8), grid.V(0, top+1.8), grid.V(-eave, s.high+.8)).
			Painted(func(p sdf.Vec) pix.Colour {
				return goods.Stripes(p.Z*.9, s.roof, bricks(s.roof)(p).Mix(s.roof.Shade(-1), .7))
			}))
}

// panel is a flat patch of colour that faces +Y, with the middle of its foot on the origin.
func panel(wide, tall float64, c pix.Colour) sdf.Model {
	return sdf.Box(wide, .8, tall).In(c).With(sdf.Unlit)
}

func bricks(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		if pix.Hash(pix.Floor((p.X+p.Y)/3+math.Floor(p.Z/1.3)/2), pix.Floor(p.Z/1.3), 5) < .24 {
			return c.Shade(-1)
		}
		return c
	}
}

// spoked is an open wheel around the origin that faces +Y.
func spoked(radius float64, rim, spokes pix.Colour) sdf.Model {
	return sdf.Group(sdf.Ring(radius, 1).In(rim), models.Around(6, goods.Rod(sdf.Vec{}, sdf.V(radius, 0, 0), .6, spokes)), sdf.Ball(1.5).In(models.Gold)).
		Roll(90).Facing(sdf.V(0, 0, .5))
}

func sack(c, tie pix.Colour) sdf.Model {
	return sdf.Group(sdf.Egg(3.4, 3, 4).At(0, 0, 3).In(c), sdf.Cone(1, 2.2, 3).At(0, 0, 6.4).Painted(goods.Banded(c, tie, 0, 7.8))).Facing(sdf.V(0, 0, .4))
}

func dot(c pix.Colour, x, y, w, h int) pix.Picture {
	return pix.Draw(image.Rect(x, y, x+w, y+h), func(_, _ int) pix.Colour { return c })
}
