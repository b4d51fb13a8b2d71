package world

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"

	"homeward/assets/tomlfile"
	"homeward/pathfind"
)

// Door is a rectangle of cells that leads to another map, where a door of the same size leads back.
type Door struct {
	At, Size [2]int
	To       string
}

// Cells returns the rectangle that the door covers.
func (d Door) Cells() image.Rectangle {
	return image.Rect(0, 0, d.Size[0], d.Size[1]).Add(image.Pt(d.At[0], d.At[1]))
}

// Plan is what every map's file holds: rows of symbols, the tile that each stands for, and doors.
type Plan[T Tile] struct {
	Rows   []string
	Legend map[string]T
	Doors  []Door `toml:"door"`
}

// Lay returns a new map of the rows.
func (p *Plan[T]) Lay(moves pathfind.Moves) (*Map[T], error) {
	legend := map[rune]T{}
	for symbol, tile := range p.Legend {
		runes := []rune(symbol)
		if len(runes) != 1 {
			return nil, fmt.Errorf("the legend's %q is not one character", symbol)
		}
		legend[runes[0]] = tile
	}
	return ParseMap(p.Rows, moves, legend)
}

// DoorTo returns the door that leads to a map.
func (p *Plan[T]) DoorTo(id string) (door Door, ok bool) {
	if i := slices.IndexFunc(p.Doors, func(d Door) bool { return d.To == id }); i >= 0 {
		return p.Doors[i], true
	}
	return door, false
}

// Design is the whole of a map's file: a struct that embeds a Plan beside what its scene adds.
type Design[T Tile] interface {
	// Build returns a new map as it was designed.
	Build() (*Map[T], error)
	DoorTo(id string) (Door, bool)
}

// Atlas is the map loader. It knows designs by id and keeps no map that it has built, so a game
// drops the map before by letting go of it. The zero Atlas is empty.
type Atlas[T Tile] struct {
	designs map[string]Design[T]
}

// Read decodes folder/id.toml into a design and adds that to the atlas.
func (a *Atlas[T]) Read(files fs.FS, folder, id string, into Design[T]) error {
	if err := tomlfile.Read(files, path.Join(folder, id+".toml"), into); err != nil {
		return err
	}
	if a.designs == nil {
		a.designs = map[string]Design[T]{}
	}
	a.designs[id] = into
	return nil
}

// Load builds the map with an id.
func (a *Atlas[T]) Load(id string) (*Map[T], error) {
	design, ok := a.designs[id]
	if !ok {
		return nil, fmt.Errorf("there is no map %q", id)
	}
	m, err := design.Build()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", id, err)
	}
	return m, nil
}

// Follow returns the other side of one of a map's doors: the door in map door.To that leads back.
func (a *Atlas[T]) Follow(from string, door Door) (Door, error) {
	design, ok := a.designs[door.To]
	if !ok {
		return Door{}, fmt.Errorf("%s has a door to %q, and there is no such map", from, door.To)
	}
	back, ok := design.DoorTo(from)
	if !ok || back.Size != door.Size {
		return Door{}, fmt.Errorf("%s has a door to %s, which has none of the same size back", from, door.To)
	}
	return back, nil
}
