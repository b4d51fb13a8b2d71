package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
)

// Morning is the report of a night.
type Morning struct {
	// Day is 0 before the first night.
	Day   int
	Farm  farm.Morning
	Lines []News
}

// Night reports whether the player is asleep and the rival is moving.
func (g *Game) Night() bool { return g.Frontier.Active != You }

// Sleep ends the day, and the Frontier's turn with it.
type Sleep struct{}

func (Sleep) check(g *Game) error { return g.idle() }

func (Sleep) apply(g *Game) {
	g.tally.Works = g.mostWorks()
	for !g.Night() {
		g.endTurn()
	}
}

func (g *Game) endTurn() {
	g.employ()
	takings := max(0, g.Frontier.Revenue(g.you()).Gold)
	if g.command(frontier.EndTurn{}); g.Night() {
		g.Farm.Pay(min(takings, g.Farm.Coins)) // they come with the deliveries, if they come
		g.scheme()
	}
}

// PassNight is one command of the rival's turn. The last brings the morning.
type PassNight struct{}

func (PassNight) check(g *Game) error { return refuseIf(!g.Night(), Unable) }

func (PassNight) apply(g *Game) {
	c := g.rival.NextIn(g.Frontier, g.rivalStyle())
	switch c.(type) {
	case frontier.EndTurn:
	case frontier.Lay: // it lays no rail but what it has announced
		return
	default:
		g.command(c)
		return
	}
	// What is told from here on goes into the report, not to TakeNews.
	earlier := g.TakeNews()
	for g.Night() {
		g.command(c)
	}
	g.dawn()
	g.Morning.Lines, g.news = g.news, earlier
}

func (g *Game) dawn() {
	g.countIdleness()
	g.Morning = Morning{Farm: g.Farm.Sleep()}
	g.Morning.Day = g.Day()
	g.Frontier.History = nil // the Journey charts no scores, and they would grow its save for ever
	g.regrow()
	if g.Day() == 2 {
		g.tell(News{ID: "lantern", Lead: atDoor(g.home(), Delve)})
	}
	g.honour()
	g.watchDash()
	g.levy()
	g.deliver()
	if m := g.Morning.Farm; m.Reaped+m.Watered > 0 {
		g.tell(News{ID: "gardened", Count: m.Reaped + m.Watered, Lead: inTown(g.home())})
	}
	for _, t := range g.Towns {
		g.steer(t)
	}
	g.employ()
	g.relay()
	g.advertise()
	g.pastime, g.released = "", false
	g.knock()
	field := g.patches(g.home())
	if m := g.Morning.Farm; m.Ripe > 0 {
		g.tell(News{ID: "ripe", Count: m.Ripe, Lead: g.leadIn(g.home(), field, func(t *farm.Tile) bool { return t.Plot.Ripe() })})
	}
	if m := g.Morning.Farm; m.Made > 0 {
		g.tell(News{ID: "made", Count: m.Made, Lead: g.leadIn(g.home(), field, func(t *farm.Tile) bool { return t.Ready })})
	}
}

// relay passes on those of the Frontier's alerts that matter at home.
func (g *Game) relay() {
	for _, a := range g.you().Alerts {
		news := News{ID: string(a.Kind), Lead: onHex(a.At)}
		switch a.Kind {
		case frontier.AlertLearned:
			news.Subject = "frontier.tech." + a.Subject
			g.design(a.Subject)
		case frontier.AlertFinished, frontier.AlertUnitLost:
			news.Subject = "frontier." + string(g.Rules.Frontier.ProjectKind(a.Subject)) + "." + a.Subject
		case frontier.AlertPillaged:
		default:
			continue
		}
		if !slices.ContainsFunc(g.news, func(n News) bool { return n.ID == news.ID && n.Subject == news.Subject }) {
			g.tell(news)
		}
	}
}
