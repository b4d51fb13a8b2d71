package frontier_test

import (
	"image"
	"testing"

	"homeward/game/input"
	"homeward/tools/tours"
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

func TestACityWithEnemiesNearIsOfferedADefender(t *testing.T) {
	for _, war := range []bool{false, true} {
		save := estate(t, 200)
		save.Players[0].Techs = append(save.Players[0].Techs, "mining", "bronze")
		place(&save, 1, "warrior", home.Add(image.Pt(0, 2)))
		if save.Players[0].Met, save.Players[1].Met = 2, 1; war {
			save.Players[0].Enemies, save.Players[1].Enemies = 2, 1
		}
		play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
			p.Click("frontier.spend")
			p.Wait(2)
			if p.Expect("only at war", p.Sees("frontier.spend.defender") == war); war {
				p.Click("frontier.spend.defender")
				p.Expect("its sturdiest fighter stands in it", p.Viewer().UnitAt(home).Kind.ID == "spearman")
			}
		})
	}
}

func TestTheTreasurySpendsGoldWhileUnitsStillWait(t *testing.T) {
	for _, device := range devices {
		save := estate(t, 200)
		place(&save, 0, "warrior", home.Add(image.Pt(0, 2)))
		place(&save, 0, "warrior", home.Add(image.Pt(0, 3)))
		play(t, device, holding(save), func(p player, _ *frontier.Game) {
			tours.Pioneer{Pilot: p.Pilot}.Open("treasury")
			p.Click("frontier.spend")
			p.Click("frontier.spend.project")
			p.Expect("the granary stands", p.Viewer().Capital().Has("granary"))
		})
	}
}

func TestABuildingLeavesTheCardsOnceItStands(t *testing.T) {
	play(t, input.Mouse, holding(estate(t, 200)), func(p player, g *frontier.Game) {
		last := len(g.Projects(nil, p.Viewer().Capital())) - 1
		p.tap(home)
		p.Until("every choice has a card", func() bool { return p.SeesAt("frontier.project", last) })
		p.Click("frontier.city.buy")
		p.Wait(2)
		p.Expect("there is one fewer", !p.SeesAt("frontier.project", last) && p.SeesAt("frontier.project", last-1))
	})
}
