package farm

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/farm"
)

// AskBed calls sleep, after a question if there is something that the hunter could still do.
func AskBed(env *game.Env, g *farm.Game, sleep func()) {
	dry := g.DryPlots()
	if g.Daylight == 0 || dry == 0 && g.Dark() && g.AtHome() {
		sleep()
		return
	}
	env.Open(game.Dialog(func(u *ui.UI) {
		text := u.Lang.Get("farm.bed.early")
		if dry > 0 {
			text = u.Lang.Get("farm.bed.dry", u.Lang.Int(dry))
		} else if !g.AtHome() {
			text = u.Lang.Get("farm.bed.away")
		}
		decline, accept, closed := u.Question(u.Lang.Get("farm.bed.title"), text)
		if u.Button(accept, ui.Button{Key: "farm.bed.yes", Icon: "icon/moon", Kind: ui.Main}) {
			env.Close()
			sleep()
		}
		if u.Button(decline, ui.Button{Key: "farm.bed.no"}) || closed {
			env.Close()
		}
	}))
}

const shelfHeight = 38

// shelf shows the towns' gifts where they stand in the house.
func (s *Scene) shelf(u *ui.UI, r image.Rectangle) {
	ui.CutBottom(&r, ui.Padding)
	u.Round(ui.CutBottom(&r, 5), gfx.Wood)
	label := u.Lang.Get("farm.morning.shelf")
	u.Label(ui.CutLeft(&r, u.Width(label, false)+ui.Gap), label, gfx.Pen{Color: gfx.Bark})
	for _, town := range s.farm.Rules.Towns {
		if s.farm.Sealed(town) {
			u.Sprite(s.items.Sprite("gift/"+string(town.Gift)), gfx.Middle(ui.CutLeft(&r, slotSide-2)))
		}
	}
}

// rumour returns a town that the hunter knows whose rare fish has come today, if he has taken up
// angling and has never landed that fish.
func (s *Scene) rumour() *farm.Town {
	for _, town := range s.farm.Rules.Towns {
		if s.farm.Done[farm.Cast] > 0 && s.farm.Visited(town) && s.farm.RareFishIn(town) && !s.farm.Found(town.Fish[len(town.Fish)-1]) {
			return town
		}
	}
	return nil
}

func (s *Scene) summary(morning farm.Morning) game.Scene {
	const width, lineHeight = 250, 18
	tally := morning.Yesterday
	type line struct {
		key, icon string
		count     int
	}
	lines := []line{
		{"farm.morning.harvested", "icon/hoe", tally.Harvested},
		{"farm.morning.gathered", "icon/bag", tally.Gathered},
		{"farm.morning.earned", "icon/coin", tally.Earned},
		{"farm.morning.spent", "icon/hand", tally.Spent},
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.count == 0 })
	lang := s.env.Lang
	news := lang.Get("farm.morning.still")
	if morning.Ripe > 0 {
		news = lang.Get("farm.morning.ripe", lang.Int(morning.Ripe))
	} else if morning.Grown > 0 {
		news = lang.Get("farm.morning.grown", lang.Int(morning.Grown))
	}
	if morning.Made > 0 {
		news += "\n" + lang.Get("farm.morning.made", lang.Int(morning.Made))
	}
	if morning.Lapsed > 0 {
		news += "\n" + lang.Get("farm.morning.lapsed", lang.Int(morning.Lapsed))
	}
	if s.farm.Raining() {
		news += "\n" + lang.Get("farm.morning.rain")
	}
	if town := s.rumour(); town != nil {
		news += "\n" + lang.Get("farm.morning.rumour", s.townName(town))
	}
	return game.Dialog(func(u *ui.UI) {
		height := min(1, s.farm.Seals())*shelfHeight + len(lines)*lineHeight + u.Measure(news, width).Y + 2*ui.Padding + u.Row
		body, closed := u.Dialog(u.Lang.Get("farm.morning.title", u.Lang.Int(s.farm.Day-1)), width, height)
		if s.farm.Seals() > 0 {
			s.shelf(u, ui.CutTop(&body, shelfHeight))
		}
		for _, line := range lines {
			row := ui.Place(ui.CutTop(&body, lineHeight), ui.Centre, width*2/3, lineHeight)
			u.Icon(ui.CutLeft(&row, ui.IconSide), line.icon)
			ui.CutLeft(&row, ui.Padding)
			u.Label(row, u.Lang.Get(line.key), gfx.Pen{})
			u.Label(row, u.Lang.Int(line.count), gfx.Pen{Bold: true, Align: gfx.End})
		}
		ui.CutTop(&body, ui.Padding)
		if u.Button(ui.CutBottom(&body, u.Row), ui.Button{Key: "farm.morning.wake", Icon: "icon/sun", Kind: ui.Main}) || closed {
			s.env.Close()
		}
		u.Paragraph(body, news, gfx.Pen{Color: gfx.Moss, Align: gfx.Centre})
	})
}
