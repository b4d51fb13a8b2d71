package farm

import (
	"cmp"
	"errors"
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Draw implements game.Scene.
func (s *Scene) Draw(screen *gfx.Screen) {
	if s.yard != nil {
		s.yard.Draw(screen)
		return
	}
	c := screen.World(s.camera)
	tint := s.sunlight()
	c.Tint, s.props.Glow, s.ground.Glow = tint, s.lamplight(), 1-s.light
	s.drawLand(c)
	c.Tint = 0
	s.drawLampPools(c)
	s.props.Haze = s.drawNightSky(c)
	s.drawMarks(c)
	c.Tint = tint
	s.addGarlands()
	if !s.train.boarded(s.env.Ticks) {
		s.props.Add(s.floodlit(s.hunterProp()))
	}
	s.addTrain()
	for _, r := range s.farm.Residents {
		s.addFigure(s.residentProp(r))
	}
	for _, g := range s.guests() {
		s.addFigure(s.guestProp(g))
	}
	s.props.Draw(c)
	s.drawTackle(c)
	s.drawAir(c)
	c.Tint = 0
	s.drawFireworks(c)
	s.drawGlints(c)
	s.drawBubbles(c)
	s.drawPointer(screen.Overlay)
	s.effects.Draw(c, screen.Overlay, s.camera)
}

func (s *Scene) addFigure(prop mapview.Prop) {
	if s.hidesHunter(prop.At) {
		prop.Style.Tint = gfx.White.Fade(.55)
	}
	s.props.Add(s.floodlit(prop))
}

// hidesHunter reports whether someone who stands at a spot covers most of the hunter.
func (s *Scene) hidesHunter(at grid.Vec) bool {
	const across, down = 16, 12
	way := at.Sub(view.Project(s.farm.Hunter.Position()))
	return max(way.X, -way.X) < across && way.Y >= 0 && way.Y <= down
}

var choreClips = map[farm.Job]string{
	farm.Till: "hunter/till", farm.Sow: "hunter/sow", farm.Water: "hunter/water", farm.Chop: "hunter/chop", farm.Mine: "hunter/mine",
}

func (s *Scene) hunterProp() mapview.Prop {
	h := &s.farm.Hunter
	prop := s.walkerProp(s.sheet, "hunter", "idle", &h.Walker, 4)
	// Angling borrows the poses of picking.
	const reaching, heaving, cheering = 0, 2, 3
	clip := s.sheet.Clip(cmp.Or(choreClips[h.Chore], "hunter/pick"))
	switch facing := clip.Facing(grid.VecOf(h.Facing)); {
	case h.Catch.Hooked():
		prop.Frame = clip.At(facing, heaving)
	case h.Angling(), h.Chore == farm.Cast:
		prop.Frame = clip.At(facing, reaching)
	case s.boasting():
		prop.Frame = clip.At(clip.Facing(grid.V(0, 1)), cheering)
	case h.Chore != "":
		prop.Frame = clip.During(facing, h.ChoreProgress())
	}
	return prop
}

func (s *Scene) residentProp(r *farm.Resident) mapview.Prop {
	rest := "idle"
	if r.ID == "horse" && s.env.Ticks/240%3 != 0 {
		rest = "graze"
	}
	if r.Persona == nil {
		return s.walkerProp(s.sheet, r.ID, rest, &r.Walker, 5)
	}
	return s.walkerProp(s.people, r.ID, rest, &r.Walker, r.Persona.StepTicks/4)
}

func (s *Scene) walkerProp(sheet *gfx.Sheet, who, pose string, w *farm.Walker, ticksPerStride int) mapview.Prop {
	const ticksPerBreath = 18
	if w.Running() {
		ticksPerStride = 3
	}
	frame := (s.env.Ticks + luckAt(w.Cell)) / ticksPerBreath
	// Between two steps of a held key he has no path, but is not at rest either.
	if w.Walking() || w == &s.farm.Hunter.Walker && s.control.pacing {
		pose, frame = "walk", s.env.Ticks/ticksPerStride
	}
	clip := sheet.Clip(who + "/" + pose)
	return mapview.Prop{Frame: clip.At(clip.Facing(grid.VecOf(w.Facing)), frame), At: view.Project(w.Position())}
}

// drawMarks paints what the player has asked for, and would ask for, on the ground.
func (s *Scene) drawMarks(c *gfx.Canvas) {
	const markTicks = 28
	s.drawProspects(c)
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
		job, err := s.farm.JobAt(aim.cell)
		for cell := range grid.Cells(s.farm.Swath(job, aim.cell)) {
			if other, _ := s.farm.JobAt(cell); other == job && cell != aim.cell {
				mapview.FillCell(c, view, cell, gfx.Cream.Fade(.2))
			}
		}
		mapview.Cursor(c, view, aim.cell, s.env.Ticks, gfx.Cream)
		if job == farm.Put {
			if reach := s.farm.Rules.Entry(s.farm.Placing).Fixture.Waters; reach > 0 {
				for cell := range grid.Cells(world.Area(aim.cell).Inset(-reach)) {
					mapview.FillCell(c, view, cell, gfx.Sky.Fade(.4))
				}
			}
			ghost := gfx.White.Fade(.65)
			if err != nil {
				ghost = gfx.Brick.Fade(.65)
			}
			s.props.Add(mapview.Prop{Frame: gfx.Frame{Body: s.sheet.Sprite("fixture/" + string(s.farm.Placing))}, At: view.Centre(aim.cell), Style: gfx.Style{Tint: ghost}})
		}
	}
	m := s.control.mark
	if t := gfx.Progress(s.env.Ticks-m.tick, markTicks); m.tick > 0 && t < 1 && !m.refused {
		c.Ring(view.Centre(m.cell), grid.V(18, 9).Mul(gfx.Lerp(.3, 1, gfx.EaseOut(t))), 1.5, gfx.White.Fade(1-t))
	}
}

