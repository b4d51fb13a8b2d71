package road

import "homeward/world/grid"

// Fate is how the horse's walk ends.
type Fate uint8

// Every fate after Circling loses the level.
const (
	Underway    Fate = iota // it has not ended
	Arrived                 // home
	Circling                // only in a forecast: the road is a closed ring
	WrongGate               // explodes: no gate on that side, as on grass
	HitDeadZone             // explodes
	HitObstacle             // explodes
	FellInGap
	FellOffEdge
	MetWolf
)

// String returns a stable name, fit for catalogue keys.
func (f Fate) String() string {
	return [...]string{"underway", "arrived", "circling", "wrong-gate", "dead-zone", "obstacle", "gap", "edge", "wolf"}[f]
}

// Lost reports whether the fate loses the level.
func (f Fate) Lost() bool { return f > Circling }

// Entering returns what a horse with this heading meets on the tile, and the gate it would leave by.
func (t Tile) Entering(heading Dir) (exit Dir, fate Fate) {
	switch ground := t.Ground(); {
	case ground == Outside:
		return heading, FellOffEdge
	case ground == Gap:
		return heading, FellInGap
	case t.Thing().IsObstacle():
		return heading, HitObstacle
	case ground == DeadZone:
		return heading, HitDeadZone
	case ground == Home:
		return heading, Arrived
	}
	if exit, ok := t.Ground().Through(heading.Opposite()); ok {
		return exit, Underway
	}
	return heading, WrongGate
}

// Beat moves the horse to its next tile, unless a carrot holds it, and then steps each wolf.
// A horse that meets a break stays where it was, and so does everything else.
func (p *Position) Beat() Fate {
	from := p.horse.at
	if p.halts > 0 {
		p.halts--
	} else {
		to := from.beyond(p.horse.heading)
		exit, fate := p.tiles[to].Entering(p.horse.heading)
		if fate.Lost() {
			return fate
		}
		p.horse = walker{to, exit}
		if fate == Arrived {
			return fate
		}
		if p.tiles[to].Thing() == Horseshoe {
			p.put(to, p.tiles[to].With(Nothing))
			p.shod = true
		}
	}
	before := p.wolves
	p.Prowl()
	for i, w := range before[:p.pack] {
		if w.at == p.horse.at && p.wolves[i].at == from {
			p.wolves[i].at = w.at // head on: they cannot swap places
		}
	}
	if p.wolfOn(p.horse.at) >= 0 {
		return MetWolf
	}
	return Underway
}

// Prowl is the wolves' part of a Beat. Call it on a copy to see their coming steps.
func (p *Position) Prowl() {
	for i, w := range p.wolves[:p.pack] {
		p.wolves[i] = p.prowl(w)
	}
}

// prowl returns a wolf after its step: straight on, or back the way it came if that is barred.
func (p *Position) prowl(w walker) walker {
	if w.at == nowhere {
		return w
	}
	for _, d := range [...]Dir{w.heading, w.heading.Opposite()} {
		if to := w.at.beyond(d); p.suitsWolf(to) {
			return walker{to, d}
		}
	}
	return w
}

func (p *Position) suitsWolf(s spot) bool {
	return p.tiles[s].Walkable() && p.tiles[s].Ground() != Home
}

// Run plays beats, with the hunter idle, until the walk ends or the horse has come full circle.
// It calls each, if not nil, after every beat that the horse survives.
func (p *Position) Run(each func()) Fate {
	start := p.horse
	for {
		halted := p.halts > 0
		fate := p.Beat()
		if fate != Underway {
			return fate
		}
		if each != nil {
			each()
		}
		if !halted && p.horse == start {
			return Circling
		}
	}
}

// Ending is a fate and the place to mark for it.
type Ending struct {
	Fate Fate
	// Cell is home, the tile where a wolf struck, or the cell that the horse could not enter,
	// which for FellOffEdge lies beyond the board.
	Cell grid.Cell
}

// ending places the fate that the last Beat returned.
func (p *Position) ending(fate Fate) Ending {
	cell, exit := p.Horse()
	if fate.Lost() && fate != MetWolf {
		cell = exit.From(cell)
	}
	return Ending{fate, cell}
}

// AtBreak reports whether the next beat would lose the level.
func (p *Position) AtBreak() bool {
	next := *p
	return next.Beat().Lost()
}
