package frontier

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// summary is what every frame shows of the viewer's affairs. It is worked out when they change.
type summary struct {
	revenue   frontier.Yield
	studyTime int
	progress  frontier.Progress
	rank      int
	// undo is the rules' verdict on taking back a move.
	undo error
	// threat warns of a rival's railway.
	threat string
	// news is the alerts, gravest first.
	news []frontier.Alert
	// routes holds the rest of each standing order, and improvable the best hexes that gold could improve now.
	routes     map[frontier.UnitID][]pathfind.Step
	improvable []grid.Cell
	signposts  []*spur
	purchases  []offer
	outdone    []*frontier.City
	// ungoverned is set if a city on Auto is waiting for a project.
	ungoverned bool
	// tempted holds the fighters on a long order who could attack in this turn.
	tempted []*frontier.Unit
	// unpaid is the upkeep that an empty purse leaves to be taken from science.
	unpaid int
}

func (s *Scene) takeStock() {
	g, p := s.game, s.viewer
	s.minimap.stale = true
	s.summary = summary{revenue: g.Revenue(p), progress: g.Progress(p), threat: cmp.Or(s.railThreat(), s.warThreat()), undo: s.check(frontier.Undo{}), routes: map[frontier.UnitID][]pathfind.Step{}}
	s.summary.rank = 1 + slices.Index(s.ranking(), p)
	s.summary.news = slices.SortedStableFunc(slices.Values(p.Alerts), func(a, b frontier.Alert) int { return gravity(a) - gravity(b) })
	s.summary.news = slices.DeleteFunc(s.summary.news, s.falseAlarm)
	if s.game.Active == p.ID { // the rules clear the alerts as the turn ends
		s.updateChronicle()
	}
	if t := p.Studying(); t != nil {
		s.summary.studyTime = g.TurnsToLearn(p, t)
	}
	for _, u := range p.Units {
		if u.Order.Task == frontier.Going {
			s.summary.routes[u.ID], _ = g.Route(nil, u, u.Order.To) // one that is blocked for now has none
		}
		if marching := u.Order.Task == frontier.Going || u.Order.Task == frontier.Exploring; marching && u.Kind.Fights() && len(s.victims(u, g.Range(nil, u))) > 0 {
			s.summary.tempted = append(s.summary.tempted, u)
		}
	}
	s.summary.signposts = s.signposts()
	s.summary.purchases = s.purchases()
	for _, c := range p.Cities {
		if i := slices.IndexFunc(c.Worked(), s.worthImproving); i >= 0 {
			s.summary.improvable = append(s.summary.improvable, c.Worked()[i])
		}
		if project := c.Project(); project != nil && project.Endless != nil && slices.ContainsFunc(g.Projects(nil, c), s.novel) {
			s.summary.outdone = append(s.summary.outdone, c)
		}
	}
	s.summary.ungoverned = slices.ContainsFunc(p.Cities, s.ungoverned)
	for _, line := range g.Budget(nil, p) {
		if line.Source == frontier.FromShortfall {
			s.summary.unpaid = line.Yield.Gold
		}
	}
}

// novel reports whether a project is a building whose tech is among the news.
func (s *Scene) novel(p *frontier.Project) bool {
	return p.Building != nil && slices.ContainsFunc(s.viewer.Alerts, func(a frontier.Alert) bool { return a.Kind == frontier.AlertLearned && a.Subject == p.Tech })
}

func (s *Scene) worthImproving(cell grid.Cell) bool {
	return s.spurAt(cell) == nil && s.viewer.UnitAt(cell) == nil && s.improvementFor(cell, s.viewer.Purse.Gold) != nil
}

