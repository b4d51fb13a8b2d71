package frontier

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Draw implements game.Scene. It reads the viewer's chart alone, and only the part of it in view.
func (s *Scene) Draw(screen *gfx.Screen) {
	c, w := screen.World(s.camera), &s.window
	s.survey(c.Bounds())

	s.art.grounds[s.env.Ticks/18%len(s.art.grounds)].Draw(c, func(cell grid.Cell) mapview.Layers { return w.at(cell).ground })
	for _, h := range w.flat {
		s.drawSurface(c, h)
	}
	for _, h := range w.flat {
		s.drawWays(c, h)
	}
	s.cover(c, s.art.dusk, func(h *hex) bool { return !h.seen && h.ground != 0 })
	for _, h := range w.flat {
		drawBorderBand(c, h)
	}
	s.cover(c, s.art.fog, func(h *hex) bool { return h.lifted == 0 })
	for _, h := range w.tall {
		s.addScenery(h)
		s.addCloud(h)
	}
	s.addLeavings()
	s.props.Draw(c)

	// No wood or mountain hides a railway, a border, a range, a city or a unit.
	for _, h := range w.flat {
		s.traceRail(c, h)
		drawBorder(c, h)
	}
	s.drawRange(c)
	for _, h := range w.tall {
		if h.tile.Centre {
			s.addCity(h.cell)
		}
		if u := s.viewer.UnitAt(h.cell); u != nil {
			s.markFoe(c, h, u)
			s.addFigure(s.poseOf(u), u.Owner == s.viewer.ID && !u.NeedsOrders())
		}
	}
	s.addDeparting()
	s.host.Mark(c)
	s.drawCursor(c)
	s.props.Draw(c)
	// Where a world pixel is a screen pixel, the plates are painted with the map, and so are not repainted as it scrolls.
	lifeSize := s.camera.Zoom() == 1
	if !lifeSize {
		s.drawPlates(screen.Overlay)
	}
	for _, h := range w.tall {
		s.drawLabels(c, screen.Overlay, h)
	}
	s.drawRoutes(c, screen.Overlay)
	s.drawGuides(c, screen.Overlay)
	s.effects.Draw(c, screen.Overlay, s.camera)
	if lifeSize {
		c.Offset = s.camera.ToScreen(grid.Vec{}).Round().Mul(-1)
		s.drawPlates(c)
		c.Offset = image.Point{}
	}
}

// cover draws a ground of one layer over the hexes that it lies on, if any is in view.
func (s *Scene) cover(c *gfx.Canvas, layer *mapview.Ground, lies func(*hex) bool) {
	if !slices.ContainsFunc(s.window.tall, lies) {
		return
	}
	layer.Draw(c, func(cell grid.Cell) mapview.Layers {
		if lies(s.window.at(cell)) {
			return 1
		}
		return 0
	})
}

// onMap returns the hex of the map nearest to c. Beyond its edge, the edge's sea or cloud goes on.
func (s *Scene) onMap(c grid.Cell) grid.Cell {
	size := s.chart().Bounds().Max
	return grid.Cell{X: max(0, min(size.X-1, c.X)), Y: max(0, min(size.Y-1, c.Y))}
}

// lifted returns how far a hex's cloud has lifted, in 0..1.
func (s *Scene) lifted(c grid.Cell) float64 {
	if c = s.onMap(c); !s.chart().At(c).Known() {
		return 0
	}
	return s.since(s.playback.lifts, c, liftTicks)
}

// since returns how far an animation has come that a table starts on a hex. Without an entry it is long over.
func (s *Scene) since(starts map[grid.Cell]int, c grid.Cell, length int) float64 {
	if start, ok := starts[c]; ok {
		return gfx.Progress(s.env.Ticks-start, length)
	}
	return 1
}

// luck is a hex's own random bits, for decoration.
func luck(c grid.Cell, salt int) uint64 { return world.Hash(uint64(salt), c.X, c.Y) }

// scatter turns random bits into an offset of up to reach pixels each way.
func scatter(bits uint64, reach float64) grid.Vec {
	return grid.V(float64(bits>>8&255)/127.5-1, float64(bits>>16&255)/127.5-1).Mul(reach)
}

// drawSurface draws what lies flat on a hex: its outline on land, and glints and fish on water.
func (s *Scene) drawSurface(c *gfx.Canvas, h *hex) {
	const glintTicks, glintEvery = 40, 150
	cell, tile, centre := h.cell, &h.tile, h.centre
	switch {
	case h.terrain == nil:
	case h.terrain.Depth == 0:
		if flat(tile.Improvement) {
			c.Sprite(s.art.improvements[tile.Improvement].At(int(luck(cell, 0)&255), 0).Body, centre)
		}
		c.Sprite(s.art.hexLines, centre)
	case tile.Resource != nil && tile.Improvement == nil:
		c.Sprite(s.art.resources[tile.Resource].At(0, s.env.Ticks/12).Body, centre)
	default:
		clock := s.env.Ticks + int(luck(cell, 0)%glintEvery)
		if age := clock % glintEvery; age < glintTicks {
			c.Sprite(s.art.glint.During(0, gfx.Progress(age, glintTicks)).Body, centre.Add(scatter(luck(cell, clock/glintEvery), 12)))
		}
	}
}

