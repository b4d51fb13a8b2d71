//go:build !js

package game_test

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/port"
	"homeward/game/store"
)

type opener struct {
	counter
	opened []string
}

func (o *opener) Open(f port.File) { o.opened = append(o.opened, string(f.Data)) }

// withOpeners starts on a farm that takes no files.
func withOpeners(t *testing.T, config game.Config) (g *game.Game, farm *counter, title, workshop *opener) {
	t.Helper()
	farm, title, workshop = &counter{}, &opener{}, &opener{}
	config.Route, config.Size = game.Farm, image.Pt(640, 360)
	if config.Medium == nil {
		config.Medium = store.Memory{}
	}
	g, err := game.New(config, game.Table{
		game.Farm:     func(*game.Env) game.Scene { return farm },
		game.Title:    func(*game.Env) game.Scene { return title },
		game.Workshop: func(*game.Env) game.Scene { return workshop },
	})
	if err != nil {
		t.Fatal(err)
	}
	run(g, 30, input.Devices{})
	return g, farm, title, workshop
}

func strike(g *game.Game, keys ...ebiten.Key) {
	run(g, 1, input.Devices{HeldKeys: keys, StruckKeys: keys})
	run(g, 40, input.Devices{})
}

func TestAFileReachesTheSceneThatTakesIt(t *testing.T) {
	g, farm, title, workshop := withOpeners(t, game.Config{Port: &port.Memory{Clipboard: "code"}})
	for _, text := range []string{"type octile", "\ufeff\r\n{}", "0\n1"} {
		g.Env().Receive(port.File{Name: "dropped", Data: []byte(text)}, nil)
		run(g, 40, input.Devices{})
	}
	strike(g, ebiten.KeyControlLeft, ebiten.KeyV)
	if got := strings.Join(workshop.opened, ","); got != "type octile,0\n1,code" || len(title.opened) != 1 || farm.saves != 1 {
		t.Errorf("the workshop got %q and the title %q; the farm was saved %d times", got, title.opened, farm.saves)
	}
	g.Env().Receive(port.File{Name: "empty.JSON"}, nil)
	if run(g, 40, input.Devices{}); len(title.opened) != 2 {
		t.Error("a save of which nothing is left did not reach the title")
	}
	if _, farm, _, workshop = withOpeners(t, game.Config{File: &port.File{Data: []byte("map")}}); len(workshop.opened) != 1 || farm.updates > 0 {
		t.Errorf("a file given at the start: %+v, %+v", workshop, farm)
	}
}

func TestWithoutAPickerThePlayerChoosesAmongTheExports(t *testing.T) {
	g, _, _, workshop := withOpeners(t, game.Config{Port: port.Folder(t.TempDir())})
	g.Env().Export("a very long name, "+strings.Repeat("뷁", 80)+".map", []byte("mine"))
	g.Env().Export("other.txt", []byte("not this"))
	for range 2 { // from another scene, and from the one that takes the file
		g.Env().Pick(".map")
		run(g, 20, input.Devices{})
		strike(g, ebiten.KeyEnter)
	}
	if len(workshop.opened) != 2 || workshop.opened[0] != "mine" || g.Dialogs() != 0 || g.Env().Overflow != "" {
		t.Errorf("opened %q, with %d dialogs left; overflow %q", workshop.opened, g.Dialogs(), g.Env().Overflow)
	}
}

type fullDisk struct{ store.Memory }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left") }

func TestASaveThatFailsPausesAndOffersAnExportOnce(t *testing.T) {
	exports := &port.Memory{}
	g, farm, _, _ := withOpeners(t, game.Config{Medium: fullDisk{}, Port: exports})
	for day := range 2 {
		store.Save(g.Env().Store, "farm", day)
		g.Env().Store.Flush()
		run(g, 20, input.Devices{})
	}
	strike(g, ebiten.KeyArrowRight)
	strike(g, ebiten.KeyEnter)
	if len(exports.Exported) != 1 || farm.pauses != 1 || g.Dialogs() != 0 {
		t.Fatalf("%d exports, %d pauses, %d dialogs", len(exports.Exported), farm.pauses, g.Dialogs())
	}
	if saved, err := store.Unseal(exports.Exported[0].Data); err != nil || string(saved.Data) != "1" {
		t.Errorf("exported %s, %v", saved.Data, err)
	}
}

