package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// drawLabels draws the signs of whoever and whatever stands on a hex.
func (s *Scene) drawLabels(c, overlay *gfx.Canvas, cell grid.Cell) {
	if city := s.game.CityAt(cell); city != nil {
		s.drawPlate(overlay, city)
	}
	if s.chart().At(cell).Ruin && s.lifted(cell) == 1 {
		const twinkle, every = 30, 70
		if clock := s.env.Ticks + 17*cell.X; clock%every < twinkle {
			at := view.Centre(cell).Sub(grid.V(0, 8)).Add(scatter(luck(cell, clock/every), 9))
			c.Sprite(s.env.Icons.Clip("fx/sparkle").During(0, gfx.Progress(clock%every, twinkle)).Body, at)
		}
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
		if s.chart().Passable(to) && s.game.UnitAt(to) == nil {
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
