package cave

import (
	"slices"

	"homeward/game/input"
	"homeward/world/cave"
)

// guardMouth stops him in the cave's mouth unless a thumb has been on the arrow for a while. The mouth is drawn
// within that arrow's reach, and a tap on it would otherwise end the trip.
func (s *Scene) guardMouth(in cave.Input) cave.Input {
	const meant = 40
	room := s.game.Room
	i := slices.IndexFunc(room.Doors, func(d cave.Door) bool { return d.To == cave.Outside })
	if i < 0 {
		return in
	}
	mouth := room.Doors[i]
	out := bit(cave.Left, room.Outward(mouth).X < 0) | bit(cave.Right, room.Outward(mouth).X > 0)
	if s.outward++; in&out == 0 {
		s.outward = 0
		return in
	}
	if s.env.Device != input.Touch || s.outward > meant || !s.game.Hunter.Centre().Cell().In(mouth.Cells()) {
		return in
	}
	s.lesson.show("mouth", s.game.Hunter.Pos.Px())
	return in &^ out
}
