package journey

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// fairSeals is how many seals are won before Nari speaks of the fair.
const fairSeals = 3

func (s *Scene) actClip(a *journey.Act) gfx.Clip { return s.env.Art.Sheet("farm-millbrook").Clip(a.ID) }

// Facade leaves an act's pitch empty until it is booked.
func (h *farmHost) Facade(b *farm.Building) (clip string, floodlit bool) {
	act := h.s.game.Rules.Act(b.ID)
	if act != nil && !h.s.game.Booked(act) {
		return act.Empty, false
	}
	return b.ID, act != nil
}

// offersAct reports whether a note leads to the fair's page.
func offersAct(n journey.Note) bool {
	_, books := n.Lead.Command.(journey.Book)
	return books
}

// poster is an act as the fair's page shows it.
type poster struct {
	*journey.Act
	name, about string
	book, send  ui.Button
	// march, if set, sends a unit to meet it.
	march journey.Command
	// bookedAt is the age of the page at which it was paid for, or 0.
	bookedAt int
}

func (s *Scene) posterOf(a *journey.Act, index int) poster {
	j, words := s.game, s.env.Lang
	p := poster{Act: a, name: words.Get("journey.act." + a.ID + ".name")}
	p.book = ui.Button{Key: "journey.fair.book", Index: index, Icon: "icon/coin", Kind: ui.Main, Refusal: s.objection(journey.Book{Act: a.ID})}
	p.book.Label = words.Get(p.book.Key, s.number(j.ActFee(a)))
	h, where := j.Halt(a.Halt), words.Get("journey.halt."+string(a.Halt)+".name")
	switch {
	case j.Booked(a):
		p.about = words.Get("journey.act." + a.ID + ".joke")
	case j.Met(a):
		p.about = words.Get("journey.fair.met", where)
	case h != nil && j.Awaits(h):
		p.about = words.Get("journey.fair.awaited", where, s.number(a.Coins))
	default:
		p.about = words.Get("journey.fair.unmet", where, s.number(a.Coins))
		if envoy, ok := j.Envoy(h); ok && j.Shown(journey.AtFrontier) {
			p.march, p.send = envoy.Lead.Command, ui.Button{Key: "journey.fair.send", Index: index}
		}
	}
	return p
}

// fairPage shows the acts that can be booked for the homecoming.
func (s *Scene) fairPage() ui.Page {
	j := s.game
	s.considerAll(offersAct)
	posters := make([]poster, len(j.Rules.Fair.Acts))
	paste := func() {
		for i, a := range j.Rules.Fair.Acts {
			posters[i] = s.posterOf(a, i)
		}
	}
	paste()
	about := s.env.Lang.Get("journey.fair.about")
	if wages := j.Wages(); wages > 0 {
		about += " " + s.env.Lang.Get("journey.train.next-line", s.number(wages))
	}
	return func(u *ui.UI, body image.Rectangle) {
		u.Fitted(ui.CutBottom(&body, gfx.LineHeight), about, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		for i := range posters {
			switch book, send := s.drawPoster(u, ui.Column(body, i, len(posters)), &posters[i]); {
			case book && u.Age() > haste && s.do(journey.Book{Act: posters[i].ID}):
				s.env.Sound.Play(sound.Reward)
				paste()
				posters[i].bookedAt = u.Age()
			case send && s.do(posters[i].march):
				paste()
			}
		}
	}
}

func (s *Scene) drawPoster(u *ui.UI, r image.Rectangle, p *poster) (book, send bool) {
	const aboutLines, ticksPerFrame, confettiTicks, sky, lawn = 3, 9, 150, gfx.Color(0x2c2858), gfx.Color(0x47704c)
	tint, frame := gfx.White, u.Ticks/ticksPerFrame
	button := ui.CutBottom(&r, u.Row)
	if s.game.Booked(p.Act) {
		u.Label(button, u.Lang.Get("journey.fair.booked"), gfx.Pen{Color: gfx.Moss, Bold: true, Align: gfx.Centre})
	} else {
		book, tint, frame = u.Button(button, p.book), gfx.White.Fade(.6), 0
	}
	u.Paragraph(ui.CutBottom(&r, aboutLines*gfx.LineHeight+ui.Gap).Inset(ui.Gap/2), p.about, gfx.Pen{Align: gfx.Centre})
	u.Fitted(ui.CutBottom(&r, gfx.LineHeight+ui.Gap), p.name, gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.Centre})
	u.Round(r, sky)
	u.Round(ui.Place(r, ui.Bottom, r.Dx(), r.Dy()/4), lawn)
	picture := s.actClip(p.Act).At(0, frame).Body
	u.Centred(picture, ui.Place(r.Inset(ui.Gap), ui.Bottom, r.Dx(), picture.Bounds().Dy()), tint)
	if p.bookedAt > 0 && u.Age() < p.bookedAt+confettiTicks {
		confetti(u, r)
	}
	return book, p.march != nil && u.Button(ui.Place(r, ui.Top, r.Dx(), u.Row), p.send)
}

// drawBill lines up the acts at half their size, those that were not booked as shadows, and returns the id of what became of the fair.
func (s *Scene) drawBill(u *ui.UI, r image.Rectangle) (after string) {
	const pitch, foot, ticksPerFrame = 64, 12, 9
	acts, booked := s.game.Rules.Fair.Acts, 0
	for i, a := range acts {
		style, frame := gfx.Style{Scale: grid.V(.5, .5), Tint: gfx.Bark.Fade(.6)}, 0
		if s.game.Booked(a) {
			style.Tint, frame, booked = gfx.White, u.Ticks/ticksPerFrame, booked+1
		}
		at := grid.V(gfx.Middle(r).X+pitch*(float64(i)-float64(len(acts)-1)/2), float64(r.Max.Y-foot))
		u.Styled(s.actClip(a).At(0, frame).Body, at, style)
	}
	switch booked {
	case 0:
		return "no-fair"
	case len(acts):
		return "whole-fair"
	}
	return "fair"
}

// skyline has each act's place in the picture of the homecoming.
var skyline = map[string]extra{
	"wheel":    {layer: 0, at: image.Pt(-72, -10)},
	"balloon":  {layer: 0, at: image.Pt(92, -15)},
	"carousel": {layer: 1, at: image.Pt(68, 4)},
	"band":     {layer: 1, at: image.Pt(124, 4)},
	"cake":     {layer: 1, at: image.Pt(-94, 6)},
}

// bookedActs returns what the picture of the homecoming shows of the fair.
func (s *Scene) bookedActs() (acts []extra) {
	for _, a := range s.game.Rules.Fair.Acts {
		if act := skyline[a.ID]; s.game.Booked(a) {
			act.clip = s.actClip(a)
			acts = append(acts, act)
		}
	}
	return acts
}
