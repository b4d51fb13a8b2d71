package journey

import (
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// campReach is how near the railhead a unit must stand to deal with the rival's camp.
const campReach = 1

// Dash is the rival's race for a town that lies behind a gift. Its gang lays rail in the open, some hexes each night.
type Dash struct {
	// Route runs from the rival's home to the town, and is nil while there is no dash. Head is the index of the last hex laid.
	Route []grid.Cell
	Head  int
}

// Railhead returns where the gang is camped.
func (d Dash) Railhead() grid.Cell { return d.Route[d.Head] }

// Dash returns the one that is on. Race gives its town and the days left.
func (g *Game) Dash() (d Dash, on bool) { return g.dash, g.dash.Route != nil }

// Giver returns the town whose gift opens the way to another, or nil.
func (g *Game) Giver(t *Town) *Town {
	return find(g.Towns, func(giver *Town) bool { return g.Rules.Farm.Town(giver.ID).Gift == t.Needs })
}

// setOut begins a dash, on the rival's turn, once the train runs to the town that has the gift for it.
func (g *Game) setOut() {
	company := g.Frontier.Players[Company]
	for _, t := range g.Towns {
		if giver := g.Giver(t); giver == nil || !giver.Linked() || t.Line != nil || t.Tolled {
			continue
		}
		g.command(frontier.Grant{Gift: string(t.Needs)})
		if route, _, ok := g.Frontier.PlanHaul(company, nil, company.Capital().At, t.At); ok {
			g.aim, g.due, g.dash = t, g.Day()+1+g.warning(), Dash{Route: route}
			if g.gate(t) != nil {
				g.due += g.Rules.Rival.Grace
			}
			return
		}
	}
}

// advance lays the night's share of the dash. The rival pays what gold it has, and borrows the rest.
func (g *Game) advance() {
	d, company, nights := &g.dash, g.Frontier.Players[Company], max(1, g.due-g.Day())
	hexes := (len(d.Route) - 1 - d.Head) / nights
	d.Head += hexes
	company.Fund(frontier.Purse{Gold: max(0, company.Purse.Gold-hexes*g.Rules.Frontier.Rail.Gold)})
	g.command(frontier.Pave{Line: d.Route[:d.Head+1]})
	g.aim.Tolled = nights == 1
}

// watchDash brings the chart up to date with the dash, at dawn, and ends one that has arrived.
func (g *Game) watchDash() {
	d, on := g.Dash()
	if !on {
		return
	}
	for _, at := range d.Route {
		g.command(frontier.Survey{At: at})
	}
	if g.command(frontier.Survey{At: d.Railhead(), Radius: campReach}); g.aim.Tolled {
		g.dash = Dash{}
	}
}

// Camper returns who is to be met at the railhead, or nil. There is one a day, until the dash has no more.
func (g *Game) Camper() *Caller {
	met := func(c *Caller) bool { return c.Camp != "" && g.answers[c.ID].Day == g.Day() }
	if _, on := g.Dash(); !on || slices.ContainsFunc(g.Rules.Callers, met) {
		return nil
	}
	return find(g.Rules.Callers, func(c *Caller) bool { return c.Camp == g.aim.ID && !g.answered(c) })
}

// AtCamp reports whether one of the player's units stands by the railhead.
func (g *Game) AtCamp() bool {
	d, on := g.Dash()
	return on && slices.ContainsFunc(g.you().Units, func(u *frontier.Unit) bool { return frontier.Distance(u.At, d.Railhead()) <= campReach })
}

// intercept sends the scout, or else the warrior, to the railhead while there is someone to meet there,
// unless the player has turned one of them down.
func (p *planner) intercept() {
	snubbed := func(c *Caller) bool { return c.Camp == p.aim.ID && p.answered(c) && p.answers[c.ID].Offer == Neither }
	if p.Camper() == nil || slices.ContainsFunc(p.Rules.Callers, snubbed) {
		return
	}
	head := p.dash.Railhead()
	if p.purpose = (Purpose{End: ForLine, Town: p.aim.ID}); p.AtCamp() {
		p.urge(Goal{ID: "camp", Lead: onHex(head).by(Go{AtFrontier})})
		return
	}
	u := find(p.you().Units, func(u *frontier.Unit) bool { return u.Kind.Explores })
	if u == nil && !slices.ContainsFunc(p.needed, func(g Goal) bool { return g.Lead.Unit != 0 }) {
		u = p.fighter()
	}
	if u == nil || !p.canNear(u, head, campReach) {
		return
	}
	goal := Goal{ID: "intercept", Subject: "frontier.unit." + u.Kind.ID}
	p.march(goal, u, head, nearestTo(u.At, slices.Collect(p.you().Chart.Within(head, campReach))))
}
