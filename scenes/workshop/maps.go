package workshop

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/scenes/mapview"
	"homeward/world/grid"
	"homeward/world/workshop"
)

// panelWidth is that of the controls beside the map.
const panelWidth = 184

// mapBench is the map in hand, with the generator, the search lens and the walk on it.
type mapBench struct {
	*Scene
	*workshop.MapEditor
	unsaved bool

	camera *gfx.Camera
	// area is the part of the screen that is left for the map. While fitted, the camera keeps all of the map in it.
	area   image.Rectangle
	fitted bool

	looks   [workshop.Layouts]look
	colors  gfx.Mosaic
	props   mapview.Props
	effects mapview.Effects

	generator generator
	lens      lens
	brush     brush
	// walker is set while the player walks the map as the hunter.
	walker *walker
}

func newMapBench(s *Scene) *mapBench {
	m := &mapBench{Scene: s, camera: gfx.NewCamera(&s.env.Display), fitted: true, looks: loadLooks(s.env.Art)}
	for i := range m.looks {
		m.looks[i].paintWilds()
	}
	m.MapEditor = &workshop.MapEditor{}
	s.chores.do(func(pass workshop.Pass) {
		if !m.load(pass) {
			m.Field, _ = workshop.Recipe{Width: 15, Height: 10, Seed: s.env.NewSeed(), Percent: 22}.Begin().Step(math.MaxInt)
			m.unsaved = true
		}
		m.generator.wanted = m.Recipe
		m.brush = brush{tool: wallTool, hand: hand{cell: m.Bounds().Max.Div(2)}}
		pass(len(m.Tiles))
		m.SetMoves(s.settings.Moves)
		m.recolor(pass)
		m.searchAnew(watching, pass)
	})
	return m
}

// load takes up the saved field, and reports whether there was one. The tiles are unpacked after the
// store has let go, as it cannot wait for another frame.
func (m *mapBench) load(pass workshop.Pass) bool {
	const readWork = 4 // reading a byte of the save counts for so many cells
	var saved workshop.MapSave
	if !store.Load(m.env.Store, workshop.MapSaveName, func(save workshop.MapSave) error {
		saved = save
		return save.Skim()
	}) {
		return false
	}
	pass(readWork * len(saved.Tiles))
	var err error
	if m.Field, err = saved.RestorePaced(pass); err == nil {
		return true
	}
	// Now the store has to see the damage, to keep a copy and fall back on the save before.
	return store.Load(m.env.Store, workshop.MapSaveName, func(save workshop.MapSave) (err error) {
		m.Field, err = save.Restore()
		return err
	})
}

func (m *mapBench) look() *look { return &m.looks[m.settings.Layout] }

// replaced brings all else in line with a field that has taken the place of one of a size.
func (m *mapBench) replaced(was image.Rectangle, pass workshop.Pass) {
	if m.Bounds() != was {
		m.fitted, m.settings.Speed = true, speedFor(len(m.Tiles))
		m.brush.cell = m.Bounds().Max.Div(2)
	}
	m.unsaved = true
	m.recolor(pass)
	m.searchAnew(hurrying, pass)
}

// remake makes a change to the whole field, which calls off what the generator has yet to make.
func (m *mapBench) remake(pass workshop.Pass, change func()) {
	was := m.Bounds()
	pass(len(m.Tiles))
	change()
	m.generator = generator{wanted: m.Recipe}
	m.replaced(was, pass)
	m.env.Changed()
}

func (m *mapBench) travel(back bool) {
	step := m.Redo
	if back {
		step = m.Undo
	}
	m.chores.do(func(pass workshop.Pass) { m.remake(pass, step) })
}

// setLayout shows the map another way. Hexes are searched as hexes, and the others as squares.
func (m *mapBench) setLayout(layout workshop.Layout) {
	moves := m.settings.Moves
	if layout == workshop.Hexes {
		moves = pathfind.Hex
	} else if moves == pathfind.Hex {
		moves = pathfind.Four
	}
	m.arrange(layout, moves)
}

