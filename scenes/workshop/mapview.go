package workshop

import (
	"iter"
	"math/bits"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	"homeward/world/workshop"
)

func (m *mapBench) draw(screen *gfx.Screen) {
	c, look := screen.World(m.camera), m.look()
	if m.camera.Far() {
		m.drawChart(c)
	} else {
		look.ground.Draw(c, m.layersAt)
	}
	m.drawMarks(c)
	searching := m.walker == nil && m.settings.Bench == workshop.SearchBench
	if searching {
		m.drawNodes(c, screen.Overlay)
	}
	if !m.camera.Far() {
		m.addProps(c)
	}
	if m.walker != nil {
		m.drawErrand(c)
	} else {
		// In the editor nothing may hide the path or its ends.
		m.props.Draw(c)
	}
	if searching {
		m.drawWay(c)
		m.drawCursor(c)
	}
	m.drawEnds(c, screen.Overlay)
	m.effects.Draw(c, screen.Overlay, m.camera)
}

// drawMarks colours the cells that the search has reached, and outlines all cells while they are large enough to show it.
func (m *mapBench) drawMarks(c *gfx.Canvas) {
	const leastPixels = 3
	gap := float64(m.settings.Gap) / 100
	if m.cellSize().Y*m.env.Display.Scale() < leastPixels {
		gap = 0
	}
	c.Mosaic(&m.lens.marks, m.look().view, gap, gfx.Night.Fade(.2+gap))
}

// addProps adds the walls, and what stands or glints round the map.
func (m *mapBench) addProps(c *gfx.Canvas) {
	const overhang, glintTicks, glintRest = 64, 12, 14
	look := m.look()
	for cell := range look.view.Covering(c.Bounds().Inset(-overhang)) {
		at, luck := look.view.Centre(cell), luckAt(cell)
		strewn := at.Add(grid.V(float64(luck>>4%25-12), float64(luck>>12%25)))
		switch terrain := m.terrainAt(cell); {
		case terrain == wall && look.wallScale != grid.Vec{}:
			// A block's top is lifted off its cell, whose lower edge is the foot of its front.
			m.props.Add(mapview.Prop{Frame: gfx.Frame{Body: look.wall.At(0, luck).Body}, At: at, Lift: 6, Style: gfx.Style{Scale: look.wallScale}})
		case terrain == wall:
			m.props.Add(mapview.Prop{Frame: look.wall.At(0, luck), At: at.Add(look.foot)})
		case terrain < near:
		case look.trees != nil && terrain == far && luck%3 == 0:
			m.props.Add(mapview.Prop{Frame: look.trees.At(0, luck>>8), At: strewn})
		case look.glints != nil && (m.env.Ticks/glintTicks+luck)%glintRest < look.glints.Len():
			c.Sprite(look.glints.At(0, (m.env.Ticks/glintTicks+luck)%glintRest).Body, at.Lerp(strewn, .4))
		}
	}
}

// inSight yields the cells of the map that can reach into a canvas.
func (m *mapBench) inSight(c *gfx.Canvas) iter.Seq[grid.Cell] {
	const overhang = 48
	return func(yield func(grid.Cell) bool) {
		for cell := range m.look().view.Covering(c.Bounds().Inset(-overhang)) {
			if m.Map.Contains(cell) && !yield(cell) {
				return
			}
		}
	}
}

// drawChart paints the map in plain colours. The shore is rings, so that only the surroundings' pattern lies under the map.
func (m *mapBench) drawChart(c *gfx.Canvas) {
	const underlap = -1 // cells: the shore fills the notches between hexes
	look, pixel := m.look(), 1/m.cellSize().Y
	// The pattern's cells double as the view widens, and so stay one or two interface pixels wide.
	c.Pattern(&look.wilds, 1<<bits.Len(uint(1/m.camera.Zoom())))
	inner := m.outline(underlap)
	for _, ring := range [...]struct {
		color gfx.Color
		out   float64
	}{{terrainColors[shore], 4 * pixel}, {look.nearColor, 12 * pixel}} {
		outer := m.outline(ring.out)
		for i := range outer {
			next := (i + 1) % len(outer)
			c.Polygon([]grid.Vec{inner[i], outer[i], outer[next], inner[next]}, ring.color)
		}
		inner = outer
	}
	c.Mosaic(&m.colors, look.view, 0, 0)
}

// outline returns the corners of the map, grown by so many cells.
func (m *mapBench) outline(cells float64) [4]grid.Vec {
	out, last := .5+cells, grid.VecOf(m.Bounds().Max).Sub(grid.V(1, 1))
	corners := [...]grid.Vec{{X: -out, Y: -out}, {X: last.X + out, Y: -out}, {X: last.X + out, Y: last.Y + out}, {X: -out, Y: last.Y + out}}
	for i, p := range corners {
		if m.settings.Layout == workshop.Hexes {
			p.X += .25 - p.Y/2 // its lattice leans, and its odd rows stick out
		}
		corners[i] = m.look().view.Project(p)
	}
	return corners
}

// drawEnds shows the hunter and the horse, or from far out a token for each.
func (m *mapBench) drawEnds(c, overlay *gfx.Canvas) {
	const sidestep = 32 // how far the horse makes way for the hunter
	look, ticks := m.look(), m.env.Ticks
	at := [...]grid.Vec{look.view.Centre(m.Ends[workshop.Start]), look.view.Centre(m.Ends[workshop.Goal])}
	clip, heading, frame := look.hunter.Clip("hunter/idle"), grid.V(0, 1), ticks/14
	cast := m.env.Art.Sheet("road")
	horse := cast.Clip("horse/sleep").At(0, ticks/24)
	if awake := cast.Clip("horse/idle"); m.horseFound() {
		horse = awake.At(awake.Facing(grid.V(-1, 0)), ticks/14)
	}
	if w := m.walker; w != nil {
		at[workshop.Start], heading = w.position(look.view), w.heading
		if w.At == w.Goal && !m.camera.Far() {
			at[workshop.Goal].X += sidestep * min(1, w.progress)
		}
		if w.progress < 1 {
			clip, frame = look.hunter.Clip("hunter/walk"), ticks/4
		}
	}
	if m.camera.Far() {
		for end, icon := range [...]string{"icon/start", "icon/horse"} {
			stage.Token(overlay, m.camera.ToScreen(at[end]), m.env.Icons.Sprite(icon), gfx.Cream)
		}
		return
	}
	for end, picture := range [...]gfx.Frame{clip.At(clip.Facing(heading), frame), horse} {
		figure := mapview.Prop{Frame: picture, At: at[end].Add(look.foot), Nearer: float64(1 - end)}
		if m.brush.carrying && m.brush.end == workshop.End(end) {
			figure.Lift = 8 + 2*gfx.Wave(ticks, 30)
		}
		m.props.Add(figure)
	}
	m.props.Draw(c)
}

func (m *mapBench) horseFound() bool {
	if m.walker != nil {
		return m.walker.result > 0
	}
	return m.settings.Bench == workshop.SearchBench && m.lens.Found()
}

// cheer throws sparks up from a cell.
func (m *mapBench) cheer(c grid.Cell) {
	spark := mapview.Particle{At: m.look().view.Centre(c), Velocity: grid.V(0, -1.2), Gravity: .04, Life: 40, Clip: m.env.Icons.Clip("fx/sparkle")}
	m.effects.Burst(spark, 12, 2)
}
