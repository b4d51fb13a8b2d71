package frontier

// Bulletin returns the last line of news that was shown over the map.
func (s *Scene) Bulletin() string { return s.bulletin.text }

// HasLook reports whether the scene knows how to draw a terrain.
func HasLook(terrain string) bool { return looks[terrain].layers != 0 }
