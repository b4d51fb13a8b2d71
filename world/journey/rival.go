package journey

import (
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

// rivalStyle never attacks, and spends nothing while it saves for a line.
func (g *Game) rivalStyle() ai.Style {
	const everything = 1 << 20
	style := ai.StyleOf(frontier.Normal)
	style.Odds, style.Settlers, style.Cities, style.Guards = 0, 1, g.Rules.Rival.Cities, style.Guards/2
	if g.aim != nil {
		style.Hoard = everything
	}
	return style
}

// RivalAim returns the town that the rival has announced a line to, and the nights until it expects to get there; or nil.
func (g *Game) RivalAim() (t *Town, days int) {
	if g.aim == nil || g.aim.Linked() {
		return nil, 0
	}
	return g.aim, max(1, g.due-g.Day())
}

// Race returns the town that the rival has said it is after, and the days left, until the player orders its line; or nil.
func (g *Game) Race() (t *Town, days int) {
	if t, days = g.RivalAim(); t == nil || t.Line != nil || !g.announced(days) {
		return nil, 0
	}
	return t, days
}

// announced reports whether a line that is due in some days is near enough for the rival to speak of it.
func (g *Game) announced(days int) bool {
	return days <= g.Rules.Rival.Notice+g.Rules.Rival.Search || g.dash.Route != nil
}

// scheme opens the rival's turn: it lays the line that it has announced, once that is due and it has the gold,
// or else picks the town that it can reach most cheaply. When none is left, it makes a dash for one behind a gift.
func (g *Game) scheme() {
	if _, on := g.Dash(); on {
		g.advance()
		return
	}
	company, tomorrow := g.Frontier.Players[Company], g.Day()+1
	lay := func(t *Town) frontier.Lay {
		return frontier.Lay{From: company.Capital().At, To: t.At, Way: frontier.Rail}
	}
	price := func(t *Town) (gold int, ok bool) {
		_, purse, err := g.Frontier.PlanWay(nil, lay(t).From, t.At, frontier.Rail)
		return purse.Gold, err == nil && t.Needs == "" && !t.Linked() && !t.Tolled
	}
	if g.aim != nil {
		if _, ok := price(g.aim); !ok {
			g.aim = nil
		} else if tomorrow >= g.due {
			g.aim.Tolled = g.command(lay(g.aim))
		}
		return
	}
	least := 0
	for _, t := range g.Towns {
		if gold, ok := price(t); ok && tomorrow >= g.Rules.Rival.First && (g.aim == nil || gold < least) {
			g.aim, least = t, gold
		}
	}
	if g.aim == nil {
		g.setOut()
		return
	}
	notice := g.Rules.Rival.Notice
	if g.Stage(g.aim) == Lost {
		notice += g.Rules.Rival.Search
	}
	g.due = tomorrow + max(notice, (least-company.Purse.Gold)/max(1, g.Frontier.Revenue(company).Gold))
}

// junction returns what the rival adds to the price of a town's line.
func (g *Game) junction(t *Town) int {
	if t.Tolled {
		return g.Rules.Rival.Junction
	}
	return 0
}

// levy pays the tolls, and tells of a town that the rival has reached or is after.
// Tolls spare the wages and the fee of the next line, or a small income could never save up to end them.
func (g *Game) levy() {
	spared := g.Wages() + g.Rules.Rival.Junction
	for _, t := range g.Towns {
		switch toll := min(g.Rules.Rival.Toll, (g.Farm.Coins-spared)*g.Rules.Rival.TollShare/100); {
		case !t.Tolled || t.Linked():
		case t == g.aim:
			g.aim = nil
			g.command(frontier.Survey{At: t.At, Radius: 1})
			g.tell(News{ID: "tolled", Town: t.ID, Count: g.Rules.Rival.Toll, Lead: onHex(t.At)})
		case toll > 0:
			g.Farm.Pay(toll)
			g.tally.Tolls += toll
			g.tell(News{ID: "toll", Town: t.ID, Count: toll, Lead: onHex(t.At)})
		}
	}
	if t, days := g.RivalAim(); t != nil && g.announced(days) {
		g.tell(g.AimNews(t, days))
	}
}

// AimNews returns the news that the rival is so many days from a town.
func (g *Game) AimNews(t *Town, days int) News {
	if d, on := g.Dash(); on {
		return News{ID: "dash", Town: t.ID, Count: days, Lead: onHex(d.Railhead())}
	}
	return News{ID: "rival-aim", Town: t.ID, Count: days, Lead: onHex(t.At)}
}
