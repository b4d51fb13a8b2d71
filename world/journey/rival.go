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

// Race returns the town that the rival has said it is after, and the days left, until the player orders its line; or nil.
func (g *Game) Race() (t *Town, days int) {
	if g.aim == nil {
		return nil, 0
	}
	return g.aim, max(1, g.due-g.Day())
}

// outrun ends the race if a line has been ordered to its town. Winning a dash wins the wager, and the rival's rails stay where they stopped.
func (g *Game) outrun(t *Town) {
	if t != g.aim {
		return
	}
	if _, on := g.Dash(); on {
		g.Farm.Receive(g.Rules.Rival.Wager)
		g.tell(News{ID: "outran", Town: t.ID, Count: g.Rules.Rival.Wager, Lead: onHex(t.At)})
	}
	g.aim, g.dash = nil, Dash{}
}

// scheme opens the rival's turn: it lays the line that it has announced, once that is due, borrowing what gold it lacks,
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
		return purse.Gold, err == nil && t.Needs == "" && t.Line == nil && !t.Tolled
	}
	if g.aim != nil {
		if gold, ok := price(g.aim); ok {
			if tomorrow >= g.due {
				company.Fund(frontier.Purse{Gold: max(gold, company.Purse.Gold)})
				g.aim.Tolled = g.command(lay(g.aim))
			}
			return
		}
		g.aim = nil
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
	if g.due = tomorrow + g.warning(); g.Stage(g.aim) == Lost {
		g.due += g.Rules.Rival.Search
	}
}

// warning returns the days that the rival allows for a race: one fewer for each line that the player has ordered before it came,
// and one more for each town that it has reached first. The prologue's town does not count.
func (g *Game) warning() int {
	days := g.Rules.Rival.Notice
	for _, t := range g.Towns[1:] {
		if t.Tolled {
			days++
		} else if t.Line != nil {
			days--
		}
	}
	return max(g.Rules.Rival.Least, days)
}

// junction returns what the rival adds to the price of a town's line.
func (g *Game) junction(t *Town) int {
	if t.Tolled {
		return g.Rules.Rival.Junction
	}
	return 0
}

// levy pays the tolls, and tells of a town that the rival has reached or is after.
// Tolls spare the wages and the fee of the next line, and half of what a day's work has earned, or a small income
// could never save up to end them.
func (g *Game) levy() {
	spared, most := g.Wages()+g.Rules.Rival.Junction, g.Farm.Coins
	if g.tally.Idle == 0 {
		most = g.Morning.Farm.Yesterday.Earned / 2
	}
	for _, t := range g.Towns {
		switch toll := min(g.Rules.Rival.Toll, most, (g.Farm.Coins-spared)*g.Rules.Rival.TollShare/100); {
		case !t.Tolled || t.Linked():
		case t == g.aim:
			g.aim = nil
			g.command(frontier.Survey{At: t.At, Radius: 1})
			g.tell(News{ID: "tolled", Town: t.ID, Count: g.Rules.Rival.Toll, Lead: onHex(t.At)})
		case toll > 0:
			g.Farm.Pay(toll)
			most, g.tally.Tolls = most-toll, g.tally.Tolls+toll
			g.tell(News{ID: "toll", Town: t.ID, Count: toll, Lead: onHex(t.At)})
		}
	}
	if t, days := g.Race(); t != nil {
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
