//go:build unix

package mobile

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
)

// shelf is a host that exports to a folder.
type shelf struct {
	Host
	folder string
}

func (s shelf) ExportFile(name string, data []byte) (string, error) {
	return name, os.WriteFile(filepath.Join(s.folder, name), data, 0o600)
}

func play(t *testing.T, saves string, host Host, script func(*App, *pilot.Pilot)) {
	t.Helper()
	app, err := newApp(game.Config{Locale: "ko-KR"}, saves, host)
	if err == nil {
		err = (&pilot.Pilot{Game: app.game, Device: input.Touch, Advance: app.game.Step}).Run(func(p *pilot.Pilot) { script(app, p) })
		app.Suspend()
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheHostGivesTheFolderAndTheLanguage(t *testing.T) {
	saves := t.TempDir()
	play(t, saves, nil, func(app *App, p *pilot.Pilot) {
		env := p.Game.Env()
		p.Expect("the game speaks Korean, to fingers", env.Settings().Language == lang.Korean && env.Device == input.Touch)
		env.Go(game.Farm)
		p.Wait(30)
		app.Suspend()
		_, err := os.Stat(filepath.Join(saves, "farm.json"))
		p.Expect("suspending saves", err == nil)
	})
}

func TestFilesGoOutAndComeBack(t *testing.T) {
	host := shelf{folder: t.TempDir()}
	play(t, t.TempDir(), host, func(app *App, p *pilot.Pilot) {
		env := p.Game.Env()
		await := func(claim string, holds func() bool) {
			p.Until(claim, func() bool { time.Sleep(time.Millisecond); return holds() })
		}
		env.Go(game.Farm)
		p.Wait(30)
		app.Suspend()
		env.ExportSave("farm")
		app.OpenFile("locked.json", -1)
		await("a file that would not open is named", func() bool { return strings.Contains(env.Toasted(), "locked.json") })

		descriptor, err := syscall.Open(filepath.Join(host.folder, "homeward-farm.json"), syscall.O_RDONLY, 0)
		p.Expect("the host has the export", err == nil)
		app.OpenFile("homeward-farm.json", descriptor)
		await("the save is taken to the title", p.Game.Switching)
	})
}
