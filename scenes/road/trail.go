package road

import (
	"homeward/scenes/road/stage"
	"homeward/world"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// trail is a chapter drawn as a board: one road from level to level, a column for each, and home at the end.
type trail struct {
	board rules.Position
	legs  []rules.Leg
	// stops holds, for each level, the index of its leg.
	stops []int
}

// newTrail lays a road past so many levels. The tile of one that is not open is still missing.
func newTrail(chapter, levels int, open func(index int) bool) trail {
	const rows = 3
	t := trail{board: rules.NewPosition(levels+1, rows)}
	for cell := range grid.Cells(t.board.Bounds()) {
		things := [...]rules.Thing{rules.Tree, rules.Tree, rules.Boulder, rules.Nothing, rules.Nothing}
		t.board.Set(cell, rules.Grass.Tile().With(things[world.Hash(uint64(chapter), cell.X, cell.Y)%uint64(len(things))]))
	}
	cell, entry := grid.Cell{Y: 1}, rules.West
	lay := func(exit rules.Dir) {
		t.legs = append(t.legs, rules.Leg{Cell: cell, Entry: entry, Exit: exit})
		t.board.Set(cell, rules.Joining(entry, exit).Tile())
		cell, entry = exit.From(cell), exit.Opposite()
	}
	for index := range levels {
		// The road swings a row up or down in every column but the first.
		if up := cell.Y == rows-1 || cell.Y > 0 && world.Hash(0, chapter, index)%2 == 0; index > 0 && up {
			lay(rules.North)
		} else if index > 0 {
			lay(rules.South)
		}
		stop := cell
		// The cell below holds the level's stars, so nothing grows there.
		below := rules.South.From(stop)
		t.board.Set(below, t.board.At(below).With(rules.Nothing))
		t.stops = append(t.stops, len(t.legs))
		if lay(rules.East); !open(index) {
			t.board.Set(stop, rules.Gap.Tile())
		}
	}
	t.board.Set(cell, rules.Home.Tile())
	return t
}

// stop returns the cell of a level.
func (t *trail) stop(index int) grid.Cell { return t.legs[t.stops[index]].Cell }

// at returns the point and the heading at so many tiles along the road.
func (t *trail) at(tiles float64) (at, heading grid.Vec) {
	leg := max(0, min(int(tiles), len(t.legs)-1))
	return stage.Along(t.legs[leg], tiles-float64(leg))
}
