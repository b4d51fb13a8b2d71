package journey

import (
	"cmp"
	"slices"

	"homeward/game"
	"homeward/game/ui"
	"homeward/world/journey"
)

func (s *Scene) pastimeCard(p journey.Pastime) choice {
	words, step := s.env.Lang, p.Step
	town := s.named("farm.town.", cmp.Or(step.For.Town, step.Town), "")
	c := choice{name: words.Get("journey.pastime."+p.ID, town, s.named("", step.Subject, ""))}
	if key := "journey.pastime." + p.ID + "-brings"; words.Has(key) {
		c.terms = append(c.terms, term{s.pictureOf(step), words.Get(key, s.number(p.Coins), s.named("farm.item.", string(step.For.Item), "")), true})
		p.Coins = min(0, p.Coins)
	}
	if note := s.oreNote(); p.ID == "explore" && note != "" {
		c.terms = append(c.terms, term{s.picture(journey.Iron), note, false})
	}
	for _, e := range []journey.Effect{
		{Kind: journey.Coins, Count: p.Coins}, {Kind: journey.Goods, Item: p.Goods.Item, Count: p.Goods.Count}, {Kind: journey.Daylight, Count: -p.Daylight},
	} {
		if e.Count != 0 {
			c.terms = append(c.terms, s.termOf(e))
		}
	}
	return c
}

// leisure offers the ways to spend a day whose work is done, and bed, with what the night is for.
func (s *Scene) leisure() game.Scene {
	const width, mostColumns = 510, 3
	goals := s.game.Goals()
	bed := goals[slices.IndexFunc(goals, func(g journey.Goal) bool { return g.Lead.Command == journey.Sleep{} })]
	pastimes, night := s.game.Pastimes(), s.say("goal", bed)
	var cards []choice
	for _, p := range pastimes {
		cards = append(cards, s.pastimeCard(p))
	}
	rows, height := (len(cards)+mostColumns-1)/mostColumns, cardHeight(cards)+ui.Gap
	columns := (len(cards) + rows - 1) / rows
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("journey.pastime.title"), width, rows*height+u.Row)
		for row := range rows {
			line, shown := ui.CutTop(&body, height), cards[row*columns:min(len(cards), (row+1)*columns)]
			line.Max.Y -= ui.Gap
			for i := range shown {
				if index := row*columns + i; shown[i].draw(u, ui.Column(line, i, columns), ui.ID{Name: "journey.pastime", Index: index}) {
					if s.env.Close(); s.do(journey.Spend{On: pastimes[index].ID}) {
						s.review()
						s.follow(pastimes[index].Step)
					}
				}
			}
		}
		s.means(u, &body)
		if listRow(u, body, ui.ID{Name: "journey.pastime.bed"}, u.Icons.Sprite("icon/bed"), night) {
			s.env.Close()
			s.sleep()
		} else if closed {
			s.env.Close()
		}
	})
}
