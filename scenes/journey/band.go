package journey

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/grid"
	"homeward/world/journey"
)

// goalTrim is the most that the band needs for its pictures, its keys and the seals.
const goalTrim = 216

// lineLesson is seen once the player has pressed the line, and pursueLesson once the seals' page has offered a choice.
const lineLesson, pursueLesson = "line", "pursue"

// bandOf returns the strip along the top of the window that is the same in every scene.
func bandOf(u *ui.UI) image.Rectangle {
	safe := u.Display.Safe()
	return ui.CutTop(&safe, u.Row*4/5)
}

// bandBack returns the band out to the window's edges.
func bandBack(u *ui.UI) image.Rectangle {
	back := u.Bounds()
	back.Max.Y = bandOf(u).Max.Y + 1
	return back
}

// band shows the way to everywhere, the next step and the seals.
func (s *Scene) band(u *ui.UI, r image.Rectangle) {
	back := bandBack(u)
	u.Block(back)
	u.Fill(back, gfx.Night)
	if s.outlook.travels {
		s.travelButton(u, &r)
		s.sealsButton(u, &r)
	}
	s.goalLine(u, r)
}

func (s *Scene) travelButton(u *ui.UI, bar *image.Rectangle) {
	label, key := u.Lang.Get("journey.travel"), spare(u, input.Train)
	if key == input.None {
		key = input.Menu // it is in the pause menu too
	}
	if u.Width(s.outlook.text, false) > bar.Dx()-goalTrim-u.Width(label, true) {
		label = "" // the goal matters more
	}
	r := ui.CutLeft(bar, ui.IconSide+u.Width(label, true)+2*ui.Padding+keycapRoom(u, key))
	state := u.Area(ui.ID{Name: "journey.travel"}, r, spare(u, input.Train))
	if state.Clicked {
		s.openTravel()
	}
	face := plate(u, r, gfx.Wood, state)
	u.Icon(ui.CutLeft(&face, ui.IconSide), "icon/signpost")
	keycap(u, &face, key)
	u.Label(face, label, gfx.Pen{Color: gfx.Cream, Shadow: gfx.Bark, Bold: true, Align: gfx.End})
}

func (s *Scene) sealsButton(u *ui.UI, bar *image.Rectangle) {
	seals := u.Lang.Get("ui.page-of", s.number(s.game.Farm.Seals()), s.number(len(s.game.Farm.Rules.Towns)))
	r := ui.CutRight(bar, ui.IconSide+u.Width(seals, true)+2*ui.Padding)
	state := u.Area(ui.ID{Name: "journey.seals"}, r, input.None)
	if state.Clicked {
		s.openLedger(townsTab)
	}
	face := plate(u, r, gfx.Wood, state)
	u.Icon(ui.CutLeft(&face, ui.IconSide), "icon/passport")
	u.Label(face, seals, gfx.Pen{Color: gfx.Cream, Shadow: gfx.Bark, Bold: true, Align: gfx.End})
	const patience = 12 * 60 // ticks
	if s.outlook.choosing && s.game.Farm.AtHome() && s.prompted < patience && s.lesson(u, r, gfx.Middle(r).X, "journey.lesson.pursue") {
		s.prompted++
	}
}

// goalLine says what to do next, and leads there when it is pressed. It lights up when that changes.
func (s *Scene) goalLine(u *ui.UI, r image.Rectangle) {
	const glowTicks = 70
	o, key, state := &s.outlook, input.None, ui.State{}
	if o.leads {
		key = spare(u, input.Goal)
		if state = u.Area(ui.ID{Name: "journey.goal"}, r, key); state.Clicked {
			s.see(lineLesson)
			s.press()
		}
	}
	face := plate(u, r, gfx.Gold.Mix(gfx.Cream, .8*gfx.Progress(u.Ticks-o.changedAt, glowTicks)), state)
	drawWithin(u, o.picture, ui.CutLeft(&face, ui.IconSide+ui.Padding))
	ui.CutLeft(&face, ui.Gap)
	if o.leads {
		keycap(u, &face, key)
		if arrow := ui.CutRight(&face, ui.IconSide); !u.Covered() { // under a dialog it cannot be pressed
			u.Styled(u.Icons.Sprite("icon/play"), gfx.Middle(arrow).Add(grid.V(1.5*gfx.Wave(u.Ticks, 50), 0)), gfx.Style{Tint: gfx.Leaf})
		}
	}
	reasonTag(u, &face, o.text, o.reasons[:]...)
	u.Label(face, o.text, gfx.Pen{Bold: u.Width(o.text, true) <= face.Dx()})
	if o.prologue && !s.seen(lineLesson) {
		s.lesson(u, r, float64(r.Max.X-r.Dx()/4), "journey.lesson.line")
	}
}

// lesson prompts, on the Farm and while nothing else does, for a part of the band. A hand points to x.
// It reports whether it is shown.
func (s *Scene) lesson(u *ui.UI, part image.Rectangle, x float64, key string) bool {
	const width = 190
	if s.farm == nil || u.Covered() || s.farm.Teaching() || u.Toasted() != "" {
		return false
	}
	under := ui.Place(u.Screen, ui.Top, width, u.Screen.Dy()).Add(image.Pt(width/5, part.Dy()+ui.Gap))
	if u.Note(under, ui.Top, u.Prompt(key, u.KeyName(input.Goal))); u.Device.Points() {
		ui.Point(u.Canvas, u.Kit, grid.V(x, gfx.Middle(part).Y))
	}
	return true
}

