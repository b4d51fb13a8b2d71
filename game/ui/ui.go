// Package ui is the widget set. It is immediate: a scene calls for its widgets on every tick, and
// each call draws one and reports what the player did to it.
package ui

import (
	"image"
	"math"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/sound"
	"homeward/world/grid"
)

// Kit is what all screens share.
type Kit struct {
	Lang    *lang.Catalog
	Icons   *gfx.Sheet
	Font    *gfx.Font
	Display gfx.Display
	Sound   sound.Desk
	// Device is the one that the player used last.
	Device input.Device
	// Ticks counts sixtieths of a second since the start, for idle animation.
	Ticks int
	// Headroom is the height of a band that a scene keeps at the top of the window. Toasts hang that much lower.
	Headroom int
	// Overflow is the last text that did not fit its box, for tests to fail on.
	Overflow string
	Names    input.Names
	// Typing is the line that a Field has shown in this tick, if any: the keyboard writes into it.
	Typing *input.Line

	toast   string
	toastAt int
	// refusal is set if the toast says why something could not be done.
	refusal bool
}

// ID tells a screen's widgets apart from tick to tick. Index does so within a list.
type ID struct {
	Name  string
	Index int
}

// Target is a place that takes presses.
type Target struct {
	ID       ID
	Rect     image.Rectangle
	Shortcut input.Action
	// slides is set for one that Left and Right work, so that they do not take the focus from it.
	slides bool
}

// State is what the player is doing to a target.
type State struct {
	// Lit is set while the mouse is over it or, with keys or a gamepad, while it has the focus.
	Lit     bool
	Down    bool
	Clicked bool
}

// UI is the widgets of one scene.
type UI struct {
	*gfx.Canvas
	*Kit
	// Screen is the window less any notch and a Margin. Lay widgets out within it.
	Screen image.Rectangle
	// Row is the height of a button: enough for a finger.
	Row int

	in input.Frame
	// Input is matched against the last tick's layout, which is the one that the player saw.
	targets, lastTargets        []Target
	solids, lastSolids          []image.Rectangle
	hot, pressed, focus, wanted ID
	navigable, captured         bool
	covered, sawPress           bool
	used                        input.Actions
	tooltip                     tooltip
	spared                      image.Rectangle
	age                         int
	// dialog is the frame of the dialog that these widgets make, if any, and heading its title or tabs.
	dialog, heading image.Rectangle
	// repeats counts how often the arrow that is held has moved a slider.
	repeats int
}

// New returns an empty set of widgets.
func New(kit *Kit) *UI { return &UI{Canvas: gfx.NewCanvas(kit.Font), Kit: kit} }

// Begin starts a tick's widgets. covered says that another scene lies over them.
func (u *UI) Begin(in input.Frame, covered bool) {
	u.Reset(u.Display.Bounds().Inset(-1))
	u.Screen, u.Row = u.Display.Safe().Inset(Margin), u.Display.Row()
	u.in, u.used, u.navigable, u.tooltip, u.spared = in, 0, false, tooltip{}, image.Rectangle{}
	u.lastTargets, u.targets = u.targets, u.lastTargets[:0]
	u.lastSolids, u.solids = u.solids, u.lastSolids[:0]
	u.age++
	u.covered, u.dialog, u.heading = covered, image.Rectangle{}, image.Rectangle{}

	// A gesture that began before these widgets were on top is not meant for them, or for their scene.
	u.sawPress = in.Pointer.Pressed || u.sawPress && in.Pointer.Down
	if in.Pointer.Down && !u.sawPress {
		u.in.Pointer = input.Pointer{Pos: in.Pointer.Pos}
	}
	p := u.in.Pointer
	u.hot = ID{}
	if p.Hover || p.Down {
		u.hot = u.targetAt(p.Pos)
	}
	if p.Pressed {
		u.pressed, u.captured = u.hot, u.covers(p.Pos)
	}
	if u.hot != (ID{}) && (p.Moved || p.Pressed) {
		u.focus = u.hot
	}
}

// End finishes the tick, and returns the input that no widget has taken.
func (u *UI) End() input.Frame {
	if u.shows(u.wanted) {
		u.focus = u.wanted
	}
	u.wanted = ID{}
	if u.navigable && (u.focus == closeID || !u.shows(u.focus)) {
		if first := slices.IndexFunc(u.targets, func(t Target) bool { return t.ID != closeID }); first >= 0 {
			u.focus = u.targets[first].ID
		}
	}
	u.drawTooltip()

	rest := u.in
	rest.Pressed &^= u.used
	rest.Repeated &^= u.used
	switch p := rest.Pointer; {
	case p.Down && u.captured:
		rest.Pointer = input.Pointer{Pos: p.Pos}
	case !p.Down && p.Hover && u.covers(p.Pos):
		rest.Pointer, rest.Zoom = input.Pointer{Pos: p.Pos}, 0
	}
	if u.in.Pointer.Released {
		u.pressed, u.captured = ID{}, false
	}
	return rest
}

// Age returns the number of ticks that the scene has been on screen.
func (u *UI) Age() int { return u.age }

// Covered reports whether a dialog lies over these widgets, so that they can make room for it.
func (u *UI) Covered() bool { return u.covered }

