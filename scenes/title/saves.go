package title

import (
	"errors"
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/saves"
)

// savesDialog exports any scene's save, and imports one.
func savesDialog(env *game.Env) game.Scene {
	const width, columns = 420, 3
	var names, keys []string
	for _, kind := range saves.Kinds(env.Files()) {
		for _, name := range kind.Names {
			if _, found := env.Store.Export(name); found {
				names, keys = append(names, name), append(keys, "saves."+name)
			}
		}
	}
	rows := (len(names) + columns - 1) / columns
	return game.Dialog(func(u *ui.UI) {
		advice := u.Lang.Get("saves.advice")
		height := u.Measure(advice, width).Y + ui.Padding
		body, closed := u.Dialog(u.Lang.Get("saves.title"), width, height+(rows+1)*u.Row+ui.Gap)
		u.Paragraph(ui.CutTop(&body, height), advice, gfx.Pen{Align: gfx.Centre})
		for i, name := range names {
			cell := ui.Column(ui.Place(body, ui.Top, width, u.Row), i%columns, columns).Add(image.Pt(0, i/columns*u.Row))
			if u.Button(cell, ui.Button{Key: keys[i], Icon: "icon/export"}) {
				env.ExportSave(name)
			}
		}
		if u.Button(ui.CutBottom(&body, u.Row), ui.Button{Key: "saves.import", Icon: "icon/open", Kind: ui.Main}) {
			env.Close()
			env.Pick(game.SaveEnding)
		} else if closed {
			env.Close()
		}
	})
}

// Open implements game.Opener. Checking a save is as much work as opening it, so that is done behind a transition.
func (s *scene) Open(f port.File) {
	s.env.Switch(func() game.Scene {
		s.importSave(f)
		return New(s.env)
	})
}

// importSave puts a save into a free slot of its scene, or else asks which to replace.
func (s *scene) importSave(f port.File) {
	env := s.env
	envelope, kind, err := saves.Kinds(env.Files()).Check(f.Data)
	switch {
	case errors.Is(err, store.ErrTooNew):
		env.Refuse(env.Lang.Get("saves.too-new"))
		return
	case err != nil:
		env.RefuseFile(f, err)
		return
	case kind.Names == nil:
		env.Refuse(env.Lang.Get("saves.no-game"))
		return
	}
	into := func(name string) {
		env.Store.Import(name, envelope)
		for slot := range game.JourneySlots {
			if name == game.SlotName(slot) {
				s.choose(slot)
			}
		}
		env.Toast(env.Lang.Get("saves.imported", env.Lang.Get("saves."+name)))
	}
	if free := slices.IndexFunc(kind.Names, env.Store.Vacant); free >= 0 {
		into(kind.Names[free])
		return
	}
	env.Open(askWhichToReplace(env, kind.Names, func(name string) {
		into(name)
		env.Go(game.Title)
	}))
}

// askWhichToReplace starts with the focus on declining.
func askWhichToReplace(env *game.Env, names []string, replace func(name string)) game.Scene {
	const width = 260
	return game.Dialog(func(u *ui.UI) {
		question := u.Lang.Get("saves.replace-question")
		height := u.Measure(question, width).Y + ui.Padding
		body, closed := u.Dialog(u.Lang.Get("saves.import"), width, height+(len(names)+1)*u.Row)
		u.Paragraph(ui.CutTop(&body, height), question, gfx.Pen{Align: gfx.Centre})
		if u.Button(ui.CutBottom(&body, u.Row), ui.Button{Key: "menu.cancel"}) || closed {
			env.Close()
		}
		for i, name := range names {
			label := u.Lang.Get("saves.replace", u.Lang.Get("saves."+name))
			if u.Button(ui.CutTop(&body, u.Row), ui.Button{Key: "saves.replace", Index: i, Label: label, Kind: ui.Danger}) {
				env.Close()
				replace(name)
			}
		}
	})
}
