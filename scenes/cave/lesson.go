package cave

import (
	"image"
	"math"
	"slices"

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
	// shift is how far from the sign its words go, as was chosen for an area of the screen.
	shift image.Point
	// plate is where on the screen they were last shown.
	area, plate image.Rectangle
	// key is that of its words.
	key string
}

// lingering is how many ticks a sign's words stay.
const lingering = 150

// idle reports whether a player with a mouse has yet to take up any control.
func (s *Scene) idle() bool { return s.env.Device == input.Mouse && !s.controls.begun }

func (s *Scene) readSigns() {
	if !s.idle() {
		s.lesson.left = max(0, s.lesson.left-1)
	}
	// The first words in a bare room lie over its ledges, and have done their work once he is off.
	if s.lesson.sign == "basics" && s.game.Hunter.Pos.Px().Sub(s.lesson.at).Len() > 4*cave.TilePixels {
		s.lesson.left = min(s.lesson.left, lingering/5)
	}
	if near := s.game.Near(); near != nil && near.Kind == cave.Sign && !s.lesson.warns() && (near.Text != "guardian" || !s.game.Won()) {
		s.lesson.show(near.Text, near.Pos.Px())
	} else if s.barred() && (s.lesson.left == 0 || s.lesson.sign != "barred") {
		s.lesson.show("barred", s.game.Hunter.Pos.Px())
	}
}

// mentionUnlitCamp speaks if the room that he has just left has a camp that he did not light.
func (s *Scene) mentionUnlitCamp() {
	if slices.ContainsFunc(s.before.Things, func(t cave.Thing) bool { return t.Kind == cave.Camp && !t.Done }) {
		s.lesson.show("unlit", s.game.Hunter.Pos.Px())
		s.lesson.left *= 2
	}
}

func (l *lesson) show(sign string, at grid.Vec) {
	if l.sign != sign || l.at != at || l.left == 0 {
		l.area = image.Rectangle{}
	}
	if l.sign != sign {
		l.sign, l.key = sign, "cave.sign."+sign
	}
	l.at, l.left = at, lingering
}

// warns reports whether it is a warning that has yet to be read, which a sign must not replace.
func (l *lesson) warns() bool {
	return l.sign == "unlit" && l.left >= lingering || l.sign == "mouth" && l.left > 0
}

// barred reports whether he has stopped at a gate, or on one, that a lever opens.
func (s *Scene) barred() bool {
	h := &s.game.Hunter
	if !h.Grounded || h.Vel.X != 0 || s.game.Guardian() != nil {
		return false
	}
	for c := range grid.Cells(h.Box().Grown(cave.TileSide / 2).Cells()) {
		if s.game.Tile(c) == cave.Gate {
			return true
		}
	}
	return false
}

// hides weighs what lies under a part of the screen: the inside of rock not at all, and footings, things, lifts' ways, hazards and himself most.
func (s *Scene) hides(box image.Rectangle) (weight int) {
	const air, vital = 1, 16
	cells := cellsIn(image.Rectangle{s.view.ToWorld(grid.VecOf(box.Min)).Round(), s.view.ToWorld(grid.VecOf(box.Max)).Round()})
	for c := range grid.Cells(cells) {
		switch kind := s.game.Tile(c); {
		case looksLikeRock(kind) && looksLikeRock(s.game.Tile(c.Add(above))):
		case airy(kind) && airy(s.game.Tile(c.Add(below))):
			weight += air
		default:
			weight += vital
		}
	}
	for i := range s.game.Things {
		if t := &s.game.Things[i]; t.Kind == cave.Lift {
			way := image.Rectangle{t.From.Cell(), t.To.Cell()}.Canon().Inset(-1).Intersect(cells)
			weight += vital * way.Dx() * way.Dy()
		} else if !t.Done && cells.Overlaps(t.Box().Cells()) {
			weight += 2 * vital
		}
	}
	if cells.Overlaps(s.game.Hunter.Box().Cells()) {
		weight += vital * cells.Dx()
	}
	return weight
}

func airy(kind cave.Kind) bool { return kind == cave.Air || kind == cave.Steam }

