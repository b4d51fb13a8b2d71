package workshop

import (
	"cmp"
	"slices"

	"homeward/world/grid"
	"homeward/world/road"
)

// Lay draws road along a trail of neighbouring cells, of which only the last is new: it bends the
// one before to meet it. A trail that starts on the horse's road stays joined to the horse. Home takes
// a road from any side, and stays as it is.
func (e *BoardEditor) Lay(trail []grid.Cell) error {
	b, n := e.Board, len(trail)
	from, to := trail[n-2], trail[n-1]
	way, beside := road.Toward(from, to)
	if !beside || !from.In(b.Bounds()) || !to.In(b.Bounds()) {
		return OffTheMap
	}
	entry := b.otherGate(from, way)
	if n > 2 && trail[n-3] != to {
		entry, _ = road.Toward(from, trail[n-3])
	} else if side, ok := b.approach(from); ok && side != way {
		entry = side
	}
	if b.At(from).Ground() != road.Home {
		b.setGround(from, road.Joining(entry, way))
	}
	if horse, _ := b.Horse(); horse == from {
		b.PlaceHorse(from, way)
	}
	if b.At(to).Ground() != road.Home {
		b.setGround(to, road.Joining(way.Opposite(), b.otherGate(to, way.Opposite())))
	}
	return e.commit(b, to)
}

// approach returns the side from which the horse's road comes to a cell, whatever stands on it.
func (b *Board) approach(c grid.Cell) (side road.Dir, ok bool) {
	at, exit := b.Horse()
	for range road.MaxWidth * road.MaxHeight {
		if at, side = exit.From(at), exit.Opposite(); at == c {
			return side, true
		}
		if exit, ok = b.At(at).Ground().Through(side); !ok {
			break
		}
	}
	return side, false
}

// meets reports whether a gate on one side of a cell would lead to a road or to home.
func (b *Board) meets(c grid.Cell, side road.Dir) bool {
	beyond := b.At(side.From(c)).Ground()
	_, joins := beyond.Through(side.Opposite())
	return joins || beyond == road.Home
}

// otherGate returns where a road that has one gate should have its second: where it meets another, or else straight on.
func (b *Board) otherGate(c grid.Cell, gate road.Dir) road.Dir {
	for _, side := range [...]road.Dir{gate.Opposite(), (gate + 1) % road.Dirs, (gate + 3) % road.Dirs} {
		if b.meets(c, side) {
			return side
		}
	}
	return gate.Opposite()
}

// turnRoad gives a road its next shape, and makes any other cell a road that fits its neighbours.
func (b *Board) turnRoad(c grid.Cell) {
	shapes := [...]road.Ground{road.RoadEW, road.RoadNS, road.RoadNE, road.RoadES, road.RoadSW, road.RoadNW}
	if i := slices.Index(shapes[:], b.At(c).Ground()); i >= 0 {
		b.setGround(c, shapes[(i+1)%len(shapes)])
		return
	}
	var fit road.Ground
	for side := range road.Dirs {
		if b.meets(c, side) {
			fit = road.Joining(side, b.otherGate(c, side))
		}
	}
	b.setGround(c, cmp.Or(fit, road.RoadEW))
}

// setGround keeps a tile's pin and thing, and turns a horse on it to a gate that is still there.
func (b *Board) setGround(c grid.Cell, ground road.Ground) {
	b.Set(c, tileOf(ground, b.At(c).Thing(), b.At(c).Pinned()))
	if horse, exit := b.Horse(); horse == c {
		b.PlaceHorse(c, gateFrom(ground, exit))
	}
}

// gateFrom returns a road's first gate, going clockwise from a side.
func gateFrom(ground road.Ground, side road.Dir) road.Dir {
	for range road.Dirs {
		if _, ok := ground.Through(side); ok {
			break
		}
		side = (side + 1) % road.Dirs
	}
	return side
}

// placeHorse turns the horse round if it is on the cell, and otherwise brings it there, with a road to stand on.
func (b *Board) placeHorse(c grid.Cell) {
	if !b.At(c).Ground().IsRoad() {
		b.turnRoad(c)
	}
	horse, exit := b.Horse()
	if horse == c {
		exit = (exit + 1) % road.Dirs
	}
	b.PlaceHorse(c, gateFrom(b.At(c).Ground(), exit))
}
