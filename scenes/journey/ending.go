package journey

import (
	"cmp"
	"image"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/farm"
	"homeward/world/grid"
)

// ending is the ride home, the credits and the summary, one after another.
func (s *Scene) ending() game.Scene {
	pages := []page{{"ride-home", sound.Whistle, sound.Wind, nil}, {"home", sound.Win, sound.Birds, s.bookedActs()}}
	return s.pictureBook("ending", pages, sound.EndingMusic, func() { s.env.Open(s.credits()) })
}

// credit is a row of the credits: a heading over some lines, or a row of faces, the train or the fair over what became of them.
type credit struct {
	key   string
	seal  string
	cast  []string
	train []gfx.Clip
	fair  bool
}

func (s *Scene) creditRows() []credit {
	rows := []credit{{key: "game"}}
	for _, town := range s.game.Farm.Rules.Towns {
		row := credit{seal: town.ID}
		for _, p := range town.Residents {
			if !p.Animal {
				row.cast = append(row.cast, p.ID)
			}
		}
		rows = append(rows, row)
	}
	rows = append(rows, credit{train: s.trainClips(nil)}, credit{fair: true}, credit{cast: []string{"boss", "carter", "hunter", "horse"}})
	return append(rows, credit{key: "engine"}, credit{key: "libraries"}, credit{key: "font"}, credit{key: "thanks"})
}

// credits rolls by itself, and faster while a press is held.
func (s *Scene) credits() game.Scene {
	const rowHeight, width, speed, hurry = 120, 440, .6, 6
	rows, acts, rolled := s.creditRows(), s.bookedActs(), 0.
	return game.Dialog(func(u *ui.UI) {
		u.Sound.Music(sound.EndingMusic)
		u.Sound.Ambience(sound.Birds)
		s.backdrop(u, acts)
		if rolled += speed; u.Area(ui.ID{Name: "journey.credits"}, u.Bounds(), input.Confirm).Down {
			rolled += hurry
		}
		top := u.Screen.Max.Y - rowHeight - int(rolled)
		for i, row := range rows {
			s.drawCredit(u, ui.Place(u.Screen, ui.Top, width, rowHeight).Add(image.Pt(0, top+i*rowHeight)), row)
		}
		if skipButton(u) || u.Pressed(input.Back) || top+len(rows)*rowHeight < u.Screen.Dy()/3 {
			s.env.Close()
			s.env.Open(s.summary())
		}
	})
}

// backdrop fills the window with the homecoming, which darkens towards the middle, where the words roll.
func (s *Scene) backdrop(u *ui.UI, acts []extra) {
	const dimming, column, feather, shades = .35, 380, 12, 8
	window := u.Bounds()
	zoom := math.Ceil(max(float64(window.Dx())/float64(pageSize.X), float64(window.Dy())/float64(pageSize.Y)))
	frame := grid.VecOf(pageSize).Mul(zoom).Round()
	drawLayers(u, s.env.Art.Sheet("ending").Clip("home"), ui.Place(window, ui.Centre, frame.X, frame.Y), zoom, u.Age(), acts...)
	u.Fill(window, gfx.Night.Fade(dimming))
	strip := ui.Place(window, ui.Centre, column, window.Dy())
	u.Fill(strip, gfx.Night.Fade(.86))
	for i := range shades {
		shade := gfx.Night.Fade(.86 * gfx.EaseInOut(1-float64(i+1)/(shades+1)))
		strip = strip.Inset(-feather)
		edges := strip
		u.Fill(ui.CutLeft(&edges, feather), shade)
		u.Fill(ui.CutRight(&edges, feather), shade)
	}
}

