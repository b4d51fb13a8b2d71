package road

import (
	"homeward/game/input"
	rules "homeward/world/road"
)

var arrows = [rules.Dirs]input.Action{rules.North: input.Up, rules.East: input.Right, rules.South: input.Down, rules.West: input.Left}

// steer turns keys and the gamepad into orders.
func (p *Play) steer(in input.Frame) {
	for d := range rules.Dirs {
		switch {
		case in.Pressed.Has(arrows[d]):
			p.step(d)
		case in.Repeated.Has(arrows[d]) && !p.game.Busy():
			// A held key only walks, so that running up to a gap never costs a move.
			if board := p.game.Position(); board.At(d.From(board.Hunter())).Walkable() {
				p.step(d)
			}
		}
	}
	if in.Pressed.Has(input.Confirm) {
		p.order(p.handy())
	}
}

func (p *Play) step(d rules.Dir) {
	plan := p.game.Planned()
	cell := plan.Hunter()
	if plan.At(d.From(cell)).Thing().IsObstacle() {
		cell = d.From(cell)
	}
	p.accepted(p.controls.Step(d), cell)
}

// handy returns what Confirm orders: the rules' choice or, failing that, work on an obstacle beside the hunter.
func (p *Play) handy() rules.Move {
	best := p.game.Handy()
	if p.game.Check(best) == nil {
		return best
	}
	plan := p.game.Planned()
	for d := range rules.Dirs {
		m := rules.Move{Action: rules.Clear, Cell: d.From(plan.Hunter())}
		if p.game.Check(m) == nil {
			return m
		}
		if plan.At(m.Cell).Thing().IsObstacle() {
			best = m
		}
	}
	return best
}
