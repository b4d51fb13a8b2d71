//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/platform/web"
	"homeward/scenes"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/grid"
)

func TestTheWebBuild(t *testing.T) {
	s := buildSite(t)
	for _, route := range slices.Sorted(maps.Keys(scenes.All())) {
		for _, on := range []screen{desktop(), phone()} {
			if route != game.Title { // which keeps nothing
				t.Run(fmt.Sprintf("goes on offline with the %s by %v", route, on.device), func(t *testing.T) { s.playAndGoOffline(t, route, on) })
			}
		}
	}
	t.Run("installs and takes a new version", s.update)
	t.Run("moves a save in and out", s.moveSaves)
	t.Run("plays on when storage is full", s.fillStorage)
	t.Run("keeps one tab from overwriting another", s.openTwoTabs)
	t.Run("opens a linked level and names it in Korean", s.nameLevel)
	t.Run("suits a phone", s.suitPhone)
	t.Run("sounds from the first click", s.sound)
	t.Run("makes no sound when mute", s.mute)
	t.Run("runs in a frame that denies everything", s.runInSandbox)
	t.Run("shows progress and explains a crash", s.showProgressAndCrash)
	t.Run("explains a failed start", s.explainFailedStarts)
}

// saves returns what the game has stored.
func (b tab) saves() store.Memory {
	b.t.Helper()
	var stored map[string]string
	b.check(json.Unmarshal([]byte(b.text("JSON.stringify(localStorage)")), &stored))
	saves := store.Memory{}
	for key, text := range stored {
		saves[strings.TrimPrefix(key, "homeward/")] = []byte(text)
	}
	return saves
}

// saveNow has the game save as it does on being left, and returns all of its saves as text.
func (b tab) saveNow() string {
	b.t.Helper()
	b.text(`dispatchEvent(new Event("pagehide"))`)
	b.frames(2)
	return fmt.Sprintf("%s", b.saves())
}

// goOffline waits for the game to be kept, and then leaves the browser nothing else to load it from.
func (b tab) goOffline(h *host) {
	b.t.Helper()
	b.until("the game is kept", func() bool { return b.text("document.body.dataset.offline") == "ready" })
	h.serve(unreachable)
	call(b, network.ClearBrowserCache, cdp.Empty{})
}

// playAndGoOffline knows no scene: it presses about the screen until that has changed the save.
func (s site) playAndGoOffline(t *testing.T, route game.Route, on screen) {
	h, b := s.open(t, on)
	g := b.openGame(h.address, route, tours.Seed)
	unplayed, random := b.saveNow(), rand.New(rand.NewPCG(1, 1))
	b.until("play changes the save", func() bool {
		for range 3 {
			at := anywhere(g.pilot.Game, random)
			g.press(at)
			b.check(g.pilot.Run(func(p *pilot.Pilot) {
				p.Tap(at)
				p.Wait(30)
			}))
			b.frames(3)
		}
		return b.saveNow() != unplayed
	})

	// The twin starts from the browser's saves, and a new game would have the other seed.
	const otherSeed = 987654321
	b.goOffline(h)
	g = b.openGame(h.address, route, otherSeed)
	if saves := b.saveNow(); strings.Contains(saves, fmt.Sprint(otherSeed)) || strings.Contains(saves, ".damaged") {
		t.Errorf("the game did not go on from its save: %.300s", saves)
	}
}

// anywhere returns a point of the map or of a button, but not of one that leads out of the scene.
// It closes any dialog, where presses could go on for long and change nothing.
func anywhere(g *game.Game, random *rand.Rand) grid.Vec {
	targets := g.Widgets().Targets()
	if cross := slices.IndexFunc(targets, func(t ui.Target) bool { return t.ID.Name == "ui.close" }); cross >= 0 {
		return gfx.Middle(targets[cross].Rect)
	}
	area := g.Env().Display.Safe()
	area.Min.Y += area.Dy() / 4 // the ways out are at the top
	buttons := slices.DeleteFunc(slices.Clone(targets), func(t ui.Target) bool {
		return !t.Rect.Overlaps(area) || strings.HasPrefix(t.ID.Name, "menu.")
	})
	if len(buttons) > 0 && random.IntN(2) == 0 {
		return gfx.Middle(buttons[random.IntN(len(buttons))].Rect)
	}
	return grid.VecOf(area.Min.Add(image.Pt(random.IntN(area.Dx()), random.IntN(area.Dy()))))
}

func (b tab) savedFarm() farm.Save {
	b.t.Helper()
	var stored struct{ Data farm.Save }
	b.check(json.Unmarshal([]byte(b.text(`localStorage["homeward/farm.json"] ?? "{}"`)), &stored))
	return stored.Data
}

