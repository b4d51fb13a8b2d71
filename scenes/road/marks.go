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
		case tile.Ground() == board.At(cell).Ground():
		case tile.Ground() == rules.Gap:
			mapview.FillCell(c, grid.Road, cell, gfx.Night.Fade(p.planOpacity()-.2))
		default:
			p.stage.Ghost(c, tile, cell, p.planOpacity())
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
			p.stage.Ghost(c, plan.At(cell), m.Dir.From(cell), .55)
		}
	}
	mapview.Cursor(c, grid.Road, cell, p.age, color)
}

// planOpacity is how strongly the outcome of the queue shows. In a pause it is what the player works on.
func (p *Play) planOpacity() float64 {
	if p.paused {
		return .85
	}
	return .4
}

// suggestion returns the move to point out: a hint's, or a new player's first.
func (p *Play) suggestion() (rules.Move, bool) {
	if hint, shown := p.Hint(); shown {
		return hint.Move, hint.Kind == solve.Make && !p.planned(hint.Move)
	}
	if plan := p.game.Level().Solution; p.needs(slideLesson) && p.game.Moves() == 0 && len(plan) > 0 && plan[0].Waits == 0 {
		return plan[0].Move, plan[0].Action == rules.Slide && !p.planned(plan[0].Move)
	}
	return rules.Move{}, false
}

// planned reports whether a move is the last in the queue.
func (p *Play) planned(m rules.Move) bool {
	queue := p.game.Orders()
	return len(queue) > 0 && queue[len(queue)-1] == m
}

// drawMarks shows the signs that lie over the figures.
func (p *Play) drawMarks(c, overlay *gfx.Canvas) {
	if p.over() {
		p.markEnding(c)
		return
	}
	p.drawBeats(c, overlay)
	p.drawRides(c)
	p.drawBreak(c, overlay)
	p.drawOrders(c, overlay)
	if m, ok := p.offer(); ok {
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
	ways := plan.Slides(buf[:], plan.Hunter())
	if p.env.Device.Points() && (len(ways) < 2 || p.pointing.tapped != plan.Hunter()) || p.game.Hunter().Action == rules.Slide {
		return
	}
	for _, d := range ways {
		stage.Arrow(c, p.arrowSpot(plan.Hunter(), d), stage.Heading(d), 10, gfx.White)
	}
}

// arrowSpot returns where to show a slide: on the tile's edge, and clear of the hunter's face.
func (p *Play) arrowSpot(cell grid.Cell, d rules.Dir) grid.Vec {
	at := stage.Gate(cell, d)
	if d == rules.North && cell == p.game.Position().Hunter() {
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
		icon = p.stage.Cast.Sprite("icon/" + p.game.Position().At(cell).Thing().Tool().String())
	case rules.Feed:
		icon = p.stage.Cast.Sprite("icon/carrot")
	case rules.Toss:
		icon = p.stage.Cast.Sprite("icon/bone")
	case rules.Idle, rules.Walk:
		return
	}
	stage.Token(c, grid.Road.Centre(cell).Add(grid.V(20, bob-14)), icon, color)
}

// drawOrders numbers the work in the queue and, in a pause, shows where it leaves the hunter.
func (p *Play) drawOrders(c, overlay *gfx.Canvas) {
	queue, number := p.game.Orders(), 0
	for _, m := range queue {
		if m.Action == rules.Walk {
			continue
		}
		p.drawMove(c, m, orderColor, 0)
		at := grid.Road.Centre(p.cellOf(m)).Add(grid.V(22, 3))
		if number++; m.Action == rules.Slide {
			at = p.arrowSpot(m.Cell, m.Dir).Sub(stage.Heading(m.Dir).Mul(15))
		}
		stage.Tag(overlay, p.stage.Camera.ToScreen(at), p.env.Lang.Int(number), orderColor, gfx.Ink)
	}
	if plan := p.game.Planned(); len(queue) > 0 && p.paused {
		c.Styled(p.stage.Figure("hunter/idle", stage.Heading(rules.South), 0).Body, grid.Road.Centre(plan.Hunter()).Add(hooves), gfx.Style{Tint: orderColor.Fade(.65)})
	}
}
