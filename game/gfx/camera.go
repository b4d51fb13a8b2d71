package gfx

import (
	"image"
	"math"

	"homeward/world/grid"
)

const (
	followEase = .1 // the share of the way to its goal that the camera goes in a tick
	zoomEase   = .25
	// Zoom runs between these multiples of the interface's scale.
	minZoom, maxZoom = .5, 2
	farZoom          = .4
	farStep          = 1.5 // the factor of a step below the whole scales
)

// Camera looks at the world. Screen positions are in interface pixels, like a pointer's.
// At rest a world pixel is a whole number of device pixels.
type Camera struct {
	// Limits is the part of the world that the view stays within, or is centred on if the view is
	// larger. When it is empty there are none.
	Limits image.Rectangle
	// Widest, if set, is how far the player may zoom out beyond the whole scales.
	Widest float64

	display      *Display
	centre, goal grid.Vec
	// zoom is the size of a world pixel in interface pixels, so that it outlasts a resize.
	zoom, zoomGoal float64
	// free is set while the zoom need not come to rest on a whole scale.
	free bool
	// anchor is the screen position, from the middle, that stays put while the zoom changes.
	anchor grid.Vec
	shake  float64
	ticks  int
}

// NewCamera returns a camera on the origin that follows changes to display.
func NewCamera(display *Display) *Camera { return &Camera{display: display, zoom: 1, zoomGoal: 1} }

// Follow eases the middle of the view towards a point of the world.
func (c *Camera) Follow(p grid.Vec) { c.goal = p }

// Hold stops the view where it is.
func (c *Camera) Hold() { c.goal = c.centre }

// Reveal eases just far enough that a point of the world lies within a part of the screen.
func (c *Camera) Reveal(p grid.Vec, area image.Rectangle) {
	s := p.Sub(c.goal).Mul(c.zoom).Add(c.middle())
	inside := grid.V(max(float64(area.Min.X), min(float64(area.Max.X), s.X)), max(float64(area.Min.Y), min(float64(area.Max.Y), s.Y)))
	c.goal = c.goal.Add(s.Sub(inside).Mul(1 / c.zoom))
}

// Fit eases until a part of the world fills a part of the screen as well as it can.
// It takes a whole scale unless that would waste over a fifth of the room. With no room it does nothing.
func (c *Camera) Fit(world, area image.Rectangle) {
	if area.Empty() {
		return
	}
	ui := c.display.Scale()
	scale := ui * min(maxZoom, float64(area.Dx())/float64(world.Dx()), float64(area.Dy())/float64(world.Dy()))
	if whole := math.Floor(scale); whole >= .8*scale {
		scale = whole
	}
	c.zoomGoal, c.free, c.anchor = scale/ui, true, grid.Vec{}
	c.goal = Middle(world).Sub(Middle(area).Sub(c.middle()).Mul(1 / c.zoomGoal))
}

// Settle ends all easing at once, as for a scene's first frame.
func (c *Camera) Settle() {
	c.zoom = c.restingZoom()
	c.goal = c.confine(c.goal)
	c.centre = c.goal
}

// Drag moves the world by a distance on the screen.
func (c *Camera) Drag(by grid.Vec) {
	c.centre = c.confine(c.centre.Sub(by.Mul(1 / c.zoom)))
	c.goal = c.centre
}

// Step zooms in (+) or out (-) by steps about a screen position.
func (c *Camera) Step(steps int, about grid.Vec) {
	ui := c.display.Scale()
	if rest, whole := c.restingZoom(), c.leastWhole(); c.Widest > 0 && (rest < whole || rest == whole && steps < 0) {
		c.anchor = about.Sub(c.middle())
		c.zoomGoal = min(whole, max(c.Widest, rest*math.Pow(farStep, float64(steps))))
		c.free = c.zoomGoal < whole
		return
	}
	scale := math.Round(c.restingZoom() * ui)
	c.free, c.anchor = false, about.Sub(c.middle())
	c.zoomGoal = max(minZoom, min(maxZoom, (scale+float64(steps)*max(1, math.Floor(ui/2)))/ui))
}

