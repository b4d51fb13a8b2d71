package cave

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/cave"
	"homeward/world/grid"
)

// guide is the map's first arrow, shown in the room itself.
type guide struct {
	arrow
	shown bool
	// fresh is cleared by whatever may change the way.
	fresh bool
}

// Guide returns the place in the room, in pixels, that the gold arrow leads to.
func (s *Scene) Guide() (at grid.Vec, ok bool) {
	at = s.guide.at.Sub(grid.VecOf(s.game.Room.Bounds.Min)).Mul(cave.TilePixels)
	return at, s.guide.shown && s.host.Guided() && s.foe() == nil
}

// findWay looks again when it must. It gives no secret away.
func (s *Scene) findWay() {
	if s.guide.fresh || s.host.Guided == nil || !s.host.Guided() {
		return
	}
	s.guide = guide{fresh: true}
	if way := s.wayOnFoot(); len(way) > 0 {
		s.guide.arrow, s.guide.shown = way[0], !way[0].walled
	}
}

// drawGuide points at the place or, if that is out of sight, towards it from the screen's edge.
func (s *Scene) drawGuide(overlay *gfx.Canvas) {
	const side, below = 14, 14
	spot, ok := s.Guide()
	if !ok || s.covered || s.later != nil {
		return
	}
	room := s.env.Display.Safe()
	room = image.Rect(room.Min.X+side, room.Min.Y+2*s.env.Display.Row()+2*ui.Padding, room.Max.X-side, room.Max.Y-below)
	at, way := s.view.ToScreen(spot).Round(), s.guide.along
	if !at.In(s.env.Display.Safe().Inset(-2 * cave.TilePixels)) {
		way = grid.VecOf(at).Sub(gfx.Middle(room))
		way = way.Mul(1 / way.Len())
	}
	mapview.Arrow(overlay, grid.VecOf(ui.Confine(image.Rectangle{at, at}, room).Min), way, s.clock)
}
