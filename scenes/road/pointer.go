package road

import (
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
	rules "homeward/world/road"
)

const (
	// swipeLength is how far, in interface pixels, a press must travel to give a direction.
	swipeLength = 14
	// A second tap on a cell within doubleTapTicks is a double click, not a second order.
	doubleTapTicks = 15
)

// pointing is what the mouse or a finger is about to do.
type pointing struct {
	// active is set while it is over the board. Letting go would then order move, which is Idle if there is none.
	active, down bool
	cell         grid.Cell
	move         rules.Move
	// cells is how far a slide would go: a long drag crosses several gaps.
	cells int

	// last is the order that was given last. While asking, the player is to pick a gap for the hunter's tile.
	last   rules.Move
	asking bool

	// tapped is the cell of the last tap, and lingering is set until the pointer has left it.
	tapped    grid.Cell
	tappedAt  int
	lingering bool
}

// offer returns the work that a click or Confirm would order, if the hunter can do it. Just after
// a tap there is none to show, as it would be the same move backwards.
func (p *Play) offer() (rules.Move, bool) {
	if !p.env.Device.Points() {
		m := p.handy()
		return m, !p.game.Busy() && p.game.Check(m) == nil
	}
	aim := &p.pointing
	return aim.move, aim.active && !aim.lingering && aim.move.Action > rules.Walk && p.game.Check(aim.move) == nil
}

// point turns a pointer's gestures into orders.
func (p *Play) point(pointer input.Pointer) {
	at, way := pointer.Pos, grid.Vec{}
	if pointer.Down {
		at, way = pointer.Origin, pointer.Pos.Sub(pointer.Origin)
	}
	if pointer.AltTap {
		p.controls.Cancel()
		p.pointing.asking = false
	}
	plan, aim := p.game.Planned(), &p.pointing
	aim.cell, aim.down = p.pick(&plan, p.stage.Camera.ToWorld(at)), pointer.Down
	aim.active = (pointer.Hover || pointer.Down) && !pointer.Alt && aim.cell.In(plan.Bounds())
	aim.lingering = aim.lingering && aim.cell == aim.tapped && !pointer.Pressed
	if !aim.active {
		if pointer.Tap {
			p.say("road.refusal.off-board", aim.cell, gfx.Cream)
		}
		return
	}
	aim.cells = 1
	swiped := way.Len() >= swipeLength
	if aim.move = meaning(&plan, aim.cell); swiped {
		aim.move = rules.Move{Action: rules.Slide, Dir: direction(way), Cell: aim.cell}
		aim.cells = crossing(&plan, aim.move, grid.Road.CellAt(p.stage.Camera.ToWorld(pointer.Pos)))
	}
	switch {
	case pointer.Released && swiped:
		for m, left := aim.move, aim.cells; left > 0 && p.order(m); left-- {
			m.Cell = m.Dir.From(m.Cell)
			p.learn(swipeLesson)
		}
	case pointer.Released:
		p.tap(&plan)
	}
}

// crossing returns how many cells a drag to a cell slides a tile: at least one, and on for as long as there are gaps.
func crossing(board *rules.Position, slide rules.Move, to grid.Cell) int {
	step, way := slide.Dir.From(grid.Cell{}), to.Sub(slide.Cell)
	cells := 1
	for cells < way.X*step.X+way.Y*step.Y {
		if next := slide.Cell.Add(step.Mul(cells + 1)); !next.In(board.Bounds()) || board.At(next).Ground() != rules.Gap {
			break
		}
		cells++
	}
	return cells
}

// pick returns the cell that a point of the world stands for. With a carrot in hand the horse
// counts as its own tile even where it stands half on the next.
func (p *Play) pick(plan *rules.Position, at grid.Vec) grid.Cell {
	if horse := p.horse(); plan.Carried() == rules.Carrot && horse.Frame.Body.Covers(at.Sub(horse.At)) {
		return p.game.Horse().Cell
	}
	return grid.Road.CellAt(at)
}

func direction(way grid.Vec) rules.Dir {
	return rules.Dir(int(math.Round(way.Angle()/(math.Pi/2)))+int(rules.East)) % rules.Dirs
}

