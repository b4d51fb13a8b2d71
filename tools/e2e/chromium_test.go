//go:build e2e

package e2e

import (
	"context"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"homeward/game/gfx"
	"homeward/game/input"
)

// screen is the device that a tab stands in for. Both are small, as drawing in software costs by the pixel.
type screen struct {
	device input.Device
	size   image.Point
	insets gfx.Insets
}

func desktop() screen { return screen{input.Mouse, image.Pt(640, 360), gfx.Insets{}} }

func phone() screen { return screen{input.Touch, image.Pt(760, 360), gfx.Insets{Left: 40, Right: 80}} }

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
	on  screen
}

func newTab(browser context.Context, t *testing.T, on screen) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext()) // with storage of its own
	t.Cleanup(closeTab)
	b := tab{t, ctx, on}
	b.emulate(on)
	b.inject(frameGate)
	return b
}

func (b tab) emulate(on screen) {
	b.t.Helper()
	var options []chromedp.EmulateViewportOption
	if on.device == input.Touch {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	b.do(chromedp.EmulateViewport(int64(on.size.X), int64(on.size.Y), options...))
	insets := &emulation.SafeAreaInsets{Left: new(int64(on.insets.Left)), Top: new(int64(on.insets.Top)), Right: new(int64(on.insets.Right))}
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: insets})
}

// call sends a command of the DevTools protocol.
func call[P, R any](b tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	b.check(err)
	return result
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

// inject runs a script at the start of each page that the tab loads.
func (b tab) inject(script string) {
	b.t.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// frames waits for so many of the page's frames.
func (b tab) frames(count int) {
	b.t.Helper()
	for range count {
		b.text("new Promise(requestAnimationFrame)")
	}
}
