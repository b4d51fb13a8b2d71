package farm_test

import (
	"slices"
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/grid"
)

func TestOnePressSowsWhatARequestNeedsAndTheKeyThenGoesToTheSecondNote(t *testing.T) {
	asked := func(s *farm.Save) {
		home := s.Towns["millbrook"]
		home.Met, home.Asked = []string{"soup", "bribe", "loaf"}, false
		s.Day, s.Towns["millbrook"], s.Bag["strawberry-seed"] = 2, home, 9
		s.Towns["pinehollow"] = farm.SavedTown{Met: []string{"bait"}, Asked: true}
	}
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		play(t, device, lang.English, asked, func(p *pilot.Pilot, s *farmscene.Scene) {
			g := s.Farm()
			p.Press(input.Goal)
			p.Wait(4)
			p.Press(input.Goal)
			p.Until("he is done", g.Hunter.Idle)
			p.Expect("four are sown, though he was asked twice", g.Bag["strawberry-seed"] == 5)
			p.Press(input.Goal)
			p.Until("he is in Saltmere", func() bool { return g.Town.ID == "saltmere" })
		})
	}
}

func TestOnePressFetchesWhatIsLackingAndNoMore(t *testing.T) {
	asked := func(s *farm.Save) {
		home := s.Towns["millbrook"]
		home.Met, home.Asked = []string{"soup", "bribe", "loaf"}, false
		s.Towns["millbrook"], s.Towns["saltmere"], s.Bag["timber"] = home, farm.SavedTown{Asked: true}, 1
	}
	play(t, input.Touch, lang.English, asked, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Click("farm.goal")
		p.Until("he has enough", func() bool { return g.Bag["timber"] >= 8 })
		p.Expect("he stops there", len(g.Hunter.Orders) == 0)
	})
}

func TestTheKeyDeliversAMessageBeforeItLeavesTown(t *testing.T) {
	rules := loadRules(t)
	carrying := func(s *farm.Save) {
		askedForFlour(s)
		for ; ; s.Day++ {
			home := s.Towns["millbrook"]
			home.FavourDay = s.Day
			s.Towns["millbrook"] = home
			g, err := farm.Restore(rules, *s)
			if err != nil {
				t.Fatal(err)
			}
			if f, _ := g.Favour(g.Town); f.Kind == farm.Message && f.In == g.Town {
				return
			}
		}
	}
	play(t, input.Keyboard, lang.Korean, carrying, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Press(input.Goal)
		p.Until("it is delivered", func() bool { return g.Coins == 100+rules.Favours.Pay })
	})
}

func TestTheLessonInSellingEndsAtTheStall(t *testing.T) {
	harvested := func(s *farm.Save) {
		s.Bag["turnip"], s.Done = 3, map[farm.Job]int{farm.Harvest: 3, farm.Till: 1, farm.Sow: 1, farm.Water: 2, farm.Sleep: 1, farm.Cast: 1, farm.Chop: 1}
	}
	play(t, input.Mouse, lang.English, harvested, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Expect("he is told to sell", s.Teaching())
		s.Shop("turnip-seed", 1)
		p.Until("the shop opens", func() bool { return p.Game.Dialogs() > 0 })
		p.Back()
		p.Expect("he may keep his turnips", !s.Teaching())
	})
}

func TestTheBedAsksUntilDusk(t *testing.T) {
	play(t, input.Keyboard, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		s.Farm().Daylight = s.Farm().FullDay() / 4
		p.Press(input.EndTurn)
		p.Wait(10)
		p.Expect("he is asked", p.Sees("farm.bed.yes"))
	})
}

// The pilot fails on any text that does not fit.
func TestEverySeedLeavesRoomForWhatARequestNeeds(t *testing.T) {
	for _, language := range lang.All() {
		for _, town := range loadRules(t).Towns {
			asked := func(s *farm.Save) {
				here := s.Towns[town.ID]
				here.Met, here.Asked = []string{town.Requests[0].ID}, true
				s.Town, s.Towns[town.ID] = town.ID, here
			}
			play(t, input.Touch, language, asked, func(p *pilot.Pilot, s *farmscene.Scene) {
				for _, crop := range town.Crops {
					s.Shop(s.Farm().Rules.Entry(crop).Crop.Seed, 1)
					p.Until("the shop opens", func() bool { return p.Game.Dialogs() > 0 })
					p.Wait(12)
					p.Back()
				}
			})
		}
	}
}

// inPinehollow has the hunter arrive there on the first day, and have heard one of its requests.
func inPinehollow(met ...string) func(*farm.Save) {
	return func(s *farm.Save) {
		s.Town, s.Towns["pinehollow"] = "pinehollow", farm.SavedTown{Met: met, Asked: true}
	}
}

