package cave_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/sound"
	"homeward/game/store"
	"homeward/scenes/cave"
	"homeward/scenes/menu"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	rules "homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/grid"
)

var devices = []input.Device{input.Mouse, input.Touch, input.Keyboard, input.Gamepad}

type player struct {
	tours.Caver
	game *rules.Game
	// heard is the input of each step, and left how often the host was asked to take the player back.
	heard []rules.Input
	left  int
}

// listener notes the input of each step.
type listener struct {
	*rules.Game
	player *player
}

func (l listener) Step(in rules.Input) []rules.Event {
	l.player.heard = append(l.player.heard, in)
	return l.Game.Step(in)
}

func run(t testing.TB, medium store.Medium, device input.Device, script func(*pilot.Pilot)) {
	t.Helper()
	config := tours.Config(lang.English, image.Pt(1280, 720))
	config.Route, config.Medium = game.Cave, medium
	p, err := pilot.New(config, device)
	if err == nil {
		err = p.Run(script)
	}
	if err != nil {
		t.Fatalf("%v: %v", device, err)
	}
}

// play hosts a long gallery, whose floor begins with these tiles.
func play(t *testing.T, floor string, device input.Device, script func(*player)) {
	t.Helper()
	const width = 160
	wall, air := strings.Repeat("#", width), strings.Repeat(".", width-2)
	rows := slices.Concat([]string{wall}, slices.Repeat([]string{"#" + air + "#"}, 8), []string{"." + air + "#", "." + air + "#", floor + wall[len(floor):], "#" + air + "#", "#" + air + "#", wall})
	room := fmt.Sprintf("depth = 'mine'\nat = [0, 0]\ndoor = [{at = [0, 9], size = [1, 2], to = 'outside'}]\nrows = ['%s']", strings.Join(rows, "','"))
	content, err := rules.LoadRules(fstest.MapFS{"cave/Map001.toml": {Data: []byte(room)}})
	if err != nil {
		t.Fatal(err)
	}
	g, err := rules.New(content, rules.Alone)
	if err != nil {
		t.Fatal(err)
	}
	run(t, store.Memory{}, device, func(pilot *pilot.Pilot) {
		p := &player{Caver: tours.Caver{Pilot: pilot}, game: g}
		p.Game.Env().Switch(func() game.Scene {
			p.Scene = cave.Hosted(p.Game.Env(), g, cave.Host{
				Leave:    menu.Item{Key: "menu.done", Do: func() { p.left++ }},
				Controls: listener{g, p},
			})
			return p.Scene
		})
		p.Wait(1)
		p.Settle()
		script(p)
	})
}

func hold(in rules.Input, steps int) []rules.Input { return slices.Repeat([]rules.Input{in}, steps) }

func (p *player) jumps() (n int) {
	for i := 1; i < len(p.heard); i++ {
		if p.heard[i]&^p.heard[i-1]&rules.Jump != 0 {
			n++
		}
	}
	return n
}

func (p *player) assist() {
	p.Click("menu.open")
	p.Click("cave.assist")
	p.Click("cave.assist-on")
}

func TestEveryDeviceRunsJumpsAndSwingsAtOnce(t *testing.T) {
	want := slices.Concat(hold(rules.Right, 30), hold(rules.Right|rules.Jump, 8), hold(rules.Left|rules.Jump|rules.Swing, 5), hold(0, 2), hold(rules.Down|rules.Swing|rules.Right, 3))
	for _, device := range devices {
		play(t, "", device, func(p *player) {
			p.TakeUp()
			p.heard = nil
			p.ExpectSound(sound.Jump, func() { p.Follow(want) })
			p.Expect(fmt.Sprintf("the rules hear %d, not %d", want, p.heard), slices.Equal(p.heard, want))
		})
	}
}

