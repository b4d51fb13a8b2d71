package farm

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// speak opens the first of some lines. One that hands over a seal tells how the story ended, so the host shows that first.
func (s *Scene) speak(who *farm.Resident, lines []farm.Line) {
	open := func() { s.env.Open(s.speech(who, lines)) }
	if lines[0].Seal {
		s.host.Climax(s.farm.Town, open)
	} else {
		open()
	}
}

// speech returns the box in which a resident says some lines. A press anywhere finishes a line, then
// goes on. After the last, the player can offer a gift or, with a shopkeeper, trade.
func (s *Scene) speech(who *farm.Resident, lines []farm.Line) game.Scene {
	line, typing := lines[0], ui.Typing{}
	s.celebrate(line.Coins)
	s.soundLine(line)
	if line.Seal && s.farm.Town.Drought {
		s.downpour = downpourTicks
	}
	if line.Present.Count > 0 {
		s.pickups = append(s.pickups, pickup{line.Present.Item, view.Centre(who.Cell), s.env.Ticks})
	}
	return game.Dialog(func(u *ui.UI) {
		text := s.wording(who, line)
		if typing.Read(u, "farm.talk.next", text) {
			s.env.Close()
			s.goOn(who, lines)
		}
		panel, heading := u.Speech(&typing, s.portrait(who.ID, line.Mood), s.nameOf(who.ID), text)
		s.speechHeading(u, heading, who, line)
		if len(lines) == 1 && !line.Seal {
			s.speechButtons(u, ui.Place(panel, ui.Top, panel.Dx(), u.Row).Sub(image.Pt(0, u.Row+2)), who)
		}
	})
}

func (s *Scene) wording(who *farm.Resident, line farm.Line) string {
	if line.Favour.Kind != "" {
		return s.favourText(line.Favour, line.ID)
	}
	return s.env.Lang.Get("farm." + who.ID + "." + line.ID)
}

// goOn follows the first of some lines. The talk lasts while there is news, so goods that are in the bag already are handed over.
func (s *Scene) goOn(who *farm.Resident, lines []farm.Line) {
	switch {
	case len(lines) > 1:
		s.speak(who, lines[1:])
	case lines[0].Seal:
		s.env.Open(s.sealWon())
		s.env.Sound.Play(sound.Seal)
	case s.farm.HasNews(who):
		s.command(s.host.TalkTo(who))
	}
}

func (s *Scene) speechHeading(u *ui.UI, row image.Rectangle, who *farm.Resident, line farm.Line) {
	drawHearts(u, row, s.farm.Closeness(who.ID))
	if line.Coins > 0 {
		u.Coins(row, line.Coins, gfx.Pen{Color: gfx.Moss})
	}
	if p := line.Present; p.Count > 0 {
		u.Label(row, u.Lang.Get("farm.gained", u.Lang.Int(p.Count), s.itemName(p.Item)), gfx.Pen{Color: gfx.Moss, Bold: true, Align: gfx.End})
	}
}

func (s *Scene) speechButtons(u *ui.UI, row image.Rectangle, who *farm.Resident) {
	if trade := (ui.Button{Key: "farm.talk.trade", Icon: "icon/coin", Kind: ui.Main, Shortcut: input.Trade}); who == s.farm.Residents[0] {
		if u.Button(ui.CutRight(&row, u.ButtonWidth(trade)), trade) {
			s.env.Close()
			s.env.Open(s.shop())
		}
	}
	if give := (ui.Button{Key: "farm.talk.give", Icon: "icon/gift", Shortcut: input.Journal}); s.farm.CanGive(who) == nil {
		if u.Button(ui.CutRight(&row, u.ButtonWidth(give)), give) {
			s.env.Close()
			s.env.Open(s.giftChoice(who))
		}
	}
}

func (s *Scene) giftChoice(who *farm.Resident) game.Scene {
	const width, rows = 420, 5
	b := s.browse(func(item farm.Item) bool { return s.farm.Bag[item] > 0 && s.farm.Rules.Entry(item).Traded() })
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("farm.talk.give"), width, rows*max(34, u.Row))
		if closed {
			s.env.Close()
		}
		item, c := b.show(u, body, "farm.gift.give", func(item farm.Item) ui.Card {
			l := s.inBag(item)
			l.Starred = s.knownTaste(who.Persona, item) != unknownTaste
			return l
		})
		if item == "" {
			return
		}
		if u.Button(c.buttons(), ui.Button{Key: "farm.gift.give", Icon: "icon/gift", Kind: ui.Main}) {
			if line, err := s.host.Give(who, item); s.command(err) {
				s.env.Close()
				s.env.Open(s.speech(who, []farm.Line{line}))
			}
		}
		c.title(s.itemName(item))
		c.line(u.Lang.Get(s.knownTaste(who.Persona, item), s.nameOf(who.ID)))
		if kept := s.farm.Kept(item); kept > 0 {
			c.write(u.Lang.Get("farm.about.wanted", u.Lang.Int(kept)), gfx.Pen{Color: gfx.Moss})
		}
	})
}

const unknownTaste = "farm.gift.unknown"

// knownTaste returns the key of what the hunter knows about someone's liking for an item.
func (s *Scene) knownTaste(p *farm.Persona, item farm.Item) string {
	switch hearts := s.farm.Hearts(p.ID); {
	case hearts >= lovesKnown && slices.Contains(p.Loves, item):
		return "farm.gift.loved"
	case hearts >= likesKnown && slices.Contains(p.Likes, item):
		return "farm.gift.liked"
	}
	return unknownTaste
}

// sealWon stamps the town's seal, and shows its gift.
func (s *Scene) sealWon() game.Scene {
	const width, sealRoom, giftRoom, stampTicks = 280, 100, 66, 16
	town := s.farm.Town
	title := s.env.Lang.Get("farm.seal.title", s.townName(town))
	if s.farm.Seals() == len(s.farm.Rules.Towns) {
		title = s.env.Lang.Get("farm.seal.all")
	}
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(title, width, sealRoom+giftRoom+u.Row)
		centre := gfx.Middle(ui.CutTop(&body, sealRoom))
		const rays = 12
		for i := range rays {
			ray := grid.V(gfx.Wave(u.Ticks+i*50, rays*50), gfx.Wave(u.Ticks+(i+3)*50, rays*50))
			u.Line(centre, centre.Add(ray.Mul(48*gfx.EaseOut(gfx.Progress(u.Age()-stampTicks, 20)))), 6, gfx.Gold.Fade(.7))
		}
		landed := gfx.Progress(u.Age(), stampTicks)
		size := gfx.Lerp(6, 2, landed*landed)
		u.Styled(s.items.Sprite("seal/"+town.ID), centre, gfx.Style{Scale: grid.V(size, size), Tint: gfx.White.Fade(landed)})

		if u.Button(ui.CutBottom(&body, u.Row), ui.Button{Key: "farm.seal.thanks", Kind: ui.Main}) || closed {
			s.env.Close()
		}
		slot := ui.Place(ui.CutLeft(&body, 2*slotSide), ui.Top, slotSide+ui.Padding, slotSide+ui.Padding)
		drawSlot(u, slot, s.items.Sprite("gift/"+string(town.Gift)), 0)
		c := card{u, body}
		c.title(s.perkName(town.Gift))
		c.line(s.host.Gift(town.Gift))
	})
}
