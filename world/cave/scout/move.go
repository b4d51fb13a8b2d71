// Package scout plays the Cave by searching over its real physics. It finds the inputs that take
// the hunter somewhere, makes whole trips, and surveys every room for what can and cannot be reached.
package scout

import (
	"homeward/world/cave"
	"homeward/world/grid"
)

// Hand is how finely a search plays.
type Hand struct {
	// Beat is how many ticks the buttons stay as they are.
	Beat int
	// Grain is how near two positions must be to count as one.
	Grain cave.Fix
	// Margin keeps the hunter so far from hazards, and if it is set he never jumps off thin air,
	// which leaves him all of the coyote time to be late in.
	Margin cave.Fix
	// Flight is for how many beats a survey follows a full leap from the ground even through states
	// that it knows, so that a worse leap which got there first cannot hide the best.
	Flight int
}

// Steady is a hand that a person can match: ten changes a second, with room for error.
func Steady() Hand { return Hand{Beat: 6, Grain: 8 * cave.Pixel, Margin: 3 * cave.Pixel} }

// Nimble is a hand that uses all that the controls forgive.
func Nimble() Hand { return Hand{Beat: 3, Grain: 5 * cave.Pixel, Flight: 24} }

// state is what tells two moments of a search apart. It leaves much out, so a search can miss a
// way, but every way that it finds has been played through the rules.
type state struct {
	x, y, cart, lift  int16
	vx, vy            int8
	grounded, airJump bool
	jumping, swinging bool
	ways              uint32
	// own is for what a search adds.
	own [3]int16
}

func (h Hand) state(s *cave.Stage, held cave.Input) state {
	const speedGrain, liftGrain = 400, 30
	hunter := &s.Hunter
	at := state{
		x: int16(hunter.Pos.X / h.Grain), y: int16(hunter.Pos.Y / h.Grain), ways: s.Ways(hunter.Box().Grown(2 * cave.TileSide).Cells()),
		vx: int8(hunter.Vel.X / speedGrain), vy: int8((hunter.Vel.Y + 8*speedGrain) / speedGrain),
		grounded: hunter.Grounded, airJump: hunter.AirJump, swinging: hunter.Swing > h.Beat,
		jumping: held&cave.Jump != 0 && (hunter.Grounded || hunter.AirJump),
	}
	for i := 0; i < len(s.Things) && s.Things[i].Kind <= cave.Cart; i++ {
		// A platform matters only near its way.
		t := &s.Things[i]
		way := cave.Box{Min: cave.Vec{X: min(t.From.X, t.To.X), Y: min(t.From.Y, t.To.Y)}, Max: cave.Vec{X: max(t.From.X, t.To.X), Y: max(t.From.Y, t.To.Y)}}
		switch {
		case !way.Grown(3 * cave.TileSide).Overlaps(hunter.Box()):
		case t.Kind == cave.Lift:
			at.lift = int16(1 + s.Clock%cave.LiftTicks/liftGrain)
		default:
			const near = 2
			at.cart = int16(min(max((t.Pos.X-hunter.Pos.X)/cave.TileSide, -near), near)) + 8*int16(min(max(t.Vel.X, -1), 1))
		}
	}
	return at
}

// choices lists the buttons worth trying, written over buf.
func (h Hand) choices(buf []cave.Input, s *cave.Stage, held cave.Input) []cave.Input {
	hunter := &s.Hunter
	buf = append(buf[:0], 0, cave.Left, cave.Right)
	add := func(button cave.Input, to int) {
		for _, in := range buf[:to] {
			buf = append(buf, in|button)
		}
	}
	late := !hunter.Grounded && hunter.Coyote > 0
	if held&cave.Jump != 0 && !hunter.Grounded && hunter.Vel.Y < cave.Pixel || held&cave.Jump == 0 && (hunter.Grounded || hunter.AirJump && !late || late && h.Margin == 0) {
		add(cave.Jump, len(buf))
	}
	if hunter.Swing <= h.Beat && worthASwing(s) {
		if add(cave.Swing, len(buf)); !hunter.Grounded {
			buf = append(buf, cave.Down|cave.Swing)
		}
	}
	if s.CanDrop() || s.Tile(hunter.Centre().Cell()) == cave.Steam {
		add(cave.Down, 3)
	}
	return buf
}

func worthASwing(s *cave.Stage) bool {
	near := s.Hunter.Box().Grown(2 * cave.TileSide)
	for i := range s.Things {
		if t := &s.Things[i]; t.Kind == cave.Vein && !t.Done && near.Overlaps(t.Box()) {
			return true
		}
	}
	for i := range s.Monsters {
		if m := &s.Monsters[i]; m.Tangible() && near.Overlaps(m.Box()) {
			return true
		}
	}
	for c := range grid.Cells(near.Cells()) {
		if kind := s.Tile(c); kind == cave.Rubble || kind == cave.Cracked && s.Abilities.GreatPick {
			return true
		}
	}
	return false
}

// hold plays the same buttons for a beat, or until the hunter leaves the room. Doing nothing goes on
// until something has changed, so that he can wait for a lift. It reports false if he came to grief.
func (h Hand) hold(s *cave.Stage, in cave.Input, wait bool) (ticks int, well bool) {
	const patience = 120
	before := h.state(s, in)
	for {
		s.Tick(in)
		ticks++
		if s.Hunter.Fainted > 0 || h.Margin > 0 && s.Perilous(s.Hunter.Hurtbox().Grown(h.Margin)) {
			return ticks, false
		}
		if _, left := s.Leaving(); left || ticks%h.Beat == 0 && (!wait || in != 0 || ticks >= patience || h.state(s, in) != before) {
			return ticks, true
		}
	}
}

// pool reuses the memory of stages.
type pool []*cave.Stage

func (p *pool) copyOf(s *cave.Stage) *cave.Stage {
	var to *cave.Stage
	if last := len(*p) - 1; last >= 0 {
		to, *p = (*p)[last], (*p)[:last]
	} else {
		to = &cave.Stage{}
	}
	s.CopyTo(to)
	return to
}

func (p *pool) free(s *cave.Stage) { *p = append(*p, s) }
