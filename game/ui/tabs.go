package ui

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
)

// Page fills the room of a tabbed dialog on each tick.
type Page func(u *UI, body image.Rectangle)

// Tab is one of a dialog's pages. Open makes the page afresh each time that it is chosen.
type Tab struct {
	// Key is the catalogue key of its label, and its ID. Icon may be empty.
	Key, Icon string
	Open      func() Page
}

// Tabs is a set of pages, of which one is open.
type Tabs struct {
	tabs   []Tab
	chosen int
	page   Page
}

// NewTabs opens one of some tabs.
func NewTabs(chosen int, tabs ...Tab) *Tabs { return &Tabs{tabs, chosen, tabs[chosen].Open()} }

// Show draws the tabs across a strip that is wider than it is high, or else down it, and the open page in body.
func (t *Tabs) Show(u *UI, strip, body image.Rectangle) {
	if u.age == 1 {
		u.Focus(ID{Name: t.tabs[t.chosen].Key})
	}
	for i, tab := range t.tabs {
		box := Place(strip, Top, strip.Dx(), u.Row).Add(image.Pt(0, i*u.Row))
		if strip.Dx() > strip.Dy() {
			box = Share(strip, i, len(t.tabs))
		}
		if u.Option(box, Button{Key: tab.Key, Icon: tab.Icon}, i == t.chosen) && i != t.chosen {
			t.chosen, t.page = i, tab.Open()
		}
	}
	t.page(u, body)
}

// Sheet starts a dialog that is as wide as the screen. It returns a row for its heading or tabs, the room
// below, and whether the player closed it, in any of the ways that close a Dialog.
func (u *UI) Sheet(tallest int) (header, body image.Rectangle, closed bool) {
	const widest = 660
	u.Scrim()
	u.Navigate()
	u.dialog = Place(u.Screen, Centre, min(widest, u.Screen.Dx()), min(tallest, u.Screen.Dy()))
	u.blankBand(u.dialog)
	body = u.Panel(u.dialog)
	header = CutTop(&body, u.Row)
	u.heading = header
	body.Min.Y += Gap
	closed = u.Button(CutRight(&header, u.Row), Button{Key: closeID.Name, Icon: "icon/close", IconOnly: true, Kind: Danger, Shortcut: input.Back})
	header.Max.X -= Gap
	return header, body, closed || u.tappedOutside()
}

// Pager shows arrows around a title, or around the page's number if that is empty, and returns the page to show.
func (u *UI) Pager(row image.Rectangle, page, pages int, title string) int {
	if u.Button(CutLeft(&row, 2*u.Row), Button{Key: "ui.page-back"}) {
		page += pages - 1
	}
	if u.Button(CutRight(&row, 2*u.Row), Button{Key: "ui.page-next"}) {
		page++
	}
	page %= pages
	if title == "" {
		title = u.Lang.Get("ui.page-of", u.Lang.Int(page+1), u.Lang.Int(pages))
	}
	u.Label(row, title, gfx.Pen{Bold: true, Align: gfx.Centre})
	return page
}
