//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"time"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/grid"
)

// twin is the game in a tab, beside one in this process that is given the same input. The twin
// knows where things are on the screen, and what the tab should show.
type twin struct {
	tab
	pilot *pilot.Pilot
}

// openGame loads a scene of a site in the tab, and starts its twin from the same saves.
func (b tab) openGame(site string, route game.Route, seed uint64) twin {
	b.t.Helper()
	b.do(chromedp.Navigate(fmt.Sprintf("%s?scene=%s&seed=%d&date=%s&mute&utm_source=a+shared+link",
		site, route, seed, tours.Date().Format(time.DateOnly))))
	b.settlesAt("ready")
	return b.newTwin(route, seed, b.saves())
}

// newTwin starts the twin of a game that the tab has been sent to, and waits until both show the same.
func (b tab) newTwin(route game.Route, seed uint64, saves store.Medium) twin {
	b.t.Helper()
	config := tours.Config(lang.English, b.on.size)
	config.Route, config.Seed, config.Medium, config.Handheld = route, &seed, saves, b.on.device == input.Touch
	return b.startTwin(config)
}

func (b tab) startTwin(config game.Config) twin {
	b.t.Helper()
	p, err := pilot.New(config, b.on.device)
	b.check(err)
	p.Game.Env().Display.Insets = b.on.insets
	g := twin{b, p}
	g.follow(func(*pilot.Pilot) {})
	return g
}

// turn gives both games another screen.
func (g twin) turn(to screen) {
	g.t.Helper()
	g.emulate(to)
	display := &g.pilot.Game.Env().Display
	display.Pixels, display.Insets = to.size, to.insets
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
	size := g.pilot.Game.Env().Display.Pixels
	picture := ebiten.NewImage(size.X, size.Y)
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
	g.frames(settlingFrames)
}

func colourShares(picture image.Image) map[color.RGBA]float64 {
	const coarse = 0xf8 // renderers round differently
	shares := map[color.RGBA]float64{}
	for p := range grid.Cells(picture.Bounds()) {
		c := color.RGBAModel.Convert(picture.At(p.X, p.Y)).(color.RGBA)
		shares[color.RGBA{R: c.R & coarse, G: c.G & coarse, B: c.B & coarse}] += 1 / float64(picture.Bounds().Dx()*picture.Bounds().Dy())
	}
	return shares
}

// onPage converts from the game's interface pixels.
func (g twin) onPage(at grid.Vec) grid.Vec { return at.Mul(g.pilot.Game.Env().Display.Scale()) }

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
		call(g.tab, cdpinput.DispatchTouchEvent, event)
	}
	g.text("framesHeld = false")
}

// press clicks or touches a point of the tab's screen, letting go at once.
func (g twin) press(at grid.Vec) {
	g.t.Helper()
	if p := g.onPage(at); g.pilot.Device == input.Touch {
		g.touch(at, cdpinput.DispatchTouchEventTypeTouchEnd)
	} else {
		g.do(chromedp.MouseClickXY(p.X, p.Y))
	}
}

// tap presses in both games.
func (g twin) tap(at grid.Vec) {
	g.t.Helper()
	g.press(at)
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
