package frontier

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

func (s *Scene) drawBorder(c *gfx.Canvas, cell grid.Cell, opacity float64) {
	city, color := s.chart().At(cell).City, teamColor.Fade(opacity)
	if city == 0 {
		return
	}
	for side := range view.Sides() {
		switch beyond := s.chart().At(view.Beyond(cell, side)).City; {
		case beyond == 0:
			mapview.StrokeSide(c, view, cell, side, .12, 4, color.Fade(.2))
			mapview.StrokeSide(c, view, cell, side, 0, 2, color)
		case beyond > city:
			mapview.StrokeSide(c, view, cell, side, 0, 1, color.Fade(.3))
		}
	}
}

// fillRange lights the hexes that the selected unit can enter in this turn.
func (s *Scene) fillRange(c *gfx.Canvas) {
	for _, r := range s.control.reach {
		mapview.FillCell(c, view, r.Cell, gfx.White.Fade(.17))
	}
}

func (s *Scene) outlineRange(c *gfx.Canvas) {
	reach := s.control.reach
	for _, r := range reach {
		for side := range view.Sides() {
			beyond := view.Beyond(r.Cell, side)
			if !slices.ContainsFunc(reach, func(r pathfind.Reach) bool { return r.Cell == beyond }) {
				mapview.StrokeSide(c, view, r.Cell, side, 0, 1.5, gfx.Lake.Fade(.8))
				mapview.StrokeSide(c, view, r.Cell, side, .07, 1.5, gfx.White.Fade(.9))
			}
		}
	}
}

func (s *Scene) drawCursor(c *gfx.Canvas) {
	const refusalTicks = 30
	control, now := &s.control, s.env.Ticks
	if age := now - control.refusedAt; age < refusalTicks {
		mapview.FillCell(c, view, control.refused, gfx.Brick.Fade(.6*(1-gfx.Progress(age, refusalTicks))))
	}
	if control.aiming && s.chart().Contains(control.target) {
		color := gfx.Gold
		if control.objection != nil {
			color = gfx.Brick
			c.Sprite(s.env.Icons.Sprite("icon/cross"), view.Centre(control.target))
		}
		mapview.Cursor(c, view, control.target, now, color)
	}
}

// drawGuides draws what helps with a choice: good sites, what land yields, and where a new player should press.
func (s *Scene) drawGuides(c, overlay *gfx.Canvas) {
	control := &s.control
	for _, site := range control.sites {
		if site != control.unit.At {
			c.Ring(view.Centre(site).Add(grid.V(0, 1)), grid.V(13, 8), 2, gfx.Night.Fade(.4))
			c.Ring(view.Centre(site), grid.V(13, 8), 2, gfx.Gold)
			c.Sprite(s.art.Clip("site").At(0, s.env.Ticks/9).Body, view.Centre(site))
		}
	}
	s.drawProspects(c)
	if _, spot, ok := s.advice(); ok && spot != (grid.Cell{}) && (!control.aiming || control.target != spot) {
		ui.Point(overlay, &s.env.Kit, s.camera.ToScreen(view.Centre(spot)))
	}
}

// drawProspects shows the yields that a city works, or that a settler's city would start with.
func (s *Scene) drawProspects(c *gfx.Canvas) {
	u, at := s.control.unit, s.control.target
	if city := s.game.CityAt(at); city != nil && s.control.aiming && u == nil {
		for _, cell := range city.Worked() {
			s.drawYield(c, cell)
		}
	}
	if u == nil || !u.Kind.Founds {
		return
	}
	if !s.control.aiming {
		at = u.At
	}
	if !s.chart().Passable(at) || s.game.Crowded(at) {
		return
	}
	for cell := range s.chart().Neighbours(at) {
		if s.chart().At(cell).City == 0 && s.game.UnitAt(cell) == nil {
			s.drawYield(c, cell)
		}
	}
}

