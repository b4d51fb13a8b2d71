package road_test

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game/input"
	"homeward/world/grid"
	"homeward/world/road"
)

// yard has one of everything, and a long road for the horse.
const yard = `
  -   -*  -*  -*  -*  -*  _   H
  .c  .a  .T  .B  .   .   |   .*
  .b  .   _   .   .   _   .   _
  .   .   .*  .   .   .   _   -
horse a1 E
hunter b3
wolf e4 E
`

func TestTapsDoTheObviousThing(t *testing.T) {
	for name, c := range map[string]struct {
		taps []string
		done func(player) bool
	}{
		"slide a tile":       {[]string{"g2"}, func(p player) bool { return p.ground("g1") == road.RoadNS }},
		"ride into a gap":    {[]string{"c3"}, func(p player) bool { return p.ground("b3") == road.Gap }},
		"choose a gap":       {[]string{"g3", "h3"}, func(p player) bool { return p.ground("h3") == road.Grass }},
		"take and chop":      {[]string{"b2", "c2"}, func(p player) bool { return p.game().Position().At(cell("c2")).Walkable() }},
		"feed the horse":     {[]string{"a2", "a1"}, func(p player) bool { return p.game().Horse().Gait == road.Eating }},
		"send the wolf away": {[]string{"a3", "e4"}, func(p player) bool { return len(p.game().Wolves(nil)) == 0 }},
		"a double click":     {[]string{"b3", "b3"}, func(p player) bool { return p.game().Moves() == 1 }},
	} {
		for _, device := range []input.Device{input.Mouse, input.Touch} {
			t.Run(name+"/"+device.String(), func(t *testing.T) {
				play(t, yard, device, func(p player) {
					p.tap(c.taps...)
					p.Rest()
					p.Expect("it is done", c.done(p))
				})
			})
		}
	}
}

func TestRefusedTapsSayWhy(t *testing.T) {
	play(t, yard, input.Touch, func(p player) {
		for _, c := range [][2]string{
			{"a1", "horse-on-tile"}, {"b1", "tile-pinned"}, {"h1", "home"}, {"c2", "need-axe"}, {"d2", "need-pick"},
			{"e4", "need-bone"}, {"a4", "no-gap"}, {"h4", "out-of-reach"}, {"f3", "which-tile"}, {"i2", "off-board"},
		} {
			p.tap(c[0])
			p.Expect(fmt.Sprintf("a tap on %s says %s, not %q", c[0], c[1], p.Play().Saying()), p.says("road.refusal."+c[1]))
			p.Rest()
		}
		p.Expect("no move was counted", p.game().Moves() == 0)
	})
}

func TestEveryRefusalAndFateHasWords(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		words := p.Game.Env().Lang
		for why := range road.GameOver + 1 {
			p.Expect(why.Error()+" has a text", words.Has("road.refusal."+why.Error()))
		}
		for fate := road.WrongGate; fate <= road.MetWolf; fate++ {
			p.Expect(fate.String()+" has texts", words.Has("road.fate."+fate.String()) && words.Has("road.cause."+fate.String()))
		}
	})
}

func TestASwipeGivesTheDirection(t *testing.T) {
	for gap, way := range map[string]grid.Vec{"f3": {X: -30}, "h3": {X: 30, Y: -12}, "g4": {X: -9, Y: 30}} {
		play(t, yard, input.Touch, func(p player) {
			p.Drag(p.screen("g3"), p.screen("g3").Add(way), 5)
			p.Rest()
			p.Expect("the tile goes to "+gap, p.ground(gap) == road.Grass)
		})
	}
}

func TestALongDragCrossesAllTheWater(t *testing.T) {
	play(t, "-* -* _ H .*\n. _ _ _ .*\nhorse a1 E\nhunter a2\n", input.Touch, func(p player) {
		p.Drag(p.screen("a2"), p.screen("c2"), 5)
		p.Rest()
		p.Expect("it stops where the drag did", p.ground("c2") == road.Grass && p.game().Moves() == 2)
		p.Drag(p.screen("c2"), p.screen("e2"), 5)
		p.Rest()
		p.Expect("or at the shore", p.ground("d2") == road.Grass && p.Play().Saying() == "")
	})
}

func TestAQuestionStaysUntilItIsAnswered(t *testing.T) {
	play(t, yard, input.Touch, func(p player) {
		p.tap("g3")
		p.Wait(300)
		p.Expect("it still asks which way", p.prompts("road.prompt.which-gap.touch"))
		p.tap("h3")
		p.Rest()
		p.Expect("a gap answers it", p.game().Moves() == 1 && !p.prompts("road.prompt.which-gap.touch"))
	})
}

func TestATapNeverSlidesATileStraightBackUnasked(t *testing.T) {
	for _, second := range []string{"b3", "c3"} {
		play(t, yard, input.Mouse, func(p player) {
			p.tap("b3")
			p.Wait(30)
			p.tap(second)
			p.Wait(30)
			p.Expect("it asks first", p.game().Moves() == 1 && p.prompts("road.prompt.slide-back.mouse"))
			p.tap("b3")
			p.Rest()
			p.Expect("the lit gap takes it back", p.ground("c3") == road.Gap)
		})
	}
}

