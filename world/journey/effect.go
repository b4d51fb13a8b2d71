package journey

import (
	"fmt"
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
)

// EffectKind says what an Effect changes. Its value is a stable id.
type EffectKind string

// The kinds that act at once.
const (
	Coins      EffectKind = "coins"
	Daylight   EffectKind = "daylight"
	Provisions EffectKind = "provisions"
	Goods      EffectKind = "goods"
	// Growth is nights of growth for every crop, and Delay days for the rival's line.
	Growth EffectKind = "growth"
	Delay  EffectKind = "delay"
	// Sighting finds the nearest lost town.
	Sighting EffectKind = "sighting"
)

// The kinds that last.
const (
	NightlyCoins EffectKind = "nightly-coins"
	NightlyGoods EffectKind = "nightly-goods"
	Watering     EffectKind = "watering"
	// Fares is in coins a night for each linked town, SettlerFare in provisions, and the rest in percent.
	Fares        EffectKind = "fares"
	SettlerFare  EffectKind = "settler"
	GangWages    EffectKind = "wages"
	RailIron     EffectKind = "rail-iron"
	RailTimber   EffectKind = "rail-timber"
	CarriageCost EffectKind = "carriages"
	ParcelPay    EffectKind = "parcels"
	StarPay      EffectKind = "stars"
	GemPay       EffectKind = "gems"
	OreYield     EffectKind = "ore"
)

var (
	instant = []EffectKind{Coins, Daylight, Provisions, Goods, Growth, Delay, Sighting}
	// nightly kinds act at dawn, and prices are those of which less is better.
	nightly = []EffectKind{NightlyCoins, NightlyGoods, Watering}
	prices  = []EffectKind{SettlerFare, GangWages, RailIron, RailTimber, CarriageCost}
	fees    = []EffectKind{ParcelPay, StarPay, GemPay, OreYield, Fares}
)

// Effect is one consequence of answering a caller, or of a Boon.
type Effect struct {
	Kind EffectKind
	// Count is the change, which is negative for less.
	Count int
	Item  farm.Item
	// Nights is how long a nightly kind lasts, or 0 for good. The other kinds that last do so for good.
	Nights int
}

// Lasts reports whether an effect goes on after the answer.
func (e Effect) Lasts() bool { return !slices.Contains(instant, e.Kind) }

// Helps reports whether an effect is a gain.
func (e Effect) Helps() bool { return e.Count > 0 != slices.Contains(prices, e.Kind) }

func (e Effect) check(r *Rules) error {
	takesItem, mayTake := e.Kind == Goods || e.Kind == NightlyGoods, []EffectKind{Coins, Daylight, Provisions, Goods, Delay, NightlyCoins}
	switch {
	case !slices.Contains(slices.Concat(instant, nightly, prices, fees), e.Kind):
		return fmt.Errorf("unknown kind of effect %q", e.Kind)
	case takesItem != (r.Farm.Entry(e.Item).Kind != 0):
		return fmt.Errorf("an effect on %s cannot have the item %q", e.Kind, e.Item)
	case e.Count == 0, !e.Helps() && !slices.Contains(mayTake, e.Kind), e.Helps() && e.Kind == Daylight:
		return fmt.Errorf("an effect on %s cannot be %d", e.Kind, e.Count)
	case e.Nights < 0, e.Nights > 0 && !slices.Contains(nightly, e.Kind), e.Nights == 0 && (e.Kind == NightlyCoins || e.Kind == Watering):
		return fmt.Errorf("an effect on %s cannot last %d nights", e.Kind, e.Nights)
	}
	return nil
}

// payable returns the refusal for an effect that takes what the hunter does not have.
func (g *Game) payable(e Effect) error {
	switch cost := -e.Count; e.Kind {
	case Coins:
		return refuseIf(g.Farm.Coins < cost, NoCoins)
	case Daylight:
		return refuseIf(g.Farm.Daylight < cost, NoDaylight)
	case Provisions:
		return refuseIf(g.Provisions() < cost, NoProvisions)
	case Goods:
		return refuseIf(g.Farm.Bag[e.Item] < cost, NoGoods)
	case Delay:
		race, days := g.Race()
		return refuseIf(race != nil && days <= cost, NoDays)
	default:
		return nil
	}
}

// matters reports whether an effect would make a difference to the journey as it stands.
func (g *Game) matters(e Effect) bool {
	const fewPlots, leastNotice = 4, 3
	switch e.Kind {
	case Growth:
		return g.GrowingPlots() >= fewPlots
	case Watering:
		return g.GrowingPlots() >= fewPlots && !g.Farm.Boons().Irrigated
	case Delay:
		_, days := g.Race()
		return days >= leastNotice
	case Sighting:
		return g.nearestLost() != nil
	case GangWages, RailIron, RailTimber, OreYield:
		return g.building()
	case Goods, NightlyGoods:
		return g.building() || e.Count < 0 || e.Item != Iron && e.Item != Timber
	case NightlyCoins:
		return g.building() // any later, the journey ends before a loan is repaid
	case Provisions, SettlerFare:
		return g.Larder() > 0 || !e.Helps()
	default:
		return true
	}
}

