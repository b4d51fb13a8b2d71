package journey

import "homeward/world/farm"

// Summary is the journey in figures, for the ending.
type Summary struct {
	// Days stops at the last ride.
	Days, Seconds, Seals, Cities int
	// Rail counts hexes, and Tolls coins.
	Rail, Boards, Stars, Parcels, Harvests, Trips, Tolls, Hearts int
	// Rank is the id of a title, by the days. Better is the next one up, if there is one, and Within the most days that it allows.
	Rank, Better string
	Within       int
}

// Summary returns the journey so far.
func (g *Game) Summary() Summary {
	s := Summary{
		Days: g.Day(), Seconds: g.Played / ticksPerSecond, Seals: g.Farm.Seals(), Cities: len(g.you().Cities), Boards: g.tally.Boards,
		Parcels: g.tally.Parcels, Harvests: g.Farm.Done[farm.Harvest], Trips: g.tally.Trips, Tolls: g.tally.Tolls,
	}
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
	for _, rank := range g.Rules.Ranks {
		if s.Rank = rank.ID; s.Days <= rank.Days || rank.Days == 0 {
			break
		}
		s.Better, s.Within = rank.ID, rank.Days
	}
	return s
}
