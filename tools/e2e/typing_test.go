//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"homeward/game/lang"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/workshop"
)

// compose strikes a key that an input method takes, which commits some text and then shows more.
func (b tab) compose(code, committed, composing string) {
	b.t.Helper()
	const processKey = 229
	key := cdpinput.DispatchKeyEventParams{Type: cdpinput.DispatchKeyEventTypeRawKeyDown, Key: "Process", Code: code, WindowsVirtualKeyCode: processKey}
	call(b, cdpinput.DispatchKeyEvent, key)
	if committed != "" {
		call(b, cdpinput.InsertText, cdpinput.InsertTextParams{Text: committed})
	}
	if end := int64(len([]rune(composing))); composing != "" || committed == "" {
		call(b, cdpinput.ImeSetComposition, cdpinput.ImeSetCompositionParams{Text: composing, SelectionStart: end, SelectionEnd: end})
	}
	b.frames(3)
	key.Type = cdpinput.DispatchKeyEventTypeKeyUp
	call(b, cdpinput.DispatchKeyEvent, key)
}

func (b tab) savedShelf() (shelf workshop.Shelf) {
	b.t.Helper()
	b.saveNow()
	store.Load(store.New(b.saves()), workshop.SaveName, func(save workshop.Save) (err error) {
		_, shelf, err = save.Restore()
		return err
	})
	return shelf
}

func (s site) nameLevel(t *testing.T) {
	board := workshop.FirstBoard()
	board.Town = 2
	h, b := s.open(t, desktop())
	b.do(chromedp.Navigate(fmt.Sprintf("%s&seed=%d&mute", workshop.Link(h.address, board.Code()), tours.Seed)))
	b.settlesAt("ready")
	config := tours.Config(lang.English, b.on.size)
	config.File = &port.File{Data: []byte(board.Code())}
	g := b.startTwin(config)
	g.tap(g.find("workshop.shelf.title"))
	// Under a scrim one colour fills the screen, and how a renderer rounds it would decide a comparison.
	typing := func() bool { return b.text("document.activeElement.tagName") == "TEXTAREA" }
	for _, widget := range []string{"workshop.shelf.keep", "workshop.shelf.rename"} {
		g.press(g.find(widget))
		b.check(g.pilot.Run(func(p *pilot.Pilot) { p.Click(widget) }))
		b.frames(3)
	}
	b.until("the field has the keyboard before the first key", typing)

	b.do(chromedp.KeyEvent("A"))
	b.frames(3)
	// On a Korean keyboard these keys are also Down, Menu, Run and the like.
	for _, stroke := range [][3]string{
		{"KeyS", "", "ㄴ"}, {"KeyM", "", "느"}, {"KeyR", "", "늑"}, {"KeyE", "늑", "ㄷ"}, {"KeyP", "", "데"},
		{"Backspace", "", "ㄷ"}, {"Backspace", "", ""}, {"KeyE", "", "ㄷ"}, {"KeyO", "", "대"}, {"Enter", "대", ""},
	} {
		b.compose(stroke[0], stroke[1], stroke[2])
	}
	for _, key := range []string{" ", "m", "z", kb.Backspace, "2"} {
		b.do(chromedp.KeyEvent(key))
		b.frames(3)
	}
	// As from a real keyboard, the line break comes with the stroke, so that the page can prevent it.
	enter := cdpinput.DispatchKeyEventParams{Type: cdpinput.DispatchKeyEventTypeKeyDown, Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: '\r'}
	call(b, cdpinput.DispatchKeyEvent, enter)
	enter.Type, enter.Text = cdpinput.DispatchKeyEventTypeKeyUp, ""
	call(b, cdpinput.DispatchKeyEvent, enter)
	b.until("the field closes", func() bool { return !typing() })
	if shelf := b.savedShelf(); len(shelf) != 1 || shelf[0].Name != "A늑대 m2" || shelf[0].Board != board {
		t.Errorf("the shelf holds %d levels: %.60s", len(shelf), fmt.Sprint(shelf))
	}

	// The keys are the game's again, and the map's shader draws as it does on a desktop.
	b.do(chromedp.KeyEvent(kb.Escape))
	b.frames(3)
	b.check(g.pilot.Run(func(p *pilot.Pilot) {
		p.Back()
		p.Back()
	}))
	g.tap(g.find("workshop.bench.search"))
}
