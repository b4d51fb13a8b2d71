package farm

import (
	"image"
	"slices"
	"unicode/utf8"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// moods is in the order of a portrait's frames.
var moods = []farm.Mood{farm.Calm, farm.Happy, farm.Cross}

// speech returns the box in which a resident says a line. A press anywhere finishes the line, then closes it.
func (s *Scene) speech(said farm.Spoke) game.Scene {
	const width, portrait, charactersPerTick = 360, 58, 2
	key, hurried := "farm."+said.Who+"."+said.Line, false
	face := s.env.Icons.Clip("portrait/"+said.Who).At(0, slices.Index(moods, said.Mood)).Body
	return game.Dialog(func(u *ui.UI) {
		text := u.Lang.Get(key)
		shown := u.Age() * charactersPerTick
		if hurried {
			shown = len(text)
		}
		finished := shown >= utf8.RuneCountInString(text)
		if u.Area(ui.ID{Name: "farm.talk.next"}, u.Bounds(), input.Confirm).Clicked || u.Pressed(input.Back) {
			if hurried = true; finished {
				s.env.Close()
				if s.farm.Resident(said.Who).Trades {
					s.env.Open(s.stall())
				}
			}
		}

		body := u.Panel(ui.Place(u.Screen, ui.Bottom, width, portrait+2*ui.Padding))
		well := ui.CutLeft(&body, portrait)
		u.Well(well, gfx.Sky)
		u.Centred(face, well.Inset(1), 0)
		ui.CutLeft(&body, ui.Padding)
		heading := ui.CutTop(&body, gfx.LineHeight+2)
		u.Label(heading, s.nameOf(said.Who), gfx.Pen{Color: gfx.Berry, Bold: true})
		if said.Reward > 0 {
			u.Icon(ui.CutRight(&heading, iconSide+ui.Gap), "icon/coin")
			u.Label(heading, u.Lang.Get("farm.reward", u.Lang.Int(said.Reward)), gfx.Pen{Color: gfx.Moss, Bold: true, Align: gfx.End})
		}
		onward := ui.Place(ui.CutRight(&body, iconSide), ui.Bottom, iconSide, iconSide)
		u.Typed(body, text, shown, gfx.Pen{})
		if finished && u.Device.Points() {
			u.Icon(onward.Add(image.Pt(int(1.5*gfx.Wave(u.Ticks, 40)), 0)), "icon/play")
		} else if finished {
			u.Keycap(gfx.Middle(onward).Add(grid.V(-8, 12)), input.Confirm)
		}
	})
}