func (m *mapBench) setMoves(moves pathfind.Moves) {
	layout := m.settings.Layout
	if moves == pathfind.Hex {
		layout = workshop.Hexes
	} else if layout == workshop.Hexes {
		layout = workshop.Squares
	}
	m.arrange(layout, moves)
}

func (m *mapBench) arrange(layout workshop.Layout, moves pathfind.Moves) {
	if layout != m.settings.Layout {
		m.settings.Layout, m.fitted = layout, true
		m.frame()
		m.camera.Settle()
	}
	if moves != m.settings.Moves {
		m.settings.Moves = moves
		m.chores.do(func(pass workshop.Pass) {
			pass(len(m.Tiles))
			m.SetMoves(moves)
			m.searchAnew(watching, pass)
		})
	}
}

func (m *mapBench) controls(u *ui.UI, bar, room image.Rectangle) {
	if barButton(u, &bar, ui.Button{Key: "workshop.files.title", Icon: "icon/open"}, 0) {
		m.env.Open(m.files())
	}
	panel, searching := ui.CutRight(&room, panelWidth), m.settings.Bench == workshop.SearchBench
	room.Max.X -= ui.Gap
	var prompt string
	if searching {
		m.toolbar(u, ui.CutLeft(&room, u.Row))
		room.Min.X += ui.Gap
		m.lensPanel(u, panel)
		prompt = m.lensPrompt(u, room)
	} else {
		m.generatorPanel(u, panel)
		prompt = m.generatorPrompt(u)
	}
	if m.area = m.prompt(u, room, prompt); u.Age() == 1 {
		m.frame()
		m.camera.Settle()
	}
}

// frame keeps the camera on the map, and lets it go just far enough out to see all of it.
func (m *mapBench) frame() {
	extent := m.look().view.Extent(m.Bounds()).Inset(-ui.Gap)
	whole := min(float64(m.area.Dx())/float64(extent.Dx()), float64(m.area.Dy())/float64(extent.Dy()))
	m.camera.Widest = .8 * min(whole, .5)
	m.camera.Limits = extent.Inset(-int(float64(m.env.Display.Bounds().Dx()) / 2 / m.camera.Zoom()))
	if m.walker != nil {
		m.camera.Limits = extent.Inset(-walkMargin)
	} else if m.fitted {
		m.camera.Limits = image.Rectangle{}
		m.camera.Fit(extent, m.area)
	}
}

// steer moves the camera as the player asks. A plain drag counts only if it pans.
func (m *mapBench) steer(in input.Frame, pans bool) {
	if !pans && !in.Pointer.Alt {
		in.Pointer.Drag = grid.Vec{}
	}
	m.frame()
	if mapview.Steer(m.camera, in, m.env.Display) || in.Zoom != 0 || in.Pointer.Pinch != 0 {
		m.fitted = false
	}
	if in.Zoom != 0 || in.Pointer.Pinch != 0 {
		m.learn(zoomLesson)
	}
}

func (m *mapBench) update(in input.Frame) {
	m.effects.Update()
	switch {
	case m.walker != nil:
		m.walk(in)
	case m.settings.Bench == workshop.SearchBench:
		m.paint(in)
		m.advance()
	default:
		m.steer(in, true)
	}
}

// cellSize returns about how wide and high a cell is on the screen.
func (m *mapBench) cellSize() grid.Vec { return m.look().size.Mul(m.camera.Zoom()) }

// Camera returns the one on the map, and View how its cells lie.
func (s *Scene) Camera() (*gfx.Camera, grid.View) {
	if s.settings.Bench == workshop.RoadBench {
		return s.roads.stage.Camera, grid.Road
	}
	return s.maps.camera, s.maps.look().view
}

// Cursor returns the cell that the hand is on.
func (s *Scene) Cursor() grid.Cell {
	if s.settings.Bench == workshop.RoadBench {
		return s.roads.hand.cell
	}
	return s.maps.brush.cell
}
