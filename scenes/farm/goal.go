package farm

import (
	"cmp"
	"image"
	"math"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world"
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
	g.picture, g.title = s.picture(s.lacking(request)), lang.Get("farm.request."+request.ID)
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

// lacking returns the first of a request's needs that the hunter is short of, or else its first.
func (s *Scene) lacking(request *farm.Request) farm.Item {
	return request.Needs[max(0, slices.IndexFunc(request.Needs, func(need farm.Stack) bool { return !s.farm.Has(need) }))].Item
}

// ready reports whether the hunter has what a town has asked him for.
func (s *Scene) ready(town *farm.Town) bool {
	request, asked := s.farm.Request(town)
	return asked && s.farm.Has(request.Needs...)
}

// nextTown returns the town whose story to show, or nil when all are told. This town's comes first,
// then a request that can be met, then one that has been heard, then the first along the line.
func (s *Scene) nextTown() (next *farm.Town) {
	best := -1
	for _, town := range s.farm.Rules.Towns {
		request, asked := s.farm.Request(town)
		if request == nil {
			continue
		}
		urgency := 0
		for _, reason := range [...]bool{town == s.farm.Town, s.ready(town), asked} {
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

// goalPanels always says what to do next and, under that, where else a request can be met.
func (s *Scene) goalPanels(u *ui.UI, area image.Rectangle) {
	town := s.nextTown()
	if town == nil {
		return
	}
	panel := drawGoal(u, area, s.goalIn(town))
	if !u.Device.Points() && !u.Covered() {
		u.Keycap(grid.VecOf(panel.Min).Add(grid.V(0, ui.Gap)), input.Goal)
	}
	if u.Area(ui.ID{Name: "farm.goal"}, panel, input.Goal).Clicked {
		s.pursue(town)
	}
	towns := s.farm.Rules.Towns
	if i := slices.IndexFunc(towns, func(t *farm.Town) bool { return t != town && s.ready(t) }); i >= 0 {
		area.Min.Y = panel.Max.Y + 2
		also := goal{picture: s.env.Icons.Sprite("icon/check"), title: s.townName(towns[i])}
		if u.Area(ui.ID{Name: "farm.goal.also"}, drawGoal(u, area, also), input.None).Clicked {
			s.pursue(towns[i])
		}
	}
}

func drawGoal(u *ui.UI, area image.Rectangle, g goal) (panel image.Rectangle) {
	size := image.Pt(u.Width(g.title, true), gfx.LineHeight)
	for _, line := range g.lines {
		text := u.Measure(line, area.Dx())
		size = image.Pt(max(size.X, text.X), size.Y+text.Y)
	}
	panel = ui.Place(area, ui.TopRight, size.X+slotSide+2*ui.Padding, size.Y+2*ui.Padding)
	body := u.Panel(panel)
	u.Sprite(g.picture, gfx.Middle(ui.CutLeft(&body, slotSide).Sub(image.Pt(2, 0))))
	u.Label(ui.CutTop(&body, gfx.LineHeight), g.title, gfx.Pen{Bold: true})
	for _, line := range g.lines {
		u.Label(ui.CutTop(&body, gfx.LineHeight), line, gfx.Pen{Color: gfx.Bark})
	}
	return panel
}

// pursue takes the next step of a town's story, or says where the goods for it come from.
func (s *Scene) pursue(town *farm.Town) {
	switch request, asked := s.farm.Request(town); {
	case asked && !s.ready(town):
		if cell, ok := s.nearestNeed(request); ok {
			s.Work(cell)
		} else {
			s.env.Open(s.journal(requestsTab))
		}
	case town != s.farm.Town:
		s.Ride(town)
	default:
		s.Visit(s.farm.Resident(request.From))
	}
}

// nearestNeed returns the closest cell of this town where something that a request lacks can be had now.
func (s *Scene) nearestNeed(request *farm.Request) (nearest grid.Cell, ok bool) {
	least := math.MaxInt
	for cell, tile := range s.farm.Map.All() {
		item := cmp.Or(tile.Forage, s.farm.Rules.Debris[tile.Debris].Gives)
		if tile.Plot.Ripe() {
			item = tile.Plot.Crop.ID
		} else if tile.Ready {
			item = tile.Batch
		}
		short := slices.ContainsFunc(request.Needs, func(need farm.Stack) bool { return need.Item == item && !s.farm.Has(need) })
		if _, err := s.farm.JobAt(cell); !short || err != nil {
			continue
		}
		if _, cost, found := s.farm.Map.Approach(nil, s.farm.Hunter.Cell, world.Area(cell)); found && cost < least {
			nearest, least, ok = cell, cost, true
		}
	}
	return nearest, ok
}
