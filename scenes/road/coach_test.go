package road_test

import (
	"image"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/tools/tours"
	"homeward/world/road"
)

func TestTheFirstWinIsNotHeldUpByTheHorseshoe(t *testing.T) {
	run(t, config(store.Memory{}), input.Mouse, func(p player) {
		level := p.game().Level()
		p.Follow(level.Solution)
		p.Expect("the horse gallops home unasked", p.game().Horse().Gait == road.Galloping && p.Play().Prompt() == "")
		p.Win(nil)
		p.Click("road.again")
		p.Wait(60) // for the camera
		p.Follow(level.Solution)
		p.Expect("the second time it is offered", p.prompts("road.prompt.shoe-at-stake"))
		p.Click("road.restart")
		p.Follow(level.Bonus)
		moves, par := p.Play().Tally()
		p.Expect("the counter goes by the horseshoe's par", moves == par && par > level.Par())
	})
}

func TestSlidingIsTaughtEvenAfterTheHorseHasSetOff(t *testing.T) {
	run(t, config(store.Memory{}), input.Touch, func(p player) {
		p.Click("road.gallop")
		p.Wait(5 * road.TicksPerSecond) // for any notice to go
		p.Expect("the horse is walking", p.game().Horse().Gait != road.Waiting)
		p.Expect("the prompt is still how to mend the road", p.prompts("road.learn.slide.touch"))
	})
}

func TestEachFactIsToldOnce(t *testing.T) {
	medium := holding(t, "-* -* _ H _ .\n. x - . _ .\n. . . . _ .\nhorse a1 E\nhunter c2\nwolf a3 E\n")
	for _, fact := range []string{"wolf", "skull", "hunter", "bolts", ""} {
		run(t, config(medium), input.Mouse, func(p player) {
			if fact == "" {
				p.Expect("only the tip is left", !strings.Contains(p.Play().Prompt(), "\n"))
				return
			}
			p.Expect("the board opens with "+fact, p.prompts("road.learn."+fact))
			p.tap("c2")
			p.Rest()
			p.Click("road.restart")
		})
	}
}

func TestKeysAreTaughtOnceTheyArePickedUp(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		p.Expect("a mouse needs no word of keys", !p.prompts("road.learn.steer.keys"))
		p.Press(input.Down)
		p.Expect("the first key brings it", p.prompts("road.learn.steer.keys"))
		p.Press(input.Up)
		p.Press(input.Right)
		p.Rest()
		p.Expect("a ride ends it", !p.prompts("road.learn.steer.keys"))
	})
}

func TestARewindAfterALossGoesBackToWhereItCanBeMended(t *testing.T) {
	// Once the horse is on b1, that tile cannot be changed for the bend.
	play(t, "-* - -* x*\n_ _ 7 .*\n.* H .* .*\nhorse a1 E\nhunter c2\n", input.Mouse, func(p player) {
		p.SeeOut()
		p.Click("road.rewind")
		p.Wait(60)
		horse, _ := p.game().Position().Horse()
		p.Expect("the horse is back before the tile", horse == cell("a1") && p.game().Ending().Fate == road.Underway)
		p.Expect("the player is told", p.prompts("road.notice.rewound"))
	})
}

func TestTheSecondLevelHasOneTip(t *testing.T) {
	for _, language := range lang.All() {
		c := config(store.Memory{})
		c.Language = language
		run(t, c, input.Mouse, func(p player) {
			p.Win(p.game().Level().Solution)
			p.Click("road.next")
			p.Wait(60)
			p.Expect("it opens with one line", p.prompts("road.learn.bolts") && !strings.Contains(p.Play().Prompt(), "\n"))
			p.Follow(p.game().Level().Solution[:1])
			p.Wait(road.TicksPerSecond)
			p.Expect("no other follows the move", p.Play().Prompt() == "")
		})
	}
}

func TestDraggingIsTaughtWhenATapIsNotEnough(t *testing.T) {
	play(t, "-* -* _ H\n. _ - .\nhorse a1 E\nhunter c2\n", input.Mouse, func(p player) {
		p.tap("c2")
		p.Expect("the question comes with the lesson", p.prompts("road.prompt.which-gap.mouse") && p.prompts("road.learn.swipe.mouse"))
	})
}

func TestTheHorsesQuipGoesWithTheLoss(t *testing.T) {
	for _, button := range []string{"road.rewind", "road.restart"} {
		play(t, "- - _ H\n. . - .\nhorse a1 E\nhunter a2\n", input.Mouse, func(p player) {
			p.Click("road.gallop")
			p.Until("the horse has its say", func() bool { return p.game().Ending().Fate.Lost() && p.Play().Saying() != "" })
			p.Click(button)
			p.Wait(10)
			p.Expect(button+" takes the words away", p.Play().Saying() == "")
		})
	}
}

// The pilot fails on any text that does not fit.
func TestNoTwoCardsRunningMakeTheSameRemark(t *testing.T) {
	for _, language := range lang.All() {
		run(t, inLanguage(language), input.Mouse, func(p player) {
			level, last := p.game().Level(), ""
			for _, moves := range []road.Plan{level.Solution, level.Bonus} {
				for range 5 {
					p.Win(moves)
					remark := p.Play().Verdict()
					p.Expect("the remark is not again "+last, remark != last)
					last = remark
					p.Click("road.again")
					p.Wait(60) // for the camera
				}
			}
		})
	}
}

func inLanguage(language lang.Language) game.Config {
	c := tours.Config(language, image.Pt(1120, 620))
	c.Route = game.Road
	return c
}
