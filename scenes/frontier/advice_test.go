package frontier_test

import (
	"cmp"
	"image"
	"slices"
	"testing"

	"homeward/game/input"
	scene "homeward/scenes/frontier"
	"homeward/tools/tours"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/grid"
)

var devices = []input.Device{input.Mouse, input.Touch, input.Keyboard, input.Gamepad}

// town adds a city that holds only its own hex, and is on endless work if it is a seat's.
func town(s *frontier.Save, owner frontier.PlayerID, name string, at grid.Cell) {
	here := frontier.SavedCell{at.X, at.Y}
	city := frontier.SavedCity{Owner: owner, Founder: owner, First: len(s.Cities) == 0, Name: name, At: here, People: 1, Health: 14}
	if owner != frontier.Free {
		city.Queue = []string{"trade"}
	}
	s.Cities = append(s.Cities, city)
	s.Marks = append(s.Marks, frontier.SavedMark{At: here, City: frontier.CityID(len(s.Cities)), Owner: owner, Centre: true})
}

// realm returns a meadow with the player's capital at home.
func realm(t *testing.T, techs ...string) frontier.Save {
	s := meadow(20)
	town(&s, 0, rules(t).City.Names[0], home)
	s.Players[0].Techs = techs
	return s
}

func TestACityOnEndlessWorkAsksAgainWhenABuildingIsLearned(t *testing.T) {
	for tech, asks := range map[string]bool{"pottery": true, "archery": false} {
		save := realm(t, tech)
		save.Players[0].Alerts = []frontier.SavedAlert{{Kind: frontier.AlertLearned, Subject: tech}}
		play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
			p.Expect("it asks only after "+tech, (p.Next() == scene.ChooseWork) == asks)
		})
	}
}

func TestDialogsOpenOnTheComputersAdvice(t *testing.T) {
	save := realm(t, "pottery", "writing")
	save.Cities[0].Queue = nil
	play(t, input.Keyboard, holding(save), func(p player, g *frontier.Game) {
		city := p.Viewer().Capital()
		project := ai.AdviseProject(g, city)
		p.Click("frontier.step")
		p.Click("frontier.city.start")
		tech := ai.AdviseTech(g)
		p.Click("frontier.step")
		p.Click("frontier.research.learn")
		p.Expect("both are taken", city.Project() == project && p.Viewer().Goal == tech)
	})
}

func TestATechThatIsLearnedAtOnceLeadsToTheNext(t *testing.T) {
	save := realm(t)
	save.Players[0].Science = 12
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		p.Click("frontier.step")
		tours.Pioneer{Pilot: p.Pilot}.Pick("frontier.tech", slices.Index(g.Rules.Techs, g.Rules.Techs.Find("archery")))
		p.Click("frontier.research.learn")
		p.Expect("the button asks again", p.Viewer().Goal == nil && p.Next() == scene.ChooseResearch)
	})
}

func TestATownIsJoinedInTwoPresses(t *testing.T) {
	there := home.Add(image.Pt(4, 0))
	for _, device := range devices {
		for owner, press := range map[frontier.PlayerID]grid.Cell{0: there.Sub(image.Pt(1, 0)), frontier.Free: there} {
			save := realm(t, "husbandry", "wheel")
			save.Players[0].Purse.Gold = 50
			town(&save, owner, rules(t).City.Names[1], there)
			play(t, device, holding(save), func(p player, g *frontier.Game) {
				before := g.Revenue(p.Viewer()).Gold
				tours.Pioneer{Pilot: p.Pilot}.Choose(press)
				p.Click("frontier.spur")
				p.Expect("the link pays", g.Revenue(p.Viewer()).Gold == before+g.Rules.Road.Link.Gold)
			})
		}
	}
}

func TestSkipAllLeadsStraightToEndTurn(t *testing.T) {
	for _, device := range devices {
		play(t, device, holding(meadow(20, slices.Repeat([]string{"warrior"}, 5)...)), func(p player, _ *frontier.Game) {
			if !device.Points() {
				p.Click("frontier.more")
			}
			p.Click("frontier.order.pass-all")
			p.Expect("nobody is asked about, and all keep their moves", p.Next() == scene.EndTurn && p.unit(5).Moves() == 2)
		})
	}
}

func TestAnOfferOfPeaceIsAQuestion(t *testing.T) {
	for answer, war := range map[string]bool{"frontier.peace.accept": false, "frontier.peace.refuse": true} {
		save, _ := skirmish("warrior", "warrior", 6, true)
		save.Players[0].Offers = frontier.PlayerID(1).Set()
		play(t, input.Gamepad, holding(save), func(p player, _ *frontier.Game) {
			p.Click("frontier.step")
			p.Click(answer)
			p.Expect("it is settled, and not asked again", p.Viewer().Enemies.Has(1) == war && p.Next() != scene.AnswerOffer)
		})
	}
}

func TestAViewOfNothingOwnGoesHomeWithTheTurn(t *testing.T) {
	save := meadow(60)
	town(&save, 0, rules(t).City.Names[0], home)
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		pioneer := tours.Pioneer{Pilot: p.Pilot}
		p.JumpTo(image.Pt(40, 30))
		p.Wait(120)
		pioneer.Decide()
		pioneer.AwaitTurn()
		p.Wait(120)
		p.Expect("the capital is in view", view.Centre(home).Round().In(p.Camera().Visible()))
	})
}

