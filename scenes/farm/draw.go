package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Draw implements game.Scene.
func (s *Scene) Draw(screen *gfx.Screen) {
	c := screen.World(s.camera)
	tint := s.sunlight()
	c.Tint, s.props.Glow = tint, s.lamplight()
	s.drawLand(c)
	c.Tint = 0
	s.drawLampPools(c)
	s.drawMarks(c)
	c.Tint = tint
	s.props.Add(s.hunterProp())
	for _, r := range s.farm.Residents {
		s.props.Add(s.residentProp(r))
	}
	s.props.Draw(c)
	s.drawAir(c)
	c.Tint = 0
	s.drawBubbles(c)
	s.drawPointer(screen.Overlay)
	s.effects.Draw(c, screen.Overlay, s.camera)
}

var choreClips = map[farm.Job]string{
	farm.Till: "hunter/till", farm.Sow: "hunter/sow", farm.Water: "hunter/water", farm.Harvest: "hunter/pick", farm.Gather: "hunter/pick",
}

func (s *Scene) hunterProp() mapview.Prop {
	h := &s.farm.Hunter
	prop := s.walkerProp("hunter", "idle", &h.Walker, 4)
	if h.Chore != "" {
		clip := s.sheet.Clip(choreClips[h.Chore])
		prop.Frame = clip.During(clip.Facing(grid.VecOf(h.Facing)), h.ChoreProgress())
	}
	return prop
}

func (s *Scene) residentProp(r *farm.Resident) mapview.Prop {
	rest := "idle"
	if r.ID == "horse" && s.env.Ticks/240%3 != 0 {
		rest = "graze"
	}
	return s.walkerProp(r.ID, rest, &r.Walker, r.StepTicks/4)
}

func (s *Scene) walkerProp(who, pose string, w *farm.Walker, ticksPerStride int) mapview.Prop {
	const ticksPerBreath = 18
	frame := (s.env.Ticks + luckAt(w.Cell)) / ticksPerBreath
	// Between two steps of a held key he has no path, but is not at rest either.
	if w.Walking() || w == &s.farm.Hunter.Walker && s.control.pacing {
		pose, frame = "walk", s.env.Ticks/ticksPerStride
	}
	clip := s.sheet.Clip(who + "/" + pose)
	return mapview.Prop{Frame: clip.At(clip.Facing(grid.VecOf(w.Facing)), frame), At: view.Project(w.Position())}
}

// drawMarks paints what the player has asked for, and would ask for, on the ground.
func (s *Scene) drawMarks(c *gfx.Canvas) {
	const markTicks = 28
	hunter := &s.farm.Hunter
	for _, cell := range hunter.Path {
		c.Ellipse(view.Centre(cell), grid.V(2.5, 1.5), gfx.Cream.Fade(.7))
	}
	for _, order := range hunter.Orders {
		if order.To == nil && s.farm.Map.At(order.Cell).Building == nil {
			mapview.FillCell(c, view, order.Cell, gfx.Cream.Fade(.25))
		}
	}
	if aim := s.control.aim; s.control.aiming && s.farm.Map.Contains(aim.cell) {
		if building := s.farm.Map.At(aim.cell).Building; building != nil {
			aim.cell = building.Door.Cell()
		}
		mapview.Cursor(c, view, aim.cell, s.env.Ticks, gfx.Cream)
	}
	m := s.control.mark
	if t := gfx.Progress(s.env.Ticks-m.tick, markTicks); m.tick > 0 && t < 1 && !m.refused {
		c.Ring(view.Centre(m.cell), grid.V(18, 9).Mul(gfx.Lerp(.3, 1, gfx.EaseOut(t))), 1.5, gfx.White.Fade(1-t))
	}
}

// drawBubbles shows who has news, which crops are dry, and where a press was refused.
func (s *Scene) drawBubbles(c *gfx.Canvas) {
	const crossTicks = 45
	icons, bob := s.env.Icons, grid.V(0, 1.5*gfx.Wave(s.env.Ticks, 70))
	for cell, tile := range s.farm.Map.All() {
		if tile.Plot.Thirsty() {
			c.Styled(icons.Sprite("icon/drop"), view.Centre(cell).Add(bob).Add(grid.V(0, -12)), gfx.Style{Tint: gfx.White.Fade(.85)})
		}
	}
	for _, r := range s.farm.Residents {
		if prop := s.residentProp(r); s.farm.HasNews(r) {
			at := prop.At.Add(bob).Add(grid.V(0, float64(prop.Frame.Body.Bounds().Min.Y)-10)).Round()
			bubble := image.Rect(-6, -8, 6, 7).Add(at)
			c.Round(bubble.Inset(-1), gfx.Ink)
			c.Round(bubble, gfx.Gold)
			c.Text("!", grid.VecOf(at).Add(grid.V(0, -7)), gfx.Pen{Bold: true, Align: gfx.Centre})
		}
	}
	if m := s.control.mark; m.refused && s.env.Ticks-m.tick < crossTicks {
		wobble := 3 * gfx.Wave(s.env.Ticks-m.tick, 10) * (1 - gfx.Progress(s.env.Ticks-m.tick, 20))
		mapview.FillCell(c, view, m.cell, gfx.Brick.Fade(.45))
		c.Sprite(icons.Sprite("icon/cross"), view.Centre(m.cell).Add(grid.V(wobble, 0)))
	}
}

// drawPointer says what a press would do and, during a lesson, where to press.
func (s *Scene) drawPointer(c *gfx.Canvas) {
	if _, spot, ok := s.lesson(); ok && s.farm.Hunter.Idle() {
		at := s.camera.ToScreen(spot).Round()
		ui.Point(c, &s.env.Kit, gfx.Middle(ui.Confine(image.Rectangle{at, at}, c.Bounds().Inset(30))))
	}
	aim := s.control.aim
	job, err := s.farm.JobAt(aim.cell)
	if aim.resident != nil {
		job, err = farm.Talk, nil
	}
	if !s.control.aiming || job == farm.Walk || err != nil || s.effects.Saying() != "" {
		return
	}
	tile, item := s.farm.Map.At(aim.cell), s.farm.Seed
	if tile.Forage != "" {
		item = tile.Forage
	}
	if tile.Building != nil {
		aim.cell = tile.Building.Door.Cell()
	}
	text := s.env.Lang.Get("farm.job."+string(job), s.itemName(item))
	if !s.env.Device.Points() {
		text = s.env.Lang.Get("ui.shortcut", text, s.env.KeyName(input.Confirm))
	}
	c.Text(text, s.camera.ToScreen(view.Centre(aim.cell).Add(grid.V(0, 12))), gfx.Pen{Color: gfx.Cream, Outline: gfx.Night, Align: gfx.Centre})
}
