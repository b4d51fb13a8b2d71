//go:build e2e

package e2e

import (
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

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

func (s site) showProgressAndCrash(t *testing.T) {
	program, content := s.files[partName(s.files, ".wasm")], s.files[partName(s.files, ".zip")]
	half, seen := len(program)/2, make(chan struct{})
	h, b := s.open(t, desktop())
	h.serve(except(".wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Type", "application/octet-stream")
		// A failed write fails the load, which the test sees.
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = packer.Write(program[:half])
		_, _ = packer.Flush(), http.NewResponseController(w).Flush()
		select {
		case <-seen:
			_, _ = packer.Write(program[half:])
			_ = packer.Close()
		case <-r.Context().Done():
		}
	}, static(s.files)))
	b.do(chromedp.Navigate(h.address))
	percent := strconv.Itoa(100 * (half + len(content)) / (len(program) + len(content)))
	b.until("the bar is at "+percent, func() bool {
		return b.text(`document.body.dataset.state + document.querySelector("[role=progressbar]").ariaValueNow`) == "loading"+percent
	})
	close(seen)
	b.settlesAt("ready")

	// The engine asks for the gamepads on every frame, and an exception there is a panic in Go.
	b.text(`navigator.getGamepads = () => { throw new Error("the horse has bolted") }`)
	b.until("the page gives up", func() bool { return b.text("document.body.dataset.state") == "error" })
	b.shows("the game has stopped", "the horse has bolted", "Reload")
}

func (s site) explainFailedStarts(t *testing.T) {
	cutShort := func(ending string) http.HandlerFunc {
		return except(ending, func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(s.files[partName(s.files, ending)][:1000])
		}, static(s.files))
	}
	noProgram := except(".wasm", http.NotFound, static(s.files))
	for _, c := range []struct {
		name, query, script string
		answer              http.HandlerFunc
		want                []string
	}{
		{name: "no program", answer: noProgram, want: []string{"could not be downloaded", "404", "Reload"}},
		{name: "in Korean", query: "?lang=ko", answer: noProgram, want: []string{"내려받지 못했어요"}},
		{name: "half a program", answer: cutShort(".wasm"), want: []string{"could not be downloaded"}},
		{name: "half the content", answer: cutShort(".zip"), want: []string{"could not be downloaded"}},
		{name: "no such scene", query: "?scene=moon", want: []string{`unknown scene "moon"`, "Start without options"}},
		{name: "bad seed", query: "?seed=many", want: []string{"options in this address", "want a whole number"}},
		{name: "no WebGL", script: "HTMLCanvasElement.prototype.getContext = () => null", want: []string{"needs WebGL 2"}},
		{name: "no WebAssembly", script: "delete globalThis.WebAssembly", want: []string{"cannot run WebAssembly"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			h, b := s.open(t, desktop())
			if c.answer != nil {
				h.serve(c.answer)
			}
			b.inject(c.script)
			b.do(chromedp.Navigate(h.address + c.query))
			b.settlesAt("error")
			b.shows(c.want...)
		})
	}
	t.Run("no JavaScript", func(t *testing.T) {
		h, b := s.open(t, desktop())
		call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		b.do(chromedp.Navigate(h.address))
		b.shows("needs JavaScript", "자바스크립트")
	})
}
