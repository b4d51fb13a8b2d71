package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/road"
)

// ride returns the levels of an errand that is a fixed list of them, and the count of those that are won; or nil.
func (g *Game) ride(errand Errand) (levels []string, won *int) {
	switch errand {
	case Opening:
		return g.Rules.Opening, &g.tally.Opened
	case LastRide:
		return g.Rules.LastRide, &g.tally.Ridden
	case Excursion:
		return g.Rules.Excursion.Levels, &g.tally.Toured
	default:
		return nil, nil
	}
}

// mayRide returns the refusal for a ride that is over, or whose time has not come.
func (g *Game) mayRide(errand Errand) error {
	if levels, won := g.ride(errand); *won == len(levels) || errand == LastRide && g.Finished() {
		return AlreadyDone
	}
	return refuseIf(errand == LastRide && g.Farm.Seals() < len(g.Rules.Farm.Towns) || errand == Excursion && !g.Finished(), NotYet)
}

// rideLevels lists those of all three rides, which no parcel offers.
func (r *Rules) rideLevels() []string {
	return slices.Concat(r.Opening, r.LastRide, r.Excursion.Levels)
}

// townOf returns the town in whose chapter a level is.
func (r *Rules) townOf(level *road.Level) *farm.Town {
	return r.Farm.Towns[slices.IndexFunc(r.Chapters, func(c road.Chapter) bool { return slices.Contains(c.Levels, level) })]
}

// takeOver is the excursion's prize: the rival's rails, its till and a keepsake.
func (g *Game) takeOver() {
	var rails []grid.Cell
	for at, tile := range g.Frontier.Players[Company].Chart.All() {
		if tile.Rails.Has(Company) {
			rails = append(rails, at)
		}
	}
	prize := g.Rules.Excursion
	g.command(frontier.Pave{Line: rails})
	g.Farm.Receive(prize.Coins, prize.Keepsake)
	g.Farm.ComeHome()
	g.tell(News{ID: "took-over", Item: prize.Keepsake.Item, Lead: inTown(g.home())})
}