func TestEveryDeviceDropsThroughAPlank(t *testing.T) {
	for _, device := range devices {
		play(t, "###=========", device, func(p *player) {
			p.TakeUp()
			p.Play(slices.Concat(hold(rules.Right, 35), hold(0, 10), hold(rules.Down, 6), hold(0, 30)))
			p.Expect("he is on the floor below", p.game.Hunter.Pos.Cell().Y == 14)
		})
	}
}

func TestAThumbSlidesFromLeftToRightWithoutDropping(t *testing.T) {
	play(t, "", input.Touch, func(p *player) {
		p.heard = nil
		p.Drag(p.Scene.Thumbs(rules.Left)[0], p.Scene.Thumbs(rules.Right)[0].Add(grid.V(40, 15)), 12)
		turn := slices.Compact(slices.DeleteFunc(p.heard, func(in rules.Input) bool { return in == 0 }))
		p.Expect(fmt.Sprintf("he turns round, and not %d", turn), slices.Equal(turn, []rules.Input{rules.Left, rules.Right}))
	})
}

func TestASecondFingerPausesWhileAThumbIsDown(t *testing.T) {
	play(t, "", input.Touch, func(p *player) {
		p.Follow(hold(rules.Right, 5))
		p.Grip(pilot.Grip{Fingers: append(p.Scene.Thumbs(rules.Right), grid.V(625, 15))})
		p.Expect("the menu opens", p.Sees("menu.resume"))
	})
}

func TestNoPressIsLostToSlowTimeOrShortness(t *testing.T) {
	const taps = 25
	play(t, "", input.Keyboard, func(p *player) {
		p.assist()
		p.heard = nil
		tick := 0
		p.OnTick = func(d *input.Devices) {
			if tick++; tick%3 == 0 && tick <= 3*taps {
				d.StruckKeys = append(d.StruckKeys, input.Jump.Key())
			}
		}
		p.Wait(100)
		p.Expect(fmt.Sprint("time is slow, at ", len(p.heard)), len(p.heard) == rules.AssistPace)
		p.Expect(fmt.Sprint("every tap counts, not ", p.jumps()), p.jumps() == taps)
	})
}

func TestThePressThatClosesAMenuIsNoJump(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		play(t, "", device, func(p *player) {
			p.Press(input.Back)
			p.Wait(10)
			p.Hold(20, input.Confirm)
			p.Expect("he stays on the ground", p.Game.Dialogs() == 0 && p.jumps() == 0)
		})
	}
}

func TestHeFollowsTheMouseOnlyAfterAClickAndStopsAtIt(t *testing.T) {
	play(t, "", input.Mouse, func(p *player) {
		start := p.game.Hunter.Pos
		p.Hover(grid.V(400, 150))
		p.Wait(30)
		p.Expect("a nudge does nothing", p.game.Hunter.Pos == start)
		p.Tap(grid.V(350, 150))
		p.Wait(400)
		rest := p.game.Hunter.Pos
		p.Wait(60)
		p.Expect("he comes to rest by the pointer", rest == p.game.Hunter.Pos && math.Abs(p.Camera().ToScreen(rest.Px()).X-350) < 40)
		p.Hover(grid.V(500, 150))
		p.Wait(300)
		p.Expect("he runs on while it is well ahead", p.game.Hunter.Pos.Px().X > 900 && p.jumps() == 0)
	})
}

func TestTheViewLooksAheadAndNeverShimmers(t *testing.T) {
	play(t, "", input.Keyboard, func(p *player) {
		p.Follow(hold(rules.Right, 260))
		onScreen := func() float64 { return p.Camera().ToScreen(grid.VecOf(p.game.Hunter.Pos.Px().Round())).X }
		first := onScreen()
		p.Expect("more is seen ahead", first < 290)
		for range 100 {
			p.Follow(hold(rules.Right, 1))
			corner := p.Camera().ToWorld(grid.Vec{})
			p.Expect("he is steady, on whole pixels", onScreen() == first && corner == grid.VecOf(corner.Round()))
		}
	})
}