// takeEffect carries out an effect that acts at once, or the first day's share of one that lasts.
func (g *Game) takeEffect(e Effect) {
	switch e.Kind {
	case Coins:
		g.Farm.Receive(max(0, e.Count))
		g.Farm.Pay(max(0, -e.Count))
	case Daylight:
		g.Farm.Toil(-e.Count)
	case Provisions:
		g.Farm.Receive(0, farm.Stack{Item: g.Rules.Provisions.Staples[0], Count: e.Count})
		g.eat(max(0, -e.Count))
	case Goods:
		g.Farm.Receive(0, farm.Stack{Item: e.Item, Count: e.Count})
		g.Farm.Pay(0, farm.Stack{Item: e.Item, Count: -e.Count})
	case Growth:
		g.tendPlots(func(p *farm.Plot) { p.Nights = min(p.Nights+e.Count, p.Crop.Nights) })
	case Watering:
		g.drench()
	case Delay:
		if g.aim != nil {
			g.due = max(g.due, g.Day()+1) + e.Count
		}
	case Sighting:
		if t := g.nearestLost(); t != nil {
			g.command(frontier.Survey{At: t.At})
		}
	default:
	}
}

// GrowingPlots counts those that hold a crop which is not yet ripe.
func (g *Game) GrowingPlots() (plots int) {
	for _, tile := range g.Farm.HomeMap().All() {
		if tile.Plot.Crop != nil && !tile.Plot.Ripe() {
			plots++
		}
	}
	return plots
}

func (g *Game) tendPlots(tend func(*farm.Plot)) {
	home := g.Farm.HomeMap()
	for at, tile := range home.All() {
		if tile.Plot.Crop != nil {
			tend(&tile.Plot)
			home.Set(at, tile)
		}
	}
}

// drench waters all that is dug, so that what is sown on it later in the day is wet too.
func (g *Game) drench() {
	home := g.Farm.HomeMap()
	for at, tile := range home.All() {
		tile.Plot.Wet = tile.Plot.Tilled
		home.Set(at, tile)
	}
}

// nearestLost returns the lost town that the rival is after, or else the first that no gift bars, or nil.
func (g *Game) nearestLost() *Town {
	if g.aim != nil && !g.aim.found {
		return g.aim
	}
	return find(g.Towns, func(t *Town) bool { return !t.found && g.gate(t) == nil })
}

// Bargain is an effect that is still at work.
type Bargain struct {
	Caller *Caller
	// Effect has the nights that are left.
	Effect
}

// Bargains lists the lasting effects of all answers so far.
func (g *Game) Bargains() []Bargain { return g.bargainsOn(g.Day()) }

func (g *Game) bargainsOn(day int) (bargains []Bargain) {
	for _, c := range g.Rules.Callers {
		answer, answered := g.answers[c.ID]
		if !answered || answer.Offer == Neither {
			continue
		}
		for _, e := range c.Offers[answer.Offer] {
			left := e.Nights - (day - answer.Day)
			if e.Lasts() && (e.Nights == 0 || left > 0) {
				e.Nights = max(0, min(e.Nights, left))
				bargains = append(bargains, Bargain{c, e})
			}
		}
	}
	return bargains
}

// lasting calls a function with the count of each bargain of a kind, and of each boon's effect of that kind.
func (g *Game) lasting(kind EffectKind, apply func(count int)) {
	for _, b := range g.Rules.boons {
		for _, e := range b.Effects {
			if e.Kind == kind && g.Has(b) {
				apply(e.Count)
			}
		}
	}
	for _, b := range g.Bargains() {
		if b.Kind == kind {
			apply(b.Count)
		}
	}
}

// bargained adds up the lasting effects of a kind.
func (g *Game) bargained(kind EffectKind) (sum int) {
	g.lasting(kind, func(count int) { sum += count })
	return sum
}

// haggled returns an amount as the lasting effects of a kind that is in percent leave it.
// Each acts on what the others leave, so that its card is true whatever came before.
func (g *Game) haggled(kind EffectKind, amount int) int {
	const whole = 1_000_000
	share := whole
	g.lasting(kind, func(percent int) { share = share * max(0, 100+percent) / 100 })
	return int((int64(amount)*int64(share) + whole/2) / whole)
}

// honour carries out the nightly bargains, at dawn. A debt takes no more than the purse holds.
func (g *Game) honour() {
	for _, b := range g.bargainsOn(g.Day() - 1) {
		news := News{ID: "bargain-coins", Item: b.Item, Count: b.Count, Subject: "farm." + b.Caller.Who + ".name", Lead: inTown(g.home())}
		switch b.Kind {
		case NightlyCoins:
			if b.Count < 0 {
				news.ID, news.Count = "bargain-debt", min(-b.Count, g.Farm.Coins)
			}
			g.takeEffect(Effect{Kind: Coins, Count: max(b.Count, -g.Farm.Coins)})
		case NightlyGoods:
			news.ID = "bargain-goods"
			g.takeEffect(Effect{Kind: Goods, Item: b.Item, Count: b.Count})
		case Watering:
			news.ID, news.Count = "bargain-watered", g.Farm.DryPlots()
			g.takeEffect(b.Effect)
		default:
			continue
		}
		if news.Count > 0 {
			g.tell(news)
		}
	}
}
