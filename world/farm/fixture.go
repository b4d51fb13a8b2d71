package farm

import (
	"image"
	"slices"

	"homeward/world/grid"
)

// Arrange starts or ends the moving of fixtures, with empty hands.
func (g *Game) Arrange(on bool) error {
	if on && !g.AtHome() {
		return NotAtHome
	}
	if on != g.Arranging {
		g.Hunter.dropOrders()
	}
	g.Arranging, g.Placing = on, ""
	return nil
}

// arrangement is the job of a cell while arranging.
func (g *Game) arrangement(cell grid.Cell) (Job, error) {
	tile := g.Map.At(cell)
	switch {
	case tile.Fixture != nil:
		return TakeUp, refuseIf(tile.Batch != "" && !tile.Ready, Working)
	case g.Placing == "":
		return Walk, nil
	}
	return Put, g.CanPut(g.Rules.Entry(g.Placing).Fixture, cell)
}

// CanPut returns nil if a fixture may stand on an empty cell of the map in view, or the Refusal.
func (g *Game) CanPut(fixture *Fixture, cell grid.Cell) error {
	switch tile := g.Map.At(cell); {
	case tile.Ground != Field && tile.Ground != Grass:
		return BadGround
	case tile.Plot.Crop != nil:
		return InTheWay
	case fixture.Flat:
		return nil
	case g.needed(cell):
		return SpotNeeded
	}
	return refuseIf(g.wouldSeal(cell), WouldSeal)
}

// needed reports whether a cell is a door, a stop on someone's round, or under their feet.
func (g *Game) needed(cell grid.Cell) bool {
	return slices.ContainsFunc(g.Town.Buildings, func(b Building) bool { return b.Door.Cell() == cell }) ||
		slices.ContainsFunc(g.Residents, func(r *Resident) bool {
			return r.Cell == cell || r.From == cell || slices.Contains(r.round, SpotOf(cell))
		})
}

// wouldSeal reports whether a wall on a cell would part any two free cells, or leave a machine
// with nowhere to stand beside it.
func (g *Game) wouldSeal(cell grid.Cell) bool {
	tile := g.Map.At(cell)
	g.Map.Set(cell, Tile{Prop: "wall"})
	defer g.Map.Set(cell, tile)
	region := 0
	for next := range g.Map.Neighbours(cell) {
		if fixture := g.Map.At(next).Fixture; fixture != nil && len(fixture.Batches) > 0 && !g.approachable(next) {
			return true
		}
		if other := g.Map.Region(next); other != 0 {
			if region != 0 && other != region {
				return true
			}
			region = other
		}
	}
	return false
}

func (g *Game) approachable(cell grid.Cell) bool {
	for next := range g.Map.Neighbours(cell) {
		if g.Map.Passable(next) {
			return true
		}
	}
	return false
}

func (g *Game) fixtureJob(tile Tile) (Job, error) {
	switch {
	case len(tile.Fixture.Batches) == 0:
		return Walk, refuseIf(!tile.Fixture.Flat, InTheWay)
	case tile.Batch != "":
		return Collect, refuseIf(!tile.Ready, Working)
	}
	_, ok := g.BatchFor(tile.Fixture)
	return Load, refuseIf(!ok, NoInput)
}

// BatchFor returns what a machine would be loaded with: the first of its batches that the hunter
// can spare the goods for, but one that has been asked for before any other.
func (g *Game) BatchFor(machine *Fixture) (batch Batch, ok bool) {
	for _, b := range machine.Batches {
		if g.Bag[b.Item]-g.Wanted(b.Item) >= b.Count && (!ok || g.Wanted(b.Makes) > g.Bag[b.Makes]) {
			batch, ok = b, true
		}
	}
	return batch, ok
}

func (g *Game) workFixture(chore Job, tile *Tile) (gained Stack) {
	switch chore {
	case Load:
		batch, _ := g.BatchFor(tile.Fixture)
		g.take(batch.Stack)
		if g.Boons().Instant {
			return Stack{batch.Makes, 1}
		}
		tile.Batch = batch.Makes
	case Put:
		*tile = Tile{Ground: tile.Ground, Fixture: g.Rules.Entry(g.Placing).Fixture}
		if g.take(Stack{g.Placing, 1}); g.Bag[g.Placing] == 0 {
			g.Arranging, g.Placing = false, ""
			g.Hunter.dropOrders()
		}
	default:
		if tile.Ready {
			gained, tile.Batch, tile.Ready = Stack{tile.Batch, 1}, "", false
		}
		if chore == TakeUp {
			g.give(gained)
			gained, tile.Fixture = Stack{tile.Fixture.ID, 1}, nil
		}
	}
	return gained
}

// watered reports whether a cell of the field is wet today without the can. A sprinkler need reach only part of a giant.
func (g *Game) watered(cell grid.Cell) bool {
	for part := range grid.Cells(g.Plant(cell)) {
		if g.Sprinkled(part) {
			return true
		}
	}
	return g.Raining() || g.Boons().Irrigated
}

// Sprinkled reports whether a sprinkler reaches a cell of the field.
func (g *Game) Sprinkled(cell grid.Cell) bool {
	const longestSpray = 4 // in steps, so that it takes in the corners
	home := g.HomeMap()
	for near := range home.Within(cell, longestSpray) {
		d := near.Sub(cell)
		if fixture := home.At(near).Fixture; fixture != nil && max(d.X, -d.X, d.Y, -d.Y) <= fixture.Waters {
			return true
		}
	}
	return false
}

// RoomFor returns the free cell nearest to the other machines, or for the first to the house, on which no roof or
// tree would hide a machine, nor one machine another. It is on grass, or on bare field beside a machine that stands there.
// There is none while the hunter is away.
func (g *Game) RoomFor(machine *Fixture) (at grid.Cell, ok bool) {
	const furthest = 12
	if !g.AtHome() {
		return at, false
	}
	door := g.Rules.Home().Building(Sleep).Door.Cell()
	var others []grid.Cell
	for cell, tile := range g.Map.All() {
		if tile.Fixture != nil && len(tile.Fixture.Batches) > 0 {
			others = append(others, cell)
		}
	}
	if others == nil {
		others = append(others, door)
	}
	for radius := 1; radius <= furthest; radius++ {
		for _, other := range others {
			for at := range g.Map.Within(other, radius) {
				tile := g.Map.At(at)
				ground := tile.Ground == Grass || tile.Ground == g.Map.At(other).Ground && !tile.Plot.Tilled
				free := ground && tile.Fixture == nil && at != g.Hunter.Cell && g.Map.Connected(at, door)
				inLine := slices.Contains(others, at.Add(grid.Cell{X: 1, Y: 1})) || slices.Contains(others, at.Sub(grid.Cell{X: 1, Y: 1}))
				if free && !inLine && !g.screened(at) && g.CanPut(machine, at) == nil {
					return at, true
				}
			}
		}
	}
	return at, false
}

// screened reports whether a roof, or scenery that is taller than a fence, would hide a machine on a cell.
func (g *Game) screened(at grid.Cell) bool {
	const behindProp, behindRoof = 2, 3
	for ahead := range grid.Cells(image.Rect(0, 0, behindRoof+1, behindRoof+1)) {
		tile, aside := g.Map.At(at.Add(ahead)), max(ahead.X-ahead.Y, ahead.Y-ahead.X)
		if tile.Building != nil && aside <= 1 || tile.Prop != "" && tile.Prop != "fence" && aside == 0 && ahead.X <= behindProp {
			return true
		}
	}
	return false
}
