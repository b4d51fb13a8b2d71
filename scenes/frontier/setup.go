package frontier

import (
	"image"
	"iter"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/frontier"
)

const leastSeats, seedDigits = 2, 6

// setup is the dialog in which a new game is chosen.
type setup struct {
	*Scene
	frontier.Setup
}

func (s *Scene) openSetup() {
	form := &setup{s, s.game.Rules.Quick(s.env.NewSeed())}
	s.env.Open(game.Dialog(form.show))
}

func (f *setup) show(u *ui.UI) {
	const labelWidth = 58
	header, body, closed := u.Sheet(fullHeight)
	if closed {
		f.env.Close()
	}
	if u.Age() == 1 {
		u.Focus(ui.ID{Name: "frontier.setup.quick"})
	}
	quick := ui.Button{Key: "frontier.setup.quick", Icon: "icon/fast", Kind: ui.Main}
	if u.Button(ui.CutRight(&header, u.ButtonWidth(quick)), quick) {
		f.begin(quickGame(f.env, f.game.Rules))
	}
	u.Label(header, u.Lang.Get("frontier.new"), gfx.Pen{Color: gfx.Berry, Bold: true, Large: true})

	footer := ui.CutBottom(&body, u.Row)
	rows := [...]struct {
		name string
		show func(*ui.UI, image.Rectangle)
	}{{"shape", f.shapes}, {"size", f.sizes}, {"players", f.counts}, {"seats", f.seats}, {"seed", f.seed}}
	height := body.Dy() / len(rows)
	for _, row := range rows {
		r := ui.Place(ui.CutTop(&body, height), ui.Top, body.Dx(), max(u.Row, height-ui.Padding))
		u.Label(ui.CutLeft(&r, labelWidth), f.text("setup", row.name), gfx.Pen{Bold: true})
		row.show(u, r)
	}

	start := ui.Button{Key: "frontier.setup.start", Icon: "icon/play", Kind: ui.Main}
	if !slices.ContainsFunc(f.Seats, func(seat frontier.Seat) bool { return seat.Control == frontier.Person }) {
		start.Refusal = f.text("setup", "nobody")
	}
	if u.Button(ui.CutRight(&footer, u.ButtonWidth(start)+2*ui.Padding), start) {
		f.makeMap()
	}
	u.Fitted(footer, f.text("setup", "note", f.number(f.Width), f.number(f.Height)), quietPen)
}

// makeMap begins the chosen game. A map that is too large for one frame is made over several, under a notice.
func (f *setup) makeMap() {
	const hexesEachTick, width = 30_000, 200
	var g *frontier.Game
	var err error
	work, _ := iter.Pull(func(pause func(struct{}) bool) { // it always runs to its end
		hexes := 0
		g, err = frontier.NewInSteps(f.game.Rules, f.Setup, func() {
			if hexes += f.Width * f.Height; hexes >= hexesEachTick {
				hexes = 0
				pause(struct{}{})
			}
		})
	})
	finish := func() {
		if err != nil {
			f.env.Refuse(f.text("setup", "no-room"))
		} else {
			f.begin(g)
		}
	}
	if _, more := work(); !more {
		finish()
		return
	}
	f.env.Open(game.Dialog(func(u *ui.UI) {
		u.Scrim()
		u.Label(u.Panel(ui.Place(u.Screen, ui.Centre, width, u.Row+2*ui.Padding)), f.text("setup", "making"), gfx.Pen{Bold: true, Align: gfx.Centre})
		if u.Covered() {
			return
		}
		if _, more := work(); !more {
			f.env.Close()
			finish()
		}
	}))
}

// begin replaces the game in hand, after asking if there is anything in it to lose.
func (f *setup) begin(g *frontier.Game) {
	replace := func() { f.env.Switch(func() game.Scene { return show(f.env, g) }) }
	if f.game.Over() || f.game.Turn == 1 {
		replace()
	} else {
		f.env.Open(menu.Confirm(f.env, "frontier.new", replace))
	}
}

