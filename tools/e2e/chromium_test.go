//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
	"testing"
	"time"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/ui"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/grid"
)

// The size of a tab. Drawing in software costs by the pixel.
const tabWidth, tabHeight = 640, 360

// startChromium runs a headless browser, found on PATH, until the test ends.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it refuses to start as root otherwise
		chromedp.WSURLReadTimeout(time.Minute),
	})
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(browser); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return browser
}

// tab is a page of the browser. Its methods end the test when they fail.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(browser context.Context, t *testing.T) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext()) // with storage of its own
	t.Cleanup(closeTab)
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(tabWidth, tabHeight, chromedp.EmulateTouch))
	return b
}

func (b tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

// text returns the value of a JavaScript expression, once any promise is kept.
func (b tab) text(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	b.check(err)
	return value
}

// until waits for a claim to come true.
func (b tab) until(claim string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("expected that %s; the page says %q", claim, b.text("document.body.innerText"))
		}
	}
}

// settlesAt waits for loading to end, in the given state.
func (b tab) settlesAt(want string) {
	b.t.Helper()
	state := func() string { return b.text("document.body?.dataset.state ?? 'loading'") }
	b.until("loading ends", func() bool { return state() != "loading" })
	if got := state(); got != want {
		b.t.Fatalf("the state is %s, want %s; the page says %q", got, want, b.text("document.body.innerText"))
	}
}

// twin is the game in a tab, beside one in this process that is given the same input. The twin
// knows where things are on the screen, and what the tab should show.
type twin struct {
	tab
	pilot *pilot.Pilot
}

// openGame loads a scene of a site in the tab, and starts its twin.
func (b tab) openGame(site string, route game.Route, device input.Device) twin {
	b.t.Helper()
	config := tours.Config(lang.English, image.Pt(tabWidth, tabHeight))
	config.Route = route
	p, err := pilot.New(config, device)
	b.check(err)
	b.inject(frameGate)
	b.do(chromedp.Navigate(fmt.Sprintf("%s?scene=%s&seed=%d&date=%s&mute&utm_source=a+shared+link",
		site, route, tours.Seed, config.Date.Format(time.DateOnly))))
	b.settlesAt("ready")
	g := twin{b, p}
	g.follow(func(*pilot.Pilot) {})
	return g
}

// follow plays a script in the twin, and waits for the tab to show the same. The two keep different
// time, so they are compared by how much there is of each colour.
func (g twin) follow(script func(*pilot.Pilot)) {
	g.t.Helper()
	const alike, settlingTicks, settlingFrames = .85, 120, 15
	g.check(g.pilot.Run(func(p *pilot.Pilot) {
		script(p)
		p.Wait(settlingTicks)
	}))
	picture := ebiten.NewImage(tabWidth, tabHeight)
	game.NewWindow(g.pilot.Game).Picture(picture)
	want := colourShares(pilot.Pixels(picture))
	g.until("the tab shows what its twin does", func() bool {
		shot, err := chromedp.Run(g.ctx, chromedp.CaptureScreenshot())
		g.check(err)
		shown, err := png.Decode(bytes.NewReader(shot))
		g.check(err)
		var shared float64
		for colour, share := range colourShares(shown) {
			shared += min(share, want[colour])
		}
		return shared > alike
	})
	for range settlingFrames {
		g.text("new Promise(requestAnimationFrame)")
	}
}

func colourShares(picture image.Image) map[color.RGBA]float64 {
	const coarse = 0xf8 // renderers round differently
	shares := map[color.RGBA]float64{}
	for p := range grid.Cells(picture.Bounds()) {
		c := color.RGBAModel.Convert(picture.At(p.X, p.Y)).(color.RGBA)
		shares[color.RGBA{R: c.R & coarse, G: c.G & coarse, B: c.B & coarse}] += 1. / (tabWidth * tabHeight)
	}
	return shares
}

// onPage converts from the game's interface pixels.
func (g twin) onPage(at grid.Vec) grid.Vec { return at.Mul(g.pilot.Game.Env().Display.Scale()) }

// inject runs a script at the start of each page that the tab loads.
func (b tab) inject(script string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.check(err)
}

// frameGate gives a page no animation frames while its framesHeld is set.
const frameGate = `{
	const request = requestAnimationFrame;
	requestAnimationFrame = (draw) => request((time) => globalThis.framesHeld ? requestAnimationFrame(draw) : draw(time));
}`

// touch puts a finger down and ends the touch with no frame between.
func (g twin) touch(at grid.Vec, end cdpinput.DispatchTouchEventType) {
	g.t.Helper()
	at = g.onPage(at)
	g.text("framesHeld = true")
	for _, event := range []cdpinput.DispatchTouchEventParams{
		{Type: cdpinput.DispatchTouchEventTypeTouchStart, TouchPoints: []*cdpinput.TouchPoint{{X: at.X, Y: at.Y}}},
		{Type: end, TouchPoints: []*cdpinput.TouchPoint{}},
	} {
		_, err := chromedp.Call(g.ctx, cdpinput.DispatchTouchEvent, event)
		g.check(err)
	}
	g.text("framesHeld = false")
}

// tap clicks or touches a point of the screen, letting go at once.
func (g twin) tap(at grid.Vec) {
	g.t.Helper()
	if p := g.onPage(at); g.pilot.Device == input.Touch {
		g.touch(at, cdpinput.DispatchTouchEventTypeTouchEnd)
	} else {
		g.do(chromedp.MouseClickXY(p.X, p.Y))
	}
	g.follow(func(p *pilot.Pilot) {
		p.Tap(at)
		p.Settle()
	})
}

// find returns the middle of a widget.
func (g twin) find(name string) (at grid.Vec) {
	g.t.Helper()
	g.check(g.pilot.Run(func(p *pilot.Pilot) { at = gfx.Middle(p.Find(ui.ID{Name: name})) }))
	return at
}