func TestHeIsNeverUnderTheWidgetsOrOffTheScreen(t *testing.T) {
	content, err := rules.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	run(t, store.Memory{}, input.Touch, func(p *pilot.Pilot) {
		env := p.Game.Env()
		env.Display.Pixels = image.Pt(640, 360)
		p.Tap(grid.V(320, 100))
		for _, room := range content.Rooms {
			for _, door := range room.Doors {
				g, err := scout.Entry{Room: room.ID, From: door.To}.Game(content, rules.Abilities{})
				p.Expect(fmt.Sprint(room.ID, " opens: ", err), err == nil)
				s := cave.Hosted(env, g, cave.Host{})
				env.Open(s)
				p.Wait(25)
				at := s.Camera().ToScreen(g.Hunter.Centre().Px()).Round()
				p.Expect(fmt.Sprint("he is in the clear in ", room.ID, ", not at ", at), at.In(image.Rect(90, 50, 550, 300)))
				env.CloseAll()
				p.Wait(1)
			}
		}
	})
}

func TestHeIsBackWithinASecondAndIsOfferedTheAssistOnce(t *testing.T) {
	play(t, "####^^^^^^^^", input.Keyboard, func(p *player) {
		env := p.Game.Env()
		for faints := 1; faints <= 8; faints++ {
			for p.game.Hunter.Fainted == 0 {
				p.Follow(hold(rules.Right, 1))
			}
			fell := env.Ticks
			p.Play(nil)
			p.Until("he comes round", func() bool { return p.game.Hunter.Fainted == 0 })
			p.Expect("that is quick", env.Ticks-fell < 60)
			p.Expect("the sixth brings the offer", p.Sees("cave.offer.no") == (faints == 6))
			if faints == 6 {
				p.Press(input.Jump)
				p.Expect("a stray jump does not answer it", p.Sees("cave.offer.no"))
				p.Wait(30)
				p.Click("cave.offer.no")
			}
		}
	})
}

func TestLosingTheFocusPausesOnce(t *testing.T) {
	play(t, "", input.Keyboard, func(p *player) {
		p.Blur()
		steps := p.Scene.Steps()
		p.Blur()
		p.Wait(30)
		p.Expect("no time passes under one menu", p.Game.Dialogs() == 1 && p.Scene.Steps() == steps)
	})
}

func TestTheHostGetsHimBackAtTheMouth(t *testing.T) {
	play(t, "", input.Gamepad, func(p *player) {
		for range 100 {
			if p.Follow(hold(rules.Left, 1)); p.left > 0 {
				return
			}
		}
		p.Expect("he leaves", false)
	})
}

func TestADescentGoesOnPaused(t *testing.T) {
	medium := store.Memory{}
	var before rules.Tally
	run(t, medium, input.Keyboard, func(p *pilot.Pilot) {
		p.Expect("a new one starts at once", p.Game.Dialogs() == 0)
		p.Hold(90, input.Right)
		p.Game.Suspend()
		before = pilot.Scene[*cave.Descent](p).Game().Tally()
	})
	run(t, medium, input.Keyboard, func(p *pilot.Pilot) {
		p.Wait(60)
		p.Expect("it is as it was left", p.Sees("menu.resume") && before.Ticks > 90 && pilot.Scene[*cave.Descent](p).Game().Tally() == before)
		p.Expect("the room is seen behind the menu", !pilot.Scene[*cave.Descent](p).Curtained())
	})
}

func TestPlayAllocatesNothing(t *testing.T) {
	run(t, store.Memory{}, input.Keyboard, func(p *pilot.Pilot) {
		p.Hold(5, input.Right)
		p.Wait(200)
		var idle input.Devices
		allocations := testing.AllocsPerRun(100, func() {
			p.Game.Step(&idle)
			p.Game.Paint()
		})
		p.Expect(fmt.Sprint("a frame allocates nothing, not ", allocations), allocations == 0)
	})
}

