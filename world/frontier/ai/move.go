package ai

import (
	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// nerve is how much risk weighs against a point of movement gained: the risk is divided by it.
type nerve int

const (
	timid nerve = 3
	wary  nerve = 12
	bold  nerve = 60
)

// slope holds the movement that it takes from each hex to a goal, as far out as was needed.
type slope struct {
	cells []pathfind.Reach
	costs []int32 // by hex, plus one; 0 beyond the cells
	width int
}

// farAway is the cost from a hex beyond a slope.
const farAway = 1 << 20

func (s *slope) measure(ground *pathfind.Grid, goal grid.Cell, budget int) {
	size := ground.Bounds().Size()
	if len(s.costs) != size.X*size.Y || s.width != size.X {
		*s = slope{costs: make([]int32, size.X*size.Y), width: size.X}
	}
	for _, c := range s.cells {
		s.costs[c.Cell.Y*s.width+c.Cell.X] = 0
	}
	s.cells = ground.Range(s.cells, goal, budget)
	for _, c := range s.cells {
		// The search ran backwards, and so paid for the hex that a unit would leave.
		s.costs[c.Cell.Y*s.width+c.Cell.X] = int32(1 + c.Cost - int(ground.Cost(c.Cell)) + frontier.Stride)
	}
	s.costs[goal.Y*s.width+goal.X] = 1
}

func (s *slope) from(c grid.Cell) int {
	if cost := s.costs[c.Y*s.width+c.X]; cost > 0 {
		return int(cost - 1)
	}
	return farAway
}

// advance returns a unit's best move in this turn towards standing at a distance from a hex,
// or nil if it does best to stay.
func (r *Rival) advance(u *frontier.Unit, goal grid.Cell, standOff int, n nerve) frontier.Command {
	// Further off than this, it heads for a point on the way, which costs less to measure.
	const lookAhead = 10
	foes := r.foesNear(u.At)
	if frontier.Distance(u.At, goal) == standOff && len(foes) == 0 && !r.me.Chart.At(u.At).Water() {
		return nil
	}
	var ok bool
	if r.path, _, ok = r.ground.Path(r.path, u.At, goal); !ok {
		return nil
	}
	if len(r.path) > lookAhead+standOff {
		r.path, goal, standOff = r.path[:lookAhead], r.path[lookAhead-1], 0
	}
	budget := int(r.ground.Cost(u.At)) + 2*frontier.Stride*(1+standOff)
	for _, c := range r.path {
		budget += int(r.ground.Cost(c))
	}
	r.slope.measure(r.ground, goal, budget)

	var choice best[grid.Cell]
	r.reach = r.game.Range(r.reach, u)
	for _, to := range r.reach {
		tile, left := r.me.Chart.At(to.Cell), r.slope.from(to.Cell)
		// Near enough to shoot is near enough, but an army must not gather behind a mountain.
		if distance := frontier.Distance(to.Cell, goal); distance <= standOff && (standOff <= u.Kind.Reach() || left <= 2*frontier.Stride*standOff) {
			left = (standOff - distance) * frontier.Stride / 2
		}
		worth := -2*left - r.risk(u, u.Health, to.Cell, foes)/int(n)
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

// scout keeps an explorer exploring, unless it is hurt and hunted.
func (r *Rival) scout(u *frontier.Unit) frontier.Command {
	foes := r.foesNear(u.At)
	switch {
	case r.risk(u, u.Health, u.At, foes) > 0 && !u.Acted && u.Health < r.rules.Combat.Health:
		return r.recover(u)
	case u.Order.Task == frontier.Asleep && r.turn%8 != 0: // it looks again now and then, as boats may have come
		return nil
	case r.given > 1 && !u.Order.Paused: // it has tried twice, and its way is blocked
		return nil
	}
	return frontier.Explore{Unit: u.ID}
}
