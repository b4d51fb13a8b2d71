package journey_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/game/ui"
	cavescene "homeward/scenes/cave"
	journeyscene "homeward/scenes/journey"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/journey"
)

// play runs a script in the Journey, from some saves or from its start, in the smallest window.
func play(t *testing.T, saves func(*store.Store), device input.Device, script func(tours.Follower)) {
	t.Helper()
	t.Parallel()
	playIn(t, lang.English, saves, device, script)
}

// playIn is play in any language, and may be called more than once in a test.
func playIn(t *testing.T, language lang.Language, saves func(*store.Store), device input.Device, script func(tours.Follower)) {
	t.Helper()
	p, _, err := tours.Tour{Saves: saves}.Start(language, image.Pt(1120, 620), device)
	if err == nil {
		err = p.Run(func(p *pilot.Pilot) {
			p.Click("title.journey")
			script(tours.Follow(p))
		})
	}
	if err != nil {
		t.Fatalf("%s: %v", language, err)
	}
}

func leaveAndContinue(p tours.Follower) {
	p.Click("menu.open")
	p.Click("menu.to-title")
	p.Click("title.journey")
}

func TestTheOpeningIsShownUntilItHasBeenSeen(t *testing.T) {
	play(t, nil, input.Keyboard, func(p tours.Follower) {
		p.Game.Env().Go(game.Journey)
		p.Wait(2)
		p.Settle()
		p.Click("journey.story.skip")
		p.Expect("the first board has no way out but the title", !p.Sees("journey.travel") && !p.Sees("journey.board.leave"))
		leaveAndContinue(p)
		p.Expect("the board opens at once", p.Game.Dialogs() == 0 && p.Journey().Place == journey.AtRoad)
	})
}

func TestABoardIsContinuedPausedAndKeepsItsLessons(t *testing.T) {
	play(t, nil, input.Mouse, func(p tours.Follower) {
		p.Click("journey.story.skip")
		rider := tours.Rider{Pilot: p.Pilot}
		rider.Make(p.Journey().Road.Level().Solution[0].Move)
		leaveAndContinue(p)
		p.Expect("the move is kept, and time stands still", rider.Play().Game().Moves() == 1 && rider.Play().Paused())
		p.Expect("sliding is not taught again", len(rider.Play().Learned()) > 0)
		_, found := p.Game.Env().Store.Export("road")
		p.Expect("the Road by itself is untouched", !found)
	})
}

func TestTheCaveIsContinuedOnItsPauseMenu(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("first-cave")), input.Gamepad, func(p tours.Follower) {
		p.PlayUntil("he is in the cave", func() bool { return p.Journey().Place == journey.AtCave })
		leaveAndContinue(p)
		p.Expect("he is still there, and paused", p.Journey().Place == journey.AtCave && p.Sees("menu.resume"))
	})
}

func TestTheCarterComesAfterSomeLossesAndWinsTheBoard(t *testing.T) {
	play(t, nil, input.Touch, func(p tours.Follower) {
		p.Click("journey.story.skip")
		j := p.Journey()
		for range j.Rules.CarterAfter {
			p.Expect("he waits", p.Game.Dialogs() == 0)
			p.Click("road.gallop")
			p.Wait(20)
			p.Click("road.restart")
		}
		p.Click("journey.not-now")
		p.Wait(30)
		p.Expect("he takes no for an answer", p.Game.Dialogs() == 0)
		p.Click("menu.open")
		p.Click("journey.carter.call")
		p.Click("journey.carter.hire")
		p.Expect("the next board is open", j.Board.Number == 2 && !j.Board.Won)
	})
}

func TestAMorningsLineLeadsToWhatItTells(t *testing.T) {
	founded := func(j *journey.Game) bool { return j.Stage(j.Towns[0]) == journey.Settled }
	play(t, tours.Travelled(founded), input.Keyboard, func(p tours.Follower) {
		j := p.Journey()
		p.Travel()
		p.Click("journey.place.news")
		rows := slices.DeleteFunc(slices.Clone(j.Morning.Lines), func(n journey.News) bool { return n.ID == "takings" }) // it has no row of its own
		p.ClickAt("journey.morning.line", slices.IndexFunc(rows, func(n journey.News) bool { return n.ID == "founded" }))
		p.Expect("the town's card is open on the map", j.Place == journey.AtFrontier && p.Sees("journey.town.pay"))
		p.Click("journey.town.pay")
		p.Expect("a line that cannot be paid for says why", j.Towns[0].Line == nil && p.Game.Env().Toasted() != "")
	})
}

func TestTheJourneysWordsStayInTheJourney(t *testing.T) {
	play(t, nil, input.Mouse, func(p tours.Follower) {
		env := p.Game.Env()
		hosted := env.Lang.Get("frontier.step.end")
		env.Go(game.Frontier)
		p.Wait(2)
		p.Settle()
		p.Expect("a turn ends in sleep only there", hosted == "Sleep" && env.Lang.Get("frontier.step.end") == "End turn" && env.Headroom == 0)
	})
}

