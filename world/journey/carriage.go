package journey

import (
	"fmt"
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
)

// Carriage is a part of the train, designed by research and bought with coins, that changes a rule for good.
// Its words are under journey.carriage.ID.
type Carriage struct {
	Boon
	Tech string
}

// Carriage returns the one with an id, or nil.
func (r *Rules) Carriage(id farm.Perk) *Carriage {
	return find(r.Carriages, func(c *Carriage) bool { return c.ID == id })
}

// CarriageOf returns the one that a tech designs, or nil.
func (r *Rules) CarriageOf(tech string) *Carriage {
	return find(r.Carriages, func(c *Carriage) bool { return c.Tech == tech })
}

// linkCarriages checks them, and gives the Farm their perks.
func (r *Rules) linkCarriages() error {
	if len(r.CarriagePrices) != len(r.Carriages) {
		return fmt.Errorf("there are prices for %d carriages, and %d to buy", len(r.CarriagePrices), len(r.Carriages))
	}
	for _, c := range r.Carriages {
		if r.Frontier.Techs.Find(c.Tech) == nil || r.CarriageOf(c.Tech) != c {
			return fmt.Errorf("carriage %q: the tech %q is unknown or taken", c.ID, c.Tech)
		}
		if err := c.link(r); err != nil {
			return fmt.Errorf("carriage %q: %w", c.ID, err)
		}
	}
	return nil
}

// Coupled reports whether a carriage has been bought.
func (g *Game) Coupled(c *Carriage) bool { return g.Has(&c.Boon) }

// Train returns the carriages that have been bought.
func (g *Game) Train() []*Carriage {
	return slices.DeleteFunc(slices.Clone(g.Rules.Carriages), func(c *Carriage) bool { return !g.Coupled(c) })
}

// Designed reports whether the cities have learned a carriage's tech.
func (g *Game) Designed(c *Carriage) bool {
	return g.you().Knows(g.Rules.Frontier.Techs.Find(c.Tech))
}

// CarriagePrice returns that of the next one, whichever it is, or 0 once the train is whole.
func (g *Game) CarriagePrice() int {
	if owned := len(g.Train()); owned < len(g.Rules.CarriagePrices) {
		return g.haggled(CarriageCost, g.Rules.CarriagePrices[owned])
	}
	return 0
}

// Couple buys a carriage.
type Couple struct{ Carriage farm.Perk }

func (c Couple) check(g *Game) error {
	switch carriage := g.Rules.Carriage(c.Carriage); {
	case carriage == nil:
		return Unable
	case g.Coupled(carriage):
		return AlreadyDone
	case !g.Designed(carriage):
		return NoPlans
	case g.Farm.Coins < g.CarriagePrice():
		return NoCoins
	}
	return g.idle()
}

func (c Couple) apply(g *Game) {
	g.Farm.Pay(g.CarriagePrice())
	g.grant(&g.Rules.Carriage(c.Carriage).Boon)
}

// design tells of the carriage that comes with a tech.
func (g *Game) design(tech string) {
	if c := g.Rules.CarriageOf(tech); c != nil && g.Useful(&c.Boon) && !g.Coupled(c) {
		g.tell(News{ID: "designed", Subject: "journey.carriage." + string(c.ID) + ".name", Lead: Lead{Place: AtFarm}})
	}
}

// fares returns what the passengers of the linked towns pay in a night.
func (g *Game) fares() int { return g.linked() * g.bargained(Fares) }

func (g *Game) collectFares() {
	coins := g.fares()
	if g.Farm.Receive(coins); coins > 0 {
		g.tell(News{ID: "fares", Count: coins, Lead: Lead{Place: AtFarm}})
	}
}

// carriage offers the choice of one that the purse can pay for. The goal's command buys one if that leaves enough for
// the next line. If not, the choice is between the two, and is put to the player only every few days.
func (p *planner) carriage() {
	price := p.CarriagePrice()
	c := find(p.Rules.Carriages, func(c *Carriage) bool { return !p.Coupled(c) && p.Designed(c) && p.Useful(&c.Boon) })
	if c == nil || price > p.Farm.Coins {
		return
	}
	goal, wait := Goal{ID: "carriage", Price: price, Lead: Lead{Place: p.Place, Command: Couple{c.ID}}}, 1
	if price > min(p.loose(), p.Farm.Coins-p.Wages()) {
		goal, wait = Goal{ID: "carriage-or-line", Price: price, Lead: Lead{Place: p.Place, Command: Consider{CarriageOffer}}}, patience
	}
	p.purpose = Purpose{}
	p.offer(goal, CarriageOffer, wait)
}

// nextStudy returns the first tech still to learn whose carriage would be of use, or else any, or nil.
func (g *Game) nextStudy() *frontier.Tech {
	unknown := slices.DeleteFunc(slices.Clone(g.Rules.Frontier.Techs), g.you().Knows)
	for _, t := range unknown {
		if c := g.Rules.CarriageOf(t.ID); c != nil && g.Useful(&c.Boon) {
			return t
		}
	}
	return find(unknown, func(*frontier.Tech) bool { return true })
}

// oreWagon offers a carriage that raises the cave's yield before the day's trip, if it costs less than buying the iron that is lacking.
func (p *planner) oreWagon(short int) {
	c := find(p.Rules.Carriages, func(c *Carriage) bool {
		return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Kind == OreYield })
	})
	price := p.CarriagePrice()
	if c == nil || p.Check(Couple{c.ID}) != nil || !p.mayDelveToday() || p.lately(CarriageOffer, 1) || price > min(p.loose(), p.Farm.CostIn(p.home(), Iron, short)) {
		return
	}
	p.need(Goal{ID: "ore-wagon", Subject: "journey.carriage." + string(c.ID) + ".name", Price: price, Offer: CarriageOffer, Lead: Lead{Place: p.Place, Command: Couple{c.ID}}})
}
