package farm

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/farm"
)

// shadowTint turns a picture into a silhouette, for what has not been found yet.
var shadowTint = gfx.Color(0x302030).Fade(.45)

const cardWidth = 176

// drawSlot draws a picture in a hollow.
func drawSlot(u *ui.UI, slot image.Rectangle, picture gfx.Sprite, tint gfx.Color) {
	u.Slot(slot, false)
	u.Centred(picture, slot, tint)
}

// browser is pages of slots beside a card about the chosen one. The bag, the shop and the rest are browsers.
// Its entries stay as they are while it is open, so that nothing moves under the player's finger.
type browser struct {
	ui.Picker
	items []farm.Item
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

// chooseErrand starts a browser on what the hunter was sent for.
func (s *Scene) chooseErrand(b *browser) {
	b.Chosen, s.control.errand = max(0, slices.Index(b.items, s.control.errand)), ""
}

// show lays the browser out. It returns the chosen item, and the card to write about it on; the item
// is empty if there are none. Named items are rows while they fit two pages. action is the picker's Then.
func (b *browser) show(u *ui.UI, area image.Rectangle, action string, lookOf func(farm.Item) ui.Card) (farm.Item, card) {
	const leastSide = 33
	if len(b.items) == 0 {
		u.Label(area, u.Lang.Get("farm.nothing"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		return "", card{}
	}
	paper := ui.CutRight(&area, cardWidth)
	u.Well(paper, gfx.Cream)
	ui.CutRight(&area, ui.Gap)
	b.Cards, b.Then = b.Cards[:0], action
	for _, item := range b.items {
		c := lookOf(item)
		c.Key = string(item)
		b.Cards = append(b.Cards, c)
	}
	size := image.Pt(1, 1).Mul(max(leastSide, u.Row))
	if rows := area.Dy() / size.Y; len(b.items) <= 2*(rows-1) && b.Cards[0].Name != "" {
		size.X = area.Dx()
		// Slightly lower rows are better than a second page.
		if lower := area.Dy() / len(b.items); lower >= max(slotSide, u.Row) {
			size.Y = min(size.Y, lower)
		}
	}
	b.Grid(u, area, size)
	return b.items[b.Chosen], card{u, paper.Inset(ui.Padding - 2)}
}

// inBag is the look of an item by how many the hunter has.
func (s *Scene) inBag(item farm.Item) ui.Card {
	l := ui.Card{Picture: s.picture(item), Count: s.farm.Bag[item]}
	if l.Count == 0 {
		l.Tint = gfx.White.Fade(.35)
	}
	return l
}
