// Package pilot plays the game through its devices, as a player does: it clicks, touches and presses.
//
// It needs no display. The same script is a test, a source of screenshots and, with every input
// mirrored to a running program, an end-to-end test.
package pilot

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes"
	"homeward/world/grid"
)

// Pilot holds a game and its devices. Its methods are for use within Run, which turns their failures into errors.
type Pilot struct {
	Game *game.Game
	// Device is the only one that the pilot's gestures use.
	Device input.Device
	// OnTick, if set, sees the devices before each tick.
	OnTick func(*input.Devices)
	// Advance is how a tick passes. A tool may put its own in place of the game's Step, to time it.
	Advance func(*input.Devices)
	// OnShot, if set, is called where a script has something worth a picture.
	OnShot func(name string)
	// PaintEvery, if set, is the fewest ticks between two frames, shots aside. Drawing costs more than a tick.
	PaintEvery int

	devices   input.Devices
	paintedAt int
}

// New starts a game with all scenes.
func New(config game.Config, device input.Device) (*Pilot, error) {
	g, err := game.New(config, scenes.All())
	return &Pilot{Game: g, Advance: g.Step, Device: device}, err
}

type failure struct{ error }

type stop struct{}

// Run plays a script, starting when the first scene is on screen.
func (p *Pilot) Run(script func(*Pilot)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil, stop:
		case failure:
			err = fmt.Errorf("tick %d: %w", p.Game.Env().Ticks, thrown.error)
		default:
			panic(thrown)
		}
	}()
	p.Wait(1)
	p.Settle()
	script(p)
	return nil
}

// Stop ends the script early, with no error.
func (*Pilot) Stop() { panic(stop{}) }

// Check ends the script with an error, unless that is nil.
func (*Pilot) Check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// Expect ends the script with an error unless a claim holds.
func (p *Pilot) Expect(claim string, holds bool) {
	if !holds {
		p.Check(fmt.Errorf("expected that %s", claim))
	}
}

// Step runs a tick with the devices in some state, and then clears what lasts only a tick.
// It fails on any text that is missing or leaves its box.
func (p *Pilot) Step(d *input.Devices) {
	p.Advance(d)
	d.StruckKeys, d.Wheel = nil, 0
	d.Left.Struck, d.Right.Struck, d.Middle.Struck = false, false, false
	p.checkText()
}

func (p *Pilot) checkText() {
	env := p.Game.Env()
	if env.Overflow != "" {
		p.Expect(fmt.Sprintf("%q fits its box", env.Overflow), false)
	}
	if missing := env.Lang.Missing(); len(missing) > 0 {
		p.Expect(fmt.Sprintf("the catalogue has %v", missing), false)
	}
}

// Wait lets ticks pass, and then has the scenes draw.
func (p *Pilot) Wait(ticks int) {
	for range ticks {
		if p.OnTick != nil {
			p.OnTick(&p.devices)
		}
		p.Step(&p.devices)
	}
	if p.Game.Env().Ticks >= p.paintedAt+p.PaintEvery {
		p.paint()
	}
}

func (p *Pilot) paint() {
	p.paintedAt = p.Game.Env().Ticks
	p.Game.Paint()
	p.checkText()
}

// Until waits for a claim to come true, for two minutes of game time at most.
func (p *Pilot) Until(claim string, holds func() bool) {
	const patience = 2 * 60 * 60
	for range patience {
		if holds() {
			return
		}
		p.Wait(1)
	}
	p.Expect(claim, false)
}

// Settle waits out a transition.
func (p *Pilot) Settle() { p.Until("the transition ends", func() bool { return !p.Game.Switching() }) }

// Shot marks a screen worth a picture, after giving it a moment to come to rest.
func (p *Pilot) Shot(name string) {
	p.Wait(15)
	p.paint()
	if p.OnShot != nil {
		p.OnShot(name)
	}
}

