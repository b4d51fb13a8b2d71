package cave

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"homeward/world"
	"homeward/world/grid"
)

const (
	folder = "cave"
	// Entrance is the room that has the cave's mouth.
	Entrance = "Map001"
	// maxSide limits a designed room, in tiles.
	maxSide = 256
)

// Rules is the Cave's content. It does not change during play.
type Rules struct {
	// Rooms is in the order of their ids.
	Rooms []Outline
	atlas world.Atlas[Tile]
}

// LoadRules reads and checks the rooms under cave/ in files.
func LoadRules(files fs.FS) (*Rules, error) {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return nil, err
	}
	r := &Rules{}
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), ".toml"); ok {
			if err := r.read(files, id); err != nil {
				return nil, err
			}
		}
	}
	if entrance := r.Room(Entrance); entrance == nil || !slices.ContainsFunc(entrance.Doors, func(d Door) bool { return d.To == Outside }) {
		return nil, fmt.Errorf("there is no %s with a door to %q", Entrance, Outside)
	}
	for i := range r.Rooms {
		if err := r.checkLinks(&r.Rooms[i]); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *Rules) read(files fs.FS, id string) error {
	d := &design{Plan: world.Plan[Tile]{Legend: commonLegend()}}
	if err := r.atlas.Read(files, folder, id, d); err != nil {
		return err
	}
	m, err := r.atlas.Load(id)
	if err != nil {
		return err
	}
	outline, err := d.outline(id, m)
	if err == nil {
		err = newRoom(&outline, m).check()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", id, err)
	}
	r.Rooms = append(r.Rooms, outline)
	return nil
}

func newRoom(outline *Outline, m *world.Map[Tile]) *Room {
	return &Room{Outline: outline, Map: m, bounds: m.Bounds()}
}

// check makes sure that a room is closed but for its doors, each of which has somewhere to stand.
func (r *Room) check() error {
	if max(r.bounds.Dx(), r.bounds.Dy()) > maxSide {
		return fmt.Errorf("it is more than %d tiles wide or high", maxSide)
	}
	inner := r.bounds.Inset(1)
	for _, door := range r.Doors {
		if cells := door.Cells(); min(door.Size[0], door.Size[1]) != 1 || !cells.In(r.bounds) || cells.Overlaps(inner) {
			return fmt.Errorf("the door to %s is not on the edge", door.To)
		}
		if _, ok := r.doorstep(door); !ok {
			return fmt.Errorf("there is nowhere to stand by the door to %s", door.To)
		}
	}
	for c := range grid.Cells(r.bounds) {
		if c.In(inner) {
			continue
		}
		want := Rock
		if _, door := r.doorNear(c); door {
			want = Air
		}
		if r.Map.At(c).Kind != want {
			return fmt.Errorf("row %d, column %d: the edge must be air at doors and rock elsewhere", c.Y+1, c.X+1)
		}
	}
	if !(Abilities{Boots: true, GreatPick: true}).Has(r.Needs) {
		return errors.New("it needs something that is no ability")
	}
	return nil
}

// checkLinks makes sure that a room's doors meet their other sides on the map of the whole cave.
func (r *Rules) checkLinks(o *Outline) error {
	for _, door := range o.Doors {
		if door.To == Outside {
			continue
		}
		back, err := r.atlas.Follow(o.ID, door)
		if err != nil {
			return err
		}
		if here := door.Cells().Add(o.Bounds.Min); here.Add(o.Outward(door)) != back.Cells().Add(r.Room(door.To).Bounds.Min) {
			return fmt.Errorf("the door from %s to %s does not meet the one back", o.ID, door.To)
		}
	}
	return nil
}

// Room returns the outline of the room with an id, or nil.
func (r *Rules) Room(id string) *Outline {
	if i := slices.IndexFunc(r.Rooms, func(o Outline) bool { return o.ID == id }); i >= 0 {
		return &r.Rooms[i]
	}
	return nil
}

// Things returns a room's things as they are at first. The caller must not change them.
func (o *Outline) Things() []Thing { return o.things }

// Load builds the room with an id afresh.
func (r *Rules) Load(id string) (*Room, error) {
	m, err := r.atlas.Load(id)
	if err != nil {
		return nil, err
	}
	return newRoom(r.Room(id), m), nil
}