func TestACelebrationThatIsWaitingOutlastsQuitting(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("buy-line")), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		p.PlayUntil("the last stretch is open", func() bool { return j.Board.Generated })
		tours.Rider{Pilot: p.Pilot}.Win(j.Road.Level().Solution)
		resume := func() {
			p.Game.Env().Go(game.Journey)
			p.Wait(2)
			p.Settle()
		}
		resume()
		p.Lead()
		p.Until("the town celebrates", func() bool { return p.Sees("journey.town.ride") })
		p.Click("journey.not-now")
		p.Wait(60)
		resume()
		p.Wait(200)
		p.Expect("it does so once", p.Game.Dialogs() == 0)
	})
}

func TestAWonBoardCanBeTriedAgainForAStar(t *testing.T) {
	play(t, nil, input.Keyboard, func(p tours.Follower) {
		p.Click("journey.story.skip")
		j, rider := p.Journey(), tours.Rider{Pilot: p.Pilot}
		rider.Win(j.Road.Level().Solution)
		coins := j.Farm.Coins
		p.Click("road.again")
		p.Expect("the board is as new, and still won", j.Road.Moves() == 0 && j.Board.Won)
		rider.Win(j.Road.Level().Solution)
		p.Expect("the same stars pay once", j.Farm.Coins == coins)
		p.Click("journey.board.next")
		p.Expect("the next board follows", j.Board.Number == 2)
	})
}

func TestOnePressOfTheLineWatersTheField(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("water")), input.Mouse, func(p tours.Follower) {
		field := p.Journey().Farm
		p.Quiet()
		p.Expect("several plots are dry", field.DryPlots() > 2)
		p.Lead()
		p.Quiet()
		p.Expect("none is left", field.DryPlots() == 0)
	})
}

func TestTheSealsPageChoosesWhatTheLineWorksFor(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("first-scout")), input.Gamepad, func(p tours.Follower) {
		j := p.Journey()
		for _, want := range []string{"millbrook", ""} {
			p.Travel()
			p.Click("journey.place.ledger")
			p.ClickAt("journey.ledger.pursue", 0)
			p.Expect("the line works for "+want, j.Pursued() == want && (j.Next().For.Town == "millbrook") == (want != ""))
		}
	})
}

func TestASealsRowLeadsToTheStepThatItNames(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("first-cave")), input.Touch, func(p tours.Follower) {
		p.Quiet()
		p.Click("journey.seals")
		p.ClickAt("journey.ledger.town", 1)
		p.Until("he is in the cave", func() bool { return p.Journey().Place == journey.AtCave })
	})
}

func TestATownsCardDoesNotSpeakOfARivalWhoIsUnheardOf(t *testing.T) {
	aimed := func(j *journey.Game) bool { aim, _ := j.Race(); return aim != nil && !j.Night() }
	play(t, tours.Travelled(aimed), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		aim, _ := j.Race()
		announced := slices.ContainsFunc(j.Morning.Lines, func(n journey.News) bool { return n.ID == "rival-aim" })
		p.Expect("the card warns when the morning does", (frame(p).Warning(aim) != "") == announced)
	})
}

func TestEverySealHasAGarlandAndEveryActAPlaceInTheLastPicture(t *testing.T) {
	play(t, nil, input.Mouse, func(p tours.Follower) {
		for _, town := range p.Journey().Rules.Farm.Towns {
			p.Expect(town.ID+" has a garland", journeyscene.HasGarland(town.ID))
		}
		for _, act := range p.Journey().Rules.Fair.Acts {
			p.Expect(act.ID+" has a place", journeyscene.InSkyline(act.ID))
		}
	})
}

func frame(p tours.Follower) *journeyscene.Scene { return pilot.Scene[*journeyscene.Scene](p.Pilot) }

func TestTheMorningNamesTheCityThatBuiltSomething(t *testing.T) {
	built := func(n journey.News) bool { return n.ID == "finished" }
	told := func(j *journey.Game) bool { return slices.ContainsFunc(j.Morning.Lines, built) }
	play(t, tours.Travelled(told), input.Mouse, func(p tours.Follower) {
		lines := p.Journey().Morning.Lines
		text := frame(p).Say(lines[slices.IndexFunc(lines, built)])
		p.Expect(text+" names the capital", strings.HasPrefix(text, "Millbrook has a new "))
	})
}

func TestNobodyIsAskedToChooseTheLastTown(t *testing.T) {
	for seals, want := range map[int]bool{2: true, 6: false} {
		t.Run(strconv.Itoa(seals), func(t *testing.T) {
			play(t, tours.Travelled(func(j *journey.Game) bool { return j.Farm.Seals() == seals }), input.Mouse, func(p tours.Follower) {
				p.Expect("the prompt shows only while there is a choice", frame(p).Choosing() == want)
			})
		})
	}
}

