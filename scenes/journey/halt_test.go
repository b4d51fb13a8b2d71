package journey_test

import (
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

func TestEveryHaltsCardFits(t *testing.T) {
	t.Parallel()
	saves := tours.Travelled(func(j *journey.Game) bool { return j.Next().ID == "halts" })
	for _, language := range lang.All() {
		playIn(t, language, saves, input.Touch, func(p tours.Follower) {
			p.Lead()
			p.Until("a card is shown", func() bool { return p.Game.Dialogs() > 0 })
			p.Back()
			for _, h := range p.Journey().Halts {
				h.Visited = true
				for _, dialog := range []game.Scene{frame(p).HaltCard(h), frame(p).HaltOpened(h)} {
					p.Game.Env().Open(dialog)
					p.Wait(120)
					p.Expect(string(h.ID)+" fits: "+p.Game.Env().Overflow, p.Game.Env().Overflow == "")
					p.Game.Env().Close()
				}
			}
		})
	}
}

func TestTheLineLetsThePlayerPlaceARequestsCropAndSowsAtASecondPress(t *testing.T) {
	mayGain := func(j *journey.Game) bool {
		goal := j.Next()
		if goal.ID != "sow" || goal.For.End != journey.ForSeal || j.Place != journey.AtFarm || !j.Farm.AtHome() {
			return false
		}
		return j.Farm.Prospect(j.Rules.Farm.Entry(goal.Item).Crop, goal.Lead.Cell).Nights > 0
	}
	play(t, tours.Travelled(mayGain), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		g, crop := p.Journey().Farm, p.Journey().Next().Item
		sown := g.Done[farm.Sow]
		p.Lead()
		p.Quiet()
		p.Expect("he has the seed in hand, and has sown none", g.Sowing == crop+"-seed" && g.Done[farm.Sow] == sown)
		p.Lead()
		p.Quiet()
		p.Expect("he has sown it", g.Done[farm.Sow] > sown && g.StandOf(g.Rules.Entry(crop).Crop).Next > 0)
	})
}

func TestAPressOnTheTopOfAHaltOpensItsCard(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("halts")), input.Mouse, func(p tours.Follower) {
		p.Lead()
		p.Until("a card is shown", func() bool { return p.Game.Dialogs() > 0 })
		p.Back()
		p.Quiet()
		j, tall := p.Journey(), 0
		for _, h := range j.Halts {
			centre := grid.Frontier.Centre(h.At)
			top, ok := frame(p).TopOf(h)
			if !j.Sighted(h) || !ok || j.Frontier.Players[journey.You].UnitAt(grid.Frontier.CellAt(centre.Add(top))) != nil {
				continue
			}
			tall++
			frame(p).LookAt(h.At)
			p.Wait(60)
			p.TapWorld(centre.Add(top))
			p.Expect(string(h.ID)+" opens", p.Game.Dialogs() == 1)
			p.Back()
		}
		p.Expect("one reaches into another hex", tall > 0)
	})
}
