package journey

import (
	"cmp"
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/journey"
)

// way is a button of the travel dialog.
type way struct {
	key, picture, refusal string
	// nameKey, if set, names it in place of key.
	nameKey string
	// note, if set, stands under the name in place of the usual words.
	note string
	here bool
	take func()
}

func (s *Scene) wayTo(place journey.Place, name string) way {
	w := way{key: "journey.place." + name, picture: "card/" + name, here: s.game.Place == place, take: func() { s.visit(place, nil) }}
	if !s.game.Shown(place) {
		w.refusal = s.env.Lang.Get("journey.place.later")
	} else if !w.here {
		w.refusal = s.objection(journey.Go{Place: place})
	}
	return w
}

// wayToRoad leads to a haul or a ride that is waiting, or else to a parcel: this town's if it has one.
func (s *Scene) wayToRoad() way {
	w := way{key: "journey.place.road", picture: "card/road", here: s.game.Place == journey.AtRoad}
	if w.here {
		w.take = func() {}
		return w
	}
	for _, t := range s.game.Towns {
		if s.game.Stage(t) == journey.Hauling {
			w.take = func() { s.ride(journey.OpenBoard{Errand: journey.Haul, Town: t.ID}) }
			return w
		}
	}
	for _, goal := range s.game.Goals() {
		if c, ok := goal.Lead.Command.(journey.OpenBoard); ok && (c.Errand == journey.LastRide || c.Errand == journey.Excursion) {
			w.take = func() { s.follow(goal) }
			return w
		}
	}
	goals := s.game.Goals()
	far := slices.IndexFunc(goals, func(goal journey.Goal) bool {
		return goal.Lead.Command == journey.OpenBoard{Errand: journey.CarryParcel, Town: goal.Lead.Town}
	})
	switch {
	case s.outlook.parcel:
		w.take = func() { s.visit(journey.AtFarm, s.offerParcel) }
	case far >= 0:
		w.take = func() { s.choose(goals[far]) }
	default:
		w.refusal = s.env.Lang.Get("journey.place.no-load")
	}
	return w
}

// openTravel opens the shortcut to everywhere.
func (s *Scene) openTravel() {
	const width, cardHeight = 456, 94
	places := []way{s.wayTo(journey.AtFarm, "farm"), s.wayTo(journey.AtFrontier, "frontier"), s.wayToRoad(), s.wayTo(journey.AtCave, "cave")}
	if !s.game.Farm.AtHome() {
		places[0].nameKey = "farm.town." + s.game.Farm.Town.ID
	}
	cave := &places[len(places)-1]
	if cave.note = s.oreNote(); !s.game.Farm.AtHome() {
		cave.note = s.env.Lang.Get("journey.place.cave-away")
	} else if s.game.Tally().TripDay != s.game.Day() {
		cave.note = s.env.Lang.Get("journey.place.cave-takes", s.number(s.game.CaveEffort()))
	}
	errands := []way{
		{key: "journey.place.train", picture: "icon/train", take: func() { s.visit(journey.AtFarm, func() { s.farm.Ride(nil) }) }},
		{key: "journey.place.ledger", picture: "icon/passport", take: func() { s.openLedger(townsTab) }},
		{key: "journey.place.news", picture: "icon/sun", take: func() { s.env.Open(s.report()) }},
		{key: "journey.place.bed", picture: "icon/bed", take: s.turnIn, refusal: s.objection(journey.Sleep{})},
	}
	if s.game.Day() == 1 {
		errands[2].refusal = s.env.Lang.Get("journey.place.no-news")
	}
	goal, cards := s.outlook.goal, s.env.Art.Sheet("title")
	take := func(do func()) {
		s.env.Close()
		do()
	}
	s.env.Open(game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("farm.train.where"), width, cardHeight+2*(u.Row+ui.Gap))
		if listRow(u, ui.CutTop(&body, u.Row), ui.ID{Name: "journey.goal"}, s.pictureOf(goal), s.say("goal", goal), s.outlook.reasons[:]...) {
			take(func() { s.follow(goal) })
		}
		row := ui.CutTop(&body, cardHeight+2*ui.Gap).Inset(ui.Gap)
		for i, w := range places {
			if placeCard(u, ui.Column(row, i, len(places)), w, cards.Sprite(w.picture)) {
				take(w.take)
			}
		}
		for i, w := range errands {
			if u.Button(ui.Column(body, i, len(errands)), ui.Button{Key: w.key, Icon: w.picture, Refusal: w.refusal}) {
				take(w.take)
			}
		}
		if closed || u.Pressed(input.Train) {
			s.env.Close()
		}
	}))
}

// oreNote says when the cave's nearest veins will be back. It is empty while they are there.
func (s *Scene) oreNote() string {
	if nights := s.game.Regrowth(); nights > 0 {
		return s.env.Lang.Get("journey.place.ore-back", s.number(nights))
	}
	return ""
}

// placeCard shows a place, and reports whether it was chosen.
func placeCard(u *ui.UI, r image.Rectangle, w way, picture gfx.Sprite) bool {
	state, face, tint := u.Area(ui.ID{Name: w.key}, r, input.None), gfx.Cream, gfx.White
	note := cmp.Or(w.note, u.Lang.Get(w.key+"-note"))
	switch {
	case w.here:
		face, note = gfx.Gold, u.Lang.Get("journey.place.here")
	case w.refusal != "":
		face, tint = gfx.Tan, gfx.Pebble.Fade(.5)
	}
	top := u.Slab(r, face, gfx.Wood, state)
	u.Label(ui.CutBottom(&top, gfx.LineHeight), note, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
	u.Label(ui.CutBottom(&top, gfx.LineHeight-1), u.Lang.Get(cmp.Or(w.nameKey, w.key)), gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.Centre})
	if u.Centred(picture, top, tint); w.refusal != "" {
		if u.Icon(top, "icon/lock"); state.Clicked {
			u.Refuse(w.refusal)
		}
		return false
	}
	return state.Clicked
}
