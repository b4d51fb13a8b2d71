//go:build e2e

package e2e

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"homeward/game"
	"homeward/game/input"
	"homeward/platform/web"
	"homeward/scenes"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/grid"
)

// site is the built web game.
type site struct {
	folder  string
	program []byte
	browser context.Context
}

// open serves the site below a path, as most hosts do, and returns its address and a new tab.
// If sendProgram is not nil, it answers for the .wasm.
func (s site) open(t *testing.T, sendProgram http.HandlerFunc) (address string, b tab) {
	t.Helper()
	const below = "/games/homeward/"
	routes := http.NewServeMux()
	routes.Handle(below, http.StripPrefix(below, http.FileServer(http.Dir(s.folder))))
	if sendProgram != nil {
		routes.Handle(below+web.ProgramName, sendProgram)
	}
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL + below, newTab(s.browser, t)
}

func TestTheWebBuild(t *testing.T) {
	s := site{folder: t.TempDir()}
	out, err := exec.CommandContext(t.Context(), "go", "run", "homeward/tools/web", "-out", s.folder).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if s.program, err = os.ReadFile(filepath.Join(s.folder, web.ProgramName)); err != nil {
		t.Fatal(err)
	}
	s.browser = startChromium(t)

	for _, route := range slices.Sorted(maps.Keys(scenes.All())) {
		t.Run("draws "+string(route), func(t *testing.T) {
			address, b := s.open(t, nil)
			b.openGame(address, route, input.Mouse)
			if scrolls := b.text("document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth"); scrolls != "false" {
				t.Error("the page is larger than the window")
			}
		})
	}
	for _, device := range []input.Device{input.Mouse, input.Touch} {
		t.Run("keeps what was played by "+device.String(), func(t *testing.T) { s.playAndReload(t, device) })
	}
	t.Run("ends a cancelled touch", s.cancelTouch)
	t.Run("sounds from the first click", s.sound)
	t.Run("makes no sound when mute", s.mute)
	t.Run("shows progress under gzip", s.showProgress)
	t.Run("explains a failed start", s.explainFailedStarts)
	t.Run("explains a crash", s.explainCrash)
}

func (b tab) savedFarm() farm.Save {
	b.t.Helper()
	var stored struct{ Data farm.Save }
	b.check(json.Unmarshal([]byte(b.text(`localStorage["homeward/farm.json"] ?? "{}"`)), &stored))
	return stored.Data
}

func (s site) playAndReload(t *testing.T, device input.Device) {
	address, b := s.open(t, nil)
	g := b.openGame(address, game.Title, device)
	g.tap(g.find("title.farm"))
	ripeTurnip := grid.Cell{X: 12, Y: 14}
	g.tap(g.pilot.Camera().ToScreen(grid.Farm.Centre(ripeTurnip)))
	b.until("the harvest is saved", func() bool { return b.savedFarm().Bag["turnip"] == 1 })

	// A new farm would have this other seed, and no turnip.
	b.do(chromedp.Navigate(address + "?scene=farm&seed=99"))
	b.settlesAt("ready")
	before := b.savedFarm().Hunter
	b.until("a key moves the hunter", func() bool {
		b.do(chromedp.KeyEvent(kb.ArrowLeft))
		return b.savedFarm().Hunter != before
	})
	if after := b.savedFarm(); after.Seed != tours.Seed || after.Bag["turnip"] != 1 {
		t.Errorf("after a reload the farm has seed %d and the goods %v", after.Seed, after.Bag)
	}
}

func (s site) cancelTouch(t *testing.T) {
	address, b := s.open(t, nil)
	g := b.openGame(address, game.Title, input.Touch)
	g.touch(g.find("menu.settings"), cdpinput.DispatchTouchEventTypeTouchCancel)
	g.follow(func(p *pilot.Pilot) { p.Click("menu.settings") })
}

func (s site) showProgress(t *testing.T) {
	seen := make(chan struct{})
	address, b := s.open(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Type", "application/octet-stream")
		// A failed write fails the load, which the test sees.
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		half := len(s.program)/2 + 1
		_, _ = packer.Write(s.program[:half])
		_, _ = packer.Flush(), http.NewResponseController(w).Flush()
		select {
		case <-seen:
			_, _ = packer.Write(s.program[half:])
			_ = packer.Close()
		case <-r.Context().Done():
		}
	})
	b.do(chromedp.Navigate(address))
	b.until("the bar is half full", func() bool {
		return b.text(`document.body.dataset.state + document.querySelector("[role=progressbar]").ariaValueNow`) == "loading50"
	})
	close(seen)
	b.settlesAt("ready")
}

// shows fails unless the page's visible text has each of some phrases.
func (b tab) shows(phrases ...string) {
	b.t.Helper()
	shown := b.text("document.body.innerText")
	for _, phrase := range phrases {
		if !strings.Contains(shown, phrase) {
			b.t.Errorf("the page says %q, want %q in it", shown, phrase)
		}
	}
}

func (s site) explainFailedStarts(t *testing.T) {
	cutShort := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(s.program[:1000]) }
	for _, c := range []struct {
		name, query, script string
		sendProgram         http.HandlerFunc
		want                []string
	}{
		{name: "no program", sendProgram: http.NotFound, want: []string{"could not be downloaded", "404", "Reload"}},
		{name: "in Korean", query: "?lang=ko", sendProgram: http.NotFound, want: []string{"내려받지 못했어요"}},
		{name: "half a program", sendProgram: cutShort, want: []string{"could not be downloaded"}},
		{name: "no such scene", query: "?scene=moon", want: []string{`unknown scene "moon"`, "Start without options"}},
		{name: "bad seed", query: "?seed=many", want: []string{"options in this address", "want a whole number"}},
		{name: "no WebGL", script: "HTMLCanvasElement.prototype.getContext = () => null", want: []string{"needs WebGL 2"}},
		{name: "no WebAssembly", script: "delete globalThis.WebAssembly", want: []string{"cannot run WebAssembly"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			address, b := s.open(t, c.sendProgram)
			b.inject(c.script)
			b.do(chromedp.Navigate(address + c.query))
			b.settlesAt("error")
			b.shows(c.want...)
		})
	}
	t.Run("no JavaScript", func(t *testing.T) {
		address, b := s.open(t, nil)
		_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		b.check(err)
		b.do(chromedp.Navigate(address))
		b.shows("needs JavaScript", "자바스크립트")
	})
}

func (s site) explainCrash(t *testing.T) {
	address, b := s.open(t, nil)
	b.do(chromedp.Navigate(address))
	b.settlesAt("ready")
	// The engine asks for the gamepads on every frame, and an exception there is a panic in Go.
	b.text(`navigator.getGamepads = () => { throw new Error("the horse has bolted") }`)
	b.until("the page gives up", func() bool { return b.text("document.body.dataset.state") == "error" })
	b.shows("the game has stopped", "the horse has bolted", "Reload")
}
