package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
)

func (g *Game) spare(item farm.Item) int { return max(0, g.Farm.Bag[item]-g.earmarked(item)) }

// Provisions counts the staple crops in the bag that no request needs.
func (g *Game) Provisions() (count int) {
	for _, staple := range g.Rules.Provisions.Staples {
		count += g.spare(staple)
	}
	return count
}

// share returns how many of a staple a meal of so many provisions takes. What the next requests will want is eaten last.
func (g *Game) share(item farm.Item, provisions int) (count int) {
	for _, sparing := range [...]bool{true, false} {
		for _, staple := range g.Rules.Provisions.Staples {
			spare := g.spare(staple)
			if spare == 0 || provisions == 0 {
				continue
			}
			have := min(spare, g.foreseen(staple))
			if sparing {
				have = spare - have
			}
			part := min(provisions, have)
			if provisions -= part; staple == item {
				count += part
			}
		}
	}
	return count
}

func (g *Game) eat(provisions int) {
	var meal []farm.Stack
	for _, staple := range g.Rules.Provisions.Staples {
		meal = append(meal, farm.Stack{Item: staple, Count: g.share(staple, provisions)})
	}
	g.Farm.Pay(0, meal...)
}

// Larder returns the provisions worth keeping in hand: for the next settler and, while there is rail to pay for,
// for three nights of what the cities eat beyond what they grow.
func (g *Game) Larder() (count int) {
	if find(g.Towns, func(t *Town) bool { return g.Stage(t) <= Found }) != nil {
		count = g.SettlerCost()
	}
	return count + g.suppers()
}

// suppers returns the cities' part of the Larder.
func (g *Game) suppers() int {
	if !g.building() {
		return 0
	}
	return g.rations()
}

// rations returns what keeps the cities fed for three nights.
func (g *Game) rations() int {
	const nights = 3
	eats, grows := g.appetite()
	return max(eats, nights*(eats-grows))
}

// building reports whether a line has yet to be paid for.
func (g *Game) building() bool {
	return find(g.Towns, func(t *Town) bool { return t.Line == nil }) != nil
}

// appetite returns the provisions that the cities eat in a night, and those that they and the halts send back.
func (g *Game) appetite() (eats, grows int) {
	grows = g.staplesIn(g.haltWares())
	for _, c := range g.you().Cities {
		if g.unfed[c.ID] {
			continue
		}
		eats += g.trade(c, func(s farm.Stack) {
			if slices.Contains(g.Rules.Provisions.Staples, s.Item) {
				grows += s.Count
			}
		})
	}
	return eats, grows
}

// Delivery is a city's takings trade with home.
type Delivery struct {
	// On is cleared for a city that the player has chosen not to provision.
	On bool
	// Eats is 0 for a city with nothing to send.
	Eats  int
	Goods []farm.Stack
}

// Delivery returns what one of the player's cities sends home on a night when it gets its provisions.
func (g *Game) Delivery(c *frontier.City) Delivery {
	d := Delivery{On: !g.unfed[c.ID]}
	d.Eats = g.trade(c, func(s farm.Stack) { d.Goods = addStack(d.Goods, s) })
	return d
}

// Crews returns how many of a city's works can deliver: one for every two people.
func (g *Game) Crews(c *frontier.City) int { return (c.People + 1) / 2 }

// trade lists what a city sends, and returns what it eats for that.
func (g *Game) trade(c *frontier.City, send func(farm.Stack)) (eats int) {
	for _, t := range g.Towns {
		if g.Outpost(t) == c {
			send(t.Ware)
			eats = 1
		}
	}
	works := 0
	for _, at := range c.Land {
		if work := g.you().Chart.At(at).Improvement; work != nil && works < g.Crews(c) {
			send(g.Rules.Works[work.ID].Sends)
			works++
			eats = 1 + works/g.Rules.Provisions.WorksPerMeal
		}
	}
	return eats
}

func addStack(stacks []farm.Stack, s farm.Stack) []farm.Stack {
	i := slices.IndexFunc(stacks, func(other farm.Stack) bool { return other.Item == s.Item })
	if i < 0 {
		return append(stacks, s)
	}
	stacks[i].Count += s.Count
	return stacks
}

func countIn(stacks []farm.Stack, item farm.Item) (count int) {
	for _, s := range stacks {
		if s.Item == item {
			count += s.Count
		}
	}
	return count
}

// staplesIn counts the provisions among some goods.
func (g *Game) staplesIn(goods []farm.Stack) (count int) {
	for _, staple := range g.Rules.Provisions.Staples {
		count += countIn(goods, staple)
	}
	return count
}

// lessStaples takes so many provisions out of some goods.
func (g *Game) lessStaples(goods []farm.Stack, count int) []farm.Stack {
	for i, s := range goods {
		if slices.Contains(g.Rules.Provisions.Staples, s.Item) {
			goods[i].Count -= min(s.Count, count)
			count -= min(s.Count, count)
		}
	}
	return slices.DeleteFunc(goods, func(s farm.Stack) bool { return s.Count == 0 })
}

// countIdleness books the day that is ending. Any work counts, as a farm with sprinklers may ask for very little.
func (g *Game) countIdleness() {
	if g.tally.Idle++; g.Farm.Daylight < g.Farm.FullDay() || g.tally.BoardDay == g.Day() {
		g.tally.Idle = 0
	}
}

