package stage

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
)

// Look is how a tile, and what is on it, differs from one at rest.
type Look struct {
	Shift grid.Vec
	Tint  gfx.Color
	// Was is an obstacle that has been cleared from it, and has left its traces.
	Was road.Thing
}

// Board paints the tiles, and adds what stands on them to the Props.
func (s *Stage) Board(c *gfx.Canvas, board *road.Position, look func(grid.Cell) Look) {
	pit := s.Town.Clip("pit").At(0, s.ticks/10).Body
	for cell := range grid.Cells(s.cells) {
		c.Sprite(pit, grid.Road.Centre(cell))
	}
	for cell := range grid.Cells(s.cells) {
		c.Sprite(s.tile(board.At(cell), cell).Shadow, grid.Road.Centre(cell).Add(look(cell).Shift))
	}
	// Row by row, because a tile's front wall hangs into the cell below.
	for cell := range grid.Cells(s.cells.Inset(-1)) {
		if !cell.In(s.cells) {
			s.drawRim(c, cell)
			continue
		}
		tile, look := board.At(cell), look(cell)
		at, style := grid.Road.Centre(cell).Add(look.Shift), gfx.Style{Tint: look.Tint}
		c.Styled(s.tile(tile, cell).Body, at, style)
		if look.Was.IsObstacle() {
			c.Styled(s.Town.Sprite([...]string{road.Tree: "stump", road.Boulder: "rubble"}[look.Was]), at, style)
		}
		s.Props.Add(mapview.Prop{Frame: s.Thing(tile.Thing(), cell), At: at.Add(Footing(tile)), Style: style})
		if tile.Ground() == road.Home {
			s.Props.Add(mapview.Prop{Frame: s.Town.Clip("home").At(0, s.ticks/12), At: at})
		}
	}
}

// Footing returns where a tile's thing stands, from the tile's middle. An obstacle stands aside
// from a road or a skull, so that both can be read.
func Footing(tile road.Tile) grid.Vec {
	if !tile.Thing().IsObstacle() {
		return grid.Vec{}
	}
	return [...]grid.Vec{
		road.DeadZone: {X: 19, Y: 12}, road.RoadNS: {X: 15, Y: 10}, road.RoadEW: {Y: 8},
		road.RoadNE: {X: -11, Y: 12}, road.RoadNW: {X: 11, Y: 12}, road.RoadES: {X: -13, Y: 4}, road.RoadSW: {X: 13, Y: 4},
		road.Grass: {Y: 8}, road.Home: {},
	}[tile.Ground()]
}

// Ripple returns a tile's Shift in the wave that runs over a board when it is laid out.
func Ripple(cell grid.Cell, age int) grid.Vec {
	const stagger, hop, height = 2, 14, 4
	return grid.V(0, -height*gfx.Arc(gfx.Progress(age-stagger*(cell.X+cell.Y), hop)))
}

// Ghost paints a faint picture of a tile's top where it is not yet.
func (s *Stage) Ghost(c *gfx.Canvas, tile road.Tile, cell grid.Cell, opacity float64) {
	top := grid.Road.Extent(image.Rect(0, 0, 1, 1))
	c.Styled(s.tile(tile, cell).Body.Crop(top), grid.Road.Centre(cell), gfx.Style{Tint: gfx.White.Fade(opacity)})
}

var groundNames = [...]string{
	road.Grass: "plain", road.DeadZone: "dead", road.Home: "home",
	road.RoadNS: "ns", road.RoadEW: "ew", road.RoadNE: "ne", road.RoadES: "es", road.RoadSW: "sw", road.RoadNW: "nw",
}

func (s *Stage) tile(tile road.Tile, cell grid.Cell) gfx.Frame {
	ground := tile.Ground()
	if ground == road.Gap {
		return gfx.Frame{}
	}
	// A loose tile must look the same wherever it slides to.
	kind, frame := "loose/", 0
	if !tile.Loose() {
		kind, frame = "pinned/", variant(cell)
	}
	if ground == road.DeadZone {
		frame = s.ticks / 10
	}
	return s.Town.Clip(kind+groundNames[ground]).At(0, frame)
}

// Thing returns the picture of a thing on a cell.
func (s *Stage) Thing(thing road.Thing, cell grid.Cell) gfx.Frame {
	switch {
	case thing == road.Nothing:
		return gfx.Frame{}
	case thing.IsObstacle():
		return s.Town.Clip(thing.String()).At(0, variant(cell))
	}
	return s.Cast.Clip("item/"+thing.String()).At(0, s.ticks/8)
}

func (s *Stage) drawRim(c *gfx.Canvas, cell grid.Cell) {
	rim := s.Town.Clip("rim")
	outward := cell.Sub(nearestIn(s.cells, cell))
	c.Styled(rim.At(rim.Facing(grid.VecOf(outward)), variant(cell)).Body, grid.Road.Centre(cell), gfx.Style{Tint: s.Mood})
}

func nearestIn(r image.Rectangle, p image.Point) image.Point {
	return image.Pt(max(r.Min.X, min(r.Max.X-1, p.X)), max(r.Min.Y, min(r.Max.Y-1, p.Y)))
}

func variant(cell grid.Cell) int { return int(world.Hash(0, cell.X, cell.Y) % 1024) }

// Heading returns a direction as a step of one cell.
func Heading(d road.Dir) grid.Vec { return grid.VecOf(d.From(grid.Cell{})) }

// Gate returns the middle of one of a cell's sides.
func Gate(cell grid.Cell, side road.Dir) grid.Vec {
	return grid.Road.Centre(cell).Add(grid.Road.Project(Heading(side).Mul(.5)))
}

// Along returns the point at t in 0..1 of the way across a tile, and the heading there, in cells.
func Along(leg road.Leg, t float64) (at, heading grid.Vec) {
	at, tangent := grid.Bezier(Gate(leg.Cell, leg.Entry), grid.Road.Centre(leg.Cell), Gate(leg.Cell, leg.Exit), t)
	return at, grid.Road.Unproject(tangent)
}

// Figure returns a frame of one of the cast's clips, facing along a heading.
func (s *Stage) Figure(clip string, heading grid.Vec, frame int) gfx.Frame {
	frames := s.Cast.Clip(clip)
	return frames.At(frames.Facing(heading), frame)
}

// Acting is Figure for a clip that plays once, at t in 0..1.
func (s *Stage) Acting(clip string, heading grid.Vec, t float64) gfx.Frame {
	frames := s.Cast.Clip(clip)
	return frames.During(frames.Facing(heading), t)
}
