package frontier

// HasLook reports whether the scene knows how to draw a terrain.
func HasLook(terrain string) bool { return looks[terrain].layers != 0 }