// meaning returns the obvious thing to do with a cell.
func meaning(board *rules.Position, cell grid.Cell) rules.Move {
	tile := board.At(cell)
	horse, _ := board.Horse()
	for wolf := range board.Wolves() {
		if wolf == cell && (board.Carried() == rules.Bone || !tile.Thing().IsItem()) {
			return rules.Move{Action: rules.Toss, Cell: cell}
		}
	}
	switch thing := tile.Thing(); {
	case tile.Ground() == rules.Gap:
		m, _ := slideInto(board, cell)
		return m
	case thing.IsObstacle():
		return rules.Move{Action: rules.Clear, Cell: cell}
	case cell == horse && board.Carried() == rules.Carrot:
		return rules.Move{Action: rules.Feed}
	case thing.IsItem() && thing != board.Carried():
		return rules.Move{Action: rules.Take, Cell: cell}
	}
	var buf [rules.Dirs]rules.Dir
	if ways := board.Slides(buf[:], cell); len(ways) == 1 {
		return rules.Move{Action: rules.Slide, Dir: ways[0], Cell: cell}
	}
	return rules.Move{Action: rules.Walk, Cell: cell}
}

// slideInto returns the slide that a tap on a gap means: of the hunter's own tile, or of the only
// one that fits. Otherwise the move is Idle, and choices says how many tiles could go there.
func slideInto(board *rules.Position, gap grid.Cell) (slide rules.Move, choices int) {
	for d := range rules.Dirs {
		m := rules.Move{Action: rules.Slide, Dir: d.Opposite(), Cell: d.From(gap)}
		walk, err := board.Check(m)
		if err != nil {
			continue
		}
		if walk == 0 {
			return m, 1
		}
		slide, choices = m, choices+1
	}
	if choices != 1 {
		slide = rules.Move{}
	}
	return slide, choices
}

func (p *Play) tap(plan *rules.Position) {
	aim := &p.pointing
	// A tile that is waiting for its slide is a gap in the plan, and a second tap would send it back.
	waiting := p.game.Busy() && plan.At(aim.cell).Ground() == rules.Gap
	if aim.cell == aim.tapped && aim.tappedAt > 0 && (waiting || p.age-aim.tappedAt < doubleTapTicks) {
		return
	}
	aim.tapped, aim.tappedAt, aim.lingering = aim.cell, p.age, true
	if aim.move.Action == rules.Idle {
		key := "road.refusal.which-tile"
		if _, choices := slideInto(plan, aim.cell); choices == 0 {
			key = "road.refusal.nothing-fits"
		}
		p.say(key, aim.cell, gfx.Cream)
		return
	}
	if !aim.asking && reverses(aim.move, aim.last) {
		aim.asking = true
		return
	}
	if p.order(aim.move) && aim.move.Action == rules.Walk {
		p.explainWalk(plan, aim.cell)
	}
}

// reverses reports whether a move slides a tile straight back to where the one before took it from.
func reverses(m, before rules.Move) bool {
	return before.Action == rules.Slide && m == rules.Move{Action: rules.Slide, Dir: before.Dir.Opposite(), Cell: before.Dir.From(before.Cell)}
}

// ways returns the directions in which the hunter's tile could slide once the queue has run.
func (p *Play) ways(buf *[rules.Dirs]rules.Dir) []rules.Dir {
	plan := p.game.Planned()
	return plan.Slides(buf[:], plan.Hunter())
}

// choosing reports whether the player has been asked for a gap, and there is one to pick.
func (p *Play) choosing() bool {
	var buf [rules.Dirs]rules.Dir
	return p.pointing.asking && p.env.Device.Points() && len(p.ways(&buf)) > 0
}

// question returns the key of what the player is being asked.
func (p *Play) question() string {
	if p.pointing.last.Action == rules.Slide {
		return "road.prompt.slide-back"
	}
	return "road.prompt.which-gap"
}

// explainWalk says why a tapped tile did not slide.
func (p *Play) explainWalk(plan *rules.Position, cell grid.Cell) {
	var buf [rules.Dirs]rules.Dir
	if len(plan.Slides(buf[:], cell)) > 1 {
		p.pointing.asking = true
		return
	}
	_, err := plan.Check(rules.Move{Action: rules.Slide, Cell: cell})
	p.accepted(err, cell)
}
