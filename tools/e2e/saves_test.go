//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"homeward/game"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/saves"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/grid"
)

// download returns the file that a press on a widget downloads, which must be a save that can be imported.
func (g twin) download(widget, name string) store.Envelope {
	g.t.Helper()
	folder := g.t.TempDir()
	_, err := chromedp.CallBrowser(g.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, BrowserContextID: chromedp.FromContext(g.ctx).BrowserContextID,
	})
	g.check(err)
	g.tap(g.find(widget))
	var file []byte
	g.until(name+" is downloaded", func() bool {
		file, _ = os.ReadFile(filepath.Join(folder, name))
		return len(file) > 0
	})
	envelope, _, err := saves.Check(file)
	g.check(err)
	return envelope
}

// upload presses a widget, and answers the browser's picker with a file.
func (g twin) upload(widget, path string) {
	g.t.Helper()
	call(g.tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	patience, stop := context.WithTimeout(g.ctx, time.Minute)
	defer stop()
	at := g.onPage(g.find(widget))
	opened, err := chromedp.Run(patience, chromedp.WaitEvent(page.FileChooserOpened, func(page.EventFileChooserOpened) bool { return true }, chromedp.MouseClickXY(at.X, at.Y)))
	g.check(err)
	call(g.tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: opened.BackendNodeID})
}

// openSaves allows for the Quit button, which the twin has and a browser has not.
func (g twin) openSaves() {
	g.t.Helper()
	quit := g.pilot.Find(ui.ID{Name: "title.quit"})
	g.press(g.find("saves.title").Add(grid.V(float64(quit.Dx()), 0)))
	g.follow(func(p *pilot.Pilot) { p.Click("saves.title") })
}

func (s site) moveSaves(t *testing.T) {
	folder := t.TempDir()
	medium, err := store.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	tours.Tour{Saves: tours.Travelled(tours.Awaiting("buy-line"))}.Prepare(medium)
	native, err := medium.Read("journey-1.json")

	h, b := s.open(t, desktop())
	b.check(err)
	g := b.openGame(h.address, game.Title, tours.Seed)
	g.openSaves()
	g.upload("saves.import", filepath.Join(folder, "journey-1.json"))
	b.until("the save is stored as it was written", func() bool { return bytes.Equal(b.saves()["journey-1.json"], native) })
	g.follow(func(p *pilot.Pilot) {
		p.Back()
		p.Game.Env().Receive(port.File{Data: native}, nil)
	})

	g.openSaves()
	if exported := g.download("saves.journey-1", "homeward-journey-1.json"); !bytes.Contains(native, exported.Data) {
		t.Errorf("the export is another game: %.200s", exported.Data)
	}
}

// turnip returns where a ripe one of a new farm is on the screen.
func (g twin) turnip() grid.Vec {
	return g.pilot.Camera().ToScreen(grid.Farm.Centre(grid.Cell{X: 12, Y: 14}))
}

// harvestUnsaved picks the turnip where that cannot be saved, and expects to get it by the offer of an export.
func (g twin) harvestUnsaved() {
	g.t.Helper()
	at := g.turnip()
	g.press(at)
	g.follow(func(p *pilot.Pilot) {
		p.Tap(at)
		p.Until("an export is offered", func() bool {
			p.Game.Env().Store.Flush()
			return p.Sees("store.export")
		})
	})
	g.check(store.Decode(g.download("store.export", "homeward-farm.json"), func(save farm.Save) error {
		if save.Bag["turnip"] != 1 {
			return errors.New("the export lacks the turnip")
		}
		return nil
	}))
}

type fullStorage struct{ store.Memory }

func (fullStorage) Write(string, []byte) error { return errors.New("full") }

func (s site) fillStorage(t *testing.T) {
	h, b := s.open(t, desktop())
	b.inject(`localStorage.ballast = "";
		for (let size = 1 << 23; size > 0; size >>= 1) try { localStorage.ballast += "x".repeat(size) } catch {}`)
	b.do(chromedp.Navigate(fmt.Sprintf("%s?scene=farm&seed=%d&mute", h.address, tours.Seed)))
	b.settlesAt("ready")
	g := b.newTwin(game.Farm, tours.Seed, fullStorage{})
	g.harvestUnsaved()

	b.text(`delete localStorage.ballast`)
	g.tap(g.pilot.Camera().ToScreen(grid.Farm.Centre(grid.Cell{X: 12, Y: 17})))
	b.until("play goes on, and is saved once there is room", func() bool {
		return b.savedFarm().Bag["turnip"] == 1
	})
}

func (s site) openTwoTabs(t *testing.T) {
	h, first := s.open(t, desktop())
	ctx, closeTab := chromedp.NewContext(first.ctx) // with the same storage
	t.Cleanup(closeTab)
	second := tab{t, ctx, first.on}
	second.emulate(second.on)
	// Both run on, as two windows side by side do.
	for _, b := range []tab{first, second} {
		call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	}
	second.openGame(h.address, game.Farm, tours.Seed)
	second.saveNow()
	shared := second.saves()
	late := second.newTwin(game.Farm, tours.Seed, shared)

	g := first.openGame(h.address, game.Farm, tours.Seed)
	hunter := first.savedFarm().Hunter
	g.tap(g.pilot.Camera().ToScreen(grid.Farm.Centre(grid.Cell{X: 12, Y: 17})))
	first.until("the first tab's walk is saved", func() bool { return second.savedFarm().Hunter != hunter })
	shared["farm.json"] = second.saves()["farm.json"]

	late.harvestUnsaved()
	if second.saveNow(); second.savedFarm().Bag["turnip"] != 0 {
		t.Error("the second tab has overwritten the first")
	}
}
