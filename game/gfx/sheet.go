package gfx

import (
	"image"
	"maps"
	"math"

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
	// corner and size say where it lies on the texture, and pivot is measured from that corner.
	corner, size, pivot smallPoint
}

// smallPoint is a quarter of an image.Point's size, which counts as the sheets have tens of thousands of sprites.
type smallPoint struct{ x, y int16 }

func small(p image.Point) smallPoint { return smallPoint{int16(p.X), int16(p.Y)} }

func (p smallPoint) point() image.Point { return image.Pt(int(p.x), int(p.y)) }

func newSprite(t *texture, source image.Rectangle, pivot image.Point) Sprite {
	return Sprite{t, small(source.Min), small(source.Size()), small(pivot)}
}

func (s Sprite) source() image.Rectangle {
	return image.Rectangle{Max: s.size.point()}.Add(s.corner.point())
}

// Bounds returns the sprite's extent around its pivot.
func (s Sprite) Bounds() image.Rectangle {
	return image.Rectangle{Max: s.size.point()}.Sub(s.pivot.point())
}

// Crop returns the part of s within r, which is measured from the pivot.
func (s Sprite) Crop(r image.Rectangle) Sprite {
	r = r.Intersect(s.Bounds())
	return newSprite(s.texture, r.Add(s.pivot.point()).Add(s.corner.point()), r.Min.Mul(-1))
}

// Covers reports whether the sprite has ink at a point measured from its pivot.
func (s Sprite) Covers(p grid.Vec) bool {
	if !p.Floor().In(s.Bounds()) {
		return false
	}
	at := p.Floor().Add(s.pivot.point()).Add(s.corner.point())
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
