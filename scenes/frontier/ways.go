package frontier

import (
	"homeward/game/gfx"
	"homeward/world/grid"
)

// paved reports whether a hex's way shows yet. A new one is laid out hex by hex.
func (s *Scene) paved(cell grid.Cell) bool {
	return s.chart().At(cell).Paved() && s.since(s.playback.built, cell, 1) > 0
}

// joined reports whether road or rail runs from a hex to its neighbour, and whether rail does.
func (s *Scene) joined(a, b grid.Cell) (way, rail bool) {
	from, to := s.chart().At(a), s.chart().At(b)
	way = s.paved(a) && (s.paved(b) || to.Centre) || from.Centre && s.paved(b)
	return way, way && (from.Rails != 0 || from.Centre) && (to.Rails != 0 || to.Centre)
}

// links returns the sides of a hex by which a way leaves it, and those by which a rail does, as masks.
func (s *Scene) links(cell grid.Cell) (ways, rails int) {
	for side := range view.Sides() {
		beyond := view.Beyond(cell, side)
		way, rail := s.joined(cell, beyond)
		// Where three paved hexes touch, the level link is left out, or they would knot.
		for _, turn := range [...]int{1, view.Sides() - 1} {
			if third := view.Beyond(cell, (side+turn)%view.Sides()); way && beyond.Y == cell.Y {
				firstWay, firstRail := s.joined(cell, third)
				secondWay, secondRail := s.joined(third, beyond)
				way = !firstWay || !secondWay || rail && (!firstRail || !secondRail)
			}
		}
		if way {
			ways |= 1 << side
		}
		if way && rail {
			rails |= 1 << side
		}
	}
	return ways, rails
}

// drawWays joins a hex's road and rail to those of its neighbours, and to cities.
func (s *Scene) drawWays(c *gfx.Canvas, h *hex) {
	cell, tile, centre := h.cell, &h.tile, h.centre
	if !tile.Centre && (!tile.Paved() || !s.paved(cell)) {
		return
	}
	ways, rails := s.links(cell)
	if tile.Terrain.Depth > 0 {
		c.Sprite(s.art.bridge.At(ways, 0).Body, centre)
	}
	if roads := ways &^ rails; roads != 0 || tile.Rails == 0 && !tile.Centre {
		c.Sprite(s.art.road.At(roads, 0).Body, centre)
	}
	if rails != 0 || tile.Rails != 0 {
		c.Sprite(s.art.rail.At(rails, 0).Body, centre)
	}
}

// traceRail draws a hex's rail again, over the trees and the hills, unless it runs in a tunnel.
func (s *Scene) traceRail(c *gfx.Canvas, h *hex) {
	if cell, tile := h.cell, &h.tile; tile.Rails != 0 && s.paved(cell) && tile.Terrain.Firm() && tile.Improvement == nil {
		_, rails := s.links(cell)
		c.Styled(s.art.rail.At(rails, 0).Body, h.centre, gfx.Style{Tint: gfx.White.Fade(.85)})
	}
}
