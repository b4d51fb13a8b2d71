package cave

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/cave"
	"homeward/world/grid"
)

const (
	plateHeight = 22
	flightTicks = 36
)

// hud is what the display remembers, so that its figures can trail the rules.
type hud struct {
	// items is the kinds in the haul, in a steady order.
	items   []cave.Item
	flights []flight
	// hurtAt is the clock's reading at the last wound.
	hurtAt int
	// health is the guardian's, as his bar has drained so far.
	health float64
	// camps is how many are lit, counted on reaching one.
	camps int
	// menu is the place of the pause button.
	menu image.Rectangle
}

// flight is a find on its way from a place on the screen to the haul.
type flight struct {
	item         cave.Item
	count, start int
	from         grid.Vec
}

func (h *hud) update(g *cave.Game) {
	h.items = h.items[:0]
	for item, count := range g.Haul {
		if count > 0 {
			h.items = append(h.items, item)
		}
	}
	slices.Sort(h.items)
	if guardian := g.Guardian(); guardian != nil {
		h.health = gfx.Lerp(h.health, float64(guardian.Health), .06)
	}
}

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	s.covered = u.Covered()
	s.music(u)
	top := u.Screen
	top.Max.X = s.buttons(u) - ui.Gap
	row := ui.CutTop(&top, plateHeight)
	s.hearts(u, &row)
	s.haul(u, row)
	between := s.controls.thumbs.place(u.Screen)
	if s.covered {
		s.controls.release()
		return
	}
	middle := u.Screen
	middle.Min.Y += u.Row + ui.Gap
	if u.Device == input.Touch {
		s.controls.thumbs.draw(u, s.cast)
		middle.Min.X, middle.Max.X = between.Min.X, between.Max.X
	}
	if s.game.Assist {
		u.Label(ui.CutTop(&top, plateHeight-ui.Gap), u.Lang.Get("cave.assisted"), gfx.Pen{Color: gfx.Sky, Outline: gfx.Night})
		middle.Min.Y = max(middle.Min.Y, top.Min.Y)
	}
	s.guardianBar(u, &middle)
	s.campButtons(u, &middle)
	s.banner(u, &middle)
	s.announceGoal(u, &middle)
	s.prompt(u, middle)
}

// buttons fills the top right corner, and returns how far left it reaches.
func (s *Scene) buttons(u *ui.UI) (left int) {
	corner, clicked := menu.Button(u)
	if s.hud.menu = corner; clicked {
		s.Pause()
	}
	b, do := ui.Button{Key: "cave.chart", Icon: "icon/map", IconOnly: true, Shortcut: input.Chart}, func() { s.open(s.chart()) }
	if s.host.Bare {
		b, do = ui.Button{Key: s.host.Leave.Key, Icon: "icon/back", Shortcut: input.Back}, s.host.Leave.Do
	}
	r := image.Rect(corner.Min.X-u.ButtonWidth(b), corner.Min.Y, corner.Min.X, corner.Max.Y)
	if u.Button(r, b) {
		do()
	}
	return r.Min.X
}

// reachesForMenu reports a finger on the pause button while a thumb is down, which widgets take for a pinch.
func (s *Scene) reachesForMenu(fingers []grid.Vec) bool {
	return len(fingers) > 1 && slices.ContainsFunc(fingers, func(at grid.Vec) bool { return at.Floor().In(s.hud.menu) })
}

// plate takes a dark plate off the left of a row, and returns the room on it.
func plate(u *ui.UI, row *image.Rectangle, width int) image.Rectangle {
	r := ui.CutLeft(row, width+2*ui.Gap)
	ui.CutLeft(row, ui.Gap)
	u.Round(r, gfx.Night.Fade(.7))
	return image.Rect(r.Min.X+ui.Gap, r.Min.Y, r.Max.X-ui.Gap, r.Max.Y)
}

func (s *Scene) hearts(u *ui.UI, row *image.Rectangle) {
	const side, full, empty, white, smarting = 17, 0, 1, 2, 14
	left, clip := s.game.Hunter.Hearts, s.cast.Clip("hud/heart")
	r := plate(u, row, side*s.game.MaxHearts())
	for i := range s.game.MaxHearts() {
		at, frame := gfx.Middle(ui.CutLeft(&r, side)), empty
		switch {
		case i == left && s.clock-s.hud.hurtAt < smarting:
			frame, at.Y = white, at.Y+2*gfx.Wave(s.clock, 6)
		case i < left && left == 1:
			frame, at.Y = full, at.Y+gfx.Wave(s.clock, 30)
		case i < left:
			frame = full
		}
		u.Sprite(clip.At(0, frame).Body, at)
	}
}

// yield returns what so many of a find come to in the bag.
func (s *Scene) yield(item cave.Item, count int) int {
	if item == "iron" {
		return count * (1 + s.host.IronBonus)
	}
	return count
}

