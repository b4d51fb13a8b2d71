package cave

// Curtained reports whether any of the room is blacked out.
func (s *Scene) Curtained() bool {
	open, shown := s.curtain()
	return min(open, shown) < 1
}
