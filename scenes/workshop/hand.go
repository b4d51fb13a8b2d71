package workshop

import (
	"image"
	"iter"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

// hand turns a pointer, or the arrows and Confirm, into strokes over cells.
type hand struct {
	// cell is where it is, and shown says that the player should see a cursor there.
	cell  grid.Cell
	shown bool
	down  bool
}

// stroke is one tick of pressing on a map.
type stroke struct {
	began, down, ended bool
	from, to           grid.Cell
	// origin is the point of the world where it began, on that tick.
	origin grid.Vec
}

// surface is the map that a hand moves over.
type surface struct {
	view   grid.View
	camera *gfx.Camera
	cells  image.Rectangle
	// stride is how many cells an arrow moves the cursor, or 0 while the arrows are not the map's.
	stride int
}

func (h *hand) follow(in input.Frame, on surface) stroke {
	k := stroke{from: h.cell, origin: on.view.Centre(h.cell)}
	if p := in.Pointer; in.Device.Points() {
		// A finger waits to show itself a tap or a drag, as it may be the first of a pinch.
		k.down = p.Down && !p.Alt && (in.Device == input.Mouse || p.Dragging || p.Tap)
		if k.down || p.Hover {
			h.cell = on.view.CellAt(on.camera.ToWorld(p.Pos))
		}
		if h.shown = p.Hover || k.down || h.shown && in.Device == input.Touch; k.down && !h.down {
			k.origin = on.camera.ToWorld(p.Origin)
			k.from = on.view.CellAt(k.origin)
		}
	} else if h.shown = on.stride > 0; h.shown {
		h.cell = within(on.cells, h.cell.Add(in.Repeated.Step().Mul(on.stride)))
		k.down = in.Pressed.Has(input.Confirm) || h.down && in.Held.Has(input.Confirm)
	}
	k.began, k.ended, k.to, h.down = k.down && !h.down, h.down && !k.down, h.cell, k.down
	return k
}

// within returns the cell of r that is nearest to c.
func within(r image.Rectangle, c grid.Cell) grid.Cell {
	return image.Pt(max(r.Min.X, min(r.Max.X-1, c.X)), max(r.Min.Y, min(r.Max.Y-1, c.Y)))
}

// cells yields those that the stroke has newly pressed on, each across a side from the one before.
func (k stroke) cells() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		if !k.down || k.began && !yield(k.from) {
			return
		}
		way := k.to.Sub(k.from)
		sign := within(image.Rect(-1, -1, 2, 2), way)
		for c := k.from; c != k.to; {
			// Step along the axis that has fallen behind the straight line.
			if gone := c.Sub(k.from); (2*gone.X*sign.X+1)*way.Y*sign.Y < (2*gone.Y*sign.Y+1)*way.X*sign.X {
				c.X += sign.X
			} else {
				c.Y += sign.Y
			}
			if !yield(c) {
				return
			}
		}
	}
}
