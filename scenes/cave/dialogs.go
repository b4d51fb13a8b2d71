package cave

import (
	"cmp"
	"image"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/cave"
	"homeward/world/grid"
)

// Pause implements game.Pauser.
func (s *Scene) Pause() {
	if !s.covered {
		s.open(s.pauseMenu())
	}
}

func (s *Scene) pauseMenu() game.Scene {
	help := func() { // over the menu, which a line closes
		s.open(s.pauseMenu())
		s.open(s.help())
	}
	assist := menu.Item{Key: "cave.assist", Do: func() { s.open(s.offer(true)) }}
	if s.env.Settings().Assist {
		assist = menu.Item{Key: "cave.assist-off", Do: s.toggleAssist}
	}
	items := []menu.Item{assist, {Key: "cave.retry", Do: s.retry}, {Key: "cave.help", Do: help}}
	if s.host.Leave.Key != "" {
		items = append(items, s.host.Leave)
	}
	return menu.Pause(s.env, append(items, s.host.Items...)...)
}

func (s *Scene) toggleAssist() {
	settings := s.env.Settings()
	settings.Assist = !settings.Assist
	s.env.ChangeSettings(settings)
}

func (s *Scene) retry() {
	s.host.Controls.Retry()
	s.comeRound()
	s.env.Changed()
	s.sound(cave.Event{Kind: cave.Returned, At: s.game.Hunter.Pos})
}

// deaf is how many ticks a dialog that opens in mid-play ignores presses for: they were meant for the hunter.
const deaf = 30

// offer says what the assist does, before it is turned on. Unless the player asked, it breaks in on play,
// and then the focus stays on declining until the arrows have been let alone: running on and jumping must not accept.
func (s *Scene) offer(asked bool) game.Scene {
	no, wary := ui.ID{Name: "cave.offer.no"}, deaf
	return game.Dialog(func(u *ui.UI) {
		decline, accept, closed := u.Question(u.Lang.Get("cave.offer.title"), u.Lang.Get("cave.offer.text"))
		declined := u.Button(decline, ui.Button{Key: no.Name})
		accepted := u.Button(accept, ui.Button{Key: "cave.assist-on", Kind: ui.Main})
		if asked && u.Age() <= 1 {
			u.Focus(ui.ID{Name: "cave.assist-on"})
		}
		if !asked && u.Age() < wary {
			if u.Focused() != no && !u.Device.Points() {
				wary, accepted = u.Age()+deaf, false
			}
			if u.Focus(no); u.Age() < deaf {
				return
			}
		}
		if accepted {
			s.toggleAssist()
		}
		if accepted || declined || closed {
			s.env.Close()
		}
	})
}

// sameControl is the basic move whose control each tool shares.
var sameControl = map[string]string{"boots": "jump", "great-pick": "swing"}

// moves names what he can do, with the tools that he has found.
func (s *Scene) moves() []string {
	moves := []string{"run", "jump"}
	if s.game.Abilities.Boots {
		moves = append(moves, "boots")
	}
	moves = append(moves, "swing")
	if s.game.Abilities.GreatPick {
		moves = append(moves, "great-pick")
	}
	return append(moves, "drop", "pogo")
}

// help lists the controls. Keys and a mouse lie side by side and either may open it, so it shows both.
func (s *Scene) help() game.Scene {
	const width, column, line = 200, 120, 19
	moves := s.moves()
	return game.Dialog(func(u *ui.UI) {
		forms := []string{""}
		if u.Device == input.Mouse || u.Device == input.Keyboard {
			forms = []string{".mouse", ".keys"}
		}
		body, closed := u.Dialog(u.Lang.Get("cave.help"), width+len(forms)*column, len(moves)*line+ui.Gap+u.Row)
		for _, move := range moves {
			row := ui.CutTop(&body, line)
			u.Label(row, u.Lang.Get("cave.controls."+move), gfx.Pen{})
			for _, form := range forms {
				u.Label(row, s.inTheirWords("cave.how."+cmp.Or(sameControl[move], move)+form), gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.End})
				ui.CutRight(&row, column+2*ui.Padding)
			}
		}
		if u.Button(ui.CutBottom(&body, u.Row), ui.Button{Key: "menu.done", Kind: ui.Main}) || closed {
			s.env.Close()
		}
	})
}

// gift shows a precious find, and says what it is for.
func (s *Scene) gift(item cave.Item) game.Scene {
	const width, height = 300, 64
	use := map[cave.Item]string{cave.Boots: "cave.sign.boots", cave.GreatPick: "cave.sign.great-pick", cave.Heart: "cave.gift.heart", cave.Prize: "cave.ending.text"}[item]
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(s.itemName(item), width, height+u.Row)
		s.showcase(u, ui.CutTop(&body, height), item, s.inTheirWords(use))
		if u.Button(body, ui.Button{Key: "cave.gift.onward", Kind: ui.Main}) || closed {
			s.env.Close()
		}
	})
}

// showcase draws an item among turning rays, with words beside it.
func (s *Scene) showcase(u *ui.UI, r image.Rectangle, item cave.Item, text string) {
	const rays = 8
	r.Max.Y -= ui.Gap
	well := ui.CutLeft(&r, r.Dy())
	u.Well(well, gfx.Night.Mix(gfx.Berry, .25))
	centre := gfx.Middle(well)
	rim := func(turn float64) grid.Vec {
		sin, cos := math.Sincos(2*math.Pi*turn/rays + float64(u.Ticks)/90)
		return centre.Add(grid.V(cos, sin).Mul(float64(well.Dx()/2 - 3)))
	}
	for i := range rays {
		u.Polygon([]grid.Vec{centre, rim(float64(i)), rim(float64(i) + .5)}, gfx.Gold.Fade(.35))
	}
	picture := s.picture(item)
	u.Styled(picture, centre.Sub(gfx.Middle(picture.Bounds()).Mul(2)).Add(grid.V(0, gfx.Wave(u.Ticks, 90))), gfx.Style{Scale: grid.V(2, 2)})
	ui.CutLeft(&r, ui.Padding)
	u.Paragraph(ui.Place(r, ui.Left, r.Dx(), u.Measure(text, r.Dx()).Y), text, gfx.Pen{})
}

func (s *Scene) itemName(item cave.Item) string {
	switch item {
	case cave.Gems, cave.Heart, cave.Prize:
		return s.env.Lang.Get("cave.item." + string(item))
	case cave.Boots, cave.GreatPick:
		return s.env.Lang.Get("farm.perk." + string(item))
	default:
		return s.env.Lang.Get("farm.item." + string(item))
	}
}

func (s *Scene) picture(item cave.Item) gfx.Sprite {
	switch item {
	case cave.Gems, cave.Heart, cave.Prize:
		return s.cast.Sprite("prize/" + string(item))
	case cave.Boots, cave.GreatPick:
		return s.items.Sprite("gift/" + string(item))
	default:
		return s.items.Sprite("item/" + string(item))
	}
}