// leastHiding returns the shift at which a box covers least: by choice just under its sign, where the eye is.
func (s *Scene) leastHiding(box, area image.Rectangle) (best image.Point) {
	const under, over, step, steps, pixelsPerWeight = 24, 56, 8, 14, 12
	least, behind := math.MaxInt, -s.game.Hunter.Facing*box.Dx()/2
	for _, x := range [...]int{0, behind / 2, behind, -behind / 2} {
		for i := range steps {
			for _, y := range [...]int{under + i*step, -over - i*step - box.Dy()} {
				shift := image.Pt(x, y)
				if n := s.hides(ui.Confine(box.Add(shift), area)) + (i*step+max(x, -x)/2)/pixelsPerWeight; n < least {
					best, least = shift, n
				}
			}
		}
	}
	return best
}

// Prompt returns the line that teaches what matters now, if anything does.
func (s *Scene) Prompt() string {
	switch {
	case s.idle():
		return s.env.Lang.Get("cave.lead", s.env.KeyName(input.Left), s.env.KeyName(input.Right))
	case s.lesson.left == 0:
		return ""
	default:
		return s.inTheirWords(s.lesson.key)
	}
}

// inTheirWords returns a text that may have a form for each device, with the names of the keys filled in.
func (s *Scene) inTheirWords(key string) string {
	env := s.env
	return env.Prompt(key, env.KeyName(input.Jump), env.KeyName(input.Swing), env.KeyName(input.Left), env.KeyName(input.Right), env.KeyName(input.Down))
}

// prompt shows the line within an area: near its sign, and clear of the way ahead.
func (s *Scene) prompt(u *ui.UI, area image.Rectangle) {
	const fadeTicks, ghost = 10, .35
	text := s.Prompt()
	if text == "" {
		return
	}
	feet, opacity := s.game.Hunter.Pos.Px(), 1.
	at := feet
	if !s.idle() {
		at, opacity = s.lesson.at, gfx.Progress(s.lesson.left, fadeTicks)
	}
	spot := s.view.ToScreen(at).Round()
	size := u.Measure(text, area.Dx()-2*ui.Padding).Add(image.Pt(2*ui.Padding, 2*ui.Gap))
	box := ui.Place(image.Rectangle{spot, spot}, ui.Top, size.X, size.Y)
	if s.lesson.area != area {
		s.lesson.shift, s.lesson.area = s.leastHiding(box, area), area
	}
	if box = ui.Confine(box.Add(s.lesson.shift), area); s.view.ToScreen(s.game.Hunter.Centre().Px()).Round().In(box.Inset(-ui.Padding)) {
		opacity *= ghost
	}
	u.Tint = gfx.White.Fade(opacity)
	s.lesson.plate = u.Note(box, ui.Centre, text)
	u.Tint = 0
}

// goal is what the host says to seek. It is announced when play begins, and whenever it changes.
type goal struct {
	item  cave.Item
	key   string
	since int
	// plate is where on the screen it is being announced, if it is.
	plate image.Rectangle
}

func (s *Scene) readGoal() {
	if s.host.Goal == nil {
		return
	}
	if item := s.host.Goal(); item != s.goal.item {
		s.goal = goal{item: item, key: "cave.goal." + string(item), since: s.clock}
		s.guide.fresh = false
	}
	const unguarded = "cave.goal.unguarded"
	if g := s.game.Guardian(); g != nil && g.State == cave.Beaten && s.goal.item == cave.Prize && s.goal.key != unguarded {
		s.goal.key, s.goal.since = unguarded, s.clock
	}
}

// Goal returns the line that says what to seek, if the host has one.
// After a descent is won, that is any treasure left.
func (s *Scene) Goal() string {
	if s.goal.item != "" {
		return s.env.Lang.Get(s.goal.key)
	}
	if s.game.Won() && s.game.HasBench() {
		if t := s.game.Tally(); t.Treasure < t.Treasures {
			return s.env.Lang.Get("cave.goal.treasure")
		}
	}
	return ""
}

// announceGoal takes its place off the top of an area, but not during a fight.
func (s *Scene) announceGoal(u *ui.UI, area *image.Rectangle) {
	const shown, fadeTicks = 360, 16
	age := s.clock - s.goal.since
	if age >= shown || s.foe() != nil || s.Goal() == "" {
		s.goal.plate = image.Rectangle{}
		return
	}
	u.Tint = gfx.White.Fade(min(gfx.Progress(age, fadeTicks), gfx.Progress(shown-age, fadeTicks)))
	s.goal.plate = u.Note(*area, ui.Top, s.Goal())
	area.Min.Y = s.goal.plate.Max.Y + ui.Gap
	u.Tint = 0
}