// haul counts each kind of find, less those that are still flying to it.
func (s *Scene) haul(u *ui.UI, row image.Rectangle) {
	const leastSide, bounceTicks = 20, 8
	h := &s.hud
	h.flights = slices.DeleteFunc(h.flights, func(f flight) bool { return u.Ticks-f.start > flightTicks+bounceTicks })
	for _, item := range h.items {
		count, pen := s.yield(item, s.game.Haul[item]), gfx.Pen{Color: gfx.Cream, Bold: true, Align: gfx.End}
		picture := s.picture(item)
		side := max(leastSide, picture.Bounds().Dx()+2)
		width := side + 2 + u.Width(u.Lang.Int(count), true)
		if width+2*ui.Gap > row.Dx() {
			return
		}
		r := plate(u, &row, width)
		centre := gfx.Middle(picture.Bounds())
		home := gfx.Middle(ui.CutLeft(&r, side))
		for _, f := range h.flights {
			switch age := u.Ticks - f.start; {
			case f.item != item:
			case age < flightTicks:
				count -= f.count
				at, _ := grid.Bezier(f.from, f.from.Sub(grid.V(-20, 70)), home, gfx.EaseInOut(gfx.Progress(age, flightTicks)))
				u.Sprite(picture, at.Sub(centre))
			default:
				pen.Color, centre.Y = gfx.Gold, centre.Y+3*gfx.Arc(gfx.Progress(age-flightTicks, bounceTicks))
			}
		}
		u.Sprite(picture, home.Sub(centre))
		u.Label(r, u.Lang.Int(max(0, count)), pen)
	}
}

// banner names the room for a moment after it is entered, off the bottom of an area, and a new depth off its top.
func (s *Scene) banner(u *ui.UI, area *image.Rectangle) {
	const shown, fadeTicks = 130, 16
	age := s.clock - s.enteredAt
	if s.host.Bare || age >= shown {
		return
	}
	u.Tint = gfx.White.Fade(min(gfx.Progress(age, fadeTicks), gfx.Progress(shown-age, fadeTicks)))
	name, line := s.roomName(s.game.Room.ID), ui.CutBottom(area, gfx.LineHeight+ui.Gap)
	u.Round(ui.Place(line, ui.Centre, u.Width(name, true)+2*ui.Gap, line.Dy()), gfx.Night.Fade(.7))
	half, at := u.Label(line, name, gfx.Pen{Color: gfx.Cream, Outline: gfx.Night, Bold: true, Align: gfx.Centre})/2+ui.Padding, gfx.Middle(line).Round()
	rule := int(28 * gfx.EaseOut(gfx.Progress(age, 2*fadeTicks)))
	u.Fill(image.Rect(half, 0, half+rule, 1).Add(at), s.look().chart)
	u.Fill(image.Rect(-half-rule, 0, -half, 1).Add(at), s.look().chart)
	if s.deeper {
		u.Label(ui.CutTop(area, 2*gfx.LineHeight+ui.Gap), u.Lang.Get(s.look().name), gfx.Pen{Color: s.look().chart, Outline: gfx.Night, Bold: true, Large: true, Align: gfx.Centre})
	}
	u.Tint = 0
}

func (s *Scene) roomName(id string) string { return s.env.Lang.Get("cave.room." + id) }

// foe returns the guardian while he fights.
func (s *Scene) foe() *cave.Monster {
	if g := s.game.Guardian(); g != nil && g.State != cave.Asleep && g.State != cave.Beaten {
		return g
	}
	return nil
}

// guardianBar takes its place off the top of an area.
func (s *Scene) guardianBar(u *ui.UI, area *image.Rectangle) {
	const width, height, face, phases = 230, 28, 26, 3
	foe := s.foe()
	if foe == nil {
		return
	}
	r := ui.Place(ui.CutTop(area, height+ui.Gap), ui.Top, width, height)
	r = plate(u, &r, width-2*ui.Gap)
	u.Centred(s.cast.Sprite("hud/guardian"), ui.CutLeft(&r, face), gfx.White)
	u.Label(ui.CutTop(&r, gfx.LineHeight+2), u.Lang.Get("cave.guardian"), gfx.Pen{Color: gfx.Cream, Bold: true})
	bar := ui.CutTop(&r, 8)
	u.Bar(bar, max(s.hud.health, float64(foe.Health))/cave.GuardianHealth, gfx.Cream)
	inside := bar.Inset(1)
	u.Fill(ui.CutLeft(&inside, inside.Dx()*foe.Health/cave.GuardianHealth), gfx.Brick)
	for i := 1; i < phases; i++ {
		x := bar.Min.X + bar.Dx()*i/phases
		u.Fill(image.Rect(x, bar.Min.Y, x+1, bar.Max.Y), gfx.Ink)
	}
}
