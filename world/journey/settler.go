package journey

import (
	"cmp"
	"slices"

	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// firstFounding is the first day on which a sent settler founds, so that the first night shows what nights are for.
const firstFounding = 2

// SettlerCost returns the provisions that the next settler takes.
func (g *Game) SettlerCost() int {
	others := len(g.you().Cities) - 1
	for _, u := range g.you().Units {
		if u.Kind.Founds {
			others++
		}
	}
	return max(1, g.Rules.Provisions.Settler+others*g.Rules.Provisions.SettlerStep+g.bargained(SettlerFare))
}

// SpareSettler returns one whom the player has been leading, and who is bound for no town, or nil.
func (g *Game) SpareSettler() *frontier.Unit {
	return find(g.you().Units, func(u *frontier.Unit) bool {
		return u.Kind.Founds && !slices.ContainsFunc(g.Towns, func(t *Town) bool { return t.settler == u.ID })
	})
}

// SendSettler sends the SpareSettler, or else a new one from home, to walk to a town's kept site and found there.
// Without a Town, the settler waits for the player's orders.
type SendSettler struct{ Town string }

func (c SendSettler) check(g *Game) error {
	switch t := g.Town(c.Town); {
	case t == nil && c.Town != "":
		return Unable
	case t != nil && !t.found:
		return NotFound
	case t != nil && g.Stage(t) > Found:
		return AlreadyDone
	case t != nil && t.Needs == Boat && g.gate(t) != nil: // a mountain town's site is outside its ring
		return NeedsBoat
	case t != nil && g.SpareSettler() != nil:
		return g.idle()
	case g.Provisions() < g.SettlerCost():
		return NoProvisions
	case g.idle() != nil:
		return Busy
	}
	return g.Frontier.Check(g.recruit())
}

func (g *Game) recruit() frontier.Recruit {
	return frontier.Recruit{City: g.you().Capital().ID, Kind: settlerKind}
}

func (c SendSettler) apply(g *Game) {
	t := g.Town(c.Town)
	if t == nil || g.SpareSettler() == nil {
		g.eat(g.SettlerCost())
		g.command(g.recruit())
	}
	if t != nil {
		t.settler = g.SpareSettler().ID
		if line, err := g.Line(t); err == nil {
			t.quote = &Quote{line.Timber, line.Iron}
		}
		g.steer(t)
	}
}

// steer is a day's walk for a town's settler, who founds as he arrives, on the kept site or, if that is taken, beside it.
func (g *Game) steer(t *Town) {
	u := g.you().Unit(t.settler)
	if u == nil || g.Outpost(t) != nil {
		t.settler = 0
		return
	}
	spots := slices.Collect(g.you().Chart.Within(t.Site, 1))
	slices.SortStableFunc(spots, func(a, b grid.Cell) int { return frontier.Distance(a, t.Site) - frontier.Distance(b, t.Site) })
	for _, spot := range spots {
		if spot != t.Site && g.Frontier.CheckSite(g.you(), spot) != nil {
			continue
		}
		if u.At == spot || g.command(frontier.Move{Unit: u.ID, To: spot}) {
			if u.At != spot || g.Day() < firstFounding || !g.command(frontier.Settle{Unit: u.ID}) {
				break
			}
			return
		}
	}
	if u.NeedsOrders() {
		g.command(frontier.Wait{Unit: u.ID})
	}
}

// SettlerDue returns the day on which a town's settler should found its outpost, or one who is sent today.
// It goes by the chart, and is 0 if that shows no way or there is an outpost.
func (g *Game) SettlerDue(t *Town) int {
	var route []pathfind.Step
	switch u := g.you().Unit(t.settler); {
	case u != nil && u.At == t.Site:
		return g.Day() + 1
	case u != nil:
		route, _ = g.Frontier.Route(nil, u, cmp.Or(u.Order.To, t.Site))
	case g.Stage(t) == Found && g.SpareSettler() != nil:
		route, _ = g.Frontier.Route(nil, g.SpareSettler(), t.Site)
	case g.Stage(t) == Found:
		moves := g.Rules.Frontier.Units.Find(settlerKind).Moves * frontier.Stride
		route, _ = g.you().Chart.Route(nil, g.you().Capital().At, t.Site, pathfind.Movement{Left: moves, PerTurn: moves})
	}
	if len(route) == 0 {
		return 0
	}
	return max(firstFounding, g.Day()+route[len(route)-1].Turn)
}