func TestAStepThatTakesARideIsCarriedOutOnArrival(t *testing.T) {
	withSeeds := func(s *farm.Save) {
		inPinehollow("bait")(s)
		s.Bag["strawberry-seed"] = 4
	}
	play(t, input.Mouse, lang.English, withSeeds, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Click("farm.goal")
		p.Until("all four are sown", func() bool { return g.AtHome() && g.Bag["strawberry-seed"] == 0 })
	})
}

func TestOnePressGathersEveryKindThatARequestLacks(t *testing.T) {
	play(t, input.Mouse, lang.English, inPinehollow(), func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Click("farm.goal")
		p.Until("the yard is offered first", func() bool { return p.Sees("yard.leave") })
		p.Click("yard.leave")
		p.Settle()
		p.Click("farm.goal")
		p.Until("he is done", g.Hunter.Idle)
		p.Expect("he has just enough", g.Bag["chestnut"] == 2 && g.Bag["pinecone"] == 3)
	})
}

func TestSowingTakesTheGreenMarks(t *testing.T) {
	asked := func(s *farm.Save) {
		home := s.Towns["millbrook"]
		home.Met, home.Asked = []string{"soup", "bribe", "loaf"}, false
		s.Towns["millbrook"], s.Bag["strawberry-seed"] = home, 2
		s.Towns["pinehollow"] = farm.SavedTown{Met: []string{"bait"}, Asked: true}
	}
	play(t, input.Mouse, lang.English, asked, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Click("farm.goal")
		p.Until("both are sown", func() bool { return g.Bag["strawberry-seed"] == 0 })
		p.Expect("both began beside the turnips", g.Done[farm.Mix] == 2)
	})
}

func TestSowingPrefersPlotsThatASprinklerReaches(t *testing.T) {
	var far grid.Cell
	g := farm.New(loadRules(t), 1)
	for cell, tile := range g.Map.All() {
		if tile == (farm.Tile{Ground: farm.Field}) && g.Map.Connected(cell, g.Hunter.Cell) && cell.Y > far.Y && cell.Y < g.Hunter.Cell.Y+7 {
			far = cell
		}
	}
	sprinkled := func(s *farm.Save) {
		home := s.Towns["millbrook"]
		home.Met, home.Asked = []string{"soup", "bribe", "loaf"}, false
		home.Cells = slices.DeleteFunc(home.Cells, func(c farm.SavedCell) bool { return c.Crop != "" }) // their company would count for more
		home.Cells = append(home.Cells, farm.SavedCell{At: farm.SpotOf(far), Fixture: "sprinkler"})
		s.Towns["millbrook"], s.Bag["strawberry-seed"] = home, 2
		s.Towns["pinehollow"] = farm.SavedTown{Met: []string{"bait"}, Asked: true}
	}
	play(t, input.Mouse, lang.English, sprinkled, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Click("farm.goal")
		p.Until("both are sown", func() bool { return g.Bag["strawberry-seed"] == 0 })
		for cell, tile := range g.Map.All() {
			p.Expect("no strawberry needs the can", tile.Plot.Crop == nil || tile.Plot.Crop.ID != "strawberry" || g.Sprinkled(cell))
		}
	})
}

func TestTheNotePutsDownAMachineThatIsAlreadyInHand(t *testing.T) {
	crafted := func(s *farm.Save) {
		askedForFlour(s)
		s.Bag["quern"], s.Bag["wheat"] = 1, 3
	}
	play(t, input.Keyboard, lang.English, crafted, func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		p.Press(input.Goal)
		p.Wait(30)
		p.Expect("the player may choose its place", g.Placing == "quern")
		p.Press(input.Goal)
		p.Until("it stands", func() bool { return g.Bag["quern"] == 0 })
	})
}

func TestAMarkNeverHangsOverTheHuntersFace(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		feet := grid.Farm.Centre(s.Farm().Hunter.Cell)
		for _, up := range []float64{10, 34} {
			p.Expect("it is lifted over his head", s.ClearOfHunter(feet.Sub(grid.V(0, up))).Y < feet.Y-40)
		}
		beside := feet.Add(grid.V(24, 2))
		p.Expect("one beside him stays", s.ClearOfHunter(beside) == beside)
	})
}

func TestTheShopSellsAsManyAsHeWasSentForAtOnePress(t *testing.T) {
	play(t, input.Mouse, lang.English, askedForFlour, func(p *pilot.Pilot, s *farmscene.Scene) {
		s.Shop("cabbage-seed", 3)
		p.Until("the shop is open", func() bool { return p.Sees("farm.shop.buy-some") })
		p.ClickAt("farm.shop.buy-some", 1)
		p.Expect("he has three", s.Farm().Bag["cabbage-seed"] == 3)
	})
}