// takings is a night's trade with all the cities.
type takings struct {
	// eaten comes out of the bag, and kept out of the harvest that the cities would have sent.
	eaten, kept int
	coins       int
	goods       []farm.Stack
	hungry      []*frontier.City
}

// tonight forecasts the night's trade.
func (g *Game) tonight() takings { return g.supperOf(g.provisionsAtDawn()) }

// provisionsAtDawn counts in what the gardener and the bargains bring before the cities eat.
func (g *Game) provisionsAtDawn() (count int) {
	coming := g.Farm.ReapedTonight()
	for _, b := range g.Bargains() {
		if b.Kind == NightlyGoods {
			coming = append(coming, farm.Stack{Item: b.Item, Count: b.Count})
		}
	}
	for _, staple := range g.Rules.Provisions.Staples {
		count += max(0, g.Farm.Bag[staple]+countIn(coming, staple)-g.earmarked(staple))
	}
	return count
}

// supperOf shares some provisions out among the cities, and then those that the cities send. It changes nothing.
// Cities with farms eat first, so that their harvest can feed the others, and then the oldest.
func (g *Game) supperOf(provisions int) takings {
	t := takings{coins: g.Frontier.Revenue(g.you()).Gold, goods: g.haltWares()}
	cities := slices.Clone(g.you().Cities)
	slices.SortStableFunc(cities, func(a, b *frontier.City) int {
		return min(1, g.staplesIn(g.Delivery(b).Goods)) - min(1, g.staplesIn(g.Delivery(a).Goods))
	})
	for _, c := range cities {
		d := g.Delivery(c)
		lack := max(0, d.Eats-(provisions-t.eaten))
		if !d.On || lack > g.staplesIn(t.goods)+g.staplesIn(d.Goods) {
			if t.coins -= g.Frontier.Income(c, c.Project()).Gold; d.On {
				t.hungry = append(t.hungry, c)
			}
			continue
		}
		for _, s := range d.Goods {
			t.goods = addStack(t.goods, s)
		}
		t.eaten, t.kept, t.goods = t.eaten+d.Eats-lack, t.kept+lack, g.lessStaples(t.goods, lack)
	}
	t.coins = max(0, t.coins)
	return t
}

// sentTonight returns how many of an item the cities will have sent by morning. Provisions do not count, as they also eat those.
func (g *Game) sentTonight(item farm.Item) int {
	if g.tally.Idle+1 >= g.Rules.Idle.Days || slices.Contains(g.Rules.Provisions.Staples, item) {
		return 0
	}
	return countIn(g.tonight().goods, item)
}

// Withheld returns how many coins of the Frontier's revenue unfed cities would keep, if night fell now.
func (g *Game) Withheld() int { return max(0, g.Frontier.Revenue(g.you()).Gold) - g.tonight().coins }

// Besides returns what tonight's fares and bargains add to the purse, which is negative for a debt.
func (g *Game) Besides() int { return g.fares() + g.bargained(NightlyCoins) }

// Hungry returns the cities that the provisions would not reach, if night fell now.
func (g *Game) Hungry() []*frontier.City { return g.tonight().hungry }

// StarvedBySettler returns how many more cities would go unfed tonight if a settler were paid for now, or 0 if none can be.
func (g *Game) StarvedBySettler() int {
	if g.Provisions() < g.SettlerCost() {
		return 0
	}
	return max(0, len(g.supperOf(g.provisionsAtDawn()-g.SettlerCost()).hungry)-len(g.Hungry()))
}

// deliver feeds the cities, and takes in the goods and coins of those that are fed. Hunger that does not spread is told as routine.
// While the hunter idles, so do they, until he is home.
func (g *Game) deliver() {
	if g.tally.Idle >= g.Rules.Idle.Days && !g.Finished() {
		g.tell(News{ID: "idle", Lead: inTown(g.home())})
		return
	}
	g.collectFares()
	t := g.supperOf(g.Provisions())
	g.eat(t.eaten)
	if g.Farm.Receive(t.coins, t.goods...); t.coins > 0 {
		g.tell(News{ID: "takings", Count: t.coins, Lead: Lead{Place: AtFrontier}})
	}
	for _, s := range t.goods {
		g.tell(News{ID: "delivered", Item: s.Item, Count: s.Count, Lead: Lead{Place: AtFrontier}})
	}
	if t.kept > 0 {
		g.tell(News{ID: "kept", Count: t.kept, Lead: Lead{Place: AtFrontier}})
	}
	if count := len(t.hungry); count > 0 && g.building() {
		last := t.hungry[count-1]
		news := News{ID: "still-hungry", Count: count, Lead: onHex(last.At)}
		if count > g.tally.Hungry {
			news.ID, news.Item = "hungry", g.Delivery(last).Goods[0].Item
		}
		g.tell(news)
	}
	g.tally.Hungry = len(t.hungry)
}

// Provision says whether a city is to get provisions, and so deliver. All do until told otherwise.
type Provision struct {
	City frontier.CityID
	On   bool
}

func (c Provision) check(g *Game) error { return refuseIf(g.you().City(c.City) == nil, Unable) }

func (c Provision) apply(g *Game) {
	if g.unfed[c.City] = true; c.On {
		delete(g.unfed, c.City)
	}
}
