package journey

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/journey"
)

// need is something that a step costs.
type need struct {
	picture    gfx.Sprite
	name       string
	have, want int
}

// step is what is to be done next about a town or a halt.
type step struct {
	// about says it, and note is another line for a town that has no warning.
	about, note string
	needs       []need
	// due is the day on which the settler gets there, or 0.
	due    int
	button ui.Button
	// do is nil while there is only waiting to do.
	do func()
}

// needsOf lists the price of some rail. Its coins go by the name under a key.
func (s *Scene) needsOf(line journey.Line, coins string) (needs []need) {
	g, words := s.game.Farm, s.env.Lang
	for _, n := range []need{
		{s.picture(journey.Timber), words.Get("farm.item.timber"), g.Bag[journey.Timber], line.Timber},
		{s.picture(journey.Iron), words.Get("farm.item.iron"), g.Bag[journey.Iron], line.Iron},
		{s.env.Icons.Sprite("icon/coin"), words.Get(coins), g.Coins, line.Coins},
	} {
		if n.want > 0 {
			needs = append(needs, n)
		}
	}
	return needs
}

// mapCard is a dialog under which the map goes on gliding. A press on the map closes it.
type mapCard struct {
	s *Scene
	game.Dialog
}

func (c *mapCard) Update(in input.Frame) {
	c.s.frontier.Linger()
	if c.s.frontierCamera.Update(); in.Pointer.Tap {
		c.s.env.Close()
	}
}

// drawNeed cuts a cost off the left of a row: its picture, its name, and how much of it there is.
func drawNeed(u *ui.UI, row *image.Rectangle, n need) {
	const picture = 30
	count, pen := u.Lang.Get("ui.page-of", u.Lang.Int(n.have), u.Lang.Int(n.want)), gfx.Pen{Color: gfx.Berry, Bold: true}
	if n.have >= n.want {
		pen.Color = gfx.Moss
	}
	box := ui.CutLeft(row, picture+max(u.Width(count, true), u.Width(n.name, false))+ui.Padding)
	u.Centred(n.picture, ui.CutLeft(&box, picture), 0)
	box = ui.Place(box, ui.Centre, box.Dx(), 2*gfx.LineHeight-2)
	u.Label(ui.CutTop(&box, box.Dy()/2), n.name, gfx.Pen{Color: gfx.Bark})
	u.Label(box, count, pen)
}

// mapPanel draws a mapCard's panel, which holds three lines and a row of buttons.
func mapPanel(u *ui.UI, width int) (panel, body image.Rectangle) {
	const textHeight = 3*gfx.LineHeight + 3*ui.Gap
	u.Navigate()
	u.Fill(bandBack(u), gfx.Night.Fade(.55)) // it cannot be pressed through the card
	panel = ui.Place(u.Screen, ui.Bottom, width, textHeight+u.Row+2*ui.Padding)
	return panel, u.Panel(panel)
}

// cross puts the button that closes a mapCard on its panel's corner.
func (s *Scene) cross(u *ui.UI, panel image.Rectangle) {
	const side = 24
	if u.Button(ui.Place(panel.Inset(-ui.Gap), ui.TopRight, side, side), ui.Button{Key: "ui.close", Icon: "icon/close", IconOnly: true, Kind: ui.Danger, Shortcut: input.Back}) {
		s.env.Close()
	}
}
