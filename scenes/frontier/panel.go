package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// shortcuts are those of the panel's first two offers.
var shortcuts = [...]input.Action{input.Found, input.Wait}

// selectionPanel shows the selected unit or hex, and what can be done with it, at the bottom left of some room.
// It returns what it covers.
func (s *Scene) selectionPanel(u *ui.UI, room image.Rectangle) (frame image.Rectangle) {
	const header, portraitWidth, lineWidth, taskWidth = 22, 46, 206, 48
	c := &s.control
	if c.unit == nil && !c.onPlot {
		return ui.Place(room, ui.BottomLeft, 0, 0)
	}
	offers := c.offers[:min(len(c.offers), len(shortcuts))]
	more := ui.Button{Key: "frontier.more", Icon: "icon/list", IconOnly: true, Shortcut: input.More}
	width, height := u.Row, header+2*ui.Padding-2
	for _, o := range offers {
		width += u.ButtonWidth(o.Button)
	}
	if len(offers) > 0 {
		height += u.Row
	}
	if c.note != "" {
		width, height = max(width, u.Width(c.note, false)+ui.Gap), height+gfx.LineHeight
	}
	if c.unit == nil || c.unit.Order.Task != frontier.Idle {
		width = max(width, lineWidth+taskWidth)
	}
	if c.unit != nil {
		width = max(width, lineWidth) + portraitWidth + ui.Gap
	}
	frame = ui.Place(room, ui.BottomLeft, min(room.Dx(), width+2*ui.Padding), height)
	if c.pressed && s.hides(frame, c.target) {
		s.camera.Reveal(view.Centre(c.target), s.clearing())
	}
	c.pressed = false
	body := u.Panel(frame)
	const cross = 22
	deselect := ui.Button{Key: "frontier.deselect", Icon: "icon/close", IconOnly: true}
	if u.Device.Points() && u.Button(ui.Place(frame, ui.TopRight, cross, cross).Add(image.Pt(ui.Gap, -cross/2)), deselect) {
		s.pick(nil)
		return frame
	}
	if c.unit != nil {
		s.portrait(u, ui.CutLeft(&body, portraitWidth), c.unit.Figure())
		body.Min.X += ui.Gap
	}
	line := ui.CutTop(&body, gfx.LineHeight).Add(image.Pt(2, -2))
	title := s.selectionLine(u, line)
	if c.note != "" {
		u.Fitted(line.Add(image.Pt(0, gfx.LineHeight+1)), c.note, quietPen)
	}

	buttons := ui.CutBottom(&body, u.Row).Add(image.Pt(0, 1))
	for i, o := range offers {
		o.Shortcut = shortcuts[i]
		o.Beckon = i == 0 && o.Refusal == "" && len(c.sites) > 0 && c.sites[0] == c.unit.At
		if u.Button(ui.CutLeft(&buttons, u.ButtonWidth(o.Button)), o.Button) {
			o.act()
			return frame
		}
	}
	if len(c.offers) > len(offers) && u.Button(ui.CutLeft(&buttons, u.Row), more) {
		s.openOffers(title, c.offers)
	}
	return frame
}

// hides reports whether a panel lies over a hex's middle, or over the body of a figure on it.
func (s *Scene) hides(panel image.Rectangle, hex grid.Cell) bool {
	top, foot := s.camera.ToScreen(view.Centre(hex).Sub(grid.V(10, 24))), s.camera.ToScreen(view.Centre(hex).Add(grid.V(10, 4)))
	return panel.Overlaps(image.Rectangle{Min: top.Round(), Max: foot.Round()})
}

// noteEdge returns the part of the screen between the selection's panel and the main buttons.
func noteEdge(screen, panel, buttons image.Rectangle) image.Rectangle {
	screen.Min.X, screen.Max.X = panel.Max.X+min(panel.Dx(), 2*ui.Gap), buttons.Min.X-ui.Gap
	return screen
}