func TestAClickGallopsOneTileAndNeverIntoABreak(t *testing.T) {
	play(t, "-* -* -* _ H\nhorse a1 E\nhunter a1\n", input.Mouse, func(p player) {
		p.Click("road.gallop")
		for _, c := range [][2]string{{"b1", "hold"}, {"c1", "hold"}, {"c1", "shies"}} {
			p.Click("road.gallop")
			p.Wait(60)
			horse := p.game().Horse()
			p.Expect("the horse walks into "+c[0], horse.Cell == cell(c[0]) && horse.Gait == road.Walking && horse.Progress < .5)
			p.Expect("the prompt is "+c[1], p.prompts("road.notice."+c[1]))
		}
	})
}

func TestAClickOnGallopOutlastsTheQueue(t *testing.T) {
	play(t, "-* -* -* _ H\n. . . - -U\n_ . . . .\nhorse a1 E\nhunter a2\n", input.Mouse, func(p player) {
		p.Click("road.gallop")
		p.tap("d2")
		p.Click("road.gallop")
		p.Expect("the hunter is still at work", p.game().Busy())
		p.Wait(200)
		p.Expect("the horse has galloped home", p.game().Ending().Fate == road.Arrived)
	})
}

func TestTwoFingersGiveNoOrder(t *testing.T) {
	play(t, yard, input.Touch, func(p player) {
		p.OnTick = func(d *input.Devices) {
			if len(d.Fingers) == 1 {
				d.Fingers = append(d.Fingers, d.Fingers[0].Add(grid.V(8, 0)))
			}
		}
		p.Drag(p.screen("g2"), p.screen("g1"), 5)
		p.Expect("the hunter stays idle", !p.game().Busy() && p.game().Moves() == 0)
	})
}

func TestAHeldKeyWalksUpToAGapAndNoFurther(t *testing.T) {
	play(t, "-* -* -* _ H\n. . . . _\nhorse a1 E\nhunter a2\n", input.Keyboard, func(p player) {
		p.Hold(120, input.Right)
		p.Expect("he stops at the brink", p.game().Position().Hunter() == cell("d2") && p.game().Moves() == 0)
		p.Press(input.Right)
		p.Expect("a new press rides", p.game().Moves() == 1)
	})
}

func TestConfirmUsesWhatIsInHand(t *testing.T) {
	play(t, yard, input.Gamepad, func(p player) {
		for _, a := range []input.Action{input.Up, input.Confirm, input.Confirm} {
			p.Press(a)
		}
		p.Rest()
		p.Expect("the tree beside him falls", p.game().Position().At(cell("c2")).Walkable())
	})
}

func TestAPauseIsForPlanning(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		p.askHint()
		p.Click("road.think")
		p.tap("b2", "c2", "g2")
		_, hinted := p.Play().Hint()
		moves, _ := p.Play().Tally()
		p.Expect("the counter has the plan, and the hint is gone", moves == 3 && !hinted)
		p.Expect("the taps wait in the queue", len(p.game().Orders()) == 3 && p.game().Elapsed() == 0)
		p.Click("road.rewind")
		p.Expect("Rewind takes back the last of them", len(p.game().Orders()) == 2 && p.Play().Paused())
		p.Click("road.think")
		p.Rest()
		p.Expect("the others are carried out", p.game().Moves() == 2)
	})
}

func TestAHintDropsAPlanOnlyByLeave(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		p.Click("road.think")
		p.tap("b2", "c2")
		p.Click("road.ask-hint")
		p.Click("menu.cancel")
		p.Expect("a no keeps the plan", len(p.game().Orders()) == 2 && p.Play().Paused())
		p.Click("road.ask-hint")
		p.Click("road.drop-plan.yes")
		p.Until("the hint comes", func() bool { _, shown := p.Play().Hint(); return shown })
		p.Expect("a yes drops it", len(p.game().Orders()) == 0 && p.game().Moves() == 0)
	})
}

func TestAHintWaitsForMovesUnderWay(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		p.Click("road.think")
		p.tap("b2", "c2")
		p.Click("road.think")
		p.Click("road.ask-hint")
		p.Until("the hint comes", func() bool { _, shown := p.Play().Hint(); return shown })
		p.Expect("both moves were made", p.game().Moves() == 2)
	})
}

func TestBackDropsTheQueueAndThenOpensTheMenu(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		p.tap("g2")
		p.Press(input.Back)
		p.Expect("the order is gone", len(p.game().Orders()) == 0 && p.Game.Dialogs() == 0)
		p.Press(input.Back)
		p.Expect("the menu is open", p.Sees("menu.resume"))
	})
}

func TestAHeldGallopStopsShortOfABreak(t *testing.T) {
	play(t, yard, input.Keyboard, func(p player) {
		p.Hold(240, input.Gallop)
		g := p.game()
		p.Expect("the horse has most of its last tile to walk", g.Position().AtBreak() && g.Beat() < .5)
		p.Hold(50, input.Gallop)
		p.Expect("a press of its own goes on", g.Ending().Fate == road.FellInGap)
	})
}

func TestLosingTheFocusPauses(t *testing.T) {
	medium := holding(t, yard)
	run(t, config(medium), input.Keyboard, func(p player) {
		p.Press(input.Right)
		p.OnTick = func(d *input.Devices) { d.HeldKeys = []ebiten.Key{input.Gallop.Key()} }
		p.Wait(5)
		p.OnTick = func(d *input.Devices) { d.HeldKeys = nil }
		before := p.game().Elapsed()
		p.Blur()
		p.Wait(60)
		p.Expect("no time passes", p.Play().Paused() && p.game().Elapsed() == before)
		p.Expect("the game is saved", read(t, medium).InHand.Game.Ticks == before)
		p.Press(input.Gallop)
		p.Expect("resuming does not gallop", p.game().Horse().Gait == road.Walking)
	})
}
