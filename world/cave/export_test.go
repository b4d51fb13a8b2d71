package cave

// Move takes a body through the collision that every body uses, at speeds that no rule gives.
func (s *Stage) Move(b *Body, by Vec) {
	s.slide(b, by.X)
	s.fall(b, by.Y, false)
}
