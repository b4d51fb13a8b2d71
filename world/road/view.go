package road

import "homeward/world/grid"

// Gait is what the horse is doing.
type Gait uint8

// The gaits.
const (
	Waiting Gait = iota // for the player's first move; also its gait once the level has ended
	Walking
	Galloping
	Eating
	Balking // at a break, at the Relaxed pace
)

// HorseView is what is needed to draw the horse.
type HorseView struct {
	Leg
	Progress float64 // from 0 at the entry gate to 1 at the exit
	Gait     Gait
}

// startProgress is where on its first tile the horse is shown, so that it stands clearly on it.
const startProgress = 0.4

// Horse returns the horse as it looks now. After a fall or an explosion it is at the end of its last
// tile; after arriving or walking into a wolf, at the start of that one.
func (g *Game) Horse() HorseView {
	s := &g.now
	cell, exit := s.pos.Horse()
	toExit := s.toBeat + s.pos.Halts()*beatStrides - s.eating
	view := HorseView{Leg: Leg{cell, s.entry, exit}, Progress: 1 - float64(toExit)/beatStrides}
	if !s.setOut {
		view.Progress = startProgress + (1-startProgress)*view.Progress
	}
	switch {
	case s.over() || !g.going:
		view.Gait = Waiting
	case s.eating > 0:
		view.Gait = Eating
	case s.speed == gallopSpeed:
		view.Gait = Galloping
	case s.speed == 0 && s.pos.AtBreak():
		view.Gait = Balking
	default:
		view.Gait = Walking
	}
	return view
}

// Beat returns how far time has gone from the last beat to the next, from 0 to 1. At each beat the
// horse changes tile and the wolves step.
func (g *Game) Beat() float64 { return 1 - float64(g.now.toBeat)/beatStrides }

// Motion is a step between neighbouring cells. At rest, From equals To and Progress is 1.
type Motion struct {
	From, To grid.Cell
	Progress float64
	Facing   Dir
}

// At returns the place reached, in cells.
func (m Motion) At() grid.Vec { return grid.VecOf(m.From).Lerp(grid.VecOf(m.To), m.Progress) }

// HunterView is what is needed to draw the hunter. During a Slide, his Motion is also that of the
// tile which the Position already has at To. During the other actions, Progress times the action.
type HunterView struct {
	Motion
	Action  Action
	Target  grid.Cell // what he is taking, clearing, feeding or tossing to
	Carried Thing
}

// Hunter returns the hunter as he looks now.
func (g *Game) Hunter() HunterView {
	s := &g.now
	progress := 1 - float64(s.busy)/float64(s.job.Action.ticks())
	return HunterView{Motion{s.from.cell(), s.pos.Hunter(), progress, s.facing}, s.job.Action, s.job.Cell, s.pos.carried}
}

// Wolves returns the wolves on the board as they look now, written over buf.
// One at rest faces the way it will step next.
func (g *Game) Wolves(buf []Motion) []Motion {
	s := &g.now
	buf = buf[:0]
	for i, w := range s.pos.wolves[:s.pos.pack] {
		if w.at == nowhere {
			continue
		}
		m := Motion{w.at.cell(), w.at.cell(), 1, s.pos.prowl(w).heading}
		if s.prowling > 0 && s.wolvesFrom[i] != w.at {
			m.From, m.Progress, m.Facing = s.wolvesFrom[i].cell(), 1-float64(s.prowling)/prowlTicks, w.heading
		}
		buf = append(buf, m)
	}
	return buf
}
