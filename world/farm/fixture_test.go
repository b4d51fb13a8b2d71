package farm_test

import (
	"testing"

	"homeward/pathfind"
	"homeward/world/farm"
	"homeward/world/grid"
)

func TestAMachineIsGivenRoomBesideTheOthers(t *testing.T) {
	const apart = 2 // steps, so that a lane may run between
	for name, first := range map[string]grid.Cell{"by the house": {}, "in the field": at(9, 17), "over the river": at(26, 12)} {
		g := farm.New(loadRules(t), 1)
		quern := g.Rules.Entry("quern").Fixture
		if first == (grid.Cell{}) {
			first, _ = g.RoomFor(quern)
		}
		g.Map.Set(first, farm.Tile{Ground: g.Map.At(first).Ground, Fixture: quern})
		placed := []grid.Cell{first}
		for range 5 {
			cell, ok := g.RoomFor(quern)
			nearest := apart + 1
			for _, other := range placed {
				if d := cell.Sub(other); d == at(1, 1) || d == at(-1, -1) {
					t.Errorf("%s: the machines on %v and %v hide each other", name, cell, other)
				}
				nearest = min(nearest, pathfind.Four.Distance(cell, other))
			}
			if !ok || nearest > apart {
				t.Fatalf("%s: after %v the next goes to %v", name, placed, cell)
			}
			g.Map.Set(cell, farm.Tile{Ground: g.Map.At(cell).Ground, Fixture: quern})
			placed = append(placed, cell)
		}
	}
}