func (s site) update(t *testing.T) {
	h, b := s.open(t, desktop())
	g := b.openGame(h.address, game.Farm, tours.Seed)
	ripeTurnip := grid.Cell{X: 12, Y: 14}
	g.tap(g.pilot.Camera().ToScreen(grid.Farm.Centre(ripeTurnip)))
	b.until("the harvest is saved", func() bool { return b.savedFarm().Bag["turnip"] == 1 })
	for _, obstacle := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if obstacle.ErrorID != "in-incognito" { // as every tab here is
			t.Errorf("the game cannot be installed: %s", obstacle.ErrorID)
		}
	}
	b.goOffline(h)

	const emptySection = "\x00\x05\x04next"
	oldProgram, content := partName(s.files, ".wasm"), partName(s.files, ".zip")
	_, runtime, _ := strings.Cut(string(s.files["index.html"]), "<script>")
	runtime, _, _ = strings.Cut(runtime, "</script>")
	next, err := web.Site(slices.Concat(s.files[oldProgram], []byte(emptySection)), s.files[content], []byte(runtime))
	b.check(err)
	newProgram := partName(next, ".wasm")
	visit := func(state, program string) {
		t.Helper()
		b.do(chromedp.Navigate(h.address + "index.html?scene=farm&seed=99&mute"))
		b.settlesAt(state)
		if !strings.Contains(b.text("document.body.innerHTML"), program) {
			t.Fatalf("the page is not that of %s", program)
		}
	}

	// An upload that is half done must not cost the version that works.
	h.serve(except(".wasm", http.NotFound, static(next)))
	visit("error", newProgram)
	h.serve(unreachable)
	visit("ready", oldProgram)
	h.serve(static(next))
	visit("ready", newProgram)
	b.goOffline(h)
	visit("ready", newProgram)
	kept := b.text(`caches.open(offline.name).then((cache) => cache.keys()).then((all) => all.map((kept) => kept.url))`)
	if strings.Count(kept, h.address) != 3 || strings.Contains(kept, oldProgram) {
		t.Errorf("the cache holds %s, want the new page and its two parts", kept)
	}

	before := b.savedFarm().Hunter
	b.until("a key moves the hunter", func() bool {
		b.do(chromedp.KeyEvent(kb.ArrowLeft))
		return b.savedFarm().Hunter != before
	})
	if after := b.savedFarm(); after.Seed != tours.Seed || after.Bag["turnip"] != 1 {
		t.Errorf("after the update the farm has seed %d and the goods %v", after.Seed, after.Bag)
	}
}

func (s site) suitPhone(t *testing.T) {
	h, b := s.open(t, phone())
	g := b.openGame(h.address, game.Road, tours.Seed)
	// The button is in a corner, and so is elsewhere unless the game knows of the notch.
	g.touch(g.find("menu.open"), cdpinput.DispatchTouchEventTypeTouchCancel)
	g.follow(func(p *pilot.Pilot) { p.Click("menu.open") })
	g.tap(g.find("menu.resume"))

	const fingers = cdpinput.GestureSourceType("touch")
	call(b, cdpinput.SynthesizePinchGesture, cdpinput.SynthesizePinchGestureParams{X: 300, Y: 30, ScaleFactor: 2, GestureSourceType: fingers})
	call(b, cdpinput.SynthesizeScrollGesture, cdpinput.SynthesizeScrollGestureParams{X: 300, Y: 30, XDistance: -60, YDistance: -20, GestureSourceType: fingers})
	const moved = `[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop, document.documentElement.scrollHeight - innerHeight]`
	if got := b.text(moved); got != "1,0,0,0" {
		t.Errorf("the page's zoom, scroll and excess height are %s", got)
	}
	if b.text(`document.body.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }))`) != "false" {
		t.Error("a long press would open the browser's menu")
	}
	if got := b.text(`[...document.querySelectorAll("meta[name=viewport]")].at(-1).content`); !strings.Contains(got, "viewport-fit=cover") {
		t.Errorf("the viewport that counts is %q", got)
	}

	upright := phone()
	upright.size, upright.insets = image.Pt(upright.size.Y, upright.size.X), gfx.Insets{Top: upright.insets.Left}
	g.turn(upright)
	g.follow(func(p *pilot.Pilot) { p.Expect("the phone is asked to turn", p.Game.Upright()) })
	g.turn(phone())
	g.follow(func(p *pilot.Pilot) { p.Expect("play goes on", !p.Game.Upright()) })
}

// Such a frame has no storage, no cache, no service worker, no gamepads and no full screen.
func (s site) runInSandbox(t *testing.T) {
	h, b := s.open(t, desktop())
	h.serve(except(".htm", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><iframe src="./?scene=road&mute" sandbox="allow-scripts" allow="gamepad 'none'"
			style="position: fixed; inset: 0; width: 100%%; height: 100%%; border: 0"></iframe>`)
	}, static(s.files)))
	b.do(chromedp.Navigate(h.address + "portal.htm"))
	g := b.newTwin(game.Road, tours.Seed, store.Memory{})
	g.tap(g.find("menu.open"))
}
