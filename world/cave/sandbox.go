package cave

import (
	"errors"
	"image"
	"strconv"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/mapfile"
)

// stoopHeight lets the hunter through a gap of one cell, since other maps were not drawn for his height.
const stoopHeight = 14 * Pixel

// ErrNoFooting refuses a map that is solid all through.
var ErrNoFooting = errors.New("the map has nowhere to stand")

// Sandbox returns any grid as a game of one bare room, closed on all sides. The hunter starts on
// the standing place nearest a cell.
func Sandbox(size image.Point, solid func(grid.Cell) bool, start grid.Cell) (*Game, error) {
	return sandbox(size, solid, middle(start))
}

// FromCollision returns a collision file as a Sandbox that starts on the standing place nearest its centre.
func FromCollision(c mapfile.Collision) (*Game, error) {
	size := c.Map.Bounds().Size()
	return sandbox(size, func(cell grid.Cell) bool { return !c.Map.Passable(cell) }, Vec{edge(size.X) / 2, edge(size.Y) / 2})
}

func sandbox(size image.Point, solid func(grid.Cell) bool, near Vec) (*Game, error) {
	bounds := image.Rectangle{Max: size}
	if bounds.Empty() {
		return nil, ErrNoFooting
	}
	tiles := make([]Tile, 0, size.X*size.Y)
	for c := range grid.Cells(bounds) {
		tile := Tile{Kind: Air}
		if solid(c) {
			tile.Kind = Rock
		}
		tiles = append(tiles, tile)
	}
	g := newGame(&Rules{}, stoopHeight)
	g.Room = newRoom(&Outline{Bounds: bounds}, world.MapOf(size.X, pathfind.Eight, tiles))
	var ok bool
	if g.start, ok = g.Room.standingNear(near, bounds, 1); !ok {
		return nil, ErrNoFooting
	}
	g.stand()
	return g, nil
}

// Stooping reports whether the roof is too low for the hunter's full height, as it can be in a Sandbox.
func (s *Stage) Stooping() bool {
	upright := s.Hunter.Body
	upright.Size.Y = hunterHeight
	return !s.fits(upright, Vec{})
}

// Collision returns the room's collision layer, with ledges, walls and gates as they are at first.
func (r *Room) Collision() mapfile.Collision {
	return mapfile.CollisionOf(r.Map, func(t Tile) bool { return t.Kind.Solid() })
}

// Strew lays a trail of gems in a Sandbox, on the standing places nearest the line from the hunter to a cell, and a big one at its end.
func (g *Game) Strew(to grid.Cell) {
	const gems, big = 12, 5
	from, room := g.start.Cell(), g.Room
	taken := map[grid.Cell]bool{g.Hunter.Centre().Cell(): true}
	for i := gems; i > 0; i-- {
		foot, _ := room.standingNear(middle(from.Add(to.Sub(from).Mul(i).Div(gems))), room.bounds, 1)
		if at := foot.Sub(Vec{Y: 1}).Cell(); !taken[at] {
			gem := placing{Kind: Gem, At: [2]int{at.X, at.Y}}
			if taken[at] = true; i == gems {
				gem.Count = big
			}
			room.things = append(room.things, gem.thing("gem-"+strconv.Itoa(i)))
		}
	}
	g.furnish()
}