func TestTheLineFollowsATradeWhileTheShopIsOpen(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("sell")), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		before := frame(p).Goal()
		p.Lead()
		p.Until("the shop is open", func() bool { return p.Sees("farm.shop.sell-all") })
		p.Click("farm.shop.sell-all")
		p.Expect("the line has moved on", p.Game.Dialogs() == 1 && frame(p).Goal() != before)
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	p, _, err := tours.Tour{Saves: tours.Travelled(tours.Awaiting("buy-line"))}.Start(lang.English, image.Pt(1280, 720), input.Mouse)
	if err == nil {
		err = p.Run(func(pl *pilot.Pilot) {
			p := tours.Follow(pl)
			p.Click("title.journey")
			for _, place := range []string{"farm", "frontier"} {
				p.Travel()
				p.Click("journey.place." + place)
				p.Wait(600)
				p.Expect("the "+place+"'s frames allocate nothing", testing.AllocsPerRun(60, func() { p.Wait(1) }) == 0)
			}
			p.Click("journey.seals")
			for _, tab := range []string{"towns", "cities", "goals"} {
				p.Click("journey.ledger." + tab)
				p.Wait(120)
				p.Expect("the page of "+tab+" allocates nothing", testing.AllocsPerRun(60, func() { p.Wait(1) }) == 0)
			}
		})
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Any remark may be the one that a tour does not come by.
func TestEveryRemarkFitsItsBox(t *testing.T) {
	for _, language := range lang.All() {
		g, err := game.New(tours.Config(language, image.Pt(1120, 620)), game.Table{game.Title: nil})
		if err != nil {
			t.Fatal(err)
		}
		env := g.Env()
		u := ui.New(&env.Kit)
		for key := range env.Lang.Texts() {
			resident := strings.HasPrefix(key, "journey/farm.") && strings.Count(key, "-") > 0
			if resident || strings.HasPrefix(key, "journey.caller.") && strings.Contains(key, ".reply-") || strings.HasPrefix(key, "journey.asks.") || strings.HasPrefix(key, "journey.reminds.") || strings.HasPrefix(key, "journey.loan.") || strings.HasPrefix(key, "journey.say.") && key != "journey.say.parcel" {
				u.Begin(input.Frame{}, false)
				u.Speech(&ui.Typing{}, env.Icons.Sprite("pointer"), "", env.Lang.Get(key, env.Lang.Get("farm.town.pinehollow"), "500", "500"))
				if env.Overflow != "" {
					t.Errorf("%s in %s is too long", key, language)
				}
				env.Overflow = ""
			}
		}
	}
}

func TestOnePressOfTheLineLeadsPastThePlatform(t *testing.T) {
	afar := func(j *journey.Game) bool {
		next := j.Next()
		return next.ID == "hand-in" && j.Place == journey.AtFarm && next.Town != j.Farm.Town.ID
	}
	play(t, tours.Travelled(afar), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		town := j.Rules.Farm.Town(j.Next().Town)
		met := j.Farm.RequestsMet(town)
		p.Click("journey.goal")
		p.Wait(20 * 60)
		p.Expect("the request is met", j.Farm.RequestsMet(town) > met)
	})
}

func TestEveryCallerFitsItsCard(t *testing.T) {
	for _, language := range lang.All() {
		for _, device := range []input.Device{input.Touch, input.Keyboard} {
			playIn(t, language, racing, device, func(p tours.Follower) {
				for _, c := range p.Journey().Rules.Callers {
					p.Game.Env().Open(frame(p).CallerCard(c))
					p.Wait(15)
					p.Expect(c.ID+" fits: "+p.Game.Env().Overflow, p.Game.Env().Overflow == "")
					p.Back()
				}
			})
		}
	}
}

var racing = tours.Travelled(func(j *journey.Game) bool { race, _ := j.Race(); return race != nil && !j.Night() })

func TestTheCavesMapLeadsToADeedsFind(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("below-find")), input.Mouse, func(p tours.Follower) {
		p.Click("menu.resume")
		p.Wait(5)
		below, _ := frame(p).Stage().(*cavescene.Scene)
		p.Expect(below.Goal()+" speaks of the map", strings.HasPrefix(below.Goal(), "The map shows the way to "))
	})
}

func TestPressingTheLineAgainAddsNoWork(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("harvest")), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		sown := j.Farm.Done[farm.Sow]
		for range 400 {
			if p.Game.Dialogs() == 0 && j.Next().ID == "harvest" {
				p.Lead()
			}
		}
		p.Until("he is done", j.Farm.Hunter.Idle)
		p.Expect("he has harvested, and sown nothing", j.Next().ID != "harvest" && j.Farm.Done[farm.Sow] == sown)
	})
}

func TestEachWorkSaysWhatItSendsHome(t *testing.T) {
	want := map[string]string{"mine": "Iron", "lumber": "Timber", "farm": "Wheat", "pasture": "Wool"}
	play(t, nil, input.Mouse, func(p tours.Follower) {
		for _, work := range p.Journey().Frontier.Rules.Improvements {
			words := pilot.Scene[*journeyscene.Scene](p.Pilot).Sends(work)
			p.Expect(work.ID+" names its goods in: "+words, want[work.ID] != "" && strings.HasPrefix(words, want[work.ID]))
		}
	})
}
