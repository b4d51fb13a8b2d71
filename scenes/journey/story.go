package journey

import (
	"image"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// page is a picture of the story. Its words are journey.story.<picture>.
type page struct {
	picture  string
	effect   sound.Effect
	ambience sound.Ambience
	extras   []extra
}

// extra is something that a picture shows only in some journeys. It stands at half size before a layer, so far from the middle.
type extra struct {
	clip  gfx.Clip
	layer int
	at    image.Point
}

// pageSize is the part of a page's picture that is always covered, however its layers drift.
var pageSize = image.Pt(320, 150)

func (s *Scene) opening() game.Scene {
	pages := []page{
		{"railway", sound.Whistle, sound.Birds, nil}, {"storm", sound.Thunder, sound.Rain, nil},
		{"seven", sound.Page, sound.Wind, nil}, {"setting-out", sound.Neigh, sound.Birds, nil},
	}
	return s.pictureBook("story", pages, sound.TitleMusic, func() { s.see("opening") })
}

// pictureBook shows some pages of a sheet over the whole window, and then closes and calls done.
func (s *Scene) pictureBook(sheet string, pages []page, music sound.Music, done func()) game.Scene {
	const fadeTicks, skipRoom, textHeight = 24, 104, 3*gfx.LineHeight + 3*ui.Gap
	size, shown := pageSize, 0
	var typing ui.Typing
	return game.Dialog(func(u *ui.UI) {
		p := pages[shown]
		text := u.Lang.Get("journey.story." + p.picture)
		u.Sound.Ambience(p.ambience)
		if u.Sound.Music(music); typing.Age == 0 {
			u.Sound.Play(p.effect)
		}
		u.Fill(u.Bounds(), gfx.Night)
		skipped := u.Pressed(input.Back)
		onward := typing.Read(u, "journey.story.next", text)
		skipped = skipButton(u) || skipped

		room := u.Display.Safe()
		words := ui.CutBottom(&room, textHeight).Inset(ui.Gap)
		zoom := enlargement(size, room.Size(), u.Display.Scale())
		frame := grid.VecOf(size).Mul(zoom).Round()
		canvas := ui.Place(room, ui.Centre, frame.X, frame.Y)
		drawLayers(u, s.env.Art.Sheet(sheet).Clip(p.picture), canvas, zoom, typing.Age, p.extras...)
		u.Fill(canvas, gfx.Night.Fade(1-gfx.Progress(typing.Age, fadeTicks)))
		words.Min.X, words.Max.X = max(words.Min.X, canvas.Min.X), min(words.Max.X-skipRoom, canvas.Max.X)
		promptRoom := u.PromptWidth() + ui.Gap
		written := u.Measure(text, words.Dx()-promptRoom-ui.Gap)
		words = ui.Place(words, ui.Centre, written.X+promptRoom, written.Y)
		typing.Prompt(u, ui.Place(ui.CutRight(&words, promptRoom), ui.Right, u.PromptWidth(), ui.IconSide), text)
		typing.Write(u, words, text, gfx.Pen{Color: gfx.Cream})

		if skipped || onward && shown == len(pages)-1 {
			s.env.Close()
			done()
		} else if onward {
			shown, typing = shown+1, ui.Typing{}
		}
	})
}

// enlargement returns the zoom at which a picture fills some room. It is a whole number of device
// pixels unless that would waste much.
func enlargement(picture, room image.Point, scale float64) float64 {
	const thrift = .88
	most := min(float64(room.X)/float64(picture.X), float64(room.Y)/float64(picture.Y))
	if whole := math.Floor(most*scale) / scale; whole >= thrift*most {
		return whole
	}
	return most
}

// drawLayers draws a picture whose frames are its layers, from the back. The nearer ones drift further.
// If it has several facings, they are the beats of its motion.
func drawLayers(u *ui.UI, picture gfx.Clip, r image.Rectangle, zoom float64, ticks int, extras ...extra) {
	const driftTicks, drift, beatTicks = 900, 8, 9
	size := grid.VecOf(r.Size()).Mul(1 / zoom).Round()
	for i := range picture.Len() {
		shift := math.Round(drift * float64(i+1) / float64(picture.Len()) * gfx.Wave(ticks, driftTicks))
		window := ui.Place(image.Rectangle{}, ui.Centre, size.X, size.Y).Add(image.Pt(int(shift), 0))
		middle, style := gfx.Middle(r).Sub(grid.V(shift*zoom, 0)), gfx.Style{Scale: grid.V(zoom, zoom)}
		u.Styled(picture.At(ticks/beatTicks, i).Body.Crop(window), middle, style)
		for _, e := range extras {
			if e.layer == i {
				u.Styled(e.clip.At(0, ticks/beatTicks).Body, middle.Add(grid.VecOf(e.at).Mul(zoom)), gfx.Style{Scale: style.Scale.Mul(.5)})
			}
		}
	}
}

func skipButton(u *ui.UI) bool {
	skip := ui.Button{Key: "journey.story.skip", Icon: "icon/fast", Shortcut: input.Menu}
	return u.Button(ui.Place(u.Screen, ui.BottomRight, u.ButtonWidth(skip), u.Row), skip)
}

// remark is something that one of the cast says.
type remark struct {
	// who names a portrait, and the text farm.<who>.name.
	who  string
	mood farm.Mood
	text string
}

// line returns a remark whose words are journey.say.<id>.
func (s *Scene) line(who string, mood farm.Mood, id string, args ...string) remark {
	return remark{who, mood, s.env.Lang.Get("journey.say."+id, args...)}
}

// speech shows a remark in the box that the Farm's people use.
func (s *Scene) speech(r remark) game.Scene {
	var typing ui.Typing
	return game.Dialog(func(u *ui.UI) {
		if typing.Read(u, "journey.say.next", r.text) {
			s.env.Close()
		}
		u.Speech(&typing, s.portrait(r.who, r.mood), s.named("farm.", r.who, ".name"), r.text)
	})
}

func (s *Scene) portrait(who string, mood farm.Mood) gfx.Sprite {
	return s.env.Art.Sheet("portraits").Clip(who).At(0, int(mood)).Body
}

// offer shows a remark that asks for an answer. accept is the button that says yes, and do what follows it.
func (s *Scene) offer(title string, r remark, accept ui.Button, do func()) game.Scene {
	const width, side = 340, ui.PortraitSide
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(title, width, max(side, u.Measure(r.text, width-side-ui.Padding).Y)+ui.Padding+u.Row)
		buttons := ui.CutBottom(&body, u.Row)
		u.Portrait(ui.Place(ui.CutLeft(&body, side+ui.Padding), ui.TopLeft, side, side), s.portrait(r.who, r.mood), 0)
		u.Paragraph(body, r.text, gfx.Pen{})
		if u.Button(ui.Column(buttons, 1, 2), accept) {
			s.env.Close()
			do()
		}
		if u.Button(ui.Column(buttons, 0, 2), ui.Button{Key: "journey.not-now"}) || closed {
			s.env.Close()
		}
	})
}
