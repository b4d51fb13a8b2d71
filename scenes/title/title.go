// Package title is the first screen: the hunter and the horse on their way, the Journey, and a card for each scene.
package title

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/grid"
	"homeward/world/journey"
)

// card is the way into a scene.
type card struct {
	route              game.Route
	key, note, picture string
}

var cards = []card{
	{game.Road, "title.road", "title.road-note", "card/road"},
	{game.Farm, "title.farm", "title.farm-note", "card/farm"},
	{game.Frontier, "title.frontier", "title.frontier-note", "card/frontier"},
	{game.Cave, "title.cave", "title.cave-note", "card/cave"},
	{game.Workshop, "title.workshop", "title.workshop-note", "card/workshop"},
}

type scene struct {
	env    *game.Env
	sheet  *gfx.Sheet
	camera *gfx.Camera
	slots  [game.JourneySlots]slot
}

// New returns the title screen.
func New(env *game.Env) game.Scene {
	s := &scene{env: env, sheet: env.Art.Sheet("title"), camera: gfx.NewCamera(&env.Display)}
	s.readSlots()
	game.Expect(env, journey.LoadRules)
	return s
}

func (*scene) Update(input.Frame) {}

func (s *scene) Interface(u *ui.UI) {
	const cardWidth, logoHeight, taglineHeight, mainWidth = 108, 66, 16, 400
	cardHeight, mainHeight := 94-s.squeeze()*2/3, 70-s.squeeze()/3
	u.Sound.Music(sound.TitleMusic)
	u.Navigate()
	height := logoHeight + taglineHeight + mainHeight + cardHeight + 2*ui.Gap
	sky := u.Screen
	sky.Max.Y = max(sky.Max.Y-laneHeight, sky.Min.Y+height)
	column := ui.Place(sky, ui.Centre, len(cards)*cardWidth, height)

	bob := grid.V(0, 1.5*gfx.Wave(u.Ticks, 200))
	u.Sprite(s.sheet.Sprite("logo"), gfx.Middle(ui.CutTop(&column, logoHeight)).Add(bob))
	u.Label(ui.CutTop(&column, taglineHeight), u.Lang.Get("title.tagline"), gfx.Pen{Color: gfx.Ink, Shadow: gfx.Cream.Fade(.6), Align: gfx.Centre})
	row := ui.CutBottom(&column, cardHeight)
	s.mainButton(u, ui.Place(column, ui.Centre, mainWidth, mainHeight))
	for i, c := range cards {
		s.card(u, ui.Column(row, i, len(cards)), c)
	}

	corner := ui.Place(u.Screen, ui.BottomRight, u.Screen.Dx(), u.Row)
	pressed := func(b ui.Button) bool { return u.Button(ui.CutRight(&corner, u.ButtonWidth(b)), b) }
	if game.CanQuit && pressed(ui.Button{Key: "title.quit"}) {
		s.env.Quit()
	}
	if pressed(ui.Button{Key: "menu.settings", Icon: "icon/gear"}) {
		s.env.Open(menu.Settings(s.env))
	}
	if pressed(ui.Button{Key: "saves.title", Icon: "icon/export"}) {
		s.env.Open(savesDialog(s.env))
	}
	if pressed(ui.Button{Key: "title.slots", Icon: "icon/book"}) {
		s.env.Open(s.slotsDialog())
	}
}

// squeeze is how much the cards give up, and the landscape sinks, so that a low window still shows the walkers.
func (s *scene) squeeze() int {
	const roomy, most = 360, 24
	return max(0, min(most, (roomy-s.env.Display.Bounds().Dy())/2))
}

// mainButton begins the Journey, or goes on with it.
func (s *scene) mainButton(u *ui.UI, r image.Rectangle) {
	const pictureWidth = 164
	i := s.current()
	state, slot := u.Area(ui.ID{Name: "title.journey"}, r, input.None), s.slots[i]
	label, note := u.Lang.Get("title.journey"), u.Lang.Get("title.journey-note")
	if slot.found {
		label, note = u.Lang.Get("title.slot.continue"), s.progress(slot)
	}
	switch {
	case state.Clicked && slot.playable():
		s.play(i)
	case state.Clicked:
		s.env.Open(s.slotsDialog())
	}
	face := u.Slab(r, gfx.Leaf, gfx.Moss, state).Inset(2)
	well := ui.CutLeft(&face, pictureWidth)
	u.Well(well, gfx.Sky)
	u.Centred(s.sheet.Sprite("card/journey"), well.Inset(1), 0)
	pen := gfx.Pen{Color: gfx.Cream, Shadow: gfx.Moss, Align: gfx.Centre}
	face = face.Inset(ui.Gap)
	u.Label(ui.CutBottom(&face, gfx.LineHeight+ui.Gap), note, pen)
	pen.Bold, pen.Large = true, true
	u.Label(face, label, pen)
}

func (s *scene) card(u *ui.UI, r image.Rectangle, c card) {
	state := u.Area(ui.ID{Name: c.key}, r, input.None)
	if state.Clicked {
		s.env.Go(c.route)
	}
	if state.Lit && !state.Down {
		r = r.Sub(image.Pt(0, 2))
	}
	if state.Lit {
		u.FocusRing(r.Inset(-1))
	}
	body := u.Panel(r).Inset(-2)
	u.Label(ui.CutBottom(&body, gfx.LineHeight-1), u.Lang.Get(c.note), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
	u.Label(ui.CutBottom(&body, gfx.LineHeight), u.Lang.Get(c.key), gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.Centre})
	u.Well(body, gfx.Sky)
	u.Centred(s.sheet.Sprite(c.picture), body.Inset(1), 0)
}
