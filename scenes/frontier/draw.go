package frontier

import (
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Draw implements game.Scene. It reads the player's chart alone, and only the part of it in view.
func (s *Scene) Draw(screen *gfx.Screen) {
	c, now := screen.World(s.camera), s.env.Ticks
	// Things are larger than their hexes, so those just out of view reach into it.
	near := c.Bounds().Inset(-64)

	s.art.grounds[now/18%len(s.art.grounds)].Draw(c, s.groundAt)
	for cell := range view.Covering(near) {
		s.drawSurface(c, cell)
	}
	s.art.dusk.Draw(c, func(cell grid.Cell) mapview.Layers { return layerIf(!s.game.Player().Sees(cell)) })
	for cell := range view.Covering(near) {
		s.drawBorder(c, cell, 1)
		s.addScenery(cell)
		s.addCloud(cell)
	}
	s.fillRange(c)
	s.art.fog.Draw(c, func(cell grid.Cell) mapview.Layers { return layerIf(s.lifted(cell) == 0) })
	s.addLeavings()
	s.props.Draw(c)

	// No wood or mountain hides a border, a range, a city or a unit.
	for cell := range view.Covering(near) {
		s.drawBorder(c, cell, .45)
		s.addCity(cell)
		s.addUnit(cell)
	}
	s.outlineRange(c)
	s.drawCursor(c)
	s.props.Draw(c)
	s.drawGuides(c, screen.Overlay)
	for cell := range view.Covering(near) {
		s.drawLabels(c, screen.Overlay, cell)
	}
	s.drawRoutes(c, screen.Overlay)
	s.effects.Draw(c, screen.Overlay, s.camera)
}

func layerIf(lies bool) mapview.Layers {
	if lies {
		return 1
	}
	return 0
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
	return gfx.Progress(s.env.Ticks-s.playback.lifts[c], liftTicks)
}

// groundAt gives a hex under fog the ground that its known neighbours share, so that the blend at
// the cloud's edge shows no coast that the player has not found.
func (s *Scene) groundAt(c grid.Cell) mapview.Layers {
	c = s.onMap(c)
	if tile := s.chart().At(c); tile.Known() {
		return s.art.terrains[tile.Terrain].layers
	}
	var shared mapview.Layers
	for side := range view.Sides() {
		if tile := s.chart().At(view.Beyond(c, side)); tile.Known() && shared == 0 {
			shared = s.art.terrains[tile.Terrain].layers
		} else if tile.Known() {
			shared &= s.art.terrains[tile.Terrain].layers
		}
	}
	return shared | seaLayer
}

// luck is a hex's own random bits, for decoration.
func luck(c grid.Cell, salt int) uint64 { return world.Hash(uint64(salt), c.X, c.Y) }

// scatter turns random bits into an offset of up to reach pixels each way.
func scatter(bits uint64, reach float64) grid.Vec {
	return grid.V(float64(bits>>8&255)/127.5-1, float64(bits>>16&255)/127.5-1).Mul(reach)
}

// drawSurface draws what lies flat on a hex: its outline on land, and glints and fish on water.
func (s *Scene) drawSurface(c *gfx.Canvas, cell grid.Cell) {
	const glintTicks, glintEvery = 40, 150
	tile, centre := s.chart().At(s.onMap(cell)), view.Centre(cell)
	switch {
	case !tile.Known():
	case tile.Terrain.Depth == 0:
		c.Sprite(s.art.hexLines, centre)
	case tile.Resource != nil:
		c.Sprite(s.art.resources[tile.Resource].At(0, s.env.Ticks/12).Body, centre)
	default:
		clock := s.env.Ticks + int(luck(cell, 0)%glintEvery)
		if age := clock % glintEvery; age < glintTicks {
			c.Sprite(s.art.glint.During(0, gfx.Progress(age, glintTicks)).Body, centre.Add(scatter(luck(cell, clock/glintEvery), 12)))
		}
	}
}

func (s *Scene) addScenery(cell grid.Cell) {
	tile, centre := s.chart().At(cell), view.Centre(cell)
	if s.lifted(cell) == 0 || !tile.Known() || tile.Terrain.Depth > 0 || s.game.CityAt(cell) != nil {
		return
	}
	var style gfx.Style
	if !s.game.Player().Sees(cell) {
		style.Tint = 0xdcdaec
	}
	terrain := s.art.terrains[tile.Terrain]
	spots := terrain.spots
	if tile.Ruin || tile.Resource != nil {
		spots = spots[:min(len(spots), 2)]
		frame := s.art.ruin.At(0, cell.X)
		if !tile.Ruin {
			frame = s.art.resources[tile.Resource].At(0, s.env.Ticks/20+cell.X)
		}
		s.props.Add(mapview.Prop{Frame: frame, At: centre, Nearer: 6, Style: style})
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
func (s *Scene) addCloud(cell grid.Cell) {
	const deepPercent = 42
	lifted := s.lifted(cell)
	if lifted == 1 {
		return
	}
	bits := luck(cell, 99)
	phase := s.env.Ticks + int(bits>>32%600)
	at := view.Centre(cell).Add(grid.V(2*gfx.Wave(phase, 600), gfx.Wave(phase, 370)))
	// A billow fades in as the edge comes to its hex.
	edge := lifted
	for side := range view.Sides() {
		edge = max(edge, s.lifted(view.Beyond(cell, side)))
	}
	if edge < 1 && bits>>48%100 < deepPercent {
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
	if city := s.game.CityAt(cell); city != nil {
		spring := gfx.Overshoot(gfx.Progress(s.env.Ticks-s.playback.grown[city.ID], popTicks))
		s.props.Add(mapview.Prop{Frame: s.art.city(city.People).At(0, s.env.Ticks/9), At: view.Centre(cell), Style: gfx.Style{Scale: grid.V(1, gfx.Lerp(.6, 1, spring))}})
	}
}

// standingSpot is where a unit stands on a hex: in the middle, or at the gate of a city.
func (s *Scene) standingSpot(c grid.Cell) grid.Vec {
	if s.game.CityAt(c) != nil {
		return view.Centre(c).Add(grid.V(19, 3))
	}
	return view.Centre(c).Add(grid.V(0, 3))
}

func (s *Scene) figureProp(u *frontier.Unit) mapview.Prop {
	now, f, clips := s.env.Ticks, s.playback.figures[u.ID], s.art.units[u.Kind]
	at, facing, ahead := f.place(now, s.standingSpot)
	prop := mapview.Prop{Frame: clips.idle.At(facing, now/12+int(u.ID)), At: at}
	if len(ahead) > 0 {
		prop.Frame = clips.walk.At(facing, now/3)
	}
	prop.Lift = 10 * gfx.Arc(gfx.Progress(now-f.bornAt, popTicks))
	return prop
}

// shownUnit returns the unit on a hex, unless it has yet to be seen to join.
func (s *Scene) shownUnit(cell grid.Cell) *frontier.Unit {
	if u := s.game.UnitAt(cell); u != nil && s.env.Ticks >= s.playback.figures[u.ID].bornAt {
		return u
	}
	return nil
}

func (s *Scene) addUnit(cell grid.Cell) {
	u := s.shownUnit(cell)
	if u == nil {
		return
	}
	figure := s.figureProp(u)
	base := mapview.Prop{Frame: s.art.Clip("base").At(0, 0), At: figure.At, Style: gfx.Style{Tint: teamColor}}
	if !u.NeedsOrders() {
		base.Style.Tint = teamColor.Mix(gfx.Pebble, .55)
	}
	if u == s.control.unit {
		s.props.Add(mapview.Prop{Frame: s.art.Clip("halo").At(0, s.env.Ticks/8), At: figure.At})
	}
	s.props.Add(base)
	s.props.Add(figure)
}
