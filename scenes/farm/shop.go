package farm

import (
	"image"
	"slices"
	"strings"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
)

// shop opens on selling if there is produce to sell, and otherwise on buying.
func (s *Scene) shop() game.Scene {
	first := 1
	if s.farm.ProduceValue() > 0 && s.control.errand == "" {
		first = 0
	}
	keeper := s.farm.Town.Residents[0].ID
	tabs := ui.NewTabs(first, ui.Tab{Key: "farm.shop.sell", Icon: "icon/coin", Open: s.sellPage}, ui.Tab{Key: "farm.shop.buy", Icon: "icon/bag", Open: s.buyPage})
	return s.tabbed(s.env.Lang.Get("farm.shop.title", s.nameOf(keeper)), s.portrait(keeper, farm.Happy), tabs)
}

func (s *Scene) sellPage() ui.Page {
	const few = 5
	b := s.browse(func(item farm.Item) bool { return s.farm.CanSell(item, 1) == nil })
	lookOf := func(item farm.Item) ui.Card {
		l := s.inBag(item)
		l.Starred, l.Name, l.Price = slices.Contains(s.farm.Town.Wants, item), s.itemName(item), s.farm.Offer(item, 1)
		return l
	}
	return func(u *ui.UI, area image.Rectangle) {
		footer := ui.CutBottom(&area, u.Row+ui.Gap)
		ui.CutTop(&footer, ui.Gap)
		s.sellAllButton(u, ui.CutRight(&footer, cardWidth))
		s.wantsRow(u, footer)

		item, c := b.show(u, area, "farm.shop.sell-some", lookOf)
		if item == "" {
			return
		}
		row := c.buttons()
		for i, count := range [...]int{1, few, s.farm.Bag[item]} {
			button := ui.Button{Key: "farm.shop.sell-some", Index: i, Refusal: s.reason(s.farm.CanSell(item, count))}
			if button.Label = u.Lang.Get(button.Key, u.Lang.Int(count)); i == 2 {
				button.Label = u.Lang.Get("farm.shop.all")
			}
			if u.Button(ui.Column(row, i, 3), button) {
				s.sounding(sound.Coin, s.host.Sell(item, count))
			}
		}
		s.head(&c, item)
		c.price(u.Lang.Get("farm.shop.next"), s.farm.Offer(item, 1), gfx.Pen{})
		if held := s.farm.Bag[item]; held > 1 {
			c.price(u.Lang.Get("farm.shop.lot", u.Lang.Int(held)), s.farm.Offer(item, held), gfx.Pen{})
		}
		if best, coins := s.bestPrice(item); best != nil && best != s.farm.Town {
			c.write(u.Lang.Get("farm.shop.better", s.townName(best), u.Lang.Int(coins)), gfx.Pen{Color: gfx.Berry})
		}
		if wanted := s.farm.Kept(item); wanted > 0 {
			c.write(u.Lang.Get("farm.about.wanted", u.Lang.Int(wanted)), gfx.Pen{Color: gfx.Moss})
		}
		c.write(u.Lang.Get("farm.shop.sag"), gfx.Pen{Color: gfx.Bark})
	}
}

func (s *Scene) sellAllButton(u *ui.UI, r image.Rectangle) {
	all, value := ui.Button{Key: "farm.shop.sell-all", Kind: ui.Main}, s.farm.ProduceValue()
	if all.Label = u.Lang.Get(all.Key, u.Lang.Int(value)); value == 0 {
		all.Label, all.Refusal = u.Lang.Get("farm.shop.no-produce"), u.Lang.Get("farm.shop.nothing-spare")
	}
	goods := s.spareGoods()
	if u.Explain(r, goods); u.Button(r, all) && s.sounding(sound.Coin, s.host.SellProduce()) {
		s.env.Toast(u.Lang.Get("farm.shop.sold", goods))
	}
}

// spareGoods names what "Sell all" would take, as far as one line has room.
func (s *Scene) spareGoods() string {
	const mostKinds = 4
	var names []string
	for _, item := range s.farm.Rules.Items {
		if count := s.farm.Spare(item); count > 0 {
			names = append(names, s.stackName(farm.Stack{Item: item, Count: count}))
		}
	}
	if len(names) > mostKinds {
		return s.env.Lang.Get("farm.shop.and-more", strings.Join(names[:mostKinds-1], ", "), s.env.Lang.Int(len(names)-mostKinds+1))
	}
	return strings.Join(names, ", ")
}

// wantsRow shows what the town pays most for.
func (s *Scene) wantsRow(u *ui.UI, row image.Rectangle) {
	const side = 25
	label := u.Lang.Get("farm.shop.wants")
	u.Label(ui.CutLeft(&row, u.Width(label, false)+ui.Gap), label, gfx.Pen{Color: gfx.Bark})
	for _, item := range s.farm.Town.Wants {
		slot := ui.CutLeft(&row, side)
		u.Sprite(s.picture(item), gfx.Middle(slot))
		u.Explain(slot, u.Lang.Get("farm.shop.prized", s.itemName(item)))
	}
}

