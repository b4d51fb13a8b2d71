package road

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// hidden returns how many pixels of the figures' boxes lie under a rectangle of the world.
func (p *Play) hidden(r image.Rectangle) (pixels int) {
	add := func(figure mapview.Prop) {
		const margin = 2 // of a picture, which is mostly empty
		size := figure.Frame.Body.Bounds().Inset(margin).Add(figure.At.Round()).Intersect(r).Size()
		pixels += size.X * size.Y
	}
	add(p.hunter())
	add(p.horse())
	for _, wolf := range p.motions.wolves {
		add(p.wolf(wolf))
	}
	return pixels
}

// hiddenArrows is hidden for the arrows on the gaps that are on offer.
func (p *Play) hiddenArrows(r image.Rectangle) (pixels int) {
	const half = 12
	if !p.choosing() {
		return 0
	}
	var buf [rules.Dirs]rules.Dir
	plan := p.game.Planned()
	for _, d := range p.ways(&buf) {
		size := image.Rectangle{}.Inset(-half).Add(grid.Road.Centre(d.From(plan.Hunter())).Round()).Intersect(r).Size()
		pixels += size.X * size.Y
	}
	return pixels
}

// drawBeat writes a beat's number at a point of the world. It fades while a figure is behind it.
func (p *Play) drawBeat(overlay *gfx.Canvas, at grid.Vec, beat int, plate gfx.Color) {
	const half, faintest = 7, .2
	reach := int(half/p.stage.Camera.Zoom()) + 1
	box := image.Rect(-reach, -reach, reach, reach).Add(at.Round())
	covered := float64(p.hidden(box)) / float64(box.Dx()*box.Dy())
	overlay.Tint = gfx.White.Fade(gfx.Lerp(1, faintest, gfx.Clamp(4*covered-.6)))
	stage.Tag(overlay, p.stage.Camera.ToScreen(at), p.env.Lang.Int(beat), plate, gfx.Ink)
	overlay.Tint = 0
}

// breakBox is what the sign of the break covers, with its seconds.
var breakBox = image.Rect(-12, -11, 12, 24)

// dodge returns the shift at which the sign of the break hides the least. It keeps to the last one while that will do.
func (p *Play) dodge(at, last grid.Vec) grid.Vec {
	const slack = 60 // pixels, so that a figure's breathing does not move it
	cost := func(shift grid.Vec) int {
		box := breakBox.Add(at.Add(shift).Round())
		return p.hidden(box) + p.hiddenArrows(box)
	}
	if cost(grid.Vec{}) == 0 {
		return grid.Vec{}
	}
	best := last
	for _, shift := range [...]grid.Vec{{Y: -42}, {X: -34}, {X: 34}, {Y: 30}, {X: -30, Y: -36}, {X: 30, Y: -36}} {
		if cost(shift)+slack < cost(best) {
			best = shift
		}
	}
	return best
}
