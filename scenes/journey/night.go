package journey

import (
	"image"
	"strings"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	farmscene "homeward/scenes/farm"
	"homeward/world/farm"
	"homeward/world/journey"
)

const nightTicks = 50

// reportWidth is that of the morning's report, and rowTrim what a listRow needs besides its text.
const reportWidth, rowTrim = 430, 52

// turnIn goes to bed from anywhere.
func (s *Scene) turnIn() { s.askBed(s.sleep) }

func (s *Scene) bedtime() bool {
	return s.outlook.goal.Lead.Command == journey.Sleep{} || s.outlook.goal.ID == "spare"
}

// askBed calls sleep: at once if that is the goal, and otherwise after a question if there is more to do today,
// or a race to be lost by it.
func (s *Scene) askBed(sleep func()) {
	switch race, _ := s.game.Race(); {
	case race != nil && s.game.LastChance(race):
		warning := s.line("carter", farm.Cross, "last-chance", s.townName(race.ID), s.number(s.game.Rules.Rival.Junction))
		s.env.Open(s.offer(s.raceTag(1), warning, ui.Button{Key: "farm.bed.yes", Icon: "icon/bed", Kind: ui.Danger}, sleep))
	case s.bedtime():
		sleep()
	default:
		farmscene.AskBed(s.env, s.game.Farm, sleep)
	}
}

// sleep passes the night behind the transition.
func (s *Scene) sleep() {
	s.env.Sound.Play(sound.Sleep)
	s.env.Switch(func() game.Scene {
		s.consider(s.game.Next()) // it has been on the line, and he would rather sleep
		s.do(journey.Sleep{})
		s.finishNight()
		if s.enter(false); s.farm != nil {
			s.farm.Dawn()
		}
		return s
	})
}

// drawNight passes a night over the hex map, which has no sky of its own.
func (s *Scene) drawNight(overlay *gfx.Canvas) {
	if t := gfx.Progress(s.env.Ticks-s.wokeAt, nightTicks); t < 1 {
		overlay.Fill(overlay.Bounds(), gfx.Color(0x182050).Fade(.65*gfx.Arc(t)))
	}
}

func (s *Scene) finishNight() {
	for s.game.Night() {
		_, _ = s.game.Do(journey.PassNight{}) // never refused at night
	}
}

// item is a line of the morning's report.
type item struct {
	picture gfx.Sprite
	text    string
	note    journey.Note
}

func (s *Scene) morningItems() (items []item) {
	const kindsInLine = 3
	morning, icons := s.game.Morning, s.env.Icons
	field, words := townNote(s.game.Farm.Rules.Home().ID), s.env.Lang
	var sent []farm.Stack
	var routine []item // what is the same every morning comes after the news
	coins := 0
	for _, n := range morning.Lines {
		switch {
		case strings.HasPrefix(n.ID, "bargain-"), n.ID == "fares", n.ID == "gardened", n.ID == "kept", n.ID == "still-hungry":
			routine = append(routine, item{s.pictureOf(n), s.say("news", n), n})
		case n.ID == "delivered":
			sent = append(sent, farm.Stack{Item: n.Item, Count: n.Count})
		case n.ID == "takings":
			coins = n.Count
		default:
			items = append(items, item{s.pictureOf(n), s.say("news", n), n})
		}
	}
	wording := "journey.morning.sent"
	for len(sent) > 0 {
		load := sent[:min(len(sent), kindsInLine-min(1, coins))]
		cities := journey.Note{ID: "delivered", Lead: journey.Lead{Place: journey.AtFrontier}}
		items = append(items, item{s.picture(load[0].Item), words.Get(wording, s.goods(coins, load...)), cities})
		wording, sent, coins = "journey.morning.also-sent", sent[len(load):], 0
	}
	switch grown := morning.Farm.Grown; {
	case morning.Farm.Ripe > 0:
	case grown > 0:
		items = append(items, item{icons.Sprite("icon/leaf"), words.Get("journey.morning.grown", s.number(grown)), field})
	default:
		items = append(items, item{icons.Sprite("icon/horse"), words.Get("journey.morning.still"), field})
	}
	if s.game.Farm.Raining() {
		items = append(items, item{icons.Sprite("icon/drop"), words.Get("journey.morning.rain"), field})
	}
	return append(items, routine...)
}

// report says what happened overnight. Each line leads to what it tells.
func (s *Scene) report() game.Scene {
	const dawnWidth, dawnHeight, mouseRow, frame = 320, 44, 28, 24 + 2*ui.Padding
	items, dawn, page := s.morningItems(), s.env.Art.Sheet("story").Clip("dawn"), 0
	s.env.Sound.Play(sound.Morning)
	return game.Dialog(func(u *ui.UI) {
		row, header := mouseRow, dawnHeight+ui.Gap
		if u.Device == input.Touch {
			row = u.Row
		}
		rows := min(len(items), (u.Screen.Dy()-frame-header-ui.Gap-u.Row)/row)
		body, closed := u.Dialog(u.Lang.Get("journey.morning.title", s.number(s.game.Day())), reportWidth, header+rows*row+ui.Gap+u.Row)
		sky := ui.Place(ui.CutTop(&body, header), ui.Top, dawnWidth, dawnHeight)
		u.Round(sky.Inset(-1), gfx.Bark)
		drawLayers(u, dawn, sky, 1, u.Age())
		footer := ui.CutBottom(&body, u.Row)
		wake := footer
		if len(items) > rows {
			wake = ui.Column(footer, 1, 2)
		}
		if u.Button(wake, ui.Button{Key: "farm.morning.wake", Icon: "icon/sun", Kind: ui.Main}) || closed || u.Pressed(input.EndTurn) {
			s.env.Close()
		}
		if pages := (len(items) + rows - 1) / rows; pages > 1 {
			page = u.Pager(ui.Column(footer, 0, 2), page, pages, "")
		} else {
			page = 0
		}
		for i, line := range items[page*rows : min(len(items), (page+1)*rows)] {
			if listRow(u, ui.CutTop(&body, row), ui.ID{Name: "journey.morning.line", Index: i}, line.picture, line.text) {
				s.env.Close()
				s.follow(line.note)
			}
		}
	})
}

// listRow is a line of text with a picture that leads somewhere, and a reason if one fits. It reports whether it was pressed.
func listRow(u *ui.UI, r image.Rectangle, id ui.ID, picture gfx.Sprite, text string, reasons ...string) bool {
	state := u.Area(id, r, input.None)
	face := u.Slab(r, gfx.Cream, gfx.Tan, state)
	drawWithin(u, picture, ui.CutLeft(&face, 32))
	u.Styled(u.Icons.Sprite("icon/play"), gfx.Middle(ui.CutRight(&face, ui.IconSide)), gfx.Style{Tint: gfx.Tan})
	reasonTag(u, &face, text, reasons...)
	u.Label(face, text, gfx.Pen{})
	return state.Clicked
}
