package ai

import "homeward/world/frontier"

// Everything that the seat can make, buy or learn is weighed in one unit: a tenth of a point of work.
const (
	workWorth  = 10
	pointWorth = 40
	// Income further off than this many turns is too uncertain to count.
	patience = 30
)

// rate returns what a yield is worth in one turn.
func (r *Rival) rate(y frontier.Yield) int {
	// Work counts for more than it buys, since it also makes the next thing sooner.
	food, work, gold, science := 6+r.turnsLeft/12, workWorth*3/2, 4, 8
	if r.aim == frontier.Railway {
		science += 4
	}
	if r.me.Goal == nil && !r.me.NeedsGoal() && len(r.me.Cities) > 0 {
		science = 0 // there is nothing left to learn
	}
	return y.Food*food + y.Work*work + y.Gold*gold + y.Science*science
}

// lasting returns what a yield in every turn is worth, if it starts after a wait.
func (r *Rival) lasting(y frontier.Yield, wait int) int {
	return r.rate(y) * max(0, min(patience, r.turnsLeft-wait))
}

// buildingWorth returns what a building would be worth to a city that has it after a wait.
func (r *Rival) buildingWorth(c *frontier.City, b *frontier.Building, wait int) int {
	if wait > r.turnsLeft {
		return 0
	}
	income := r.game.Income(c, nil)
	gain := b.Yield.Add(frontier.Yield{
		Food:    income.Food * b.Thrift / max(1, 100-b.Thrift),
		Work:    income.Work * b.Percent.Work / 100,
		Gold:    income.Gold * b.Percent.Gold / 100,
		Science: income.Science * b.Percent.Science / 100,
	})
	if b.PerWater != (frontier.Yield{}) {
		for _, cell := range c.Land[:min(c.People+2, len(c.Land))] {
			if r.me.Chart.At(cell).Terrain.Depth > 0 {
				gain = gain.Add(b.PerWater)
			}
		}
	}
	if b.Claims > 0 && len(c.Land) < c.People+4 {
		gain.Food += 2
	}
	worth := r.lasting(gain, wait) + (b.Points+r.rules.Score.Building)*pointWorth*(longView+patience-min(longView, r.turnsLeft))/longView
	if b.Veterans && r.aim == frontier.Conquest {
		worth += income.Work * workWorth * min(patience, r.turnsLeft) / 5
	}
	if b.Defence > 0 {
		worth += r.fear(c) * b.Cost
	}
	return worth
}

// fear returns what a point of work on a city's defences is worth.
func (r *Rival) fear(c *frontier.City) int {
	fear := 0
	switch {
	case r.alarmAt(c).lack > 0:
		fear = 70
	case r.style.Odds == 0:
		fear = 45
	case r.me.Enemies != 0 || r.style.Watchful:
		fear = 13
	}
	return fear * weight(c)
}

// improvementWorth returns what an improvement adds on a hex of a city's land, by its place in that.
func (r *Rival) improvementWorth(c *frontier.City, place int, i *frontier.Improvement) int {
	tile := r.me.Chart.At(c.Land[place])
	if tile.Improvement != nil || !i.Suits(tile) {
		return 0
	}
	before := r.me.Yield(tile)
	tile.Improvement = i
	after := r.me.Yield(tile)
	if place >= c.People { // it would take the place of the worst hex that is worked
		if before = r.me.Yield(r.me.Chart.At(c.Land[c.People-1])); after.Worth() <= before.Worth() {
			return 0
		}
	}
	return r.lasting(after, 0) - r.lasting(before, 0)
}
