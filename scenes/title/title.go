// Package title is the first screen: the hunter and the horse on their way, and a card for each scene.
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
}

type scene struct {
	env    *game.Env
	sheet  *gfx.Sheet
	camera *gfx.Camera
}

// New returns the title screen.
func New(env *game.Env) game.Scene {
	return &scene{env, env.Art.Sheet("title"), gfx.NewCamera(&env.Display)}
}

func (*scene) Update(input.Frame) {}

func (s *scene) Interface(u *ui.UI) {
	const cardWidth, cardHeight, logoHeight, taglineHeight = 132, 124, 70, 16
	u.Sound.Music(sound.TitleMusic)
	u.Navigate()
	sky := u.Screen
	sky.Max.Y -= laneHeight
	column := ui.Place(sky, ui.Centre, len(cards)*(cardWidth+ui.Padding), logoHeight+taglineHeight+ui.Gap+cardHeight)

	bob := grid.V(0, 1.5*gfx.Wave(u.Ticks, 200))
	u.Sprite(s.sheet.Sprite("logo"), gfx.Middle(ui.CutTop(&column, logoHeight)).Add(bob))
	u.Label(ui.CutTop(&column, taglineHeight), u.Lang.Get("title.tagline"), gfx.Pen{Color: gfx.Ink, Shadow: gfx.Cream.Fade(.6), Align: gfx.Centre})
	row := ui.CutBottom(&column, cardHeight)
	for i, c := range cards {
		s.card(u, ui.Column(row, i, len(cards)).Inset(2), c)
	}

	corner := ui.Place(u.Screen, ui.BottomRight, u.Screen.Dx(), u.Row)
	settings := ui.Button{Key: "menu.settings", Icon: "icon/gear"}
	if quit := (ui.Button{Key: "title.quit"}); game.CanQuit && u.Button(ui.CutRight(&corner, u.ButtonWidth(quit)), quit) {
		s.env.Quit()
	}
	if u.Button(ui.CutRight(&corner, u.ButtonWidth(settings)), settings) {
		s.env.Open(menu.Settings(s.env))
	}
}

func (s *scene) card(u *ui.UI, r image.Rectangle, c card) {
	state := u.Area(ui.ID{Name: c.key}, r, input.None)
	if state.Clicked {
		s.env.Go(c.route)
	}
	if state.Lit && !state.Down {
		r = r.Sub(image.Pt(0, 3))
	}
	if state.Lit {
		u.FocusRing(r.Inset(-1))
	}
	body := u.Panel(r)
	u.Paragraph(ui.CutBottom(&body, 2*gfx.LineHeight).Add(image.Pt(0, 2)), u.Lang.Get(c.note), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
	u.Label(ui.CutBottom(&body, gfx.LineHeight).Add(image.Pt(0, 2)), u.Lang.Get(c.key), gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.Centre})
	u.Well(body, gfx.Sky)
	u.Sprite(s.sheet.Sprite(c.picture), gfx.Middle(body))
}