// ranking returns the seats from the best score to the worst, with any winner first.
func (s *Scene) ranking() []*frontier.Player {
	g := s.game
	var scores [frontier.MaxSeats]int
	for _, p := range g.Players {
		scores[p.ID] = g.Score(p).Total()
	}
	if g.Over() {
		scores[g.Outcome.Winner] = slices.Max(scores[:]) + 1
	}
	return slices.SortedStableFunc(slices.Values(g.Players), func(a, b *frontier.Player) int { return scores[b.ID] - scores[a.ID] })
}

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	u.Sound.Music(sound.FrontierMusic)
	room := u.Screen
	s.topBar(u, ui.CutTop(&room, u.Row))
	if s.noted = (image.Rectangle{}); u.Covered() {
		return
	}
	room.Min.Y += ui.Gap
	s.corner(u, ui.Place(room, ui.TopRight, minimapWidth, minimapHeight))
	notes := room
	notes.Max.X -= minimapWidth + ui.Gap
	note := func(text string, gap int) {
		s.noted = s.noted.Union(u.Note(notes, ui.TopLeft, text))
		notes.Min.Y = s.noted.Max.Y + gap
		u.Spare(s.noted)
	}
	if prompt, _, ok := s.advice(); ok {
		note(prompt, ui.Gap)
	}
	buttons := s.mainButton(u)
	if s.control.intent.attacks {
		s.forecastPanel(u, ui.Place(notes, ui.BottomLeft, min(400, buttons.Min.X-notes.Min.X-ui.Gap), notes.Dy()))
		return
	}
	if s.summary.threat != "" && !s.game.Over() {
		note(s.summary.threat, 1)
	}
	if s.bulletin.left > 0 {
		note(s.bulletin.text, 1)
	}
	if s.greeting.left > 0 {
		s.noted = s.noted.Union(s.drawGreeting(u, &notes))
	}
	s.alerts(u, notes)
	s.hexNote(u, s.selectionPanel(u, ui.Place(u.Screen, ui.BottomLeft, buttons.Min.X-u.Screen.Min.X-ui.Gap, u.Screen.Dy())), buttons)
}

// topBar shows gold, science and the race, each as a way into its page.
func (s *Scene) topBar(u *ui.UI, bar image.Rectangle) {
	const studyWidth = 122
	if _, clicked := menu.Button(u); clicked {
		s.pause()
	}
	bar.Max.X -= u.Row
	if u.Button(ui.CutRight(&bar, u.Row), ui.Button{Key: "frontier.realm", Icon: "icon/book", IconOnly: true, Shortcut: input.Realm}) {
		s.openRealm(rivalsTab)
	}
	s.bell(u, ui.CutRight(&bar, u.Row))
	p, bold := s.viewer, gfx.Pen{Bold: true}
	balance, pen := s.summary.revenue.Gold-s.summary.unpaid-s.host.Withheld()+s.host.Besides(), quietPen
	if balance < 0 {
		pen = gfx.Pen{Color: gfx.Brick, Bold: true}
	}
	gold, gain := s.number(p.Purse.Gold), s.signed(balance)
	line := s.gauge(u, &bar, pipRoom+u.Width(gold, true)+u.Width(gain, pen.Bold)+ui.Gap+2, treasuryTab)
	s.stat(u, &line, "gold", gold, bold)
	u.Label(line, gain, pen)

	line = s.gauge(u, &bar, studyWidth, researchTab)
	if t := p.Studying(); t != nil {
		u.Bar(image.Rect(line.Min.X+pipRoom, line.Max.Y-5, line.Max.X, line.Max.Y-1), float64(p.Science)/float64(t.Cost), gfx.Lake)
		line.Max.Y -= 4
		u.Label(line, s.turns(s.summary.studyTime), gfx.Pen{Color: gfx.Bark, Align: gfx.End})
		s.stat(u, &line, "science", s.text("tech", t.ID), gfx.Pen{})
	} else {
		s.stat(u, &line, "science", s.text("hud", "no-study"), quietPen)
	}
	s.host.Gauge(u, bar)
}

// race shows the turn, and how near the viewer is to each victory.
func (s *Scene) race(u *ui.UI, bar *image.Rectangle) {
	progress, turn := s.summary.progress, s.text("hud", "turn", s.number(s.game.Turn), s.number(s.game.Rules.Victory.Turns))
	meters := [...]struct {
		icon, name string
		have, need int
	}{
		{"icon/star", "rank", s.summary.rank, len(s.game.Players)},
		{"icon/crown", "capitals", progress.Capitals, progress.CapitalsNeeded},
		{"icon/train", "rail", onRail(progress), progress.LinkedNeeded},
	}
	const meterWidth = iconRoom + 24
	shown := len(meters)
	if !s.viewer.Allows(s.game.Rules.Rail.Entry) {
		shown-- // there is no railway to count yet
	}
	line := s.gauge(u, bar, u.Width(turn, true)+ui.Gap+shown*meterWidth, goalsTab)
	line.Min.X += u.Label(line, turn, gfx.Pen{Bold: true}) + ui.Gap
	for i, m := range meters[:shown] {
		box, text := ui.CutLeft(&line, meterWidth), s.text("hud", "share", s.number(m.have), s.number(m.need))
		if i == 0 {
			text = s.text("rank", s.number(m.have))
		}
		if m.need > 0 {
			u.Explain(box, s.text("meter", m.name))
			u.Icon(ui.CutLeft(&box, iconRoom), m.icon)
			u.Fitted(box, text, gfx.Pen{})
		}
	}
}