func (s *Scene) drawYield(c *gfx.Canvas, cell grid.Cell) {
	const pitch = 6
	y := s.chart().At(cell).Yield()
	count := y.Food + y.Work
	if count == 0 {
		return
	}
	at := view.Centre(cell).Add(grid.V(0, 8)).Round()
	plate := ui.Place(image.Rectangle{at, at}, ui.Centre, count*pitch+5, 9)
	c.Round(plate, gfx.Cream.Fade(.85))
	for i := range count {
		pip := "pip/food"
		if i >= y.Food {
			pip = "pip/work"
		}
		c.Sprite(s.art.Sprite(pip), grid.VecOf(plate.Min).Add(grid.V(float64(5+i*pitch), 4)))
	}
}

// drawRoutes draws where units are going, and where the selected one would go.
func (s *Scene) drawRoutes(c, overlay *gfx.Canvas) {
	for _, u := range s.game.Units {
		f, selected := s.playback.figures[u.ID], u == s.control.unit
		at, _, ahead := f.place(s.env.Ticks, s.standingSpot)
		route, previewed := f.route, selected && len(s.control.preview) > 0
		if previewed {
			route = s.control.preview
		}
		if !selected && len(route) == 0 {
			continue
		}
		if !selected {
			c.Tint, overlay.Tint = gfx.White.Fade(.7), gfx.White.Fade(.9)
		}
		for _, stroke := range [...]struct {
			width float64
			color gfx.Color
		}{{4, gfx.Ink}, {2, gfx.Cream}} {
			pen := routePen{c, at, 10, stroke.width, stroke.color}
			for _, cell := range ahead {
				pen.to(view.Centre(cell))
			}
			for _, step := range route {
				pen.to(view.Centre(step.Cell))
			}
		}
		if selected && len(ahead) > 1 && u.Left == 0 {
			s.drawBadge(overlay, u.At, 0)
		}
		for _, step := range route {
			if step.EndsTurn {
				s.drawBadge(overlay, step.Cell, step.Turn)
			}
		}
		c.Tint, overlay.Tint = 0, 0
	}
}

// routePen draws a line from hex to hex. It leaves out the first few pixels, where the unit stands.
type routePen struct {
	canvas      *gfx.Canvas
	at          grid.Vec
	skip, width float64
	color       gfx.Color
}

func (p *routePen) to(next grid.Vec) {
	if long := next.Sub(p.at).Len(); long > p.skip {
		p.canvas.Line(p.at.Lerp(next, p.skip/long), next, p.width, p.color)
		p.skip = 0
	} else {
		p.skip -= long
	}
	p.at = next
}

// drawBadge marks where a turn ends. This turn is number 1.
func (s *Scene) drawBadge(overlay *gfx.Canvas, cell grid.Cell, turn int) {
	number, at := s.env.Lang.Int(turn+1), s.camera.ToScreen(view.Centre(cell)).Round()
	r := ui.Place(image.Rectangle{at, at}, ui.Centre, overlay.Width(number, true)+10, 17)
	color := teamColor
	if turn == 0 {
		color = gfx.Leaf
	}
	drawTag(overlay, r, color)
	overlay.Text(number, grid.V(gfx.Middle(r).X, float64(r.Min.Y+1)), gfx.Pen{Color: gfx.Cream, Bold: true, Align: gfx.Centre})
}

// drawTag draws a small raised plate.
func drawTag(c *gfx.Canvas, r image.Rectangle, color gfx.Color) {
	c.Round(r, gfx.Ink)
	face := r.Inset(1)
	c.Round(face, color.Mix(gfx.Night, .4))
	face.Max.Y--
	c.Round(face, color)
}

