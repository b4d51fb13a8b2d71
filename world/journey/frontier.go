package journey

import (
	"cmp"
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// OnFrontier is a command of the player's seat. An EndTurn that goes through is Sleep,
// and a scout who is told to Explore makes for a lost town while there is one.
type OnFrontier struct{ Command frontier.Command }

func (c OnFrontier) check(g *Game) error {
	switch c.Command.(type) {
	case nil, frontier.Favour:
		return Unable
	case frontier.DeclareWar:
		return NoWar
	}
	if err := g.idle(); err != nil {
		return err
	}
	if err := g.Frontier.Check(c.Command); err != nil {
		return err
	}
	work, builds := c.Command.(frontier.Improve)
	return refuseIf(builds && !g.staffs(work.At), NoCrew)
}

// staffs reports whether a work on a hex of the player's would have a crew: a free one, or that of the work it replaces.
func (g *Game) staffs(at grid.Cell) bool {
	tile := g.you().Chart.At(at)
	city := g.you().City(tile.City)
	return tile.Improvement != nil || g.worksOf(city) < g.Crews(city)
}

func (c OnFrontier) apply(g *Game) {
	switch order := c.Command.(type) {
	case frontier.EndTurn:
		g.endTurn()
	case frontier.Explore:
		g.command(cmp.Or(g.exploring(g.you().Unit(order.Unit)), c.Command))
	case frontier.Improve:
		delete(g.considered, WorkOffer) // it was not let lie
		g.command(order)
	default:
		g.command(order)
	}
}

// command gives the Frontier a command for whichever seat is active, books what came of it, and reports whether it was accepted.
func (g *Game) command(c frontier.Command) bool {
	g.fund()
	gold := g.you().Purse.Gold
	reports, err := g.Frontier.Do(c)
	if err != nil {
		return false
	}
	if gained := g.you().Purse.Gold - gold; gained > 0 {
		g.Farm.Receive(gained)
	} else {
		g.Farm.Pay(-gained)
	}
	first := len(g.result.Frontier)
	g.result.Frontier = append(g.result.Frontier, reports...)
	for _, report := range g.result.Frontier[first:] {
		g.book(report.Event)
	}
	if !g.Night() {
		g.notice()
	}
	return true
}

func (g *Game) book(event frontier.Event) {
	switch e := event.(type) {
	case frontier.Moved:
		if e.Unit.Owner == You {
			g.callAt(e.To)
		}
	case frontier.Searched:
		if e.Unit.Owner == You && g.Place != AtFrontier { // the map tells of it itself
			g.tell(News{ID: "ruin-" + e.Reward.ID, Count: e.Reward.Goods.Gold, Lead: onHex(e.At)})
		}
	case frontier.Cleared:
		if e.Unit.Owner == You {
			g.tally.Dens++
		}
	case frontier.Founded:
		if e.City.Owner != You {
			return
		}
		news := News{ID: "city", Subject: cityKey(e.City.Name), Lead: onHex(e.City.At)}
		if t := find(g.Towns, func(t *Town) bool { return t.found && g.Outpost(t) == g.you().City(e.City.ID) }); t != nil {
			news.ID, news.Town = "founded", t.ID
		}
		g.tell(news)
	case frontier.Met:
		g.tell(News{ID: "rival", Lead: Lead{Place: AtFrontier}})
	}
}

func cityKey(name string) string { return "frontier.name." + name }

// notice marks the towns that have come onto the chart. Their people show the way to the kept site.
func (g *Game) notice() {
	for _, t := range g.Towns {
		if !t.found && g.you().Chart.At(t.At).Known() {
			t.found = true
			g.tell(News{ID: "found", Town: t.ID, Lead: onHex(t.At)})
			g.command(frontier.Survey{At: t.At, Radius: siteDistance})
		}
	}
}

// employ gives each idle city a project: a scout or a guard if there is none, or else a building, or else its fields.
func (g *Game) employ() {
	you := g.you()
	lacks := func(kind string) bool {
		return !slices.ContainsFunc(you.Units, func(u *frontier.Unit) bool { return u.Kind.ID == kind }) &&
			!slices.ContainsFunc(you.Cities, func(c *frontier.City) bool { return c.Project() != nil && c.Project().ID == kind })
	}
	for _, c := range you.Cities {
		var wishes []string
		if lacks(scoutKind) && find(g.Towns, func(t *Town) bool { return !t.found }) != nil {
			wishes = append(wishes, scoutKind)
		}
		if lacks(guardKind) && len(g.Frontier.Dens()) > 0 {
			wishes = append(wishes, guardKind)
		}
		if c.Project() != nil && (c.Project().Endless == nil || wishes == nil) {
			continue
		}
		for _, project := range g.Rules.Frontier.Projects {
			if project.Unit == nil {
				wishes = append(wishes, project.ID)
			}
		}
		for _, id := range wishes {
			if g.command(frontier.Produce{City: c.ID, Project: id}) {
				break
			}
		}
	}
}