// onRail returns the cities that a railway joins. A capital alone is no railway.
func onRail(p frontier.Progress) int {
	if p.Linked == 1 {
		return 0
	}
	return p.Linked
}

// gauge cuts a button off the left of a bar, which opens a tab of the realm. It returns the room on its face.
func (s *Scene) gauge(u *ui.UI, bar *image.Rectangle, width int, opens tab) image.Rectangle {
	const rim = 7
	r := ui.CutLeft(bar, width+2*rim)
	state := u.Area(ui.ID{Name: "frontier.gauge", Index: int(opens)}, r, input.None)
	if state.Clicked {
		s.openRealm(opens)
	}
	top := u.Slab(r, gfx.Paper, gfx.Wood, state)
	return ui.Place(top, ui.Centre, width, min(top.Dy(), 22))
}

// corner shows the minimap. A press on it takes the view there.
func (s *Scene) corner(u *ui.UI, r image.Rectangle) {
	if cell, state := s.minimap.show(s, u, "frontier.minimap", r); state.Down {
		s.camera.Follow(view.Centre(cell))
	}
	// Until the first city stands nothing is lost by choosing another game, so that is offered in plain sight.
	if s.host.Contested() && s.game.Turn == 1 && len(s.viewer.Cities) == 0 && people(s.game) == 1 && u.Device.Points() {
		r.Min.Y, r.Max.Y = r.Max.Y+ui.Gap, r.Max.Y+ui.Gap+u.Row
		if u.Button(r, ui.Button{Key: "frontier.set-up", Icon: "icon/gear"}) {
			s.openSetup()
		}
	}
}

// mainButton shows the button that leads to the next decision, with Undo beside it and a shortcut above. It returns their room.
func (s *Scene) mainButton(u *ui.UI) image.Rectangle {
	const width, leastHeight = 112, 36
	step := s.Next()
	b := ui.Button{Key: "frontier.step", Label: u.Lang.Get(string(step)), Kind: ui.Main, Shortcut: input.EndTurn}
	// The selected unit's own orders come first.
	if unit := s.control.unit; unit != nil && (unit.NeedsOrders() || len(s.control.victims) > 0) && (step == NextUnit || step == MoveOn || step == EndTurn) || step == SkipRivals || step == EndTurn && !s.host.Asks(step) {
		b.Kind = ui.Plain
	}
	b.Beckon = b.Kind == ui.Main && s.control.unit == nil
	both := ui.Place(u.Screen, ui.BottomRight, width+u.Row, max(leastHeight, u.Row))
	left := both
	place := ui.CutRight(&left, width)
	if u.Button(place, b) {
		s.proceed()
	}
	if idle := s.idle(); step == EndTurn && idle > 0 {
		drawNotice(u.Canvas, grid.V(float64(place.Max.X-8), float64(place.Min.Y+9)), s.number(idle), gfx.Berry)
	}
	if err := s.summary.undo; err == nil || errors.Is(err, frontier.SeenTooMuch) {
		undo := ui.Button{Key: "frontier.undo", Icon: "icon/undo", IconOnly: true, Shortcut: input.Rewind, Refusal: s.reason(err)}
		if u.Button(left, undo) {
			s.do(frontier.Undo{}, s.control.target)
		}
	}
	above := ui.Place(both, ui.TopRight, width, u.Row).Sub(image.Pt(0, u.Row+2*ui.Padding)) // with room for the main button's key
	if s.shortcutButton(u, above, step) {
		return both.Union(above)
	}
	return both
}

// shortcutButton offers a way past many units or cities, or to spend idle gold. It reports whether a step has any.
func (s *Scene) shortcutButton(u *ui.UI, r image.Rectangle, step Step) bool {
	selected, key := s.control.unit != nil || s.control.onPlot, input.More
	if selected { // the key is the panel's
		key = input.None
	}
	switch reachable := u.Device.Points() || !selected; {
	case step == NextUnit && s.waiting() >= manyUnits && u.Device.Points(): // keys and the gamepad find this among a unit's other orders
		if u.Button(r, ui.Button{Key: passAllKey}) {
			s.passAll()
		}
	case step == ChooseWork && s.host.Contested() && len(s.viewer.Cities) >= manyCities && reachable:
		if u.Button(r, ui.Button{Key: "frontier.city.all-advised", Shortcut: key}) {
			s.buildAdvised(s.waitsForWork)
		}
	case step == EndTurn && len(s.summary.purchases) > 0 && reachable:
		if u.Button(r, ui.Button{Key: spendKey, Icon: "icon/coin", Shortcut: key}) {
			s.openSpending()
		}
	default:
		return false
	}
	return true
}