// reasonTag cuts off the right of a line the first of some reasons that leaves room for its text.
func reasonTag(u *ui.UI, line *image.Rectangle, text string, reasons ...string) {
	for _, reason := range reasons {
		if width := u.Width(reason, false) + 2*ui.Padding; reason != "" && u.Width(text, false)+width+ui.Gap <= line.Dx() {
			tag := ui.Place(ui.CutRight(line, width+ui.Gap), ui.Centre, width, gfx.LineHeight+1)
			u.Round(tag, gfx.Tan.Fade(.55))
			u.Label(tag, reason, gfx.Pen{Color: gfx.Ink, Align: gfx.Centre})
			return
		}
	}
}

// drawWithin draws a picture in the middle of r, made smaller if it would be cut.
func drawWithin(u *ui.UI, picture gfx.Sprite, r image.Rectangle) {
	size, scale := picture.Bounds().Size(), 1.
	if size.X > r.Dx() || size.Y > r.Dy() {
		scale = min(float64(r.Dx())/float64(size.X), float64(r.Dy())/float64(size.Y))
	}
	u.Styled(picture, gfx.Middle(r).Sub(gfx.Middle(picture.Bounds()).Mul(scale)), gfx.Style{Scale: grid.V(scale, scale)})
}

// plate is a button's body that is flat enough for the band. It returns the room on its face.
func plate(u *ui.UI, r image.Rectangle, color gfx.Color, state ui.State) image.Rectangle {
	if state.Lit {
		color = color.Mix(gfx.White, .3)
	}
	r = r.Inset(1)
	u.Round(r, color.Mix(gfx.Bark, .5))
	if r.Max.Y--; state.Down {
		r = r.Add(image.Pt(0, 1))
	}
	u.Round(r, color)
	r.Min.X, r.Max.X = r.Min.X+ui.Gap, r.Max.X-ui.Gap-1
	return r
}

// spare returns an action unless one of the hosted scene's widgets has its gamepad button, or else None.
func spare(u *ui.UI, a input.Action) input.Action {
	taken := u.Device == input.Gamepad && slices.ContainsFunc(u.Targets(), func(t ui.Target) bool {
		return t.Shortcut != input.None && t.Shortcut != a && u.KeyName(t.Shortcut) == u.KeyName(a)
	})
	if taken {
		return input.None
	}
	return a
}

func keycapRoom(u *ui.UI, a input.Action) int {
	if a == input.None || u.Device.Points() {
		return 0
	}
	return u.Width(u.KeyName(a), false) + ui.Padding + ui.Gap
}

// keycap cuts an action's key off the right of a line, for those who play by keys or gamepad.
// Under a dialog the key does nothing, so only its room is kept.
func keycap(u *ui.UI, line *image.Rectangle, a input.Action) {
	if box := ui.CutRight(line, keycapRoom(u, a)); !box.Empty() && !u.Covered() {
		u.Keycap(gfx.Middle(box).Add(grid.V(2, 0)), a)
	}
}

// supplies shows what the line is built with, after a heading, as a button that opens the ledger.
func (s *Scene) supplies(u *ui.UI, area image.Rectangle, anchor ui.Anchor, heading string) {
	const picture = 20
	stocks := [...]struct {
		clip, key string
		count     int
		color     gfx.Color
	}{
		{clip: "item/provisions", key: "journey.provisions-are", count: s.outlook.provisions},
		{clip: "item/timber", key: "farm.item.timber", count: s.game.Farm.Bag[journey.Timber]},
		{clip: "item/iron", key: "farm.item.iron", count: s.game.Farm.Bag[journey.Iron]},
	}
	if s.outlook.hungry {
		stocks[0].key, stocks[0].color = "journey.too-few-provisions", gfx.Berry
	}
	width := u.Width(heading, true) + ui.Padding
	for _, stock := range stocks {
		width += picture + u.Width(s.number(stock.count), true) + ui.Padding
	}
	r := ui.Place(area, anchor, width+ui.Gap, u.Row)
	state := u.Area(ui.ID{Name: "journey.supplies"}, r, input.None)
	if state.Clicked {
		s.openLedger(citiesTab)
	}
	line := u.Slab(r, gfx.Paper, gfx.Wood, state)
	line.Min.X += ui.Gap
	line.Min.X += u.Label(line, heading, gfx.Pen{Bold: true})
	for _, stock := range stocks {
		box := ui.CutLeft(&line, picture+u.Width(s.number(stock.count), true)+ui.Padding)
		u.Explain(box, u.Lang.Get(stock.key))
		drawWithin(u, s.items.Sprite(stock.clip), ui.CutLeft(&box, picture+ui.Padding).Add(image.Pt(1, 0)).Inset(1))
		u.Label(box, s.number(stock.count), gfx.Pen{Color: stock.color, Bold: true})
	}
}
