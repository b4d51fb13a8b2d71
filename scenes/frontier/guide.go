package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/frontier"
)

// guidePage is the reference. Every number in it comes from the rules of the game in hand.
func (s *Scene) guidePage() ui.Page {
	const listWidth, columns, detailHeight = 84, 4, 5*gfx.LineHeight + ui.Gap
	sections := [...]struct {
		name  string
		cards []ui.Card
	}{{"rules", s.ruleCards()}, {"units", s.unitCards()}, {"buildings", s.buildingCards()}, {"land", s.landCards()}, {"works", s.workCards()}}
	open, entries := 0, ui.Picker{Name: "frontier.entry", Cards: sections[0].cards}
	return func(u *ui.UI, body image.Rectangle) {
		list := ui.CutLeft(&body, listWidth)
		for i, section := range sections {
			if u.Option(ui.CutTop(&list, u.Row), ui.Button{Key: "frontier.section", Index: i, Label: s.text("guide", section.name)}, i == open) {
				open, entries.Cards, entries.Chosen = i, section.cards, 0
			}
		}
		body.Min.X += ui.Gap
		rows := (len(entries.Cards) + columns - 1) / columns
		entries.Columns(u, ui.CutTop(&body, min(rows*ui.CardHeight, body.Dy()-detailHeight-2)), columns)
		body.Min.Y += 2
		entries.Explain(u, ui.CutTop(&body, min(body.Dy(), detailHeight+gfx.LineHeight)))
	}
}

func (s *Scene) ruleCards() (cards []ui.Card) {
	r := s.game.Rules
	topic := func(id, icon string, numbers ...int) {
		args := make([]string, len(numbers))
		for i, n := range numbers {
			args[i] = s.number(n)
		}
		cards = append(cards, ui.Card{Picture: s.env.Icons.Sprite(icon), Name: s.text("topic", id), Detail: s.text("topic-text", id, args...)})
	}
	fight := r.Combat
	topic("moving", "icon/boot")
	topic("cities", "icon/house", r.City.Spacing, r.City.Appetite, r.City.Claims)
	topic("gold", "icon/coin", r.Economy.GoldPerWork, r.Economy.FreeFighters, r.Economy.Upkeep)
	topic("fighting", "icon/war", fight.Health, fight.Blow, fight.Riposte, fight.Flank, fight.Wound)
	topic("resting", "icon/heart", fight.Rest, fight.RestAtHome, fight.DugIn, fight.Kills, fight.Veteran)
	if s.host.Contested() {
		topic("sieges", "icon/shield", r.City.Health, r.City.Mend, r.City.Besiegers)
		topic("defence", "icon/shield", r.City.Defence, r.City.PeoplePerDefence)
		topic("peace", "icon/peace", fight.Truce, fight.Loot)
	}
	topic("wolves", "icon/eye", r.Wolves.First, r.Wolves.Every, r.Wolves.Bounty)
	topic("towns", "icon/flag")
	topic("rivals", "icon/computer")
	return cards
}

// entry returns a card for something that has a line about it, and a price.
func (s *Scene) entry(e frontier.Entry, name, known string, price func(*facts)) ui.Card {
	f := facts{Scene: s}
	price(&f)
	f.name("needs", "tech", e.Tech)
	return ui.Card{Picture: s.art.Sprite("project/" + e.ID), Name: name, Detail: s.text("about", e.ID) + "\n" + known + "\n" + f.String()}
}

func (s *Scene) unitCards() (cards []ui.Card) {
	for _, k := range s.game.Rules.Units {
		cards = append(cards, s.entry(k.Entry, s.text("unit", k.ID), s.unitFacts(k), func(f *facts) {
			f.add("cost", k.Cost)
			f.name("becomes", "unit", k.Upgrade)
		}))
	}
	return cards
}

func (s *Scene) buildingCards() (cards []ui.Card) {
	for _, p := range s.game.Rules.Projects {
		if p.Unit == nil {
			cards = append(cards, s.entry(p.Entry, s.projectName(p.ID), s.projectFacts(p), func(f *facts) { f.add("cost", p.Cost) }))
		}
	}
	return cards
}

func (s *Scene) landCards() (cards []ui.Card) {
	for _, t := range s.game.Rules.Terrains {
		f, drawn := facts{Scene: s}, s.art.terrains[t]
		f.yield("gives", t.Yield)
		f.add("move-cost", int(t.Move)/frontier.Stride)
		f.add("cover", t.Defence)
		f.add("sight", t.Sight)
		f.name("needs", "tech", t.Tech)
		if t.Move == 0 {
			f.list = append(f.list, s.text("fact", "impassable"))
		}
		c := ui.Card{Name: s.text("terrain", t.ID), Detail: f.String(), Face: drawn.color.Mix(gfx.Cream, .6)}
		if drawn.scenery != nil {
			c.Picture = drawn.scenery.At(0, 0).Body
		}
		cards = append(cards, c)
	}
	for _, r := range s.game.Rules.Resources {
		f := facts{Scene: s}
		f.yield("gives", r.Yield)
		cards = append(cards, ui.Card{Picture: s.art.resources[r].At(0, 0).Body, Name: s.text("resource", r.ID), Detail: f.String() + "\n" + s.text("fact", "on", s.listed("terrain", r.On))})
	}
	return cards
}

func (s *Scene) workCards() (cards []ui.Card) {
	for _, i := range s.game.Rules.Improvements {
		cards = append(cards, s.entry(i.Entry, s.text("improvement", i.ID), s.improvementFacts(i), func(f *facts) {
			f.list = append(f.list, s.priceText(frontier.Purse{Gold: i.Gold}))
			for _, places := range [...]string{s.listed("terrain", i.On), s.listed("resource", i.With)} {
				if places != "" {
					f.list = append(f.list, s.text("fact", "on", places))
				}
			}
		}))
	}
	for _, way := range [...]frontier.Way{frontier.Road, frontier.Rail} {
		rules, known := s.game.Rules.Way(way), facts{Scene: s}
		if rules.Tech == frontier.Never {
			continue
		}
		known.add("hexes-a-move", frontier.Stride/int(rules.Move))
		known.yield("linked", rules.Link)
		cards = append(cards, s.entry(frontier.Entry{ID: string(way), Tech: rules.Tech}, s.text("way", string(way)), known.String(), func(f *facts) { f.add("a-hex", rules.Gold) }))
	}
	return cards
}
