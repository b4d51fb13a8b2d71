package journey

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

func (s *Scene) stepFor(t *journey.Town) (st step) {
	j, words, stage := s.game, s.env.Lang, s.game.Stage(t)
	st.about, st.due = words.Get("journey.town."+stage.String(), s.townName(t.ID)), j.SettlerDue(t)
	offer := func(key, icon string, c journey.Command, do func()) {
		st.button, st.do = ui.Button{Key: "journey.town." + key, Icon: icon, Kind: ui.Main}, do
		if c != nil {
			st.button.Refusal = s.objection(c)
		}
	}
	switch haul := (journey.OpenBoard{Errand: journey.Haul, Town: t.ID}); stage {
	case journey.Found:
		send := journey.SendSettler{Town: t.ID}
		st.needs = []need{{s.items.Sprite("item/provisions"), words.Get("journey.provisions"), j.Provisions(), j.SettlerCost()}}
		switch starved, aside := j.StarvedBySettler(), j.Unreleased(); {
		case j.SpareSettler() != nil:
			st.about, st.needs = words.Get("journey.town.spare"), nil
		case starved > 0:
			st.about = words.Get("journey.town.starves", s.number(starved))
		case aside > 0 && j.Provisions() < j.SettlerCost():
			st.about = words.Get("journey.town.aside", s.number(aside))
		}
		offer("send", "icon/flag", send, func() {
			if s.do(send) {
				s.env.Sound.Play(sound.Horn)
			}
		})
	case journey.Settling:
		st.needs = s.lineNeeds(t)
	case journey.Settled:
		buy := journey.BuyLine{Town: t.ID}
		st.needs = s.lineNeeds(t)
		if next := j.WagesAfter(1); next > j.Wages() {
			st.about = words.Get("journey.town.dearer", s.number(next))
		}
		offer("pay", "icon/hammer", buy, func() { s.buyLine(t) })
	case journey.Hauling:
		offer("haul", "icon/horse", haul, func() { s.ride(haul) })
	case journey.Linked, journey.Sealed:
		offer("ride", "icon/train", nil, func() { s.follow(townNote(t.ID)) })
		if request, asked := j.Farm.Request(j.Rules.Farm.Town(t.ID)); request != nil && asked {
			for _, n := range request.Needs {
				st.needs = append(st.needs, need{s.picture(n.Item), s.named("farm.item.", string(n.Item), ""), j.Farm.Bag[n.Item], n.Count})
			}
		}
		if deed, open := j.OpenDeed(j.Farm.Rules.Town(t.ID)); open {
			st.about = s.deedText(deed)
			offer("help", "icon/coin", nil, func() { s.env.Open(s.helpOffer(journey.HireHelp{Town: t.ID})) })
		}
	case journey.Lost:
		return st
	}
	if later := s.goods(0, j.Later(j.Rules.Farm.Town(t.ID))...); later != "" {
		st.note = words.Get("journey.town.later", later)
		if j.AsksDeedLater(j.Rules.Farm.Town(t.ID)) {
			st.note = words.Get("journey.town.later-deed", later)
		}
	}
	return st
}

// buyLine orders a town's line, and says so if that beat the rival to it.
func (s *Scene) buyLine(t *journey.Town) {
	const quips = 3
	j, words := s.game, s.env.Lang
	_, wagered := j.Dash()
	switch race, _ := j.Race(); {
	case !s.do(journey.BuyLine{Town: t.ID}):
	case race != t:
		s.env.Sound.Play(sound.Build)
		s.openTown(t)
	case wagered: // a wager has words of its own
		s.env.Sound.Play(sound.Win)
		s.env.Open(s.townCard(t, words.Get("journey.town.won", s.number(j.Rules.Rival.Wager))))
	default:
		s.env.Sound.Play(sound.Win)
		s.queue(s.line("boss", farm.Cross, "boss-beaten-"+s.number(1+j.Ordered()%quips), s.townName(t.ID)))
		s.tales = append(s.tales, func() game.Scene {
			if s.frontier == nil {
				return nil
			}
			return s.townCard(t, words.Get("journey.town.beat", s.townName(t.ID)))
		})
	}
}

func (s *Scene) lineNeeds(t *journey.Town) []need {
	line, _ := s.game.Line(t) // where no line can run yet, the button says why
	return s.needsOf(line, "journey.town.wayleave")
}

// warning says what stands in a town's way, or threatens it, if anything does.
func (s *Scene) warning(t *journey.Town) string {
	words, stage := s.env.Lang, s.game.Stage(t)
	switch race, days := s.game.Race(); {
	case stage >= journey.Linked:
	case t.Tolled && stage == journey.Hauling:
		return words.Get("journey.town.tolled")
	case t.Tolled:
		return words.Get("journey.town.junction", s.number(s.game.Rules.Rival.Junction))
	case race == t:
		if _, on := s.game.Dash(); on {
			return words.Get("journey.town.wagered", s.number(days), s.number(s.game.Rules.Rival.Junction), s.number(s.game.Rules.Rival.Wager))
		}
		return words.Get("journey.town.coveted", s.number(days), s.number(s.game.Rules.Rival.Junction))
	case t.Needs != "" && !s.game.Farm.Perks[t.Needs]:
		return words.Get("journey.town.behind", words.Get("farm.perk."+string(t.Needs)))
	}
	return ""
}

