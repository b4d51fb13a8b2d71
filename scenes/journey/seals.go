package journey

import (
	"image"
	"strings"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// standing is how far one town's seal is.
type standing struct {
	town                  *farm.Town
	status, warning, next string
	// brief stands in for a warning that is too long for its row.
	brief string
	// step is what next says, if that can be done today.
	step journey.Goal
	// refusal says why it cannot be put first.
	refusal string
}

// townsPage shows the next step to each of the seven seals, and lets the player say which comes first.
func (s *Scene) townsPage() ui.Page {
	if s.outlook.choosing {
		s.see(pursueLesson)
	}
	s.survey()
	var rows []standing
	for _, town := range s.game.Rules.Farm.Towns {
		rows = append(rows, s.standingOf(town))
	}
	timetable := strings.TrimSpace(s.timetable() + " " + s.wagesAhead())
	return func(u *ui.UI, body image.Rectangle) {
		if timetable != "" {
			u.Fitted(ui.CutBottom(&body, gfx.LineHeight), timetable, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		}
		height := body.Dy() / len(rows)
		for i := range rows {
			s.sealRow(u, ui.CutTop(&body, height), &rows[i], i)
		}
	}
}

// timetable names the best rank that can still be had, while that has a last day.
func (s *Scene) timetable() string {
	rank := s.game.Rules.RankFor(s.game.Day())
	if s.game.Finished() || rank.Days == 0 {
		return ""
	}
	return s.env.Lang.Get("journey.ledger.timetable", s.number(s.game.Day()), s.number(rank.Days), s.env.Lang.Get("journey.rank."+rank.ID))
}

// wagesAhead lists the wages of the next few lines, as each town's price has only the first.
func (s *Scene) wagesAhead() string {
	const listed = 3
	j := s.game
	if j.Ordered() == 0 || j.WagesToCome() == 0 {
		return ""
	}
	var wages []string
	for lines := range min(listed, len(j.Towns)-j.Ordered()) {
		wages = append(wages, s.number(j.WagesAfter(lines)))
	}
	return s.env.Lang.Get("journey.ledger.wages", strings.Join(wages, " → "), s.number(len(wages)))
}

func (s *Scene) standingOf(town *farm.Town) standing {
	j, words := s.game, s.env.Lang
	st := standing{town: town, status: words.Get("journey.ledger.requests", s.number(j.Farm.RequestsMet(town)), s.number(len(town.Requests)))}
	if j.Farm.Sealed(town) {
		st.status, st.next = words.Get("journey.stage.sealed"), words.Get("journey.gift."+string(town.Gift))
		return st
	}
	if lacks := s.lacks(town); len(lacks) > 0 {
		if st.warning, st.brief = strings.Join(lacks, ", "), lacks[0]; len(lacks) > 1 {
			st.brief = words.Get("journey.ledger.lacks-more", lacks[0], s.number(len(lacks)-1))
		}
	}
	for i, t := range j.Towns {
		if plan := s.outlook.plans[i]; t.ID == town.ID && plan.stage < journey.Linked {
			if st.status, st.warning = words.Get("journey.stage."+plan.stage.String()), s.warning(t); plan.tag != "" {
				st.status = words.Get("frontier.hex.with", st.status, plan.tag)
			}
			if race, days := j.Race(); race == t {
				st.brief = s.raceTag(days)
			} else if t.Tolled {
				st.brief = words.Get("journey.ledger.tolled")
			}
		}
	}
	if st.refusal = s.objection(journey.Pursue{Town: town.ID}); st.refusal != "" {
		st.warning, st.next = st.brief, st.refusal // the refusal names the missing gift, but not the race
	} else if goal, now := j.GoalFor(town.ID); goal.ID != "" {
		if st.next = s.say("goal", goal); now {
			st.step = goal
		}
	} else {
		st.next = words.Get("journey.ledger.idle")
	}
	return st
}

// lacks words what a town's open request still waits for: its deed, and then its goods.
func (s *Scene) lacks(town *farm.Town) (lacks []string) {
	if deed, open := s.game.OpenDeed(town); open {
		lacks = append(lacks, s.deedText(deed))
	}
	if request, asked := s.game.Farm.Request(town); asked {
		for _, need := range request.Needs {
			if have := s.game.Farm.Bag[need.Item]; have < need.Count {
				lacks = append(lacks, s.env.Lang.Get("journey.ledger.lacks", s.named("farm.item.", string(need.Item), ""), s.number(have), s.number(need.Count)))
			}
		}
	}
	return lacks
}

func (s *Scene) sealRow(u *ui.UI, r image.Rectangle, st *standing, index int) {
	const sealWidth, nameWidth, buttonWidth = 30, 78, 88
	j, id := s.game, st.town.ID
	on, tint := j.Pursued() == id, gfx.White
	if !j.Farm.Sealed(st.town) {
		tint = gfx.White.Fade(.4)
		button := ui.Button{Key: "journey.ledger.pursue", Index: index, Refusal: st.refusal}
		if on {
			button.Kind, button.Icon, button.Label = ui.Main, "icon/check", u.Lang.Get("journey.ledger.pursued")
		}
		switch pressed := u.Button(ui.CutRight(&r, buttonWidth), button); {
		case pressed && on:
			s.do(journey.Pursue{})
		case pressed:
			s.putFirst(id)
		}
	} else if s.seen("ending") && st.town == j.Rules.Farm.Home() && u.Button(ui.CutRight(&r, buttonWidth), ui.Button{Key: "journey.summary.open"}) {
		s.env.Close()
		s.env.Open(s.summary())
	}
	state := u.Area(ui.ID{Name: "journey.ledger.town", Index: index}, r, input.None)
	row := u.Slab(r, gfx.Cream, gfx.Tan, state)
	u.Styled(s.items.Sprite("seal/"+id), gfx.Middle(ui.CutLeft(&row, sealWidth)), gfx.Style{Scale: grid.V(.5, .5), Tint: tint})
	slot := ui.CutRight(&row, sealWidth+ui.Gap)
	u.Centred(s.items.Sprite("gift/"+string(st.town.Gift)), slot, 0)
	u.Explain(slot, u.Lang.Get("journey.gift."+string(st.town.Gift)))

	row = ui.Place(row, ui.Centre, row.Dx(), 2*gfx.LineHeight-2)
	u.Fitted(ui.CutBottom(&row, row.Dy()/2), st.next, gfx.Pen{})
	u.Label(ui.CutLeft(&row, nameWidth), s.townName(id), gfx.Pen{Color: gfx.Berry, Bold: true})
	warning, statusWidth := st.warning, u.Width(st.status, false)+2*ui.Padding
	if warning != "" && st.brief != "" && statusWidth+u.Width(warning, false) > row.Dx() {
		warning, statusWidth = st.brief, min(statusWidth, row.Dx()-u.Width(st.brief, false))
	}
	if statusWidth >= sealWidth { // a stub of it would say nothing
		u.Fitted(ui.CutLeft(&row, min(row.Dx(), statusWidth)), st.status, gfx.Pen{Color: gfx.Bark})
	}
	if row.Dx() >= sealWidth {
		u.Fitted(row, warning, gfx.Pen{Color: gfx.Berry})
	}

	switch t := j.Town(id); {
	case !state.Clicked:
	case st.step.ID != "":
		s.env.Close()
		s.choose(st.step)
	case t != nil && j.Stage(t) != journey.Lost:
		s.env.Close()
		s.showTown(t)
	default:
		s.putFirst(id)
	}
}

// putFirst puts a town first, says so and closes the ledger, unless that is refused.
func (s *Scene) putFirst(town string) {
	if !s.do(journey.Pursue{Town: town}) {
		return
	}
	key := "journey.ledger.chosen"
	if goal, now := s.game.GoalFor(town); !now {
		key = "journey.ledger.chosen-later"
	} else if !goal.Like(s.game.Next()) {
		key = "journey.ledger.chosen-after"
	}
	s.env.Toast(s.env.Lang.Get(key, s.townName(town)))
	s.env.Close()
}
