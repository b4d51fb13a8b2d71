package cave

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// design is a room's file.
type design struct {
	world.Plan[Tile]
	Depth Depth
	// At is the room's place on the map of the whole cave, in tiles.
	At     [2]int
	Needs  Item
	Things []placing `toml:"thing"`
}

// placing is a thing with more to say than a symbol can.
type placing struct {
	Kind        ThingKind
	At, To      [2]int
	Item, Needs Item
	Count       int
	Text        string
}

// commonLegend returns the symbols that every room may use without listing them.
func commonLegend() map[string]Tile {
	return map[string]Tile{
		"#": {Kind: Rock}, ".": {Kind: Air}, "=": {Kind: Plank}, "^": {Kind: Spikes}, "v": {Kind: Thorns}, "~": {Kind: Lava},
		"c": {Kind: Crumble}, "x": {Kind: Rubble}, "%": {Kind: Cracked}, "?": {Kind: Veil}, "|": {Kind: Gate}, ":": {Kind: Steam}, "_": {Kind: Rail},
		"*": {Kind: Air, Thing: Gem}, "$": {Kind: Veil, Thing: Gem}, ";": {Kind: Steam, Thing: Gem},
		"/": {Kind: Air, Thing: Lever}, "m": {Kind: Air, Thing: Mushroom}, "o": {Kind: Air, Thing: Wisp}, "A": {Kind: Air, Thing: Camp}, "i": {Kind: Air, Thing: Lamp},
		"B": {Kind: Air, Monster: Beetle}, "W": {Kind: Air, Monster: Bat}, "T": {Kind: Air, Monster: Toad},
		"S": {Kind: Air, Monster: Salamander}, "G": {Kind: Air, Monster: Guardian},
	}
}

// Build implements world.Design. It numbers the patches in reading order.
func (d *design) Build() (*world.Map[Tile], error) {
	m, err := d.Lay(pathfind.Eight)
	if err != nil {
		return nil, err
	}
	var count uint8
	for c, tile := range m.All() {
		if !tile.Kind.changes() || tile.patch != 0 {
			continue
		}
		if count++; count > maxPatches {
			return nil, fmt.Errorf("row %d, column %d: more than %d ledges, walls, veils and gates", c.Y+1, c.X+1, maxPatches)
		}
		numberPatch(m, c, tile.Kind, count)
	}
	return m, nil
}

func numberPatch(m *world.Map[Tile], c grid.Cell, kind Kind, number uint8) {
	if tile := m.At(c); tile.Kind == kind && tile.patch == 0 {
		tile.patch = number
		m.Set(c, tile)
		for next := range pathfind.Four.Neighbours(c) {
			numberPatch(m, next, kind, number)
		}
	}
}

func cellOf(pair [2]int) grid.Cell { return grid.Cell{X: pair[0], Y: pair[1]} }

// outline lists what a room holds.
func (d *design) outline(id string, m *world.Map[Tile]) (Outline, error) {
	o := Outline{ID: id, Depth: d.Depth, Bounds: m.Bounds().Add(cellOf(d.At)), Doors: d.Doors, Needs: d.Needs}
	var placings []placing
	for c, tile := range m.All() {
		if tile.Thing != 0 {
			placings = append(placings, placing{Kind: tile.Thing, At: [2]int{c.X, c.Y}})
		}
		if tile.Monster != 0 {
			o.monsters = append(o.monsters, newMonster(tile.Monster, c))
		}
		if int(tile.patch) > len(o.patches) {
			o.patches = append(o.patches, patch{id: fmt.Sprintf("%s/wall-%d", id, tile.patch), kind: tile.Kind})
		}
		if tile.patch != 0 {
			p := &o.patches[tile.patch-1]
			p.cells, p.bounds = append(p.cells, c), p.bounds.Union(world.Area(c))
		}
	}
	placings = append(placings, d.Things...) // last, so that a new one leaves the others their ids
	slices.SortStableFunc(placings, func(a, b placing) int { return cmp.Compare(a.Kind, b.Kind) })
	var counts [Lamp + 1]int
	for _, p := range placings {
		if err := p.check(m); err != nil {
			return o, fmt.Errorf("the thing at %v: %w", p.At, err)
		}
		counts[p.Kind]++
		o.things = append(o.things, p.thing(fmt.Sprintf("%s/%s-%d", id, strings.Fields(thingNames)[p.Kind], counts[p.Kind])))
	}
	o.platforms, o.Camp, o.Treasures = counts[Lift]+counts[Cart], counts[Camp] > 0, counts[Chest]+counts[Gem]
	return o, nil
}

func (p placing) check(m *world.Map[Tile]) error {
	moves := p.Kind == Lift || p.Kind == Cart
	floor := m.At(cellOf(p.At).Add(grid.Cell{Y: 1})).Kind
	switch {
	case p.Kind == 0:
		return errors.New("it has no kind")
	case m.At(cellOf(p.At)).Kind.Solid() || moves && m.At(cellOf(p.To)).Kind.Solid():
		return errors.New("it is inside the rock, or goes there")
	case p.Kind == Cart && p.At[1] != p.To[1]:
		return errors.New("a cart's way must be level")
	case !moves && p.Kind != Gem && p.Kind != Wisp && floor != Rock && floor != Plank:
		return errors.New("it has no floor")
	case (p.Kind == Vein || p.Kind == Chest) && p.Item == "", p.Count < 0:
		return errors.New("it holds nothing")
	case !(Abilities{Boots: true, GreatPick: true}).Has(p.Needs):
		return fmt.Errorf("%q is no ability", p.Needs)
	}
	return nil
}

func (p placing) thing(id string) Thing {
	spec := &Spec{ID: id, Item: p.Item, Count: max(p.Count, 1), Needs: p.Needs, Text: p.Text, From: Foot(cellOf(p.At)), To: Foot(cellOf(p.To))}
	size := p.Kind.size()
	switch p.Kind {
	case Gem, Wisp: // float in the middle of their cell
		spec.From.Y -= (TileSide - size.Y) / 2
	case Lift: // its top is its cell's, like a plank's
		spec.From.Y -= TileSide - size.Y
		spec.To.Y -= TileSide - size.Y
	}
	if p.Kind == Gem {
		spec.Item = Gems
	}
	return Thing{Body: bodyAt(spec.From, size), Kind: p.Kind, Spec: spec}
}
