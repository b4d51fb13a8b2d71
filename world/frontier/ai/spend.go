package ai

import (
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// ledger is the turn's shopping list.
type ledger struct {
	wishes []wish
	// saving is set while all gold goes to the railway.
	saving bool
}

type wish struct {
	command      frontier.Command
	worth, price int
}

// shop lists what gold could buy, the best value first.
func (r *Rival) shop() frontier.Command {
	r.wishes = r.wishes[:0]
	add := func(command frontier.Command, worth, price int) {
		// Gold is worth keeping for something better than this.
		if worth > price*workWorth/r.rules.Economy.GoldPerWork/2 && price > 0 {
			r.wishes = append(r.wishes, wish{command, r.misjudge(worth, r.turn, len(r.wishes)), price})
		}
	}
	for _, c := range r.me.Cities {
		for place, cell := range c.Land[:min(c.People+1, len(c.Land))] {
			for _, i := range r.rules.Improvements {
				if !r.me.Allows(i.Entry) {
					continue
				}
				if worth := r.improvementWorth(c, place, i); worth > 0 {
					add(frontier.Improve{At: cell, Improvement: i.ID}, worth, i.Gold)
				}
			}
		}
		if p := c.Project(); p != nil && p.Endless == nil {
			// Gold buys the work that is left to do, at what the city's work is worth now.
			price := r.game.Price(c, p)
			add(frontier.Buy{City: c.ID, Project: p.ID}, r.hasteWorth(c, p)*price/r.rules.Economy.GoldPerWork/p.Cost, price)
		}
	}
	r.shopForForts(add)
	if lay, price, ok := r.nextLink(frontier.Road); ok {
		add(lay, r.lasting(r.rules.Road.Link, 0), price)
	}
	slices.SortStableFunc(r.wishes, func(a, b wish) int { return b.worth*a.price - a.worth*b.price })
	return nil
}

// hasteWorth is projectWorth for the project in hand, which counts towards the numbers that are wanted.
func (r *Rival) hasteWorth(c *frontier.City, p *frontier.Project) int {
	switch {
	case p.Building != nil:
		return r.buildingWorth(c, p.Building, 0) * 3 / 5
	case p.Unit.Founds:
		return r.lasting(r.rules.City.Centre, 0)
	}
	return p.Cost * max(workWorth, r.need(c)*3/4)
}

// shopForForts offers cover to the guards who stand outside a city in danger.
func (r *Rival) shopForForts(add func(frontier.Command, int, int)) {
	for _, u := range r.me.Units {
		tile := r.me.Chart.At(u.At)
		if !u.Kind.Fights() || !tile.HeldBy(r.me.ID) || tile.Improvement != nil || len(r.alarms) == 0 {
			continue
		}
		for _, i := range r.rules.Improvements {
			if i.Defence > 0 && r.me.Allows(i.Entry) && i.Suits(tile) {
				add(frontier.Improve{At: u.At, Improvement: i.ID}, r.risk(u, u.Health, u.At, r.foesNear(u.At)), i.Gold)
			}
		}
	}
}

// spend buys down the list, and stops to save for the first thing that a turn's income would bring within reach.
func (r *Rival) spend() frontier.Command {
	for ; len(r.wishes) > 0 && (!r.saving || len(r.alarms) > 0); r.wishes = r.wishes[1:] {
		w, spare := r.wishes[0], r.me.Purse.Gold-r.style.Hoard
		if w.price <= spare && r.may(w.command) {
			r.wishes = r.wishes[1:]
			return w.command
		}
		if w.price > spare && w.price <= spare+r.game.Revenue(r.me).Gold {
			break
		}
	}
	return nil
}

// layRail joins one more city to the railway. With cities enough to win by, it saves up for that.
func (r *Rival) layRail() frontier.Command {
	progress := r.game.Progress(r.me)
	canWin := progress.LinkedNeeded > 0 && r.stations() >= progress.LinkedNeeded && r.turnsLeft >= progress.HoldNeeded-progress.Held
	lay, price, ok := r.nextLink(frontier.Rail)
	nearly := r.me.Goal != nil && r.me.Studying().ID == r.rules.Rail.Tech && r.style.Watchful
	r.saving = canWin && (nearly || ok && progress.Linked < progress.LinkedNeeded)
	if ok && (canWin || r.lasting(r.rules.Rail.Link, 0)+r.rules.Score.Linked*pointWorth > price*workWorth/2) {
		return lay
	}
	return nil
}

// isStation reports whether a city would count towards the seat's railway.
func (r *Rival) isStation(c frontier.KnownCity) bool {
	return c.Owner == r.me.ID || c.Owner == frontier.Free
}

// stations counts the cities that a railway could join: the seat's own and the free towns near them.
func (r *Rival) stations() (n int) {
	for _, c := range r.cities {
		if _, distance := r.nearestCity(c.At); r.isStation(c) && distance <= 2*r.rules.City.Spacing {
			n++
		}
	}
	return n
}

// nextLink plans the cheapest of a few short ways from the cities that have it to one that has not.
func (r *Rival) nextLink(way frontier.Way) (lay frontier.Lay, price int, ok bool) {
	capital := r.me.Capital()
	if capital == nil || !r.me.Allows(r.rules.Way(way).Entry) {
		return lay, 0, false
	}
	linked := func(c *frontier.City) bool {
		return c != nil && (c == capital || c.Link == way || c.Link == frontier.Rail)
	}
	var gaps [][2]grid.Cell
	for _, to := range r.cities {
		if !r.isStation(to) || linked(r.me.City(to.ID)) {
			continue
		}
		var nearest best[grid.Cell]
		for _, from := range r.me.Cities {
			if linked(from) {
				nearest.offer(from.At, -frontier.Distance(from.At, to.At))
			}
		}
		gaps = append(gaps, [2]grid.Cell{nearest.option, to.At})
	}
	slices.SortStableFunc(gaps, func(a, b [2]grid.Cell) int { return frontier.Distance(a[0], a[1]) - frontier.Distance(b[0], b[1]) })
	const mostGaps, mostPlans = 8, 3
	plans := 0
	var cheapest best[frontier.Lay]
	for _, gap := range gaps[:min(mostGaps, len(gaps))] {
		var cost frontier.Purse
		var err error
		if r.path, cost, err = r.game.PlanWay(r.path, gap[0], gap[1], way); err == nil && cost != (frontier.Purse{}) {
			cheapest.offer(frontier.Lay{From: gap[0], To: gap[1], Way: way}, -cost.Gold)
			if plans++; plans == mostPlans {
				break
			}
		}
	}
	return cheapest.option, -cheapest.worth, cheapest.found
}
