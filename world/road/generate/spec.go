// Package generate makes road levels: to order, for each day, and for the endless ride.
//
// A Spec always gives the same level, on every machine. No level is returned until its plans have
// been replayed to a win in the live game.
package generate

import (
	"fmt"

	"homeward/world"
	"homeward/world/road"
)

// MaxDifficulty is the hardest grade; the easiest is 1.
const MaxDifficulty = 10

// Terrain says how much of each kind of land a board crosses, in percent. The rest is meadow.
type Terrain struct {
	Woods int // brings trees and wolves
	Hills int // brings boulders
	Water int // brings gaps
}

// Spec is an order for a level.
type Spec struct {
	ID         string // for the level; it must suit a level file
	Town       string // whose landscape suits it; the board does not depend on this
	Seed       uint64
	Difficulty int // from 1 to MaxDifficulty; others count as the nearest
	Terrain    Terrain
	Horseshoe  bool
}

// grade is what a difficulty asks for.
type grade struct {
	width, height, gaps int
	minPar, maxPar      int
	chores              int // the most items to fetch
	tempo               road.Tempo
}

func (s Spec) grade() grade {
	return [MaxDifficulty]grade{
		{5, 3, 1, 2, 4, 0, road.Beginner},
		{5, 3, 2, 4, 5, 1, road.Beginner},
		{6, 4, 2, 5, 7, 1, road.Beginner},
		{6, 4, 2, 7, 9, 1, road.Practised},
		{7, 4, 2, 8, 10, 1, road.Practised},
		{7, 4, 2, 9, 12, 2, road.Practised},
		{8, 4, 2, 11, 14, 2, road.Practised},
		{8, 4, 2, 12, 16, 2, road.Practised},
		{9, 5, 2, 13, 18, 2, road.Practised},
		{10, 5, 2, 15, 20, 3, road.Practised},
	}[min(max(s.Difficulty, 1), MaxDifficulty)-1]
}

// ParRange returns the pars that the generator aims for.
func (s Spec) ParRange() (least, most int) { return s.grade().minPar, s.grade().maxPar }

// inTown returns a spec for the land round one of the seven towns.
func inTown(index int, id string, seed uint64, difficulty int) Spec {
	lands := [...]Terrain{
		{Woods: 20},
		{Woods: 80},
		{Water: 70},
		{Hills: 50},
		{Woods: 40, Water: 50},
		{Hills: 80, Water: 20},
		{Woods: 60, Hills: 40},
	}
	index %= len(lands)
	return Spec{ID: id, Town: road.Towns()[index].Town, Seed: seed, Difficulty: difficulty, Terrain: lands[index], Horseshoe: true}
}

// Daily returns the spec of a date's board. Its ID is like "daily-2027-01-31".
func Daily(year, month, day int) Spec {
	r := world.NewRand(world.Hash(uint64(year), month, day))
	return inTown(r.IntN(len(road.Towns())), fmt.Sprintf("daily-%04d-%02d-%02d", year, month, day), r.Uint64(), r.Between(5, 7))
}
