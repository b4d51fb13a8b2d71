package cave

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/cave"
	"homeward/world/grid"
)

// thumbSide is the distance between neighbouring buttons on a touch screen.
const thumbSide = 56

// thumbs is the controls on a touch screen: a pad under the left thumb, which may slide about on it,
// and two buttons under the right. Each answers to a far larger area than it shows.
type thumbs struct {
	pad, jump, swing grid.Vec
	held             cave.Input
}

type thumbButton struct {
	input cave.Input
	clip  string
	at    grid.Vec
}

func (t *thumbs) buttons() [5]thumbButton {
	return [...]thumbButton{
		{cave.Left, "touch/left", t.pad.Add(grid.V(-.55*thumbSide, 0))},
		{cave.Right, "touch/right", t.pad.Add(grid.V(.55*thumbSide, 0))},
		{cave.Down, "touch/down", t.pad.Add(grid.V(0, .8*thumbSide))},
		{cave.Jump, "touch/jump", t.jump},
		{cave.Swing, "touch/swing", t.swing},
	}
}

// place lays the controls out on a screen, and returns the part of it that lies between them.
func (t *thumbs) place(screen image.Rectangle) (between image.Rectangle) {
	left, right := grid.V(float64(screen.Min.X), float64(screen.Max.Y)), grid.VecOf(screen.Max)
	t.pad = left.Add(grid.V(1.15, -1.4).Mul(thumbSide))
	t.jump = right.Add(grid.V(-.7, -1.3).Mul(thumbSide))
	t.swing = right.Add(grid.V(-1.7, -.65).Mul(thumbSide))
	screen.Min.X, screen.Max.X = int(t.pad.X+1.1*thumbSide), int(t.swing.X-.55*thumbSide)
	return screen
}

func (t *thumbs) read(fingers []grid.Vec) (held, struck cave.Input) {
	for _, at := range fingers {
		held |= t.under(at)
	}
	struck, t.held = held&^t.held&buttons, held
	return held, struck
}

// under returns what a finger means at a place.
func (t *thumbs) under(at grid.Vec) cave.Input {
	const padReach, buttonReach, highest = 2.2, 1.3, -2.1 // in thumbSides
	p := at.Sub(t.pad).Mul(1. / thumbSide)
	switch {
	case p.Y < highest:
		return 0
	case p.X < padReach:
		// Down lies below the arrows, so that a thumb sliding between them does not cross it.
		down, rest := p.Y > .5 && math.Abs(p.X) < .7, .05
		if down {
			rest = .45
		}
		return bit(cave.Down, down) | bit(cave.Left, p.X < -rest) | bit(cave.Right, p.X > rest)
	case at.X < t.swing.X-buttonReach*thumbSide:
		return 0
	case at.Sub(t.swing).Len() < at.Sub(t.jump).Len():
		return cave.Swing
	default:
		return cave.Jump
	}
}

func (t *thumbs) draw(u *ui.UI, sheet *gfx.Sheet) {
	for _, b := range t.buttons() {
		frame, opacity := 0, .6
		if t.held&b.input != 0 {
			frame, opacity = 1, .85
		}
		u.Styled(sheet.Clip(b.clip).At(0, frame).Body, b.at, gfx.Style{Tint: gfx.White.Fade(opacity)})
	}
}

// Thumbs returns where fingers go on the screen to make an input.
func (s *Scene) Thumbs(in cave.Input) (fingers []grid.Vec) {
	for _, b := range s.controls.thumbs.buttons() {
		if in&b.input != 0 {
			fingers = append(fingers, b.at)
		}
	}
	return fingers
}
