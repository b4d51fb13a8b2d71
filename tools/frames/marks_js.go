package main

import (
	"fmt"
	"syscall/js"
	"time"
)

// marker puts marks around frames in the browser's trace, which alone knows the page's CPU time.
type marker struct{ last time.Time }

// begin makes sure that the last mark is at most a millisecond old. One for every tick would swamp the trace.
func (m *marker) begin() {
	if time.Since(m.last) > time.Millisecond {
		performance := js.Global().Get("performance")
		performance.Call("clearMarks") // from the page's own list
		performance.Call("mark", beginMark)
		m.last = time.Now()
	}
}

// end leaves a mark once the engine has finished the frame in hand, and so returns to the browser.
func (m *marker) end(f stall) {
	performance := js.Global().Get("performance")
	js.Global().Call("queueMicrotask", performance.Get("mark").Call("bind", performance, fmt.Sprintf("%s\t%s\t%d", f.tour, f.after, f.tick)))
	m.last = time.Time{}
}