func (f *setup) shapes(u *ui.UI, r image.Rectangle) {
	shapes := f.game.Rules.Shapes
	for i, shape := range shapes {
		box := ui.Column(r, i, len(shapes))
		if u.Option(box, ui.Button{Key: "frontier.setup.shape", Index: i, Label: f.text("shape", shape.ID)}, shape.ID == f.Shape) {
			f.Shape = shape.ID
		}
		box = box.Inset(3).Sub(image.Pt(0, 1))
		u.Centred(f.art.Sprite("shape/"+shape.ID), ui.CutLeft(&box, 36), 0)
	}
}

func (f *setup) sizes(u *ui.UI, r image.Rectangle) {
	sizes := f.game.Rules.Sizes
	for i, size := range sizes {
		if u.Option(ui.Column(r, i, len(sizes)), ui.Button{Key: "frontier.setup.size", Index: i, Label: f.text("size", size.ID)}, size.Width == f.Width) {
			f.Width, f.Height = size.Width, size.Height
			f.Seats = f.Seats[:min(len(f.Seats), frontier.MostSeats(f.Width, f.Height))]
		}
	}
}

func (f *setup) counts(u *ui.UI, r image.Rectangle) {
	for count := leastSeats; count <= frontier.MaxSeats; count++ {
		box := ui.Column(r, count-leastSeats, frontier.MaxSeats-leastSeats+1)
		fits := count <= frontier.MostSeats(f.Width, f.Height)
		if !fits {
			u.Tint = gfx.White.Fade(.35)
		}
		clicked := u.Option(box, ui.Button{Key: "frontier.setup.players", Index: count, Label: f.number(count)}, count == len(f.Seats))
		u.Tint = 0
		switch {
		case clicked && fits:
			f.Seats = append(f.Seats, slices.Repeat([]frontier.Seat{{Control: frontier.Normal}}, count)...)[:count]
		case clicked:
			u.Refuse(f.text("setup", "crowded"))
		}
	}
}

// seats shows who plays each. A press passes a seat on to the next kind of player.
func (f *setup) seats(u *ui.UI, r image.Rectangle) {
	controls := frontier.Controls()
	for i := range f.Seats {
		seat, box, side := &f.Seats[i], ui.Column(r, i, max(len(f.Seats), 4)), frontier.PlayerID(i)
		state := u.Area(ui.ID{Name: "frontier.setup.seat", Index: i}, box, input.None)
		if state.Clicked {
			seat.Control = controls[(slices.Index(controls, seat.Control)+1)%len(controls)]
		}
		top := u.Slab(box, teamColor(side).Mix(gfx.Cream, .55), teamColor(side), state)
		u.Label(top, f.text("control", string(seat.Control)), gfx.Pen{Bold: seat.Control == frontier.Person, Align: gfx.Centre})
		f.emblem(u.Canvas, gfx.Middle(ui.Place(box, ui.TopLeft, 8, 8)), side, gfx.White)
	}
}

// seed shows the seed as digits, each of which a press counts up, and dice to throw a new one.
func (f *setup) seed(u *ui.UI, r image.Rectangle) {
	const base, digitWidth = 10, 40
	unit := uint64(1)
	for range seedDigits - 1 {
		unit *= base
	}
	for i := range seedDigits {
		digit := f.Seed / unit % base
		if u.Option(ui.CutLeft(&r, digitWidth), ui.Button{Key: "frontier.setup.digit", Index: i, Label: f.number(int(digit))}, false) {
			f.Seed += (digit+1)%base*unit - digit*unit
		}
		unit /= base
	}
	r.Min.X += ui.Padding
	if dice := (ui.Button{Key: "frontier.setup.dice", Icon: "icon/dice"}); u.Button(ui.CutLeft(&r, u.ButtonWidth(dice)), dice) {
		f.Seed = f.env.NewSeed()
	}
}
