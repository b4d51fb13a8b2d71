package workshop

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/world/workshop"
)

var (
	methodButtons = [...]struct {
		key   string
		width int
	}{pathfind.AStar: {"workshop.method.a-star", 40}, pathfind.JumpPoints: {"workshop.method.jump", 54}, pathfind.Dijkstra: {"workshop.method.dijkstra", 74}}

	movesKeys = [...]string{pathfind.Four: "workshop.moves.four", pathfind.Eight: "workshop.moves.eight", pathfind.Hex: "workshop.moves.hex"}
)

func (m *mapBench) lensPanel(u *ui.UI, r image.Rectangle) {
	const sumHeight, lines = 2*gfx.LineHeight + ui.Padding, 4
	slider := max(u.Row, sliderHeight)
	body := u.Panel(ui.CutTop(&r, 3*u.Row+slider+sumHeight+lines*gfx.LineHeight+2*ui.Gap+2*ui.Padding))
	row := ui.CutTop(&body, u.Row)
	for method, b := range methodButtons {
		if u.Option(ui.CutLeft(&row, b.width), ui.Button{Key: b.key}, m.settings.Method == pathfind.Method(method)) {
			m.setMethod(pathfind.Method(method))
		}
	}
	row = ui.CutTop(&body, u.Row)
	for moves, key := range movesKeys {
		if u.Option(ui.Share(row, moves, len(movesKeys)), ui.Button{Key: key}, m.settings.Moves == pathfind.Moves(moves)) {
			m.say(u.Lang.Get(key + "-note"))
			m.setMoves(pathfind.Moves(moves))
		}
	}
	body.Min.Y += ui.Gap
	m.transport(u, ui.CutTop(&body, u.Row))
	rate := u.Lang.Get("workshop.lens.rate", u.Lang.Int(stepsPerSecond[m.settings.Speed]))
	u.Slider(ui.CutTop(&body, slider), ui.Slider{Key: "workshop.lens.speed", Max: workshop.MostSpeed, Value: rate}, &m.settings.Speed)
	m.sum(u, ui.CutTop(&body, sumHeight))
	body.Min.Y += ui.Gap
	m.tally(u, body)
}

// setMethod makes way for jump points, which need four-way steps that all cost the same. It asks before it changes the map.
func (m *mapBench) setMethod(method pathfind.Method) {
	if method == pathfind.JumpPoints && !m.Even() {
		m.env.Open(m.choices("workshop.level-out", "", 2,
			action{ui.Button{Key: "menu.cancel"}, func() {}},
			action{ui.Button{Key: "workshop.level-out.yes", Icon: "icon/eraser", Kind: ui.Main}, func() {
				m.chores.do(func(pass workshop.Pass) { m.remake(pass, func() { m.Level(pass) }) })
				m.useMethod(method)
			}},
		))
		return
	}
	m.useMethod(method)
}

func (m *mapBench) useMethod(method pathfind.Method) {
	note := methodButtons[method].key + "-note"
	if method == pathfind.JumpPoints && m.settings.Moves != pathfind.Four {
		note = "workshop.lens.jumps-four"
		m.setMoves(pathfind.Four)
	}
	m.chores.do(func(pass workshop.Pass) {
		m.settings.Method = method
		m.say(m.env.Lang.Get(note))
		m.learn(compareLesson)
		m.searchAnew(watching, pass)
		m.env.Changed()
	})
}

// transport shows the buttons that move the search on. Either starts a finished one over.
func (m *mapBench) transport(u *ui.UI, row image.Rectangle) {
	l := &m.lens
	if u.Button(ui.CutLeft(&row, u.Row), ui.Button{Key: "workshop.lens.restart", Icon: "icon/restart", IconOnly: true}) {
		m.search(paused)
	}
	step := ui.Button{Key: "workshop.lens.step", Icon: "icon/step", Shortcut: input.Advance, Beckon: m.lesson() == stepLesson}
	if u.Button(ui.Share(row, 0, 2), step) {
		if l.Done() {
			m.search(paused)
		}
		l.pace, m.remarkEnds = paused, 0
		m.step(1)
		m.learn(stepLesson)
	}
	run, next := ui.Button{Key: "workshop.lens.run", Icon: "icon/play", Shortcut: input.Run}, watching
	if l.pace == watching && !l.Done() {
		run.Label, run.Icon, next = u.Lang.Get("workshop.lens.stop"), "icon/pause", paused
	}
	if u.Button(ui.Share(row, 1, 2), run) {
		if l.pace = next; l.Done() {
			m.search(next)
		}
	}
}

