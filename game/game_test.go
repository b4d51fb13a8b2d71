package game_test

import (
	"image"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/game/ui"
)

// counter is a scene that counts what the shell does to it.
type counter struct{ updates, saves, pauses int }

func (*counter) Interface(*ui.UI)     {}
func (*counter) Draw(*gfx.Screen)     {}
func (c *counter) Update(input.Frame) { c.updates++ }
func (c *counter) Save()              { c.saves++ }
func (c *counter) Pause()             { c.pauses++ }

func start(t *testing.T, config game.Config) (*game.Game, *counter) {
	t.Helper()
	scene := &counter{}
	config.Route, config.Size = game.Farm, image.Pt(640, 360)
	if config.Medium == nil {
		config.Medium = store.Memory{}
	}
	g, err := game.New(config, game.Table{game.Farm: func(*game.Env) game.Scene { return scene }})
	if err != nil {
		t.Fatal(err)
	}
	run(g, 30, input.Devices{})
	*scene = counter{}
	return g, scene
}

func run(g *game.Game, ticks int, devices input.Devices) {
	for range ticks {
		g.Step(&devices)
	}
}

func TestTimeStopsUnderADialog(t *testing.T) {
	g, scene := start(t, game.Config{})
	g.Env().Open(game.Dialog(func(*ui.UI) {}))
	run(g, 10, input.Devices{})
	g.Env().Close()
	run(g, 3, input.Devices{})
	if scene.updates != 3 || g.Dialogs() != 0 {
		t.Errorf("%d updates with %d dialogs left, want 3 and 0", scene.updates, g.Dialogs())
	}
}

func TestOnlyFreshNewsFollowsThePlayerToAnotherScreen(t *testing.T) {
	for name, moveOn := range map[string]func(*game.Env){
		"a dialog": func(env *game.Env) { env.Open(game.Dialog(func(*ui.UI) {})) },
		"a scene":  func(env *game.Env) { env.Go(game.Farm) },
	} {
		for _, c := range []struct {
			tell  func(*ui.Kit, string)
			ticks int
			want  string
		}{{(*ui.Kit).Toast, 1, "words"}, {(*ui.Kit).Toast, 60, ""}, {(*ui.Kit).Refuse, 1, ""}} {
			g, _ := start(t, game.Config{})
			c.tell(&g.Env().Kit, "words")
			run(g, c.ticks, input.Devices{})
			before := g.Env().Toasted()
			if moveOn(g.Env()); before == "" || g.Env().Toasted() != c.want {
				t.Errorf("after %d ticks the toast is %q, and over %s %q, want %q", c.ticks, before, name, g.Env().Toasted(), c.want)
			}
		}
	}
}

func TestProgressIsSavedWithinASecond(t *testing.T) {
	g, scene := start(t, game.Config{})
	run(g, 200, input.Devices{})
	for range 60 {
		g.Env().Changed()
		run(g, 1, input.Devices{})
	}
	if scene.saves != 1 {
		t.Errorf("%d saves, want 1", scene.saves)
	}
}

func TestLosingTheFocusPausesAndSavesOnce(t *testing.T) {
	g, scene := start(t, game.Config{})
	run(g, 10, input.Devices{Unfocused: true})
	if scene.pauses != 1 || scene.saves != 1 {
		t.Errorf("%+v", scene)
	}
}

func TestASceneIsSavedBeforeTheNextIsBuiltAndOnQuitting(t *testing.T) {
	g, scene := start(t, game.Config{})
	next := &counter{}
	g.Env().Switch(func() game.Scene {
		if scene.saves != 1 {
			t.Errorf("%d saves before the next scene", scene.saves)
		}
		return next
	})
	run(g, 30, input.Devices{})
	g.Env().Quit()
	run(g, 1, input.Devices{})
	if next.saves != 1 || !g.Done() {
		t.Errorf("%+v, done: %v", next, g.Done())
	}
}

func TestLanguageComesFromTheFlagThenTheSettingsThenTheSystem(t *testing.T) {
	medium := store.Memory{}
	check := func(config game.Config, want lang.Language) *game.Game {
		t.Helper()
		config.Medium = medium
		g, _ := start(t, config)
		if got := g.Env().Settings().Language; got != want {
			t.Errorf("language %s, want %s", got, want)
		}
		return g
	}
	g := check(game.Config{Locale: "ko_KR.UTF-8"}, lang.Korean)
	g.Env().ChangeSettings(g.Env().Settings())
	g.Suspend()
	check(game.Config{Language: lang.English}, lang.English)
	check(game.Config{Locale: "en_GB"}, lang.Korean)
}

func TestThePlayerIsToldOfADamagedSave(t *testing.T) {
	g, _ := start(t, game.Config{Medium: store.Memory{"settings.json": []byte("{")}})
	if got := g.Env().Toasted(); !strings.Contains(got, "settings could not be read") {
		t.Errorf("the toast is %q", got)
	}
}

func TestAnUnknownSceneIsNamed(t *testing.T) {
	_, err := game.New(game.Config{Route: "moon"}, game.Table{game.Farm: nil, game.Road: nil})
	if err == nil || err.Error() != `unknown scene "moon": want one of [farm road]` {
		t.Errorf("error: %v", err)
	}
}

func TestASettingThatIsLeftOutKeepsItsDefault(t *testing.T) {
	g, _ := start(t, game.Config{Medium: store.Memory{"settings.json": []byte(`{"format":1,"data":{"language":"ko"}}`)}})
	if got := g.Env().Settings(); got != (game.Settings{Language: lang.Korean, Shake: true, Pace: game.Steady, Size: gfx.Normal, Music: 80, Effects: 90}) {
		t.Errorf("settings %+v", got)
	}
}
