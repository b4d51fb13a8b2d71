package cave

import "slices"

// ShotKind says what a shot is.
type ShotKind uint8

// The kinds of shot. Each ends at the first solid thing in its way.
const (
	// Ember flies level, and a swing puts it out.
	Ember ShotKind = iota
	// Wave runs along the floor from where the guardian lands.
	Wave
	// Stone falls from the roof.
	Stone
)

// Shot is something harmful that is not alive.
type Shot struct {
	Body
	Kind ShotKind
	// Wait counts down the ticks of warning, in which it neither moves nor hurts.
	Wait int
}

func (s *Stage) shoot(kind ShotKind, from Vec, speed Fix, wait int) {
	shot := Shot{Body: bodyAt(from, pixels(12, 12)), Kind: kind, Wait: wait}
	if shot.Vel.X = speed; kind == Ember {
		shot.Size = pixels(8, 8)
	}
	s.Shots = append(s.Shots, shot)
}

func (s *Stage) moveShots() {
	const stoneGravity = 30
	flying := s.Shots[:0]
	for _, shot := range s.Shots {
		shot.Was = shot.Pos
		if countDown(&shot.Wait); shot.Wait == 0 && shot.Kind == Stone {
			shot.Vel.Y += stoneGravity
		}
		if !s.slide(&shot.Body, shot.Vel.X) && !s.fall(&shot.Body, shot.Vel.Y, true) && shot.Centre().Cell().In(s.Room.bounds) {
			flying = append(flying, shot)
		}
	}
	s.Shots = flying
}

func (s *Stage) strikeShots(reach Box) {
	s.Shots = slices.DeleteFunc(s.Shots, func(shot Shot) bool {
		out := shot.Kind == Ember && reach.Overlaps(shot.Box())
		if out {
			s.emit(Struck, shot.Centre())
		}
		return out
	})
}
