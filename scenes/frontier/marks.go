package frontier

import (
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// drawBorderBand draws the part of a border that lies on the ground, and the seams between one side's cities.
func drawBorderBand(c *gfx.Canvas, h *hex) {
	if h.borders|h.seams == 0 {
		return
	}
	color := teamColor(h.tile.Owner)
	for side := range sides {
		if h.borders>>side&1 != 0 {
			h.stroke(c, side, .12, 5, color.Fade(.32))
		} else if h.seams>>side&1 != 0 {
			h.stroke(c, side, 0, 1, color.Fade(.45))
		}
	}
}

func drawBorder(c *gfx.Canvas, h *hex) {
	for side := 0; h.borders>>side != 0; side++ {
		if h.borders>>side&1 != 0 {
			h.stroke(c, side, .05, 2, teamColor(h.tile.Owner).Fade(.85))
		}
	}
}

// drawRange lights the hexes that the selected unit can enter in this turn. When there is a fight to
// be had, the rest of the land steps back, so that the units stand out.
func (s *Scene) drawRange(c *gfx.Canvas) {
	reach, light := s.control.reach, gfx.White.Fade(.16)
	if len(s.control.victims) > 0 {
		// A shade that moved with the view would have the whole picture repainted as it scrolls.
		const beyondAnyView = 4096
		c.Fill(s.camera.Limits.Inset(-beyondAnyView), gfx.Night.Fade(.16))
		light = gfx.Cream.Fade(.26)
	}
	if len(reach) == 0 {
		return
	}
	for _, h := range s.window.flat {
		if reach[h.cell] {
			mapview.FillCell(c, view, h.cell, light)
		}
	}
	for _, h := range s.window.flat {
		if !reach[h.cell] {
			continue
		}
		for side := range sides {
			if !reach[view.Beyond(h.cell, side)] {
				h.stroke(c, side, 0, 1.5, gfx.Lake.Fade(.8))
				h.stroke(c, side, .07, 1.5, gfx.White.Fade(.9))
			}
		}
	}
}

// markFoe darkens the hex of an enemy who stands still, so that the front can be told at a glance.
func (s *Scene) markFoe(c *gfx.Canvas, h *hex, u *frontier.Unit) {
	if !s.viewer.Hostile(u.Owner) || s.playback.figure(u.ID).restsAt(s.env.Ticks) > s.env.Ticks || s.bystander(u.Figure()) {
		return
	}
	mapview.FillCell(c, view, h.cell, gfx.Night.Fade(.42))
	for side := range sides {
		h.stroke(c, side, .08, 2, teamColor(u.Owner).Mix(gfx.White, .35))
	}
}

func (s *Scene) drawCursor(c *gfx.Canvas) {
	const refusalTicks, beaconTicks, ringTicks = 30, 90, 30
	control, now := &s.control, s.env.Ticks
	if age := now - control.refusedAt; age < refusalTicks {
		mapview.FillCell(c, view, control.refused, gfx.Brick.Fade(.6*(1-gfx.Progress(age, refusalTicks))))
	}
	if age := now - s.playback.beaconAt; age < beaconTicks {
		t := gfx.Progress(age%ringTicks, ringTicks)
		c.Ring(view.Centre(s.playback.beacon), grid.V(1, .62).Mul(gfx.Lerp(46, 18, t)), 3, gfx.Gold.Fade(2*t))
	}
	for _, victim := range control.victims {
		if control.intent.attacks && victim != control.target {
			continue
		}
		mapview.FillCell(c, view, victim, gfx.Color(0xff3020).Fade(.55))
		mapview.Cursor(c, view, victim, now, gfx.Cream)
	}
	if control.onPlot {
		mapview.Cursor(c, view, control.plot, 0, gfx.White)
	}
	if control.aiming && s.chart().Contains(control.target) {
		color := gfx.Gold
		if control.intent.objection != nil {
			color = gfx.Brick
			c.Sprite(s.env.Icons.Sprite("icon/cross"), view.Centre(control.target))
		}
		mapview.Cursor(c, view, control.target, now, color)
	}
}

// drawGuides draws what helps with a choice: good sites, land worth improving, whom to attack, what land yields,
// and where a new player should press.
func (s *Scene) drawGuides(c, overlay *gfx.Canvas) {
	control := &s.control
	for _, site := range control.sites {
		if site != control.unit.At {
			c.Ring(view.Centre(site).Add(grid.V(0, 1)), grid.V(13, 8), 2, gfx.Night.Fade(.4))
			c.Ring(view.Centre(site), grid.V(13, 8), 2, gfx.Gold)
			c.Sprite(s.art.Clip("site").At(0, s.env.Ticks/9).Body, view.Centre(site))
		}
	}
	if control.unit == nil && control.way == frontier.NoLink && s.myTurn() {
		for _, cell := range s.summary.improvable {
			s.drawSuggestion(c, cell, "icon/hammer", gfx.Cream)
		}
		for _, p := range s.summary.signposts {
			s.drawSuggestion(c, p.sign, "icon/signpost", gfx.Sky)
		}
	}
	const crowd = 3
	for _, victim := range control.victims {
		if control.intent.attacks || len(control.victims) > crowd {
			break // the losses are shown there instead, and in a crowd the signs would hide the foes
		}
		// At its side: over its head the sign would seem to belong to the hex behind.
		at := view.Centre(victim).Add(grid.V(16, -5+1.5*gfx.Wave(s.env.Ticks, 40)))
		drawTag(c, around(at, 19, 20), gfx.Brick)
		c.Sprite(s.env.Icons.Sprite("icon/war"), at)
	}
	s.drawProspects(c)
	if _, spot, _ := s.advice(); spot != (grid.Cell{}) && (!control.aiming || control.target != spot) {
		ui.Point(overlay, &s.env.Kit, s.camera.ToScreen(s.belowPlates(spot)))
	}
}

func (s *Scene) drawSuggestion(c *gfx.Canvas, cell grid.Cell, icon string, color gfx.Color) {
	at := s.belowPlates(cell).Add(grid.V(0, -6+1.5*gfx.Wave(s.env.Ticks+7*cell.X, 70)))
	drawTag(c, around(at, 19, 20), color)
	c.Sprite(s.env.Icons.Sprite(icon), at)
}

// drawProspects shows the yields that a city works, or that a settler's city would start with.
func (s *Scene) drawProspects(c *gfx.Canvas) {
	control := &s.control
	u, at := control.unit, control.target
	if u == nil && (control.aiming || control.onPlot) && control.way == frontier.NoLink {
		if city := s.viewer.City(s.chart().At(at).City); city != nil {
			for _, cell := range city.Worked() {
				s.drawYield(c, cell, s.game.HexYield(city, cell))
			}
		}
	}
	if u == nil || !u.Kind.Founds {
		return
	}
	if !control.aiming {
		at = u.At
	}
	if s.game.CheckSite(s.viewer, at) != nil {
		return
	}
	for cell := range s.chart().Neighbours(at) {
		if tile := s.chart().At(cell); tile.City == 0 && s.viewer.UnitAt(cell) == nil {
			s.drawYield(c, cell, s.viewer.Yield(tile))
		}
	}
}

func (s *Scene) drawYield(c *gfx.Canvas, cell grid.Cell, y frontier.Yield) {
	count := y.Food + y.Work + y.Gold + y.Science
	if count == 0 {
		return
	}
	pitch := min(6, 40/count)
	plate := around(view.Centre(cell).Add(grid.V(0, 10)), (count-1)*pitch+11, 9)
	c.Round(plate, gfx.Cream.Fade(.85))
	at := grid.VecOf(plate.Min).Add(grid.V(5, 4))
	for _, part := range parts(y) {
		for range part.amount {
			c.Sprite(s.art.Sprite("pip/"+part.name), at)
			at.X += float64(pitch)
		}
	}
}
