package cave

import (
	"image"
	"strings"

	"homeward/world"
	"homeward/world/grid"
)

// Door is an opening in a room's edge.
type Door = world.Door

// Outside is where the cave's mouth leads.
const Outside = "outside"

// Depth is one of the cave's three levels.
type Depth uint8

// The depths, from the top.
const (
	Mine Depth = iota
	Grotto
	Embers
)

const depthNames = "mine grotto embers"

// UnmarshalText reads a depth's id.
func (d *Depth) UnmarshalText(text []byte) error { return readName(d, text, depthNames) }

// String returns the depth's id.
func (d Depth) String() string { return strings.Fields(depthNames)[d] }

// Outline is what is known of a room while its map is not loaded.
type Outline struct {
	ID    string
	Depth Depth
	// Bounds is its place on the map of the whole cave, in tiles. Doors count from its own corner.
	Bounds image.Rectangle
	Doors  []Door
	// Needs is the ability without which the room should be out of reach.
	Needs Item
	Camp  bool
	// Treasures is how many chests and gems it has.
	Treasures int

	// things begins with the lifts and carts, of which there are platforms.
	things    []Thing
	platforms int
	monsters  []Monster
	patches   []patch
}

// patch is a group of touching cells that turn to Air together.
type patch struct {
	id     string
	kind   Kind
	cells  []grid.Cell
	bounds image.Rectangle
}

// Room is a loaded room. Its Map stays as designed: Stage.Tile says what has changed.
type Room struct {
	*Outline
	Map *world.Map[Tile]

	bounds image.Rectangle
	path   []grid.Cell // scratch for bats
}

// doorNear returns the door that a cell just off the room lies beyond.
func (r *Room) doorNear(c grid.Cell) (Door, bool) {
	for _, door := range r.Doors {
		cells := door.Cells()
		if out := r.Outward(door); c.In(cells.Union(cells.Add(out.Mul(3)))) {
			return door, true
		}
	}
	return Door{}, false
}

// Outward returns the step that leaves the room by a door.
func (o *Outline) Outward(door Door) grid.Cell {
	switch cells := door.Cells(); {
	case cells.Min.X == 0:
		return grid.Cell{X: -1}
	case cells.Max.X == o.Bounds.Dx():
		return grid.Cell{X: 1}
	case cells.Min.Y == 0:
		return grid.Cell{Y: -1}
	default:
		return grid.Cell{Y: 1}
	}
}

// standingNear returns the place nearest a point where a body so many cells tall stands safely.
// It looks in growing squares, as a bare room may have millions of cells.
func (r *Room) standingNear(point Vec, within image.Rectangle, tall int) (pos Vec, ok bool) {
	square := func(f Fix) int64 { return int64(f) * int64(f) }
	for reach := 8; ; reach *= 2 {
		var least int64
		area := world.Area(point.Cell()).Inset(-reach).Intersect(within)
		ok = false
		for c := range grid.Cells(area) {
			gap := middle(c).Sub(point)
			if d := square(gap.X) + square(gap.Y); (!ok || d < least) && r.roomToStand(c, tall) {
				pos, least, ok = Foot(c), d, true
			}
		}
		if within.In(area) || ok && least <= square(edge(reach)) {
			return pos, ok
		}
	}
}

func (r *Room) roomToStand(c grid.Cell, tall int) bool {
	for up := range tall {
		if kind := r.Map.At(c.Sub(grid.Cell{Y: up})).Kind; kind != Air && kind != Rail {
			return false
		}
	}
	floor := r.Map.At(c.Add(grid.Cell{Y: 1})).Kind
	return floor == Rock || floor == Plank
}

// doorstep returns where the hunter comes round after fainting, if he came in by a door.
func (r *Room) doorstep(door Door) (Vec, bool) {
	cells := door.Cells()
	point := Vec{edge(cells.Min.X+cells.Max.X) / 2, edge(cells.Min.Y+cells.Max.Y) / 2}
	return r.standingNear(point, cells.Inset(-4).Intersect(r.bounds.Inset(1)), 2)
}
