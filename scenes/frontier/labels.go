package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// drawPlates draws those of the cities in view, in screen pixels.
func (s *Scene) drawPlates(overlay *gfx.Canvas) {
	for _, h := range s.window.tall {
		if h.tile.Centre && h.lifted > 0 {
			city, _ := s.viewer.CityAt(h.cell)
			s.drawPlate(overlay, city)
		}
	}
}

// drawLabels draws the signs of a hex's ruin or unit.
func (s *Scene) drawLabels(c, overlay *gfx.Canvas, h *hex) {
	cell := h.cell
	if h.tile.Ruin && h.lifted == 1 {
		const twinkle, every = 30, 70
		if clock := s.env.Ticks + 17*cell.X; clock%every < twinkle {
			at := view.Centre(cell).Sub(grid.V(0, 8)).Add(scatter(luck(cell, clock/every), 9))
			c.Sprite(s.env.Icons.Clip("fx/sparkle").During(0, gfx.Progress(clock%every, twinkle)).Body, at)
		}
	}
	u := s.viewer.UnitAt(cell)
	if u == nil {
		return
	}
	s.drawUnitSigns(c, u)
	if s.Far() {
		// In a crowd the sign takes the figure's place, as over its head it would hide the row behind.
		p, rise := s.poseOf(u), 22.
		if p.ranked {
			rise = 5
		}
		at := s.camera.ToScreen(p.at).Sub(grid.V(0, rise))
		drawTag(overlay, around(at, 15, 16), teamColor(u.Owner))
		overlay.Sprite(s.art.Sprite("badge/"+u.Kind.ID), at)
	} else if u == s.control.unit && u.NeedsOrders() && !s.env.Device.Points() && !s.control.aiming && !s.host.Knows(LongOrders) {
		s.drawArrowKeys(overlay, u.At)
	}
}

// Far reports whether the view is zoomed so far out that units need signs, and plates must be small.
func (s *Scene) Far() bool { return s.camera.Zoom() < .75 }

// drawArrowKeys writes on each hex round a unit the arrows that step there.
func (s *Scene) drawArrowKeys(overlay *gfx.Canvas, from grid.Cell) {
	for side, keys := range [...]string{"→", "↓→", "←↓", "←", "←↑", "↑→"} {
		to := view.Beyond(from, side)
		if to.X == from.X {
			keys = s.env.KeyName([...]input.Action{input.Down, input.Up}[side/3])
		}
		if s.chart().Passable(to) && s.viewer.UnitAt(to) == nil {
			overlay.Text(keys, s.camera.ToScreen(view.Centre(to)).Sub(grid.V(0, 11)), gfx.Pen{Color: gfx.Cream, Outline: gfx.Night, Align: gfx.Centre})
		}
	}
}

const plateHeight, plateEnd = 17, 17

// plate returns where a city's name plate is on the screen.
func (s *Scene) plate(at grid.Cell, name string) image.Rectangle {
	top, width := s.camera.ToScreen(view.Centre(at).Add(grid.V(0, 11))).Round(), s.env.Font.Width(name, !s.Far())+8
	if !s.Far() {
		width += plateEnd + 11
	}
	return ui.Place(image.Rectangle{Min: top, Max: top}, ui.Top, width, plateHeight)
}

// plateAt returns the hex of the city whose plate is at a screen position.
func (s *Scene) plateAt(screen grid.Vec) (city grid.Cell, ok bool) {
	for _, h := range s.window.tall {
		if c, known := s.viewer.CityAt(h.cell); known && !s.crowded(c.At) && screen.Floor().In(s.plate(c.At, s.cityName(c.Name, c.Ordinal))) {
			return c.At, true
		}
	}
	return city, false
}

// crowded reports whether a unit stands where a city's plate would hide it.
func (s *Scene) crowded(city grid.Cell) bool {
	return s.viewer.UnitAt(view.Beyond(city, 1)) != nil || s.viewer.UnitAt(view.Beyond(city, 2)) != nil
}

// belowPlates returns where to mark a hex: its middle, or its foot if a city's plate lies over that.
func (s *Scene) belowPlates(cell grid.Cell) grid.Vec {
	const northWest, northEast, drop = 4, 5, 17
	for _, side := range [...]int{northWest, northEast} {
		if above := view.Beyond(cell, side); s.chart().Contains(above) && s.chart().At(above).Centre && !s.crowded(above) {
			return view.Centre(cell).Add(grid.V(0, drop))
		}
	}
	return view.Centre(cell)
}