// notePlace finds room for the hex's note: along the bottom edge, between the selection's panel and the main
// buttons, or else on top of one of them. It keeps off the hex that it describes, and off the selected unit.
func (s *Scene) notePlace(screen, panel, buttons image.Rectangle, size image.Point) image.Rectangle {
	const keycaps = 3 * ui.Gap // they, and the panel's cross, stick out above
	edge, right, left := noteEdge(screen, panel, buttons), screen, screen
	right.Max.Y, left.Max.Y = buttons.Min.Y-keycaps, panel.Min.Y-keycaps
	if screen.Max.X-size.X < panel.Max.X+2*ui.Gap {
		right.Max.Y = min(right.Max.Y, left.Max.Y)
	}
	for i, place := range [...]image.Rectangle{ui.Place(edge, ui.BottomRight, size.X, size.Y), ui.Place(right, ui.BottomRight, size.X, size.Y)} {
		if u := s.control.unit; (i > 0 || size.X <= edge.Dx()) && !s.hides(place, s.control.target) && (u == nil || !s.hides(place, u.At)) {
			return place
		}
	}
	return ui.Place(left, ui.BottomLeft, size.X, size.Y)
}

// selectionLine describes the selection in a line, and returns its name.
func (s *Scene) selectionLine(u *ui.UI, line image.Rectangle) (name string) {
	c := &s.control
	switch {
	case c.unit != nil:
		name = s.text("unit", c.unit.Kind.ID)
		line.Min.X += u.Label(line, name, headingPen) + ui.Padding
		s.unitStats(u, &line, c.unit, gfx.Pen{})
		s.status(u, line, c.unit)
	case c.way != frontier.NoLink:
		name = s.text("way", string(c.way))
		line.Min.X += u.Label(line, name, headingPen) + ui.Padding
		u.Fitted(line, s.text("plot", "choose-end"), quietPen)
	case s.chart().At(c.plot).Centre:
		city, _ := s.viewer.CityAt(c.plot)
		name = s.cityName(city.Name, city.Ordinal)
		line.Min.X += u.Label(line, name, headingPen) + ui.Padding
		s.cityStats(u, &line, city, gfx.Pen{})
		u.Fitted(line, s.ownerName(city.Owner), quietPen)
	case s.stranger() != nil:
		other := s.stranger()
		name = s.text("unit", other.Kind.ID)
		line.Min.X += u.Label(line, name, headingPen) + ui.Padding
		s.unitStats(u, &line, other, gfx.Pen{})
		u.Fitted(line, s.ownerName(other.Owner), quietPen)
	default:
		tile := s.chart().At(c.plot)
		name = s.hexName(tile)
		line.Min.X += u.Label(line, name, headingPen) + ui.Padding
		s.yieldStats(u, &line, s.viewer.Yield(tile), gfx.Pen{})
		if !tile.HeldBy(s.viewer.ID) {
			u.Fitted(line, s.text("plot", "not-yours"), quietPen)
		}
	}
	return name
}

func (s *Scene) improvementNote(improvement offer) string {
	i, about := s.game.Rules.Improvements[improvement.Index], improvement.about
	if improvement.Refusal != "" && s.viewer.Purse.Gold >= i.Gold { // a price speaks for itself
		about = improvement.Refusal
	}
	return s.text("plot", "brings", s.text("improvement", i.ID), about)
}

