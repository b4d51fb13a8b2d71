package ai

import (
	"homeward/world/frontier"
	"homeward/world/grid"
)

// nerve is how much risk weighs against a point of movement gained: the risk is divided by it.
type nerve int

const (
	timid nerve = 2
	wary  nerve = 8
	bold  nerve = 40
)

// advance returns a unit's best move in this turn towards standing at a distance from a hex,
// or nil if it does best to stay.
func (r *Rival) advance(u *frontier.Unit, goal grid.Cell, standOff int, n nerve) frontier.Command {
	foes := r.foesNear(u.At, horizon)
	if frontier.Distance(u.At, goal) == standOff && len(foes) == 0 && !r.me.Chart.At(u.At).Water() {
		return nil
	}
	var ok bool
	if r.path, _, ok = r.ground.Path(r.path, u.At, goal); !ok {
		return nil
	}
	var choice best[grid.Cell]
	r.reach = r.game.Range(r.reach, u)
	for _, to := range r.reach {
		tile := r.me.Chart.At(to.Cell)
		worth := -r.wayLeft(to.Cell, goal, standOff) - r.risk(u, u.Health, to.Cell, foes)/int(n)
		switch {
		case tile.Water():
			worth -= frontier.Stride
		case tile.Known() && len(foes) > 0:
			worth += tile.Terrain.Defence / 25
		}
		choice.offer(to.Cell, worth)
	}
	if !choice.found || choice.option == u.At {
		return nil
	}
	return frontier.Move{Unit: u.ID, To: choice.option}
}

// wayLeft estimates the movement from a hex to a place at a distance from the goal, by way of the path.
func (r *Rival) wayLeft(from, goal grid.Cell, standOff int) int {
	// A hex off the path counts for more than one on it, as it may lead into a dead end.
	const lookAhead, onPath, offPath = 16, 2 * frontier.Stride, 5 * frontier.Stride / 2
	if distance := frontier.Distance(from, goal); distance <= standOff {
		return (standOff - distance) * frontier.Stride
	}
	least := onPath * (len(r.path) + lookAhead)
	for i, c := range r.path[:min(lookAhead, len(r.path))] {
		least = min(least, onPath*(len(r.path)-1-i-standOff)+offPath*frontier.Distance(from, c))
	}
	return max(onPath, least)
}

// scout keeps an explorer exploring, unless it is hurt and hunted.
func (r *Rival) scout(u *frontier.Unit) frontier.Command {
	foes := r.foesNear(u.At, horizon)
	switch {
	case r.risk(u, u.Health, u.At, foes) > 0 && !u.Acted && u.Health < r.rules.Combat.Health:
		return r.recover(u)
	case u.Order.Task == frontier.Asleep && r.turn%8 != 0: // it looks again now and then, as boats may have come
		return nil
	}
	return frontier.Explore{Unit: u.ID}
}
