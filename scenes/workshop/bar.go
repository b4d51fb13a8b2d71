package workshop

import (
	"image"
	"unicode/utf8"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/workshop"
)

var benchTabs = [workshop.Benches]ui.Button{
	workshop.SearchBench:   {Key: "workshop.bench.search", Icon: "icon/lens"},
	workshop.GenerateBench: {Key: "workshop.bench.generate", Icon: "icon/map"},
	workshop.RoadBench:     {Key: "workshop.bench.road", Icon: "icon/horse"},
}

// topBar shows what all benches have, and leaves the middle of the bar for their own buttons.
func (s *Scene) topBar(u *ui.UI, bar *image.Rectangle) {
	// Back is there for keys too, so that the tabs stay put when the player picks up the mouse.
	if u.Button(ui.CutLeft(bar, u.Row), ui.Button{Key: "road.leave", Icon: "icon/back", IconOnly: true}) {
		s.env.Go(game.Title)
	}
	for _, b := range [...]workshop.Bench{workshop.RoadBench, workshop.SearchBench, workshop.GenerateBench} {
		tab := benchTabs[b]
		if u.Option(ui.CutLeft(bar, u.ButtonWidth(tab)-ui.Gap), tab, s.settings.Bench == b) {
			s.goTo(b)
		}
	}
	b := s.bench()
	for i, button := range [...]ui.Button{
		{Key: "workshop.undo", Icon: "icon/undo", IconOnly: true, Shortcut: input.Undo},
		{Key: "workshop.redo", Icon: "icon/redo", IconOnly: true, Shortcut: input.Redo},
	} {
		if back := i == 0; back && !b.CanUndo() || !back && !b.CanRedo() {
			button.Refusal = u.Lang.Get([...]string{"workshop.no-undo", "workshop.no-redo"}[i])
		}
		if u.Button(ui.CutLeft(bar, u.Row), button) {
			u.Sound.Play(sound.Undo)
			s.remarkEnds = 0 // it may speak of the step that is taken back
			b.travel(i == 0)
			s.env.Changed()
		}
	}
	play := ui.Button{Key: "workshop.play", Icon: "icon/boot", Kind: ui.Main, Shortcut: input.Try}
	if u.Button(ui.CutRight(bar, u.ButtonWidth(play)), play) {
		b.play()
	}
}

// barButton cuts a button off the right of a bar, and leaves room for so many more icons. To that end it gives up its icon, or else its label.
func barButton(u *ui.UI, bar *image.Rectangle, b ui.Button, more int) bool {
	fits := func(b ui.Button) bool { return u.ButtonWidth(b)+more*u.Row <= bar.Dx() }
	if worded := (ui.Button{Key: b.Key}); !fits(b) && fits(worded) {
		b.Icon = ""
	}
	b.IconOnly = !fits(b)
	return u.Button(ui.CutRight(bar, u.ButtonWidth(b)), b)
}

// mapTarget lets the focus come to the map, and go into it. It reports whether the focus is there.
func (s *Scene) mapTarget(u *ui.UI, r image.Rectangle) (lit bool) {
	if s.onMap || u.Device.Points() {
		return false
	}
	state := u.Area(ui.ID{Name: "workshop.map"}, r, input.None)
	if s.onMap = state.Clicked; state.Lit {
		u.Outline(r, 2, gfx.Gold.Mix(gfx.White, gfx.Wave(u.Ticks, 60)/2+.5))
	}
	return state.Lit
}

// nextTool returns the tool that Next or Previous asks for, among so many, while the keys are on the map.
func (s *Scene) nextTool(u *ui.UI, tool, tools int) int {
	switch {
	case !s.onMap:
	case u.Pressed(input.Next):
		tool++
	case u.Pressed(input.Previous):
		tool += tools - 1
	}
	return tool % tools
}

// lesson is a prompt that is shown until the player has done what it says.
type lesson uint32

const (
	paintLesson lesson = 1 << iota
	dragLesson
	stepLesson
	compareLesson
	slideLesson
	roadLesson
	testLesson
	zoomLesson
	mapsLesson
)

func (s *Scene) knows(l lesson) bool { return lesson(s.settings.Learned)&l != 0 }

func (s *Scene) learn(l lesson) { s.settings.Learned |= uint32(l) }

// say puts a line in the prompt's place, for long enough to read it.
func (s *Scene) say(text string) {
	const leastTicks, ticksPerCharacter = 180, 4
	s.remark, s.remarkEnds = text, s.env.Ticks+leastTicks+ticksPerCharacter*utf8.RuneCountInString(text)
}

// keyPrompt words a prompt for the device in hand, with the name of Confirm as its argument.
func (s *Scene) keyPrompt(key string) string { return s.env.Prompt(key, s.env.KeyName(input.Confirm)) }

// noteHeight is that of one line of prompt.
const noteHeight = gfx.LineHeight + 2*ui.Gap

// prompt shows a line at the bottom of an area: a remark, or else the bench's own. It returns the part that stays clear.
func (s *Scene) prompt(u *ui.UI, area image.Rectangle, text string) image.Rectangle {
	switch atDoor := s.settings.Bench != workshop.GenerateBench && s.mapTarget(u, area); {
	case atDoor:
		text = u.Lang.Get("workshop.enter", u.KeyName(input.Confirm))
	case u.Ticks < s.remarkEnds:
		text = s.remark
	}
	if !u.Device.Points() && s.settings.Bench != workshop.GenerateBench {
		// The way between the map and the buttons must never be a secret.
		hint := u.Lang.Get("workshop.keys-off-map")
		if s.onMap {
			hint = u.Lang.Get("workshop.keys", u.KeyName(input.Back), u.KeyName(input.Next))
		}
		line := ui.CutBottom(&area, gfx.LineHeight)
		u.Round(ui.Place(line, ui.Centre, u.Width(hint, false)+2*ui.Gap, line.Dy()), gfx.Night.Fade(.7))
		u.Label(line, hint, gfx.Pen{Color: gfx.Cream, Align: gfx.Centre})
	}
	if text != "" && !u.Covered() {
		u.Note(area, ui.Bottom, text)
	}
	area.Max.Y -= noteHeight
	return area
}
