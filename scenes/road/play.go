package road

import (
	"errors"
	"image"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
	"homeward/world/road/generate"
)

// Play is the scene of a level being played.
type Play struct {
	env    *game.Env
	career *career
	game   *rules.Game
	// controls takes the commands for game.
	controls Controls
	outing
	// place is where a designed level is, and ride is the one that an endless board belongs to.
	place place
	ride  *generate.Ride
	// following is the ride's next board, once it has been asked for.
	following *generate.Spec
	// grace is the ticks left until the ride's horse sets off unasked, or 0.
	grace int
	title title

	stage *stage.Stage
	// room is the part of the screen that the widgets leave to the board.
	room image.Rectangle
	// age counts all ticks, and clock those in which time ran forward.
	age, clock int
	paused     bool
	// busyAt is the clock when the hunter last had an order.
	busyAt int
	// dashing is set from a tap on the gallop button until the next beat.
	dashing bool
	// failures counts the losses since the last hint or win.
	failures int
	// fact is what this board is the first to show the player, if anything.
	fact Lesson
	// trial is the game as it will stand after the orders given in a pause, or nil.
	trial *rules.Game

	notice   notice
	pointing pointing
	reins    reins
	rewind   rewind
	advice   advice
	motions  motions
	ending   ending
}

func newPlay(c *career, g *rules.Game, kind outing) *Play {
	level := g.Level()
	p := &Play{env: c.env, career: c, game: g, controls: g, outing: kind, advice: newAdvice(g)}
	p.stage = stage.New(c.env, kind.Town, level.Start.Bounds(), scenery(level.ID))
	switch kind.Mode {
	case designed:
		p.place, _ = c.find(level.ID)
		c.Last = level.ID
	case endless:
		p.ride, p.grace = c.Ride, graceFor(g)
	case hosted:
		if c.host.Controls != nil {
			p.controls = c.host.Controls
		}
	case daily:
	}
	p.title = p.newTitle()
	p.motions.traced = float64(len(g.Forecast().Legs))
	p.weighHorseshoe()
	p.fact = p.newFact()
	if p.over() {
		p.ending.age = sceneTicks
	}
	return p
}

// weighHorseshoe has the horse wait for the horseshoe only if the player lacks it, and not before
// the first level has been won.
func (p *Play) weighHorseshoe() {
	held := p.career.stars(p.game.Level().ID)
	p.controls.IgnoreHorseshoe(held.Has(rules.ShoeStar) || held == 0 && p.firstLevel() || p.Mode == hosted && p.career.host.Straight)
}

func (p *Play) firstLevel() bool { return p.Mode == designed && p.place == place{} }

// Game returns the game being played, for reading only.
func (p *Play) Game() *rules.Game { return p.game }

// Paused reports whether time stands still.
func (p *Play) Paused() bool { return p.paused }

// Saying returns the words last shown over the board, while they last.
func (p *Play) Saying() string { return p.stage.Effects.Saying() }

// Pause implements game.Pauser. A level that has not begun, or has ended, has nothing to pause.
func (p *Play) Pause() { p.paused = p.paused || p.game.Elapsed() > 0 && !p.over() }

func (p *Play) over() bool { return p.game.Ending().Fate != rules.Underway }

// finished reports an ending that cannot be rewound: a win, or the last loss of an endless ride.
func (p *Play) finished() bool {
	return p.game.Ending().Fate == rules.Arrived || p.ride != nil && p.ride.Over()
}

// Update implements game.Scene.
func (p *Play) Update(in input.Frame) {
	p.age++
	p.controls.SetPace(p.career.pace())
	if !p.windBack() {
		p.command(in)
		if !p.paused {
			p.tick()
		}
	}
	p.advise()
	p.animate()
	p.stage.Update()
	if p.ride != nil && !p.ride.Over() && !p.advice.searching {
		p.prepareNextBoard()
	}
}

func (p *Play) command(in input.Frame) {
	if p.over() {
		p.pointing = pointing{}
		if in.Pointer.Tap {
			p.skipEnding()
		}
		return
	}
	p.point(in.Pointer)
	p.steer(in)
	if p.queuedMoves() > 0 {
		p.advice.forget()
	}
}

func (p *Play) tick() {
	if p.clock++; p.game.Busy() {
		p.busyAt = p.clock
	}
	p.countDown()
	p.controls.Hurry(p.spurred())
	moves, beat := p.game.Moves(), p.game.Beat()
	for _, event := range p.controls.Tick() {
		p.show(event)
		p.soundEvent(event)
		p.learnFrom(event)
		if event.Kind == rules.Ended {
			p.end()
		}
		p.env.Changed()
	}
	switch {
	case p.over():
		p.playEnding()
		p.soundEnding()
	case p.game.Moves() != moves:
		p.advice.forget()
	case p.game.Beat() < beat && p.advice.beat():
		// The hint's moment has come, and the horse waits for it to be followed.
		p.controls.Hold()
		p.reins.slack = math.MaxInt
	}
	if p.game.Beat() < beat && !p.advice.waits() {
		p.dashing = false
	}
}

// aim has the camera on the ending's spot while its scene plays, and otherwise on the whole board.
func (p *Play) aim() {
	if shot, area, ok := p.endingShot(); ok {
		p.stage.Camera.Fit(shot, area)
	} else {
		p.stage.Frame(p.room)
	}
	if p.age == 0 {
		p.stage.Camera.Settle()
	}
}

// order gives the hunter a move, or says at its cell why not.
func (p *Play) order(m rules.Move) bool {
	if !p.accepted(p.controls.Do(m), p.cellOf(m)) {
		return false
	}
	p.pointing.last = m
	p.env.Sound.Fallback(sound.Click)
	return true
}

// cellOf returns the cell that a move acts on.
func (p *Play) cellOf(m rules.Move) grid.Cell {
	if m.Action == rules.Feed {
		m.Cell, _ = p.game.Position().Horse()
	}
	return m.Cell
}

// accepted shows a command's refusal, if there was one, at a cell. A command that is taken
// overrules what the player asked for before.
func (p *Play) accepted(err error, cell grid.Cell) bool {
	if refusal, refused := errors.AsType[rules.Refusal](err); refused {
		p.refuse(refusal, cell)
		return false
	}
	p.dashing, p.pointing.asking, p.pointing.last = false, false, rules.Move{}
	return true
}

func (p *Play) refuse(why rules.Refusal, cell grid.Cell) {
	key := "road.refusal." + why.Error()
	if why == rules.TilePinned && p.game.Position().At(cell).Ground() == rules.Home {
		key = "road.refusal.home"
	}
	if why == rules.OutOfReach {
		p.tell(hunterLesson.key())
	}
	p.say(key, cell, gfx.Cream)
	p.motions.rattle(cell)
	p.soundAt(sound.Refuse, cell)
}

func (p *Play) say(key string, cell grid.Cell, color gfx.Color) {
	p.stage.Effects.Say(p.env.Lang.Get(key), grid.Road.Centre(cell).Sub(grid.V(0, 14)), color)
}
