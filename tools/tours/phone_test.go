package tours_test

import (
	"fmt"
	"image"
	"testing"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/scenes"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

func phone() gfx.Display {
	return gfx.Display{Pixels: image.Pt(3*844, 3*390), Density: 3, Insets: gfx.Insets{Left: 47, Right: 47, Bottom: 21}}
}

func onAPhone(t *testing.T, route game.Route, script func(*pilot.Pilot)) {
	t.Helper()
	config := tours.Config(lang.English, phone().Pixels)
	config.Route, config.Handheld = route, true
	p, err := pilot.New(config, input.Touch)
	if err == nil {
		p.Game.Env().Display = phone()
		err = p.Run(script)
	}
	if err != nil {
		t.Errorf("%s: %v", route, err)
	}
}

// expectClearOfTheNotch allows only a widget that takes the whole screen to reach under it.
func expectClearOfTheNotch(p *pilot.Pilot) {
	safe := p.Game.Env().Display.Safe()
	for _, target := range p.Game.Widgets().Targets() {
		p.Expect(fmt.Sprintf("%v lies within %v", target, safe), target.Rect.In(safe) || safe.In(target.Rect))
	}
}

// backOut presses a phone's Back until the game asks about quitting, and returns how often that was.
func backOut(p *pilot.Pilot) (presses int) {
	const patience, pause = 30, 15
	for ; !p.Sees("quit.yes"); presses++ {
		p.Expect("Back leads to the question of quitting", presses < patience)
		p.Game.Back()
		p.Wait(pause)
		p.Settle()
	}
	p.Expect("nothing has quit unasked", !p.Game.Done())
	return presses
}

func TestBackPausesAndThenAsksBeforeQuitting(t *testing.T) {
	for route := range scenes.All() {
		onAPhone(t, route, func(p *pilot.Pilot) {
			presses := backOut(p)
			p.Expect("a scene pauses first", route == game.Title && presses == 1 || route != game.Title && presses > 1)
			p.Game.Back()
			p.Wait(2)
			p.Expect("Back declines, and prompts still speak of fingers", !p.Sees("quit.yes") && p.Game.Env().Device == input.Touch)
			p.Expect("the question is one Back away", backOut(p) == 1)
			p.Click("quit.yes")
			p.Expect("the game has quit", p.Game.Done())
		})
	}
}

func TestAnUprightPhoneIsAskedToTurnUnlessItCannot(t *testing.T) {
	onAPhone(t, game.Title, func(p *pilot.Pilot) {
		display := &p.Game.Env().Display
		for _, upright := range []bool{true, false, true} {
			if *display = phone(); upright {
				display.Pixels, display.Insets = image.Pt(display.Pixels.Y, display.Pixels.X), gfx.Insets{Top: 47, Bottom: 34}
			}
			p.Wait(2)
			p.Expect("the phone is asked to turn only while it stands", p.Game.Upright() == upright)
		}
		p.Click("menu.settings")
		p.Expect("a tap does not reach the scene", p.Game.Dialogs() == 0)
		for at := gfx.Middle(display.Safe()); p.Game.Upright(); at.Y += 10 {
			p.Expect("there is a way to decline", at.Floor().In(display.Safe()))
			p.Tap(at)
		}
	})
}

func TestTheQuestionOfTurningFitsASliverOfAWindow(t *testing.T) {
	onAPhone(t, game.Title, func(p *pilot.Pilot) {
		p.Game.Env().Display = window(60, 900)
		p.Wait(2) // the pilot fails on text that leaves its box
		p.Expect("the phone is asked to turn", p.Game.Upright())
	})
}
