package frontier

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const minimapWidth, minimapHeight = 100, 56

// atlas is the explored part of the viewer's chart, drawn small. It has no more strokes than fit its pixels, however large the map.
type atlas struct {
	// stale is set when the chart may have changed.
	stale bool
	size  image.Point
	// hexes is the part that it shows.
	hexes   image.Rectangle
	strokes []stroke
	cities  []frontier.KnownCity
}

type stroke struct {
	image.Rectangle
	color gfx.Color
}

// inkFor returns a hex's colour on an atlas.
func (s *Scene) inkFor(cell grid.Cell) gfx.Color {
	tile := s.chart().At(cell)
	if !tile.Known() {
		return 0xc8c8e0
	}
	color := s.art.terrains[tile.Terrain].color
	if tile.Rails != 0 {
		return gfx.Ink
	}
	if tile.City != 0 {
		return color.Mix(teamColor(tile.Owner), .65)
	}
	return color
}

// explored returns hexes that hold all that the viewer knows, and have the shape of a picture of some size.
func (s *Scene) explored(size image.Point) image.Rectangle {
	const leastColumns = 24
	var known image.Rectangle
	for cell, tile := range s.chart().All() {
		if tile.Known() {
			known = known.Union(world.Area(cell))
		}
	}
	pitch := grid.V(view.Centre(grid.Cell{X: 1}).X, view.Centre(grid.Cell{Y: 1}).Y)
	rowsPerColumn := float64(size.Y) / pitch.Y / (float64(size.X) / pitch.X)
	columns := max(leastColumns, known.Dx(), int(math.Ceil(float64(known.Dy())/rowsPerColumn)))
	return ui.Place(known, ui.Centre, columns, max(known.Dy(), int(float64(columns)*rowsPerColumn)))
}

func (a *atlas) redraw(s *Scene, size image.Point) {
	const leastWidth, leastHeight = 3, 2
	a.stale, a.size, a.strokes, a.cities = false, size, a.strokes[:0], s.viewer.KnownCities(a.cities)
	a.hexes = s.explored(size)
	hexes := a.hexes.Size()
	columns, rows := min(hexes.X, size.X/leastWidth), min(hexes.Y, size.Y/leastHeight)
	for sample := range grid.Cells(image.Rect(0, 0, columns, rows)) {
		cell := grid.Cell{X: sample.X * hexes.X / columns, Y: sample.Y * hexes.Y / rows}.Add(a.hexes.Min)
		next := stroke{image.Rect(sample.X*size.X/columns, sample.Y*size.Y/rows, (sample.X+1)*size.X/columns, (sample.Y+1)*size.Y/rows), s.inkFor(cell)}
		if rows == hexes.Y && cell.Y&1 == 1 { // odd rows sit half a hex to the right
			half := size.X / columns / 2
			next.Min.X, next.Max.X = next.Min.X+half*min(1, sample.X), min(size.X, next.Max.X+half)
		}
		if last := len(a.strokes) - 1; sample.X > 0 && a.strokes[last].color == next.color {
			a.strokes[last].Max.X = next.Max.X
		} else {
			a.strokes = append(a.strokes, next)
		}
	}
}

// show draws the atlas as a button, with the view's frame on it. It returns the hex under the pointer.
func (a *atlas) show(s *Scene, u *ui.UI, name string, r image.Rectangle) (grid.Cell, ui.State) {
	const large = 200 // pixels across, from which cities have room for their emblems
	state := u.Area(ui.ID{Name: name}, r, input.None)
	u.Round(r, gfx.Ink)
	u.Round(r.Inset(1), gfx.Wood)
	if r = r.Inset(2); a.stale || a.size != r.Size() {
		a.redraw(s, r.Size())
	}
	for _, stroke := range a.strokes {
		u.Fill(stroke.Add(r.Min), stroke.color)
	}
	extent := view.Extent(a.hexes)
	place := func(p grid.Vec) grid.Vec {
		p = p.Sub(grid.VecOf(extent.Min))
		return grid.V(p.X*float64(r.Dx())/float64(extent.Dx()), p.Y*float64(r.Dy())/float64(extent.Dy())).Add(grid.VecOf(r.Min))
	}
	for _, c := range a.cities {
		if at := place(view.Centre(c.At)); r.Dx() >= large {
			s.emblem(u.Canvas, at, c.Owner, gfx.White)
		} else {
			u.Fill(around(at, 2, 2), gfx.Night)
		}
	}
	seen := s.camera.Visible()
	frame := image.Rectangle{Min: place(grid.VecOf(seen.Min)).Round(), Max: place(grid.VecOf(seen.Max)).Round()}.Intersect(r)
	u.Outline(frame, 1, gfx.Night)
	p := u.Pointer().Sub(grid.VecOf(r.Min))
	return s.onMap(view.CellAt(grid.V(p.X*float64(extent.Dx())/float64(r.Dx()), p.Y*float64(extent.Dy())/float64(r.Dy())).Add(grid.VecOf(extent.Min)))), state
}
