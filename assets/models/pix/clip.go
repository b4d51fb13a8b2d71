package pix

// Sprite is one frame's pictures, which share a pivot. Any of them may be empty.
type Sprite struct{ Body, Shadow, Glow Picture }

// Clip is the recipe for one named clip of a sheet; a sheet's recipe is a list of them.
type Clip struct {
	Name            string
	Facings, Frames int
	// Draw is called from several goroutines at once.
	Draw func(facing, frame int) Sprite
}

// Flat returns a clip of one facing whose frames are plain pictures.
func Flat(name string, frames int, draw func(frame int) Picture) Clip {
	return Clip{name, 1, frames, func(_, frame int) Sprite { return Sprite{Body: draw(frame)} }}
}

// Pictures returns a clip of one facing with a frame for each picture.
func Pictures(name string, pictures ...Picture) Clip {
	return Flat(name, len(pictures), func(frame int) Picture { return pictures[frame] })
}
