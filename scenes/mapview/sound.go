package mapview

import (
	"math"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/world/grid"
)

// Heard returns an effect as it sounds from a point of the world: to the side that it is on, and
// fainter the further it is off the screen.
func Heard(effect sound.Effect, camera *gfx.Camera, at grid.Vec) sound.Shot {
	seen := camera.Visible()
	way := at.Sub(gfx.Middle(seen))
	x, y := 2*way.X/float64(max(1, seen.Dx())), 2*way.Y/float64(max(1, seen.Dy()))
	return sound.Shot{Effect: effect, Pan: x, Far: max(0, math.Abs(x)-1, math.Abs(y)-1)}
}
