package journey

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// showRail lays a town's line before the player's eyes.
func (s *Scene) showRail(t *journey.Town) {
	s.env.Sound.Play(sound.Rail)
	s.frontier.Unroll(t.Line)
}

// linked celebrates the first train to a town.
func (s *Scene) linked(id string) game.Scene {
	const width, sceneHeight, runTicks = 340, 116, 90
	town, picture := s.game.Farm.Rules.Town(id), s.vignette(id)
	text := s.env.Lang.Get("journey.linked.text", s.townName(id), s.env.Lang.Get("farm.perk."+string(town.Gift))) + "\n" + s.env.Lang.Get("journey.linked."+id)
	s.env.Sound.Play(sound.Whistle)
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("journey.linked.title", s.townName(id)), width, sceneHeight+u.Measure(text, width).Y+2*ui.Padding+u.Row)
		view := ui.Place(ui.CutTop(&body, sceneHeight), ui.Centre, 2*picture.Bounds().Dx(), 2*picture.Bounds().Dy())
		u.Round(view.Inset(-2), gfx.Bark)
		u.Styled(picture, gfx.Middle(view), gfx.Style{Scale: grid.V(2, 2)})
		rails := drawTrack(u, view)
		run := gfx.EaseOut(gfx.Progress(u.Age(), runTicks))
		train := s.items.Clip("route-train").At(0, int(run*30)).Body
		u.Sprite(train, grid.V(float64(view.Min.X)+gfx.Lerp(20, 90, run), float64(rails+1-train.Bounds().Max.Y)))
		confetti(u, view.Inset(2))

		buttons := ui.CutBottom(&body, u.Row)
		u.Paragraph(body.Add(image.Pt(0, ui.Padding)), text, gfx.Pen{Align: gfx.Centre})
		if u.Button(ui.Column(buttons, 1, 2), ui.Button{Key: "journey.town.ride", Icon: "icon/train", Kind: ui.Main}) {
			s.env.Close()
			s.follow(townNote(id))
		}
		if u.Button(ui.Column(buttons, 0, 2), ui.Button{Key: "journey.not-now"}) || closed {
			s.env.Close()
		}
	})
}

// Climax comes before the words that hand over the seal, which would give it away.
func (h *farmHost) Climax(town *farm.Town, done func()) { h.s.env.Open(h.s.climaxPage(town.ID, done)) }

// climax is for a seal whose page has not been seen, as when the game was closed on it. Otherwise it is nil.
func (s *Scene) climax(town string) game.Scene {
	if s.seen("climax/" + town) {
		return nil
	}
	return s.climaxPage(town, func() {})
}

// climaxPage shows how a town's story ends.
func (s *Scene) climaxPage(town string, done func()) game.Scene {
	pages := []page{{"climax." + town, sound.Page, sound.TownAmbience(town), nil}}
	return s.pictureBook("climax", pages, sound.TownMusic(town), func() {
		s.see("climax/" + town)
		done()
	})
}

// confetti falls through a rectangle, as a function of the time alone.
func confetti(u *ui.UI, r image.Rectangle) {
	const specks = 36
	colors := [...]gfx.Color{gfx.Gold, gfx.Brick, gfx.White, gfx.Berry, gfx.Lake}
	for i := range specks {
		luck := int(world.Hash(0, i, 0) >> 44)
		at := image.Pt(ui.Gap+luck%(r.Dx()-2*ui.Padding)+int(3*gfx.Wave(u.Ticks+luck, 70)), (luck>>8+u.Ticks*(3+i%3)/8)%(r.Dy()-2))
		u.Fill(image.Rect(0, 0, 2+i%2, 2).Add(r.Min).Add(at), colors[i%len(colors)])
	}
}