// Hold keeps the keys or gamepad buttons of some actions down for a number of ticks.
func (p *Pilot) Hold(ticks int, actions ...input.Action) {
	for _, a := range actions {
		if p.Device == input.Gamepad {
			p.devices.PadButtons = append(p.devices.PadButtons, a.PadButton())
		} else {
			p.devices.HeldKeys = append(p.devices.HeldKeys, a.Key())
		}
	}
	p.devices.StruckKeys = append([]ebiten.Key(nil), p.devices.HeldKeys...)
	p.Wait(ticks)
	p.devices.HeldKeys, p.devices.PadButtons = nil, nil
	p.Wait(2)
}

// Grip is all that a player holds down at one moment. Positions are in interface pixels.
type Grip struct {
	// Actions are keys or gamepad buttons, by the pilot's device.
	Actions []input.Action
	Fingers []grid.Vec
	// Mouse, unless it is zero, is where the mouse goes.
	Mouse       grid.Vec
	Left, Right bool
}

// Grip lets a tick pass with these things held and all others let go. They stay so until the next Grip.
func (p *Pilot) Grip(g Grip) {
	d := &p.devices
	before := d.HeldKeys
	d.HeldKeys, d.PadButtons, d.Fingers = nil, nil, nil
	for _, a := range g.Actions {
		if p.Device == input.Gamepad {
			d.PadButtons = append(d.PadButtons, a.PadButton())
			continue
		}
		d.HeldKeys = append(d.HeldKeys, a.Key())
		if !slices.Contains(before, a.Key()) {
			d.StruckKeys = append(d.StruckKeys, a.Key())
		}
	}
	for _, at := range g.Fingers {
		d.Fingers = append(d.Fingers, p.toDevice(at))
	}
	if g.Mouse != (grid.Vec{}) {
		d.Mouse = p.toDevice(g.Mouse)
	}
	d.Left = input.Switch{Struck: g.Left && !d.Left.Held, Held: g.Left}
	d.Right = input.Switch{Struck: g.Right && !d.Right.Held, Held: g.Right}
	p.Wait(1)
}

// Press taps an action's key or gamepad button.
func (p *Pilot) Press(a input.Action) { p.Hold(2, a) }

// Hover moves the mouse to a point of the screen, in interface pixels.
func (p *Pilot) Hover(at grid.Vec) {
	p.devices.Mouse = p.toDevice(at)
	p.Wait(1)
}

// Wheel turns the mouse wheel by notches.
func (p *Pilot) Wheel(notches float64) {
	p.devices.Wheel = notches
	p.Wait(6)
}

// Tap clicks or touches a point of the screen.
func (p *Pilot) Tap(at grid.Vec) { p.Drag(at, at, 2) }

// Drag presses at one point, moves to another over a number of ticks, and lets go.
func (p *Pilot) Drag(from, to grid.Vec, ticks int) { p.drag(from, to, ticks, false) }

// drag with alt uses the right button or two fingers, which only ever move the view.
func (p *Pilot) drag(from, to grid.Vec, ticks int, alt bool) {
	const fingersApart = 40
	for tick := range ticks {
		at := p.toDevice(from.Lerp(to, gfx.Progress(tick, ticks-1)))
		switch button := (input.Switch{Struck: tick == 0, Held: true}); {
		case p.Device == input.Touch && alt:
			p.devices.Fingers = []grid.Vec{at, at.Add(grid.V(fingersApart, 0))}
		case p.Device == input.Touch:
			p.devices.Fingers = []grid.Vec{at}
		case alt:
			p.devices.Mouse, p.devices.Right = at, button
		default:
			p.devices.Mouse, p.devices.Left = at, button
		}
		p.Wait(1)
	}
	p.devices.Fingers, p.devices.Left, p.devices.Right = nil, input.Switch{}, input.Switch{}
	p.Wait(2)
}

