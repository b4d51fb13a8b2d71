package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// goal is the next step of a town's story, in words.
type goal struct {
	picture gfx.Sprite
	title   string
	// lines has room for the most kinds of goods that a request needs.
	lines [2]string
}

func (s *Scene) goalIn(town *farm.Town) (g goal) {
	lang := s.env.Lang
	request, asked := s.farm.Request(town)
	switch {
	case !asked && town == s.farm.Town:
		return goal{picture: s.env.Icons.Sprite("icon/talk"), title: lang.Get("farm.goal.visit", s.nameOf(request.From))}
	case !asked:
		return goal{picture: s.env.Icons.Sprite("icon/train"), title: lang.Get("farm.goal.travel", s.townName(town))}
	}
	g.picture, g.title = s.picture(request.Needs[0].Item), lang.Get("farm.request."+request.ID)
	switch {
	case !s.farm.Has(request.Needs...):
		for i, need := range request.Needs {
			g.lines[i] = s.progress(need)
		}
		if town != s.farm.Town {
			g.title = lang.Get("farm.goal.far", g.title, s.townName(town))
		}
	case town == s.farm.Town:
		g.lines[0] = lang.Get("farm.goal.deliver", s.nameOf(request.From))
	default:
		g.lines[0] = lang.Get("farm.goal.deliver-far", s.nameOf(request.From), s.townName(town))
	}
	return g
}

// nextTown returns the town whose story to show, or nil when all are told. A request that can be met
// comes first, then this town's, then one that has been heard, then the first along the line.
func (s *Scene) nextTown() (next *farm.Town) {
	best := -1
	for _, town := range s.farm.Rules.Towns {
		request, asked := s.farm.Request(town)
		if request == nil {
			continue
		}
		urgency := 0
		for _, reason := range [...]bool{asked && s.farm.Has(request.Needs...) || town == s.farm.Town && !asked, town == s.farm.Town, asked} {
			if urgency *= 2; reason {
				urgency++
			}
		}
		if urgency > best {
			next, best = town, urgency
		}
	}
	return next
}

// goalPanel always says what to do next. A press on it does that, or says where the goods come from.
func (s *Scene) goalPanel(u *ui.UI, area image.Rectangle) {
	town := s.nextTown()
	if town == nil {
		return
	}
	g := s.goalIn(town)
	size := image.Pt(u.Width(g.title, true), gfx.LineHeight)
	for _, line := range g.lines {
		text := u.Measure(line, area.Dx())
		size = image.Pt(max(size.X, text.X), size.Y+text.Y)
	}
	panel := ui.Place(area, ui.TopRight, size.X+slotSide+2*ui.Padding, size.Y+2*ui.Padding)
	body := u.Panel(panel)
	u.Sprite(g.picture, gfx.Middle(ui.CutLeft(&body, slotSide).Sub(image.Pt(2, 0))))
	u.Label(ui.CutTop(&body, gfx.LineHeight), g.title, gfx.Pen{Bold: true})
	for _, line := range g.lines {
		u.Label(ui.CutTop(&body, gfx.LineHeight), line, gfx.Pen{Color: gfx.Bark})
	}
	if !u.Device.Points() && !u.Covered() {
		u.Keycap(grid.VecOf(panel.Min).Add(grid.V(0, ui.Gap)), input.Goal)
	}
	if !u.Area(ui.ID{Name: "farm.goal"}, panel, input.Goal).Clicked {
		return
	}
	switch request, asked := s.farm.Request(town); {
	case asked && !s.farm.Has(request.Needs...):
		s.env.Open(s.journal(requestsTab))
	case town != s.farm.Town:
		s.Ride(nil)
	default:
		s.Visit(s.farm.Resident(request.From))
	}
}
