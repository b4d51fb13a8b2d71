package journey

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/grid"
	"homeward/world/journey"
)

// carriageWidth is the length of a carriage's picture, from buffer to buffer.
const carriageWidth = 53

// berth is a carriage as the train's page shows it.
type berth struct {
	*journey.Carriage
	picture            gfx.Clip
	name, does, status string
	face, ink          gfx.Color
}

func (s *Scene) carriageSays(c *journey.Carriage, part string) string {
	return s.env.Lang.Get("journey.carriage."+string(c.ID)+"."+part, s.figuresOf(&c.Boon, 0)...)
}

// figuresOf returns what a boon's words take: the count of its perk or its ware if it has one, and then those of its effects.
func (s *Scene) figuresOf(b *journey.Boon, ware int) (figures []string) {
	if count := ware + b.Perk.Daylight + b.Perk.Gardener + b.Perk.HeadStart; count > 0 {
		figures = append(figures, s.number(count))
	}
	for _, e := range b.Effects {
		figures = append(figures, s.number(max(e.Count, -e.Count)))
	}
	return figures
}

func (s *Scene) carriageClip(c *journey.Carriage) gfx.Clip {
	return s.items.Clip("carriage/" + string(c.ID))
}

func (s *Scene) berthOf(c *journey.Carriage) berth {
	j, words := s.game, s.env.Lang
	b := berth{c, s.carriageClip(c), s.carriageSays(c, "name"), s.carriageSays(c, "does"), s.goods(j.CarriagePrice()), gfx.Cream, gfx.Berry}
	switch {
	case j.Coupled(c):
		b.status, b.face = words.Get("journey.train.coupled"), 0xa8d888
	case !j.Designed(c):
		b.status, b.face = words.Get("journey.train.study", words.Get("frontier.tech."+c.Tech)), gfx.Tan
	case j.Farm.Coins >= j.CarriagePrice():
		b.ink = gfx.Moss
	}
	if !j.Coupled(c) && !j.Useful(&c.Boon) {
		b.does = words.Get("journey.train.useless")
	}
	return b
}

