package tours

import (
	"slices"

	"homeward/game/input"
	"homeward/pathfind"
	scene "homeward/scenes/frontier"
	"homeward/tools/pilot"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// pioneer plays the Frontier with whatever device the pilot has.
type pioneer struct{ *pilot.Pilot }

func (p pioneer) scene() *scene.Scene  { return pilot.Scene[*scene.Scene](p.Pilot) }
func (p pioneer) game() *frontier.Game { return p.scene().Game() }

// aim points at a hex without acting on it: by hovering, by a first tap, or with the cursor.
func (p pioneer) aim(to grid.Cell) {
	at := grid.Frontier.Centre(to)
	if p.Device.Points() {
		p.Wait(40)
		p.Bring(at)
	}
	switch p.Device {
	case input.Mouse:
		p.Hover(p.Camera().ToScreen(at))
	case input.Touch:
		p.TapWorld(at)
	default:
		p.Press(input.Confirm)
		for from, _ := p.scene().Target(); from != to; from, _ = p.scene().Target() {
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
	target, aiming := p.scene().Target()
	p.Expect("the hex is aimed at", aiming && target == to)
}

// confirm acts on the hex that is aimed at.
func (p pioneer) confirm() {
	if target, _ := p.scene().Target(); p.Device.Points() {
		p.TapWorld(grid.Frontier.Centre(target))
	} else {
		p.Press(input.Confirm)
	}
}

func (p pioneer) found() {
	p.Click("frontier.order.found")
	if len(p.game().Cities) == 0 {
		p.Click("frontier.naming.more")
		p.Shot("frontier-naming")
	}
	p.ClickAt("frontier.name", 1)
}

// chooseWork has cities make settlers until there are enough, then a granary, then tend their fields.
func (p pioneer) chooseWork() {
	const settler, granary, fields = 0, 2, 3
	g := p.game()
	idle := g.Cities[slices.IndexFunc(g.Cities, func(c *frontier.City) bool { return c.Project == nil })]
	switch {
	case g.SettlersNeeded() > 0:
		p.ClickAt("frontier.project", settler)
	case len(idle.Buildings) == 0:
		p.ClickAt("frontier.project", granary)
	default:
		p.ClickAt("frontier.project", fields)
	}
	p.Expect("the city has work", idle.Project != nil && p.Game.Dialogs() == 0)
}

// settle founds a city, or sends the selected settler to the best site.
func (p pioneer) settle(u *frontier.Unit) {
	g := p.game()
	site := g.Sites(u, 1)[0]
	if site == u.At {
		p.found()
		return
	}
	p.aim(site)
	if len(g.Units) == 2 && len(g.Cities) == 1 {
		p.Shot("frontier-sites")
	}
	from := u.At
	p.confirm()
	p.Expect("the settler sets out", u.At != from)
}

// playUntil plays sensibly, through the main button, until a turn or the end of the game.
func (p pioneer) playUntil(turn int) {
	s, g := p.scene(), p.game()
	for presses := 0; g.Turn < turn && g.Outcome == frontier.Playing; presses++ {
		p.Expect("the turns go by", presses < 500)
		switch u := s.Selected(); {
		case u != nil && u.NeedsOrders() && u.Kind.Founds:
			p.settle(u)
		case u != nil && u.NeedsOrders() && g.Check(frontier.Explore{Unit: u.ID}) == nil:
			p.Click("frontier.order.explore")
		default:
			if p.Click("frontier.step"); p.Sees("frontier.project") {
				p.chooseWork()
			}
		}
	}
}

func frontierTour(pl *pilot.Pilot) {
	p := pioneer{pl}
	p.Click("title.frontier")
	p.Wait(50)
	p.Shot("frontier-start")
	s, g := p.scene(), p.game()
	p.found()
	p.Expect("the settler becomes a city", len(g.Cities) == 1 && len(g.Units) == 1)
	p.Shot("frontier-founded")
	p.Click("frontier.step")
	p.Shot("frontier-city")
	p.chooseWork()
	p.Click("frontier.step")
	scout := s.Selected()
	p.Expect("the main button leads to the scout", scout == g.Units[0])

	var far grid.Cell
	for c := range g.Player().Chart.Within(scout.At, 7) {
		if route, err := g.Route(nil, scout, c); err == nil && route[len(route)-1].Turn > 0 && c.Y == scout.At.Y {
			far = c
		}
	}
	start := scout.At
	p.aim(far)
	p.Expect("aiming moves nobody", scout.At == start)
	p.Shot("frontier-route")
	p.confirm()
	p.Expect("the scout rides as far as the turn allows", pathfind.Hex.Distance(start, scout.At) > 1 && !scout.NeedsOrders())
	p.Shot("frontier-riding")

	p.playUntil(14)
	p.Wait(60)
	p.Shot("frontier-midgame")
	p.playUntil(g.Rules.Goal.Turns + 1)
	p.Expect("sensible play wins", g.Outcome == frontier.Won)
	p.Until("the results come up", func() bool { return p.Sees("frontier.score.look") })
	p.Wait(40)
	p.Shot("frontier-results")
	p.Click("frontier.score.look")
	if p.Device == input.Mouse {
		p.Wheel(-1)
	} else if p.Device != input.Touch {
		p.Press(input.ZoomOut)
	}
	p.Wait(60)
	p.Shot("frontier-realm")

	p.Click("menu.open")
	p.Click("frontier.new")
	p.Shot("frontier-new")
	p.Click("frontier.new.yes")
	p.Expect("a new map begins", p.game().Seed != g.Seed && p.game().Turn == 1)
}