// inspected returns the node under the cursor, or else the one that was closed last.
func (m *mapBench) inspected() (n pathfind.Node, ok bool) {
	if n, ok = m.lens.At(m.brush.cell); ok && m.brush.shown {
		return n, true
	}
	if n, ok = m.lens.Last(); ok {
		return n, true
	}
	return m.lens.At(m.Ends[workshop.Start])
}

// sum spells out G + H = F for a cell.
func (m *mapBench) sum(u *ui.UI, r image.Rectangle) {
	u.Well(r, gfx.Cream)
	n, known := m.inspected()
	r = ui.Place(r, ui.Centre, r.Dx()-2, 2*gfx.LineHeight)
	for i, term := range [...]struct {
		key, sign string
		value     int
	}{{"workshop.lens.g", "", n.G}, {"workshop.lens.h", "+", n.H}, {"workshop.lens.f", "=", n.F()}} {
		box, value := ui.Share(r, i, 3), "-"
		if known {
			value = u.Lang.Int(term.value)
		}
		u.Label(ui.CutTop(&box, gfx.LineHeight), u.Lang.Get(term.key), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		u.Fitted(box, value, gfx.Pen{Bold: true, Align: gfx.Centre})
		u.Label(ui.Place(box, ui.Left, ui.Padding, box.Dy()).Sub(image.Pt(ui.Gap, 0)), term.sign, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
	}
}

// tally is the map's legend, with the search's figures.
func (m *mapBench) tally(u *ui.UI, r image.Rectangle) {
	l := &m.lens
	open, closed := l.Counts()
	cost, took := "-", "-"
	if last, _ := l.Last(); l.Found() {
		cost = u.Lang.Int(last.G)
	} else if l.Done() {
		cost = u.Lang.Get("workshop.lens.none")
	}
	if l.took != "" {
		took = u.Lang.Get("workshop.lens.ms", l.took)
	}
	for _, line := range [...]struct {
		key, value string
		swatch     gfx.Color
	}{
		{"workshop.lens.open", u.Lang.Int(open), openColor}, {"workshop.lens.closed", u.Lang.Int(closed), closedColors[1]},
		{"workshop.lens.cost", cost, wayColor}, {"workshop.lens.time", took, 0},
	} {
		row := ui.CutTop(&r, gfx.LineHeight)
		if swatch := ui.Place(ui.CutLeft(&row, gfx.LineHeight), ui.Left, 11, 11); line.swatch != 0 {
			u.Round(swatch, gfx.Ink)
			u.Fill(swatch.Inset(1), line.swatch)
		}
		row.Max.X -= u.Label(row, line.value, gfx.Pen{Bold: true, Align: gfx.End})
		u.Fitted(row, u.Lang.Get(line.key), gfx.Pen{})
	}
}

// lesson returns the next thing to try, or 0. None interrupts a search that is being watched.
func (m *mapBench) lesson() lesson {
	for _, l := range [...]lesson{paintLesson, dragLesson, stepLesson, compareLesson} {
		if !m.knows(l) && (m.lens.Done() || m.lens.pace == hurrying) {
			return l
		}
	}
	return 0
}

// lensPrompt tells what the last step did while the player steps, and otherwise what to try.
func (m *mapBench) lensPrompt(u *ui.UI, area image.Rectangle) string {
	l, words := &m.lens, u.Lang
	last, begun := l.Last()
	switch lesson := m.lesson(); {
	case l.Done() && !l.Found():
		return words.Get("workshop.lens.no-path")
	case l.pace == paused && !begun:
		return words.Get("workshop.lens.first")
	case l.pace == paused && l.Found():
		return words.Get("workshop.lens.found")
	case l.pace == paused:
		return words.Get("workshop.lens.stepped", words.Int(last.F()), words.Int(l.reached))
	case m.camera.Far() && !m.knows(zoomLesson):
		return m.env.Prompt("workshop.learn.zoom", m.env.KeyName(input.ZoomIn))
	case lesson == paintLesson:
		return m.keyPrompt("workshop.learn.paint")
	case lesson == dragLesson:
		if at := m.camera.ToScreen(m.look().view.Centre(m.Ends[workshop.Goal])); u.Device.Points() && !m.brush.down && at.Floor().In(area) {
			ui.Point(u.Canvas, u.Kit, at)
		}
		return m.keyPrompt("workshop.learn.drag")
	case lesson == stepLesson:
		return words.Get("workshop.learn.step")
	case lesson == compareLesson:
		return words.Get("workshop.learn.compare")
	case !m.knows(paintLesson):
		return words.Get("workshop.learn.watch")
	}
	return ""
}
