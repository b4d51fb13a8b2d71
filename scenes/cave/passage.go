package cave

import (
	"image"

	"homeward/world/cave"
	"homeward/world/grid"
)

// slideTicks is how long the view takes from one room to the next, while the rules wait.
const slideTicks = 20

// pass slides the view into the room that the hunter has walked into. It cuts to another depth,
// where all the scenery changes, and for a player who has turned the shaking off.
func (s *Scene) pass() {
	from := s.view.shown
	s.enter()
	if s.before.Room.Depth != s.game.Room.Depth || !s.env.Settings().Shake {
		return
	}
	s.before.CopyTo(&s.behind.Stage)
	s.freeze = slideTicks
	s.view.slide(from.Add(corner(s.shift())))
}

// shift returns where the room behind lies, in cells of the room in play.
func (s *Scene) shift() grid.Cell { return s.behind.Room.Bounds.Min.Sub(s.game.Room.Bounds.Min) }

// backdropOrigin returns where the room lies against the far layers. They run on from room to room
// across the cave, but are painted for the height of a room, and so settle back during a slide.
func (s *Scene) backdropOrigin() image.Point {
	origin := image.Pt(s.game.Room.Bounds.Min.X*cave.TilePixels, 0)
	if s.view.sliding > 0 {
		origin.Y = -int(corner(s.shift()).Y * s.view.unslid())
	}
	return origin
}

// drawRoomBehind draws the cells in view that lie beyond the door he came in by, and returns the rest.
func (s *Scene) drawRoomBehind(view image.Rectangle, origin image.Point) (rest image.Rectangle) {
	if s.behind.Room == nil {
		return view
	}
	room, shift := s.game.Room.Map.Bounds(), s.shift()
	rest, beyond := view, view
	switch {
	case shift.X >= room.Max.X:
		rest.Max.X, beyond.Min.X = room.Max.X, room.Max.X
	case shift.Y >= room.Max.Y:
		rest.Max.Y, beyond.Min.Y = room.Max.Y, room.Max.Y
	case shift.X+s.behind.Room.Bounds.Dx() <= 0:
		rest.Min.X, beyond.Max.X = 0, 0
	default:
		rest.Min.Y, beyond.Max.Y = 0, 0
	}
	if beyond = beyond.Intersect(view); !beyond.Empty() {
		playing := s.game
		s.game, s.painter.Offset = &s.behind, shift.Mul(cave.TilePixels)
		s.drawRoom(beyond.Sub(shift), origin, func() {
			if s.view.sliding > 0 { // afterwards they would be seen to stand still
				s.drawMonsters()
			}
		})
		s.game, s.painter.Offset = playing, image.Point{}
	}
	return rest.Intersect(view)
}
