package cave

import (
	"image"

	"homeward/game/gfx"
	"homeward/world/cave"
	"homeward/world/grid"
)

// farLayer is a picture that repeats, in pieces that leave out where it is clear.
type farLayer struct {
	pieces []gfx.Frame
	lap    image.Rectangle
}

func layerOf(clip gfx.Clip) farLayer {
	l := farLayer{pieces: clip[0]}
	for _, piece := range l.pieces {
		l.lap = l.lap.Union(piece.Body.Bounds())
	}
	return l
}

// drawBackdrop draws the far layers behind the surveyed cells, but only where no wall will hide them.
// They slide as the view moves, and all that lies over a changed pixel has to be painted again.
func (t *terrain) drawBackdrop(p *painter, sheet *gfx.Sheet, origin image.Point) {
	const half = cave.TilePixels / 2
	far, mid := layerOf(sheet.Clip("far")), layerOf(sheet.Clip("mid"))
	shown := image.Rectangle{t.shown.Min.Mul(cave.TilePixels), t.shown.Max.Mul(cave.TilePixels)}
	for y := t.shown.Min.Y; y <= t.shown.Max.Y; y++ {
		for x := t.shown.Min.X; x <= t.shown.Max.X; x++ {
			from := x
			for x <= t.shown.Max.X && t.mask(image.Pt(x, y), wall) != whole {
				x++
			}
			run := image.Rect(from*cave.TilePixels, y*cave.TilePixels, x*cave.TilePixels, (y+1)*cave.TilePixels)
			if run = run.Sub(image.Pt(half, half)).Intersect(shown); !run.Empty() {
				drawParallax(p, run, far, origin, .2)
				drawParallax(p, run, mid, origin, .45)
			}
		}
	}
}

// drawParallax covers an area with a picture that repeats, and moves by a share of the camera's way.
// The room in play lies at origin.
func drawParallax(p *painter, area image.Rectangle, picture farLayer, origin image.Point, share float64) {
	// The lamps light all layers alike, so the far ones are dimmed to keep figures clear against them.
	const distance gfx.Color = 0xd0d0d8
	view, lap := p.Bounds(), picture.lap
	anchor := view.Min.Sub(grid.VecOf(view.Min.Add(origin)).Mul(share).Round()).Sub(p.Offset)
	start := area.Min.Sub(area.Min.Sub(anchor).Mod(lap))
	for y := start.Y; y < area.Max.Y; y += lap.Dy() {
		for x := start.X; x < area.Max.X; x += lap.Dx() {
			at := image.Pt(x, y)
			for i := range picture.pieces {
				if piece := &picture.pieces[i].Body; piece.Bounds().Overlaps(area.Sub(at)) {
					p.Styled(piece.Crop(area.Sub(at)), grid.VecOf(at), gfx.Style{Tint: distance})
				}
			}
		}
	}
}
