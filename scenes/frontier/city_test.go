package frontier_test

import (
	"testing"

	"homeward/game/input"
	"homeward/world/frontier"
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
