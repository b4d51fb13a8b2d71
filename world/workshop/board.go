package workshop

import (
	"image"
	"slices"

	"homeward/world/grid"
	"homeward/world/road"
)

// Board is a road level without its solution: all that a share code holds.
type Board struct {
	road.Position
	// Town is the index among road.Towns of its landscape.
	Town int
}

// FirstBoard returns the one that the editor starts from: a road with a piece out of place.
func FirstBoard() Board {
	b := Board{Position: road.NewPosition(6, 4)}
	for x := range 5 {
		b.Set(image.Pt(x, 1), road.RoadEW.Tile())
	}
	b.Set(image.Pt(0, 1), road.RoadEW.Tile().Pin())
	b.Set(image.Pt(3, 1), road.Gap.Tile())
	b.Set(image.Pt(3, 2), road.RoadEW.Tile())
	b.Set(image.Pt(5, 1), road.Home.Tile())
	b.PlaceHorse(image.Pt(0, 1), road.East)
	b.PlaceHunter(image.Pt(1, 3))
	return b
}

// Tool is something that can be put on a board.
type Tool uint8

// The tools. Using one where its like already is turns that, or takes it away.
const (
	RoadTool Tool = iota
	MoveTool
	GrassTool
	GapTool
	DeadZoneTool
	PinTool
	HomeTool
	HorseTool
	HunterTool
	WolfTool
	// thingTools is where those for each road.Thing are counted from.
	thingTools = WolfTool
	// Tools is how many there are.
	Tools = thingTools + Tool(road.Horseshoe) + 1
)

// Thing returns what a tool puts on a tile, or road.Nothing.
func (t Tool) Thing() road.Thing { return road.Thing(max(t, thingTools) - thingTools) }

// String returns a stable name, fit for catalogue keys.
func (t Tool) String() string {
	if t > thingTools {
		return t.Thing().String()
	}
	return [...]string{"road", "move", "grass", "gap", "dead-zone", "pin", "home", "horse", "hunter", "wolf"}[t]
}

// BoardEditor is a board being worked on. It refuses any edit that would leave it unfit to play.
type BoardEditor struct {
	// Board is for reading: change it through the editor.
	Board
	history[Board]
}

// Replace puts another board in place of this one.
func (e *BoardEditor) Replace(b Board) {
	if b != e.Board {
		e.record(func() Board { return e.Board }, mostSteps)
		e.Board = b
	}
}

// Undo takes back a step, if there is one.
func (e *BoardEditor) Undo() { e.Board = e.travel(e.Board, true) }

// Redo takes a step again, if there is one.
func (e *BoardEditor) Redo() { e.Board = e.travel(e.Board, false) }

// commit takes a board that differs from the present one at a cell, or says who there objects.
func (e *BoardEditor) commit(b Board, c grid.Cell) error {
	horse, _ := b.Horse()
	switch _, housed := b.home(); {
	case b.Validate() == nil:
		e.Replace(b)
		return nil
	case !housed:
		return HomeNeeded
	case b.At(c).Thing() == road.Horseshoe && !b.At(c).Ground().IsRoad():
		return ShoeOffRoad
	case slices.ContainsFunc(b.pack(), func(w wolf) bool { return w.cell == c }):
		return WolfFooting
	case c == horse:
		return HorseFooting
	}
	return HunterFooting
}