func (p *Pilot) toDevice(at grid.Vec) grid.Vec {
	return grid.VecOf(at.Mul(p.Game.Env().Display.Scale()).Round())
}

// Camera returns the one that the world is seen through.
func (p *Pilot) Camera() *gfx.Camera { return p.Game.Paint().Camera() }

// TapWorld clicks or touches a point of the world. If the point is off screen or near the widgets at
// the edges, and the view can be dragged, call Bring first.
func (p *Pilot) TapWorld(at grid.Vec) { p.Tap(p.Camera().ToScreen(at)) }

// Bring drags the view until a point of the world is near the middle of the screen.
func (p *Pilot) Bring(at grid.Vec) {
	const tries, reach = 12, 70
	middle := gfx.Middle(p.Game.Env().Display.Bounds())
	for range tries {
		way := middle.Sub(p.Camera().ToScreen(at))
		if way.Len() < reach {
			return
		}
		p.drag(middle, middle.Add(way.Mul(min(1, 2*reach/way.Len()))), 4, true)
	}
}

// Sees reports whether the top scene shows a widget.
func (p *Pilot) Sees(name string) bool {
	return slices.ContainsFunc(p.Game.Widgets().Targets(), func(t ui.Target) bool { return t.ID.Name == name })
}

// SeesAt is Sees for a widget of a list.
func (p *Pilot) SeesAt(name string, index int) bool {
	return slices.ContainsFunc(p.Game.Widgets().Targets(), func(t ui.Target) bool { return t.ID == ui.ID{Name: name, Index: index} })
}

// Find returns where one of the top scene's widgets is.
func (p *Pilot) Find(id ui.ID) image.Rectangle { return p.target(id).Rect }

func (p *Pilot) target(id ui.ID) ui.Target {
	targets := p.Game.Widgets().Targets()
	i := slices.IndexFunc(targets, func(t ui.Target) bool { return t.ID == id })
	p.Expect(fmt.Sprintf("the widget %v is among %v", id, targets), i >= 0)
	return targets[i]
}

// Click works a widget with the pilot's device, and waits out any transition that follows.
func (p *Pilot) Click(name string) { p.ClickAt(name, 0) }

// ClickAt is Click for a widget of a list.
func (p *Pilot) ClickAt(name string, index int) {
	const openingTicks = 10
	p.Wait(max(0, openingTicks-p.Game.Widgets().Age()))
	target := p.target(ui.ID{Name: name, Index: index})
	switch {
	case p.Device.Points():
		p.Tap(gfx.Middle(target.Rect))
	case target.Shortcut != input.None:
		p.Press(target.Shortcut)
	default:
		p.FocusOn(name, index)
		p.Press(input.Confirm)
	}
	p.Settle()
}

// FocusOn moves the focus to a widget, by keys or gamepad.
func (p *Pilot) FocusOn(name string, index int) {
	widgets := p.Game.Widgets()
	for tries := len(widgets.Targets()); widgets.Focused() != (ui.ID{Name: name, Index: index}); tries-- {
		p.Expect(name+" can take the focus", tries > 0)
		p.Press(input.Next)
	}
}

// Back closes the top dialog.
func (p *Pilot) Back() {
	if p.Device.Points() {
		p.Click("ui.close")
	} else {
		p.Press(input.Back)
	}
}

// Blur takes the focus from the window for a moment.
func (p *Pilot) Blur() {
	p.devices.Unfocused = true
	p.Wait(2)
	p.devices.Unfocused = false
	p.Wait(1)
}

// Scene returns the scene under any dialogs, or the one that it hosts, which must be an S.
func Scene[S game.Scene](p *Pilot) S {
	s, ok := p.Game.Scene().(S)
	if host, hosts := p.Game.Scene().(interface{ Stage() game.Scene }); hosts && !ok {
		s, ok = host.Stage().(S)
	}
	p.Expect(fmt.Sprintf("the scene is a %T, not a %T", s, p.Game.Scene()), ok)
	return s
}
