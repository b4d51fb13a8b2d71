// Package frontier is the rules of the hex game: explore, settle and grow, turn by turn.
//
// A Command goes into Game.Do and Events come out. Game.Check gives the same verdict without acting.
// All else is for reading. A player plans on their own Chart, never on the true map, so no answer
// given to them can tell of what lies under the fog.
package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Tile is one hex. On a chart, the zero value is fog.
type Tile struct {
	Terrain  *Terrain
	Resource *Resource
	Ruin     bool
	// City is the one whose borders hold the hex, or 0.
	City CityID
}

// Known reports whether the tile is more than fog.
func (t Tile) Known() bool { return t.Terrain != nil }

// Cost implements world.Tile. Plans are hopeful: they take fog for open ground.
func (t Tile) Cost() pathfind.Cost {
	if !t.Known() {
		return 1
	}
	return t.Terrain.Move
}

// Yield returns what a person who works the tile brings in.
func (t Tile) Yield() (y Yield) {
	if t.Known() {
		y = t.Terrain.Yield
	}
	if t.Resource != nil {
		y = y.Add(t.Resource.Yield)
	}
	return y
}

// Map is a map of hexes.
type Map = world.Map[Tile]

// PlayerID is an index into Game.Players.
type PlayerID int

// Game is one game in progress. Only commands may change it.
type Game struct {
	Rules *Rules
	Seed  uint64
	// Turn counts from 1.
	Turn    int
	Players []*Player
	// Active is the player whom commands speak for.
	Active PlayerID
	// Units and Cities are in order of their ids.
	Units   []*Unit
	Cities  []*City
	Outcome Outcome

	land     *Map
	standing *world.Occupancy[*Unit]
	lastUnit UnitID
	events   []Event
	// Scratch for searches.
	reach []pathfind.Reach
	route []pathfind.Step
	cells []grid.Cell
}

// Outcome is how a game stands for the active player.
type Outcome string

// The outcomes.
const (
	Playing   Outcome = ""
	Won       Outcome = "won"
	OutOfTime Outcome = "out-of-time"
)

func newGame(rules *Rules, seed uint64, land *Map, players int) *Game {
	g := &Game{Rules: rules, Seed: seed, Turn: 1, land: land, standing: world.NewOccupancy[*Unit](nil)}
	size := land.Bounds().Size()
	for id := range PlayerID(players) {
		g.Players = append(g.Players, &Player{ID: id, Chart: world.NewMap(size.X, size.Y, pathfind.Hex, Tile{}), watchers: make([]int16, size.X*size.Y)})
	}
	return g
}

// Player returns the active player.
func (g *Game) Player() *Player { return g.Players[g.Active] }

// Unit returns a unit by its id, or nil if it is gone.
func (g *Game) Unit(id UnitID) *Unit {
	if i, ok := slices.BinarySearchFunc(g.Units, id, func(u *Unit, id UnitID) int { return int(u.ID - id) }); ok {
		return g.Units[i]
	}
	return nil
}

// City returns a city by its id, or nil if there is none.
func (g *Game) City(id CityID) *City {
	if id < 1 || int(id) > len(g.Cities) {
		return nil
	}
	return g.Cities[id-1]
}

// UnitAt returns the unit that the active player sees on a hex, or nil.
func (g *Game) UnitAt(c grid.Cell) *Unit {
	if u, ok := g.standing.At(c); ok && g.Player().Sees(c) {
		return u
	}
	return nil
}

// CityAt returns the city that the active player knows to stand on a hex, or nil.
func (g *Game) CityAt(c grid.Cell) *City {
	if city := g.City(g.Player().Chart.At(c).City); city != nil && city.At == c {
		return city
	}
	return nil
}

// Progress returns how far the active player has come towards the goal.
func (g *Game) Progress() Goal {
	progress := Goal{Turns: g.Turn}
	for _, c := range g.Cities {
		if c.Owner == g.Active {
			progress.Cities++
			progress.People += c.People
		}
	}
	return progress
}

// Tally counts what the active player scores for. Charted is a percentage of the map.
func (g *Game) Tally() Points {
	p, progress := g.Player(), g.Progress()
	tally := Points{City: progress.Cities, Person: progress.People, Ruin: p.Ruins, Charted: 100 * p.charted / len(p.watchers)}
	if g.Outcome == Won {
		tally.SpareTurn = g.Rules.Goal.Turns - g.Turn
	}
	return tally
}

// Score returns the points for the Tally.
func (g *Game) Score() Points {
	n, worth := g.Tally(), g.Rules.Score
	return Points{n.City * worth.City, n.Person * worth.Person, n.Ruin * worth.Ruin, n.Charted * worth.Charted, n.SpareTurn * worth.SpareTurn}
}

// judge ends the game if the active player has met the goal.
func (g *Game) judge() {
	if p, goal := g.Progress(), g.Rules.Goal; p.Cities >= goal.Cities && p.People >= goal.People {
		g.finish(Won)
	}
}

func (g *Game) finish(o Outcome) {
	if g.Outcome == Playing {
		g.Outcome = o
		g.emit(Ended{o})
	}
}

func distance(a, b grid.Cell) int { return pathfind.Hex.Distance(a, b) }
