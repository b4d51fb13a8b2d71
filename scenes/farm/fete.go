package farm

import (
	"image"
	"io/fs"

	"homeward/assets/tomlfile"
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Fete is how much the town at home has to celebrate. Each degree includes those before it.
type Fete int

// The degrees.
const (
	NoFete Fete = iota
	// Garlands hangs one for each seal.
	Garlands
	// Fireworks go up after dark.
	Fireworks
	// Homecoming brings the guests, and an evening that lasts all day.
	Homecoming
)

// fetePlan is farm/fete.toml.
type fetePlan struct {
	Garlands []garland
	Guests   []guest
}

// garland stands on three cells, from At along the map's X, or along its Y if Turned.
type garland struct {
	At     farm.Spot
	Turned bool
}

func (g garland) shape() (clip string, cells image.Rectangle) {
	if g.Turned {
		return "bunting/y", image.Rect(0, 0, 1, 3).Add(g.At.Cell())
	}
	return "bunting/x", image.Rect(0, 0, 3, 1).Add(g.At.Cell())
}

// guest is for show, like the train: the rules do not know of them.
type guest struct {
	ID string
	At farm.Spot
}

func loadFetePlan(files fs.FS) (plan fetePlan, err error) {
	err = tomlfile.Read(files, "farm/fete.toml", &plan)
	return plan, err
}

func (s *Scene) fete() Fete {
	if !s.farm.AtHome() {
		return NoFete
	}
	return s.host.Fete()
}

func (s *Scene) guests() []guest {
	if s.fete() < Homecoming {
		return nil
	}
	return s.plan.Guests
}

func (s *Scene) addGarlands() {
	const ticksPerFrame = 24
	for i, town := range s.farm.Rules.Towns {
		if s.fete() >= Garlands && s.farm.Sealed(town) {
			clip, cells := s.plan.Garlands[i].shape()
			for layer, tint := range [...]gfx.Color{gfx.White, s.host.Garland(town)} {
				s.props.AddBuilding(view, cells, s.sheet.Clip(clip).At(layer, s.env.Ticks/ticksPerFrame), gfx.Style{Tint: tint})
			}
		}
	}
}

// floodlit keeps the dark of a night of fireworks off a figure.
func (s *Scene) floodlit(figure mapview.Prop) mapview.Prop {
	if s.hasFireworks() {
		figure.Frame.Glow = figure.Frame.Body
	}
	return figure
}

// guestProp has a guest look the hunter's way, and now and then jump for joy.
func (s *Scene) guestProp(g guest) mapview.Prop {
	const period, hops, hopTicks, ticksPerBreath = 260, 4, 24, 36
	prop, ticks, facing := mapview.Prop{At: view.Centre(g.At.Cell())}, s.env.Ticks+luckAt(g.At.Cell()), 0
	if view.Project(s.farm.Hunter.Position()).X < prop.At.X {
		facing = 1
	}
	frame := ticks / ticksPerBreath % 2
	if age := ticks % period; age < hops*hopTicks {
		frame, prop.Lift = 2+age/(hopTicks/2)%2, 4*gfx.Arc(gfx.Progress(age%hopTicks, hopTicks))
	}
	prop.Frame = s.people.Clip(g.ID+"/guest").At(facing, frame)
	return prop
}

// greet has the nearest guest whose picture is at a point of the world speak, and reports whether there is one.
func (s *Scene) greet(at grid.Vec) bool {
	who, nearest := "", at.Y
	for _, g := range s.guests() {
		if prop := s.guestProp(g); prop.At.Y >= nearest && at.Sub(prop.At).Floor().In(prop.Frame.Body.Bounds()) {
			who, nearest = g.ID, prop.At.Y
		}
	}
	if who == "" {
		return false
	}
	var typing ui.Typing
	s.env.Open(game.Dialog(func(u *ui.UI) {
		text := u.Lang.Get("farm." + who + ".fete")
		if typing.Read(u, "farm.talk.next", text) {
			s.env.Close()
		}
		u.Speech(&typing, s.portrait(who, farm.Happy), s.nameOf(who), text)
	}))
	return true
}
