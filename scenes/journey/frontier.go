package journey

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	frontierscene "homeward/scenes/frontier"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// frontierHost is the Journey as the Frontier sees it.
type frontierHost struct {
	s *Scene
	// landmarks has a picture for each lost town.
	landmarks []gfx.Clip
}

func newFrontierHost(s *Scene) frontierHost {
	h := frontierHost{s: s}
	for _, t := range s.game.Towns {
		h.landmarks = append(h.landmarks, s.env.Art.Sheet("frontier").Clip("landmark/"+t.ID))
	}
	return h
}

func (h frontierHost) Check(c frontier.Command) error {
	return h.s.game.Check(journey.OnFrontier{Command: c})
}

func (h frontierHost) Do(c frontier.Command) ([]frontier.Report, error) {
	if _, builds := c.(frontier.Improve); builds && h.s.errand.proposed {
		h.s.errand = errand{}
	}
	return h.give(journey.OnFrontier{Command: c})
}

func (h frontierHost) PlayOther() []frontier.Report {
	reports, _ := h.give(journey.PassNight{}) // the others play only at night, when this is never refused
	return reports
}

func (h frontierHost) give(c journey.Command) ([]frontier.Report, error) {
	result, err := h.s.game.Do(c)
	if err != nil {
		return nil, err
	}
	h.s.changed()
	return result.Frontier, nil
}

func (h frontierHost) Reason(err error) string { return h.s.reason(err) }

func (h frontierHost) EndTurn(end func()) { h.s.askBed(end) }

func (frontierHost) Contested() bool { return false }

func (h frontierHost) Withheld() int { return h.s.outlook.withheld }

func (h frontierHost) Besides() int { return h.s.outlook.besides }

func (h frontierHost) Sends(work *frontier.Improvement) string {
	return h.s.env.Lang.Get("journey.ledger.sends", h.s.goods(0, h.s.game.Rules.Works[work.ID].Sends))
}

func (h frontierHost) Designs(t *frontier.Tech) string {
	c := h.s.game.Rules.CarriageOf(t.ID)
	if c == nil {
		return ""
	}
	return h.s.env.Lang.Get("journey.train.designs", h.s.carriageSays(c, "name"), h.s.carriageSays(c, "does"))
}

// Asks leaves cities to choose for themselves, research until the prologue is over, and bed until it is the goal.
func (h frontierHost) Asks(step frontierscene.Step) bool {
	if step == frontierscene.EndTurn {
		return h.s.bedtime()
	}
	return step == frontierscene.ChooseResearch && h.s.game.Day() >= prologueDays
}

func (h frontierHost) Knows(l frontierscene.Lesson) bool {
	switch l {
	case frontierscene.Moving, frontierscene.Steering, frontierscene.Attacking:
	case frontierscene.Exploring, frontierscene.Improving:
		if h.s.outlook.prologue {
			return true
		}
	default:
		return true
	}
	return h.s.seen("frontier/" + string(l))
}

func (h frontierHost) Learn(l frontierscene.Lesson) { h.s.see("frontier/" + string(l)) }

func (h frontierHost) Items() []menu.Item { return h.s.menuItems() }

func (h frontierHost) Gauge(u *ui.UI, bar image.Rectangle) {
	h.s.supplies(u, bar, ui.TopLeft, u.Lang.Get("farm.day", h.s.number(h.s.game.Day())))
}

// Open shows the card of a lost town that has been found, for a press on it or on the site beside it,
// or that of a halt, and calls at the rival's camp for a press on that.
func (h frontierHost) Open(at grid.Cell) bool {
	for _, t := range h.s.game.Towns {
		if stage := h.s.game.Stage(t); stage != journey.Lost && (at == t.At || at == t.Site && stage < journey.Settled) {
			h.s.openTown(t)
			return true
		}
	}
	if d, on := h.s.game.Dash(); on && h.s.underBoss(d.Railhead(), at) {
		h.s.callAtCamp()
		return true
	}
	if halt := h.s.game.HaltAt(at); halt != nil {
		h.s.pressHalt(halt)
		return true
	}
	return false
}

