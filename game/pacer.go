package game

import (
	"fmt"
	"runtime/debug"
	"time"
)

// pacer runs work that is too long for one frame. The work stops where it calls rest, and goes on
// in a later frame. It has a goroutine of its own, but never runs beside its caller.
// iter.Pull would do, were it not that a phone finishes the work from a thread of the system's.
type pacer struct {
	// share is how long the work runs before it takes a rest.
	share time.Duration
	// resume is nil unless there is work in hand.
	resume  chan struct{}
	stopped chan stop
	resumed time.Time
}

// stop is why work has handed control back.
type stop struct {
	resting bool
	// crash describes the panic that ended it, if one did.
	crash string
}

func (p *pacer) busy() bool { return p.resume != nil }

// begin takes on some work, which waits for the first call of goOn.
func (p *pacer) begin(work func()) {
	p.resume, p.stopped = make(chan struct{}), make(chan stop)
	go func() {
		defer func() {
			var end stop
			if thrown := recover(); thrown != nil {
				end.crash = fmt.Sprintf("%v\n\n%s", thrown, debug.Stack())
			}
			p.stopped <- end
		}()
		<-p.resume
		work()
	}()
}

// goOn runs the work until it rests or ends. If it panics, so does goOn.
func (p *pacer) goOn() {
	p.resumed = time.Now()
	p.resume <- struct{}{}
	s := <-p.stopped
	if !s.resting {
		p.resume = nil
	}
	if s.crash != "" {
		panic(s.crash)
	}
}

// finish runs any work in hand to its end.
func (p *pacer) finish() {
	for p.busy() {
		p.goOn()
	}
}

// rest leaves the rest of the work to the next frame, if it has had its share of this one. Outside any work it does nothing.
func (p *pacer) rest() {
	if p.busy() && time.Since(p.resumed) >= p.share {
		p.stopped <- stop{resting: true}
		<-p.resume
	}
}