// clearedDisk tells of each write once it is no longer full.
type clearedDisk struct {
	store.Memory
	full    *atomic.Bool
	written chan string
}

func (d clearedDisk) Write(name string, _ []byte) error {
	if d.full.Load() {
		return errors.New("no space left")
	}
	d.written <- name
	return nil
}

func TestAFailedSaveIsTriedAgainUnasked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := clearedDisk{full: &atomic.Bool{}, written: make(chan string, 1)}
		disk.full.Store(true)
		g, _, _, _ := withOpeners(t, game.Config{Medium: disk})
		store.Save(g.Env().Store, "farm", 1)
		synctest.Wait()
		disk.full.Store(false)
		run(g, 5*60, input.Devices{})
		if synctest.Wait(); len(disk.written) != 1 || g.Env().Store.Failing() != nil {
			t.Error("the game is still not saving")
		}
	})
}

func TestSavesThatFailTogetherShareOneOffer(t *testing.T) {
	exports := &port.Memory{}
	g, _, _, _ := withOpeners(t, game.Config{Medium: fullDisk{}, Port: exports})
	for _, name := range []string{"workshop", "workshop-map", "frontier-record"} {
		store.Save(g.Env().Store, name, 1)
	}
	g.Env().Store.Flush()
	run(g, 20, input.Devices{})
	strike(g, ebiten.KeyArrowRight)
	strike(g, ebiten.KeyEnter)
	if len(exports.Exported) != 2 || g.Dialogs() != 0 {
		t.Errorf("%d exports, and %d dialogs left", len(exports.Exported), g.Dialogs())
	}
}

func TestQuittingAsksFirstIfProgressWouldBeLost(t *testing.T) {
	for name, asks := range map[string]bool{"farm": true, store.Settings: false} {
		g, _, _, _ := withOpeners(t, game.Config{Medium: fullDisk{}})
		store.Save(g.Env().Store, name, 1)
		for _, want := range []bool{!asks, true} {
			g.Env().Quit()
			if run(g, 1, input.Devices{}); g.Done() != want {
				t.Errorf("with the %s unsaved, done: %v", name, g.Done())
			}
		}
	}
}

func TestACrashIsReportedAndNeverSaved(t *testing.T) {
	folder := t.TempDir()
	medium, err := store.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	g, farm, title, _ := withOpeners(t, game.Config{Medium: medium})
	g.Env().Changed()
	g.Crash("panic: a loose shoe")
	run(g, 100, input.Devices{})
	g.Suspend()
	reports, _ := filepath.Glob(filepath.Join(folder, "crash-*.txt"))
	if len(reports) != 1 || !g.Crashed() {
		t.Fatalf("reports %q", reports)
	}
	strike(g, ebiten.KeyEnter)
	if report, _ := os.ReadFile(reports[0]); !strings.Contains(string(report), "a loose shoe") || farm.saves != 0 || title.updates == 0 {
		t.Errorf("the report is %q, the farm was saved %d times, and the title ran %d ticks", report, farm.saves, title.updates)
	}
}

func TestAFilesTroubleIsToldInThePlayersLanguage(t *testing.T) {
	g, _, _, _ := withOpeners(t, game.Config{Language: lang.Korean})
	env, folder := g.Env(), t.TempDir()
	_, gone := port.ReadPath(filepath.Join(folder, "gone"))
	_, notAFile := port.ReadPath(folder)
	told := map[string]bool{}
	for _, err := range []error{gone, notAFile, os.ErrPermission, port.ErrTooLarge, port.ErrNoClipboardTool, port.ErrInsecurePage, errors.New("a bad block")} {
		env.Receive(port.File{Name: "지도"}, err)
		run(g, 1, input.Devices{})
		toast := env.Toasted()
		if told[toast] || strings.Contains(toast, err.Error()) || env.Overflow != "" || env.Lang.Missing() != nil {
			t.Errorf("%v is told as %q", err, toast)
		}
		told[toast] = true
	}
	if env.RefuseFile(port.File{Name: "지도"}, errors.New("no such crop")); told[env.Toasted()] || strings.Contains(env.Toasted(), "crop") {
		t.Errorf("bad content is told as %q", env.Toasted())
	}
}
