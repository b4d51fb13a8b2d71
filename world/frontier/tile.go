package frontier

import (
	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Tile is one hex. On a chart, one without Terrain is fog.
type Tile struct {
	Terrain     *Terrain
	Resource    *Resource
	Improvement *Improvement
	// City is the one whose borders hold the hex, or 0. Owner is that city's, and Centre marks its own hex.
	City   CityID
	Owner  PlayerID
	Centre bool

	Ruin, Den, Road bool
	// Landmark marks a building of a campaign's, on which nothing is founded or built.
	Landmark bool
	// Rails is the seats that have laid rail here. Anyone may travel on it.
	Rails PlayerSet

	cost pathfind.Cost
}

// Map is a map of hexes.
type Map = world.Map[Tile]

// fog is hopeful: plans take it for open ground.
var fog = Tile{cost: Stride}

// Known reports whether the tile is more than fog.
func (t Tile) Known() bool { return t.Terrain != nil }

// Cost implements world.Tile. On a chart it is what its player's units would pay.
func (t Tile) Cost() pathfind.Cost { return t.cost }

// Paved reports whether the tile has a road or a rail.
func (t Tile) Paved() bool { return t.Road || t.Rails != 0 }

// Water reports whether a unit on the tile is in a boat.
func (t Tile) Water() bool { return t.Known() && t.Terrain.Depth > 0 && !t.Paved() }

// HeldBy reports whether the tile lies within a side's borders.
func (t Tile) HeldBy(id PlayerID) bool { return t.City != 0 && t.Owner == id }

func (t Tile) yield(known techSet) (y Yield) {
	if t.Known() {
		y = t.Terrain.Yield
	}
	if t.Resource != nil {
		y = y.Add(t.Resource.Yield)
	}
	if i := t.Improvement; i != nil {
		y = y.Add(i.Yield).Add(i.boosts.with(known))
	}
	return y
}

// priced returns a tile with its cost for someone who knows some techs.
func (r *Rules) priced(t Tile, known techSet) Tile {
	switch {
	case !t.Known():
		return fog
	case t.Rails != 0:
		t.cost = r.Rail.Move
	case t.Road || t.Centre:
		t.cost = r.Road.Move
	case known.holds(t.Terrain.needs):
		t.cost = t.Terrain.Move
	default:
		t.cost = pathfind.Wall
	}
	return t
}

// Distance returns the fewest steps between two hexes.
func Distance(a, b grid.Cell) int { return pathfind.Hex.Distance(a, b) }
