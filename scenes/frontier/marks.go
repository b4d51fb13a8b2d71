package frontier

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/scenes/mapview"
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
