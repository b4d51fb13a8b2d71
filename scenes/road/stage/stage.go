// Package stage shows a road board in a town's landscape. It takes no input and plays no rules:
// the level map and the game both put their own figures on it.
package stage

import (
	"image"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/grid"
)

// Stage is a landscape with room for a board, and the camera on it.
type Stage struct {
	Camera  *gfx.Camera
	Effects mapview.Effects
	// Props takes the figures, between Begin and End.
	Props mapview.Props
	// Cast is the sheet that all towns share, and Town this one's own.
	Cast, Town *gfx.Sheet
	// Mood tints the landscape and leaves the board as it is.
	Mood gfx.Color

	display *gfx.Display
	cells   image.Rectangle
	land    *landscape
	ticks   int
}

// New returns the stage for a board's cells. The seed arranges the scenery.
func New(env *game.Env, town string, cells image.Rectangle, seed uint64) *Stage {
	sheet := env.Art.Sheet("road-" + town)
	return &Stage{
		Camera: gfx.NewCamera(&env.Display), Cast: env.Art.Sheet("road"), Mood: gfx.White,
		display: &env.Display, Town: sheet, cells: cells, land: newLandscape(sheet, climates[town], cells, seed),
	}
}

// Frame eases the camera until the whole board fits a part of the screen. On a large screen a small
// board is enlarged only so far that its town still shows, and makes way for the landmark.
func (s *Stage) Frame(area image.Rectangle) {
	const side, above, below = 14, 16, 6 // for the moat, and for heads in the top row
	const town, roomy = 80, 2
	board, ui := grid.Road.Extent(s.cells), s.display.Scale()
	width, height := float64(area.Dx())*ui, float64(area.Dy())*ui
	scale := max(ui, math.Floor(width/float64(board.Dx()+2*town)))
	if scale < roomy {
		scale = height / float64(board.Dy()+above+below)
	}
	beside := max(side, (int(width/scale)-board.Dx())/2)
	view := image.Rect(board.Min.X-beside, board.Min.Y-above, board.Max.X+beside, board.Max.Y+below)
	landmark := s.land.landmark.Inset(-2)
	if hidden := view.Min.X - landmark.Min.X; hidden > 0 && hidden <= beside-side {
		view = view.Sub(image.Pt(hidden, 0))
	}
	// A landmark behind the board may reach above the area, between the widgets.
	scale = min(scale, width/float64(view.Dx()))
	hidden, spare := view.Min.Y-landmark.Min.Y-int(float64(area.Min.Y)*ui/scale), int(height/scale)-view.Dy()
	view.Min.Y -= max(0, min(hidden, spare))
	s.Camera.Fit(view, area)
}

// Update advances the camera, the effects and all that idles by a tick.
func (s *Stage) Update() {
	s.ticks++
	s.Camera.Update()
	s.Effects.Update()
}

// Begin paints the landscape and returns the canvas, for Board and whatever lies flat on it.
func (s *Stage) Begin(screen *gfx.Screen) *gfx.Canvas {
	c := screen.World(s.Camera)
	c.Tint = s.Mood
	s.land.draw(c, &s.Props, s.ticks)
	c.Tint = 0
	return c
}

// End paints all that stands, and the effects and the weather over it.
func (s *Stage) End(screen *gfx.Screen, c *gfx.Canvas) {
	s.Props.Draw(c)
	s.Effects.Draw(c, screen.Overlay, s.Camera)
	s.land.climate.weather.draw(c, s.ticks)
}

// Wet reports whether the board lies over water.
func (s *Stage) Wet() bool { return !s.land.climate.dry }

// Play shows one of the cast's effects once.
func (s *Stage) Play(clip string, at grid.Vec) {
	const ticksPerFrame = 5
	frames := s.Cast.Clip(clip)
	s.Effects.Emit(mapview.Particle{At: at, Clip: frames, Life: frames.Len() * ticksPerFrame})
}
