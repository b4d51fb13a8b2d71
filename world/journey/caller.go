package journey

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"homeward/world"
)

// Caller is someone who comes once in a journey with two offers. See assets/journey/callers.toml for the fields.
// Its words are under journey.caller.ID.
type Caller struct {
	ID, Who string
	// Greets is the town on whose platform it waits. Camp is the town of the Dash at whose railhead it is met.
	// Any other caller comes to the door on a morning.
	Greets, Camp string
	// From is a town that must be linked first, and Seals how many must be won.
	From  string
	Seals int
	// After names the caller whose offer number Taken brings this one, Wait days later.
	After       string
	Taken, Wait int
	Offers      [2][]Effect
}

func (c *Caller) knocks() bool { return c.Greets == "" && c.Camp == "" }

// Neither is the answer that takes no offer.
const Neither = -1

// Answered is how, and on which day, a caller was answered.
type Answered struct {
	Offer int `json:"offer"`
	Day   int `json:"day"`
}

func (r *Rules) caller(id string) *Caller {
	return find(r.Callers, func(c *Caller) bool { return c.ID == id })
}

// Sequel returns the caller whom taking one of another's offers brings later, or nil.
func (r *Rules) Sequel(c *Caller, offer int) *Caller {
	return find(r.Callers, func(next *Caller) bool { return next.After == c.ID && next.Taken == offer })
}

func (c *Caller) check(r *Rules) error {
	lost := func(id string) bool {
		return id == "" || slices.ContainsFunc(r.Towns, func(t *TownRules) bool { return t.ID == id })
	}
	errs := []error{known("town", []string{c.Greets, c.Camp, c.From}, lost)}
	if r.caller(c.ID) != c || c.After != "" && (r.caller(c.After) == nil || c.Taken < 0 || c.Taken >= len(c.Offers)) {
		errs = append(errs, errors.New("its id is taken, or it follows no offer"))
	}
	for _, offer := range c.Offers {
		if len(offer) == 0 {
			errs = append(errs, errors.New("an offer is empty"))
		}
		for _, e := range offer {
			errs = append(errs, e.check(r))
		}
	}
	return within(fmt.Sprintf("caller %q", c.ID), errors.Join(errs...))
}

// Caller returns who is waiting for an answer, or nil: the greeter of the town that the hunter is in,
// on the Frontier whoever a unit has reached at the railhead, or else the morning's caller.
func (g *Game) Caller() *Caller {
	if c := g.Camper(); c != nil && g.Place == AtFrontier && g.AtCamp() {
		return c
	}
	if town := g.Farm.Town; g.Place == AtFarm && !g.Farm.Sealed(town) {
		if c := find(g.Rules.Callers, func(c *Caller) bool { return c.Greets == town.ID && !g.answered(c) }); c != nil {
			return c
		}
	}
	return g.caller
}

func (g *Game) answered(c *Caller) bool {
	_, answered := g.answers[c.ID]
	return answered
}

// knock picks the morning's caller: a sequel before any other, and otherwise by the seed. One who was left standing may come again.
func (g *Game) knock() {
	if g.caller = nil; g.learning() || g.Day() < g.Rules.FirstCall {
		return
	}
	rank := func(c *Caller) uint64 {
		if c.After != "" {
			return 0
		}
		return world.Hash(g.Frontier.Seed, g.Day(), slices.Index(g.Rules.Callers, c))
	}
	if ready := slices.DeleteFunc(slices.Clone(g.Rules.Callers), func(c *Caller) bool { return !g.mayCall(c) }); len(ready) > 0 {
		g.caller = slices.MinFunc(ready, func(a, b *Caller) int { return cmp.Compare(rank(a), rank(b)) })
	}
}

// mayCall reports whether a caller's time has come. There must be a choice to make: both offers can be paid for, and both matter.
// A sequel is owed, so one will do, even after the last ride. None is promised so late that it would come to nothing.
func (g *Game) mayCall(c *Caller) bool {
	if !c.knocks() || g.answered(c) || g.Farm.Seals() < c.Seals || c.From != "" && !g.Town(c.From).Linked() {
		return false
	}
	open := func(offer []Effect) bool {
		return !slices.ContainsFunc(offer, func(e Effect) bool { return g.payable(e) != nil || !g.matters(e) })
	}
	if c.After == "" {
		const fewestLines = 2
		late := (g.Rules.Sequel(c, 0) != nil || g.Rules.Sequel(c, 1) != nil) && len(g.Towns)-g.Ordered() < fewestLines
		return !late && !g.Finished() && open(c.Offers[0]) && open(c.Offers[1])
	}
	earlier, answered := g.answers[c.After]
	return answered && earlier.Offer == c.Taken && g.Day() >= earlier.Day+c.Wait && (open(c.Offers[0]) || open(c.Offers[1]))
}

// Answer takes one of the waiting Caller's two offers, by its number, or Neither.
type Answer struct{ Offer int }

func (c Answer) check(g *Game) error {
	caller := g.Caller()
	switch {
	case caller == nil || c.Offer < Neither || c.Offer >= len(caller.Offers):
		return Unable
	case c.Offer != Neither:
		for _, e := range caller.Offers[c.Offer] {
			if err := g.payable(e); err != nil {
				return err
			}
		}
	}
	return g.idle()
}

func (c Answer) apply(g *Game) {
	caller := g.Caller()
	if g.answers[caller.ID] = (Answered{c.Offer, g.Day()}); caller == g.caller {
		g.caller = nil
	}
	if c.Offer != Neither {
		for _, e := range caller.Offers[c.Offer] {
			g.takeEffect(e)
		}
	}
}

// calling puts a waiting caller at the head of the goals.
func (g *Game) calling(goals []Goal) []Goal {
	if c := g.Caller(); c != nil {
		return slices.Insert(goals, 0, Goal{ID: "caller", Subject: "farm." + c.Who + ".name", Lead: Lead{Place: g.Place}})
	}
	return goals
}

func (g *Game) restoreCallers(s Save) error {
	for id, a := range s.Answers {
		if c := g.Rules.caller(id); c == nil || a.Offer < Neither || a.Offer >= len(c.Offers) || a.Day < 1 || a.Day > g.Day() {
			return fmt.Errorf("the answer to %.40q is impossible", id)
		}
		g.answers[id] = a
	}
	if g.caller = g.Rules.caller(s.Caller); s.Caller != "" && (g.caller == nil || !g.caller.knocks() || g.answered(g.caller)) {
		return fmt.Errorf("%.40q cannot be at the door", s.Caller)
	}
	return nil
}
