package journey

import (
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/road/generate"
)

// Town is a lost town, and how far the way to it has come.
type Town struct {
	*TownRules
	// Site is the hex that is kept for its outpost.
	At, Site grid.Cell
	// Line is its rail from home, once paid for, and Boards counts those of its haul that are won.
	Line   []grid.Cell
	Boards int
	// Tolled is set once the rival has reached it first. The toll ends when it is linked.
	Tolled bool

	found bool
	// settler is the unit that is on its way to the site, or 0.
	settler frontier.UnitID
	// quote, once a settler has been sent, is the most that its line can come to, whatever is built in the way.
	quote *Quote
}

// Quote is the goods that a line takes.
type Quote struct {
	Timber int `json:"timber"`
	Iron   int `json:"iron"`
}

// Linked reports whether the train runs there.
func (t *Town) Linked() bool { return t.Boards > len(t.Haul) }

// Town returns the lost town with an id, or nil.
func (g *Game) Town(id string) *Town { return find(g.Towns, func(t *Town) bool { return t.ID == id }) }

// Stage is how far a town has come.
type Stage int

// The stages, in order.
const (
	Lost Stage = iota
	Found
	Settling
	Settled
	Hauling
	Linked
	Sealed
)

// String returns the stage's stable id.
func (s Stage) String() string {
	return [...]string{"lost", "found", "settling", "settled", "hauling", "linked", "sealed"}[s]
}

// Stage returns how far a town has come.
func (g *Game) Stage(t *Town) Stage {
	switch {
	case g.Farm.Sealed(g.Rules.Farm.Town(t.ID)):
		return Sealed
	case t.Linked():
		return Linked
	case t.Line != nil:
		return Hauling
	case !t.found:
		return Lost
	case g.Outpost(t) != nil:
		return Settled
	case g.you().Unit(t.settler) != nil:
		return Settling
	}
	return Found
}

// Outpost returns the player's oldest city near a town, or nil.
func (g *Game) Outpost(t *Town) *frontier.City {
	return find(g.you().Cities, func(c *frontier.City) bool { return frontier.Distance(c.At, t.At) <= outpostReach })
}

// gate returns the refusal for a town that lies behind a gift which the player lacks.
func (g *Game) gate(t *Town) error {
	return refuseIf(t.Needs != "" && !g.Farm.Perks[t.Needs], Refusal("needs-"+t.Needs))
}

// wields reports whether a gift has been won, or is on loan.
func (g *Game) wields(gift farm.Perk) bool {
	return g.Farm.Perks[gift] || find(g.Towns, func(t *Town) bool { return g.lends(t) && g.Rules.Farm.Town(t.ID).Gift == gift }) != nil
}

func (g *Game) lends(t *Town) bool { return t.Lender != "" && (t.Linked() || g.sentAhead(t)) }

func (g *Game) sentAhead(t *Town) bool { return t.SendsAt > 0 && g.Farm.Seals() >= t.SendsAt }

// lend puts a town's gift to work before its seal is won. The spyglass shows every town that is still lost.
func (g *Game) lend(t *Town) {
	gift := g.Rules.Farm.Town(t.ID).Gift
	g.tell(g.Loan(t)) // before what it brings into sight
	g.command(frontier.Grant{Gift: string(gift)})
	g.equip()
	for _, lost := range g.Towns {
		if gift == Spyglass && !lost.found {
			g.command(frontier.Survey{At: lost.At})
		}
	}
}

// Loan returns the news of a town's lending its gift.
func (g *Game) Loan(t *Town) News {
	return News{ID: "lent", Town: t.ID, Subject: "journey.loan." + string(g.Rules.Farm.Town(t.ID).Gift), Lead: Lead{Place: AtFarm, Who: t.Lender}}
}

// Line is rail from home to a town by way of its outpost, and the price of what is not laid yet.
type Line struct {
	Hexes []grid.Cell
	// Coins pay the gang's wages, and the rival for its land and its junction.
	Timber, Iron, Coins int
	Land                generate.Terrain
}

// Goods returns its price, but for the coins.
func (l Line) Goods() []farm.Stack {
	return []farm.Stack{{Item: Iron, Count: l.Iron}, {Item: Timber, Count: l.Timber}}
}

