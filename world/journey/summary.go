package journey

import (
	"slices"

	"homeward/world/farm"
)

// Summary is the journey in figures, for the ending.
type Summary struct {
	// Days stops at the last ride.
	Days, Seconds, Carriages, Cities, Halts, Acts int
	// Rail counts hexes, and Tolls coins.
	Rail, Boards, Stars, Parcels, Harvests, Trips, Tolls, Hearts int
	// Rank is the id of a title, by the days. Better is the next one up, if there is one, and Within the most days that it allows.
	Rank, Better string
	Within       int
}

// Summary returns the journey so far.
func (g *Game) Summary() Summary {
	s := Summary{
		Days: g.Day(), Seconds: g.Played / ticksPerSecond, Carriages: len(g.Train()), Cities: len(g.you().Cities), Boards: g.tally.Boards,
		Parcels: g.tally.Parcels, Harvests: g.Farm.Done[farm.Harvest], Trips: g.tally.Trips, Tolls: g.tally.Tolls, Acts: len(g.Bill()),
	}
	s.Halts, _ = g.Stops()
	if g.Finished() {
		s.Days = g.tally.HomeDay
	}
	for _, tile := range g.you().Chart.All() {
		if tile.Rails.Has(You) {
			s.Rail++
		}
	}
	for _, result := range g.won.Results {
		s.Stars += result.Stars.Count()
	}
	for _, town := range g.Rules.Farm.Towns {
		for _, resident := range town.Residents {
			s.Hearts += g.Farm.Hearts(resident.ID)
		}
	}
	rank := g.Rules.RankFor(s.Days)
	s.Rank = rank.ID
	if i := slices.Index(g.Rules.Ranks, rank); i > 0 {
		s.Better, s.Within = g.Rules.Ranks[i-1].ID, g.Rules.Ranks[i-1].Days
	}
	return s
}

// RankFor returns the best rank that allows so many days.
func (r *Rules) RankFor(days int) (rank Rank) {
	for _, rank = range r.Ranks {
		if days <= rank.Days {
			break
		}
	}
	return rank
}