// Use applies a tool to a cell.
func (e *BoardEditor) Use(tool Tool, c grid.Cell) error {
	b := e.Board
	if !c.In(b.Bounds()) {
		return OffTheMap
	}
	tile := b.At(c)
	switch bare := tile.Ground() == road.Gap || tile.Ground() == road.Home; {
	case bare && (tool == PinTool || tool.Thing() != road.Nothing):
		return HoldsNothing
	case tool == RoadTool:
		b.turnRoad(c)
	case tool == MoveTool: // it takes two cells; see Swap
	case tool == GrassTool:
		b.Set(c, road.Grass.Tile())
		b = b.rebuilt(b.Bounds().Max, slices.DeleteFunc(b.pack(), func(w wolf) bool { return w.cell == c }))
	case tool == GapTool:
		b.Set(c, road.Gap.Tile())
	case tool == DeadZoneTool:
		b.setGround(c, road.DeadZone)
	case tool == PinTool:
		b.Set(c, tileOf(tile.Ground(), tile.Thing(), !tile.Pinned()))
	case tool == HomeTool:
		old, _ := b.home()
		b.Set(old, road.Grass.Tile())
		b.Set(c, road.Home.Tile())
	case tool == HorseTool:
		b.placeHorse(c)
	case tool == HunterTool:
		b.PlaceHunter(c)
	case tool == WolfTool:
		pack := turnWolf(b.pack(), c)
		if len(pack) > road.MaxWolves {
			return PackFull
		}
		b = b.rebuilt(b.Bounds().Max, pack)
	default:
		b.toggle(c, tool.Thing())
	}
	return e.commit(b, c)
}

// Swap makes the board an earlier one with two tiles exchanged, so that a drag can try one place after another.
// What lies on the tiles goes with them, and the figures stay.
func (e *BoardEditor) Swap(earlier Board, from, to grid.Cell) error {
	if !from.In(earlier.Bounds()) || !to.In(earlier.Bounds()) {
		return OffTheMap
	}
	b := earlier
	b.Set(from, earlier.At(to))
	b.Set(to, earlier.At(from))
	// Whoever objects stands on one of the two. The horse and the wolves are the harder to please.
	if horse, _ := b.Horse(); horse == from || slices.ContainsFunc(b.pack(), func(w wolf) bool { return w.cell == from }) {
		return e.commit(b, from)
	}
	return e.commit(b, to)
}

// Resize adds grass to the right and below, or cuts tiles and wolves away there.
func (e *BoardEditor) Resize(size image.Point) error {
	b := e.rebuilt(size, e.pack())
	if b.Validate() != nil {
		return WouldCut
	}
	e.Replace(b)
	return nil
}

func (b *Board) home() (grid.Cell, bool) {
	return b.Find(func(t road.Tile) bool { return t.Ground() == road.Home })
}

func tileOf(ground road.Ground, thing road.Thing, pinned bool) road.Tile {
	if pinned {
		return ground.Tile().With(thing).Pin()
	}
	return ground.Tile().With(thing)
}

func (b *Board) toggle(c grid.Cell, thing road.Thing) {
	if b.At(c).Thing() == thing {
		thing = road.Nothing
	} else if old, ok := b.Horseshoe(); ok && thing == road.Horseshoe {
		b.Set(old, b.At(old).With(road.Nothing))
	}
	b.Set(c, b.At(c).With(thing))
}

type wolf struct {
	cell    grid.Cell
	heading road.Dir
}

func (b *Board) pack() (pack []wolf) {
	for cell, heading := range b.Wolves() {
		pack = append(pack, wolf{cell, heading})
	}
	return pack
}

// turnWolf adds a wolf that heads east, turns the one on the cell, or takes it away once it has faced every way.
func turnWolf(pack []wolf, c grid.Cell) []wolf {
	switch i := slices.IndexFunc(pack, func(w wolf) bool { return w.cell == c }); {
	case i < 0:
		return append(pack, wolf{c, road.East})
	case pack[i].heading == road.North:
		return slices.Delete(pack, i, i+1)
	default:
		pack[i].heading = (pack[i].heading + 1) % road.Dirs
		return pack
	}
}

// rebuilt returns the board at a size, with those of a pack that are on it.
func (b *Board) rebuilt(size image.Point, pack []wolf) Board {
	next := Board{road.NewPosition(size.X, size.Y), b.Town}
	for c := range grid.Cells(b.Bounds()) {
		next.Set(c, b.At(c))
	}
	next.PlaceHorse(b.Horse())
	next.PlaceHunter(b.Hunter())
	for _, w := range pack {
		if w.cell.In(next.Bounds()) {
			next.PlaceWolf(w.cell, w.heading)
		}
	}
	return next
}
