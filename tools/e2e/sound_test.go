//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// ear notes the page's audio contexts, and each buffer that is started on one. Music is given a time, and an effect none.
const ear = `{
	globalThis.heard = { contexts: [], music: [], effects: 0 };
	globalThis.AudioContext = class extends AudioContext {
		constructor(options) {
			super(options);
			heard.contexts.push(this);
		}
	};
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (when) {
		if (when === undefined) heard.effects++;
		else heard.music.push({ from: when, to: when + this.buffer.duration, loud: this.buffer.getChannelData(0).some((x) => x > 0.01) });
		start.call(this, when);
	};
}`

// listen opens the Farm, whose welcome would sound at once, and clicks.
func (s site) listen(t *testing.T, query string) tab {
	t.Helper()
	h, b := s.open(t, desktop())
	b.inject(ear)
	b.do(chromedp.Navigate(h.address + "?scene=farm&seed=1" + query))
	b.settlesAt("ready")
	b.text("new Promise((done) => setTimeout(done, 1000))")
	b.expect("heard.contexts.length === 0")
	b.do(chromedp.MouseClickXY(float64(b.on.size.X/2), float64(b.on.size.Y/2)))
	return b
}

func (b tab) expect(claim string) {
	b.t.Helper()
	if b.text(claim) != "true" {
		b.t.Fatalf("expected that %s", claim)
	}
}

func (b tab) await(claim string) {
	b.t.Helper()
	b.until(claim, func() bool { return b.text(claim) == "true" })
}

func (s site) sound(t *testing.T) {
	b := s.listen(t, "")
	b.await("heard.music.some((chunk) => chunk.loud)")
	b.expect("heard.contexts.length === 1 && heard.effects < 4")

	// The music is queued far enough ahead for a frame of half a second, in buffers that never overlap.
	b.await("heard.music.at(-1).to - heard.contexts[0].currentTime > 0.5")
	b.expect("heard.music.every((chunk, i) => i === 0 || chunk.from >= heard.music[i - 1].to)")

	const hide = `Object.defineProperty(document, "hidden", { value: true, configurable: true }), document.dispatchEvent(new Event("visibilitychange"))`
	b.text(hide)
	b.await(`heard.contexts[0].state === "suspended"`)
	b.text(`delete document.hidden, document.dispatchEvent(new Event("visibilitychange"))`)
	b.await(`heard.contexts[0].state === "running"`)
}

func (s site) mute(t *testing.T) {
	b := s.listen(t, "&mute")
	b.text("new Promise((done) => setTimeout(done, 500))")
	b.expect("heard.contexts.length === 0")
}
