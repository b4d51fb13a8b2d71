package road

import (
	"errors"
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// MaxOrders is the length of the hunter's queue.
const MaxOrders = 16

// Orders returns the queue, for reading only. The first is the one he is walking to.
func (g *Game) Orders() []Move { return g.orders }

// Busy reports whether the hunter is in motion or has orders. Repeat a held key only when he is not.
func (g *Game) Busy() bool { return g.now.busy > 0 || len(g.orders) > 0 }

// Planned returns the board as it will be once the queue has run. New orders are checked against
// it, so it is also where to look up what a tap should mean.
func (g *Game) Planned() Position {
	p := g.now.pos
	for _, m := range g.orders {
		if _, err := p.Check(m); err != nil {
			break
		}
		p.Apply(m)
	}
	return p
}

// Check returns the Refusal that Do would give, or nil.
func (g *Game) Check(m Move) error {
	if g.now.over() {
		return GameOver
	}
	if len(g.orders) == MaxOrders {
		return QueueFull
	}
	planned := g.Planned()
	_, err := planned.Check(m)
	return err
}

// Do is the pointer's command: it queues a move, which the hunter walks to and checks again on the
// way. It takes the place of a Walk at the end of the queue, so a new tap redirects him.
func (g *Game) Do(m Move) error {
	if err := g.enqueue(m); err != nil {
		return err
	}
	if n := len(g.orders) - 2; n >= 0 && g.orders[n].Action == Walk {
		g.orders = slices.Delete(g.orders, n, n+1)
	}
	return nil
}

func (g *Game) enqueue(m Move) error {
	if err := g.Check(m); err != nil {
		return err
	}
	g.orders = append(g.orders, m)
	g.sentHome = false
	return nil
}

// Step is a direction key's command: walk one cell, ride toward a gap, or clear the obstacle ahead.
func (g *Game) Step(d Dir) error {
	p := g.Planned()
	ahead := d.From(p.Hunter())
	switch tile := p.At(ahead); {
	case tile.Ground() == Gap:
		return g.enqueue(Move{Action: Slide, Dir: d, Cell: p.Hunter()})
	case tile.Thing().IsObstacle():
		return g.enqueue(Move{Action: Clear, Cell: ahead})
	}
	return g.enqueue(Move{Action: Walk, Cell: ahead})
}

// Handy returns the move that Act would order: take what lies underfoot, or else bring the carrot
// to the horse or the bone to the nearest wolf. Check says whether it can be done.
func (g *Game) Handy() Move {
	p := g.Planned()
	m := Move{Action: Take, Cell: p.Hunter()}
	if _, err := p.Check(m); err == nil {
		return m
	}
	if p.carried == Carrot {
		return Move{Action: Feed}
	}
	if p.carried == Bone {
		least := MaxWidth + MaxHeight
		for c := range p.Wolves() {
			if distance := pathfind.Four.Distance(p.Hunter(), c); distance < least {
				m, least = Move{Action: Toss, Cell: c}, distance
			}
		}
	}
	return m
}

// Act is the action key's command; see Handy.
func (g *Game) Act() error { return g.enqueue(g.Handy()) }

// Cancel drops the queue. A step or action under way is finished.
func (g *Game) Cancel() { g.orders = g.orders[:0] }

// followOrder starts the idle hunter's next step toward his first order, or the order itself.
func (g *Game) followOrder() {
	p, m := &g.now.pos, g.orders[0]
	walk, err := p.Check(m)
	if refusal, refused := errors.AsType[Refusal](err); refused {
		g.events = append(g.events, Event{Kind: Refused, Cell: p.target(m).cell(), Refusal: refusal})
		g.Cancel()
		return
	}
	if walk == 0 || walk == 1 && m.Action == Walk {
		g.orders = slices.Delete(g.orders, 0, 1)
	}
	switch {
	case walk > 0:
		g.apply(input{move: Move{Action: Walk, Cell: g.firstStep(m)}})
	case m.Action != Walk:
		g.going = true
		g.apply(input{move: m})
	}
}

func (g *Game) firstStep(m Move) grid.Cell {
	p := &g.now.pos
	for c, tile := range g.floor.All() {
		if tile != p.At(c) {
			g.floor.Set(c, p.At(c))
		}
	}
	stance, _, _ := p.nearest(p.stances(m))
	g.path, _, _ = g.floor.Path(g.path, p.Hunter(), stance.cell())
	return g.path[0]
}

// reviseOrders follows a beat: a bone stays aimed at its wolf, and an ending drops the queue.
func (g *Game) reviseOrders() {
	if g.now.over() {
		g.Cancel()
	}
	for n, m := range g.orders {
		if i := slices.Index(g.now.wolvesFrom[:g.now.pos.pack], spotOf(m.Cell)); m.Action == Toss && i >= 0 {
			g.orders[n].Cell = g.now.pos.wolves[i].at.cell()
		}
	}
}
