package workshop

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/workshop"
)

// mapTool is what a stroke does, unless it begins on the hunter or the horse.
type mapTool int

const (
	wallTool mapTool = iota
	sandTool
	waterTool
	eraser
	lookTool
)

var mapTools = [...]struct {
	key, icon string
	tile      mapfile.Tile
}{
	wallTool:  {"workshop.brush.wall", "icon/wall", mapfile.Wall},
	sandTool:  {"workshop.brush.sand", "icon/sand", workshop.Sand},
	waterTool: {"workshop.brush.water", "icon/drop", workshop.Water},
	eraser:    {"workshop.brush.erase", "icon/eraser", mapfile.Floor},
	lookTool:  {key: "workshop.brush.look", icon: "icon/hand"},
}

// brush is the player's hand on the map.
type brush struct {
	hand
	tool mapTool
	// tile is what the present stroke lays. If carrying is set it moves an end instead.
	tile     mapfile.Tile
	carrying bool
	end      workshop.End
	// offMap is set for a stroke that began beyond the map.
	offMap bool
	// takesBack is set while a stroke rests where it began, on what it would lay. Let go there, it takes that away.
	takesBack bool
}

func (m *mapBench) toolbar(u *ui.UI, column image.Rectangle) {
	chosen := mapTool(m.nextTool(u, int(m.brush.tool), len(mapTools)))
	picked := chosen != m.brush.tool
	for i, tool := range mapTools {
		if u.Option(ui.CutTop(&column, u.Row), ui.Button{Key: tool.key, Icon: tool.icon, IconOnly: true}, mapTool(i) == chosen) {
			chosen, picked, m.onMap = mapTool(i), true, true
		}
	}
	if m.brush.tool = chosen; picked {
		m.say(u.Lang.Get(mapTools[chosen].key + "-note"))
	}
	if u.Button(ui.CutBottom(&column, u.Row), ui.Button{Key: "workshop.fit", Icon: "icon/map", IconOnly: true}) {
		m.fitted = true
	}
	if u.Button(ui.CutBottom(&column, u.Row), ui.Button{Key: "workshop.layout.next", Icon: layoutButtons[m.settings.Layout].Icon, IconOnly: true}) {
		m.setLayout((m.settings.Layout + 1) % workshop.Layouts)
	}
}

// reach returns how many cells the brush covers to each side: none, until cells are too small to aim at.
func (m *mapBench) reach() int {
	const leastPixels = 4
	return int(leastPixels / m.cellSize().Y)
}

// endAt returns the end whose figure or cell is at a point of the world.
func (m *mapBench) endAt(at grid.Vec) (end workshop.End, ok bool) {
	const chest, radius = 12, 11
	view, zoom := m.look().view, m.camera.Zoom()
	for end, cell := range m.Ends {
		body := view.Centre(cell)
		if m.camera.Far() {
			ok = body.Sub(at).Len()*zoom < radius
		} else {
			ok = body.Sub(grid.V(0, chest)).Sub(at).Len() < radius
		}
		if ok || view.CellAt(at) == cell {
			return workshop.End(end), true
		}
	}
	return 0, false
}

func (m *mapBench) paint(in input.Frame) {
	b, on := &m.brush, surface{view: m.look().view, camera: m.camera, cells: m.Bounds()}
	if m.onMap {
		on.stride = 1 + 2*m.reach()
	}
	k := b.follow(in, on)
	if k.began {
		m.Seal()
		b.end, b.carrying = m.endAt(k.origin)
		b.tile = mapTools[b.tool].tile
		b.takesBack = !b.carrying && b.tool != lookTool && m.reach() == 0 && m.Map.At(k.from).Cost() == b.tile.Cost()
		if b.offMap = !m.Map.Contains(k.from); b.carrying {
			m.env.Sound.Play(sound.Select)
		}
	}
	// A drag that begins in the sea moves the view, whatever the tool.
	pans := !b.carrying && (b.tool == lookTool || b.offMap)
	b.takesBack = b.takesBack && (!k.down || k.from == k.to)
	switch {
	case k.ended:
		if b.carrying = false; b.takesBack {
			b.tile = mapfile.Floor
			m.lay(stroke{began: true, down: true, from: k.from, to: k.from})
		}
		m.Seal()
		m.env.Changed()
	case !k.down || pans:
	case b.carrying:
		m.carry(k)
	default:
		m.lay(k)
	}
	if !in.Device.Points() && k.from != k.to && !m.fitted {
		m.camera.Reveal(on.view.Centre(k.to), m.area.Inset(min(m.area.Dx(), m.area.Dy())/5))
	}
	m.steer(in, k.down && pans)
}

func (m *mapBench) carry(k stroke) {
	if end := m.brush.end; k.from != k.to && k.to != m.Ends[end] && m.Move(end, k.to) == nil {
		m.env.Sound.Play(sound.StepGrass)
		m.learn(dragLesson)
		m.edited()
	}
}

func (m *mapBench) lay(k stroke) {
	tile, changed := m.brush.tile, false
	for middle := range k.cells() {
		for c := range grid.Cells(m.underBrush(middle)) {
			// Only the ends refuse, and a stroke passes them by.
			if laid, _ := m.Paint(c, tile); laid {
				changed = true
				m.colors.Set(c, colorOf(tile))
				m.puff(c)
			}
		}
	}
	if !changed {
		return
	}
	if tile == mapfile.Floor {
		m.env.Sound.Play(sound.Erase)
	} else {
		m.env.Sound.Play(sound.Paint)
	}
	m.learn(paintLesson)
	m.edited()
}

func (m *mapBench) underBrush(middle grid.Cell) image.Rectangle {
	return image.Rectangle{middle, middle.Add(image.Pt(1, 1))}.Inset(-m.reach()).Intersect(m.Bounds())
}

func (m *mapBench) puff(c grid.Cell) {
	if !m.camera.Far() {
		m.effects.Burst(mapview.Particle{At: m.look().view.Centre(c), Velocity: grid.V(0, -1), Gravity: .08, Life: 22, Size: 4, Color: gfx.Cream}, 5, 1.4)
	}
}

func (m *mapBench) edited() {
	m.unsaved = true
	m.search(hurrying)
}