func (h frontierHost) Landmark(at grid.Cell) (gfx.Clip, bool) {
	for i, t := range h.s.game.Towns {
		if t.At == at {
			return h.landmarks[i], true
		}
	}
	if halt := h.s.game.HaltAt(at); halt != nil {
		return h.s.haltClip(halt), true
	}
	return gfx.Clip{}, false
}

// Mark stakes out each line that is still to be laid, and flags the site of its outpost.
func (h frontierHost) Mark(c *gfx.Canvas) {
	s := h.s
	s.markDash(c)
	s.markHalts(c)
	for i, plan := range s.outlook.plans {
		t := s.game.Towns[i]
		if plan.stage == journey.Lost || plan.stage >= journey.Linked {
			continue
		}
		color := gfx.Cream
		if plan.stage == journey.Hauling {
			color = gfx.Gold
		}
		s.drawStakes(c, plan.line.Hexes, journey.You, color)
		if plan.stage < journey.Settled {
			c.Ring(grid.Frontier.Centre(t.Site), grid.V(13, 8), 2, gfx.Gold)
			c.Sprite(s.env.Art.Sheet("frontier").Clip("site").At(0, s.env.Ticks/9).Body, s.flagPost(t))
		}
	}
}

// flagPost returns where the flag of an outpost's site stands: to one side, if a unit there would hide it.
func (s *Scene) flagPost(t *journey.Town) grid.Vec {
	const aside = 24
	at := grid.Frontier.Centre(t.Site)
	if s.game.Frontier.Players[journey.You].UnitAt(t.Site) != nil {
		at.X -= aside
	}
	return at
}

// drawStakes draws dots that march along a line, but for where its side has rail already.
func (s *Scene) drawStakes(c *gfx.Canvas, line []grid.Cell, side frontier.PlayerID, color gfx.Color) {
	const dots, marchTicks = 4, 50
	chart := s.game.Frontier.Players[journey.You].Chart
	for i := 1; i < len(line); i++ {
		from, to := line[i-1], line[i]
		if frontier.Distance(from, to) != 1 || chart.At(to).Rails.Has(side) && !chart.At(to).Centre {
			continue
		}
		for dot := range dots {
			at := grid.Frontier.Centre(from).Lerp(grid.Frontier.Centre(to), (float64(dot)+gfx.Progress(s.env.Ticks%marchTicks, marchTicks))/dots)
			c.Ellipse(at, grid.V(3.5, 3), gfx.Ink)
			c.Ellipse(at, grid.V(2.5, 2), color)
		}
	}
}

// drawTags writes over each town what its line still needs.
func (s *Scene) drawTags(overlay *gfx.Canvas) {
	const above = 50
	for i, plan := range s.outlook.plans {
		if plan.tag != "" && !s.frontier.Far() { // from afar it would cover the outpost's name
			at := s.frontierCamera.ToScreen(grid.Frontier.Centre(s.game.Towns[i].At).Sub(grid.V(0, above)))
			s.drawTag(overlay, plan.tag, at, gfx.Cream, gfx.Ink)
		}
	}
	s.tagDash(overlay)
}

// drawTag writes on a plate at a point of the screen.
func (s *Scene) drawTag(overlay *gfx.Canvas, tag string, point grid.Vec, plate, ink gfx.Color) {
	const height = 16
	at := point.Round()
	r := s.frontier.ClearOfNotes(ui.Place(image.Rectangle{Min: at, Max: at}, ui.Centre, overlay.Width(tag, false)+ui.Padding, height))
	if screen := s.env.Display.Safe().Inset(ui.Gap); at.In(screen) {
		r = ui.Confine(r, screen)
	}
	overlay.Round(r.Inset(-1), gfx.Ink)
	overlay.Round(r, plate)
	overlay.Text(tag, grid.V(gfx.Middle(r).X, float64(r.Min.Y+1)), gfx.Pen{Color: ink, Align: gfx.Centre})
}
