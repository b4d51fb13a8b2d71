package gfx

import (
	"image"
	"maps"
	"math"

	"homeward/assets/sheet"
	"homeward/world/grid"
)

// texture is what a quad's picture is cut from: a part of a sheet's picture, a mosaic, or with neither the font.
type texture struct {
	picture *picture
	part    image.Rectangle
	mosaic  *Mosaic
	// content differs wherever the pixels may: between textures, and when any that were drawn are changed.
	content digest
}

// Sprite is a picture with a pivot. The zero value draws nothing.
type Sprite struct {
	texture *texture
	slice   sheet.Slice
}

// Bounds returns the sprite's extent around its pivot.
func (s Sprite) Bounds() image.Rectangle {
	return s.slice.Rect.Sub(s.slice.Rect.Min).Sub(s.slice.Pivot)
}

// Crop returns the part of s within r, which is measured from the pivot.
func (s Sprite) Crop(r image.Rectangle) Sprite {
	r = r.Intersect(s.Bounds())
	s.slice = sheet.Slice{Rect: r.Add(s.slice.Pivot).Add(s.slice.Rect.Min), Pivot: r.Min.Mul(-1)}
	return s
}

// Covers reports whether the sprite has ink at a point measured from its pivot.
func (s Sprite) Covers(p grid.Vec) bool {
	if !p.Floor().In(s.Bounds()) {
		return false
	}
	at := p.Floor().Add(s.slice.Pivot).Add(s.slice.Rect.Min)
	_, _, _, alpha := s.texture.picture.pixels().At(at.X, at.Y).RGBA()
	return alpha > 0x8000
}

// Frame is one pose of a thing. Shadow and Glow may be empty.
type Frame struct{ Body, Shadow, Glow Sprite }

// Clip is a thing's frames by facing, then by time or variant.
type Clip [][]Frame

// At returns a frame. Both numbers wrap around, so a tick count or a hash will do.
func (c Clip) At(facing, frame int) Frame {
	frames := c[wrap(facing, len(c))]
	return frames[wrap(frame, len(frames))]
}

// Facing returns the facing nearest to a direction along the ground, given in cells.
func (c Clip) Facing(direction grid.Vec) int {
	return wrap(int(math.Round(direction.Angle()/(2*math.Pi)*float64(len(c)))), len(c))
}

// Len returns the number of frames of a facing.
func (c Clip) Len() int { return len(c[len(c)-1]) }

// During returns the frame at t in 0..1 of a clip that plays once.
func (c Clip) During(facing int, t float64) Frame {
	return c.At(facing, min(int(t*float64(c.Len())), c.Len()-1))
}

func wrap(i, n int) int { return (i%n + n) % n }

// Sheet is a baked sprite sheet.
type Sheet struct {
	name  string
	clips map[string]Clip
}

// Clip returns a clip by name. Asking for one that was never baked is a bug, and panics.
func (s *Sheet) Clip(name string) Clip {
	clip, ok := s.clips[name]
	if !ok {
		panic("sheet " + s.name + " has no clip " + name)
	}
	return clip
}

// Over returns a sheet with the clips of both, where those of s hide any of the same name in base.
func (s *Sheet) Over(base *Sheet) *Sheet {
	both := &Sheet{name: s.name, clips: maps.Clone(base.clips)}
	maps.Copy(both.clips, s.clips)
	return both
}

// Sprite returns the body of a clip's first frame.
func (s *Sheet) Sprite(name string) Sprite { return s.Clip(name).At(0, 0).Body }
