// Package frontier is the rules of the hex game: explore, settle, learn and fight, turn by turn.
//
// A Command goes into Game.Do and Reports come out. Game.Check gives the same verdict without acting.
// All else is for reading. The true map is private: each Player has a Chart of what they have seen,
// and every answer given to them comes from it, so none can tell of what lies under the fog.
package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Game is one game in progress. Only commands may change it. Even its queries use its scratch
// memory, so it serves one goroutine at a time.
type Game struct {
	Rules *Rules
	Seed  uint64
	// Turn counts from 1.
	Turn int
	// Players lists the seats, and Active is the one whom commands speak for.
	Players []*Player
	Active  PlayerID
	Outcome Outcome
	// History holds each seat's standing at the end of each turn, and of the game.
	History [][]Standing
	// Kept lists the sites that wait for one seat.
	Kept []KeptSite

	land *Map
	// sides holds the seats, then Wild and Free.
	sides [Free + 1]*Player
	// units and cities are in order of their ids, and dens row by row.
	units    []*Unit
	cities   []*City
	dens     []grid.Cell
	standing *world.Occupancy[*Unit]
	lastUnit UnitID

	reports []Report
	undo    undoLog
	ways    wayFinder
	// Scratch for searches.
	reach []pathfind.Reach
	route []pathfind.Step
	sites []site
}

func newGame(rules *Rules, seed uint64, land *Map, seats []Seat) *Game {
	g := &Game{Rules: rules, Seed: seed, Turn: 1, land: land, standing: world.NewOccupancy[*Unit](nil)}
	size := land.Bounds().Size()
	for i, seat := range seats {
		p := &Player{ID: PlayerID(i), Seat: seat, game: g, Chart: world.NewMap(size.X, size.Y, pathfind.Hex, fog), watchers: make([]int16, size.X*size.Y)}
		g.Players, g.sides[i] = append(g.Players, p), p
	}
	g.sides[Wild], g.sides[Free] = &Player{ID: Wild, game: g}, &Player{ID: Free, game: g}
	for c, tile := range land.All() {
		if land.Set(c, rules.priced(tile, 0)); tile.Den {
			g.dens = append(g.dens, c)
		}
	}
	g.ways.stale = true
	return g
}

// Player returns the active player.
func (g *Game) Player() *Player { return g.Players[g.Active] }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Outcome.Victory != "" }

// Unit returns one of the player's own units by its id, or nil.
func (p *Player) Unit(id UnitID) *Unit {
	if i, ok := slices.BinarySearchFunc(p.Units, id, func(u *Unit, id UnitID) int { return int(u.ID - id) }); ok {
		return p.Units[i]
	}
	return nil
}

// City returns one of the player's own cities by its id, or nil.
func (p *Player) City(id CityID) *City {
	if c := p.game.city(id); c != nil && c.Owner == p.ID {
		return c
	}
	return nil
}

func (g *Game) city(id CityID) *City {
	if id < 1 || int(id) > len(g.cities) {
		return nil
	}
	return g.cities[id-1]
}

func (g *Game) cityAt(c grid.Cell) *City {
	if tile := g.land.At(c); tile.Centre {
		return g.city(tile.City)
	}
	return nil
}

func (g *Game) unitAt(c grid.Cell) *Unit {
	u, _ := g.standing.At(c)
	return u
}

// index returns a hex's place in a slice that has an element for each.
func (g *Game) index(c grid.Cell) int { return c.Y*g.land.Bounds().Dx() + c.X }

// remove deletes an element from a slice, keeping the order.
func remove[T comparable](items []T, item T) []T {
	if i := slices.Index(items, item); i >= 0 {
		return slices.Delete(items, i, i+1)
	}
	return items
}

func divideUp(a, b int) int { return (a + b - 1) / b }
