package cave

import (
	"fmt"
	"image"
	"strconv"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/cave"
	"homeward/world/grid"
)

// figure is a line of the summary.
type figure struct{ icon, key, now, best string }

func (d *Descent) figures(t cave.Tally) []figure {
	write := func(t cave.Tally) [4]string {
		seconds := t.Ticks / cave.TicksPerSecond
		return [...]string{
			fmt.Sprintf("%d:%02d", seconds/60, seconds%60), fmt.Sprintf("%d/%d", t.Treasure, t.Treasures),
			fmt.Sprintf("%d/%d", t.Rooms, len(d.game.Rules.Rooms)), strconv.Itoa(t.Faints),
		}
	}
	now, best := write(t), [4]string{}
	if d.best != nil {
		best = write(*d.best)
	}
	return []figure{
		{"icon/clock", "cave.ending.time", now[0], best[0]},
		{"icon/star", "cave.ending.treasure", now[1], best[1]},
		{"icon/map", "cave.ending.rooms", now[2], best[2]},
		{"icon/heart-empty", "cave.ending.faints", now[3], best[3]},
	}
}

// summary returns the ending, or the figures so far for a hunter who comes up without the Heartstone.
func (d *Descent) summary() game.Scene {
	const width, line, story, ticksApart = 380, 18, 64, 8
	tally := d.game.Tally()
	figures, title, height := d.figures(tally), "cave.ending.so-far", 5*line+ui.Padding
	if tally.Won {
		title, height = "cave.ending.title", height+story
	}
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get(title), width, height+u.Row)
		buttons := ui.CutBottom(&body, u.Row)
		if tally.Won {
			u.Sound.Music(sound.EndingMusic)
			d.glitter(u, body.Inset(-3*ui.Padding))
			d.showcase(u, ui.CutTop(&body, story), cave.Prize, u.Lang.Get("cave.ending.text"))
		}
		d.headings(u, ui.CutTop(&body, line), tally)
		for _, f := range figures[:min(len(figures), u.Age()/ticksApart+1)] {
			row := ui.CutTop(&body, line)
			u.Fill(image.Rect(row.Min.X, row.Min.Y, row.Max.X, row.Min.Y+1), gfx.Tan)
			d.columns(u, &row, f.now, f.best, gfx.Pen{Bold: true, Align: gfx.End})
			u.Icon(ui.CutLeft(&row, line+ui.Gap), f.icon)
			u.Label(row, u.Lang.Get(f.key), gfx.Pen{})
		}
		if u.Button(ui.Column(buttons, 0, 3), ui.Button{Key: "cave.ending.stay", Kind: ui.Main}) || closed {
			d.env.Close()
		}
		if u.Button(ui.Column(buttons, 1, 3), ui.Button{Key: "cave.new.open"}) {
			d.askRestart()
		}
		if u.Button(ui.Column(buttons, 2, 3), ui.Button{Key: "menu.to-title"}) {
			d.env.Go(game.Title)
		}
	})
}

// glitter rains gems and sparkles down either side of a panel.
func (d *Descent) glitter(u *ui.UI, panel image.Rectangle) {
	const count = 90
	screen, gem, sparkle := u.Bounds().Inset(-cave.TilePixels), d.cast.Clip("gem"), u.Icons.Clip("fx/sparkle")
	for i := range count {
		luck, clip := d.terrain.luck(image.Pt(i, 0)), sparkle
		fallen := u.Age()*(3+i%4)/4 - luck/screen.Dx()%screen.Dy()
		if i%3 == 0 {
			clip = gem
		}
		if at := screen.Min.Add(image.Pt(luck%screen.Dx(), fallen%screen.Dy())); at.X < panel.Min.X || at.X > panel.Max.X {
			u.Sprite(clip.At(0, u.Age()/6+i).Body, grid.VecOf(at))
		}
	}
}

func (d *Descent) headings(u *ui.UI, row image.Rectangle, tally cave.Tally) {
	pen := gfx.Pen{Color: gfx.Bark, Align: gfx.End}
	d.columns(u, &row, u.Lang.Get("cave.ending.this"), u.Lang.Get("cave.ending.best"), pen)
	if d.best != nil && d.leads(tally) {
		ui.CutLeft(&row, u.Label(row, u.Lang.Get("cave.ending.record"), gfx.Pen{Color: gfx.Berry, Bold: true})+ui.Padding)
	}
	if tally.Assisted {
		u.Label(row, u.Lang.Get("cave.ending.assisted"), gfx.Pen{Color: gfx.Moss})
	}
}

// columns takes this descent's column off the right of a row, and that of the best if there is one.
func (d *Descent) columns(u *ui.UI, row *image.Rectangle, now, best string, pen gfx.Pen) {
	const width = 84
	ui.CutRight(row, ui.Gap)
	if d.best != nil {
		u.Label(ui.CutRight(row, width), best, gfx.Pen{Color: gfx.Bark, Align: gfx.End})
	}
	u.Label(ui.CutRight(row, width), now, pen)
}
