package workshop

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	"homeward/world/workshop"
)

// walkMargin is how far past the map's edge the view goes on a walk, so that the buttons never hide the hunter.
const walkMargin = 56

// walker is the hunter in the player's hands, on his way from one cell to the next.
type walker struct {
	*workshop.Walk
	from grid.Cell
	// progress is in 0..1, and grows by speed a tick. heading is as his sheet takes it.
	progress, speed float64
	heading         grid.Vec
	// result is what the player's way cost, once he has arrived.
	result int
	// led is set once the search has taken him a long way at one press.
	led bool
}

// Walking returns the player's walk over the map, or nil while there is none.
func (s *Scene) Walking() *workshop.Walk {
	if s.maps.walker == nil {
		return nil
	}
	return s.maps.walker.Walk
}

func (w *walker) position(view grid.View) grid.Vec {
	return view.Centre(w.from).Lerp(view.Centre(w.At), min(1, w.progress))
}

func (m *mapBench) setOut(pass workshop.Pass) {
	w := &walker{Walk: m.Walk(pass), from: m.Ends[workshop.Start], progress: 1, heading: grid.V(0, 1)}
	pass(len(m.Tiles))
	m.walker = w
	m.search(paused)
	screen := m.env.Display.Bounds()
	m.camera.Fit(screen.Add(w.position(m.look().view).Sub(gfx.Middle(screen)).Round()), screen)
}

func (m *mapBench) comeBack() {
	m.walker, m.fitted = nil, true
	m.search(hurrying)
}

func (m *mapBench) walkControls(u *ui.UI, bar, room image.Rectangle) {
	w, words := m.walker, u.Lang
	back := ui.Button{Key: "workshop.back", Icon: "icon/back", Shortcut: input.Back, Beckon: w.result > 0}
	if u.Button(ui.CutLeft(&bar, u.ButtonWidth(back)), back) {
		m.comeBack()
	}
	score, prompt := words.Get("workshop.walk.score", words.Int(w.Spent), words.Int(w.Cheapest)), ""
	switch {
	case !w.Reachable:
		score, prompt = words.Get("workshop.walk.spent", words.Int(w.Spent)), words.Get("workshop.walk.cut-off")
	case w.result > w.Cheapest:
		prompt = words.Get("workshop.walk.found", words.Int(w.result), words.Int(w.Cheapest))
	case w.result > 0 && w.led:
		prompt = words.Get("workshop.walk.led", words.Int(w.result))
	case w.result > 0:
		prompt = words.Get("workshop.walk.matched", words.Int(w.result))
	case w.Spent == 0:
		prompt = u.Prompt("workshop.learn.walk")
	}
	u.Label(u.Panel(ui.CutRight(&bar, u.Width(score, true)+3*ui.Padding)).Inset(-ui.Gap), score, gfx.Pen{Bold: true, Align: gfx.Centre})
	if prompt != "" {
		u.Note(room, ui.Bottom, prompt)
	}
	if at := m.camera.ToScreen(m.look().view.Centre(w.Goal)); !at.Floor().In(room) {
		// A sign at the edge shows the way to a horse that is out of sight.
		edge := grid.VecOf(within(room.Inset(2*ui.IconSide), at.Round()))
		way := at.Sub(edge)
		stage.Arrow(u.Canvas, edge.Add(way.Mul((18+2*gfx.Wave(u.Ticks, 50))/way.Len())), way.Mul(1/way.Len()), 12, gfx.Gold)
		stage.Token(u.Canvas, edge, u.Icons.Sprite("icon/horse"), gfx.Cream)
	}
}

func (m *mapBench) walk(in input.Frame) {
	w, view := m.walker, m.look().view
	if in.Pointer.Tap {
		m.send(view.CellAt(m.camera.ToWorld(in.Pointer.Pos)))
	}
	if m.Busy() {
		return // he must not move while his way is looked for
	}
	if w.progress < 1 {
		w.progress += w.speed
		m.camera.Follow(w.position(view))
	}
	if w.progress >= 1 {
		m.stride(in.Move)
	}
	m.steer(in, true)
}

func (m *mapBench) send(to grid.Cell) {
	m.chores.do(func(pass workshop.Pass) {
		if m.done(m.walker.Send(to, pass)) {
			const fewCells = 5
			m.walker.led = m.walker.led || len(m.walker.Ahead) > fewCells
			m.env.Sound.Play(sound.Select)
		}
	})
}

// stride starts the hunter's next step, if he has one to take: the way that he is pushed, or along his errand.
func (m *mapBench) stride(push grid.Vec) {
	const pixelsPerTick = 3
	w, view := m.walker, m.look().view
	if w.At == w.Goal && w.result == 0 && w.Spent > 0 {
		w.result = w.Spent
		m.env.Sound.Play(sound.Neigh)
		m.cheer(w.Goal)
	}
	next := w.At
	if push != (grid.Vec{}) {
		next = m.towards(push)
	} else if len(w.Ahead) > 0 {
		next = w.Ahead[0]
	}
	if next == w.At {
		m.face(push)
		return
	}
	tile, way := m.Map.At(next), view.Centre(next).Sub(view.Centre(w.At))
	m.face(way)
	w.from, w.progress, w.speed = w.At, 0, pixelsPerTick/way.Len()/math.Sqrt(float64(tile.Cost()))
	w.Step(next)
	m.env.Sound.Play([...]sound.Effect{grass: sound.StepGrass, sand: sound.StepSand, ford: sound.StepWater}[terrainOf(tile)])
}

// face turns the hunter in a screen direction, unless that is none.
func (m *mapBench) face(direction grid.Vec) {
	if m.settings.Layout == workshop.Isometric {
		direction = grid.Farm.Unproject(direction)
	}
	if direction != (grid.Vec{}) {
		m.walker.heading = direction
	}
}

// towards returns the neighbour that the hunter can enter and that lies most nearly in a screen
// direction, or his own cell if none is near it.
func (m *mapBench) towards(direction grid.Vec) grid.Cell {
	const leastFit, lean = .4, .01
	w, view := m.walker, m.look().view
	// A direction between two neighbours leans clockwise, or on hexes to each side in turn.
	aside := grid.V(-direction.Y, direction.X).Mul(lean)
	if m.settings.Layout == workshop.Hexes && w.At.Y&1 == 1 {
		aside = aside.Mul(-1)
	}
	direction = direction.Add(aside).Mul(1 / direction.Len())
	best, bestFit := w.At, leastFit
	for next := range m.Map.Neighbours(w.At) {
		step := view.Centre(next).Sub(view.Centre(w.At))
		if fit := step.Dot(direction) / step.Len(); fit > bestFit && w.CanStep(next) {
			best, bestFit = next, fit
		}
	}
	return best
}

func (m *mapBench) drawErrand(c *gfx.Canvas) {
	for _, cell := range m.walker.Ahead {
		dot(c, m.look().view.Centre(cell), gfx.Cream)
	}
}
