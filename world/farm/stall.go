package farm

// CanBuy returns nil if a seed of a crop can be bought, or the Refusal.
func (g *Game) CanBuy(id Item) error {
	crop := g.Rules.Crop(id)
	switch {
	case crop == nil:
		return NoSeeds
	case g.Coins < crop.SeedPrice:
		return NoCoins
	}
	return nil
}

// Buy buys one seed, and chooses that crop for sowing.
func (g *Game) Buy(id Item) error {
	if err := g.CanBuy(id); err != nil {
		return err
	}
	price := g.Rules.Crop(id).SeedPrice
	g.Coins -= price
	g.Today.Spent += price
	g.Seeds[id]++
	g.Seed = id
	return nil
}

// Sell sells so many of an item.
func (g *Game) Sell(item Item, count int) error {
	if count <= 0 || count > g.Goods[item] {
		return NoGoods
	}
	g.Goods[item] -= count
	g.earn(count * g.Rules.Price(item))
	g.Done[Trade]++
	return nil
}

// Spare returns how many of an item the hunter holds beyond what he has been asked for.
func (g *Game) Spare(item Item) int {
	if request, asked := g.Request(); asked && request.Item == item {
		return max(0, g.Goods[item]-request.Count)
	}
	return g.Goods[item]
}

// SpareValue returns what SellSpare would earn.
func (g *Game) SpareValue() (coins int) {
	for item, price := range g.Rules.Goods {
		coins += g.Spare(item) * price
	}
	return coins
}

// SellSpare sells everything but what has been asked for.
func (g *Game) SellSpare() error {
	var err error = NoGoods
	for item := range g.Rules.Goods {
		if g.Sell(item, g.Spare(item)) == nil {
			err = nil
		}
	}
	return err
}

func (g *Game) earn(coins int) {
	g.Coins += coins
	g.Today.Earned += coins
}
