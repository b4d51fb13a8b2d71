package journey

import (
	"fmt"
	"slices"

	"homeward/world/farm"
)

// Act is an attraction for the homecoming's fair. It changes no rule: it is what spare coins are for.
// Its words are under journey.act.ID, and the Farm keeps its ID as a perk once it is booked.
type Act struct {
	// Building is its pitch at home, and Empty the picture of that until it is booked.
	farm.Building
	Empty string
	// Halt is where the storm has stranded it.
	Halt  farm.Perk
	Coins int
}

// Act returns the one with an id, or nil.
func (r *Rules) Act(id string) *Act {
	return find(r.Fair.Acts, func(a *Act) bool { return a.ID == id })
}

// linkFair checks the acts, and stakes out their pitches.
func (r *Rules) linkFair() error {
	for _, a := range r.Fair.Acts {
		if !slices.ContainsFunc(r.Halts, func(h *HaltRules) bool { return h.ID == a.Halt }) {
			return fmt.Errorf("act %q: unknown halt %q", a.ID, a.Halt)
		}
		if err := (&Boon{ID: farm.Perk(a.ID)}).link(r); err != nil {
			return fmt.Errorf("act %q: %w", a.ID, err)
		}
		a.Job = Fair
		r.Farm.Home().Buildings = append(r.Farm.Home().Buildings, a.Building)
	}
	return nil
}

// Booked reports whether an act has come to its pitch.
func (g *Game) Booked(a *Act) bool { return g.Farm.Perks[farm.Perk(a.ID)] }

// Bill returns the acts that are booked.
func (g *Game) Bill() []*Act {
	return slices.DeleteFunc(slices.Clone(g.Rules.Fair.Acts), func(a *Act) bool { return !g.Booked(a) })
}

// Met reports whether a unit has been to an act's halt.
func (g *Game) Met(a *Act) bool {
	h := g.Halt(a.Halt)
	return h != nil && h.Visited
}

// ActFee returns what booking an act costs now. One that nobody has met must be searched for, at a price.
func (g *Game) ActFee(a *Act) int {
	if g.Met(a) {
		return a.Coins
	}
	return a.Coins * g.Rules.Fair.Unmet / 100
}

// Book pays for an act.
type Book struct{ Act string }

func (c Book) check(g *Game) error {
	switch a := g.Rules.Act(c.Act); {
	case a == nil:
		return Unable
	case g.Booked(a):
		return AlreadyDone
	case g.Farm.Coins < g.ActFee(a):
		return NoCoins
	}
	return g.idle()
}

func (c Book) apply(g *Game) {
	g.Farm.Pay(g.ActFee(g.Rules.Act(c.Act)))
	g.Farm.Grant(farm.Perk(c.Act))
}

// booking returns the goal to book the cheapest act that some coins would pay for, if there is one.
func (g *Game) booking(coins int, worthy func(*Act) bool) (goal Goal, ok bool) {
	acts := slices.DeleteFunc(slices.Clone(g.Rules.Fair.Acts), func(a *Act) bool { return g.Booked(a) || g.ActFee(a) > coins || !worthy(a) })
	if len(acts) == 0 {
		return goal, false
	}
	a := slices.MinFunc(acts, func(a, b *Act) int { return g.ActFee(a) - g.ActFee(b) })
	return Goal{ID: "fair", Price: g.ActFee(a), Lead: Lead{Place: g.Place, Command: Book{a.ID}}}, true
}

// fair has the coins and the units that the lines no longer need work for the homecoming.
func (p *planner) fair() {
	if p.building() {
		return
	}
	p.purpose = Purpose{}
	spare := p.loose()
	for _, rules := range p.Rules.Deeds {
		if d := p.Deed(rules.ID); !d.Done() {
			spare -= d.Fee() // it may have to be hired out
		}
	}
	if goal, ok := p.booking(spare, p.Met); ok && p.mayRide(LastRide) != nil {
		p.offer(goal, FairOffer, 1)
	}
	if u := p.idler(); u != nil {
		p.wander(u, "wander-act", func(h *Halt) bool {
			return slices.ContainsFunc(p.Rules.Fair.Acts, func(a *Act) bool { return a.Halt == h.ID && !p.Booked(a) })
		})
	}
}

// lastCall puts the fair before the last ride, once a day, if the purse could add to it.
func (p *planner) lastCall() {
	if goal, ok := p.booking(p.Farm.Coins, func(*Act) bool { return true }); ok && p.mayRide(LastRide) == nil && p.tally.Ridden == 0 && !p.lately(LastCallOffer, 1) {
		goal.ID, goal.Offer = "last-call", LastCallOffer
		p.need(goal)
	}
}
