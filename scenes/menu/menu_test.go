package menu_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/grid"
)

func play(t *testing.T, device input.Device, script func(*pilot.Pilot)) {
	t.Helper()
	p, err := pilot.New(tours.Config(lang.Korean, image.Pt(gfx.MinWidth, gfx.MinHeight)), device)
	if err == nil {
		err = p.Run(script)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func strike(p *pilot.Pilot, key ebiten.Key) {
	p.Step(&input.Devices{StruckKeys: []ebiten.Key{key}})
	p.Wait(1)
}

func TestAKoreanNameIsTakenWithItsLastSyllableAndFiresNoHotkey(t *testing.T) {
	play(t, input.Keyboard, func(p *pilot.Pilot) {
		env, name := p.Game.Env(), "default"
		ask := func() {
			env.Open(menu.AskText(env, "workshop.shelf.rename", "", 8, func(text string) { name = text }))
			p.Wait(12)
		}
		ask()
		strike(p, ebiten.KeyEnter)
		p.Expect("an empty line keeps the default", p.Game.Dialogs() == 0 && name == "default")

		ask()
		env.Typing.Text, env.Typing.Composing = "늑대 ", "길"
		for _, key := range []ebiten.Key{ebiten.KeySpace, ebiten.KeyA, ebiten.KeyM, ebiten.KeyBackspace} {
			strike(p, key)
		}
		p.Expect("letters work no button", p.Game.Dialogs() == 1)
		strike(p, ebiten.KeyEnter)
		p.Expect("the name is whole, not "+name, name == "늑대 길")
	})
}

func TestEveryKeyHasANameThatFits(t *testing.T) {
	play(t, input.Keyboard, func(p *pilot.Pilot) {
		env := p.Game.Env()
		p.Click("menu.settings")
		p.Click("settings.keys")
		for key := range ebiten.KeyMax + 1 {
			s := env.Settings()
			if s.Keys = (input.Keymap{}); s.Keys.Bind(input.Menu, key) == input.None {
				env.ChangeSettings(s)
				p.Wait(1)
				p.Expect(fmt.Sprint(key, " has a name"), env.KeyName(input.Menu) != "")
			}
		}
	})
}

func TestATapHitsAButtonUpToItsCornersAtAnyDensity(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Touch} {
		play(t, device, func(p *pilot.Pilot) {
			for density, width := range map[float64]int{1: 844, 1.25: 1055, 1.5: 1266, 2: 1688, 3: 2532} {
				display := &p.Game.Env().Display
				display.Resize(844, 390, density)
				p.Expect("the screen has the device's own pixels", display.Pixels.X == width)
				p.Wait(2)
				r := p.Find(ui.ID{Name: "menu.settings"}).Inset(1)
				for _, corner := range []image.Point{r.Min, r.Max} {
					p.Tap(grid.VecOf(corner))
					p.Expect(fmt.Sprintf("at density %v, %v opens the settings", density, corner), p.Sees("settings.language"))
					p.Back()
				}
			}
		})
	}
}

func TestAToastLeavesADialogsTitleAndButtonsInSight(t *testing.T) {
	play(t, input.Mouse, func(p *pilot.Pilot) {
		env := p.Game.Env()
		for name, dialog := range map[string]game.Scene{
			"a question": menu.Confirm(env, "title.delete", nil),
			"the pause":  menu.Pause(env, menu.Item{Key: "menu.done"}),
			"settings":   menu.Settings(env),
		} {
			env.Open(dialog)
			p.Wait(20)
			toast := p.Game.Widgets().ToastPlace(env.Lang.Get("files.exported", "Downloads/homeward-journey-1.json"))
			// The cross stands level with the title.
			cross := p.Find(ui.ID{Name: "ui.close"})
			p.Expect("the toast is on screen, clear of the title of "+name, toast.In(env.Display.Bounds()) && (toast.Max.Y <= cross.Min.Y+ui.Gap || toast.Min.Y > cross.Max.Y))
			for _, target := range p.Game.Widgets().Targets() {
				p.Expect("the toast hides "+target.ID.Name, !toast.Overlaps(target.Rect))
			}
			p.Back()
		}
	})
}

func TestPromptsNameTheKeysInUse(t *testing.T) {
	play(t, input.Keyboard, func(p *pilot.Pilot) {
		env := p.Game.Env()
		says := func(device input.Device, key, want string) {
			env.UseDevice(device)
			got := env.Prompt(key, "A")
			p.Expect(fmt.Sprintf("%q has %q", got, want), strings.Contains(got, want))
		}
		says(input.Keyboard, "workshop.enter", "A 키를")
		says(input.Gamepad, "workshop.enter", "A 버튼을")
		says(input.Keyboard, "road.learn.slide", "방향키로")
		s := env.Settings()
		s.Keys.Bind(input.Hint, ebiten.KeyArrowUp)
		env.ChangeSettings(s)
		says(input.Keyboard, "road.learn.slide", "W ← ↓ → 키로")
	})
}

func TestATapOutsideClosesADialogOrASheet(t *testing.T) {
	play(t, input.Touch, func(p *pilot.Pilot) {
		env := p.Game.Env()
		for name, dialog := range map[string]game.Scene{"the pause": menu.Pause(env), "settings": menu.Settings(env)} {
			env.Open(dialog)
			p.Wait(20)
			p.Expect(name+" is open", p.Game.Dialogs() == 1)
			p.Tap(grid.V(1, 1))
			p.Wait(2)
			p.Expect("a tap outside closes "+name, p.Game.Dialogs() == 0)
		}
	})
}
