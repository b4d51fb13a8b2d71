package road

import (
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
	"homeward/world/road/solve"
)

const (
	orderColor = gfx.Sky
	hintColor  = gfx.Gold
)

// drawPreview shows, flat on the board, what the queue, the hint and the pointer would do.
func (p *Play) drawPreview(c *gfx.Canvas) {
	board, plan := p.game.Position(), p.game.Planned()
	for cell := range grid.Cells(board.Bounds()) {
		switch tile := plan.At(cell); {
		case tile == board.At(cell) || tile.Ground() == rules.Gap:
		case p.trial != nil:
			mapview.Cursor(c, grid.Road, cell, 0, orderColor)
		case board.At(cell).Ground() == rules.Gap:
			p.stage.Ghost(c, tile, cell, .4)
		}
	}
	if p.choosing() {
		var buf [rules.Dirs]rules.Dir
		for _, d := range p.ways(&buf) {
			mapview.FillCell(c, grid.Road, d.From(plan.Hunter()), gfx.Sky.Fade(.7+.2*gfx.Wave(p.age, 50)))
			mapview.Cursor(c, grid.Road, d.From(plan.Hunter()), p.age, gfx.White)
		}
	}
	if m, ok := p.suggestion(); ok {
		mapview.FillCell(c, grid.Road, p.cellOf(m), gfx.Cream.Fade(.18+.16*gfx.Wave(p.age, 60)))
		mapview.Cursor(c, grid.Road, p.cellOf(m), p.age, hintColor)
	}
	aim := &p.pointing
	if !aim.active || aim.lingering {
		return
	}
	cell, color := aim.cell, gfx.White.Fade(.5)
	if m, ok := p.offer(); ok {
		cell, color = p.cellOf(m), gfx.White
		if m.Action == rules.Slide {
			p.stage.Ghost(c, plan.At(cell), cell.Add(m.Dir.From(grid.Cell{}).Mul(aim.cells)), .55)
		}
	}
	mapview.Cursor(c, grid.Road, cell, p.age, color)
}

// suggestion returns the move to point out: a hint's, or a new player's first.
func (p *Play) suggestion() (rules.Move, bool) {
	if hint, shown := p.Hint(); shown {
		return hint.Move, hint.Kind == solve.Make
	}
	if plan := p.game.Level().Solution; p.needs(slideLesson) && p.game.Moves() == 0 && len(plan) > 0 && plan[0].Waits == 0 {
		return plan[0].Move, plan[0].Action == rules.Slide && p.queuedMoves() == 0
	}
	return rules.Move{}, false
}

// queuedMoves returns how many of the hunter's orders will count as moves.
func (p *Play) queuedMoves() (count int) {
	for _, m := range p.game.Orders() {
		if m.Action != rules.Walk {
			count++
		}
	}
	return count
}

// drawMarks shows the signs that lie over the figures.
func (p *Play) drawMarks(c, overlay *gfx.Canvas) {
	if p.over() {
		p.markEnding(c)
		return
	}
	p.drawRides(c)
	p.drawBreak(c, overlay)
	p.drawOrders(c, overlay)
	if m, ok := p.offer(); ok && !p.choosing() && (p.paused || p.queuedMoves() == 0) {
		p.drawMove(c, m, gfx.White, 0)
	}
	if m, ok := p.suggestion(); ok {
		p.drawMove(c, m, hintColor, 2*gfx.Wave(p.age, 40))
		if p.env.Device.Points() {
			ui.Point(overlay, &p.env.Kit, p.stage.Camera.ToScreen(grid.Road.Centre(p.cellOf(m)).Add(grid.V(8, 6))))
		}
	}
}

// drawRides shows the gaps that the hunter's tile could slide into: always for keys, and for a
// pointer when it must choose.
func (p *Play) drawRides(c *gfx.Canvas) {
	var buf [rules.Dirs]rules.Dir
	plan := p.game.Planned()
	for _, d := range p.ways(&buf) {
		heading := stage.Heading(d)
		switch {
		case p.choosing():
			stage.Arrow(c, grid.Road.Centre(d.From(plan.Hunter())).Add(heading.Mul(2*gfx.Wave(p.age, 40))), heading, 18, gfx.White)
		case !p.env.Device.Points() && p.foreseen().Hunter().Action != rules.Slide:
			stage.Arrow(c, p.arrowSpot(plan.Hunter(), d), heading, 10, gfx.White)
		}
	}
}

// arrowSpot returns where to show a slide: on the tile's edge, and clear of the hunter's face.
func (p *Play) arrowSpot(cell grid.Cell, d rules.Dir) grid.Vec {
	at := stage.Gate(cell, d)
	if d == rules.North && cell == p.foreseen().Position().Hunter() {
		at.X += 19
	}
	return at
}

// drawMove shows a slide as an arrow, and other work as the thing that it is done with.
func (p *Play) drawMove(c *gfx.Canvas, m rules.Move, color gfx.Color, bob float64) {
	cell := p.cellOf(m)
	var icon gfx.Sprite
	switch m.Action {
	case rules.Slide:
		heading := stage.Heading(m.Dir)
		stage.Arrow(c, p.arrowSpot(cell, m.Dir).Add(heading.Mul(bob-2)), heading, 16, color)
		return
	case rules.Take:
		icon = p.env.Icons.Sprite("icon/hand")
	case rules.Clear:
		icon = p.stage.Cast.Sprite("icon/" + p.foreseen().Position().At(cell).Thing().Tool().String())
	case rules.Feed:
		icon = p.stage.Cast.Sprite("icon/carrot")
	case rules.Toss:
		icon = p.stage.Cast.Sprite("icon/bone")
	case rules.Idle, rules.Walk:
		return
	}
	stage.Token(c, grid.Road.Centre(cell).Add(grid.V(20, bob-14)), icon, color)
}

// drawOrders numbers the work in the queue, once for each cell. While time runs a number is where its
// move will start. A pause shows the board after the queue, so there it is where the move has ended.
func (p *Play) drawOrders(c, overlay *gfx.Canvas) {
	var numbers [rules.MaxHeight][rules.MaxWidth]int
	number := 0
	for _, m := range p.game.Orders() {
		if m.Action == rules.Walk {
			continue
		}
		number++
		cell := p.cellOf(m)
		if p.trial != nil && m.Action == rules.Slide {
			cell = m.Dir.From(cell)
		}
		if p.trial != nil || numbers[cell.Y][cell.X] == 0 {
			numbers[cell.Y][cell.X] = number
		}
		if p.trial == nil && number == 1 {
			p.drawMove(c, m, orderColor, 0)
		}
	}
	for cell := range grid.Cells(p.game.Position().Bounds()) {
		if number := numbers[cell.Y][cell.X]; number > 0 {
			stage.Tag(overlay, p.stage.Camera.ToScreen(numberSpot(cell, p.foreseen().Forecast())), p.env.Lang.Int(number), orderColor, gfx.Ink)
		}
	}
}

// numberSpot returns a cell's top left corner, or its top right if the sign of the break has that.
func numberSpot(cell grid.Cell, outlook *rules.Forecast) grid.Vec {
	const elbow = 24
	left := grid.Road.Centre(cell).Add(grid.V(-22, -14))
	if outlook.Fate != rules.Arrived && len(outlook.Legs) > 0 && breakSpot(outlook).Sub(left).Len() < elbow {
		return grid.Road.Centre(cell).Add(grid.V(22, -14))
	}
	return left
}