// selectionNote returns a line on what holds up the selected unit, on what the selected hex's first offers would bring,
// or on the town or the stranger there.
func (s *Scene) selectionNote() string {
	switch c := &s.control; {
	case c.unit != nil && c.unit.Order.Paused:
		return s.text("plot", "danger")
	case c.unit != nil && s.stranded(c.unit):
		return s.text("plot", "no-site")
	case !c.onPlot || c.way != frontier.NoLink:
	case len(c.offers) > 0 && c.offers[0].Key == improveKey:
		if len(c.offers) > 1 && c.offers[1].Key == improveKey && c.offers[1].Kind == ui.Main && s.host.Contested() { // a host adds too many words for two
			return s.improvementNote(c.offers[0]) + " · " + s.improvementNote(c.offers[1])
		}
		return s.improvementNote(c.offers[0])
	case c.spur != nil:
		return c.offers[0].about
	case s.chart().At(c.plot).Centre && s.chart().At(c.plot).Owner == frontier.Free:
		return s.text("plot", "free-town")
	case s.chart().At(c.plot).Centre && !s.viewer.Sees(c.plot):
		return s.text("plot", "remembered")
	case s.stranger() != nil && s.chart().At(c.plot).Centre:
		return s.text("plot", "garrison", s.text("unit", s.stranger().Kind.ID))
	case s.stranger() != nil:
		return s.text("about", s.stranger().Kind.ID)
	}
	return ""
}

func (s *Scene) cityStats(u *ui.UI, line *image.Rectangle, city frontier.KnownCity, pen gfx.Pen) {
	s.stat(u, line, "health", s.text("hud", "share", s.number(city.Health), s.number(city.MaxHealth)), pen)
	s.stat(u, line, "defence", s.number(city.Defence), pen)
}

func (s *Scene) unitStats(u *ui.UI, line *image.Rectangle, unit *frontier.Unit, pen gfx.Pen) {
	s.stat(u, line, "health", s.number(unit.Health), pen)
	if icon := "attack"; unit.Kind.Attack > 0 {
		if unit.Kind.Range > 0 {
			icon = "range"
		}
		s.stat(u, line, icon, s.number(unit.Kind.Attack), pen)
	}
	s.stat(u, line, "defence", s.number(unit.Kind.Defence), pen)
}

// status says what a unit is doing, or how far it can still go.
func (s *Scene) status(u *ui.UI, line image.Rectangle, unit *frontier.Unit) {
	switch route := s.summary.routes[unit.ID]; {
	case s.misled(unit):
		u.Fitted(line, s.text("task", "misled"), gfx.Pen{Color: gfx.Berry})
	case unit.Order.Task == frontier.Idle && unit.Kind.Founds && unit.Owner == s.viewer.ID && s.barred(unit.At) != "":
		u.Fitted(line, s.text("task", string(s.barred(unit.At))), gfx.Pen{Color: gfx.Berry})
	case unit.Order.Task == frontier.Idle || unit.Order.Paused:
		s.stat(u, &line, "moves", s.text("hud", "share", s.number(unit.Moves()), s.number(unit.Kind.Moves)), gfx.Pen{})
	case s.arriving(unit):
		u.Fitted(line, s.text("task", "arriving"), quietPen)
	case len(route) > 0:
		u.Fitted(line, s.text("task", "arrives", s.number(s.game.Turn+route[len(route)-1].Turn)), quietPen)
	default:
		u.Fitted(line, s.text("task", string(unit.Order.Task)), quietPen)
	}
}

func (s *Scene) portrait(u *ui.UI, r image.Rectangle, who frontier.Figure) {
	u.Well(r, gfx.Sky)
	clip := s.art.units[who.Kind].portrait
	s.teamed(u, ui.Place(r.Inset(1), ui.Bottom, r.Dx()-2, min(r.Dx(), r.Dy())-2), clip, 0, who.Owner)
}

// teamed draws a frame of a clip, in a side's colour, in the middle of r.
func (s *Scene) teamed(u *ui.UI, r image.Rectangle, clip gfx.Clip, frame int, side frontier.PlayerID) {
	body, team := clip.At(0, frame).Body, clip.At(1, frame).Body
	at := gfx.Middle(r).Sub(gfx.Middle(body.Bounds().Union(team.Bounds())))
	window := r.Sub(at.Round())
	u.Sprite(body.Crop(window), at)
	u.Styled(team.Crop(window), at, gfx.Style{Tint: teamColor(side)})
}

