package farm

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// held returns the item that a tap on the field would use.
func (s *Scene) held() farm.Item {
	if s.farm.Arranging {
		return s.farm.Placing
	}
	return s.farm.Sowing
}

// holdables lists the seeds and fixtures in the bag. The list is valid until the next call.
func (s *Scene) holdables() []farm.Item {
	s.holdable = s.holdable[:0]
	for _, item := range s.farm.Rules.Items {
		if s.farm.Bag[item] > 0 && !s.farm.Rules.Entry(item).Traded() && s.farm.AtHome() {
			s.holdable = append(s.holdable, item)
		}
	}
	return s.holdable
}

func (s *Scene) hold(item farm.Item) {
	if s.sounding(sound.Select, s.host.Hold(item)) {
		s.say(s.itemName(item), s.farm.Hunter.Cell.Sub(image.Pt(1, 1)), gfx.Cream)
	}
}

func (s *Scene) cycleHand(by int) {
	if items := s.holdables(); len(items) > 0 {
		s.hold(items[(slices.Index(items, s.held())+by+2*len(items))%len(items)])
	}
}

// handPanel shows the held item among its neighbours in the bag, and returns its place.
func (s *Scene) handPanel(u *ui.UI) image.Rectangle {
	const most, frame = 6, 5
	all := s.holdables()
	first := max(0, min(slices.Index(all, s.held())-most/2, len(all)-most))
	items := all[first:min(first+most, len(all))]
	panel := ui.Place(u.Screen, ui.BottomRight, len(items)*u.Row+2*frame, u.Row+2*frame)
	if len(items) == 0 {
		return panel
	}
	u.Panel(panel)
	row := panel.Inset(frame)
	for _, item := range items {
		slot := ui.CutLeft(&row, u.Row)
		if u.Area(ui.ID{Name: string(item)}, slot, input.None).Clicked {
			s.hold(item)
		}
		if item == s.held() {
			slot = slot.Sub(image.Pt(0, 3))
		}
		u.Slot(slot, item == s.held())
		u.Stack(slot, &ui.Card{Picture: s.picture(item), Count: s.farm.Bag[item]})
	}
	if !u.Device.Points() && len(all) > 1 {
		u.Keycap(grid.V(gfx.Middle(panel).X, float64(panel.Min.Y-9)), input.Next)
	}
	return panel
}