// TestEveryRoomHasItsWordsAndPictures sets the hunter on each thing in turn.
func TestEveryRoomHasItsWordsAndPictures(t *testing.T) {
	content, err := rules.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	run(t, store.Memory{}, input.Keyboard, func(p *pilot.Pilot) {
		for _, room := range content.Rooms {
			g, err := scout.Entry{Room: room.ID, From: room.Doors[0].To}.Game(content, rules.Abilities{})
			p.Expect(fmt.Sprint(room.ID, " opens: ", err), err == nil)
			p.Game.Env().Open(cave.Hosted(p.Game.Env(), g, cave.Host{Leave: menu.Item{Do: func() {}}}))
			for _, thing := range room.Things() {
				g.Hunter.Pos, g.Hunter.Fainted, g.Hunter.Safe = thing.Pos, 0, 9
				p.Press(input.Swing)
				if thing.Kind == rules.Chest {
					p.Wait(50)
				}
				if p.Sees("cave.gift.onward") || p.Sees("cave.offer.no") {
					p.Wait(30)
					p.Back()
				}
			}
			p.Game.Env().CloseAll()
			p.Wait(1)
		}
	})
}

func TestEveryMonsterCanBeWatchedAndBeaten(t *testing.T) {
	content, err := rules.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	run(t, store.Memory{}, input.Keyboard, func(p *pilot.Pilot) {
		met := map[rules.MonsterKind]bool{rules.Guardian: true} // he has a tour
		for _, room := range content.Rooms {
			g, err := scout.Entry{Room: room.ID, From: room.Doors[0].To}.Game(content, rules.Abilities{})
			p.Expect(fmt.Sprint(room.ID, " opens: ", err), err == nil)
			i := slices.IndexFunc(g.Monsters, func(m rules.Monster) bool { return !met[m.Kind] })
			if i < 0 {
				continue
			}
			m := &g.Monsters[i]
			met[m.Kind] = true
			p.Game.Env().Open(cave.Hosted(p.Game.Env(), g, cave.Host{}))
			stalk := func(distance rules.Fix) {
				g.Hunter.Pos, g.Hunter.Facing, g.Hunter.Safe, g.Hunter.Fainted = m.Pos.Sub(rules.Vec{X: distance}), 1, 9, 0
			}
			for range 200 {
				stalk(rules.TileSide)
				p.Wait(1)
			}
			p.ExpectSound(sound.Defeat, func() {
				for tick := 0; tick < 200 && m.State != rules.Gone; tick++ {
					stalk(0)
					p.Grip(pilot.Grip{Actions: []input.Action{input.Swing}})
				}
			})
			p.Game.Env().CloseAll()
			p.Grip(pilot.Grip{})
		}
		p.Expect("all kinds were met", len(met) == int(rules.Guardian))
	})
}

func TestRunningOnAndJumpingDoesNotAcceptTheAssist(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		for _, meant := range []bool{false, true} {
			play(t, "####^^^^^^^^", device, func(p *player) {
				for !p.Sees("cave.offer.no") {
					for p.game.Hunter.Fainted == 0 {
						p.Follow(hold(rules.Right, 1))
					}
					p.Play(nil)
					p.Until("he comes round", func() bool { return p.game.Hunter.Fainted == 0 })
				}
				for range 10 {
					p.Press(input.Right)
					p.Wait(5)
				}
				if meant {
					p.Wait(40)
					p.Press(input.Right)
				}
				p.Press(input.Confirm)
				p.Expect(fmt.Sprint("the assist is on: ", meant), p.Game.Env().Settings().Assist == meant)
			})
		}
	}
}

func TestTapsOnTheMouthDoNotEndATripButHoldingTheArrowDoes(t *testing.T) {
	play(t, "", input.Touch, func(p *player) {
		for range 5 {
			p.Play(slices.Concat(hold(rules.Left, 20), hold(0, 10)))
		}
		p.Expect("he stays, and is told how to leave", p.left == 0 && p.Scene.Prompt() == p.Game.Env().Lang.Get("cave.sign.mouth"))
		p.Play(hold(rules.Left, 55))
		p.Expect("he leaves", p.left == 1)
	})
}