func (s *Scene) hexName(tile frontier.Tile) string {
	name := s.text("terrain", tile.Terrain.ID)
	switch {
	case tile.Ruin:
		return s.text("hex", "with", name, s.text("hex", "ruin"))
	case tile.Den:
		return s.text("hex", "with", name, s.text("hex", "den"))
	case tile.Improvement != nil:
		return s.text("hex", "with", name, s.text("improvement", tile.Improvement.ID))
	case tile.Resource != nil:
		return s.text("hex", "with", name, s.text("resource", tile.Resource.ID))
	}
	return name
}

// noteWidth and narrowNoteWidth are the least room for the text of a hex's note, in its two forms.
const noteWidth, narrowNoteWidth = 144, 84

// hexNote describes the hex that is pointed at: who is there, what it yields, what it costs to
// enter, and what is wrong with the order being aimed.
func (s *Scene) hexNote(u *ui.UI, panel, buttons image.Rectangle) {
	const lineHeight, rim = gfx.LineHeight + 1, ui.Gap + 1
	c := &s.control
	if !c.aiming || !s.chart().Contains(c.target) || c.onPlot && c.plot == c.target {
		return
	}
	tile := s.chart().At(c.target)
	if !tile.Known() {
		fog := s.text("hex", "fog")
		u.Note(s.notePlace(u.Screen, panel, buttons, image.Pt(u.Width(fog, false)+2*ui.Padding, gfx.LineHeight+2*ui.Gap)), ui.Centre, fog)
		return
	}
	name, objection := s.hexName(tile), s.reason(c.intent.objection)
	unit, who, lines := s.viewer.UnitAt(c.target), "", 2
	city, built := s.viewer.CityAt(c.target)
	if built {
		who, lines = s.text("hex", "with", s.ownerName(city.Owner), s.cityName(city.Name, city.Ordinal)), lines+2
	} else if unit != nil {
		who, lines = s.text("hex", "with", s.ownerName(unit.Owner), s.text("unit", unit.Kind.ID)), lines+2
	}
	if objection != "" {
		lines++
	}
	title, pen := gfx.Pen{Color: gfx.Gold, Bold: true}, gfx.Pen{Color: gfx.Cream}
	// Where the bottom edge is short of room, the note is narrower and takes a line more.
	width, room := noteWidth, noteEdge(u.Screen, panel, buttons).Dx()-2*rim
	narrow := room < noteWidth && room >= max(narrowNoteWidth, u.Width(name, false), u.Width(who, false), u.Width(objection, false))
	if narrow {
		width, lines, title.Bold = room, lines+1, false
	}
	width = max(width, u.Width(name, title.Bold), u.Width(who, title.Bold), u.Width(objection, false))
	plate := s.notePlace(u.Screen, panel, buttons, image.Pt(width+2*rim, lines*lineHeight+2*ui.Gap))
	u.Round(plate, gfx.Night.Fade(.86))
	body := ui.Place(plate, ui.Centre, width, lines*lineHeight)
	body.Max.X += rim
	if who != "" {
		u.Label(ui.CutTop(&body, lineHeight), who, title)
		if line := ui.CutTop(&body, lineHeight); built {
			s.cityStats(u, &line, city, pen)
		} else {
			s.unitStats(u, &line, unit, pen)
		}
	}
	u.Label(ui.CutTop(&body, lineHeight), name, title)
	line := ui.CutTop(&body, lineHeight)
	if s.yieldStats(u, &line, s.viewer.Yield(tile), pen); narrow {
		line = ui.CutTop(&body, lineHeight)
	}
	s.groundStats(u, line, tile, pen)
	u.Label(body, objection, gfx.Pen{Color: 0xff9080})
}

func (s *Scene) groundStats(u *ui.UI, line image.Rectangle, tile frontier.Tile, pen gfx.Pen) {
	line.Max.X += ui.Gap
	if cost := int(tile.Cost()); cost >= frontier.Stride {
		s.stat(u, &line, "moves", s.number(cost/frontier.Stride), pen)
	} else if cost > 0 {
		s.stat(u, &line, "moves", s.text("hex", "fraction", s.number(100*cost/frontier.Stride)), pen)
	}
	if cover := tile.Terrain.Defence; cover != 0 && line.Dx() > 3*pipRoom+ui.Gap {
		s.stat(u, &line, "defence", s.text("fact", "share", s.signed(cover)), pen)
	}
}

