package farm

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// favourText words a step of a favour: "ask", "todo" or "done".
func (s *Scene) favourText(f farm.Favour, step string) string {
	lang := s.env.Lang
	key := "farm.favour." + string(f.Kind) + "." + step
	if f.Kind == farm.Message {
		return lang.Get(key, s.nameOf(f.From), lang.Get("farm."+f.From+".message"), s.nameOf(f.Target), s.townName(f.In))
	}
	thing := ".lost"
	if f.Kind == farm.Chase {
		thing = ".stolen"
	}
	text := lang.Get(key, s.nameOf(f.From), lang.Get("farm."+f.From+thing))
	if step == "todo" && f.In != s.farm.Town {
		return lang.Get("farm.favour.far", text, s.townName(f.In))
	}
	return text
}

// favourNote says what is to be done for a favour or, if it has not been heard, who is asking.
func (s *Scene) favourNote(f farm.Favour) string {
	if f.Taken {
		return s.favourText(f, "todo")
	}
	return s.env.Lang.Get("farm.favour.open", s.nameOf(f.From))
}

// favourInHand returns one that the hunter has taken on and that is to be done in this town or,
// failing that, was asked here.
func (s *Scene) favourInHand() (found farm.Favour, ok bool) {
	for _, town := range s.farm.Rules.Towns {
		if f, open := s.farm.Favour(town); open && f.Taken && (f.In == s.farm.Town || !ok && town == s.farm.Town) {
			found, ok = f, true
		}
	}
	return found, ok
}

// favourLine says what a favour calls for, and sends the hunter to do it when it is pressed.
func (s *Scene) favourLine(u *ui.UI, area image.Rectangle, f farm.Favour) {
	ui.CutRight(&area, u.Row+2)
	plate := u.Note(area, ui.Bottom, u.Lang.Get("farm.favour.for", s.favourText(f, "todo"), u.Lang.Int(f.Reward)))
	beside := ui.Place(plate, ui.BottomRight, u.Row, u.Row).Add(image.Pt(u.Row+2, 0))
	pressed := u.Area(ui.ID{Name: "farm.favour"}, plate, input.None).Clicked
	// Outside a talk, Trade's is the one gamepad button that the farm leaves free. A host has first call on it.
	key := input.Trade
	if slices.ContainsFunc(u.Targets(), func(t ui.Target) bool { return t.Shortcut == key }) {
		key = input.None
	}
	if u.Button(beside, ui.Button{Key: "farm.favour.go", Icon: "icon/play", IconOnly: true, Shortcut: key}) || pressed {
		s.oblige(f)
	}
}

func (s *Scene) oblige(f farm.Favour) {
	switch buildings := s.farm.Town.Buildings; {
	case f.In != s.farm.Town:
		s.Ride(f.In)
	case f.Kind == farm.Search:
		s.Work(buildings[slices.IndexFunc(buildings, func(b farm.Building) bool { return b.ID == f.Target })].At.Cell())
	default:
		s.Visit(s.farm.Resident(f.Target))
	}
}

// addressee returns someone in this town for whom the hunter carries a message, or nil.
func (s *Scene) addressee() *farm.Resident {
	for _, r := range s.farm.Residents {
		if r.Persona != nil && s.farm.Sought(r.ID) {
			return r
		}
	}
	return nil
}

func (s *Scene) showObliged(e farm.Obliged) {
	s.env.Sound.Play(sound.Reward)
	s.env.Toast(s.favourText(e.Favour, "done"))
	s.celebrate(e.Favour.Reward)
	s.effects.Burst(mapview.Particle{At: view.Centre(e.Cell), Velocity: grid.V(0, -1.6), Gravity: .1, Life: 30, Size: 3, Color: gfx.Gold}, 16, 1.3)
	s.effects.Say(s.env.Lang.Get("farm.favour.paid", s.env.Lang.Int(e.Favour.Reward)), s.overhead(), gfx.Gold)
}

func (s *Scene) showBolt(e farm.Bolted) {
	s.env.Sound.Play(sound.Scuffle)
	s.effects.Emit(mapview.Particle{At: view.Centre(e.Cell), Life: 24, Clip: s.env.Icons.Clip("fx/dust")})
	s.say(s.env.Lang.Get("farm.favour.bolted"), e.Cell, gfx.Cream)
}

// glintReach is how far from the middle of the glints, in pixels, a press still means them.
const glintReach = 24

func glintCentre(b *farm.Building) grid.Vec {
	return mapview.Footing(view, b.Cells()).Sub(grid.V(0, 12))
}

// drawGlints marks the building where something that is sought was left.
func (s *Scene) drawGlints(c *gfx.Canvas) {
	const glints, life = 3, 48
	for i := range s.farm.Town.Buildings {
		b := &s.farm.Town.Buildings[i]
		if b.Job != farm.Look || !s.farm.Sought(b.ID) {
			continue
		}
		for i := range glints {
			ticks := s.env.Ticks + i*life/glints
			at := glintCentre(b).Add(jitter(luckAt(grid.Cell{X: i, Y: ticks / life})).Mul(1.6))
			c.Styled(s.env.Icons.Clip("fx/sparkle").During(0, gfx.Progress(ticks%life, life)).Body, at, gfx.Style{Scale: grid.V(2, 2)})
		}
	}
}