// Pointer returns where the mouse or the finger is, for a widget within which the place matters.
func (u *UI) Pointer() grid.Vec { return u.in.Pointer.Pos }

// Struck returns a key that went down in this tick, whatever it is bound to.
func (u *UI) Struck() (key input.Key, struck bool) { return u.in.Key, u.in.Struck }

// Targets returns the places that take presses, until the next tick.
func (u *UI) Targets() []Target { return u.targets }

// Focused returns the target that Confirm would click.
func (u *UI) Focused() ID { return u.focus }

// Focus moves the focus to a target, if that is shown by the end of this tick.
func (u *UI) Focus(id ID) { u.wanted = id }

// ResetFocus gives it to the first target, wherever the pointer left it.
func (u *UI) ResetFocus() { u.focus = ID{} }

func (u *UI) shows(id ID) bool {
	return slices.ContainsFunc(u.targets, func(t Target) bool { return t.ID == id })
}

// Pressed reports whether an action began this tick, and takes it so that nothing else acts on it.
func (u *UI) Pressed(a input.Action) bool {
	if !u.in.Pressed.Has(a) || u.used.Has(a) {
		return false
	}
	u.used |= input.Set(a)
	return true
}

// Navigate lets the arrows move the focus and Confirm click, for this tick. Menus call it before
// their widgets; a heads-up display does not, and gives its buttons shortcuts instead.
// The focus starts on the first target.
func (u *UI) Navigate() {
	u.navigable = true
	i := slices.IndexFunc(u.lastTargets, func(t Target) bool { return t.ID == u.focus })
	if i < 0 {
		return
	}
	taken := slices.ContainsFunc(u.lastTargets, func(t Target) bool { return t.Shortcut == input.Next })
	if !taken && u.Pressed(input.Next) {
		u.focus = u.lastTargets[(i+1)%len(u.lastTargets)].ID
	}
	step := u.in.Repeated.Step()
	if u.lastTargets[i].slides {
		step.X = 0
	}
	if step != (image.Point{}) {
		u.moveFocus(u.lastTargets[i].Rect, grid.VecOf(step))
	}
	if u.focus != u.lastTargets[i].ID {
		u.Sound.Fallback(sound.Focus)
	}
}

// moveFocus goes to the nearest target that lies wholly in a direction, preferring one in line.
func (u *UI) moveFocus(from image.Rectangle, direction grid.Vec) {
	best := math.Inf(1)
	for _, t := range u.lastTargets {
		apart := grid.V(separation(from.Min.X, from.Max.X, t.Rect.Min.X, t.Rect.Max.X), separation(from.Min.Y, from.Max.Y, t.Rect.Min.Y, t.Rect.Max.Y))
		ahead := apart.Dot(direction)
		aside := apart.Sub(direction.Mul(ahead)).Len()
		if cost := ahead + 4*aside + gfx.Middle(t.Rect).Sub(gfx.Middle(from)).Len()/100; ahead > 0 && cost < best {
			best, u.focus = cost, t.ID
		}
	}
}

// separation returns how far the span b lies after (+) or before (-) the span a, or 0 if they overlap.
func separation(aMin, aMax, bMin, bMax int) float64 {
	return float64(max(0, bMin-aMax+1) - max(0, aMin-bMax+1))
}

// Area makes a place take presses, for a widget that the caller draws.
// shortcut, unless it is None, clicks it from anywhere.
func (u *UI) Area(id ID, r image.Rectangle, shortcut input.Action) State {
	u.targets = append(u.targets, Target{ID: id, Rect: r.Add(u.Offset), Shortcut: shortcut})
	p := u.in.Pointer
	focused := u.navigable && u.focus == id
	pressed := p.Down && !p.Alt && u.pressed == id && u.hot == id
	state := State{
		Lit:     p.Hover && u.hot == id || focused && !u.Device.Points(),
		Down:    pressed || u.in.Held.Has(shortcut),
		Clicked: pressed && p.Released || u.Pressed(shortcut) || focused && u.Pressed(input.Confirm),
	}
	if state.Clicked {
		u.Sound.Fallback(sound.Click)
	}
	return state
}

// Block keeps the pointer from reaching the scene within r.
func (u *UI) Block(r image.Rectangle) { u.solids = append(u.solids, r.Add(u.Offset)) }

func (u *UI) covers(p grid.Vec) bool {
	return u.targetAt(p) != ID{} || slices.ContainsFunc(u.lastSolids, p.Floor().In)
}

// targetAt finds the topmost target under p. A finger also finds a small one that it has just missed.
func (u *UI) targetAt(p grid.Vec) (found ID) {
	nearest := math.Inf(1)
	for _, t := range slices.Backward(u.lastTargets) {
		if p.Floor().In(t.Rect) {
			return t.ID
		}
		reach := Place(t.Rect, Centre, max(t.Rect.Dx(), u.Display.Finger()), max(t.Rect.Dy(), u.Display.Finger()))
		if d := gfx.Middle(t.Rect).Sub(p).Len(); u.Device == input.Touch && p.Floor().In(reach) && d < nearest {
			found, nearest = t.ID, d
		}
	}
	return found
}