func (s *Scene) deedText(d journey.Deed) string {
	text := s.env.Lang.Get("journey.deed."+d.ID, s.number(d.Have), s.number(d.Need))
	if giver := s.game.DeedWaitsFor(d); giver != nil && d.Have < d.Need {
		return s.env.Lang.Get("journey.town.deed-waits", text, s.townName(giver.ID), s.named("farm.perk.", string(s.game.Rules.Farm.Town(giver.ID).Gift), ""))
	}
	return text
}

// helpOffer is the carter's offer to have a town's deed done.
func (s *Scene) helpOffer(c journey.HireHelp) game.Scene {
	deed, _ := s.game.OpenDeed(s.game.Farm.Rules.Town(c.Town))
	return s.carterOffer(s.line("carter", farm.Calm, "help", s.env.Lang.Get("journey.deed-name."+deed.ID)), deed.Fee(), c, func() {
		s.env.Open(s.speech(s.line("carter", farm.Happy, "helped-"+deed.ID)))
	})
}

func (s *Scene) showTown(t *journey.Town) { s.visit(journey.AtFrontier, func() { s.openTown(t) }) }

func (s *Scene) openTown(t *journey.Town) { s.env.Open(s.townCard(t, s.townName(t.ID))) }

// townCard lies under the map, with the town's line in view above it.
func (s *Scene) townCard(t *journey.Town, title string) game.Scene {
	const width, picture = 530, 104
	s.review()
	st, warning, stage := s.stepFor(t), s.warning(t), s.game.Stage(t)
	s.frontier.JumpTo(t.At)
	s.frame(t.At, t.Site)
	gift := s.game.Farm.Rules.Town(t.ID).Gift
	return &mapCard{s, func(u *ui.UI) {
		panel, body := mapPanel(u, width)
		side, view := ui.CutLeft(&body, picture), s.vignette(t.ID)
		well := ui.CutTop(&side, view.Bounds().Dy()-2)
		u.Round(well, gfx.Bark)
		u.Centred(view, well.Inset(1), 0)
		u.Explain(side, u.Lang.Get("journey.gift."+string(gift)))
		drawWithin(u, s.items.Sprite("gift/"+string(gift)), ui.CutLeft(&side, 28))
		twoLines(u, side, u.Lang.Get("journey.town.gift"), u.Lang.Get("farm.perk."+string(gift)), gfx.Bark)
		ui.CutLeft(&body, ui.Padding)
		footer, heading := ui.CutBottom(&body, u.Row), ui.CutTop(&body, gfx.LineHeight+ui.Gap)
		u.Label(heading, title, gfx.Pen{Color: gfx.Berry, Bold: true})
		milestones(u, heading.Sub(image.Pt(ui.IconSide, 3)), stage)
		if warning != "" { // first, as the step's words run on into its needs
			u.Label(ui.CutTop(&body, gfx.LineHeight), warning, gfx.Pen{Color: gfx.Berry})
		} else if st.note != "" {
			u.Fitted(ui.CutTop(&body, gfx.LineHeight), st.note, gfx.Pen{Color: gfx.Bark})
		}
		u.Label(ui.CutTop(&body, gfx.LineHeight), st.about, gfx.Pen{})
		if st.do != nil && u.Button(ui.CutRight(&footer, u.ButtonWidth(st.button)), st.button) {
			s.env.Close()
			st.do()
		}
		for _, n := range st.needs {
			drawNeed(u, &footer, n)
		}
		if st.due > 0 {
			s.drawDue(u, footer, t, st.due)
		}
		s.cross(u, panel)
	}}
}

// drawDue says when a town's settler gets there, in red if that is too late for the race.
func (s *Scene) drawDue(u *ui.UI, r image.Rectangle, t *journey.Town, day int) {
	key, color := "journey.town.due", gfx.Moss
	if race, days := s.game.Race(); race == t && day >= s.game.Day()+days {
		key, color = "journey.town.overdue", gfx.Berry
	}
	twoLines(u, r, u.Lang.Get("journey.town.arrives"), u.Lang.Get(key, u.Lang.Int(day)), color)
}

func (s *Scene) vignette(town string) gfx.Sprite {
	return s.env.Art.Sheet("road").Sprite("vignette/" + town)
}

// milestones draws, at the right of a row, the five things to do for a town, with a tick on those that are done.
func milestones(u *ui.UI, row image.Rectangle, stage journey.Stage) {
	const pitch = 24
	marks := [...]struct {
		icon string
		done journey.Stage
	}{{"icon/eye", journey.Found}, {"icon/flag", journey.Settled}, {"icon/hammer", journey.Hauling}, {"icon/horse", journey.Linked}, {"icon/passport", journey.Sealed}}
	row = ui.CutRight(&row, len(marks)*pitch)
	for i, mark := range marks {
		box, tint := ui.CutLeft(&row, pitch), gfx.White.Fade(.3)
		if next := i == 0 || stage >= marks[i-1].done; next {
			tint = gfx.White
		}
		u.Explain(box, u.Lang.Get("journey.milestone."+mark.done.String()))
		if u.Centred(u.Icons.Sprite(mark.icon), box, tint); stage >= mark.done {
			u.Sprite(u.Icons.Sprite("icon/check"), gfx.Middle(box).Add(grid.V(5, 4)))
		}
	}
}