// drawCredit writes straight on the canvas, as its rows are meant to leave the window.
func (s *Scene) drawCredit(u *ui.UI, r image.Rectangle, row credit) {
	const side = ui.PortraitSide
	pen := gfx.Pen{Color: gfx.Cream, Align: gfx.Centre}
	if row.key != "" {
		at := grid.V(gfx.Middle(r).X, float64(r.Min.Y))
		u.Text(u.Lang.Get("journey.credits."+row.key), at, gfx.Pen{Color: gfx.Gold, Bold: true, Large: true, Align: gfx.Centre})
		at.Y += gfx.LineHeight + ui.Gap
		for rest := u.Lang.Get("journey.credits." + row.key + "-text"); rest != ""; {
			var line string
			line, rest = u.Font.Break(rest, r.Dx(), false)
			at.Y += gfx.LineHeight
			u.Text(line, at, pen)
		}
		return
	}
	const places = 4
	caption := func(i int, text string) image.Rectangle {
		well := ui.Place(ui.Column(r, i, places), ui.Top, side, side)
		u.Text(text, grid.V(gfx.Middle(well).X, float64(well.Max.Y+ui.Gap)), pen)
		return well
	}
	if row.seal != "" {
		u.Centred(s.items.Sprite("seal/"+row.seal), caption(0, s.townName(row.seal)), 0)
	}
	for i, who := range row.cast {
		u.Portrait(caption(places-len(row.cast)+i, s.named("farm.", who, ".name")), s.portrait(who, farm.Happy), 0)
	}
	after := cmp.Or(row.seal, "cast")
	if row.train != nil {
		after = "train"
		view := ui.Place(r, ui.Top, (len(row.train)+1)*carriageWidth, side+gfx.LineHeight)
		drawTrain(u, row.train, grid.V(gfx.Middle(view).X+float64((len(row.train)-1)*carriageWidth)/2, float64(drawTrack(u, view))), u.Age()/6)
	}
	if row.fair {
		after = s.drawBill(u, ui.Place(r, ui.Top, r.Dx(), side+gfx.LineHeight))
	}
	pen.Color = gfx.Gold
	u.Text(u.Lang.Get("journey.credits.after-"+after), grid.V(gfx.Middle(r).X, float64(r.Min.Y+side+gfx.LineHeight+2*ui.Gap)), pen)
}

// summary ranks the journey and counts its deeds. It follows the credits, and opens again from the seals.
func (s *Scene) summary() game.Scene {
	const width, rowHeight, rankHeight, columns = 400, 19, 66, 2
	sum := s.game.Summary()
	better := s.env.Lang.Get("journey.summary.fastest")
	if sum.Better != "" {
		better = s.env.Lang.Get("journey.summary.faster", s.env.Lang.Get("journey.rank."+sum.Better), s.number(sum.Within))
	}
	rows := []struct{ key, icon, value string }{
		{"days", "icon/sun", s.number(sum.Days)}, {"time", "icon/clock", menu.Duration(s.env, sum.Seconds)},
		{"cities", "icon/house", s.number(sum.Cities)}, {"rail", "icon/map", s.number(sum.Rail)},
		{"boards", "icon/horse", s.number(sum.Boards)}, {"stars", "icon/star", s.number(sum.Stars)},
		{"parcels", "icon/parcel", s.number(sum.Parcels)}, {"harvests", "icon/hoe", s.number(sum.Harvests)},
		{"trips", "icon/lantern", s.number(sum.Trips)}, {"hearts", "icon/heart", s.number(sum.Hearts)},
		{"halts", "icon/flag", s.number(sum.Halts)}, {"acts", "icon/star", s.env.Lang.Get("ui.page-of", s.number(sum.Acts), s.number(len(s.game.Rules.Fair.Acts)))},
		{"carriages", "icon/train", s.number(sum.Carriages)}, {"tolls", "icon/coin", s.number(sum.Tolls)},
	}
	return game.Dialog(func(u *ui.UI) {
		u.Sound.Music(sound.EndingMusic)
		u.Sound.Ambience(sound.Birds)
		body, closed := u.Dialog(u.Lang.Get("journey.summary.title"), width, rankHeight+len(rows)/columns*rowHeight+ui.Padding+u.Row)
		head := ui.CutTop(&body, rankHeight)
		u.Label(ui.CutTop(&head, gfx.LineHeight), u.Lang.Get("journey.summary.rank"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		ui.CutBottom(&head, ui.Gap)
		u.Label(ui.CutBottom(&head, gfx.LineHeight), better, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		u.Label(head, u.Lang.Get("journey.rank."+sum.Rank), gfx.Pen{Color: gfx.Berry, Shadow: gfx.Tan, Bold: true, Large: true, Align: gfx.Centre})
		for i, row := range rows {
			box := ui.Place(ui.Column(body, i%columns, columns), ui.Top, width/columns-3*ui.Padding, rowHeight).Add(image.Pt(0, i/columns*rowHeight))
			u.Icon(ui.CutLeft(&box, ui.IconSide), row.icon)
			ui.CutLeft(&box, ui.Gap)
			u.Label(box, u.Lang.Get("journey.summary."+row.key), gfx.Pen{})
			u.Label(box, row.value, gfx.Pen{Bold: true, Align: gfx.End})
		}
		if u.Button(ui.CutBottom(&body, u.Row), ui.Button{Key: "journey.summary.stay", Icon: "icon/house", Kind: ui.Main}) || closed {
			if s.see("ending") {
				s.queue(s.line("nari", farm.Happy, "homecoming"))
			}
			s.env.Close()
		}
	})
}