// trainPage shows every carriage: those that are coupled, those that can be bought and those that wait for research.
func (s *Scene) trainPage() ui.Page {
	const rows = 2
	j := s.game
	s.considerAll(offersCarriage)
	var berths []berth
	for _, c := range j.Rules.Carriages {
		berths = append(berths, s.berthOf(c))
	}
	columns, about := (len(berths)+rows-1)/rows, s.env.Lang.Get("journey.train.about")
	if wages := j.Wages(); wages > 0 {
		about = s.env.Lang.Get("journey.train.wages", s.number(wages))
	}
	return func(u *ui.UI, body image.Rectangle) {
		u.Fitted(ui.CutBottom(&body, gfx.LineHeight), about, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		for i := range berths {
			row := ui.Place(body, ui.Top, body.Dx(), body.Dy()/rows).Add(image.Pt(0, i/columns*body.Dy()/rows))
			if berths[i].draw(u, ui.Column(row, i%columns, columns), i) {
				s.pickCarriage(berths[i].Carriage)
			}
		}
	}
}

// offersCarriage reports whether a note leads to the train's page.
func offersCarriage(n journey.Note) bool {
	return slices.Contains([]string{"carriage", "carriage-or-line", "ore-wagon", "designed", "fares"}, n.ID)
}

func (b *berth) draw(u *ui.UI, r image.Rectangle, index int) (pressed bool) {
	state, tint, frame := u.Area(ui.ID{Name: "journey.train.carriage", Index: index}, r, input.None), gfx.White, 0
	if b.face == gfx.Tan {
		tint = gfx.White.Fade(.55)
	} else if state.Lit {
		frame = u.Ticks / 6
	}
	face := u.Slab(r, b.face, gfx.Wood, state).Inset(1)
	u.Fitted(ui.CutBottom(&face, gfx.LineHeight), b.status, gfx.Pen{Color: b.ink, Bold: true, Align: gfx.Centre})
	u.Paragraph(ui.CutBottom(&face, 2*gfx.LineHeight), b.does, gfx.Pen{Align: gfx.Centre})
	u.Fitted(ui.CutBottom(&face, gfx.LineHeight), b.name, gfx.Pen{Bold: true, Align: gfx.Centre})
	u.Centred(b.picture.At(0, frame).Body, face, tint)
	return state.Clicked
}

// pickCarriage leads to the research for one, or else shows it beside the train.
func (s *Scene) pickCarriage(c *journey.Carriage) {
	if s.game.Designed(c) {
		s.env.Open(s.coupling(c))
		return
	}
	s.env.Close()
	s.visit(journey.AtFrontier, func() { s.frontier.OpenResearch(c.Tech) })
}

// coupling offers a carriage, which stands behind the train until it is paid for and then rolls up to it.
func (s *Scene) coupling(c *journey.Carriage) game.Scene {
	const width, sceneHeight, apart, rollTicks = 520, 76, 36, 36
	j, buy := s.game, journey.Couple{Carriage: c.ID}
	train := s.trainClips(c)
	pay := ui.Button{Key: "journey.train.buy", Icon: "icon/coin", Kind: ui.Main, Refusal: s.objection(buy)}
	pay.Label = s.env.Lang.Get(pay.Key, s.number(j.CarriagePrice()))
	name, does, joke, stake := s.carriageSays(c, "name"), s.carriageSays(c, "does"), s.carriageSays(c, "joke"), s.carriageStake()
	paidAt := -rollTicks
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(name, width, sceneHeight+3*gfx.LineHeight+2*ui.Padding+u.Row)
		view, buttons := ui.CutTop(&body, sceneHeight), ui.CutBottom(&body, u.Row)
		gap, roll := float64(apart), gfx.Progress(u.Age()-paidAt, rollTicks)
		if j.Coupled(c) {
			gap *= 1 - roll*roll
		}
		u.Round(view.Inset(-1), gfx.Bark)
		u.Sprite(s.items.Sprite("carriage/siding"), gfx.Middle(view))
		rails := float64(drawTrack(u, view))
		x := drawTrain(u, train, grid.V(gfx.Middle(view).X+float64(len(train)*carriageWidth)/2, rails), 0)
		u.Sprite(s.carriageClip(c).At(0, -int(gap/3)+apart).Body, grid.V(x-gap, rails))

		body.Min.Y += ui.Padding
		u.Label(ui.CutTop(&body, gfx.LineHeight), does, gfx.Pen{Bold: true, Align: gfx.Centre})
		if j.Coupled(c) {
			if roll == 1 && paidAt > 0 {
				confetti(u, view)
			}
			u.Paragraph(body, joke, gfx.Pen{Align: gfx.Centre})
			closed = u.Button(buttons, ui.Button{Key: "journey.train.done", Icon: "icon/train", Kind: ui.Main}) && roll == 1 || closed
		} else {
			u.Paragraph(body, stake, gfx.Pen{Color: gfx.Berry, Align: gfx.Centre})
			if u.Button(ui.Column(buttons, 1, 2), pay) && u.Age() > haste && s.do(buy) {
				paidAt = u.Age()
				s.env.Sound.Play(sound.Whistle)
			}
			closed = u.Button(ui.Column(buttons, 0, 2), ui.Button{Key: "journey.not-now"}) || closed
		}
		if closed {
			s.env.Close()
			if paidAt > 0 {
				s.env.Close() // the page beneath is out of date
			}
		}
	})
}

// carriageStake says what buying one would leave for the next line, and whom that line is racing.
func (s *Scene) carriageStake() string {
	j, words := s.game, s.env.Lang
	left := j.Farm.Coins - j.CarriagePrice()
	stake := words.Get("journey.train.leaves", s.number(left))
	if left < 0 {
		stake = words.Get("journey.train.lacks", s.number(-left))
	}
	if wages := j.Wages(); wages > 0 {
		stake += " " + words.Get("journey.train.next-line", s.number(wages))
	}
	if race, days := j.Race(); race != nil {
		stake += "\n" + words.Get("journey.stake.race", s.number(days), s.townName(race.ID))
	}
	return stake
}

// trainClips returns the engine and the carriages that are coupled to it, but for one.
func (s *Scene) trainClips(except *journey.Carriage) []gfx.Clip {
	train := []gfx.Clip{s.items.Clip("carriage/engine")}
	for _, c := range s.game.Train() {
		if c != except {
			train = append(train, s.carriageClip(c))
		}
	}
	return train
}

// drawTrain draws a train leftwards from its engine, and returns where one more carriage would stand.
func drawTrain(u *ui.UI, train []gfx.Clip, at grid.Vec, frame int) (x float64) {
	for _, car := range train {
		u.Sprite(car.At(0, frame).Body, at)
		at.X -= carriageWidth
	}
	return at.X
}

// drawTrack lays rails along the foot of a picture, and returns their height.
func drawTrack(u *ui.UI, view image.Rectangle) (rails int) {
	rails = view.Max.Y - 7
	for x := view.Min.X + 1; x < view.Max.X-4; x += 7 {
		u.Fill(image.Rect(x, rails+1, x+4, rails+5), gfx.Bark)
	}
	u.Fill(image.Rect(view.Min.X, rails, view.Max.X, rails+2), gfx.Charcoal)
	return rails
}
