package gen

import (
	"image"
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// wallSets is a union-find over the walls that touch, with everything off the map as one wall.
// A new wall cuts the ground in two exactly when it closes a loop of walls, and that shows in
// the ring of cells around it.
type wallSets struct {
	bounds image.Rectangle
	touch  pathfind.Moves // on squares, walls that meet at a corner let nobody through
	parent []int32        // by index; noWall on the ground
}

const (
	noWall  = 0
	outside = 1 // the index of every cell off the map; the map's own cells follow
)

func newWallSets(bounds image.Rectangle, moves pathfind.Moves) *wallSets {
	s := &wallSets{bounds: bounds, touch: pathfind.Eight, parent: make([]int32, outside+1+bounds.Dx()*bounds.Dy())}
	if moves == pathfind.Hex {
		s.touch = pathfind.Hex
	}
	s.parent[outside] = outside
	return s
}

func (s *wallSets) index(c grid.Cell) int32 {
	if !c.In(s.bounds) {
		return outside
	}
	return int32(outside + 1 + c.Y*s.bounds.Dx() + c.X)
}

// find returns the set of the wall at c, or noWall.
func (s *wallSets) find(c grid.Cell) int32 {
	i := s.index(c)
	for s.parent[i] != i {
		s.parent[i] = s.parent[s.parent[i]]
		i = s.parent[i]
	}
	return i
}

// add records a wall at c.
func (s *wallSets) add(c grid.Cell) {
	own := s.index(c)
	s.parent[own] = own
	for next := range s.touch.Neighbours(c) {
		if other := s.find(next); other != noWall {
			s.parent[max(own, other)] = min(own, other)
			own = min(own, other)
		}
	}
}

// wouldCut reports whether a wall at c would part some of the ground around it from the rest:
// whether one set of walls meets the ring around c in two separate stretches.
func (s *wallSets) wouldCut(c grid.Cell) bool {
	ring := make([]int32, 0, 8)
	for next := range s.touch.Neighbours(c) {
		ring = append(ring, s.find(next))
	}
	if s.touch == pathfind.Eight {
		// A corner between two walls is no way out of c, so it does not end a stretch.
		for corner := 1; corner < len(ring); corner += 2 {
			if ring[corner-1] != noWall && ring[(corner+1)%len(ring)] != noWall {
				ring[corner] = ring[corner-1]
			}
		}
	}
	stretches := make([]int32, 0, 4)
	for i, set := range ring {
		if set == noWall || ring[(i+1)%len(ring)] != noWall {
			continue
		}
		if slices.Contains(stretches, set) {
			return true
		}
		stretches = append(stretches, set)
	}
	return false
}