// drawLabels draws the signs of whoever and whatever stands on a hex.
func (s *Scene) drawLabels(c, overlay *gfx.Canvas, cell grid.Cell) {
	if city := s.game.CityAt(cell); city != nil {
		s.drawPlate(overlay, city)
	}
	u := s.shownUnit(cell)
	if u == nil {
		return
	}
	at := s.figureProp(u).At
	switch {
	case u.Order.Task != frontier.Idle:
		sign := at.Add(grid.V(13, -26)).Round()
		drawTag(c, ui.Place(image.Rectangle{sign, sign}, ui.Centre, 11, 12), gfx.Lake)
		c.Sprite(s.art.Sprite("task/"+string(u.Order.Task)), grid.VecOf(sign).Sub(grid.V(0, 1)))
	case u.NeedsOrders() && u != s.control.unit:
		c.Sprite(s.art.Sprite("alert"), at.Add(grid.V(0, -42+1.5*gfx.Wave(s.env.Ticks, 50))))
	case u.NeedsOrders() && !s.env.Device.Points() && !s.control.aiming && !s.knows(longOrders):
		s.drawArrowKeys(overlay, u.At)
	}
}

// drawArrowKeys writes on each hex round a unit the arrows that step there.
func (s *Scene) drawArrowKeys(overlay *gfx.Canvas, from grid.Cell) {
	for side, keys := range [...]string{"→", "↓→", "←↓", "←", "←↑", "↑→"} {
		to := view.Beyond(from, side)
		if to.X == from.X {
			keys = s.env.KeyName([...]input.Action{input.Down, input.Up}[side/3])
		}
		if s.chart().Passable(to) {
			overlay.Text(keys, s.camera.ToScreen(view.Centre(to)).Sub(grid.V(0, 11)), gfx.Pen{Color: gfx.Cream, Outline: gfx.Night, Align: gfx.Centre})
		}
	}
}

const plateHeight, plateEnd = 17, 19

// plate returns where a city's name plate is on the screen.
func (s *Scene) plate(c *frontier.City) image.Rectangle {
	at := s.camera.ToScreen(view.Centre(c.At).Add(grid.V(0, 10))).Round()
	return ui.Place(image.Rectangle{at, at}, ui.Top, s.env.Font.Width(s.text("name", c.Name), true)+plateEnd+10, plateHeight)
}

func (s *Scene) plateAt(screen grid.Vec) *frontier.City {
	for _, c := range s.game.Cities {
		if screen.Floor().In(s.plate(c)) {
			return c
		}
	}
	return nil
}

// drawPlate shows a city's size and name, and under them how near it is to its next person and its project's end.
func (s *Scene) drawPlate(overlay *gfx.Canvas, c *frontier.City) {
	r := s.plate(c)
	gauges := image.Rect(r.Min.X+3, r.Max.Y-1, r.Max.X-3, r.Max.Y+3)
	overlay.Fill(gauges, gfx.Ink)
	gauges = gauges.Inset(1)
	fill := func(room image.Rectangle, have, need int, color gfx.Color) {
		overlay.Fill(room, gfx.Charcoal)
		overlay.Fill(ui.CutLeft(&room, room.Dx()*min(have, need)/need), color)
	}
	if c.Project != nil && c.Project.Cost > 0 {
		fill(ui.CutRight(&gauges, gauges.Dx()/2), c.Stock.Work, c.Project.Cost, gfx.Sky)
		gauges.Max.X--
	}
	fill(gauges, c.Stock.Food, s.game.GrowthCost(c), 0x9ce060)

	drawTag(overlay, r, teamColor)
	if c.Project == nil {
		overlay.Sprite(s.art.Sprite("alert"), grid.V(float64(r.Max.X+2), float64(r.Min.Y+5)+1.5*gfx.Wave(s.env.Ticks, 50)))
	}
	size := ui.CutLeft(&r, plateEnd+1)
	overlay.Round(size.Inset(1), gfx.Cream)
	top := float64(r.Min.Y + 1)
	overlay.Text(s.env.Lang.Int(c.People), grid.V(gfx.Middle(size).X, top), gfx.Pen{Bold: true, Align: gfx.Centre})
	overlay.Text(s.text("name", c.Name), grid.V(gfx.Middle(r).X-1, top), gfx.Pen{Color: gfx.Cream, Shadow: teamColor.Mix(gfx.Night, .5), Bold: true, Align: gfx.Centre})
}
