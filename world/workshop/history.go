package workshop

// mostSteps is how far back a history goes.
const mostSteps = 200

// history holds the states before and after an editor's present one. All changes from one Seal to the
// next are one step, so that a stroke of the brush is undone whole.
type history[T any] struct {
	past, future []T
	unsealed     bool
}

// Seal ends the present step.
func (h *history[T]) Seal() { h.unsealed = false }

// CanUndo reports whether there is a step to take back.
func (h *history[T]) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether a step has been taken back, with no change since.
func (h *history[T]) CanRedo() bool { return len(h.future) > 0 }

// record is called before each change. It keeps so many steps at most.
func (h *history[T]) record(present func() T, most int) {
	if h.unsealed {
		return
	}
	h.past, h.future, h.unsealed = append(h.past, present()), nil, true
	dropped := max(0, len(h.past)-most)
	clear(h.past[:dropped])
	h.past = h.past[dropped:]
}

// travel returns the state a step back or forward, or the present one if there is none.
func (h *history[T]) travel(present T, back bool) T {
	from, to := &h.future, &h.past
	if back {
		from, to = to, from
	}
	if len(*from) == 0 {
		return present
	}
	next := (*from)[len(*from)-1]
	*from, *to, h.unsealed = (*from)[:len(*from)-1], append(*to, present), false
	return next
}
