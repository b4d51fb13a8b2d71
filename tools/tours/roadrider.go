package tours

import (
	"fmt"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	roadscene "homeward/scenes/road"
	"homeward/tools/pilot"
	"homeward/world/grid"
	"homeward/world/road"
)

// Rider plays the road with whatever device the pilot has.
type Rider struct{ *pilot.Pilot }

// Play returns the level on screen.
func (p Rider) Play() *roadscene.Play { return pilot.Scene[*roadscene.Play](p.Pilot) }

func (p Rider) game() *road.Game { return p.Play().Game() }

// Push holds one of the buttons down for a number of ticks.
func (p Rider) Push(name string, key input.Action, ticks int) {
	if !p.Device.Points() {
		p.Hold(ticks, key)
		return
	}
	at := gfx.Middle(p.Find(ui.ID{Name: name}))
	p.Drag(at, at, max(2, ticks-1))
}

// Order gives the hunter a move, and does not wait for him.
func (p Rider) Order(m road.Move) {
	plan := p.game().Planned()
	if m.Action == road.Feed {
		m.Cell, _ = plan.Horse()
	}
	if !p.Device.Points() {
		p.orderByKeys(m)
		return
	}
	const swipe = 24
	at := p.Camera().ToScreen(grid.Road.Centre(m.Cell))
	bare := !plan.At(m.Cell).Thing().IsItem() && plan.Carried() != road.Carrot
	if m.Action == road.Slide && (len(plan.Slides(nil, m.Cell)) > 1 || !bare || plan.Hunter() == m.Cell) {
		p.Drag(at, at.Add(grid.VecOf(m.Dir.From(grid.Cell{})).Mul(swipe)), 4)
	} else {
		p.Tap(at)
	}
}

func (p Rider) orderByKeys(m road.Move) {
	plan := p.game().Planned()
	// Confirm takes what lies underfoot before it uses what is in hand, and throws to the nearest wolf.
	there := func(c grid.Cell) bool {
		_, beside := road.Toward(c, m.Cell)
		switch m.Action {
		case road.Clear:
			return beside
		case road.Feed, road.Toss:
			trial := plan
			trial.PlaceHunter(c)
			handy := road.NewGame(&road.Level{Start: trial}, road.Steady).Handy()
			return (beside || c == m.Cell) && handy.Action == m.Action && (m.Action == road.Feed || handy.Cell == m.Cell)
		default:
			return c == m.Cell
		}
	}
	at := plan.Hunter()
	for _, d := range wayTo(&plan, there) {
		p.arrow(d)
		at = d.From(at)
	}
	switch m.Action {
	case road.Slide:
		p.arrow(m.Dir)
	case road.Clear:
		d, _ := road.Toward(at, m.Cell)
		p.arrow(d)
	case road.Take, road.Feed, road.Toss:
		p.Press(input.Confirm)
	case road.Idle, road.Walk:
	}
}

func (p Rider) arrow(d road.Dir) { p.Press(arrowFor[d.From(grid.Cell{})]) }

// wayTo returns the hunter's steps to the nearest cell that passes a test.
func wayTo(board *road.Position, there func(grid.Cell) bool) []road.Dir {
	ways := map[grid.Cell][]road.Dir{board.Hunter(): nil}
	for queue := []grid.Cell{board.Hunter()}; len(queue) > 0; queue = queue[1:] {
		way := ways[queue[0]]
		if there(queue[0]) {
			return way
		}
		for d := range road.Dirs {
			next := d.From(queue[0])
			if _, seen := ways[next]; !seen && board.At(next).Walkable() {
				ways[next], queue = append(slices.Clip(way), d), append(queue, next)
			}
		}
	}
	return nil
}

// Make orders a move and sees it made.
func (p Rider) Make(m road.Move) {
	g := p.game()
	moves := g.Moves()
	p.Order(m)
	p.Rest()
	p.Expect(fmt.Sprintf("%s: the hunter makes the move %v", g.Level().ID, m), g.Moves() == moves+1)
}

// Rest waits until the hunter is done.
func (p Rider) Rest() {
	for g := p.game(); g.Busy(); {
		p.Wait(3)
	}
}

// Beat hurries the horse to its next tile.
func (p Rider) Beat() {
	const nearlyThere = .9
	g := p.game()
	if g.Horse().Gait == road.Waiting {
		p.Click("road.gallop")
	}
	beat := g.Beat()
	if beat < nearlyThere {
		p.Push("road.gallop", input.Gallop, 2)
	}
	for g.Beat() >= beat && g.Ending().Fate == road.Underway {
		beat = g.Beat()
		p.Wait(3)
	}
}

// Follow makes the moves of a plan, each on its beat.
func (p Rider) Follow(plan road.Plan) {
	for _, m := range plan {
		for range m.Waits {
			p.Beat()
		}
		p.Make(m.Move)
	}
}

// SeeOut hurries the horse to the end of its walk, and returns its fate.
func (p Rider) SeeOut() road.Fate {
	g := p.game()
	p.Expect("the horse is not on a ring", g.Forecast().Fate != road.Circling)
	for g.Ending().Fate == road.Underway {
		switch {
		case g.Horse().Gait == road.Galloping:
			p.Wait(5)
		case g.Position().AtBreak():
			p.Push("road.gallop", input.Gallop, 30)
		default:
			p.Push("road.gallop", input.Gallop, 4)
		}
	}
	return g.Ending().Fate
}

// Win follows a plan home, and waits for the card.
func (p Rider) Win(plan road.Plan) {
	p.Follow(plan)
	p.Expect(p.game().Level().ID+": the horse gets home", p.SeeOut() == road.Arrived)
	p.Wait(34)
}

// Leave goes from a level to the map.
func (p Rider) Leave() {
	if !p.Device.Points() && p.Sees("menu.open") {
		p.Click("menu.open")
	}
	p.Click("road.levels")
}

// Enter goes from the map to a level.
func (p Rider) Enter(chapter, index int) {
	p.ClickAt("road.chapter", chapter)
	p.ClickAt("road.level", index)
}

// AwaitBoard waits until a generated board is on screen.
func (p Rider) AwaitBoard() {
	p.Until("the board is made", func() bool { return p.Game.Dialogs() == 0 && !p.Game.Switching() })
}
