package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/farm"
	"homeward/world/grid"
)

const (
	iconSide = 16
	slotSide = 28
	// frame is the room that a panel's frame takes around a row of slots.
	frame = 5
)

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	corner, clicked := menu.Button(u)
	if clicked {
		s.pause()
	}
	top := u.Screen
	top.Max.X = corner.Min.X - ui.Gap
	s.dayPanel(u, top)
	purse := s.pursePanel(u, top)
	s.goalPanel(u, u.Screen.Add(image.Pt(0, max(corner.Dy(), purse.Dy())+ui.Gap)))
	if !u.Covered() {
		s.bagPanel(u)
		above := u.Screen
		above.Max.Y = s.seedPanel(u).Min.Y - ui.Gap
		if prompt, _, ok := s.lesson(); ok {
			u.Note(above, ui.Bottom, prompt)
		}
	}
	s.flyPickups(u, ui.Place(purse.Inset(ui.Padding), ui.Left, iconSide, iconSide))
}

func (s *Scene) dayPanel(u *ui.UI, area image.Rectangle) {
	const width, height = 138, 46
	panel := ui.Place(area, ui.TopLeft, width, height)
	body := u.Panel(panel)
	heading := ui.CutTop(&body, gfx.LineHeight+1)
	u.Label(heading, u.Lang.Get("farm.day", u.Lang.Int(s.farm.Day)), gfx.Pen{Bold: true})
	place, icon := "farm.place", "icon/sun"
	if s.farm.Raining() {
		place, icon = "farm.rain", "icon/drop"
	}
	if s.farm.Daylight == 0 {
		icon = "icon/moon"
	}
	u.Label(heading, u.Lang.Get(place), gfx.Pen{Color: gfx.Bark, Align: gfx.End})
	u.Icon(ui.CutLeft(&body, iconSide), icon)
	ui.CutLeft(&body, ui.Gap)
	u.Bar(ui.Place(body, ui.Centre, body.Dx(), 8), s.light, gfx.Gold)

	bed := ui.Button{Key: "farm.bed", Icon: "icon/bed", IconOnly: true, Shortcut: input.EndTurn, Beckon: s.farm.Daylight == 0}
	if u.Button(ui.Place(area, ui.TopLeft, u.Row, u.Row).Add(image.Pt(width+ui.Gap, 0)), bed) {
		s.act(target{cell: s.farm.Building(farm.Sleep).At.Cell()})
	}
}

func (s *Scene) pursePanel(u *ui.UI, area image.Rectangle) image.Rectangle {
	const height, leastText = 30, 28
	s.purse = gfx.Lerp(s.purse, float64(s.farm.Coins), .15)
	coins := u.Lang.Int(int(s.purse + .5))
	panel := ui.Place(area, ui.TopRight, max(leastText, u.Width(coins, true))+iconSide+ui.Gap+2*ui.Padding, height)
	body := u.Panel(panel)
	u.Icon(ui.CutLeft(&body, iconSide), "icon/coin")
	u.Label(body, coins, gfx.Pen{Bold: true, Align: gfx.End})
	return panel
}

// goalPanel says what to do next for the open request.
func (s *Scene) goalPanel(u *ui.UI, area image.Rectangle) {
	request, asked := s.farm.Request()
	if request == nil {
		return
	}
	title, line, icon := u.Lang.Get("farm.goal.visit", s.nameOf(request.From)), "", "icon/talk"
	if held := s.farm.Goods[request.Item]; asked {
		title, icon = u.Lang.Get("farm.request."+request.ID), "item/"+string(request.Item)
		line = u.Lang.Get("farm.goal.collect", s.itemName(request.Item), u.Lang.Int(held), u.Lang.Int(request.Count))
		if held >= request.Count {
			line = u.Lang.Get("farm.goal.deliver", s.nameOf(request.From))
		}
	}
	text := u.Measure(line, area.Dx())
	panel := ui.Place(area, ui.TopRight, max(u.Width(title, true), text.X)+slotSide+2*ui.Padding, gfx.LineHeight+text.Y+2*ui.Padding)
	body := u.Panel(panel)
	u.Icon(ui.CutLeft(&body, slotSide).Sub(image.Pt(2, 0)), icon)
	u.Label(ui.CutTop(&body, gfx.LineHeight), title, gfx.Pen{Bold: true})
	u.Paragraph(body, line, gfx.Pen{Color: gfx.Bark})
	// The panel is also a shortcut to whoever is waiting.
	if r := s.farm.Resident(request.From); u.Area(ui.ID{Name: "farm.goal"}, panel, input.None).Clicked {
		s.act(target{r.Cell, r})
	}
}

