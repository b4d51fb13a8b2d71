package workshop

import (
	"cmp"
	"errors"
	"image"
	"strconv"
	"strings"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/port"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/workshop"
)

// The endings of exported files. Any file is opened by what it holds.
const mapEnding, textEnding = ".map", ".txt"

// Open implements game.Opener. What cannot be read leaves the work as it is, and what can is a step that Undo takes back.
func (s *Scene) Open(f port.File) {
	s.chores.do(func(pass workshop.Pass) { s.open(f, pass) })
}

func (s *Scene) open(f port.File, pass workshop.Pass) {
	opened, err := workshop.OpenPaced(f.Data, pass)
	if err != nil {
		s.env.Refuse(s.env.Lang.Get("workshop.files.not-opened", s.reason(err)))
		return
	}
	s.env.CloseAll()
	s.env.Sound.Play(sound.Page)
	if s.maps.walker != nil {
		s.maps.comeBack()
	}
	if opened.Board != nil {
		s.roads.receive(workshop.Kept{Board: *opened.Board, Solution: opened.Solution})
	} else {
		s.maps.receive(opened, pass)
	}
}

// receive opens a level. The board in hand goes on the shelf first, as Undo does not outlast a visit.
func (r *roadBench) receive(level workshop.Kept) {
	news := "workshop.files.level-opened"
	if r.Board != level.Board && r.Board != workshop.FirstBoard() {
		switch err := r.shelf.Keep(r.inHand()); {
		case err == nil:
			news = "workshop.files.level-swapped"
		case errors.Is(err, workshop.ShelfFull):
			news = "workshop.files.level-unkept"
		}
	}
	r.settings.Bench = workshop.RoadBench
	r.load(level)
	r.say(r.env.Lang.Get(news))
}

func (m *mapBench) receive(opened workshop.Opened, pass workshop.Pass) {
	if opened.SideView {
		pass(len(opened.Field.Tiles))
		startAtTheCentre(opened.Field)
	}
	opened.Field.Recipe = m.Recipe
	m.settings.Bench = workshop.SearchBench
	pass(len(opened.Field.Tiles))
	m.remake(pass, func() { m.Swap(*opened.Field) })
	m.setLayout(workshop.Squares)
	m.lens.pace, m.fitted = watching, true
	m.say(m.env.Lang.Get("workshop.files.map-opened", strconv.Itoa(m.Width), strconv.Itoa(m.Bounds().Dy())))
}

// action is a button of a dialog, which closes before do is called.
type action struct {
	ui.Button
	do func()
}

// choices returns a dialog of a paragraph over buttons in columns. A code, if there is one, stands between them.
func (s *Scene) choices(key, code string, columns int, actions ...action) game.Scene {
	const width = 340
	title, about := key+".title", key+".about"
	return game.Dialog(func(u *ui.UI) {
		text := u.Prompt(about)
		textHeight, codeHeight := u.Measure(text, width).Y+ui.Gap, 0
		if code != "" {
			codeHeight = u.Font.Measure(code, width-2*ui.Padding, true).Y + 3*ui.Gap
		}
		body, closed := u.Dialog(u.Lang.Get(title), width, textHeight+codeHeight+(len(actions)+columns-1)/columns*u.Row)
		u.Paragraph(ui.CutTop(&body, textHeight), text, gfx.Pen{Align: gfx.Centre})
		if well := ui.CutTop(&body, codeHeight); code != "" {
			well.Max.Y -= ui.Gap
			u.Well(well, gfx.Cream)
			u.Paragraph(ui.Place(well, ui.Centre, width-2*ui.Padding, well.Dy()-2*ui.Gap), code, gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.Centre})
		}
		if closed {
			s.env.Close()
		}
		for i, a := range actions {
			row := ui.Place(body, ui.Top, body.Dx(), u.Row).Add(image.Pt(0, i/columns*u.Row))
			if u.Button(ui.Column(row, i%columns, columns), a.Button) && !closed {
				s.env.Close()
				a.do()
			}
		}
	})
}

func (s *Scene) openAction() action {
	return action{ui.Button{Key: "workshop.files.open", Icon: "icon/open"}, func() { s.env.Pick(mapEnding, textEnding) }}
}

func (m *mapBench) files() game.Scene {
	m.catchUp()
	return m.choices("workshop.files", "", 1,
		m.openAction(),
		action{ui.Button{Key: "workshop.files.export-grid", Icon: "icon/export"}, func() { m.export("grid"+mapEnding, m.GridFile) }},
		action{ui.Button{Key: "workshop.files.export-collision", Icon: "icon/export"}, func() { m.export("collision"+textEnding, m.CollisionFile) }},
	)
}

func (m *mapBench) export(name string, write func(workshop.Pass) []byte) {
	m.chores.do(func(pass workshop.Pass) {
		file := write(pass)
		pass(len(file))
		m.env.Export(name, file)
	})
}

func (r *roadBench) share() game.Scene {
	env, code := r.env, r.Code()
	// The code stays on show, as there may be no clipboard.
	hand := func(text string) {
		env.Open(r.share())
		env.Copy(text)
	}
	link := action{ui.Button{Key: "workshop.share.link", Icon: "icon/share", Kind: ui.Main}, func() { hand(workshop.Link(env.Port.Address(), code)) }}
	if env.Port.Address() == "" {
		link.Refusal = env.Lang.Get("workshop.share.no-link")
	}
	key := "workshop.share"
	if verdict := r.judge.Verdict; verdict == workshop.Impossible || verdict == workshop.Unsolved {
		key = "workshop.share-unwon"
	}
	return r.choices(key, strings.ReplaceAll(code, "-", " "), 2,
		action{ui.Button{Key: "workshop.share.copy", Icon: "icon/share", Kind: ui.Main}, func() { hand(code) }},
		link,
		action{ui.Button{Key: "workshop.share.paste"}, env.Paste},
		action{ui.Button{Key: "workshop.share.type"}, func() { r.askCode("") }},
		action{ui.Button{Key: "workshop.share.export", Icon: "icon/export"}, func() {
			env.Export(cmp.Or(r.name, "level")+textEnding, []byte(r.judge.Level.String()))
		}},
		r.openAction(),
	)
}

// askCode asks again after a slip, with the text as it was typed.
func (r *roadBench) askCode(typed string) {
	r.env.Open(menu.AskText(r.env, "workshop.share.type", typed, workshop.LongestCode, func(text string) {
		if board, err := workshop.ParseCode(text); r.done(err) {
			r.receive(workshop.Kept{Board: board})
		} else {
			r.askCode(text)
		}
	}))
}
