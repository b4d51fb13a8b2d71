package journey

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// need is something that a step costs.
type need struct {
	picture    gfx.Sprite
	name       string
	have, want int
}

// step is what is to be done next about a town.
type step struct {
	about string
	needs []need
	// due is the day on which the settler gets there, or 0.
	due    int
	button ui.Button
	// do is nil while there is only waiting to do.
	do func()
}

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
		if starved := j.StarvedBySettler(); starved > 0 {
			st.about = words.Get("journey.town.starves", s.number(starved))
		} else if aside := j.Unreleased(); aside > 0 && j.Provisions() < j.SettlerCost() {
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
		offer("pay", "icon/hammer", buy, func() {
			_, wagered := j.Dash()
			switch race, _ := j.Race(); {
			case !s.do(buy):
			case race == t:
				s.env.Sound.Play(sound.Win)
				title := words.Get("journey.town.beat", s.townName(t.ID))
				if wagered {
					title = words.Get("journey.town.won", s.number(j.Rules.Rival.Wager))
				}
				s.env.Open(s.townCard(t, title))
			default:
				s.env.Sound.Play(sound.Build)
				s.openTown(t)
			}
		})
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
	}
	return st
}

func (s *Scene) lineNeeds(t *journey.Town) (needs []need) {
	line, _ := s.game.Line(t) // where no line can run yet, the button says why
	g, words := s.game.Farm, s.env.Lang
	for _, n := range []need{
		{s.picture(journey.Timber), words.Get("farm.item.timber"), g.Bag[journey.Timber], line.Timber},
		{s.picture(journey.Iron), words.Get("farm.item.iron"), g.Bag[journey.Iron], line.Iron},
		{s.env.Icons.Sprite("icon/coin"), words.Get("journey.town.wayleave"), g.Coins, line.Coins},
	} {
		if n.want > 0 {
			needs = append(needs, n)
		}
	}
	return needs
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
	return s.env.Lang.Get("journey.deed."+d.ID, s.number(d.Have), s.number(d.Need))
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
	const width, picture, textHeight = 530, 104, 3*gfx.LineHeight + 3*ui.Gap
	s.review()
	st, warning, stage := s.stepFor(t), s.warning(t), s.game.Stage(t)
	s.frontier.JumpTo(t.At)
	s.frame(t.At, t.Site)
	gift := s.game.Farm.Rules.Town(t.ID).Gift
	return &mapCard{s, func(u *ui.UI) {
		u.Navigate()
		u.Fill(bandBack(u), gfx.Night.Fade(.55)) // it cannot be pressed through the card
		panel := ui.Place(u.Screen, ui.Bottom, width, textHeight+u.Row+2*ui.Padding)
		body := u.Panel(panel)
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
		const cross = 24
		if u.Button(ui.Place(panel.Inset(-ui.Gap), ui.TopRight, cross, cross), ui.Button{Key: "ui.close", Icon: "icon/close", IconOnly: true, Kind: ui.Danger, Shortcut: input.Back}) {
			s.env.Close()
		}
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

// mapCard is a dialog under which the map goes on gliding. A press on the map closes it.
type mapCard struct {
	s *Scene
	game.Dialog
}

func (c *mapCard) Update(in input.Frame) {
	c.s.frontier.Linger()
	if c.s.frontierCamera.Update(); in.Pointer.Tap {
		c.s.env.Close()
	}
}

// drawNeed cuts a cost off the left of a row: its picture, its name, and how much of it there is.
func drawNeed(u *ui.UI, row *image.Rectangle, n need) {
	const picture = 30
	count, pen := u.Lang.Get("ui.page-of", u.Lang.Int(n.have), u.Lang.Int(n.want)), gfx.Pen{Color: gfx.Berry, Bold: true}
	if n.have >= n.want {
		pen.Color = gfx.Moss
	}
	box := ui.CutLeft(row, picture+max(u.Width(count, true), u.Width(n.name, false))+ui.Padding)
	u.Centred(n.picture, ui.CutLeft(&box, picture), 0)
	box = ui.Place(box, ui.Centre, box.Dx(), 2*gfx.LineHeight-2)
	u.Label(ui.CutTop(&box, box.Dy()/2), n.name, gfx.Pen{Color: gfx.Bark})
	u.Label(box, count, pen)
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
