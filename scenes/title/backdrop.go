package title

import (
	"image"

	"homeward/game/gfx"
	"homeward/world"
	"homeward/world/grid"
)

// laneHeight is the strip at the bottom of the screen that the menu leaves to the walkers.
const laneHeight = 84

// strip is a picture that repeats sideways, and passes at a speed that tells its distance.
type strip struct {
	clip string
	// rise is its height above the bottom of the screen, and speed is in pixels a tick.
	rise, speed float64
}

var strips = []strip{{"far", 84, .03}, {"hills", 64, .08}, {"near", 56, .22}, {"road", 0, .5}}

var skyColors = []gfx.Color{0x5f8fd0, 0x8fb8e0, 0xd8cfc8, 0xffd9a0, 0xffc078}

func (s *scene) Draw(screen *gfx.Screen) {
	c := screen.World(s.camera)
	view, ticks := c.Bounds(), s.env.Ticks
	paintSky(c)

	const clouds = 7
	for i := range clouds {
		luck := int(world.Hash(1, i, 0) % 1024)
		span := view.Dx() + 240
		x := view.Max.X + 120 - (i*span/clouds+luck%60+ticks/(14+luck%9))%span
		c.Sprite(s.sheet.Clip("cloud").At(0, i).Body, grid.V(float64(x), float64(view.Min.Y+16+luck*(view.Dy()-190)/1024)))
	}
	view.Max.Y += s.squeeze()
	for _, layer := range strips {
		picture := s.sheet.Sprite(layer.clip)
		width := picture.Bounds().Max.X
		for x := view.Min.X - int(float64(ticks)*layer.speed)%width; x < view.Max.X; x += width {
			c.Sprite(picture, grid.V(float64(x), float64(view.Max.Y)-layer.rise))
		}
	}

	const lane, ticksPerFrame = 34, 7
	feet := grid.V(float64(view.Min.X+view.Dx()/7), float64(view.Max.Y-lane))
	for _, walker := range []string{"horse/walk", "hunter/walk"} {
		frame := s.sheet.Clip(walker).At(0, ticks/ticksPerFrame)
		c.Sprite(frame.Shadow, feet)
		c.Sprite(frame.Body, feet)
		feet = feet.Add(grid.V(68, 3))
	}
}

// paintSky lays the sky in flat bands, down to the horizon.
func paintSky(c *gfx.Canvas) {
	const band, horizon = 6, 110
	view := c.Bounds()
	for y := view.Min.Y; y < view.Max.Y; y += band {
		c.Fill(image.Rect(view.Min.X, y, view.Max.X, y+band), gfx.Gradient(skyColors, gfx.Progress(y-view.Min.Y, view.Dy()-horizon)))
	}
}
