package farm

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/farm"
)

// stall returns the shop: the bag on the left, seeds on the right. A click trades one.
func (s *Scene) stall() game.Scene {
	const sellWidth, buyWidth, heading = 186, 290, gfx.LineHeight + ui.Gap
	return game.Dialog(func(u *ui.UI) {
		rowHeight := max(36, u.Row)
		body, closed := u.Dialog(u.Lang.Get("farm.stall.title"), sellWidth+2*ui.Padding+buyWidth, heading+len(s.farm.Rules.Crops)*rowHeight)
		if closed {
			s.env.Close()
		}
		sell, buy := ui.CutLeft(&body, sellWidth), ui.CutRight(&body, buyWidth)
		u.Fill(ui.Place(body, ui.Centre, 1, body.Dy()), gfx.Tan)
		u.Label(ui.CutTop(&sell, heading), u.Lang.Get("farm.stall.sell"), gfx.Pen{Bold: true})
		s.sellSide(u, sell)

		top := ui.CutTop(&buy, heading)
		u.Label(top, u.Lang.Get("farm.stall.buy"), gfx.Pen{Bold: true})
		price(u, top, s.farm.Coins, gfx.Pen{Bold: true})
		for i, crop := range s.farm.Rules.Crops {
			s.seedRow(u, ui.CutTop(&buy, rowHeight), i, crop)
		}
	})
}

func (s *Scene) sellSide(u *ui.UI, area image.Rectangle) {
	const columns, rowHeight = 3, 42
	all := ui.Button{Key: "farm.stall.sell-all", Kind: ui.Main}
	all.Label = u.Lang.Get(all.Key, u.Lang.Int(s.farm.SpareValue()))
	if s.farm.SpareValue() == 0 {
		all.Refusal = s.reason(farm.NoGoods)
	}
	if u.Button(ui.CutBottom(&area, u.Row), all) {
		s.traded(s.farm.SellSpare())
	}

	shown, row := 0, image.Rectangle{}
	for item, coins := range s.farm.Rules.Goods {
		if s.farm.Goods[item] == 0 {
			continue
		}
		if shown%columns == 0 {
			row = ui.CutTop(&area, rowHeight)
		}
		cell := ui.Column(row, shown%columns, columns)
		state := u.Area(ui.ID{Name: string(item)}, cell, input.None)
		face := u.Slab(cell, gfx.Cream, gfx.Tan, state)
		stack(u, ui.Place(ui.CutLeft(&face, slotSide+2), ui.Right, slotSide, slotSide), "item/"+string(item), s.farm.Goods[item])
		u.Icon(ui.CutTop(&face, face.Dy()/2+2), "icon/coin")
		u.Label(face, u.Lang.Int(coins), gfx.Pen{Align: gfx.Centre})
		if state.Clicked {
			s.traded(s.farm.Sell(item, 1))
		}
		shown++
	}
	if request, _ := s.farm.Request(); request != nil && s.farm.Spare(request.Item) < s.farm.Goods[request.Item] {
		u.Label(ui.CutBottom(&area, gfx.LineHeight+2), u.Lang.Get("farm.stall.kept", s.itemName(request.Item)), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
	}
	if shown == 0 {
		u.Paragraph(area, u.Lang.Get("farm.stall.empty"), gfx.Pen{Color: gfx.Bark})
	}
}

func (s *Scene) seedRow(u *ui.UI, row image.Rectangle, index int, crop farm.Crop) {
	state := u.Area(ui.ID{Name: "farm.stall.seed", Index: index}, row, input.None)
	if state.Clicked {
		s.traded(s.farm.Buy(crop.ID))
	}
	color, cost := gfx.Cream, gfx.Pen{Bold: true}
	if s.farm.CanBuy(crop.ID) != nil {
		color, cost.Color = gfx.Paper.Mix(gfx.Pebble, .4), gfx.Berry
	}
	face := u.Slab(row, color, gfx.Tan, state)
	stack(u, ui.Place(ui.CutLeft(&face, slotSide+ui.Padding), ui.Centre, slotSide, slotSide), "seed/"+string(crop.ID), s.farm.Seeds[crop.ID])
	ui.CutRight(&face, ui.Gap)
	price(u, face, crop.SeedPrice, cost)
	about := "farm.stall.once"
	if crop.Regrows > 0 {
		about = "farm.stall.again"
	}
	u.Label(ui.CutTop(&face, face.Dy()/2), s.itemName(crop.ID), gfx.Pen{Bold: true})
	u.Label(face, u.Lang.Get(about, u.Lang.Int(crop.Nights), u.Lang.Int(crop.Price), u.Lang.Int(crop.Regrows)), gfx.Pen{Color: gfx.Bark})
}

// price draws a sum of coins at the right of r.
func price(u *ui.UI, r image.Rectangle, coins int, pen gfx.Pen) {
	u.Icon(ui.CutRight(&r, iconSide+2), "icon/coin")
	pen.Align = gfx.End
	u.Label(r, u.Lang.Int(coins), pen)
}

func (s *Scene) traded(err error) {
	if err != nil {
		s.env.Toast(s.reason(err))
	}
	s.env.Changed()
}
