package farm

import (
	"maps"
	"slices"

	"homeward/world"
)

// MarketRules is how prices move. All are percentages; see assets/farm/rules.toml.
type MarketRules struct {
	Wanted, Imported, Whim     int
	LocalProduce               int `toml:"local-produce"`
	LocalGoods                 int `toml:"local-goods"`
	Sag, Floor, Rise, Recovery int
}

// market is the state of a town's shop.
type market struct {
	// sold and bought count what the town still remembers of the hunter's trade.
	sold, bought map[Item]int
	// seen is sold as it stood when he was last at the shop, or nil if he never was.
	seen map[Item]int
}

func (m market) recover(percent int) {
	for _, counts := range []map[Item]int{m.sold, m.bought} {
		for item, count := range counts {
			if counts[item] = count * (100 - percent) / 100; counts[item] == 0 {
				delete(counts, item)
			}
		}
	}
}

// taste returns what a town pays for the first of an item, in percent of its price.
func (r *Rules) taste(town *Town, item Item) int {
	switch m := r.Market; {
	case slices.Contains(town.Wants, item):
		return m.Wanted
	case slices.Contains(town.Goods, item):
		return m.LocalGoods
	case town.yields(item):
		return m.LocalProduce
	default:
		whim := world.Hash(uint64(town.whim), r.Entry(item).Price, len(item))
		return 100 - m.Whim + int(whim>>40)%(2*m.Whim+1)
	}
}

// offer returns what a town pays for an item after so many have been sold to it.
func (r *Rules) offer(town *Town, item Item, sold int) int {
	return percent(r.Entry(item).Price*r.taste(town, item), max(r.Market.Floor, 100-sold*r.Market.Sag))
}

// percent returns a share of a price that is in hundredths of a coin, to the nearest coin.
func percent(hundredths, share int) int { return (hundredths*share + 5000) / 10000 }

// Offer returns what the shop here pays for so many of an item, each for less than the one before.
func (g *Game) Offer(item Item, count int) (coins int) {
	for i := range count {
		coins += g.Rules.offer(g.Town, item, g.dealing[g.Town].sold[item]+i)
	}
	return coins
}

// Remembered returns what a town paid for an item when the hunter was last at its shop, if he was.
func (g *Game) Remembered(town *Town, item Item) (coins int, ok bool) {
	if d := g.dealing[town]; d != nil && d.seen != nil {
		return g.Rules.offer(town, item, d.seen[item]), true
	}
	return 0, false
}

// Stock yields what the shop here sells.
func (g *Game) Stock(yield func(Item) bool) {
	for _, items := range [...][]Item{g.Town.Crops, g.Town.Goods, g.Town.Imports} {
		for _, item := range items {
			if crop := g.Rules.Entry(item).Crop; crop != nil {
				item = crop.Seed
			}
			if !yield(item) {
				return
			}
		}
	}
	for _, item := range g.Rules.Items {
		if g.peddled(g.Town, item) > 0 && !yield(item) {
			return
		}
	}
}

// Cost returns what the shop here asks for so many of an item. Goods rise as they are bought; seeds do not.
func (g *Game) Cost(item Item, count int) int { return g.CostIn(g.Town, item, count) }

// CostIn is Cost in any town.
func (g *Game) CostIn(town *Town, item Item, count int) (coins int) {
	entry, markup, bought := g.Rules.Entry(item), max(100, g.peddled(town, item)), 0
	if entry.Kind == KindSeed {
		return entry.Crop.SeedPrice * count
	}
	if slices.Contains(town.Imports, item) {
		markup = g.Rules.Market.Imported
	}
	if g.Visited(town) {
		bought = g.dealing[town].bought[item]
	}
	for i := range count {
		coins += percent(entry.Price*markup, 100+(bought+i)*g.Rules.Market.Rise)
	}
	return coins
}

// atShop reports whether the hunter is at the shop's door or with its keeper.
func (g *Game) atShop() bool { return g.atDoor(Trade) || g.beside(g.Residents[0]) }

func (g *Game) atDoor(job Job) bool { return g.Hunter.Cell == g.Town.Building(job).Door.Cell() }

// notePrices writes the shop's prices in the journal.
func (g *Game) notePrices() { g.dealing[g.Town].seen = maps.Clone(g.dealing[g.Town].sold) }

// CanBuy returns nil if so many of an item can be bought now, or the Refusal.
func (g *Game) CanBuy(item Item, count int) error {
	for stocked := range g.Stock {
		if stocked == item && count > 0 && g.atShop() {
			return refuseIf(g.Cost(item, count) > g.Coins, NoCoins)
		}
	}
	return NotHere
}

// Buy buys so many of an item. A seed is taken in hand.
func (g *Game) Buy(item Item, count int) error {
	if err := g.CanBuy(item, count); err != nil {
		return err
	}
	g.spend(g.Cost(item, count))
	g.give(Stack{item, count})
	if g.Rules.Entry(item).Kind == KindSeed {
		g.Sowing = item
	} else {
		g.dealing[g.Town].bought[item] += count
	}
	return nil
}

// CanSell returns nil if so many of an item can be sold now, or the Refusal.
func (g *Game) CanSell(item Item, count int) error {
	if count <= 0 || count > g.Bag[item] || !g.Rules.Entry(item).Traded() {
		return NoGoods
	}
	return refuseIf(!g.atShop(), NotHere)
}

// Sell sells so many of an item.
func (g *Game) Sell(item Item, count int) error {
	if err := g.CanSell(item, count); err != nil {
		return err
	}
	g.earn(g.Offer(item, count))
	g.take(Stack{item, count})
	g.dealing[g.Town].sold[item] += count
	g.Done[Trade]++
	g.notePrices()
	return nil
}

// Kept returns how many of an item the requests that the hunter has heard take: as they are, or
// to make what they ask for. It adds what the Host has put by.
func (g *Game) Kept(item Item) int {
	kept := g.Wanted(item)
	if g.Host != nil {
		kept += g.Host.Reserved(item)
	}
	for _, machine := range g.Rules.Fixtures {
		for _, batch := range machine.Batches {
			if batch.Item == item {
				kept += batch.Count * max(0, g.Wanted(batch.Makes)-g.Bag[batch.Makes])
			}
		}
	}
	return kept
}

// Spare returns how many of an item SellProduce would sell.
func (g *Game) Spare(item Item) int {
	if g.Bag[item] == 0 || !g.Rules.Entry(item).Produce() {
		return 0
	}
	return max(0, g.Bag[item]-g.Kept(item))
}

// ProduceValue returns what SellProduce would earn.
func (g *Game) ProduceValue() (coins int) {
	for item := range g.Bag {
		coins += g.Offer(item, g.Spare(item))
	}
	return coins
}

// SellProduce sells all that is spare of crops, forage, fish and what machines have made.
func (g *Game) SellProduce() error {
	var err error = NoGoods
	for _, item := range g.Rules.Items {
		if g.Sell(item, g.Spare(item)) == nil {
			err = nil
		}
	}
	return err
}
