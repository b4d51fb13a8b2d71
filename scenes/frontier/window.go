package frontier

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const sides = 6

// corners holds a hex's corners, measured from its centre, with the first again at the end.
var corners = func() (c [sides + 1]grid.Vec) {
	for i := range c {
		c[i] = view.Corner(grid.Cell{}, i)
	}
	return c
}()

// steps holds, for even rows and for odd, the ways to a hex's six neighbours, and then to the two
// further hexes with which it shares a patch of ground.
var steps = func() (s [2][sides + 2]grid.Cell) {
	for odd := range s {
		from := grid.Cell{Y: odd}
		for side := range sides {
			s[odd][side] = view.Beyond(from, side).Sub(from)
		}
		for i, across := range [...]image.Point{{1, 1}, {-1, -1}} {
			s[odd][sides+i] = view.FromLattice(view.Lattice(from).Add(across)).Sub(from)
		}
	}
	return s
}()

// hex is what the passes of one frame need to know of a cell.
type hex struct {
	cell   grid.Cell
	centre grid.Vec
	// tile is the zero one off the map. There, terrain is that of the map's edge, whose sea or cloud goes on.
	tile    frontier.Tile
	terrain *frontier.Terrain
	ground  mapview.Layers
	seen    bool
	// lifted is how far its cloud has lifted, and edge the most that it or a neighbour's has.
	lifted, edge float64
	// borders and seams are masks of the sides where its owner's land ends, and where another of their cities' begins.
	borders, seams int
}

// stroke draws one side, moved towards the centre by a share of the way.
func (h *hex) stroke(c *gfx.Canvas, side int, inset, width float64, color gfx.Color) {
	c.Line(h.centre.Add(corners[side].Mul(1-inset)), h.centre.Add(corners[side+1].Mul(1-inset)), width, color)
}

// window is the part of the viewer's chart that a frame shows, read once for all its passes.
type window struct {
	cells image.Rectangle
	hexes []hex
	// flat holds the hexes whose ground is in view, and tall also those whose trees, towns or clouds may reach into it.
	flat, tall []*hex
}

// at returns the hex of a cell, which must be in view or share a patch of ground with one that is.
func (w *window) at(c grid.Cell) *hex {
	return &w.hexes[(c.Y-w.cells.Min.Y)*w.cells.Dx()+c.X-w.cells.Min.X]
}

// survey reads the hexes in and around some world pixels.
func (s *Scene) survey(visible image.Rectangle) {
	const margin = 3
	w, chart := &s.window, s.chart()
	flat := image.Rectangle{Min: visible.Min.Sub(image.Pt(28, 24)), Max: visible.Max.Add(image.Pt(28, 24))}
	tall := image.Rectangle{Min: visible.Min.Sub(image.Pt(64, 36)), Max: visible.Max.Add(image.Pt(64, 64))}
	w.cells = image.Rectangle{Min: view.CellAt(grid.VecOf(tall.Min)), Max: view.CellAt(grid.VecOf(tall.Max))}.Inset(-margin)
	count := w.cells.Dx() * w.cells.Dy()
	w.hexes, w.flat, w.tall = slices.Grow(w.hexes[:0], count)[:count], w.flat[:0], w.tall[:0]
	for cell := range grid.Cells(w.cells) {
		h := w.at(cell)
		*h = hex{cell: cell, tile: chart.At(cell)}
		if h.terrain = h.tile.Terrain; !chart.Contains(cell) {
			h.terrain = chart.At(s.onMap(cell)).Terrain
		}
		if h.terrain != nil {
			h.ground, h.seen, h.lifted = s.art.terrains[h.terrain].layers, s.viewer.Sees(cell), s.lifted(cell)
		}
	}
	for cell := range grid.Cells(w.cells.Inset(2)) {
		w.relate(w.at(cell))
	}
	for cell := range view.Covering(tall) {
		h := w.at(cell)
		if h.centre, w.tall = view.Centre(cell), append(w.tall, h); h.centre.Floor().In(flat) {
			w.flat = append(w.flat, h)
		}
	}
}

// relate fills in what follows from a hex's neighbours.
//
// Under fog it takes the ground that its known neighbours share, so that the blend at the cloud's edge
// shows no coast that the player has not found. Deep in the fog it takes none, as none would show.
func (w *window) relate(h *hex) {
	if h.edge = h.lifted; h.lifted == 1 && h.tile.City == 0 {
		return
	}
	var shared mapview.Layers
	around := &steps[h.cell.Y&1]
	for side, step := range around[:sides] {
		beyond := w.at(h.cell.Add(step))
		h.edge = max(h.edge, beyond.lifted)
		if beyond.terrain != nil && shared == 0 {
			shared = beyond.ground
		} else if beyond.terrain != nil {
			shared &= beyond.ground
		}
		switch {
		case h.tile.City == 0 || h.lifted == 0:
		case !beyond.tile.HeldBy(h.tile.Owner):
			h.borders |= 1 << side
		case beyond.tile.City > h.tile.City:
			h.seams |= 1 << side
		}
	}
	if h.terrain == nil && (h.edge > 0 || w.at(h.cell.Add(around[sides])).lifted > 0 || w.at(h.cell.Add(around[sides+1])).lifted > 0) {
		h.ground = shared | seaLayer
	}
}
