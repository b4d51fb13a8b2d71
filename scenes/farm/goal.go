package farm

import (
	"image"
	"slices"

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
	// advice is what to do about them next.
	advice string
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
		// It goes without saying that what a town asks for is to be found there.
		if a := s.farm.AdviseOn(request); a.Job != farm.Gather || s.whereFor(a) != s.farm.Town || !slices.Contains(request.Needs, a.Stack) {
			g.advice = s.adviceText(a)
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

// goalPanels always says what to do next and, under that, a message to be passed on here, where else a
// request can be met, or where a wait can be spent.
func (s *Scene) goalPanels(u *ui.UI, area image.Rectangle) {
	var also goal
	var other *farm.Town
	town, addressee := s.nextTown(), s.addressee()
	if addressee != nil {
		also = goal{picture: s.env.Icons.Sprite("icon/talk"), title: u.Lang.Get("farm.goal.message", s.nameOf(addressee.ID))}
	} else if town != nil {
		other, also = s.besides(town)
	}
	// There is one key for both notes. The second has it when the first has nothing to do, or might take the train.
	firstKey, secondKey := input.Goal, input.None
	if addressee != nil || other != nil && s.waits(town) {
		firstKey, secondKey = secondKey, firstKey
	}
	if town != nil && note(u, &area, "farm.goal", s.goalIn(town), firstKey) {
		s.pursue(town)
	}
	switch {
	case also.title == "" || !note(u, &area, "farm.goal.also", also, secondKey):
	case addressee != nil:
		s.Visit(addressee)
	default:
		s.pursue(other)
	}
}

// note takes a goal's panel off the top of area, and reports whether it was pressed.
func note(u *ui.UI, area *image.Rectangle, name string, g goal, key input.Action) bool {
	panel := drawGoal(u, *area, g)
	area.Min.Y = panel.Max.Y + 2
	if key != input.None && !u.Device.Points() && !u.Covered() {
		u.Keycap(grid.VecOf(panel.Min).Add(grid.V(0, ui.Gap)), key)
	}
	return u.Area(ui.ID{Name: name}, panel, key).Clicked
}

// waits reports whether only nights stand between the hunter and a town's request.
func (s *Scene) waits(town *farm.Town) bool {
	request, asked := s.farm.Request(town)
	return asked && s.farm.AdviseOn(request).Job == farm.Sleep
}

// besides returns another town whose request can be met or, while the first one's goods take their
// nights, one with something to be done, here if possible. It may be nil.
func (s *Scene) besides(first *farm.Town) (other *farm.Town, g goal) {
	towns := s.farm.Rules.Towns
	if i := slices.IndexFunc(towns, func(t *farm.Town) bool { return t != first && s.ready(t) }); i >= 0 {
		return towns[i], goal{picture: s.env.Icons.Sprite("icon/check"), title: s.goalIn(towns[i]).lines[0]}
	}
	if s.farm.Daylight == 0 || !s.waits(first) {
		return nil, goal{}
	}
	for _, town := range towns {
		switch request, asked := s.farm.Request(town); {
		case request == nil:
		case !asked && s.farm.Day == 1: // the first day has lessons enough
		case !asked:
			if other == nil {
				other, g = town, s.goalIn(town)
			}
		default:
			advice := s.farm.AdviseOn(request)
			if advice.Job == farm.Sleep {
				continue
			}
			step := goal{picture: s.picture(advice.Item), title: s.adviceText(advice)}
			if s.whereFor(advice) == s.farm.Town {
				return town, step
			}
			if other == nil {
				other, g = town, step
			}
		}
	}
	return other, g
}

func drawGoal(u *ui.UI, area image.Rectangle, g goal) (panel image.Rectangle) {
	size := image.Pt(u.Width(g.title, true)+ui.IconSide, gfx.LineHeight)
	for _, line := range [...]string{g.lines[0], g.lines[1], g.advice} {
		text := u.Measure(line, area.Dx())
		size = image.Pt(max(size.X, text.X), size.Y+text.Y)
	}
	panel = ui.Place(area, ui.TopRight, size.X+slotSide+2*ui.Padding, size.Y+2*ui.Padding)
	body := u.Panel(panel)
	u.Sprite(g.picture, gfx.Middle(ui.CutLeft(&body, slotSide).Sub(image.Pt(2, 0))))
	heading := ui.CutTop(&body, gfx.LineHeight)
	// The arrow says that a press acts, and does not only show more.
	u.Styled(u.Icons.Sprite("icon/play"), gfx.Middle(ui.CutRight(&heading, ui.IconSide)).Add(grid.V(2, 0)), gfx.Style{Tint: gfx.Leaf})
	u.Label(heading, g.title, gfx.Pen{Bold: true})
	for _, line := range g.lines {
		if line != "" {
			u.Label(ui.CutTop(&body, gfx.LineHeight), line, gfx.Pen{Color: gfx.Bark})
		}
	}
	u.Label(ui.CutTop(&body, gfx.LineHeight), g.advice, gfx.Pen{Color: gfx.Moss})
	return panel
}

// pursue takes the next step of a town's story, or shows the request if none can be taken now.
func (s *Scene) pursue(town *farm.Town) {
	switch request, asked := s.farm.Request(town); {
	case asked && !s.ready(town):
		switch advice := s.farm.AdviseOn(request); {
		case !s.follow(advice):
			s.env.Open(s.journal(requestsTab))
		case s.whereFor(advice) != s.farm.Town:
			s.control.purpose = town
		case advice.Job == farm.Gather && s.control.errand == "":
			s.fetchRest(request, advice.Item)
		}
	case town != s.farm.Town:
		s.Ride(town)
	default:
		s.Visit(s.farm.Resident(request.From))
	}
}

// carryOn takes the step of a town's story that the hunter has ridden here for, if he has.
func (s *Scene) carryOn(town *farm.Town) {
	if town == nil {
		return
	}
	if request, _ := s.farm.Request(town); s.farm.Daylight > 0 && s.whereFor(s.farm.AdviseOn(request)) == s.farm.Town {
		s.pursue(town)
	}
}
