package tours

import (
	"homeward/game/input"
	scene "homeward/scenes/frontier"
	"homeward/tools/pilot"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Pioneer plays the Frontier with whatever device the pilot has.
type Pioneer struct{ *pilot.Pilot }

// Scene returns the game on screen.
func (p Pioneer) Scene() *scene.Scene { return pilot.Scene[*scene.Scene](p.Pilot) }

func (p Pioneer) game() *frontier.Game { return p.Scene().Game() }
func (p Pioneer) me() *frontier.Player { return p.Scene().Viewer() }

// Aim points at a hex: by hovering, by a first tap, or with the cursor. A first tap also selects.
func (p Pioneer) Aim(to grid.Cell) {
	at := grid.Frontier.Centre(to)
	if p.Device.Points() {
		p.Wait(40)
		p.Bring(at)
	}
	switch p.Device {
	case input.Mouse:
		p.Hover(p.Camera().ToScreen(at).Add(grid.V(1, 0)))
		p.Hover(p.Camera().ToScreen(at))
	case input.Touch:
		p.TapWorld(at)
	default:
		if _, aiming := p.Scene().Target(); !aiming {
			p.Press(input.Confirm)
		}
		for from, _ := p.Scene().Target(); from != to; from, _ = p.Scene().Target() {
			switch {
			case from.Y < to.Y:
				p.Press(input.Down)
			case from.Y > to.Y:
				p.Press(input.Up)
			case from.X < to.X:
				p.Press(input.Right)
			default:
				p.Press(input.Left)
			}
		}
	}
	target, _ := p.Scene().Target()
	p.Expect("the hex is aimed at", target == to)
}

// Confirm gives the order that is aimed.
func (p Pioneer) Confirm() {
	if target, _ := p.Scene().Target(); p.Device.Points() {
		p.TapWorld(grid.Frontier.Centre(target))
	} else {
		p.Press(input.Confirm)
	}
}

// Choose selects what is on a hex, after letting go of any unit.
func (p Pioneer) Choose(at grid.Cell) {
	p.Wait(60) // for a unit that is done to hand over
	for u := p.Scene().Selected(); u != nil; u = p.Scene().Selected() {
		if p.Device.Points() {
			p.Click("frontier.deselect")
		} else {
			p.Press(input.Back)
		}
	}
	if p.Aim(at); p.Device != input.Touch {
		p.Confirm()
	}
}

// Offer takes one of the selection's offers, from its panel or from the dialog of all of them.
func (p Pioneer) Offer(name string, index int) {
	if !p.SeesAt(name, index) {
		p.Click("frontier.more")
	}
	p.ClickAt(name, index)
}

// Open opens a tab of the realm's dialog.
func (p Pioneer) Open(tab string) {
	if !p.Sees("frontier.tab." + tab) {
		p.Click("frontier.realm")
	}
	p.Click("frontier.tab." + tab)
}

// Pick chooses one of a picker's cards without taking it.
func (p Pioneer) Pick(name string, index int) {
	p.Wait(2)
	if p.Device.Points() {
		p.ClickAt(name, index)
	} else {
		p.FocusOn(name, index)
	}
}

// Decide goes through the main button until the turn is over, taking the first choice wherever there is one.
func (p Pioneer) Decide() {
	s, g := p.Scene(), p.game()
	turn, seat := g.Turn, g.Active
	for presses := 0; g.Turn == turn && g.Active == seat && !g.Over(); presses++ {
		p.Expect("the turn goes by", presses < 100)
		switch u := s.Selected(); {
		case p.Sees("frontier.city.start"):
			p.Click("frontier.city.start")
		case p.Sees("frontier.research.learn"):
			p.Click("frontier.research.learn")
		case p.Sees("frontier.peace.refuse"):
			p.Click("frontier.peace.refuse")
		case p.Sees("ui.close"):
			p.Click("ui.close")
		case u != nil && u.NeedsOrders() && u.Kind.Founds:
			p.settle(u)
		case u != nil && u.NeedsOrders() && u.Order.Task == frontier.Idle && u.Kind.Explores && g.Check(frontier.Explore{Unit: u.ID}) == nil:
			p.Click("frontier.order.explore")
		default:
			p.Click("frontier.step")
		}
	}
}

// AwaitTurn waits until the others have moved, reads any grave news and refuses any demand.
func (p Pioneer) AwaitTurn() {
	for g := p.game(); g.Active != p.me().ID && !g.Over() && p.Game.Dialogs() == 0; {
		p.Wait(5)
	}
	if p.Sees("frontier.headlines.ok") {
		p.Shot("frontier-headlines")
		p.Click("frontier.headlines.ok")
	}
	for p.Sees("frontier.demand.refuse") {
		p.Shot("frontier-demand")
		p.Click("frontier.demand.refuse")
	}
}

// settle founds a city, or sends the selected settler toward the best site.
func (p Pioneer) settle(u *frontier.Unit) {
	switch sites := p.game().Sites(u, 1); {
	case len(sites) == 0 || u.Order.Paused:
		p.Click("frontier.step")
	case sites[0] == u.At:
		p.Until("the settler has arrived", func() bool { return p.Sees("frontier.order.found") })
		p.Click("frontier.order.found")
		if p.Sees("frontier.name") {
			p.Click("frontier.name")
		}
	default:
		from := u.At
		p.Aim(sites[0])
		p.Confirm()
		p.Expect("the settler sets out", u.At != from)
	}
}