// feature returns what stands in the middle of a hex, if anything does.
func (s *Scene) feature(cell grid.Cell, tile frontier.Tile) (gfx.Frame, bool) {
	frame := s.env.Ticks/20 + cell.X
	switch {
	case tile.Landmark:
		clip, ok := s.host.Landmark(cell)
		return clip.At(0, frame), ok
	case tile.Ruin:
		return s.art.ruin.At(0, cell.X), true
	case tile.Den:
		return s.art.den.At(0, frame), true
	case tile.Improvement != nil:
		return s.art.improvements[tile.Improvement].At(0, frame), true
	case tile.Resource != nil && tile.Terrain.Depth == 0:
		return s.art.resources[tile.Resource].At(0, frame), true
	case tile.Paved() && !tile.Terrain.Firm() && tile.Terrain.Depth == 0:
		ways, _ := s.links(cell)
		return s.art.Clip("way/tunnel").At(ways, 0), true
	}
	return gfx.Frame{}, false
}

// spring returns the stretch of something that has just been built on a hex.
func (s *Scene) spring(cell grid.Cell) grid.Vec {
	return grid.V(1, gfx.Lerp(.6, 1, gfx.Overshoot(s.since(s.playback.built, cell, popTicks))))
}

func (s *Scene) addScenery(h *hex) {
	cell, tile, centre := h.cell, h.tile, h.centre
	if h.lifted == 0 || !tile.Known() || tile.Centre {
		return
	}
	var style gfx.Style
	if !h.seen {
		style.Tint = 0xdcdaec
	}
	if flat(tile.Improvement) {
		if tile.Resource != nil { // it still yields
			s.props.Add(mapview.Prop{Frame: s.art.resources[tile.Resource].At(0, s.env.Ticks/20+cell.X), At: centre, Style: style})
		}
		return
	}
	terrain := s.art.terrains[tile.Terrain]
	spots := terrain.spots
	frame, featured := s.feature(cell, tile)
	if featured {
		s.props.Add(mapview.Prop{Frame: frame, At: centre, Nearer: 8, Style: gfx.Style{Tint: style.Tint, Scale: s.spring(cell)}})
	}
	if featured || tile.Paved() {
		spots = spots[:min(len(spots), 2)]
	}
	for i, spot := range spots {
		if bits := luck(cell, i); bits>>32%100 < terrain.percent {
			s.props.Add(mapview.Prop{Frame: terrain.scenery.At(0, int(bits&255)), At: centre.Add(spot).Add(scatter(bits, 2.5)), Style: style})
		}
	}
}

// addLeavings keeps a searched ruin standing until its finder is seen to get there.
func (s *Scene) addLeavings() {
	for _, cue := range s.playback.cues {
		if e, ok := cue.event.(frontier.Searched); ok && s.lifted(e.At) > 0 {
			s.props.Add(mapview.Prop{Frame: s.art.ruin.At(0, e.At.X), At: view.Centre(e.At), Nearer: 6})
		}
	}
}

// addCloud heaps billows along the fog's edge, and strews a few large ones behind them.
func (s *Scene) addCloud(h *hex) {
	const deepPercent = 42
	// A billow fades in as the edge comes to its hex.
	lifted, edge := h.lifted, h.edge
	if lifted == 1 {
		return
	}
	bits := luck(h.cell, 99)
	deep := edge < 1 && bits>>48%100 < deepPercent
	if !deep && edge == 0 {
		return
	}
	phase := s.env.Ticks + int(bits>>32%600)
	at := h.centre.Add(grid.V(2*gfx.Wave(phase, 600), gfx.Wave(phase, 370)))
	if deep {
		const behindAll = -200
		s.props.Add(mapview.Prop{
			Frame: s.art.deepCloud.At(0, int(bits&255)), At: at.Add(scatter(bits, 11)), Nearer: behindAll, Style: gfx.Style{Tint: gfx.White.Fade(1 - edge)},
		})
	}
	if edge == 0 {
		return
	}
	cloud := mapview.Prop{Frame: s.art.cloud.At(0, int(bits&255)), At: at.Add(scatter(bits, 4))}
	if edge < 1 || lifted > 0 {
		size := 1 - .5*lifted
		cloud.Frame.Shadow, cloud.Lift, cloud.Nearer = gfx.Sprite{}, 14*lifted, 20*lifted
		cloud.Style = gfx.Style{Tint: gfx.White.Fade(min(3*edge, 1-lifted*lifted)), Scale: grid.V(size, size)}
	}
	s.props.Add(cloud)
}

func (s *Scene) addCity(cell grid.Cell) {
	city, ok := s.viewer.CityAt(cell)
	if !ok || s.lifted(cell) == 0 {
		return
	}
	at := view.Centre(cell)
	if landmark, own := s.host.Landmark(cell); own {
		s.props.Add(mapview.Prop{Frame: landmark.At(0, s.env.Ticks/9), At: at})
		return
	}
	s.addTeamed(s.town(city), s.env.Ticks/9, teamColor(city.Owner), mapview.Prop{At: at, Style: gfx.Style{Scale: s.spring(cell)}})
	if !s.viewer.Sees(cell) {
		return
	}
	// A fire for each third of its health that it has lost.
	for i, roof := range [...]grid.Vec{{X: -10, Y: 6}, {X: 9, Y: 10}} {
		if 3*(city.MaxHealth-city.Health) >= (i+1)*city.MaxHealth {
			s.props.Add(mapview.Prop{Frame: s.art.Clip("fx/fire").At(0, s.env.Ticks/5+2*i), At: at.Add(grid.V(roof.X, 1)), Lift: roof.Y})
		}
	}
}