// drawBubbles shows who has news or a favour, a notice that can be met, which crops are dry, what machines
// have made, and where a press was refused.
func (s *Scene) drawBubbles(c *gfx.Canvas) {
	const crossTicks = 45
	icons, bob := s.env.Icons, grid.V(0, 1.5*gfx.Wave(s.env.Ticks, 70))
	for cell, tile := range s.farm.Map.All() {
		if at := view.Centre(cell).Add(bob); tile.Plot.Dry() && tile.Plot.Plants() > 0 {
			c.Sprite(s.items.Sprite("icon/drop-small"), at.Sub(grid.V(0, 11)))
		} else if tile.Ready {
			c.Ellipse(at.Sub(grid.V(0, 40)), grid.V(15, 15), gfx.Ink)
			c.Ellipse(at.Sub(grid.V(0, 40)), grid.V(14, 14), gfx.Cream)
			c.Sprite(s.picture(tile.Batch), at.Sub(grid.V(0, 40)))
		}
	}
	for _, r := range s.farm.Residents {
		sign, color := s.signOver(r)
		if sign == "" {
			continue
		}
		mapview.Sign(c, bubbleOver(s.residentProp(r)).Add(bob.Round()), sign, color)
	}
	if board, bubble := s.boardSign(); board != nil {
		mapview.Sign(c, bubble.Add(bob.Round()), "!", gfx.Gold)
	}
	if gate, bubble := s.yardSign(); gate != nil {
		mapview.Sign(c, bubble.Add(bob.Round()), "!", gfx.Sky)
	}
	if m := s.control.mark; m.refused && s.env.Ticks-m.tick < crossTicks {
		wobble := 3 * gfx.Wave(s.env.Ticks-m.tick, 10) * (1 - gfx.Progress(s.env.Ticks-m.tick, 20))
		mapview.FillCell(c, view, m.cell, gfx.Brick.Fade(.45))
		c.Sprite(icons.Sprite("icon/cross"), view.Centre(m.cell).Add(grid.V(wobble, 0)))
	}
}

// signOver returns what a resident's bubble shows. It is empty if they have none.
func (s *Scene) signOver(r *farm.Resident) (string, gfx.Color) {
	switch {
	case s.farm.HasNews(r):
		return "!", gfx.Gold
	case s.farm.Heeds(r) && s.farm.Sought(r.ID):
		return "!", gfx.Sky
	case s.farm.HasFavour(r):
		return "?", gfx.Sky
	}
	return "", 0
}

