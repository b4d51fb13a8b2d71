package frontier_test

import (
	"image"
	"slices"
	"testing"

	"homeward/game/input"
	scene "homeward/scenes/frontier"
	"homeward/tools/tours"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

func (p player) foundCapital() *frontier.City {
	p.Click("frontier.order.found")
	p.Click("frontier.name")
	return p.Viewer().Cities[0]
}

func TestASettlerWhoCannotFoundIsSentToASite(t *testing.T) {
	play(t, input.Mouse, holding(meadow(20, "settler", "settler")), func(p player, g *frontier.Game) {
		p.foundCapital()
		p.Wait(60)
		u := p.unit(2)
		if p.Selected() != u {
			p.tap(u.At)
		}
		site := g.Sites(u, 1)[0]
		p.Click("frontier.order.seek")
		p.Expect("it is there, or on its way", u.At == site || u.Order.To == site)
	})
}

func TestTheSuggestedCardTakesTwoPressesLikeAnyOther(t *testing.T) {
	play(t, input.Mouse, holding(meadow(20, "settler")), func(p player, _ *frontier.Game) {
		city := p.foundCapital()
		p.Click("frontier.step")
		p.Click("frontier.project")
		p.Expect("the first only chooses", city.Project() == nil)
		p.Click("frontier.project")
		p.Expect("the second starts it", city.Project() != nil)
	})
}

func TestACityOnAutoBuildsWithoutAskingUntilItIsTakenOff(t *testing.T) {
	for _, device := range devices {
		save := estate(t, 0)
		save.Cities[0].Queue = nil
		play(t, device, holding(save), func(p player, g *frontier.Game) {
			city, advised := p.Viewer().Capital(), ai.AdviseProject(g, p.Viewer().Capital())
			p.Click("frontier.step")
			p.Click("frontier.city.auto")
			p.Wait(2)
			p.Expect("it takes the advice", city.Project() == advised)
			pioneer := tours.Pioneer{Pilot: p.Pilot}
			for range 16 {
				pioneer.Decide()
				pioneer.AwaitTurn()
				p.Expect("it never asks or stands idle", p.Next() != scene.ChooseWork && city.Project() != nil)
			}
			p.Expect("it has gone on to something else", city.Project() != advised)
			loaded, err := frontier.Restore(g.Rules, g.Save())
			p.Expect("a save keeps it", err == nil && loaded.Players[0].Capital().Auto)
			pioneer.Open("map")
			p.Click("frontier.atlas.city")
			p.Click("frontier.city.auto")
			p.Expect("the same button takes it off", !city.Auto)
		})
	}
}

func TestEveryCityThatWaitsTakesTheAdviceAtOnePress(t *testing.T) {
	for _, device := range devices {
		save := meadow(20, "warrior")
		for _, x := range []int{3, 9, 15} {
			place(&save, 0, "settler", image.Pt(x, 3))
		}
		g, err := frontier.Restore(rules(t), save)
		for _, u := range slices.Clone(g.Player().Units[2:]) {
			if err == nil {
				_, err = g.Do(frontier.Found{Unit: u.ID})
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		play(t, device, holding(g.Save()), func(p player, _ *frontier.Game) {
			if !device.Points() {
				p.Press(input.Back) // lets go of the warrior, whose panel has the key
			}
			p.Click("frontier.city.all-advised")
			idle := func(c *frontier.City) bool { return c.Project() == nil || c.Auto }
			p.Expect("each has a project, and will ask again", len(p.Viewer().Cities) == 3 && !slices.ContainsFunc(p.Viewer().Cities, idle))
		})
	}
}