func (s *Scene) buyPage() ui.Page {
	seed := func(item farm.Item) bool { return s.farm.Rules.Entry(item).Kind == farm.KindSeed }
	stock := slices.Collect(s.farm.Stock)
	seeds := slices.DeleteFunc(slices.Clone(stock), func(item farm.Item) bool { return !seed(item) })
	b, errand := &browser{items: append(seeds, slices.DeleteFunc(stock, seed)...)}, farm.Stack{Item: s.control.errand, Count: s.control.lot}
	s.chooseErrand(b)
	lookOf := func(item farm.Item) ui.Card {
		return ui.Card{Picture: s.picture(item), Count: s.farm.Bag[item], Name: s.itemName(item), Price: s.farm.Cost(item, 1)}
	}
	return func(u *ui.UI, area image.Rectangle) {
		item, c := b.show(u, area, "farm.shop.buy-some", lookOf)
		var d farm.Demand
		if seed(item) {
			d = s.farm.DemandFor(item)
		}
		row, lots := c.buttons(), lotsOf(d.Seeds)
		if item == errand.Item {
			lots = lotsOf(errand.Count)
		}
		for i, count := range lots {
			button := ui.Button{Key: "farm.shop.buy-some", Index: i, Kind: ui.Main, Refusal: s.reason(s.farm.CanBuy(item, count))}
			if button.Label = u.Lang.Get(button.Key, u.Lang.Int(count)); u.Button(ui.Column(row, i, 3), button) {
				s.sounding(sound.Pickup, s.host.Buy(item, count))
			}
		}
		if s.farm.Rules.Entry(item).Traded() {
			c.title(s.itemName(item))
			c.line(u.Lang.Get("farm.shop.rise"))
		} else {
			s.describe(&c, item)
			if d.Seeds > 0 && d.Later {
				c.write(u.Lang.Get("farm.shop.for-later", u.Lang.Int(d.Seeds)), gfx.Pen{Color: gfx.Moss})
			} else if d.Seeds > 0 {
				c.write(u.Lang.Get("farm.shop.for-request", u.Lang.Int(d.Seeds), s.townName(d.Town), s.itemName(d.Goods)), gfx.Pen{Color: gfx.Moss})
			}
		}
		for _, count := range lots {
			c.price(u.Lang.Get("farm.shop.lot-price", u.Lang.Int(count)), s.farm.Cost(item, count), gfx.Pen{Color: gfx.Bark})
		}
		if best, coins := s.bestPrice(item); best != nil && coins > s.farm.Cost(item, 1) {
			c.write(u.Lang.Get("farm.shop.better", s.townName(best), u.Lang.Int(coins)), gfx.Pen{Color: gfx.Moss})
		}
	}
}

// lotsOf returns the numbers in which an item is offered. The number that is wanted takes the place of the nearest.
func lotsOf(wanted int) [3]int {
	lots := [...]int{1, 5, 10}
	switch {
	case wanted <= lots[0]:
	case wanted < lots[2]:
		lots[1] = wanted
	default:
		lots[2] = wanted
	}
	return lots
}

// board shows the errand on the town's notice board.
func (s *Scene) board() game.Scene {
	const width, height = 300, 76
	return game.Dialog(func(u *ui.UI) {
		errand, title := s.farm.Errand(s.farm.Town), u.Lang.Get("farm.board.title")
		if !errand.Done {
			title = u.Lang.Get("farm.board.due", u.Lang.Int(errand.DaysLeft))
		}
		body, closed := u.Dialog(title, width, height+u.Row)
		hand := ui.Button{Key: "farm.board.hand-in", Kind: ui.Main, Refusal: s.reason(s.farm.CanRunErrand())}
		if u.Button(ui.CutBottom(&body, u.Row), hand) && s.sounding(sound.Reward, s.host.RunErrand()) {
			s.celebrate(errand.Reward)
			closed = true
		}
		if closed {
			s.env.Close()
		}
		if errand.Done {
			c := s.speaker(u, body, errand.From, farm.Happy, 0)
			c.title(u.Lang.Get("farm.board.done"))
			c.line(u.Lang.Get("farm.board.next", u.Lang.Int(errand.DaysLeft)))
			return
		}
		c := s.speaker(u, body, errand.From, farm.Calm, 0)
		c.price(u.Lang.Get("farm.board.wanted", s.nameOf(errand.From)), errand.Reward, gfx.Pen{Color: gfx.Berry, Bold: true})
		c.need(s.progress(errand.Stack), s.farm.Has(errand.Stack))
		if s.robsRequest(errand) {
			c.write(u.Lang.Get("farm.board.robs"), gfx.Pen{Color: gfx.Berry})
		} else {
			c.write(s.source(errand.Item), gfx.Pen{Color: gfx.Bark})
		}
	})
}

// robsRequest reports whether the hunter has an errand's goods, but would leave a request short by handing them in.
func (s *Scene) robsRequest(e farm.Errand) bool {
	return s.farm.Has(e.Stack) && s.farm.Bag[e.Item]-e.Count < s.farm.Wanted(e.Item)
}
