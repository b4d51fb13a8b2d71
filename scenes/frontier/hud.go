package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	if _, clicked := menu.Button(u); clicked {
		s.pause()
	}
	room := u.Screen
	room.Min.Y = s.goalBar(u).Max.Y + ui.Gap
	if u.Covered() {
		return
	}
	if prompt, _, ok := s.advice(); ok {
		const widest = 440
		u.Note(ui.Place(room, ui.Top, widest, room.Dy()), ui.Top, prompt)
	}
	room.Max.Y = s.mainButton(u).Min.Y - 3*ui.Gap
	s.hexNote(u, room)
	if s.control.unit != nil {
		s.unitPanel(u, s.control.unit)
	}
}

// goalBar shows the turn, and the way to the goal.
func (s *Scene) goalBar(u *ui.UI) image.Rectangle {
	const height, gap = 32, 12
	lang, have, goal := u.Lang, s.game.Progress(), s.game.Rules.Goal
	meters := [...]struct {
		icon       gfx.Sprite
		key        string
		have, need int
		color      gfx.Color
	}{
		{u.Icons.Sprite("icon/clock"), "frontier.goal.turn", have.Turns, goal.Turns, gfx.Lake},
		{s.art.Sprite("icon/city"), "frontier.goal.cities", have.Cities, goal.Cities, gfx.Leaf},
		{s.art.Sprite("icon/people"), "frontier.goal.people", have.People, goal.People, gfx.Leaf},
	}
	var widths [len(meters)]int
	total := 2*ui.Padding - gap
	for i, m := range meters {
		widths[i] = iconRoom + u.Width(lang.Get(m.key, lang.Int(m.need), lang.Int(m.need)), true) + ui.Gap
		total += widths[i] + gap
	}
	frame := ui.Place(u.Screen, ui.TopLeft, total, height)
	body := u.Panel(frame).Inset(-2)
	for i, m := range meters {
		box := ui.CutLeft(&body, widths[i])
		body.Min.X += gap
		at := gfx.Middle(ui.CutLeft(&box, iconRoom))
		if i == 0 {
			at.Y -= 4 * gfx.Arc(gfx.Progress(u.Ticks-s.playback.turnAt, popTicks))
		}
		u.Sprite(m.icon, at.Sub(grid.V(1, 0)))
		u.Bar(ui.CutBottom(&box, 5), float64(m.have)/float64(m.need), m.color)
		u.Label(box, lang.Get(m.key, lang.Int(m.have), lang.Int(m.need)), gfx.Pen{Bold: true})
	}
	return frame
}

// iconRoom is the width that an icon takes in a line of text.
const iconRoom = 20

func (s *Scene) mainButton(u *ui.UI) image.Rectangle {
	const width, leastHeight = 116, 36
	step := s.Next()
	b := ui.Button{Key: "frontier.step", Label: u.Lang.Get(string(step)), Kind: ui.Main, Shortcut: input.EndTurn}
	// The selected unit's own orders come first.
	if unit := s.control.unit; unit != nil && unit.NeedsOrders() && step != ChooseWork {
		b.Kind = ui.Plain
	}
	b.Beckon = b.Kind == ui.Main && s.control.unit == nil || step == ChooseWork
	r := ui.Place(u.Screen, ui.BottomRight, width, max(leastHeight, u.Row))
	if u.Button(r, b) {
		s.proceed()
	}
	return r
}

// hexNote names the hex that is pointed at, with what it yields and what it costs to enter.
func (s *Scene) hexNote(u *ui.UI, room image.Rectangle) {
	const figure = iconRoom + 11
	if !s.control.aiming || !s.chart().Contains(s.control.target) {
		return
	}
	tile := s.chart().At(s.control.target)
	if !tile.Known() {
		u.Note(room, ui.BottomRight, u.Lang.Get("frontier.hex.fog"))
		return
	}
	name := s.text("terrain", tile.Terrain.ID)
	if tile.Ruin {
		name = s.text("hex", "with", name, u.Lang.Get("frontier.hex.ruin"))
	} else if tile.Resource != nil {
		name = s.text("hex", "with", name, s.text("resource", tile.Resource.ID))
	}
	plate := ui.Place(room, ui.BottomRight, max(3*figure, u.Width(name, true))+2*ui.Padding, 2*gfx.LineHeight+3*ui.Gap)
	u.Round(plate, gfx.Night.Fade(.86))
	body := plate.Inset(ui.Gap)
	pen := gfx.Pen{Color: gfx.Cream, Bold: true}
	u.Label(ui.CutTop(&body, gfx.LineHeight), name, gfx.Pen{Color: gfx.Gold, Bold: true, Align: gfx.Centre})
	body = ui.Place(body, ui.Bottom, 3*figure, gfx.LineHeight+2)
	steps := "×"
	if tile.Cost() > 0 {
		steps = u.Lang.Int(int(tile.Cost()))
	}
	captioned(u, ui.CutLeft(&body, figure), s.art.Sprite("icon/food"), u.Lang.Int(tile.Yield().Food), pen)
	captioned(u, ui.CutLeft(&body, figure), s.art.Sprite("icon/work"), u.Lang.Int(tile.Yield().Work), pen)
	captioned(u, body, u.Icons.Sprite("icon/boot"), steps, pen)
}

