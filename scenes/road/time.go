package road

import (
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	rules "homeward/world/road"
	"homeward/world/road/solve"
)

// A button that is down for holdTicks is held, not tapped.
const holdTicks = 16

// reins is the state of the gallop button.
type reins struct {
	// held counts the ticks that it has been down, and the horse gallops once that passes slack.
	held, slack int
	// safe says that the press began before the horse's last tile.
	safe bool
}

// holdReins works the one button that makes time go: it resumes, sets a waiting horse off, and gallops.
// A tap gallops to the next tile, or to the moment that a hint waits for, and only a hold gallops into a break.
func (p *Play) holdReins(down bool) {
	if !down {
		p.reins = reins{}
		return
	}
	if p.reins.held++; p.reins.held > 1 {
		return
	}
	p.reins.safe = !p.game.Position().AtBreak()
	switch {
	case p.paused:
		p.paused, p.reins.slack = false, holdTicks
	case p.game.Horse().Gait == rules.Waiting:
		p.reins.slack, p.dashing = holdTicks, p.advice.waits()
		p.controls.Go()
	case !p.reins.safe && !p.game.Busy():
		p.reins.slack = holdTicks
		p.tell("road.notice.shies")
	case p.game.Busy():
		p.reins.slack, p.dashing = holdTicks, true
		p.tell("road.notice.after-hunter")
	default:
		p.dashing = true
		if p.needs(gallopLesson) && p.game.Forecast().Fate != rules.Arrived {
			p.tell("road.notice.hold")
		}
	}
}

// spurred reports whether the horse is asked to gallop. A long press stops counting on the last
// tile before a break, so that it takes a press of its own to gallop into one. A dash waits until
// the hunter is done, so that it never spoils his plan.
func (p *Play) spurred() bool {
	atBreak, busy := p.game.Position().AtBreak(), p.game.Busy()
	if p.reins.held > p.reins.slack && (!p.reins.safe || !atBreak) {
		if p.reins.held > holdTicks {
			p.learn(gallopLesson)
		}
		return true
	}
	p.dashing = p.dashing && (busy || !atBreak)
	return p.dashing && !busy
}

// rewind is time running backwards.
type rewind struct {
	// held counts the ticks that the button has been down.
	held int
	// seeking is set during the search for a moment from which a lost game can be won.
	seeking bool
	// While gliding, the game is on its way back to the tick goal.
	gliding bool
	goal    int
	// glow fades from 1 once time has stopped running backwards.
	glow float64
}

// holdRewind works the rewind button: a tap goes back one move, and a hold for as long as it lasts.
func (p *Play) holdRewind(button ui.State) {
	r := &p.rewind
	if button.Down || button.Clicked {
		r.held++
		return
	}
	if r.held > 0 && r.held < holdTicks {
		p.undo()
	}
	r.held = 0
}

func (p *Play) undo() {
	if queue := p.game.Orders(); p.paused && len(queue) > 0 {
		p.unqueue(len(queue) - 1)
		return
	}
	if p.over() && !p.advice.wantsRewind() {
		p.advice.forget()
		p.advice.hinter.Ask(false)
		p.rewind.seeking = true
		return
	}
	if p.rewind.gliding {
		p.rewindTo(p.rewind.goal)
	}
	goal, _ := p.game.UndoTick()
	if hint := p.advice.hint; p.advice.wantsRewind() {
		goal = hint.Tick
	}
	p.rewind.gliding, p.rewind.goal = true, goal
}

// unqueue keeps only the first so many orders.
func (p *Play) unqueue(keep int) {
	var kept [rules.MaxOrders]rules.Move
	copy(kept[:], p.game.Orders())
	p.controls.Cancel()
	p.pointing = pointing{}
	for _, m := range kept[:keep] {
		p.order(m)
	}
}

// windBack plays a tick of rewinding, and reports whether there was any to do.
func (p *Play) windBack() bool {
	const fastest = 30 // ticks of play in one of rewinding
	r, now := &p.rewind, p.game.Elapsed()
	r.glow = max(0, r.glow-.08)
	switch {
	case r.held >= holdTicks:
		r.gliding = false
		p.rewindTo(now - min(fastest, 2+(r.held-holdTicks)/10))
	case r.seeking:
		if hint, found := p.advice.hinter.Step(solve.FrameNodes); found {
			r.seeking, r.gliding, r.goal = false, true, hint.Tick
			p.tell("road.notice.rewound")
		}
	case r.gliding:
		p.rewindTo(max(r.goal, now-3-(now-r.goal)/5))
		r.gliding = p.game.Elapsed() > r.goal
	default:
		// Time stands still under a press that may yet be a tap, so that the horse cannot go on to fall.
		return r.held > 0
	}
	return true
}

func (p *Play) rewindTo(tick int) {
	if p.over() {
		p.stage.Effects.Clear()
	}
	if p.game.Elapsed() > tick {
		p.halt()
	}
	p.controls.RewindTo(tick)
	p.env.Sound.Play(sound.Rewind)
	p.paused, p.ending, p.rewind.glow = false, ending{}, 1
	p.pointing, p.dashing, p.rewind.seeking = pointing{}, false, false
	p.advice.forget()
	p.env.Changed()
}

func (p *Play) restart() {
	p.stage.Effects.Clear()
	if p.game.Elapsed() > 0 {
		p.halt()
	}
	p.controls.Restart()
	p.rewindTo(0)
	p.rewind.gliding, p.notice = false, notice{}
	p.motions.dealt = p.age
}

// mood returns the tint of the landscape, which shows what time is doing.
func (p *Play) mood() gfx.Color {
	const frozen, bygone gfx.Color = 0x8898c8, 0xe8cca8
	if p.paused {
		return frozen
	}
	return gfx.White.Mix(bygone, p.rewind.glow)
}