// bagSlot returns where an item lies in the bag, among the kinds that the hunter holds.
// For no item it returns the place after the last.
func (s *Scene) bagSlot(u *ui.UI, item farm.Item) image.Rectangle {
	slot := ui.Place(u.Screen.Inset(frame), ui.BottomLeft, slotSide, slotSide)
	for other := range s.farm.Rules.Goods {
		if other == item {
			break
		}
		if s.farm.Goods[other] > 0 {
			slot = slot.Add(image.Pt(slotSide, 0))
		}
	}
	return slot
}

func (s *Scene) bagPanel(u *ui.UI) {
	first, end := s.bagSlot(u, s.farm.Rules.Crops[0].ID), s.bagSlot(u, "")
	if first == end {
		return
	}
	u.Panel(image.Rect(first.Min.X, first.Min.Y, end.Min.X, end.Max.Y).Inset(-frame))
	for item := range s.farm.Rules.Goods {
		if count := s.farm.Goods[item]; count > 0 {
			stack(u, s.bagSlot(u, item), "item/"+string(item), count)
		}
	}
}

// seedPanel shows a packet for each crop that there are seeds of, and returns its place.
func (s *Scene) seedPanel(u *ui.UI) image.Rectangle {
	packets := 0
	for _, crop := range s.farm.Rules.Crops {
		packets += min(1, s.farm.Seeds[crop.ID])
	}
	panel := ui.Place(u.Screen, ui.BottomRight, packets*u.Row+2*frame, u.Row+2*frame)
	if packets == 0 {
		return panel
	}
	u.Panel(panel)
	row := panel.Inset(frame)
	for i, crop := range s.farm.Rules.Crops {
		if s.farm.Seeds[crop.ID] == 0 {
			continue
		}
		slot := ui.CutLeft(&row, u.Row)
		if u.Area(ui.ID{Name: "farm.seed", Index: i}, slot, input.None).Clicked && s.farm.ChooseSeed(crop.ID) == nil {
			s.env.Changed()
			s.say(u.Lang.Get("farm.job.sow", s.itemName(crop.ID)), s.farm.Hunter.Cell.Sub(image.Pt(1, 1)), gfx.Cream)
		}
		if crop.ID == s.farm.Seed {
			slot = slot.Sub(image.Pt(0, 3))
			u.Round(slot.Inset(-2), gfx.Ink)
			u.Round(slot.Inset(-1), gfx.Gold)
		}
		stack(u, slot, "seed/"+string(crop.ID), s.farm.Seeds[crop.ID])
	}
	if !u.Device.Points() && packets > 1 {
		u.Keycap(grid.V(float64(panel.Min.X-14), gfx.Middle(panel).Y), input.Next)
	}
	return panel
}

// stack draws an item in a slot, with how many there are.
func stack(u *ui.UI, slot image.Rectangle, icon string, count int) {
	u.Well(slot.Inset(1), 0xecd2a0)
	u.Icon(slot, icon)
	u.Text(u.Lang.Int(count), grid.VecOf(slot.Max).Sub(grid.V(2, 13)), gfx.Pen{Color: gfx.Cream, Outline: gfx.Ink, Bold: true, Align: gfx.End})
}
