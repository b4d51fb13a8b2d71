package workshop

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/scenes/mapview"
	"homeward/world/grid"
)

const wayColor gfx.Color = 0xff5a48

// drawNodes joins each cell that the search has reached to its parent, and writes on it what fits:
// F on the open ones, from which the least goes next, and close up G, H and F on all.
func (m *mapBench) drawNodes(c, overlay *gfx.Canvas) {
	const roomy = 40
	if m.camera.Far() {
		return
	}
	view, size, words := m.look().view, m.cellSize(), m.env.Lang
	for cell := range m.inSight(c) {
		at, labelled := m.camera.ToScreen(view.Centre(cell)), !slices.Contains(m.Ends[:], cell)
		n, reached := m.lens.At(cell)
		if !reached {
			if cost := m.Map.At(cell).Cost(); cost > 1 && labelled && size.Y >= gfx.LineHeight {
				overlay.Text(words.Int(int(cost)), at.Sub(grid.V(0, gfx.LineHeight/2)), gfx.Pen{Color: gfx.Ink.Fade(.55), Align: gfx.Centre})
			}
			continue
		}
		c.Line(view.Centre(cell), view.Centre(n.Parent), max(2, 1/m.camera.Zoom()), gfx.White.Fade(.6))
		switch f := words.Int(n.F()); {
		case !labelled:
		case size.X >= roomy && size.Y >= 2*gfx.LineHeight:
			pen := gfx.Pen{Align: gfx.Centre}
			if n.Closed {
				pen.Color, pen.Shadow = gfx.White, gfx.Night.Fade(.7)
			}
			if terms := words.Get("workshop.lens.terms", words.Int(n.G), words.Int(n.H)); float64(overlay.Width(terms, false)) <= size.X-2*ui.Gap {
				overlay.Text(terms, at.Sub(grid.V(0, gfx.LineHeight+1)), pen)
			}
			pen.Bold = true
			overlay.Text(f, at.Add(grid.V(0, 1)), pen)
		case !n.Closed && size.Y >= gfx.LineHeight && float64(overlay.Width(f, false)) < size.X+ui.Gap:
			overlay.Text(f, at.Sub(grid.V(0, gfx.LineHeight/2)), gfx.Pen{Shadow: gfx.Cream, Align: gfx.Centre})
		}
	}
}

// drawWay draws the way to the cell that was closed last: pale while it is only the best so far.
func (m *mapBench) drawWay(c *gfx.Canvas) {
	l, color, pixel := &m.lens, gfx.Cream, 1/min(1, m.camera.Zoom())
	if l.Found() {
		color = wayColor
	} else if l.Done() {
		return
	}
	m.drawLine(c, l.way, 4*pixel, gfx.Ink)
	m.drawLine(c, l.way, 2*pixel, color)
	if last, ok := l.Last(); ok && !l.Done() && !m.camera.Far() {
		swell := gfx.EaseOut(gfx.Progress(m.env.Ticks-l.steppedAt, 12))
		for side := range m.look().view.Sides() {
			mapview.StrokeSide(c, m.look().view, last.Cell, side, .4-.4*swell, 2*pixel, gfx.White)
		}
	}
	if l.Method() == pathfind.JumpPoints && !m.camera.Far() {
		for _, landing := range l.way {
			dot(c, m.look().view.Centre(landing), color)
		}
	}
}

// drawLine joins cells, leaving out bends that are too small to see and stretches that are out of sight.
func (m *mapBench) drawLine(c *gfx.Canvas, cells []grid.Cell, width float64, color gfx.Color) {
	if len(cells) == 0 {
		return
	}
	view := m.look().view
	from := view.Centre(cells[0])
	for i, cell := range cells {
		to := view.Centre(cell)
		way := to.Sub(from)
		if i == 0 || way.Dot(way) < width*width && i < len(cells)-1 {
			continue
		}
		if (image.Rectangle{from.Round(), to.Round()}).Canon().Inset(-int(width)).Overlaps(c.Bounds()) {
			// Each stretch overshoots, to fill the corners.
			over := way.Mul(.4 * width / max(1, way.Len()))
			c.Line(from.Sub(over), to.Add(over), width, color)
		}
		from = to
	}
}

func (m *mapBench) drawCursor(c *gfx.Canvas) {
	b, view := &m.brush, m.look().view
	if !b.shown || !m.Map.Contains(b.cell) {
		return
	}
	if !m.camera.Far() {
		mapview.Cursor(c, view, b.cell, m.env.Ticks, gfx.White)
		return
	}
	under := m.underBrush(b.cell)
	last := under.Max.Sub(image.Pt(1, 1))
	rim, pixel := [...]grid.Cell{under.Min, {X: last.X, Y: under.Min.Y}, last, {X: under.Min.X, Y: last.Y}, under.Min}, 1/m.camera.Zoom()
	if m.reach() == 0 {
		for side := range view.Sides() {
			mapview.StrokeSide(c, view, b.cell, side, 0, 1.5*pixel, gfx.White)
		}
		return
	}
	m.drawLine(c, rim[:], 1.5*pixel, gfx.White)
}

// dot marks a spot on a route.
func dot(c *gfx.Canvas, at grid.Vec, color gfx.Color) {
	spot := image.Rect(-3, -3, 3, 3).Add(at.Round())
	c.Round(spot.Inset(-1), gfx.Ink)
	c.Round(spot, color)
}
