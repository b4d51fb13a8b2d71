package solve

import "math"

// table remembers positions by their hash. It is open-addressed because the search spends much of
// its time here, and a pass must be able to empty it without freeing it.
type table struct {
	entries []entry
	used    int
}

type entry struct {
	hash  uint64
	index int32 // in the layer at depth
	depth int16
	left  int16 // the most time with which the position has been reached
}

func (t *table) reset() {
	clear(t.entries)
	t.used = 0
}

// find returns a hash's entry, which is valid until the next call. A new one has no time left at all.
func (t *table) find(hash uint64) *entry {
	if t.used*2 >= len(t.entries) {
		t.grow()
	}
	hash |= 1 // 0 marks a free entry
	e := t.slot(hash)
	if e.hash == 0 {
		*e = entry{hash: hash, left: math.MinInt16}
		t.used++
	}
	return e
}

func (t *table) slot(hash uint64) *entry {
	for i := hash >> 1; ; i++ {
		if e := &t.entries[i&uint64(len(t.entries)-1)]; e.hash == hash || e.hash == 0 {
			return e
		}
	}
}

func (t *table) grow() {
	old := t.entries
	t.entries = make([]entry, max(2*len(old), 1024))
	for _, e := range old {
		if e.hash != 0 {
			*t.slot(e.hash) = e
		}
	}
}
