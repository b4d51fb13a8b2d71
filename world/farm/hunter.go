package farm

import (
	"errors"
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

const (
	// choreTicks is how long a chore takes; it has its effect at choreStrike.
	choreTicks, choreStrike = 20, 12
	// maxOrders is more than every job on every plot of a field.
	maxOrders = 512
)

// Order is a place to go, and what to do there.
type Order struct {
	Cell grid.Cell
	// Job, if set, is the only job to do; a cell that calls for another is passed over.
	Job Job
	// To, if set, is someone to talk to, wherever they have got to.
	To *Resident
}

// Hunter is the player.
type Hunter struct {
	Walker
	// Orders is what he has yet to do; he is walking to the first.
	Orders []Order
	// Chore is what he is doing to ChoreCell right now, if anything.
	Chore     Job
	ChoreCell grid.Cell
	// Catch is on his line. Any other command lets it go.
	Catch Catch

	choreTicks int
	// sowing is set while the chore in hand is for an order to sow.
	sowing bool
	// steps counts those that he has taken without a pause.
	steps int
	// routed is set while Path leads to the first order.
	routed bool
}

// ChoreProgress returns how far the chore in hand has come, in 0..1.
func (h *Hunter) ChoreProgress() float64 { return float64(h.choreTicks) / choreTicks }

// Idle reports whether he has nothing left to do but wait for the player, as he does while angling.
func (h *Hunter) Idle() bool { return !h.Walking() && h.Chore == "" && len(h.Orders) == 0 }

func (h *Hunter) dropOrders() {
	h.Orders, h.Path, h.routed, h.Catch = h.Orders[:0], nil, false, Catch{}
}

// Tap sends the hunter to do what a cell calls for. It redirects him at once, unless it is one chore
// after another: those queue, so that quick taps along a row all count. A tap on his float pulls the line.
func (g *Game) Tap(cell grid.Cell) error {
	if g.Hunter.Angling() && cell == g.Hunter.Catch.Cell {
		g.pull()
		return nil
	}
	job, err := g.JobAt(cell)
	if err != nil {
		return err
	}
	queues := false
	if orders := g.Hunter.Orders; len(orders) > 0 && orders[0].To == nil {
		first, _ := g.JobAt(orders[0].Cell)
		queues = job.Chore() && first.Chore()
	}
	order := Order{Cell: cell}
	if queues && (g.Swath(job, cell) != world.Area(cell) || g.Map.At(cell).Plot.Quarter > 0) {
		// A wide stroke, or one at a giant, may do this cell first, and the tap must not then mean the next chore.
		order.Job = job
	}
	return g.order(order, queues)
}

// Queue adds one chore to the hunter's orders, if the cell calls for it and it is not among them.
// Bare earth that is to be sown is tilled first.
func (g *Game) Queue(cell grid.Cell, chore Job) error {
	job, err := g.JobAt(cell)
	order := Order{Cell: cell, Job: chore}
	if !g.serves(job, order) || !chore.Chore() || slices.Contains(g.Hunter.Orders, order) {
		return NoJob
	}
	if err != nil {
		return err
	}
	return g.order(order, true)
}

// serves reports whether a job is the one that an order names, or leads to it.
func (g *Game) serves(job Job, o Order) bool {
	return job == o.Job || job == Till && o.Job == Sow && g.Bag[g.Sowing] > 0
}

// TalkTo has the hunter follow a resident until he has caught up, and talk.
func (g *Game) TalkTo(r *Resident) error { return g.order(Order{Cell: r.Cell, To: r}, false) }

// Step drops the hunter's orders and has him take one step, as for a key that is held.
// He turns that way even if it is blocked. In a yard it is a move, which may meet a yard.Refusal.
func (g *Game) Step(direction grid.Cell) error {
	if g.Bout != nil {
		return g.stride(direction)
	}
	h := &g.Hunter
	h.dropOrders()
	next := h.Cell.Add(direction)
	switch {
	case h.Chore != "" || h.Stepping() && next != h.From:
		// A held key asks again when he is free.
	case g.Map.Passable(next):
		h.follow([]grid.Cell{next})
	default:
		h.Facing = direction
		return InTheWay
	}
	return nil
}

// Turn has the hunter face along a step without taking it, if he is standing idle.
func (g *Game) Turn(direction grid.Cell) {
	if g.Hunter.Idle() && !g.Hunter.Angling() {
		g.Hunter.Facing = direction
	}
}

func (g *Game) order(o Order, queues bool) error {
	h := &g.Hunter
	if g.Bout != nil {
		return NotHere
	}
	if _, ok := g.route(o); !ok {
		return OutOfReach
	}
	if !queues || h.Angling() {
		h.dropOrders()
	}
	if len(h.Orders) < maxOrders {
		h.Orders = append(h.Orders, o)
	}
	return nil
}

// route finds the way from the cell that the hunter is entering to where an order is carried out.
func (g *Game) route(o Order) (path []grid.Cell, ok bool) {
	from := g.Hunter.Cell
	switch job, _ := g.JobAt(o.Cell); {
	case o.To != nil:
		path, _, ok = g.Map.Approach(nil, from, world.Area(o.To.Cell))
	case g.Map.At(o.Cell).Building != nil:
		path, _, ok = g.Map.Path(nil, from, g.Map.At(o.Cell).Building.Door.Cell())
	case job == Walk:
		path, _, ok = g.Map.Path(nil, from, o.Cell)
	default:
		path, _, ok = g.Map.Approach(nil, from, world.Area(o.Cell))
	}
	return path, ok
}

func (g *Game) advanceHunter() {
	h := &g.Hunter
	if h.Angling() {
		g.advanceCatch()
	}
	if h.Chore != "" {
		if h.choreTicks++; h.choreTicks == choreStrike {
			g.strike(h.Chore, h.ChoreCell)
		}
		if h.choreTicks == choreTicks {
			g.finishChore()
		}
		return
	}
	for len(h.Orders) > 0 && !h.routed {
		g.setOut()
	}
	if !h.Stepping() {
		h.choosePace()
	}
	h.advance()
	if h.routed && !h.Stepping() && h.Orders[0].To != nil {
		// Whoever he is following may have moved on, so unless he has caught up he finds his way afresh.
		h.Path, h.routed = nil, g.beside(h.Orders[0].To) && !h.Orders[0].To.Running()
	}
	if h.routed && !h.Walking() {
		g.arrive()
	}
}

// Bound reports whether he is at work on a cell, or has an order for it.
func (h *Hunter) Bound(cell grid.Cell) bool {
	return h.Chore != "" && h.ChoreCell == cell || slices.ContainsFunc(h.Orders, func(o Order) bool { return o.Cell == cell })
}

// choosePace has him run until he is nearly there, or once a key has been held for a while.
func (h *Hunter) choosePace() {
	const nearlyThere, warmUp = 4, 5
	if h.steps++; len(h.Path) == 0 {
		h.steps = 0
	}
	if len(h.Path) > nearlyThere || len(h.Orders) == 0 && h.steps > warmUp {
		h.pace(RunTicks)
	} else {
		h.pace(StepTicks)
	}
}

// finishChore goes straight on from sowing to watering, since nobody wants the one without the other,
// and from tilling to sowing if that was the order.
func (g *Game) finishChore() {
	h := &g.Hunter
	if next, err := g.JobAt(h.ChoreCell); err == nil && (h.Chore == Sow && next == Water || h.Chore == Till && next == Sow && h.sowing) {
		h.Chore, h.choreTicks = next, 0
		return
	}
	h.Chore = ""
}

// setOut starts on the first order, or drops it if it has become pointless or impossible.
func (g *Game) setOut() {
	h := &g.Hunter
	o := h.Orders[0]
	var err error
	if o.To == nil {
		var job Job
		if job, err = g.JobAt(o.Cell); o.Job != "" && !g.serves(job, o) {
			err = NoJob
		}
	}
	path, ok := g.route(o)
	if err == nil && ok {
		h.follow(path)
		h.routed = true
		return
	}
	h.Orders, h.Path = slices.Delete(h.Orders, 0, 1), nil
	reason := OutOfReach
	// A round of orders that all fail for one reason says so once.
	said := func(e Event) bool { refused, ok := e.(Refused); return ok && refused.Reason == reason }
	if errors.As(err, &reason); reason != NoJob && reason != Growing && !slices.ContainsFunc(g.events, said) {
		g.emit(Refused{reason, o.Cell})
	}
}

func (g *Game) arrive() {
	h := &g.Hunter
	o := h.Orders[0]
	h.Orders, h.routed = slices.Delete(h.Orders, 0, 1), false
	if o.To != nil {
		h.face(o.To.Cell)
		g.talk(o.To)
		return
	}
	h.face(o.Cell)
	switch job, err := g.JobAt(o.Cell); {
	case err != nil || job == Walk:
	case job.Chore():
		h.Chore, h.ChoreCell, h.choreTicks, h.sowing = job, o.Cell, 0, o.Job == Sow
	case job == Look && g.Sought(g.Map.At(o.Cell).Building.ID):
		g.emit(Obliged{g.oblige(g.Map.At(o.Cell).Building.ID), h.Cell})
	default:
		if job == Trade {
			g.notePrices()
		}
		if job == Play {
			g.beginBout()
		}
		if job.Hosted() || job == Play {
			// When he is next seen, he has just come out.
			h.Facing = h.Facing.Mul(-1)
		}
		g.emit(Worked{Job: job, Cell: o.Cell})
	}
}
