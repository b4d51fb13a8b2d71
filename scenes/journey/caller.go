package journey

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/journey"
)

// haste is the ticks within which a press on a new dialog was meant for the one before.
const haste = 24

// effectIcons has the pictures of the effects that are not about an item.
var effectIcons = map[journey.EffectKind]string{
	journey.Coins: "icon/coin", journey.NightlyCoins: "icon/coin", journey.Daylight: "icon/sun", journey.Provisions: "icon/provisions",
	journey.Growth: "icon/leaf", journey.Delay: "icon/clock", journey.Sighting: "icon/eye", journey.Watering: "icon/drop",
	journey.SettlerFare: "icon/flag", journey.GangWages: "icon/people", journey.RailIron: "icon/hammer", journey.RailTimber: "icon/train",
	journey.ParcelPay: "icon/parcel", journey.StarPay: "icon/star", journey.GemPay: "icon/lantern", journey.CarriageCost: "icon/train",
}

// termOf words an effect. Its words are journey.effect.KIND, with -less for a loss and -nights for one that runs out where those differ.
func (s *Scene) termOf(e journey.Effect) term {
	key, words := "journey.effect."+string(e.Kind), s.env.Lang
	if !e.Helps() && words.Has(key+"-less") {
		key += "-less"
	} else if e.Nights > 0 && words.Has(key+"-nights") {
		key += "-nights"
	}
	t := term{helps: e.Helps(), text: words.Get(key, s.number(max(e.Count, -e.Count)), s.named("farm.item.", string(e.Item), ""), s.number(e.Nights))}
	if e.Item != "" {
		t.picture = s.picture(e.Item)
	} else {
		t.picture = s.env.Icons.Sprite(effectIcons[e.Kind])
	}
	return t
}

func (s *Scene) offersOf(c *journey.Caller) (offers []choice) {
	for i, effects := range c.Offers {
		offer := choice{name: s.callerSays(c, "offer-"+strconv.Itoa(i)), refusal: s.objection(journey.Answer{Offer: i})}
		for _, e := range effects {
			offer.terms = append(offer.terms, s.termOf(e))
		}
		if sequel := s.game.Rules.Sequel(c, i); sequel != nil {
			offer.terms = append(offer.terms, term{s.env.Icons.Sprite("icon/gift"), s.env.Lang.Get("journey.effect.sequel", s.number(sequel.Wait)), true})
		}
		offers = append(offers, offer)
	}
	return offers
}

func (s *Scene) callerSays(c *journey.Caller, part string) string {
	return s.env.Lang.Get("journey.caller." + c.ID + "." + part)
}

