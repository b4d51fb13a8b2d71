package cave

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/cave"
	"homeward/world/grid"
)

// lesson is the sign that was last passed. Its words stay long enough to be read on the run.
type lesson struct {
	sign string
	at   grid.Vec
	left int
	// words is the sign's text for the device in hand, which is looked up again when the source changes.
	words  string
	source wording
}

type wording struct {
	sign   string
	device input.Device
}

// lingering is how many ticks a sign's words stay.
const lingering = 150

// idle reports whether a player with a mouse has yet to take up any control.
func (s *Scene) idle() bool { return s.env.Device == input.Mouse && !s.controls.begun }

func (s *Scene) readSigns() {
	if !s.idle() {
		s.lesson.left = max(0, s.lesson.left-1)
	}
	if near := s.game.Near(); near != nil && near.Kind == cave.Sign {
		s.lesson.sign, s.lesson.at, s.lesson.left = near.Text, near.Pos.Px(), lingering
	}
}

// Prompt returns the line that teaches what matters now, if anything does.
func (s *Scene) Prompt() string {
	l := &s.lesson
	switch now := (wording{l.sign, s.env.Device}); {
	case s.idle():
		return s.env.Lang.Get("cave.lead", s.env.KeyName(input.Left), s.env.KeyName(input.Right))
	case l.left == 0:
		return ""
	case l.source != now:
		l.source, l.words = now, s.inTheirWords("cave.sign."+l.sign)
	}
	return l.words
}

// inTheirWords returns a text that may have a form for each device, with the names of the keys filled in.
func (s *Scene) inTheirWords(key string) string {
	env := s.env
	if env.Lang.Has(key) {
		return env.Lang.Get(key)
	}
	return env.Prompt(key, env.KeyName(input.Jump), env.KeyName(input.Swing), env.KeyName(input.Left), env.KeyName(input.Right), env.KeyName(input.Down))
}

// prompt shows the line within an area: under its sign, where the eye is and there is mostly rock.
func (s *Scene) prompt(u *ui.UI, area image.Rectangle) {
	const fadeTicks, under, over, ghost = 10, 24, 56, .35
	text := s.Prompt()
	if text == "" {
		return
	}
	feet, opacity := s.game.Hunter.Pos.Px(), 1.
	at := feet
	if text == s.lesson.words {
		at, opacity = s.lesson.at, gfx.Progress(s.lesson.left, fadeTicks)
	}
	spot := s.view.ToScreen(at).Round()
	size := u.Measure(text, area.Dx()-2*ui.Padding).Add(image.Pt(2*ui.Padding, 2*ui.Gap))
	box := ui.Place(image.Rectangle{spot, spot}, ui.Top, size.X, size.Y).Add(image.Pt(0, under))
	if box.Max.Y-area.Max.Y > under {
		box = box.Sub(image.Pt(0, under+over+size.Y))
	}
	if box = ui.Confine(box, area); s.view.ToScreen(s.game.Hunter.Centre().Px()).Round().In(box.Inset(-ui.Padding)) {
		opacity *= ghost
	}
	u.Tint = gfx.White.Fade(opacity)
	u.Note(box, ui.Centre, text)
	u.Tint = 0
}

// goal is what the host says to seek. It is announced when play begins, and whenever it changes.
type goal struct {
	key   string
	since int
}

func (s *Scene) readGoal() {
	if s.host.Goal == nil {
		return
	}
	if key := s.host.Goal(); key != s.goal.key {
		s.goal = goal{key, s.clock}
	}
}

// Goal returns the line that says what to seek, if the host has one.
func (s *Scene) Goal() string {
	if s.goal.key == "" {
		return ""
	}
	return s.env.Lang.Get(s.goal.key)
}

// announceGoal takes its place off the top of an area, but not during a fight.
func (s *Scene) announceGoal(u *ui.UI, area *image.Rectangle) {
	const shown, fadeTicks = 360, 16
	age := s.clock - s.goal.since
	if s.goal.key == "" || age >= shown || s.foe() != nil {
		return
	}
	u.Tint = gfx.White.Fade(min(gfx.Progress(age, fadeTicks), gfx.Progress(shown-age, fadeTicks)))
	area.Min.Y = u.Note(*area, ui.Top, s.Goal()).Max.Y + ui.Gap
	u.Tint = 0
}
