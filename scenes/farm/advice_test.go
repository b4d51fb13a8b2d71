package farm_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/grid"
)

// askedForFlour has Millbrook's last request heard, on the second day.
func askedForFlour(s *farm.Save) {
	home := s.Towns["millbrook"]
	home.Met, home.Asked = []string{"soup", "bribe"}, true
	s.Day, s.Coins, s.Towns["millbrook"] = 2, 100, home
}

func TestTheGoalAloneLeadsFromSeedToFlour(t *testing.T) {
	for _, language := range lang.All() {
		play(t, input.Mouse, language, askedForFlour, func(p *pilot.Pilot, s *farmscene.Scene) {
			g := s.Farm()
			for presses := 0; g.Bag["flour"] == 0; presses++ {
				p.Expect("it gets somewhere", presses < 30)
				request, _ := g.Request(g.Town)
				if g.AdviseOn(request).Job == farm.Sleep {
					p.Expect("another town is offered for the wait", p.Sees("farm.goal.also"))
					if p.Click("farm.bed"); p.Sees("farm.bed.yes") {
						p.Click("farm.bed.yes")
					}
					p.Click("farm.morning.wake")
					continue
				}
				p.Click("farm.goal")
				if p.Sees("farm.craft.make") {
					p.Click("farm.craft.make")
					pilot.Scene[*farmscene.Scene](p).Work(grid.Cell{X: 12, Y: 17})
				}
				if p.Until("he is done", g.Hunter.Idle); g.Bout != nil {
					p.Until("the board is shown", func() bool { return p.Sees("yard.leave") })
					p.Click("yard.leave")
					p.Settle()
				}
			}
		})
	}
}

func TestCraftingOpensOnTheMachineThatARequestCallsFor(t *testing.T) {
	stocked := func(s *farm.Save) {
		askedForFlour(s)
		s.Bag["stone"], s.Bag["timber"] = 9, 4
	}
	play(t, input.Mouse, lang.English, stocked, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Click("farm.journal.open")
		p.Click("farm.craft.make")
		p.Expect("he has a quern", s.Farm().Bag["quern"] == 1)
	})
}

// The pilot fails on any text that does not fit.
func TestEveryRequestLeavesRoomForTheFavour(t *testing.T) {
	towns := loadRules(t).Towns
	for _, language := range lang.All() {
		// Six days pair the second and the third request with each kind of favour.
		for day := 2; day < 8; day++ {
			asked := func(s *farm.Save) {
				for _, town := range towns {
					here := s.Towns[town.ID]
					for _, request := range town.Requests[:1+day%2] {
						here.Met = append(here.Met, request.ID)
					}
					here.Asked, here.FavourDay = true, day
					s.Day, s.Towns[town.ID] = day, here
				}
			}
			play(t, input.Touch, language, asked, func(p *pilot.Pilot, _ *farmscene.Scene) {
				p.Click("farm.journal.open")
				p.Click("farm.journal.requests")
				for range towns[1:] {
					p.Click("ui.page-next")
				}
			})
		}
	}
}

func TestAWaitIsSpentOnWhatCanBeDoneHereBeforeATrip(t *testing.T) {
	askedForTimber := func(s *farm.Save) {
		home, port := s.Towns["millbrook"], s.Towns["saltmere"]
		home.Met, home.Asked, port.Asked = []string{"soup"}, true, true
		s.Day, s.Bag["turnip"], s.Towns["millbrook"], s.Towns["saltmere"] = 2, 1, home, port
	}
	play(t, input.Mouse, lang.English, askedForTimber, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		request, _ := g.Request(g.Town)
		for presses := 0; g.AdviseOn(request).Job != farm.Sleep; presses++ {
			p.Expect("the turnips get sown", presses < 5)
			p.Click("farm.goal")
			p.Until("he is done", g.Hunter.Idle)
		}
		p.Click("farm.goal.also")
		p.Until("he is done", g.Hunter.Idle)
		p.Expect("he has fetched Saltmere's timber", g.AtHome() && g.Bag["timber"] > 0)
	})
}
