package tours

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/workshop"
	"homeward/tools/pilot"
	"homeward/world/grid"
)

// Maker is a pilot who knows the Workshop's gestures on every device.
type Maker struct{ *pilot.Pilot }

// Shop returns the scene.
func (p Maker) Shop() *workshop.Scene { return pilot.Scene[*workshop.Scene](p.Pilot) }

// toControls takes the keys off the map.
func (p Maker) toControls() {
	if !p.Device.Points() && p.Game.Dialogs() == 0 && p.Shop().OnMap() {
		p.Press(input.Back)
	}
}

// Choose works a widget that has no shortcut.
func (p Maker) Choose(name string, index int) {
	p.toControls()
	p.ClickAt(name, index)
}

// Slide pushes a slider to its right end (1) or its left (-1).
func (p Maker) Slide(name string, way int) {
	const ticksToCross = 300
	if p.Device.Points() {
		r := p.Find(ui.ID{Name: name})
		p.Drag(gfx.Middle(r), gfx.Middle(r).Add(grid.V(float64(way*r.Dx()), 0)), 12)
		return
	}
	p.toControls()
	p.FocusOn(name, 0)
	p.Hold(ticksToCross, map[int]input.Action{1: input.Right, -1: input.Left}[way])
}

// Stroke presses on one cell and moves through the others before it lets go.
func (p Maker) Stroke(cells ...grid.Cell) {
	const cameraTicks = 40
	p.Wait(cameraTicks)
	if p.Device.Points() {
		camera, view := p.Shop().Camera()
		for _, c := range cells {
			at := camera.ToScreen(view.Centre(c))
			if p.Device == input.Touch {
				p.Grip(pilot.Grip{Fingers: []grid.Vec{at}})
			} else {
				p.Grip(pilot.Grip{Mouse: at, Left: true})
			}
			p.Wait(2)
		}
		p.Grip(pilot.Grip{})
		p.Wait(2)
		return
	}
	if !p.Shop().OnMap() {
		p.Click("workshop.map")
	}
	p.arrowsTo(cells[0])
	for _, c := range cells {
		p.arrowsTo(c, input.Confirm)
	}
	p.Grip(pilot.Grip{})
	p.Wait(2)
}

// arrowsTo moves the cursor to a cell, with some actions held all the way.
func (p Maker) arrowsTo(c grid.Cell, held ...input.Action) {
	arrows := map[grid.Cell]input.Action{{X: 1}: input.Right, {X: -1}: input.Left, {Y: 1}: input.Down, {Y: -1}: input.Up}
	for tries := 0; ; tries++ {
		p.Grip(pilot.Grip{Actions: held})
		way := c.Sub(p.Shop().Cursor())
		if way == (grid.Cell{}) {
			return
		}
		p.Expect("the cursor gets there", tries < 100)
		step := image.Pt(max(-1, min(1, way.X)), 0)
		if way.X == 0 {
			step.Y = max(-1, min(1, way.Y))
		}
		p.Grip(pilot.Grip{Actions: append(held, arrows[step])})
	}
}
