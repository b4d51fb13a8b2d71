package cave

import (
	"errors"
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/cave"
)

// affordable returns the gear that the haul is enough for.
func (s *Scene) affordable() (gear cave.Gear) {
	for _, recipe := range cave.Recipes() {
		if s.game.CanMake(recipe) == nil {
			gear |= recipe.Gear
		}
	}
	return gear
}

// mentionBench speaks once for each piece that a find has made affordable, as camps are far apart.
func (s *Scene) mentionBench() {
	if now := s.affordable(); now&^s.mentioned != 0 {
		s.mentioned |= now
		s.lesson.show("bench", s.game.Hunter.Pos.Px())
		s.lesson.left *= 2
	}
}

// campButtons offers what can be done at a camp, in a row off the bottom of an area.
func (s *Scene) campButtons(u *ui.UI, area *image.Rectangle) {
	rides, makes := s.canRide(), s.game.HasBench() && s.game.AtCamp() && len(s.game.Haul) > 0
	if !rides && !makes {
		return
	}
	ride := ui.Button{Key: "cave.ride", Kind: ui.Main, Shortcut: input.Chart}
	bench := ui.Button{Key: "cave.bench.open", Icon: "icon/hammer", Shortcut: input.Trade, Beckon: s.affordable() != 0}
	width := 0
	if rides {
		width += u.ButtonWidth(ride)
	}
	if makes {
		width += u.ButtonWidth(bench)
	}
	area.Max.Y -= ui.Gap
	row := ui.Place(ui.CutBottom(area, u.Row), ui.Centre, width, u.Row)
	area.Max.Y -= ui.Padding + ui.Gap
	if rides && u.Button(ui.CutLeft(&row, u.ButtonWidth(ride)), ride) {
		s.open(s.chart())
	}
	if makes && u.Button(row, bench) {
		s.open(s.bench())
	}
}

// bench shows a card for each piece of gear, and opens on the first that can be made.
func (s *Scene) bench() game.Scene {
	const width, height, columns = 520, 66, 2
	recipes := cave.Recipes()
	rows := (len(recipes) + columns - 1) / columns
	first := slices.IndexFunc(recipes, func(r cave.Recipe) bool { return s.game.CanMake(r) == nil })
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("cave.bench.title"), width, rows*height+gfx.LineHeight)
		u.Label(ui.CutBottom(&body, gfx.LineHeight), u.Lang.Get("cave.bench.rate", u.Lang.Int(cave.GemsPerOre)), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		if u.Age() == 1 && first >= 0 {
			u.Focus(ui.ID{Name: "cave.bench.make", Index: first})
		}
		var row image.Rectangle
		for i, recipe := range recipes {
			if i%columns == 0 {
				row = ui.CutTop(&body, height)
			}
			s.card(u, ui.Column(row, i%columns, columns).Inset(1), i, recipe)
		}
		if closed || u.Pressed(input.Trade) {
			s.env.Close()
		}
	})
}

// card makes its piece when it is chosen, or says why not.
func (s *Scene) card(u *ui.UI, r image.Rectangle, index int, recipe cave.Recipe) {
	const side, line = 40, gfx.LineHeight + 2
	state, refusal := u.Area(ui.ID{Name: "cave.bench.make", Index: index}, r, input.None), s.game.CanMake(recipe)
	made := errors.Is(refusal, cave.ErrMade)
	face, lip := gfx.Cream.Mix(gfx.Tan, .5), gfx.Tan
	switch {
	case refusal == nil:
		face, lip = gfx.Gold.Mix(gfx.Cream, .45), gfx.Wood
	case made:
		face, lip = gfx.Leaf.Mix(gfx.Cream, .7), gfx.Moss
	}
	r = u.Slab(r, face, lip, state).Inset(2)
	well := ui.Place(ui.CutLeft(&r, side+ui.Gap), ui.Left, side, r.Dy())
	u.Well(well, gfx.Night.Mix(gfx.Berry, .25))
	u.Centred(s.cast.Sprite("gear/"+recipe.ID), well, gfx.White)
	u.Label(ui.CutTop(&r, line), u.Lang.Get("cave.gear."+recipe.ID), gfx.Pen{Bold: true})
	u.Label(ui.CutTop(&r, line), u.Lang.Get("cave.use."+recipe.ID), gfx.Pen{Color: gfx.Bark})
	if made {
		u.Icon(ui.CutLeft(&r, ui.IconSide+ui.Gap), "icon/check")
		u.Label(r, u.Lang.Get("cave.bench.made"), gfx.Pen{Color: gfx.Moss, Bold: true})
		return
	}
	gems := cave.Amount{Item: cave.Gems, Count: s.game.GemsFor(recipe)}
	s.price(u, &r, gems, gfx.Berry)
	for _, ore := range recipe.Ores {
		s.price(u, &r, ore, gfx.Bark)
	}
	switch {
	case !state.Clicked:
	case s.game.Make(recipe) == nil:
		s.env.Sound.Play(sound.Gift)
		s.env.Changed()
	default:
		u.Refuse(u.Lang.Get("cave.bench.short", u.Lang.Int(gems.Count-s.game.Haul[cave.Gems]), s.itemName(recipe.Ores[0].Item)))
	}
}

// price cuts off the left of a row how much he has of something that a recipe takes, in one colour if that is too little.
func (s *Scene) price(u *ui.UI, row *image.Rectangle, need cave.Amount, short gfx.Color) {
	const side = 27
	has, pen := s.game.Haul[need.Item], gfx.Pen{Color: gfx.Moss, Bold: true}
	if has < need.Count {
		pen.Color = short
	}
	picture, place := s.picture(need.Item), ui.CutLeft(row, side)
	u.Sprite(picture, gfx.Middle(place).Sub(gfx.Middle(picture.Bounds())))
	u.Explain(place, s.itemName(need.Item))
	ui.CutLeft(row, 2)
	ui.CutLeft(row, u.Label(*row, u.Lang.Get("cave.bench.has", u.Lang.Int(has), u.Lang.Int(need.Count)), pen)+ui.Padding)
}