// mayPay returns what keeps the player from paying for some rail now.
func (g *Game) mayPay(l Line) error {
	switch {
	case g.Farm.Bag[Timber] < l.Timber:
		return NoTimber
	case g.Farm.Bag[Iron] < l.Iron:
		return NoIron
	case g.Farm.Coins < l.Coins:
		return NoCoins
	}
	return g.idle()
}

// Line surveys the line to a town that is found. Until there is an outpost it goes by the kept site.
func (g *Game) Line(t *Town) (Line, error) {
	if t.Line != nil {
		return Line{Hexes: t.Line, Land: g.terrainOf(t.Line)}, nil
	}
	if !t.found {
		return Line{}, NotFound
	}
	if err := g.gate(t); err != nil {
		return Line{}, err
	}
	var paid []grid.Cell
	for _, other := range g.Towns {
		paid = append(paid, other.Line...)
	}
	via := t.Site
	if outpost := g.Outpost(t); outpost != nil {
		via = outpost.At
	}
	// A city's own hex needs no rail.
	hexes, price, ok := g.Frontier.PlanHaul(g.you(), append(paid, via), g.you().Capital().At, via, t.At)
	coins := price.Gold + g.Wages() + g.junction(t)
	line := Line{hexes, g.haggled(RailTimber, price.Timber), g.haggled(RailIron, price.Iron), coins, g.terrainOf(hexes)}
	if q := t.quote; q != nil {
		line.Timber, line.Iron = min(line.Timber, q.Timber), min(line.Iron, q.Iron)
	}
	return line, refuseIf(!ok, NoWay)
}

// Wages returns what the gang asks for the next line, which is more for each one ordered, or 0 after the last.
func (g *Game) Wages() int { return g.WagesAfter(0) }

// WagesAfter returns what Wages will be once so many more lines have been ordered.
func (g *Game) WagesAfter(lines int) int {
	if next := g.Ordered() + lines; next < len(g.Towns) {
		return g.haggled(GangWages, g.Rules.Wages[next])
	}
	return 0
}

// WagesToCome adds up the wages of all the lines that are still to be ordered.
func (g *Game) WagesToCome() (coins int) {
	for _, wages := range g.Rules.Wages[g.Ordered():] {
		coins += g.haggled(GangWages, wages)
	}
	return coins
}

// Ordered counts the lines that are paid for.
func (g *Game) Ordered() (lines int) {
	for _, t := range g.Towns {
		if t.Line != nil {
			lines++
		}
	}
	return lines
}

// linked counts the lost towns that the train runs to.
func (g *Game) linked() (towns int) {
	for _, t := range g.Towns {
		if t.Linked() {
			towns++
		}
	}
	return towns
}

// terrainOf returns the mix for a board from what is known of some hexes. Each counts double, so that a little shows.
func (g *Game) terrainOf(hexes []grid.Cell) (mix generate.Terrain) {
	shares := map[string]*int{"woods": &mix.Woods, "pines": &mix.Woods, "hills": &mix.Hills, "mountain": &mix.Hills, "shallows": &mix.Water, "marsh": &mix.Water}
	for _, c := range hexes {
		if tile := g.you().Chart.At(c); tile.Known() && shares[tile.Terrain.ID] != nil {
			share := shares[tile.Terrain.ID]
			*share = min(100, *share+200/len(hexes))
		}
	}
	return mix
}

// BuyLine pays for a town's Line, which the horse must then haul.
type BuyLine struct{ Town string }

func (c BuyLine) check(g *Game) error {
	t := g.Town(c.Town)
	if t == nil {
		return Unable
	}
	line, err := g.Line(t)
	switch {
	case t.Line != nil:
		return AlreadyDone
	case err != nil:
		return err
	case g.Outpost(t) == nil:
		return NoOutpost
	}
	return g.mayPay(line)
}

func (c BuyLine) apply(g *Game) {
	t := g.Town(c.Town)
	line, _ := g.Line(t)
	g.Farm.Pay(line.Coins, line.Goods()...)
	g.tally.Tolls += g.junction(t)
	t.Line = line.Hexes
	for _, at := range t.Line {
		g.command(frontier.Survey{At: at})
	}
	g.outrun(t)
}
