package title

import (
	"image"
	"log"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/journey"
)

// slot is what is known of one of the Journey's saves without loading it.
type slot struct {
	journey.Slot
	// found is set if it can be gone on with, and trouble if something is there that cannot be, or not all of it.
	found   bool
	trouble store.Trouble
}

func (s slot) empty() bool { return !s.found && s.trouble == "" }

// playable reports whether playing in the slot costs nothing. The store leaves alone what it cannot open.
func (s slot) playable() bool { return s.found || s.empty() || s.trouble == store.Unread }

func (s *scene) readSlots() {
	for i := range s.slots {
		slot := slot{}
		slot.found, slot.trouble = store.Peek(s.env.Store, game.SlotName(i), func(save struct{ Slot journey.Slot }) error {
			slot.Slot = save.Slot
			return nil
		})
		s.slots[i] = slot
	}
}

// current returns the slot that the main button opens: the last one played, or any other with a journey in it, or a free one.
func (s *scene) current() int {
	if last := s.env.Settings().Slot; s.slots[last].found {
		return last
	}
	if i := slices.IndexFunc(s.slots[:], func(s slot) bool { return s.found }); i >= 0 {
		return i
	}
	return max(0, slices.IndexFunc(s.slots[:], slot.empty))
}

func (s *scene) play(slot int) {
	s.choose(slot)
	s.env.Go(game.Journey)
}

// choose makes a slot the one that Continue opens.
func (s *scene) choose(slot int) {
	if settings := s.env.Settings(); settings.Slot != slot {
		settings.Slot = slot
		s.env.ChangeSettings(settings)
	}
}

// erase reports whether a slot could be emptied, and tells the player if not.
func (s *scene) erase(slot int) bool {
	err := s.env.Store.Delete(game.SlotName(slot))
	if err != nil {
		log.Print(err)
		s.env.Refuse(s.env.Lang.Get("saves.not-deleted"))
	}
	s.readSlots()
	return err == nil
}

func (s *scene) progress(slot slot) string {
	words, key := s.env.Lang, "title.slot.progress"
	switch {
	case slot.empty():
		return words.Get("title.slot.empty")
	case slot.trouble == store.TooNew:
		return words.Get("title.slot.too-new")
	case !slot.found:
		return words.Get("title.slot.unreadable")
	case slot.Finished:
		key = "title.slot.finished"
	}
	return words.Get(key, words.Int(slot.Day), words.Int(slot.Seals), menu.Duration(s.env, slot.Seconds))
}

func (s *scene) slotsDialog() game.Scene {
	const width = 480
	return game.Dialog(func(u *ui.UI) {
		height := u.Row + 2*ui.Gap
		body, closed := u.Dialog(u.Lang.Get("title.slots"), width, len(s.slots)*(height+ui.Gap)+u.Row)
		for i := range s.slots {
			s.slotRow(u, ui.CutTop(&body, height), i)
			ui.CutTop(&body, ui.Gap)
		}
		bring := ui.Button{Key: "title.slot.import", Icon: "icon/open"}
		if u.Button(ui.Place(body, ui.Right, u.ButtonWidth(bring), u.Row), bring) {
			s.env.Pick(game.SaveEnding)
		}
		if closed {
			s.env.Close()
		}
	})
}

func (s *scene) slotRow(u *ui.UI, r image.Rectangle, i int) {
	const playWidth = 104
	env, slot, name := s.env, s.slots[i], game.SlotName(i)
	u.Well(r, gfx.Cream)
	r = r.Inset(ui.Gap)
	play := ui.Button{Key: "title.slot.new", Index: i, Icon: "icon/flag"}
	if slot.found {
		play = ui.Button{Key: "title.slot.continue", Index: i, Icon: "icon/play", Kind: ui.Main}
	}
	overwrite := func() {
		env.Open(menu.Confirm(env, "title.overwrite", func() {
			if s.erase(i) {
				s.play(i)
			}
		}))
	}
	switch pressed := u.Button(ui.CutLeft(&r, playWidth), play); {
	case pressed && slot.playable():
		s.play(i)
	case pressed:
		overwrite()
	}
	tools := ui.CutRight(&r, 3*u.Row)
	ui.CutLeft(&r, ui.Padding)
	r = ui.Place(r, ui.Centre, r.Dx(), 2*gfx.LineHeight)
	u.Label(ui.CutTop(&r, gfx.LineHeight), u.Lang.Get("title.slot.name", u.Lang.Int(i+1)), gfx.Pen{Color: gfx.Berry, Bold: true})
	u.Label(r, s.progress(slot), gfx.Pen{})
	tool := func(key, icon string, offered bool) bool {
		box := ui.CutLeft(&tools, u.Row)
		return offered && u.Button(box, ui.Button{Key: key, Index: i, Icon: icon, IconOnly: true})
	}
	if tool("title.slot.export", "icon/export", slot.found) {
		env.ExportSave(name)
	}
	if tool("title.slot.overwrite", "icon/restart", slot.found) {
		overwrite()
	}
	if tool("title.slot.delete", "icon/bin", !slot.empty()) {
		env.Open(menu.Confirm(env, "title.delete", func() { s.erase(i) }))
	}
}