// Pinch zooms by a factor about a screen position, at once. Between pinches the zoom drifts to the
// nearest whole scale.
func (c *Camera) Pinch(factor float64, about grid.Vec) {
	c.free, c.anchor = false, about.Sub(c.middle())
	c.zoomGoal = max(minZoom, min(maxZoom, c.zoom*factor))
	if zoom := max(c.Widest, c.zoom*factor); c.Widest > 0 && zoom < c.leastWhole() {
		c.zoomGoal, c.free = zoom, true
	}
	c.setZoom(c.zoomGoal)
}

// leastWhole returns the least zoom at which a world pixel is a whole number of device pixels.
func (c *Camera) leastWhole() float64 {
	ui := c.display.Scale()
	return max(min(1, ui), math.Round(minZoom*ui)) / ui
}

// Far reports whether the view is too wide for sprites. The world is then drawn straight on the
// window, and should be a few large shapes.
func (c *Camera) Far() bool { return c.Widest > 0 && c.zoom < farZoom }

// Shake jolts the view by up to so many world pixels.
func (c *Camera) Shake(strength float64) { c.shake = max(c.shake, strength) }

// Update advances the easing by a tick. Skip it while a pinch holds the view.
func (c *Camera) Update() {
	c.ticks++
	if c.shake *= .88; c.shake < .3 {
		c.shake = 0
	}
	rest := c.restingZoom()
	if math.Abs(rest-c.zoom) < .004*rest {
		c.setZoom(rest)
	} else {
		c.setZoom(Lerp(c.zoom, rest, zoomEase))
	}
	c.goal = c.confine(c.goal)
	c.centre = c.confine(c.centre.Lerp(c.goal, followEase))
}

func (c *Camera) restingZoom() float64 {
	if c.free {
		return c.zoomGoal
	}
	ui := c.display.Scale()
	return max(min(1, ui), math.Round(c.zoomGoal*ui)) / ui
}

func (c *Camera) setZoom(zoom float64) {
	shift := c.anchor.Mul(1/c.zoom - 1/zoom)
	c.centre, c.goal, c.zoom = c.centre.Add(shift), c.goal.Add(shift), zoom
}

func (c *Camera) confine(p grid.Vec) grid.Vec {
	if c.Limits.Empty() {
		return p
	}
	middle := Middle(c.Limits)
	room := grid.VecOf(c.Limits.Size()).Mul(.5).Sub(c.middle().Mul(1 / c.zoom))
	within := func(v, middle, room float64) float64 { return middle + max(-max(0, room), min(max(0, room), v-middle)) }
	return grid.V(within(p.X, middle.X, room.X), within(p.Y, middle.Y, room.Y))
}

func (c *Camera) middle() grid.Vec { return grid.VecOf(c.display.Pixels).Mul(.5 / c.display.Scale()) }

// Zoom returns the size of a world pixel in interface pixels.
func (c *Camera) Zoom() float64 { return c.zoom }

func (c *Camera) scale() float64 { return c.zoom * c.display.Scale() }

// corner returns the point of the world at the screen's top left. It lies on a device pixel,
// which is what keeps a slow glide from shimmering.
func (c *Camera) corner() grid.Vec {
	jolt := grid.V(Wave(c.ticks, 5), Wave(c.ticks, 7)).Mul(c.shake)
	p := c.centre.Add(jolt).Sub(c.middle().Mul(1 / c.zoom))
	return grid.VecOf(p.Mul(c.scale()).Round()).Mul(1 / c.scale())
}

// ToWorld returns the point of the world at a screen position.
func (c *Camera) ToWorld(p grid.Vec) grid.Vec { return p.Mul(1 / c.zoom).Add(c.corner()) }

// ToScreen returns the screen position of a point of the world.
func (c *Camera) ToScreen(p grid.Vec) grid.Vec { return p.Sub(c.corner()).Mul(c.zoom) }

// Visible returns the world pixels that are on the screen.
func (c *Camera) Visible() image.Rectangle {
	corner := c.corner().Floor()
	size := grid.VecOf(c.display.Pixels).Mul(1 / c.scale()).Floor().Add(image.Pt(2, 2))
	return image.Rectangle{corner, corner.Add(size)}
}
