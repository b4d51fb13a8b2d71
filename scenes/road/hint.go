package road

import (
	"homeward/game/sound"
	"homeward/scenes/menu"
	rules "homeward/world/road"
	"homeward/world/road/solve"
)

// advice is the hint that the player has asked for.
type advice struct {
	hinter           *solve.Hinter
	searching, shown bool
	hint             solve.Hint
	// deferred is set while the question waits for the hunter to finish his moves.
	deferred bool
	// wantsShoe says that the player is asking about the horseshoe, and forShoe that this hint leads by way of it.
	wantsShoe, forShoe bool
}

func newAdvice(g *rules.Game) advice { return advice{hinter: solve.NewHinter(g)} }

// Hint returns the hint on the board, if there is one.
func (p *Play) Hint() (solve.Hint, bool) { return p.advice.hint, p.advice.shown }

func (a *advice) forget() { a.searching, a.shown = false, false }

func (a *advice) wantsRewind() bool { return a.shown && a.hint.Kind == solve.Rewind }

func (a *advice) waits() bool { return a.shown && a.hint.Kind == solve.Wait }

// beat counts off one of the beats that a hint waits for. It reports whether that was the last.
func (a *advice) beat() (due bool) {
	if !a.waits() {
		a.forget()
		return false
	}
	if a.hint.Waits--; a.hint.Waits == 0 {
		a.hint.Kind = solve.Make
	}
	return a.hint.Waits == 0
}

// askHint lets the hunter finish the moves under way, as a hint is for the board as it stands. A plan made in a pause goes only by leave.
func (p *Play) askHint() {
	switch {
	case p.over() || p.queuedMoves() == 0:
		p.seekHint()
	case p.paused:
		p.env.Open(menu.Confirm(p.env, "road.drop-plan", p.seekHint))
	default:
		p.advice.deferred = true
	}
}

// seekHint starts the search. On the endless ride a board's hints cost a heart.
func (p *Play) seekHint() {
	p.advice.deferred = false
	if p.ride != nil && !p.ride.Hinted {
		p.env.Open(menu.Confirm(p.env, "road.buy-hints", func() {
			p.ride.BuyHints()
			p.env.Changed()
			p.seekHint()
		}))
		return
	}
	a, won, outlook := &p.advice, p.career.stars(p.game.Level().ID), p.game.Forecast()
	// Whoever lacks only that star, or has the way open now, is asking about the horseshoe.
	a.wantsShoe = a.wantsShoe || won.Has(rules.ParStar) && !won.Has(rules.ShoeStar) || outlook.Fate == rules.Arrived && outlook.ShoeAtStake
	a.forShoe = a.hinter.Ask(a.wantsShoe)
	p.dashing, p.rewind.seeking, p.pointing.asking = false, false, false
	a.searching, a.shown, p.paused, p.failures, p.grace = true, false, false, 0, 0
}

// hintRefusal returns why no hint can be had, if so.
func (p *Play) hintRefusal() string {
	if p.ride != nil && !p.ride.Hinted && p.ride.Lives == 1 {
		return p.env.Lang.Get("road.hint.last-heart")
	}
	return ""
}

// advise gives the search its slice of this frame.
func (p *Play) advise() {
	if p.over() || p.paused {
		p.advice.deferred = false
	}
	if p.advice.deferred && p.queuedMoves() == 0 {
		p.seekHint()
	}
	if a := &p.advice; a.searching {
		a.hint, a.shown = a.hinter.Step(solve.FrameNodes)
		if a.searching = !a.shown; a.shown {
			p.env.Sound.Play(sound.Select)
		}
	}
}