// boardSign returns the notice board and the bubble over it, or nil unless the hunter can spare what it asks for.
func (s *Scene) boardSign() (board *farm.Building, bubble image.Rectangle) {
	if board = s.farm.Town.Building(farm.Notice); board == nil {
		return nil, bubble
	}
	if errand := s.farm.Errand(s.farm.Town); errand.Done || !s.farm.Has(errand.Stack) || s.robsRequest(errand) {
		return nil, bubble
	}
	return board, s.bubbleOverBuilding(board)
}

// yardSign returns the yard's gate and the bubble over it, or nil unless a board is due.
func (s *Scene) yardSign() (gate *farm.Building, bubble image.Rectangle) {
	if len(s.farm.DueBoards(s.farm.Town)) == 0 {
		return nil, bubble
	}
	gate = s.farm.Town.Building(farm.Play)
	return gate, s.bubbleOverBuilding(gate)
}

func (s *Scene) bubbleOverBuilding(b *farm.Building) image.Rectangle {
	return bubbleOver(mapview.Prop{At: mapview.Footing(view, b.Cells()), Frame: gfx.Frame{Body: s.sheet.Sprite(b.ID)}})
}

func bubbleOver(p mapview.Prop) image.Rectangle {
	return image.Rect(-6, -18, 6, -3).Add(p.At.Round()).Add(image.Pt(0, p.Frame.Body.Bounds().Min.Y))
}

// drawPointer says what a press would do and, during a lesson, where to press.
func (s *Scene) drawPointer(c *gfx.Canvas) {
	const promptRoom = 32 // at the foot of the screen
	if s.covered {
		return
	}
	if _, spot, ok := s.lesson(); ok && s.farm.Hunter.Idle() {
		at := s.camera.ToScreen(spot).Round()
		ui.Point(c, &s.env.Kit, gfx.Middle(ui.Confine(image.Rectangle{at, at}, c.Bounds().Inset(30))))
	}
	aim := s.control.aim
	if !s.control.aiming || s.effects.Saying() != "" {
		return
	}
	text := s.aimText(aim)
	if text == "" {
		return
	}
	if b := s.farm.Map.At(aim.cell).Building; b != nil {
		aim.cell = b.Door.Cell()
	}
	below := s.camera.ToScreen(view.Centre(aim.cell).Add(grid.V(0, 15))).Round()
	plate := ui.Confine(ui.Place(image.Rectangle{below, below}, ui.Top, c.Width(text, false)+2*ui.Gap, gfx.LineHeight+2), c.Bounds())
	if foot := s.env.Display.Safe().Max.Y - promptRoom; plate.Max.Y > foot {
		plate = plate.Sub(image.Pt(0, max(plate.Max.Y-foot, headHeight)))
	}
	c.Round(plate, gfx.Night.Fade(.75))
	c.Text(text, grid.VecOf(plate.Min).Add(grid.V(ui.Gap, 1)), gfx.Pen{Color: gfx.Cream})
}

// aimText says what a press on a target would do, or what grows there. It is empty if there is nothing to say.
func (s *Scene) aimText(aim target) string {
	job, err := s.farm.JobAt(aim.cell)
	tile, verb, object, text := s.farm.Map.At(aim.cell), string(job), "", ""
	switch {
	case aim.resident != nil && aim.resident.Persona == nil:
		verb = "catch"
	case aim.resident != nil:
		verb, object = string(farm.Talk), s.nameOf(aim.resident.ID)
	case errors.Is(err, farm.Growing) && s.env.Device.Points():
		return s.growing(tile.Plot)
	case job == farm.Walk || err != nil:
		return ""
	case job == farm.Till || job == farm.Sow:
		text = s.bedNote(job, aim.cell)
	case job == farm.Gather:
		object = s.itemName(tile.Forage)
	case job == farm.Play:
		object = s.env.Lang.Get(s.farm.Town.Yard.NameKey())
	case job == farm.Load:
		batch, _ := s.farm.BatchFor(tile.Fixture)
		object = s.env.Lang.Get("farm.batch", s.stackName(batch.Stack), s.itemName(batch.Makes))
	}
	if text == "" {
		text = s.env.Lang.Get("farm.job."+verb, object)
	}
	if !s.env.Device.Points() {
		text = s.env.Lang.Get("ui.shortcut", text, s.env.KeyName(input.Confirm))
	}
	return text
}