// drawSeal stands in for a plate that has no room: the city's size, or its health if it is damaged, on its own roofs.
func (s *Scene) drawSeal(overlay *gfx.Canvas, c frontier.KnownCity) {
	at := s.camera.ToScreen(view.Centre(c.At).Add(grid.V(-8, -10)))
	color := teamColor(c.Owner).Mix(gfx.Night, .35)
	if c.Health >= c.MaxHealth {
		drawNotice(overlay, at, s.number(c.People), color)
		return
	}
	drawNotice(overlay, at, s.number(c.Health), color)
	drawHealth(overlay, around(at.Add(grid.V(0, 10)), 24, 5), c.Health, c.MaxHealth)
}

// drawPlate shows a city's size, name and owner. It fades over a hex that the selected unit could go to.
func (s *Scene) drawPlate(overlay *gfx.Canvas, c frontier.KnownCity) {
	if s.crowded(c.At) {
		s.drawSeal(overlay, c)
		return
	}
	name, color := s.cityName(c.Name, c.Ordinal), teamColor(c.Owner)
	r := s.plate(c.At, name)
	if control := &s.control; control.reach[view.Beyond(c.At, 1)] || control.reach[view.Beyond(c.At, 2)] {
		overlay.Tint = gfx.White.Fade(.72)
		defer func() { overlay.Tint = 0 }()
	}
	under := image.Rect(r.Min.X+3, r.Max.Y-1, r.Max.X-3, r.Max.Y+3)
	own := s.viewer.City(c.ID)
	if c.Health < c.MaxHealth {
		drawHealth(overlay, under, c.Health, c.MaxHealth)
	} else if own != nil {
		s.drawGauges(overlay, under, own)
	}
	drawTag(overlay, r, color.Mix(gfx.Night, .35))
	if own != nil {
		s.drawLabour(overlay, grid.V(float64(r.Max.X+2), float64(r.Min.Y+5)), own.Project())
	}
	if own != nil && own.Auto {
		overlay.Sprite(s.env.Icons.Sprite("icon/gear"), grid.V(float64(r.Min.X-7), float64(r.Min.Y+8)))
	}
	if c.First {
		overlay.Sprite(s.art.Sprite("crown"), grid.V(float64(r.Min.X+9), float64(r.Min.Y-2)))
	}
	top := float64(r.Min.Y + 1)
	if !s.Far() {
		size := ui.CutLeft(&r, plateEnd+1)
		overlay.Round(size.Inset(1), gfx.Cream)
		overlay.Text(s.env.Lang.Int(c.People), grid.V(gfx.Middle(size).X, top), gfx.Pen{Bold: true, Align: gfx.Centre})
		s.emblem(overlay, gfx.Middle(ui.CutRight(&r, 13)).Sub(grid.V(1, 1)), c.Owner, gfx.White)
	}
	overlay.Text(name, grid.V(gfx.Middle(r).X, top), gfx.Pen{Color: gfx.White, Shadow: gfx.Night, Bold: !s.Far(), Align: gfx.Centre})
}

// drawLabour marks a city that makes no unit or building: by what its endless work yields, or as having no project.
func (s *Scene) drawLabour(overlay *gfx.Canvas, at grid.Vec, project *frontier.Project) {
	if project == nil {
		overlay.Sprite(s.art.Sprite("alert"), at.Add(grid.V(0, 1.5*gfx.Wave(s.env.Ticks, 50))))
		return
	}
	if project.Endless == nil {
		return
	}
	for _, p := range parts(project.Endless.Converts) {
		if p.amount > 0 {
			overlay.Sprite(s.art.Sprite("icon/"+p.name), at.Add(grid.V(2, 3)))
		}
	}
}

// drawGauges shows how near a city is to its next person, and to its project's end.
func (s *Scene) drawGauges(overlay *gfx.Canvas, r image.Rectangle, c *frontier.City) {
	overlay.Fill(r, gfx.Ink)
	r = r.Inset(1)
	fill := func(room image.Rectangle, have, need int, color gfx.Color) {
		overlay.Fill(room, gfx.Charcoal)
		overlay.Fill(ui.CutLeft(&room, room.Dx()*min(have, need)/need), color)
	}
	if project := c.Project(); project != nil && project.Cost > 0 {
		fill(ui.CutRight(&r, r.Dx()/2), c.Work, project.Cost, gfx.Sky)
		r.Max.X--
	}
	fill(r, c.Food, s.game.GrowthCost(c), foodColor)
}
