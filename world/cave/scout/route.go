package scout

import (
	"fmt"
	"slices"

	"homeward/pathfind"
	"homeward/world/cave"
	"homeward/world/grid"
)

// ErrNothingLeft says that no room within reach has what was asked for.
var ErrNothingLeft = fmt.Errorf("%w to any such thing", ErrNoWay)

// outlook is a room as it looks from one cell of its air.
type outlook struct {
	*cave.Stage
	air  *pathfind.Grid
	from grid.Cell
}

// around returns the outlook from where the hunter is.
func around(g *cave.Game) outlook {
	return outlook{&g.Stage, air(&g.Stage), g.Hunter.Centre().Cell()}
}

// lever returns the index of a lever that has not been pulled and is joined to him, or -1.
func (o outlook) lever() int {
	return slices.IndexFunc(o.Things, func(t cave.Thing) bool {
		return t.Kind == cave.Lever && !t.Done && o.joined(t.Centre().Cell())
	})
}

// joined reports whether no wall or gate stands between him and a cell.
func (o outlook) joined(c grid.Cell) bool { return o.air.Connected(o.from, c) }

// within reports whether a cell is joined to him, or may be once he has pulled the lever.
func (o outlook) within(c grid.Cell) bool { return o.joined(c) || o.lever() >= 0 }

// nearest returns the index of the nearest thing that is wanted, not yet Done and within his abilities, or -1.
// What lies behind a gate comes last.
func (o outlook) nearest(wanted func(*cave.Thing) bool) int {
	var things []int
	var cells []grid.Cell
	for i := range o.Things {
		if t := &o.Things[i]; !t.Done && wanted(t) && o.Abilities.Has(t.Needs) && o.within(t.Centre().Cell()) {
			things, cells = append(things, i), append(cells, t.Centre().Cell())
		}
	}
	if len(things) == 0 {
		return -1
	}
	best, least := 0, pathfind.Unlimited
	for _, reach := range o.air.Range(nil, o.from, pathfind.Unlimited) {
		if i := slices.Index(cells, reach.Cell); i >= 0 && (reach.Cost < least || reach.Cost == least && i < best) {
			best, least = i, reach.Cost
		}
	}
	return things[best]
}

// Route returns the rooms to go through to the thing that Fetch would go to, and that thing. It goes round
// shut gates and rooms that need what he lacks, and does not change the game.
func Route(g *cave.Game, wanted func(*cave.Thing) bool) (rooms []string, thing *cave.Thing, err error) {
	rooms, err = route(g, func(o outlook) bool {
		if i := o.nearest(wanted); i >= 0 {
			thing = &o.Things[i]
		}
		return thing != nil
	})
	return rooms, thing, err
}

// route searches by the fewest doors. It builds each room once, by however many doors it comes to it.
func route(g *cave.Game, there func(outlook) bool) ([]string, error) {
	type visit struct {
		outlook
		way []string
	}
	tried, built := map[[2]string]bool{}, map[string]outlook{}
	for visits := []visit{{outlook: around(g)}}; len(visits) > 0; visits = visits[1:] {
		here := visits[0]
		if there(here.outlook) {
			return here.way, nil
		}
		for _, door := range here.Room.Doors {
			passage := [2]string{here.Room.ID, door.To}
			if door.To == cave.Outside || tried[passage] || !g.Abilities.Has(g.Rules.Room(door.To).Needs) || !here.within(door.Cells().Min) {
				continue
			}
			tried[passage] = true
			next, ok := built[door.To]
			if !ok {
				next.Stage = g.Preview(door.To)
				next.air = air(next.Stage)
				built[door.To] = next
			}
			next.from = door.Cells().Min.Add(here.Room.Outward(door)).Add(here.Room.Bounds.Min).Sub(next.Room.Bounds.Min)
			visits = append(visits, visit{next, append(slices.Clip(here.way), door.To)})
		}
	}
	return nil, ErrNothingLeft
}