func TestAGiftThatIsFoundOutOfViewIsAnnounced(t *testing.T) {
	save, ruin := meadow(60, "warrior"), home.Add(image.Pt(4, 0))
	save.Marks = []frontier.SavedMark{{At: frontier.SavedCell{ruin.X, ruin.Y}, Ruin: true}}
	place(&save, 0, "warrior", image.Pt(40, 40))
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		pioneer := tours.Pioneer{Pilot: p.Pilot}
		p.tap(ruin)
		for range 2 {
			p.Wait(120)
			pioneer.Decide()
			pioneer.AwaitTurn()
		}
		p.Wait(60)
		p.Expect("the ruin is searched, and the player told", p.unit(1).At == ruin && p.Bulletin() != "")
	})
}

func TestADoublePressOnNextUnitDoesNotEndTheTurn(t *testing.T) {
	play(t, input.Keyboard, holding(meadow(20, "warrior", "warrior")), func(p player, g *frontier.Game) {
		p.Press(input.EndTurn)
		p.Press(input.EndTurn)
		p.Expect("the second unit still has its move", g.Turn == 2 && p.Next() == scene.EndTurn)
		p.Wait(30)
		p.endTurn()
		p.Expect("a later press ends it", g.Turn == 3)
	})
}

func TestAnArmyAtPeaceWithinTheBordersIsAnnounced(t *testing.T) {
	for fighters, told := range map[int]bool{1: false, 2: true} {
		save := realm(t)
		for i := range fighters {
			at := home.Add(image.Pt(2*i-1, 0))
			save.Marks = append(save.Marks, frontier.SavedMark{At: frontier.SavedCell{at.X, at.Y}, City: 1})
			place(&save, 1, "warrior", at)
		}
		play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
			p.Expect("only several are news", (p.Bulletin() != "") == told)
		})
	}
}

func TestAUnitThatIsPressedComesOutFromUnderItsPanel(t *testing.T) {
	save, low := meadow(30, "warrior"), home.Add(image.Pt(-4, 3))
	place(&save, 0, "warrior", low).Task = frontier.Asleep
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		p.Click("frontier.deselect")
		p.Camera().Drag(grid.V(120, 310).Sub(p.Camera().ToScreen(view.Centre(low))))
		p.Wait(2)
		p.Tap(p.Camera().ToScreen(view.Centre(low)))
		p.Wait(60)
		p.Expect("it is selected and in the clear", p.Selected().At == low && p.Camera().ToScreen(view.Centre(low)).Y < 270)
		p.Expect("a guard is not told to guard", p.Sees("frontier.order.stay") && !p.Sees("frontier.order.guard"))
	})
}

func TestEachOfTwoOffersOfPeaceIsAsked(t *testing.T) {
	save := realm(t)
	save.Players = append(save.Players, save.Players[1])
	place(&save, 2, "settler", image.Pt(18, 1))
	both := frontier.PlayerID(1).Set() | frontier.PlayerID(2).Set()
	save.Players[0].Met, save.Players[0].Enemies, save.Players[0].Offers = both, both, both
	for _, other := range []int{1, 2} {
		save.Players[other].Met, save.Players[other].Enemies = frontier.PlayerID(0).Set(), frontier.PlayerID(0).Set()
	}
	for _, accept := range []input.Action{input.Found, input.Confirm} {
		play(t, input.Keyboard, holding(save), func(p player, _ *frontier.Game) {
			p.Press(input.EndTurn)
			for range 2 {
				p.Wait(30)
				p.Expect("an offer is asked", p.Sees("frontier.peace.accept"))
				p.Press(accept)
			}
			p.Expect("both wars end", p.Viewer().Enemies == 0)
		})
	}
}

func TestAPromptDoesNotHideWhatItPointsAt(t *testing.T) {
	save, ruin := meadow(20, "scout"), home.Sub(image.Pt(0, 3))
	save.Marks = append(save.Marks, frontier.SavedMark{At: frontier.SavedCell{ruin.X, ruin.Y}, Ruin: true})
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		p.Camera().Drag(grid.V(0, 50-p.Camera().ToScreen(view.Centre(ruin)).Y))
		p.Wait(90)
		spot, uncovered := p.Spot()
		p.Expect("it points at the ruin", spot == ruin)
		p.Expect("the view has made room", uncovered)
	})
}

func TestASettlerWhoseSiteIsTakenIsOfferedAnother(t *testing.T) {
	save := meadow(20, "settler")
	bound := home.Add(image.Pt(7, 0))
	save.Units[0].Task, save.Units[0].To = frontier.Going, frontier.SavedCell{bound.X, bound.Y}
	town(&save, frontier.Free, "alder", bound.Add(image.Pt(1, 0)))
	town(&save, frontier.Free, "brook", home.Add(image.Pt(0, 2)))
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		u := g.Players[0].Units[0]
		p.Expect("it is put before the player", p.Selected() == u)
		p.Click("frontier.order.seek")
		p.Expect("it makes for a free site", u.Order.To != bound && !g.Crowded(g.Players[0], cmp.Or(u.Order.To, u.At)))
	})
}
