package farm

import (
	"errors"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/farm/yard"
	"homeward/world/grid"
)

// yardScene shows the bout that the hunter is in, in place of the town.
type yardScene struct {
	town *Scene
	env  *game.Env
	bout *farm.Bout
	// sheet is the yards' own over the town's, whose trees stand round it.
	sheet   *gfx.Sheet
	camera  *gfx.Camera
	props   mapview.Props
	effects mapview.Effects
	look    yardLook
	framed  bool

	// move is the last one, which is shown for length ticks from its start. bumped is when one was last refused.
	move                  yard.Move
	start, length, bumped int
	// queue holds the steps that wait for that to end.
	queue []grid.Cell
	// anchor is where a drag last asked for a step, which was swiped.
	anchor grid.Vec
	swiped grid.Cell
	// hover is the cell under the mouse, if hovering is set.
	hover    grid.Cell
	hovering bool
	// guided counts the steps that a hint will yet point out, of which pointed is the next.
	guided  int
	pointed grid.Cell
	// wonAt is the tick at which the winning move ended.
	wonAt int
}

// followBout goes into the yard or out of it, behind the transition, when the rules have.
func (s *Scene) followBout() {
	if s.yard == nil && s.farm.Bout == nil || s.yard != nil && s.yard.bout == s.farm.Bout || s.crossing {
		return
	}
	s.crossing = true
	s.env.Switch(func() game.Scene {
		s.openYard()
		return s.host.Frame(s)
	})
}

// InYard reports whether the hunter is in the town's yard, or on his way into or out of it.
func (s *Scene) InYard() bool { return s.yard != nil || s.farm.Bout != nil }

func (s *Scene) openYard() {
	if s.yard, s.crossing = nil, false; s.farm.Bout == nil {
		return
	}
	s.effects.Clear()
	s.yard = &yardScene{
		town: s, env: s.env, bout: s.farm.Bout, sheet: s.env.Art.Sheet("yard").Over(s.sheet), camera: gfx.NewCamera(&s.env.Display),
		move: yard.Move{Way: grid.Cell{Y: 1}},
	}
	s.yard.look = newYardLook(s.yard.sheet, s.farm.Town)
	if s.farm.Bout.Number == 0 && len(s.farm.Bout.Moves) == 0 {
		s.yard.guide(1)
	}
}

// guide points out so many steps of the quickest win, for as long as they are followed.
func (y *yardScene) guide(steps int) {
	y.guided = 0
	if way, ok := y.bout.Best(); ok {
		y.guided, y.pointed = steps, way
	}
}

func (y *yardScene) moving() bool { return y.env.Ticks < y.start+y.length }

// Update implements game.Scene.
func (y *yardScene) Update(in input.Frame) {
	if y.env.Ticks <= y.start+y.length {
		y.showPassing()
	}
	if y.hovering = false; !y.bout.Won() {
		y.obey(in)
	}
	if len(y.queue) > 0 && !y.moving() && y.town.farm.Bout == y.bout {
		way := y.queue[0]
		y.queue = y.queue[1:]
		y.step(way)
	}
	y.camera.Update()
	y.effects.Update()
}

func (y *yardScene) obey(in input.Frame) {
	const mostAhead = 2
	p := in.Pointer
	at := y.camera.ToWorld(p.Pos)
	y.hover, y.hovering = grid.Yard.CellAt(at), p.Hover && !p.Dragging
	if p.Pressed {
		y.anchor, y.swiped = at, grid.Cell{}
	}
	keys := in.Pressed
	if y.bout.Game.Paced() && !y.moving() {
		keys |= in.Repeated
	}
	switch way, distance := yard.Heading(keys.Step()); {
	case distance > 0 && len(y.queue) < mostAhead:
		y.queue = append(y.queue, way)
	case p.Tap:
		y.queue = y.bout.Route(y.hover)
	case p.Dragging && !p.Alt:
		y.swipe(at)
	}
}

// swipe turns a drag into steps: one for each cell that it crosses or, where a move goes far, for each turn that it takes.
func (y *yardScene) swipe(to grid.Vec) {
	const enough = .7 // cells
	gone := grid.Yard.Unproject(to).Sub(grid.Yard.Unproject(y.anchor))
	if max(math.Abs(gone.X), math.Abs(gone.Y)) < enough {
		return
	}
	way, _ := yard.Heading(gone.Mul(100).Round())
	paced := y.bout.Game.Paced()
	if paced || way != y.swiped {
		y.queue = append(y.queue, way)
	}
	if paced {
		to = y.anchor.Add(grid.Yard.Project(grid.VecOf(way)))
	}
	y.anchor, y.swiped = to, way
}

func (y *yardScene) step(way grid.Cell) {
	if err := y.town.host.Step(way); err != nil {
		y.refuse(err, way)
		return
	}
	y.env.Changed()
	y.effects.Hush()
	if y.guided--; way != y.pointed {
		y.guided = 0
	}
	y.guide(y.guided)
	y.move, y.start = y.bout.Moves[len(y.bout.Moves)-1], y.env.Ticks
	y.length = y.duration()
	y.soundMove()
	if y.bout.Won() {
		y.queue, y.wonAt = nil, y.start+y.length
	}
}

// duration is the ticks that the last move takes to show, by the longest way that anything goes.
func (y *yardScene) duration() int {
	const first, further = 9, 4
	cells := span(y.move.From, y.move.Hunter)
	for _, shift := range y.move.Shifts {
		cells = max(cells, span(shift.From, shift.To))
	}
	if y.bout.Game == yard.Lilies {
		cells += 2
	}
	return first + further*(cells-1)
}

func span(from, to grid.Cell) int {
	_, cells := yard.Heading(to.Sub(from))
	return cells
}

func (y *yardScene) refuse(err error, way grid.Cell) {
	y.queue, y.move.Way, y.bumped = nil, way, y.env.Ticks
	y.env.Sound.Play(sound.Refuse)
	if refusal, ok := errors.AsType[yard.Refusal](err); ok && refusal != yard.Blocked {
		y.say(y.env.Lang.Get("yard.refusal."+string(refusal), y.env.Lang.Int(y.bout.Leap(y.bout.Hunter))))
	}
}

func (y *yardScene) say(text string) {
	y.effects.Say(text, grid.Yard.Centre(y.bout.Hunter).Sub(grid.V(0, headHeight/2)), gfx.Cream)
}

// act gives one of the buttons' commands. What it takes back is shown at once.
func (y *yardScene) act(act farm.YardAct) {
	moves := len(y.bout.Moves)
	if y.town.farm.Bout != y.bout || !y.town.command(y.town.host.InYard(act)) {
		return
	}
	y.queue, y.length, y.guided = nil, 0, 0
	if len(y.bout.Moves) < moves {
		y.effects.Hush()
		y.env.Sound.Play(sound.Undo)
		y.effects.Emit(mapview.Particle{At: grid.Yard.Centre(y.bout.Hunter), Life: 20, Clip: y.env.Icons.Clip("fx/dust")})
	}
	if act == farm.AskHint {
		const hintSteps = 4
		if len(y.bout.Moves) < moves {
			y.say(y.env.Lang.Get("yard.taken-back"))
		}
		y.guide(hintSteps)
	}
}
