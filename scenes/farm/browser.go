package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// shadowTint turns a picture into a silhouette, for what has not been found yet.
var shadowTint = gfx.Color(0x302030).Fade(.45)

const slotColor gfx.Color = 0xecd2a0

const cardWidth = 176

// drawSlot draws a picture in a hollow.
func drawSlot(u *ui.UI, slot image.Rectangle, picture gfx.Sprite, tint gfx.Color) {
	u.Well(slot.Inset(1), slotColor)
	u.Centred(picture, slot, tint)
}

// drawStack draws a picture with a count, unless that is 0.
func drawStack(u *ui.UI, slot image.Rectangle, picture gfx.Sprite, count int, tint gfx.Color) {
	u.Centred(picture, slot, tint)
	if count > 0 {
		u.Text(u.Lang.Int(count), grid.VecOf(slot.Max).Sub(grid.V(2, 13)), gfx.Pen{Color: gfx.Cream, Outline: gfx.Ink, Bold: true, Align: gfx.End})
	}
}

func markChosen(u *ui.UI, slot image.Rectangle) {
	u.Round(slot.Inset(-1), gfx.Ink)
	u.Round(slot, gfx.Gold)
	u.Round(slot.Inset(2), gfx.Gold.Mix(gfx.Cream, .6))
}

// look is how one of a browser's entries is shown.
type look struct {
	picture gfx.Sprite
	count   int
	tint    gfx.Color
	// starred marks what deserves a second look, such as goods that this town wants.
	starred bool
	// name and price, if set, are written beside the picture while all entries fit as rows.
	name  string
	price int
}

// browser is pages of slots beside a card about the chosen one. The bag, the shop and the rest are browsers.
// Its entries stay as they are while it is open, so that nothing moves under the player's finger.
type browser struct {
	items        []farm.Item
	chosen, page int
}

func (s *Scene) browse(keep func(farm.Item) bool) *browser {
	b := &browser{}
	for _, item := range s.farm.Rules.Items {
		if keep(item) {
			b.items = append(b.items, item)
		}
	}
	return b
}

// show lays the browser out. It returns the chosen item, and the card to write about it on; the item
// is empty if there are none. With keys, choosing an item moves the focus on to action, if that is set.
func (b *browser) show(u *ui.UI, area image.Rectangle, action string, lookOf func(farm.Item) look) (farm.Item, *card) {
	const leastSide = 33
	if len(b.items) == 0 {
		u.Label(area, u.Lang.Get("farm.nothing"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		return "", nil
	}
	paper := ui.CutRight(&area, cardWidth)
	u.Well(paper, gfx.Cream)
	ui.CutRight(&area, ui.Gap)
	side := max(leastSide, u.Row)
	size, columns, rows := image.Pt(side, side), area.Dx()/side, area.Dy()/side
	switch {
	case len(b.items) <= rows && lookOf(b.items[0]).name != "":
		size.X, columns = area.Dx(), 1
	case len(b.items) > columns*rows:
		rows = (area.Dy() - u.Row) / side
		pager := ui.CutBottom(&area, u.Row)
		b.page = turnPage(u, ui.CutLeft(&pager, columns*side), b.page, (len(b.items)-1)/(columns*rows)+1, "")
	default:
		b.page = 0
	}
	for place := range columns * rows {
		slot := image.Rectangle{Max: size}.Add(area.Min).Add(image.Pt(place%columns*size.X, place/columns*size.Y))
		if i := b.page*columns*rows + place; i < len(b.items) {
			b.entry(u, slot, i, action, lookOf(b.items[i]))
		} else {
			u.Round(slot.Inset(2), gfx.Tan.Fade(.25))
		}
	}
	return b.items[b.chosen], &card{u, paper.Inset(ui.Padding - 2)}
}

func (b *browser) entry(u *ui.UI, slot image.Rectangle, i int, action string, l look) {
	state := u.Area(ui.ID{Name: string(b.items[i])}, slot, input.None)
	if state.Clicked || state.Lit && !u.Device.Points() && action == "" {
		if b.chosen = i; action != "" {
			u.Focus(ui.ID{Name: action})
		}
	}
	if slot = slot.Inset(1); state.Lit {
		u.FocusRing(slot)
	}
	if i == b.chosen {
		markChosen(u, slot)
	} else {
		u.Well(slot.Inset(1), slotColor)
	}
	square := ui.CutLeft(&slot, slot.Dy())
	drawStack(u, square, l.picture, l.count, l.tint)
	if l.starred {
		u.Sprite(u.Icons.Sprite("icon/star"), grid.VecOf(square.Min).Add(grid.V(6, 6)))
	}
	if !slot.Empty() {
		slot = slot.Inset(ui.Gap)
		u.Label(slot, l.name, gfx.Pen{Bold: true})
		drawCoins(u, slot, l.price, gfx.Pen{})
	}
}

// turnPage shows arrows around a title, or around the page's number if that is empty, and returns the page to show.
func turnPage(u *ui.UI, row image.Rectangle, page, pages int, title string) int {
	if u.Button(ui.CutLeft(&row, 2*u.Row), ui.Button{Key: "farm.page.back"}) {
		page += pages - 1
	}
	if u.Button(ui.CutRight(&row, 2*u.Row), ui.Button{Key: "farm.page.next"}) {
		page++
	}
	page %= pages
	if title == "" {
		title = u.Lang.Get("farm.page.of", u.Lang.Int(page+1), u.Lang.Int(pages))
	}
	u.Label(row, title, gfx.Pen{Bold: true, Align: gfx.Centre})
	return page
}

// inBag is the look of an item by how many the hunter has.
func (s *Scene) inBag(item farm.Item) look {
	l := look{picture: s.picture(item), count: s.farm.Bag[item]}
	if l.count == 0 {
		l.tint = gfx.White.Fade(.35)
	}
	return l
}
