package frontier_test

import (
	"image"
	"testing"

	"homeward/game/input"
	"homeward/world/frontier"
)

// estate returns a capital with some gold, which works one bare hex and has begun a granary.
func estate(t *testing.T, gold int) frontier.Save {
	save, field := realm(t, "pottery"), home.Add(image.Pt(1, 0))
	save.Marks = append(save.Marks, frontier.SavedMark{At: frontier.SavedCell{field.X, field.Y}, City: 1})
	save.Cities[0].Queue, save.Players[0].Purse.Gold, save.Players[0].Goal = []string{"granary"}, gold, "writing"
	return save
}

func TestIdleGoldIsSpentFromBesideEndTurn(t *testing.T) {
	for _, device := range devices {
		play(t, device, holding(estate(t, 200)), func(p player, _ *frontier.Game) {
			city := p.Viewer().Capital()
			p.Click("frontier.spend")
			p.Click("frontier.spend.land")
			p.Expect("the worked hex is improved", p.Viewer().Chart.At(city.Worked()[0]).Improvement != nil)
			p.Expect("the list stays, without that", !p.Sees("frontier.spend.land"))
			p.Click("frontier.spend.project")
			p.Expect("the granary stands", city.Has("granary"))
		})
	}
}

func TestALittleGoldIsLeftInPeace(t *testing.T) {
	play(t, input.Mouse, holding(estate(t, 30)), func(p player, _ *frontier.Game) {
		p.Expect("there is no reminder", p.Sees("frontier.step") && !p.Sees("frontier.spend"))
	})
}

func TestAfterAPurchaseTheCityAdvisesAfresh(t *testing.T) {
	play(t, input.Mouse, holding(estate(t, 200)), func(p player, _ *frontier.Game) {
		city := p.Viewer().Capital()
		p.tap(home)
		p.Click("frontier.city.buy")
		p.Click("frontier.city.start")
		p.Expect("Start takes something new", city.Has("granary") && city.Project() != nil)
	})
}
