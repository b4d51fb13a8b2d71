package journey_test

import (
	"image"
	"testing"

	"homeward/assets"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/grid"
	"homeward/world/journey"
)

func TestASealsPageComesOnceAndBeforeTheThanks(t *testing.T) {
	lastRequest := func(j *journey.Game) bool {
		return j.Next().ID == "hand-in" && j.Place == journey.AtFarm && j.Farm.AtHome() && j.Farm.RequestsMet(j.Farm.Town) == 2
	}
	play(t, tours.Travelled(lastRequest), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		p.Lead()
		p.Until("he is there", func() bool { return p.Journey().Farm.Seals() == 1 })
		p.Wait(2)
		p.Click("journey.story.skip")
		for p.Wait(2); p.Sees("farm.talk.next"); {
			p.Click("farm.talk.next")
		}
		p.Click("farm.seal.thanks")
		p.Wait(60)
		p.Expect("the page is not shown again", !p.Sees("journey.story.skip"))
	})
}

var cameHome = tours.Travelled(func(j *journey.Game) bool { return j.Finished() && j.Place == journey.AtFarm })

func skipEnding(p tours.Follower) {
	for _, button := range []string{"journey.story.skip", "journey.story.skip", "journey.summary.stay"} {
		p.Wait(10)
		p.Click(button)
	}
	p.Quiet()
}

func TestTheHomecomingAllocatesNothing(t *testing.T) {
	p, _, err := tours.Tour{Saves: cameHome}.Start(lang.English, image.Pt(1280, 720), input.Mouse)
	if err == nil {
		err = p.Run(func(p *pilot.Pilot) {
			p.Click("title.journey")
			skipEnding(tours.Follow(p))
			p.PaintEvery = 1
			p.Wait(600)
			p.Expect("its frames allocate nothing", testing.AllocsPerRun(60, func() { p.Wait(1) }) == 0)
		})
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheGuestsStayForTheDayOfTheHomecoming(t *testing.T) {
	play(t, cameHome, input.Mouse, func(p tours.Follower) {
		answers := func() bool {
			boss := grid.Farm.Centre(grid.Cell{X: 18, Y: 4}).Sub(grid.V(0, 6))
			p.Bring(boss)
			p.TapWorld(boss)
			p.Wait(2)
			return p.Sees("farm.talk.next")
		}
		skipEnding(p)
		p.Expect("a guest answers a press", answers())
		p.Quiet()
		p.Travel()
		p.Click("journey.place.bed")
		p.Quiet()
		p.Expect("by morning he has gone", !answers())
	})
}

func TestWhoeverWelcomesTheHunterDoesNotMeetHimAgain(t *testing.T) {
	rules, err := journey.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range lang.All() {
		words, err := lang.Load(assets.Files, language)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range rules.Callers {
			if key := "journey/farm." + c.Who + ".intro"; c.Greets != "" && !words.Has(key) {
				t.Errorf("%s lacks %s", language, key)
			}
		}
	}
}
