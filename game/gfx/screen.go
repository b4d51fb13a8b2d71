package gfx

// Screen is what a scene draws on: the world, and over it labels that keep their size at any zoom.
type Screen struct {
	// Overlay is in interface pixels, and lies under the scene's widgets.
	Overlay *Canvas

	world  *Canvas
	camera *Camera
}

// NewScreen returns an empty screen.
func NewScreen(font *Font) *Screen { return &Screen{Overlay: NewCanvas(font), world: NewCanvas(font)} }

// Reset empties the screen for a new frame.
func (s *Screen) Reset(d Display) {
	s.Overlay.Reset(d.Bounds().Inset(-1))
	s.camera = nil
}

// World starts the picture of the world as a camera sees it, and returns the canvas for it, in
// world pixels. It hides whatever the scenes below have drawn; the scene must paint all of its bounds.
func (s *Screen) World(camera *Camera) *Canvas {
	s.camera = camera
	s.world.Reset(camera.Visible())
	return s.world
}

// Camera returns the one that the world was last drawn through.
func (s *Screen) Camera() *Camera { return s.camera }