// captioned draws an icon and a line after it.
func captioned(u *ui.UI, r image.Rectangle, icon gfx.Sprite, text string, pen gfx.Pen) {
	u.Sprite(icon, gfx.Middle(ui.CutLeft(&r, iconRoom)).Sub(grid.V(1, 0)))
	u.Label(r, text, pen)
}

// offer is a button of the unit's panel.
type offer struct {
	button  ui.Button
	command frontier.Command
	refusal error
}

func (s *Scene) offersFor(u *frontier.Unit) (offers []offer) {
	add := func(key string, kind ui.Kind, shortcut input.Action, c frontier.Command) {
		offers = append(offers, offer{ui.Button{Key: key, Kind: kind, Shortcut: shortcut}, c, s.game.Check(c)})
	}
	if u.Kind.Founds {
		found := frontier.Found{Unit: u.ID}
		if names := s.game.FreeNames(); len(names) > 0 {
			found.Name = names[0]
		}
		add("frontier.order.found", ui.Main, input.Found, found)
	} else if u.Kind.Explores && u.Order.Task != frontier.Exploring {
		add("frontier.order.explore", ui.Main, input.Found, frontier.Explore{Unit: u.ID})
	}
	if u.Order.Task == frontier.Idle {
		add("frontier.order.wait", ui.Plain, input.Wait, frontier.Wait{Unit: u.ID})
	} else {
		add("frontier.order.cancel", ui.Plain, input.CancelOrder, frontier.Cancel{Unit: u.ID})
	}
	if other := s.control.previous; other != nil && s.game.Check(frontier.Swap{Unit: u.ID, With: other.ID}) == nil {
		add("frontier.order.swap", ui.Plain, input.Swap, frontier.Swap{Unit: u.ID, With: other.ID})
	}
	return offers
}

func (s *Scene) unitPanel(u *ui.UI, unit *frontier.Unit) {
	const portrait, header = 46, 22
	name, status := s.text("unit", unit.Kind.ID), s.status(unit)
	width := 0
	for _, o := range s.control.offers {
		width += u.ButtonWidth(o.button)
	}
	width = max(width, u.Width(name, true)+u.Width(status, false)+2*ui.Padding)
	body := u.Panel(ui.Place(u.Screen, ui.BottomLeft, portrait+ui.Gap+width+2*ui.Padding, header+u.Row+2*ui.Padding-2))
	well := ui.CutLeft(&body, portrait)
	u.Well(well, gfx.Sky)
	u.Centred(s.art.units[unit.Kind].portrait.At(0, 0).Body, ui.Place(well.Inset(1), ui.Bottom, portrait-2, portrait-2), 0)
	body.Min.X += ui.Gap
	buttons := ui.CutBottom(&body, u.Row).Add(image.Pt(0, 1))
	line := ui.CutTop(&body, gfx.LineHeight).Sub(image.Pt(0, 2))
	line.Min.X += 2
	line.Min.X += u.Label(line, name, gfx.Pen{Color: gfx.Berry, Bold: true}) + ui.Padding
	u.Label(line, status, gfx.Pen{Color: gfx.Bark})

	for _, o := range s.control.offers {
		b := o.button
		b.Refusal = s.reason(o.refusal)
		_, founds := o.command.(frontier.Found)
		b.Beckon = founds && o.refusal == nil && len(s.control.sites) > 0 && s.control.sites[0] == unit.At
		if !u.Button(ui.CutLeft(&buttons, u.ButtonWidth(b)), b) {
			continue
		}
		if founds {
			s.hurry()
			s.env.Open(s.naming(unit))
		} else {
			s.do(o.command, unit.At)
		}
		return
	}
}

// status says what a unit is doing, or how far it can still go.
func (s *Scene) status(u *frontier.Unit) string {
	lang := s.env.Lang
	if route := s.playback.figures[u.ID].route; len(route) > 0 {
		return s.text("task", "arrives", lang.Int(s.game.Turn+route[len(route)-1].Turn))
	}
	if u.Order.Task != frontier.Idle {
		return s.text("task", string(u.Order.Task))
	}
	return s.text("task", "moves", lang.Int(u.Left), lang.Int(u.Kind.Moves))
}
