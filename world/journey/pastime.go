package journey

import (
	"maps"
	"slices"

	"homeward/world/farm"
)

// pastimeIDs lists the ways to fill a day whose work is done, in the order that they are offered.
// Each is the id of its goals, but for "ahead", which is all those that are ForLater. A favour that has been heard goes on as "oblige".
var pastimeIDs = []string{"ahead", "parcel", "yard", "favour", "forage", "fish", "explore"}

// Pastime is a way to spend spare daylight, with what it takes and brings.
type Pastime struct {
	ID string
	// Step is its first goal.
	Step Goal
	// Daylight and Coins are for all of it, and 0 where that is up to the player. Coins is negative for a price.
	Daylight, Coins int
	Goods           farm.Stack
}

// Pastimes returns the ways to spend the rest of the day, while the next goal, a waiting caller aside, is "spare".
func (g *Game) Pastimes() (pastimes []Pastime) {
	goals := g.Goals()
	if !slices.ContainsFunc(goals, func(goal Goal) bool { return goal.ID == "spare" }) {
		return nil
	}
	for _, id := range pastimeIDs {
		i := g.pastimeIn(goals, id)
		if i < 0 {
			continue
		}
		pastimes = append(pastimes, g.appraise(id, goals[i]))
	}
	if len(pastimes) == len(pastimeIDs) { // a phone has room for six, and forage lies in plain sight
		return slices.DeleteFunc(pastimes, func(p Pastime) bool { return p.ID == "forage" })
	}
	return pastimes
}

func (g *Game) appraise(id string, step Goal) Pastime {
	p, effort := Pastime{ID: id, Step: step, Coins: step.Count}, g.Rules.Farm.Effort
	if town := step.Lead.Town; town != g.Farm.Town.ID && town != g.home().ID {
		p.Daylight = effort[farm.Travel]
	}
	takeAll := func(job farm.Job, find func(patch) farm.Item) {
		for _, patch := range g.patches(g.Farm.Town) {
			if item := find(patch); item != "" {
				p.Daylight, p.Coins = p.Daylight+effort[job], p.Coins+g.Farm.Offer(item, 1)
			}
		}
	}
	switch id {
	case "ahead":
		crop := g.Rules.Farm.Entry(step.Item).Crop
		if p.Coins = 0; step.ID == "buy-seeds" {
			p.Coins = -step.Count * crop.SeedPrice
		}
		if crop != nil {
			p.Daylight += g.newPlanner().sowingEffort(crop, step.Count)
		}
	case "parcel":
		parcel, _ := g.Parcel(step.Town)
		p.Goods = parcel.Goods
	case "forage":
		takeAll(farm.Gather, func(p patch) farm.Item { return p.Forage })
	case "fish":
		takeAll(farm.Cast, func(p patch) farm.Item { return p.Fish })
	case "explore":
		p.Daylight = g.CaveEffort()
	}
	return p
}

// pastimeIn returns the index of the first goal of a kind that is fit to be a pastime, or -1.
// One parcel a day is offered, and none whose board the player has given up on.
func (g *Game) pastimeIn(goals []Goal, id string) int {
	carried := slices.Contains(slices.Collect(maps.Values(g.parcelDays)), g.Day())
	return slices.IndexFunc(goals, func(goal Goal) bool {
		if id == "ahead" {
			return goal.For.End == ForLater
		}
		return goal.ID == id && (id != "parcel" || !carried && !g.declined(goal.Town)) || id == "favour" && goal.ID == "oblige"
	})
}

// declined reports whether the player has let a town's parcel lie today, or given up on its board. It is then not pressed on them again.
func (g *Game) declined(town string) bool {
	parcel, _ := g.Parcel(town)
	return g.losses[parcel.Level.ID] > 0 || g.lately(ParcelOffer(town), 1)
}

// Spend keeps the goals on one of the Pastimes, by its id, for as long as there is more of it today.
type Spend struct{ On string }

func (c Spend) check(g *Game) error {
	return refuseIf(!slices.ContainsFunc(g.Pastimes(), func(p Pastime) bool { return p.ID == c.On }), Unable)
}

func (c Spend) apply(g *Game) { g.pastime = c.On }

// atLeisure heads the goals with the chosen pastime or, if they begin with bed while the day is young, with the choice of one.
func (g *Game) atLeisure(goals []Goal) []Goal {
	const young = 40 // percent of the daylight
	if i := g.pastimeIn(goals, g.pastime); i >= 0 {
		chosen := goals[i]
		return slices.Insert(slices.Delete(goals, i, i+1), 0, chosen)
	}
	offered := slices.ContainsFunc(pastimeIDs, func(id string) bool { return g.pastimeIn(goals, id) >= 0 })
	if offered && goals[0].Lead.Command == (Sleep{}) && 100*g.Farm.Daylight >= young*g.Farm.FullDay() && g.Day() > 1 {
		return slices.Insert(goals, 0, Goal{ID: "spare", Lead: Lead{Place: g.Place}})
	}
	return goals
}