// forecastPanel shows exactly what the attack that is aimed would do, and why.
func (s *Scene) forecastPanel(u *ui.UI, room image.Rectangle) {
	const portrait = 46
	c := &s.control
	f := &c.intent.forecast
	lines := max(portrait/gfx.LineHeight+1, 2+max(len(f.Attacker.Modifiers()), len(f.Defender.Modifiers())))
	frame := ui.Place(room, ui.BottomLeft, room.Dx(), (lines+1)*gfx.LineHeight+2*ui.Padding+2)
	// It must not come between the pointer and the foe.
	if s.camera.ToScreen(view.Centre(c.target)).Round().In(frame.Inset(-portrait)) {
		frame = ui.Place(room, ui.TopLeft, frame.Dx(), frame.Dy())
	}
	body := u.Panel(frame)
	verdict, color := "trade", gfx.Ink
	switch {
	case f.Captures:
		verdict, color = "captures", gfx.Moss
	case f.Kills:
		verdict, color = "kills", gfx.Moss
	case f.Dies:
		verdict, color = "dies", gfx.Berry
	case f.Dealt == f.Defender.Health:
		verdict = "breaches"
	}
	line := ui.CutTop(&body, gfx.LineHeight+2).Sub(image.Pt(0, 2))
	u.Label(line, s.text("forecast", verdict, s.number(f.Dealt), s.number(f.Taken)), gfx.Pen{Color: color, Bold: true})
	u.Label(line, u.Prompt("frontier.forecast.go", u.KeyName(input.Confirm)), gfx.Pen{Color: gfx.Bark, Align: gfx.End})

	ours, theirs := ui.Column(body, 0, 2), ui.Column(body, 1, 2)
	s.portrait(u, ui.Place(ui.CutLeft(&ours, portrait), ui.Top, portrait, portrait), c.unit.Figure())
	s.strength(u, ours, s.text("unit", c.unit.Kind.ID), "attack", &f.Attacker, f.Taken)
	well := ui.Place(ui.CutLeft(&theirs, portrait), ui.Top, portrait, portrait)
	if city, ok := s.viewer.CityAt(c.target); ok {
		u.Well(well, gfx.Sky)
		s.teamed(u, well.Inset(1), s.town(city), 0, city.Owner)
		s.strength(u, theirs, s.cityName(city.Name, city.Ordinal), "defence", &f.Defender, f.Dealt)
	} else if foe := s.viewer.UnitAt(c.target); foe != nil {
		s.portrait(u, well, foe.Figure())
		s.strength(u, theirs, s.text("unit", foe.Kind.ID), "defence", &f.Defender, f.Dealt)
	}
}

// strength shows one side of a fight: its health before and after, and what its strength is made of.
func (s *Scene) strength(u *ui.UI, r image.Rectangle, name, icon string, side *frontier.Strength, loss int) {
	r.Min.X += ui.Gap
	u.Fitted(ui.CutTop(&r, gfx.LineHeight), name, headingPen)
	line := ui.CutTop(&r, gfx.LineHeight)
	s.stat(u, &line, "health", s.text("forecast", "change", s.number(side.Health), s.number(side.Health-loss)), gfx.Pen{Bold: true})
	s.stat(u, &line, icon, s.number(side.Base), gfx.Pen{})
	for _, m := range side.Modifiers() {
		color := gfx.Moss
		if m.Percent < 0 {
			color = gfx.Berry
		}
		u.Fitted(ui.CutTop(&r, gfx.LineHeight), s.text("forecast", "modifier", s.signed(m.Percent), s.text("modifier", string(m.Cause))), gfx.Pen{Color: color})
	}
}
