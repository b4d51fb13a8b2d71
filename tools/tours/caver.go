package tours

import (
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/cave"
	"homeward/tools/pilot"
	rules "homeward/world/cave"
	"homeward/world/grid"
)

// Caver is a pilot in the Cave, who gives the rules' inputs by whichever device is in hand.
type Caver struct {
	*pilot.Pilot
	Scene *cave.Scene
}

// Play gives an input for each step of the rules, and then lets go. It stops early if a dialog opens
// or the scene ends. A mouse can only begin a Down on a plank, or together with a Swing.
func (c Caver) Play(inputs []rules.Input) {
	c.Follow(inputs)
	c.Grip(c.grip(0))
}

// Follow is Play without letting go at the end.
func (c Caver) Follow(inputs []rules.Input) {
	for _, in := range inputs {
		for steps := c.Scene.Steps(); c.Scene.Steps() == steps; {
			if c.Game.Dialogs() > 0 || c.Game.Switching() {
				return
			}
			c.Grip(c.grip(in))
		}
	}
}

// TakeUp has the hunter answer to the device: a mouse must be clicked once.
func (c Caver) TakeUp() {
	if c.Device == input.Mouse && !c.Scene.Led() {
		c.Grip(c.grip(rules.Jump))
		c.Grip(c.grip(0))
	}
}

// ChooseCamp rides to a camp on the map, by the index of its room there. Keys get to it by the arrows, as Tab closes the map.
func (c Caver) ChooseCamp(index int) {
	camp, widgets := ui.ID{Name: "cave.camp", Index: index}, c.Game.Widgets()
	for tries := 8; c.Device == input.Keyboard && widgets.Focused() != camp; tries-- {
		c.Expect("the arrows reach the camp", tries > 0)
		switch way := c.Find(camp).Min.Sub(c.Find(widgets.Focused()).Min); {
		case way.Y > max(way.X, -way.X):
			c.Press(input.Down)
		case -way.Y > max(way.X, -way.X):
			c.Press(input.Up)
		case way.X > 0:
			c.Press(input.Right)
		default:
			c.Press(input.Left)
		}
	}
	c.ClickAt(camp.Name, index)
}

func (c Caver) grip(in rules.Input) (g pilot.Grip) {
	switch c.Device {
	case input.Touch:
		g.Fingers = c.Scene.Thumbs(in)
	case input.Mouse:
		g.Mouse, g.Left, g.Right = c.aim(in), in&rules.Jump != 0, in&(rules.Swing|rules.Down) != 0
	default:
		for i, a := range [...]input.Action{input.Left, input.Right, input.Down, input.Jump, input.Swing} {
			if in&(rules.Left<<i) != 0 {
				g.Actions = append(g.Actions, a)
			}
		}
	}
	return g
}

// aim returns where the mouse goes for an input. It trembles, as a hand does.
func (c Caver) aim(in rules.Input) grid.Vec {
	way := grid.V(0, float64(c.Game.Env().Ticks%2*8))
	if in&rules.Left != 0 {
		way.X -= 24
	}
	if in&rules.Right != 0 {
		way.X += 24
	}
	if in&rules.Down != 0 {
		way.Y += 40
	}
	return c.Scene.Camera().ToScreen(c.Scene.Game().Hunter.Centre().Px().Add(way))
}