// stakes says how the things stand that a caller's offers bear on, beyond the daylight and the purse.
func (s *Scene) stakes(c *journey.Caller) (facts []string) {
	j := s.game
	note := func(key string, args ...string) {
		if fact := s.env.Lang.Get("journey.stake."+key, args...); !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	for _, offer := range c.Offers {
		for _, e := range offer {
			switch e.Kind {
			case journey.Goods, journey.NightlyGoods:
				if have := j.Farm.Bag[e.Item]; have > 0 {
					note("goods", s.number(have), s.named("farm.item.", string(e.Item), ""))
				}
			case journey.Provisions:
				note("provisions", s.number(j.Provisions()))
			case journey.Growth, journey.Watering:
				if e.Kind == journey.Watering && j.Farm.Boons().Irrigated {
					note("irrigated")
				} else {
					note("plots", s.number(j.GrowingPlots()))
				}
			case journey.SettlerFare:
				note("settler", s.number(j.SettlerCost()))
			case journey.GangWages:
				note("wages", s.number(j.WagesToCome()))
			case journey.CarriageCost:
				note("carriage", s.number(j.CarriagePrice()))
			case journey.Delay:
				if race, days := j.Race(); race != nil && c.Camp != "" {
					note("dash", s.number(days), s.footing(race))
					note("wager", s.number(j.Rules.Rival.Wager), s.number(j.Rules.Rival.Junction))
				} else if race != nil {
					note("race", s.number(days), s.townName(race.ID))
				}
			default:
			}
		}
	}
	return facts
}

// receive shows the waiting caller's two offers, if anyone waits. Closing it leaves the caller waiting.
func (s *Scene) receive() game.Scene {
	if c := s.game.Caller(); c != nil {
		s.env.Sound.Play(sound.Door)
		return s.callerCard(c)
	}
	return nil
}

func (s *Scene) callerCard(c *journey.Caller) game.Scene {
	const width, side = 500, ui.PortraitSide
	title, text, name := s.callerSays(c, "title"), s.callerSays(c, "text"), s.named("farm.", c.Who, ".name")
	offers, facts, face := s.offersOf(c), s.stakes(c), s.portrait(c.Who, farm.Calm)
	notes, notesHeight := strings.Join(facts, "\n"), len(facts)*gfx.LineHeight
	answer := func(offer int) {
		if s.env.Close(); s.do(journey.Answer{Offer: offer}) && offer != journey.Neither {
			s.review()
			s.env.Sound.Play(sound.Reward)
			s.env.Open(s.speech(remark{c.Who, farm.Happy, s.callerSays(c, "reply-"+strconv.Itoa(offer))}))
		}
	}
	return game.Dialog(func(u *ui.UI) {
		footerHeight := max(u.Row, notesHeight)
		body, closed := u.Dialog(title, width, side+cardHeight(offers)+footerHeight+2*ui.Gap)
		top, footer := ui.CutTop(&body, side+ui.Gap), ui.CutBottom(&body, footerHeight)
		u.Portrait(ui.Place(ui.CutLeft(&top, side+ui.Padding), ui.TopLeft, side, side), face, 0)
		u.Label(ui.CutTop(&top, gfx.LineHeight), name, gfx.Pen{Color: gfx.Berry, Bold: true})
		u.Paragraph(top, text, gfx.Pen{})
		body.Max.Y -= ui.Gap
		for i := range offers {
			if offers[i].draw(u, ui.Column(body, i, len(offers)), ui.ID{Name: "journey.caller.offer", Index: i}) && u.Age() > haste {
				answer(i)
			}
		}
		neither := ui.Button{Key: "journey.caller.neither"}
		corner := ui.CutRight(&footer, u.ButtonWidth(neither))
		if u.Button(ui.Place(corner, ui.Centre, corner.Dx(), u.Row), neither) {
			answer(journey.Neither)
		} else if closed {
			s.env.Close()
		}
		s.means(u, &footer)
		if notes != "" {
			u.Paragraph(ui.Place(footer, ui.Centre, footer.Dx(), notesHeight).Intersect(footer), notes, gfx.Pen{Color: gfx.Bark})
		}
	})
}

// means cuts the daylight and the purse off the left of a row.
func (s *Scene) means(u *ui.UI, row *image.Rectangle) {
	for _, have := range [...]struct {
		icon  string
		count int
	}{{"icon/sun", s.game.Farm.Daylight}, {"icon/coin", s.game.Farm.Coins}} {
		u.Icon(ui.CutLeft(row, ui.IconSide+ui.Gap), have.icon)
		row.Min.X += u.Label(*row, s.number(have.count), gfx.Pen{Bold: true}) + ui.Padding
	}
}

// bargainsPage lists what the answers so far still do, and what the halts bring.
func (s *Scene) bargainsPage() ui.Page {
	const nameWidth, rowHeight = 130, termHeight + 2*ui.Gap
	var terms []term
	var names []string
	for _, b := range s.game.Bargains() {
		terms, names = append(terms, s.termOf(b.Effect)), append(names, s.named("farm.", b.Caller.Who, ".name"))
	}
	for _, h := range s.game.Halts {
		if s.game.Has(&h.Boon) {
			terms, names = append(terms, term{s.env.Icons.Sprite("icon/train"), s.haltSays(h, "does"), true}), append(names, s.haltSays(h, "name"))
		}
	}
	page := 0
	return func(u *ui.UI, body image.Rectangle) {
		if len(terms) == 0 {
			u.Paragraph(body.Inset(ui.Padding), u.Lang.Get("journey.ledger.no-bargains"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		}
		first, end := paged(u, body, rowHeight, len(terms), &page)
		for i := first; i < end; i++ {
			row := ui.CutTop(&body, rowHeight)
			u.Well(row.Inset(1), gfx.Cream)
			row = row.Inset(ui.Gap)
			row.Min.X += ui.Gap
			u.Label(ui.CutLeft(&row, nameWidth), names[i], gfx.Pen{Color: gfx.Berry, Bold: true})
			terms[i].draw(u, row)
		}
	}
}
