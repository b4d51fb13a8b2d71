package workshop

import (
	"strconv"
	"time"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/pathfind"
	"homeward/world/grid"
	"homeward/world/workshop"
)

// pace is how the lens moves its search on.
type pace int

const (
	// paused waits for the Step button, watching goes at the slider's speed, and hurrying keeps up with an edit.
	paused pace = iota
	watching
	hurrying
)

// stepsPerSecond is the stops of the speed slider.
var stepsPerSecond = [workshop.MostSpeed + 1]int{2, 4, 8, 15, 30, 120, 500, 2000, 8000, 30_000, 120_000}

// speedFor returns a speed at which a search of so many cells takes a few seconds.
func speedFor(cells int) (speed int) {
	for speed < workshop.MostSpeed && stepsPerSecond[speed]*12 < cells {
		speed++
	}
	return speed
}

const openColor gfx.Color = 0xffd84a

// closedColors run from the start outwards.
var closedColors = [...]gfx.Color{0xc4b4ff, 0x9478f8, 0xc868e8, 0xff84c0}

// lens is the search on the map, as far as the player has let it go.
type lens struct {
	pathfind.Trace
	pace pace
	// owed counts sixtieths of a step that the speed has allowed for.
	owed int
	// marks colours the open and the closed cells. shades is closedColors by steps of G, which span a cost of span.
	marks  gfx.Mosaic
	shades [48]gfx.Color
	span   int
	// way leads to the cell that was closed last, and reached is how many cells that step opened.
	way     []grid.Cell
	reached int
	// steppedAt is the tick of the last step.
	steppedAt int
	// took is the whole search's time at full speed in milliseconds, once it has been measured.
	took string
	// watched is the time that the steps took with their marking.
	watched time.Duration
}

// Trace returns the search that the lens shows, to be read.
func (s *Scene) Trace() *pathfind.Trace { return &s.maps.lens.Trace }

// SearchTime returns the lens's figure in milliseconds, or nothing while it has none.
func (s *Scene) SearchTime() string { return s.maps.lens.took }

// searchAnew is search on a Map that has just been made, which has its tables to build.
func (m *mapBench) searchAnew(pace pace, pass workshop.Pass) {
	if m.settings.Bench == workshop.SearchBench {
		m.Prepare(&m.lens.Trace, m.settings.Method, pass)
	}
	m.search(pace)
}

// search starts the lens afresh. Away from its bench it only clears the marks.
func (m *mapBench) search(pace pace) {
	l := &m.lens
	l.marks.Reset(m.Bounds().Max)
	l.pace, l.owed, l.way, l.took, l.watched = pace, 0, l.way[:0], "", 0
	if m.settings.Bench != workshop.SearchBench || m.walker != nil {
		return
	}
	start, goal := m.Ends[workshop.Start], m.Ends[workshop.Goal]
	m.Map.Trace(&l.Trace, start, goal, m.settings.Method)
	if l.Method() != m.settings.Method {
		m.settings.Method = l.Method()
		m.say(m.env.Lang.Get("workshop.lens.no-longer-jumps"))
	}
	if l.span = 3*m.Map.Moves().Distance(start, goal)/2 + 1; m.Map.Moves() == pathfind.Eight {
		l.span *= pathfind.Straight
	}
	for i := range l.shades {
		l.shades[i] = gfx.Gradient(closedColors[:], gfx.Progress(i, len(l.shades)-1))
	}
	m.mark()
}

// mark colours the cells that the last step changed, and returns how many that was.
func (m *mapBench) mark() (cells int) {
	l := &m.lens
	l.reached = 0
	for n := range l.Reached() {
		l.reached++
		m.markNode(n)
	}
	if n, ok := l.Last(); ok {
		m.markNode(n)
	}
	return 1 + l.reached
}

func (m *mapBench) markNode(n pathfind.Node) {
	const sheer, solid gfx.Color = 0x98 << 24, 0x28 << 24
	l, color := &m.lens, openColor
	if n.Closed {
		// The shades go there and back, so that a long search keeps showing its rings.
		last := len(l.shades) - 1
		shade := n.G * last / l.span % (2 * last)
		color = l.shades[min(shade, 2*last-shade)]
	}
	// Sand and water show through, as they are why the search went as it did.
	if m.Tiles[n.Cell.Y*m.Width+n.Cell.X].Cost() > 1 {
		l.marks.Set(n.Cell, color|sheer)
	} else {
		l.marks.Set(n.Cell, color|solid)
	}
}

// advance gives the search its share of a tick.
func (m *mapBench) advance() {
	const ticksPerSecond, restTicks = 60, 10
	switch l := &m.lens; {
	case l.Done():
		if l.took == "" && !m.env.ClockStopped() && !m.brush.down && m.env.Ticks-l.steppedAt > restTicks {
			l.time()
		}
	case l.pace == hurrying:
		m.step(len(m.Tiles) + 1)
	case l.pace == watching:
		l.owed += stepsPerSecond[m.settings.Speed]
		if l.owed >= ticksPerSecond {
			m.step(l.owed / ticksPerSecond)
			l.owed %= ticksPerSecond
		}
	}
}

// step takes so many steps, or as many as fit a frame.
func (m *mapBench) step(steps int) {
	const mostCells = 12_000
	l, began := &m.lens, time.Now()
	for cells := 0; steps > 0 && cells < mostCells && !l.Done(); steps-- {
		l.Step()
		cells += m.mark()
	}
	l.watched += time.Since(began)
	l.way, l.steppedAt = l.Way(l.way), m.env.Ticks
	switch last, _ := l.Last(); {
	case l.pace == hurrying:
	case l.Found():
		m.env.Sound.Play(sound.Found)
		m.cheer(last.Cell)
	case l.Done():
		m.env.Sound.Play(sound.NoPath)
	default:
		m.env.Sound.PlayShot(sound.Shot{Effect: sound.SearchStep, Pitch: 12 * gfx.Progress(last.G, max(last.F(), l.span))})
	}
}

// time runs the finished search again, often enough for a browser's coarse clock. One so long that
// it would hold up the frame gets the time that it took to watch, as an upper bound.
func (l *lens) time() {
	const enough, mostRuns, mostCells = time.Millisecond, 10_000, 300_000
	if _, closed := l.Counts(); closed > mostCells {
		l.took = "< " + milliseconds(l.watched)
		return
	}
	began, runs := time.Now(), time.Duration(0)
	for ; runs == 0 || runs < mostRuns && time.Since(began) < enough; runs++ {
		l.Repeat()
	}
	l.took = milliseconds(time.Since(began) / runs)
}

func milliseconds(d time.Duration) string {
	decimals := 1
	if d < time.Millisecond {
		decimals = 4
	}
	return strconv.FormatFloat(d.Seconds()*1000, 'f', decimals, 64)
}
