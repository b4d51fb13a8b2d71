// Package ai is the Frontier's computer player.
//
// It gives the same commands as a person and gets no bonus. It knows only its own Player, with its
// chart and what that sees, and the standings that are shown to everyone. It carries nothing from
// one turn to the next, so a game saved between turns goes on the same when loaded.
package ai

import (
	"homeward/pathfind"
	"homeward/world"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Rival plays whichever seat is active. Its zero value is ready, and one can serve every seat.
type Rival struct {
	game  *frontier.Game
	rules *frontier.Rules
	me    *frontier.Player
	turn  int
	style Style

	agenda []chore
	given  int // commands that the first chore has given

	view
	plan
	ledger

	// Scratch.
	slope    slope
	reach    []pathfind.Reach
	path     []grid.Cell
	projects []*frontier.Project
	near     []*frontier.Unit
}

// A chore is asked for commands until it has none. It may add chores, which come next.
type chore struct {
	unit   func(*frontier.Unit) frontier.Command
	city   func(*frontier.City) frontier.Command
	other  func() frontier.Command
	unitID frontier.UnitID
	cityID frontier.CityID
}

// Next returns a command that the active seat may give, at the strength of its Control. The game
// must not be over, and the caller must do each command before asking for another.
func (r *Rival) Next(g *frontier.Game) frontier.Command {
	return r.NextIn(g, StyleOf(g.Player().Control))
}

// NextIn is Next in a style of the caller's choosing.
func (r *Rival) NextIn(g *frontier.Game, style Style) frontier.Command {
	// No chore needs this many commands. The cap is what makes every turn end.
	const mostCommands = 40
	if r.game != g || r.me != g.Player() || r.turn != g.Turn {
		r.begin(g, style)
	}
	for len(r.agenda) > 0 {
		if command := r.do(r.agenda[0]); command != nil && r.given < mostCommands && g.Check(command) == nil {
			r.given++
			return command
		}
		r.agenda, r.given = r.agenda[1:], 0
	}
	return frontier.EndTurn{}
}

func (r *Rival) do(c chore) frontier.Command {
	if u := r.me.Unit(c.unitID); u != nil && u.Left > 0 {
		return c.unit(u)
	}
	if city := r.me.City(c.cityID); city != nil {
		return c.city(city)
	}
	if c.other != nil {
		return c.other()
	}
	return nil
}

// begin takes stock and draws up the turn's agenda.
func (r *Rival) begin(g *frontier.Game, style Style) {
	r.game, r.rules, r.me, r.turn, r.style = g, g.Rules, g.Player(), g.Turn, style
	r.agenda, r.given = nil, 0
	r.look()
	r.findSites()
	r.makePlan()

	r.then(r.negotiate)
	r.forUnits(r.scout, func(k *frontier.UnitKind) bool { return k.Explores })
	// Those who shoot soften what those who close in then finish. Whoever found nothing to strike
	// at first may find something weakened later, so nobody walks off until all have had a look.
	r.forUnits(r.strike, func(k *frontier.UnitKind) bool { return k.Fights() && k.Range > 0 })
	r.forUnits(r.strike, func(k *frontier.UnitKind) bool { return k.Fights() && k.Range == 0 })
	r.forUnits(r.serve, (*frontier.UnitKind).Fights)
	r.forUnits(r.nurse, func(k *frontier.UnitKind) bool { return k.Heals > 0 })
	r.forUnits(r.settle, func(k *frontier.UnitKind) bool { return k.Founds })
	r.then(r.govern)
}

// govern adds the chores of the cities, once those founded or taken in this turn are among them.
func (r *Rival) govern() frontier.Command {
	r.then(r.research)
	r.forCities(r.produce)
	r.then(r.layRail)
	r.then(r.shop)
	r.then(r.spend)
	r.forCities(r.produce) // for those whose project was bought
	return nil
}

func (r *Rival) then(do func() frontier.Command) { r.agenda = append(r.agenda, chore{other: do}) }

func (r *Rival) forUnits(do func(*frontier.Unit) frontier.Command, suits func(*frontier.UnitKind) bool) {
	for _, u := range r.me.Units {
		if suits(u.Kind) {
			r.agenda = append(r.agenda, chore{unit: do, unitID: u.ID})
		}
	}
}

func (r *Rival) forCities(do func(*frontier.City) frontier.Command) {
	for _, c := range r.me.Cities {
		r.agenda = append(r.agenda, chore{city: do, cityID: c.ID})
	}
}

func (r *Rival) may(c frontier.Command) bool { return r.game.Check(c) == nil }

// luck returns a number below n that depends only on the game, the seat and two keys.
func (r *Rival) luck(n, a, b int) int {
	return int(world.Hash(world.Hash(r.game.Seed, int(r.me.ID), -1), a, b) % uint64(n))
}

// misjudge returns a worth as a player of this style sees it, each time that it weighs the same thing.
func (r *Rival) misjudge(worth, subject, option int) int {
	return worth * (100 - r.luck(r.style.Whim+1, subject, option)) / 100
}

// best keeps the option of the highest worth, and the first among equals.
type best[T any] struct {
	option T
	worth  int
	found  bool
}

func (b *best[T]) offer(option T, worth int) {
	if !b.found || worth > b.worth {
		*b = best[T]{option, worth, true}
	}
}
