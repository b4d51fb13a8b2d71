package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// byUrgency returns the towns at some stages that no missing gift bars: first the one that the rival is after, then those that it has.
func (p *planner) byUrgency(stages ...Stage) []*Town {
	towns := slices.DeleteFunc(slices.Clone(p.Towns), func(t *Town) bool {
		stage := p.Stage(t)
		waits := p.sole != nil && t != p.sole && stage < Hauling && !p.LastChance(t)
		return waits || !p.concerns(t.ID) || !slices.Contains(stages, stage) || p.gate(t) != nil
	})
	calm := func(t *Town) int {
		switch {
		case t == p.aim || t == p.Towns[0]:
			return 0
		case t.Tolled:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(towns, func(a, b *Town) int { return calm(a) - calm(b) })
	return towns
}

// LastChance reports whether the race for a town will be lost tonight, and the bag and the purse could still win it.
func (g *Game) LastChance(t *Town) bool {
	if race, days := g.Race(); t != race || days != 1 || g.Stage(t) != Settled {
		return false
	}
	line, err := g.Line(t)
	for _, s := range line.Goods() {
		line.Coins += g.Farm.CostIn(g.home(), s.Item, max(0, s.Count-g.Farm.Bag[s.Item]))
	}
	return err == nil && line.Coins <= g.Farm.Coins
}

// racing heads the goals, on a race's last chance, with the first that orders its line or gets all that it lacks of something.
func (g *Game) racing(goals []Goal) []Goal {
	race, _ := g.Race()
	if race == nil || !g.LastChance(race) {
		return goals
	}
	i := slices.IndexFunc(goals, func(goal Goal) bool {
		whole := goal.ID == "buy-line" || goal.ID == "buy" || goal.ID == "cave" && goal.Count >= goal.Whole
		return whole && goal.For.End == ForLine && goal.For.Town == race.ID
	})
	if i < 0 {
		return goals
	}
	urgent := goals[i]
	return slices.Insert(slices.Delete(goals, i, i+1), 0, urgent)
}

func nearestTo(from grid.Cell, cells []grid.Cell) []grid.Cell {
	slices.SortStableFunc(cells, func(a, b grid.Cell) int { return frontier.Distance(from, a) - frontier.Distance(from, b) })
	return cells
}

// march adds a goal that sends a unit to the first of some hexes that it has a way to.
func (p *planner) march(goal Goal, u *frontier.Unit, at grid.Cell, hexes []grid.Cell) bool {
	var ok bool
	if goal.Lead, ok = p.marchTo(u, at, hexes); ok {
		p.need(goal)
	}
	return ok
}

func (g *Game) marchTo(u *frontier.Unit, at grid.Cell, hexes []grid.Cell) (lead Lead, ok bool) {
	for _, to := range hexes {
		if move := (frontier.Move{Unit: u.ID, To: to}); g.Frontier.Check(move) == nil {
			lead = onHex(at).by(OnFrontier{move})
			lead.Unit = u.ID
			return lead, true
		}
	}
	return lead, false
}

// quarry returns the lost town that a scout should look for, or nil: the first of all, or the one that the rival is after, or else the nearest.
// It leaves out those that other scouts have taken.
func (p *planner) quarry(u *frontier.Unit, taken ...*Town) *Town {
	lost := slices.DeleteFunc(p.byUrgency(Lost), func(t *Town) bool { return slices.Contains(taken, t) })
	if len(lost) == 0 {
		return nil
	}
	if race, _ := p.Race(); lost[0] == p.Towns[0] || lost[0] == race {
		return lost[0]
	}
	return slices.MinFunc(lost, func(a, b *Town) int { return frontier.Distance(u.At, a.Site) - frontier.Distance(u.At, b.Site) })
}

func (p *planner) search(u *frontier.Unit, t *Town) bool {
	near := nearestTo(u.At, slices.Collect(p.you().Chart.Within(t.At, siteDistance-1)))
	goal := Goal{ID: first(t == p.Towns[0], "scout"), Town: t.ID}
	if u.Order.Task == frontier.Going && slices.Contains(near, u.Order.To) {
		goal.ID = "scout-on"
	}
	return p.march(goal, u, t.At, near)
}

// exploring returns the march that a scout who is told to explore makes while a town is lost, or nil.
func (g *Game) exploring(u *frontier.Unit) frontier.Command {
	p := g.newPlanner()
	p.sole = g.soleLine()
	if t := p.quarry(u); u.Kind.Explores && t != nil && p.search(u, t) {
		order, _ := p.needed[0].Lead.Command.(OnFrontier)
		return order.Command
	}
	return nil
}

// scout gives each scout a lost town of its own. The one who is nearest to his has first choice.
func (p *planner) scout() {
	scouts := slices.DeleteFunc(slices.Clone(p.you().Units), func(u *frontier.Unit) bool { return !u.Kind.Explores })
	if !p.Shown(AtFrontier) || len(scouts) == 0 || p.quarry(scouts[0]) == nil {
		return
	}
	way := func(u *frontier.Unit) int { return frontier.Distance(u.At, p.quarry(u).At) }
	slices.SortStableFunc(scouts, func(a, b *frontier.Unit) int { return way(a) - way(b) })
	var taken []*Town
	for _, u := range scouts {
		if t := p.quarry(u, taken...); t != nil && (t == p.Towns[0] || !p.learning) {
			taken = append(taken, t)
			p.seek(u, t)
		} else if t := p.quarry(u); p.only != "" && u.NeedsOrders() {
			p.seek(u, t) // by rail he may be the sooner
		}
	}
}

// seek sends an idle scout to where a lost town is said to lie.
// For a town that is pursued, or that the rival is after, it calls him away from other things, and has him move today.
func (p *planner) seek(u *frontier.Unit, t *Town) {
	race, _ := p.Race()
	resting := u.Left > 0 && u.Order.Task == frontier.Asleep
	if u.NeedsOrders() || resting || (p.only != "" || t == race) && p.canNear(u, t.At, siteDistance-1) {
		p.purpose = Purpose{End: ForLine, Town: t.ID}
		p.search(u, t)
	} else if p.only != "" {
		p.await(Goal{ID: "sleep-scout"})
	}
}

// canNear reports whether a unit could do more today to come within reach of a hex: it is bound elsewhere, or nobody is in its way.
func (p *planner) canNear(u *frontier.Unit, at grid.Cell, reach int) bool {
	jostled := slices.ContainsFunc(slices.Collect(p.you().Chart.Neighbours(u.At)), func(c grid.Cell) bool { return p.you().UnitAt(c) != nil })
	return u.Left > 0 && (u.Order.Task != frontier.Going || frontier.Distance(u.Order.To, at) > reach || !jostled)
}

func (p *planner) research() {
	const firstDay = 3
	if t := p.nextStudy(); p.you().NeedsGoal() && p.Day() >= firstDay && !p.learning {
		p.purpose = Purpose{End: ForCities}
		p.need(Goal{ID: "research", Subject: "frontier.tech." + t.ID, Lead: Lead{Place: AtFrontier, Command: OnFrontier{frontier.Research{Tech: t.ID}}}})
	}
}

// lines hauls what is paid for, and works towards the price of one more line. Any other that he could order instead is listed after bed.
func (p *planner) lines() {
	for _, t := range p.byUrgency(Hauling) {
		p.purpose = Purpose{End: ForLine, Town: t.ID}
		haul := Goal{ID: "haul", Town: t.ID, Lead: Lead{Place: AtRoad, Command: OpenBoard{Haul, t.ID}}}
		if p.Place == AtFrontier {
			p.urge(haul) // as the town's card does, on which the line was ordered
		} else {
			p.need(haul)
		}
	}
	chosen := false
	for _, t := range p.byUrgency(Settling, Settled) {
		line, err := p.Line(t)
		if err != nil || p.Day() == 1 {
			continue
		}
		p.purpose = Purpose{End: ForLine, Town: t.ID}
		price := line.Goods()
		order := Goal{ID: "buy-line", Town: t.ID, Lead: onHex(t.At).by(BuyLine{t.ID})}
		ready := p.Farm.Coins >= line.Coins && p.Farm.Has(price...) && p.Stage(t) == Settled
		if chosen {
			if ready {
				p.add(&p.other, order)
			}
			continue
		}
		chosen = true
		for _, s := range price {
			p.want(s)
		}
		if p.afford(line.Coins) && ready {
			p.urge(order)
		}
	}
}

// settlers keeps a few towns in hand at once, and always the one that the rival is after.
func (p *planner) settlers() {
	const inHand = 3
	for _, t := range p.byUrgency(Settling) {
		p.await(Goal{ID: "sleep-settler", Town: t.ID})
	}
	found, busy := p.byUrgency(Found), len(p.byUrgency(Settling, Settled, Hauling, Linked))
	if u := p.SpareSettler(); u != nil && len(found) > 0 {
		t := slices.MinFunc(found, func(a, b *Town) int { return frontier.Distance(u.At, a.Site) - frontier.Distance(u.At, b.Site) })
		p.purpose = Purpose{End: ForLine, Town: t.ID}
		p.offer(Goal{ID: "settle-spare", Town: t.ID, Lead: onHex(t.Site).by(SendSettler{t.ID})}, SettlerOffer, 1)
		return
	}
	if len(found) == 0 || !p.Shown(AtFrontier) || p.learning && busy > 0 || p.savingForRace() {
		return
	}
	race, _ := p.Race()
	if found[0] != race && (busy >= inHand || len(p.byUrgency(Settling, Settled)) > 1) {
		return
	}
	t, short := found[0], p.SettlerCost()-p.Provisions()
	if p.purpose = (Purpose{End: ForLine, Town: t.ID}); short > 0 {
		p.await(Goal{ID: "sleep-provisions", Town: t.ID, Count: short})
		to := &p.useful
		p.purpose.End = ForSettler
		if t == race {
			to = &p.needed // there is no time to grow it
		}
		if short -= p.ripeProvisions(); short > 0 {
			staple := p.Rules.Provisions.Staples[0]
			owed := p.owed(staple)
			p.purpose.More = owed > 0
			p.topUp(staple, short+owed, to)
		}
	} else if p.Frontier.Check(p.recruit()) == nil {
		goal := Goal{ID: first(len(p.you().Cities)+busy == 1, "settle"), Town: t.ID, Count: p.SettlerCost(), Lead: onHex(t.Site).by(SendSettler{t.ID})}
		if race != nil && len(p.needed) > 0 && p.needed[0].Lead.Command == (BuyLine{race.ID}) {
			p.need(goal) // winning the race comes first
		} else {
			p.urge(goal)
		}
	}
}

// savingForRace reports whether the rival is after a town that is still lost, whose settler any other would leave without provisions.
func (p *planner) savingForRace() bool {
	race, _ := p.Race()
	both := 2*p.SettlerCost() + p.Rules.Provisions.SettlerStep
	return race != nil && p.Stage(race) == Lost && p.gate(race) == nil && p.only == "" && p.sole == nil && p.Provisions() < both
}

// patrol keeps a fighter after the wolves once they roam: first those near a city, then their dens.
func (p *planner) patrol() {
	const near = 3
	if p.Day() < p.Rules.Small.Wolves || !p.building() || slices.ContainsFunc(p.needed, func(g Goal) bool { return g.ID == "deed-dens" }) {
		return
	}
	p.purpose = Purpose{End: ForCities}
	var wolves []grid.Cell
	for _, u := range p.you().Strangers(nil) {
		if u.Owner == frontier.Wild && find(p.you().Cities, func(c *frontier.City) bool { return frontier.Distance(c.At, u.At) <= near }) != nil {
			wolves = append(wolves, u.At)
		}
	}
	if wolves != nil {
		p.hunt(Goal{ID: "wolf"}, wolves)
	} else if dens := p.Frontier.Dens(); len(dens) > 0 {
		p.hunt(Goal{ID: "den", Count: p.Rules.Frontier.Wolves.Bounty}, dens)
	}
}

func (p *planner) fighter() *frontier.Unit {
	return find(p.you().Units, func(u *frontier.Unit) bool { return u.Kind.Fights() && u.Kind.Range == 0 })
}

// hunt sends a fighter that is free against the nearest of some hexes. It reports whether there is still hope of that.
func (p *planner) hunt(goal Goal, targets []grid.Cell) bool {
	u := p.fighter()
	if u == nil || u.Left == 0 || u.Order.Task == frontier.Going && !u.Order.Paused {
		return true // a city with nothing better to do makes one
	}
	far := func(c grid.Cell) int {
		const rumoured = 4 // hexes more, for one under the cloud
		if !p.you().Chart.At(c).Known() {
			return frontier.Distance(u.At, c) + rumoured
		}
		return frontier.Distance(u.At, c)
	}
	at := slices.MinFunc(targets, func(a, b grid.Cell) int { return far(a) - far(b) })
	if attack := (frontier.Attack{Unit: u.ID, At: at}); p.Frontier.Check(attack) == nil {
		goal.Lead = onHex(at).by(OnFrontier{attack})
		goal.Lead.Unit = u.ID
		p.need(goal)
		return true
	}
	return p.march(goal, u, at, append([]grid.Cell{at}, nearestTo(u.At, slices.Collect(p.you().Chart.Neighbours(at)))...))
}

// cheapestWork returns the cheapest improvement that can go on bare land and has a crew, of those whose goods pass a test.
func (p *planner) cheapestWork(suits func(farm.Item) bool) (goal Goal, price int, ok bool) {
	for _, c := range p.you().Cities {
		for _, at := range c.Land {
			for _, work := range p.Frontier.Improvements(nil, at) {
				goods := p.Rules.Works[work.ID].Sends.Item
				if p.you().Chart.At(at).Improvement == nil && (!ok || work.Gold < price) && p.staffs(at) && suits(goods) {
					command := OnFrontier{frontier.Improve{At: at, Improvement: work.ID}}
					goal = Goal{ID: "improve", Item: goods, Subject: "frontier.improvement." + work.ID, Lead: onHex(at).by(command)}
					price, ok = work.Gold, true
				}
			}
		}
	}
	return goal, price, ok
}

// worthSending reports whether the cities send too little of some goods.
func (p *planner) worthSending(goods farm.Item) bool {
	const timberEnough, ironEnough = 12, 3
	sent := countIn(p.haltWares(), goods)
	for _, other := range p.you().Cities {
		p.trade(other, func(s farm.Stack) {
			if s.Item == goods {
				sent += s.Count
			}
		})
	}
	eats, grows := p.appetite()
	return goods == Timber && sent < timberEnough || goods == Iron && sent < ironEnough || goods == p.Rules.Provisions.Staples[0] && grows < eats
}
