package solve

import (
	"homeward/pathfind"
	"homeward/world/grid"
	"homeward/world/road"
)

// Cells are numbered row by row, and one more number stands for everywhere beyond the board.
const (
	beyond = road.MaxWidth * road.MaxHeight
	far    = 99 // the distance between cells that no tile can travel
	shapes = 16 // more than any road.Ground
)

// layout is what never changes on a board: its cells, and how far a tile must travel between two
// of them on its way round the pinned ones.
type layout struct {
	cells    []grid.Cell
	width    int
	next     [beyond][road.Dirs]uint8
	distance [beyond + 1][beyond + 1]uint8
}

func (l *layout) index(c grid.Cell) uint8 { return uint8(c.Y*l.width + c.X) }

func (l *layout) measure(p *road.Position) {
	bounds := p.Bounds()
	l.width = bounds.Dx()
	lanes := pathfind.New(bounds.Dx(), bounds.Dy(), pathfind.Four)
	for c := range grid.Cells(bounds) {
		l.cells = append(l.cells, c)
		if tile := p.At(c); tile.Loose() || tile.Ground() == road.Gap {
			lanes.SetCost(c, 1)
		}
		for d := range road.Dirs {
			l.next[l.index(c)][d] = beyond
			if d.From(c).In(bounds) {
				l.next[l.index(c)][d] = l.index(d.From(c))
			}
		}
	}
	for i := range l.distance {
		for j := range l.distance[i] {
			l.distance[i][j] = far
		}
	}
	var reach []pathfind.Reach
	for i, c := range l.cells {
		if lanes.Open(c) {
			reach = lanes.Range(reach, c, pathfind.Unlimited)
			for _, r := range reach {
				l.distance[i][l.index(r.Cell)] = uint8(r.Cost)
			}
		}
	}
}

// survey is one position, sorted for the estimate.
type survey struct {
	tiles    [beyond + 1]road.Tile
	loose    [shapes][]uint8 // the cells of the loose tiles of each ground
	gaps     []uint8
	lies     [road.Horseshoe + 1]uint8 // a cell with each thing, or beyond
	clearing [road.Horseshoe + 1]int   // the cost of getting each thing out of the way
}

func (s *survey) take(p *road.Position, l *layout) {
	for ground := range s.loose {
		s.loose[ground] = s.loose[ground][:0]
	}
	for thing := range s.lies {
		s.lies[thing] = beyond
	}
	s.gaps = s.gaps[:0]
	for i, c := range l.cells {
		tile := p.At(c)
		s.tiles[i], s.lies[tile.Thing()] = tile, uint8(i)
		switch ground := tile.Ground(); {
		case ground == road.Gap:
			s.gaps = append(s.gaps, uint8(i))
		case ground.IsRoad() && !tile.Pinned():
			s.loose[ground] = append(s.loose[ground], uint8(i))
		}
	}
	for _, obstacle := range [...]road.Thing{road.Tree, road.Boulder} {
		switch tool := obstacle.Tool(); {
		case p.Carried() == tool:
			s.clearing[obstacle] = choreCost
		case s.lies[tool] != beyond:
			s.clearing[obstacle] = 2 * choreCost
		default:
			s.clearing[obstacle] = hopeless
		}
	}
}
