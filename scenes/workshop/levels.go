package workshop

import (
	"cmp"
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/scenes/road/stage"
	"homeward/world/road"
	"homeward/world/workshop"
)

// roadDialog is one under which the board and the solver carry on.
type roadDialog struct {
	game.Dialog
	bench *roadBench
}

// Update implements game.Scene.
func (d roadDialog) Update(input.Frame) { d.bench.work() }

// boardDialog sets the board's size and town.
func (r *roadBench) boardDialog() game.Scene {
	const width, least = 240, 2
	towns := road.Towns()
	r.Seal()
	return roadDialog{bench: r, Dialog: func(u *ui.UI) {
		slider := max(u.Row, sliderHeight)
		body, closed := u.Dialog(u.Lang.Get("workshop.board.title"), width, 2*slider+2*u.Row+2*ui.Gap)
		size := r.Bounds().Max
		u.Slider(ui.CutTop(&body, slider), ui.Slider{Key: "workshop.generate.width", Min: least, Max: road.MaxWidth}, &size.X)
		u.Slider(ui.CutTop(&body, slider), ui.Slider{Key: "workshop.generate.height", Min: least, Max: road.MaxHeight}, &size.Y)
		if size != r.Bounds().Max {
			r.done(r.Resize(size))
		}
		body.Min.Y += ui.Gap
		if by := u.Choice(ui.CutTop(&body, u.Row), "workshop.board.town", u.Lang.Get("road.town."+towns[r.Town].Town)); by != 0 {
			r.Replace(workshop.Board{Position: r.Position, Town: (r.Town + by + len(towns)) % len(towns)})
		}
		row := ui.CutBottom(&body, u.Row)
		if u.Button(ui.Column(row, 0, 2), ui.Button{Key: "workshop.board.new"}) {
			r.load(workshop.Kept{Board: workshop.FirstBoard()})
			r.say(u.Lang.Get("workshop.board.renewed"))
			closed = true
		}
		if u.Button(ui.Column(row, 1, 2), ui.Button{Key: "menu.done", Kind: ui.Main}) || closed {
			r.env.Close()
		}
	}}
}

// title returns a level's name, or words that stand in for one.
func (r *roadBench) title(name string) string {
	return cmp.Or(name, r.env.Lang.Get("workshop.shelf.unnamed"))
}

// shelfDialog is My levels.
type shelfDialog struct {
	*roadBench
	picker       ui.Picker
	previewStage *stage.Stage
	previewTown  int
}

func (r *roadBench) myLevels() game.Scene {
	d := &shelfDialog{roadBench: r, picker: ui.Picker{Name: "workshop.level", Chosen: max(0, r.shelf.Index(r.Board)), Then: "workshop.shelf.play"}}
	return roadDialog{d.show, r}
}

// nameOf returns a kept level's name, or else its number.
func (d *shelfDialog) nameOf(i int) string {
	return cmp.Or(d.shelf[i].Name, d.env.Lang.Get("workshop.shelf.numbered", d.env.Lang.Int(i+1)))
}

func (d *shelfDialog) show(u *ui.UI) {
	const tallest, sideWidth = 320, 200
	header, body, closed := u.Sheet(tallest)
	if closed {
		d.env.Close()
	}
	keep := ui.Button{Key: "workshop.shelf.keep", Icon: "icon/star", Kind: ui.Main, Refusal: d.reason(d.shelf.CanKeep(d.Board))}
	if u.Button(ui.CutRight(&header, u.ButtonWidth(keep)), keep) && d.done(d.shelf.Keep(d.inHand())) {
		d.picker.Chosen = len(d.shelf) - 1
		d.env.Sound.Play(sound.Star)
		d.env.Changed()
	}
	u.Label(header, u.Lang.Get("workshop.shelf.title"), gfx.Pen{Color: gfx.Berry, Bold: true, Large: true})
	if len(d.shelf) == 0 {
		u.Label(body, u.Lang.Get("workshop.shelf.empty"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		return
	}

	side := ui.CutRight(&body, sideWidth)
	body.Max.X -= ui.Gap
	d.picker.Cards, d.picker.Chosen = d.picker.Cards[:0], min(d.picker.Chosen, len(d.shelf)-1)
	for i, level := range d.shelf {
		note := u.Lang.Get("workshop.shelf.no-par")
		if par := len(level.Solution); par > 0 {
			note = u.Lang.Get("road.par", u.Lang.Int(par))
		}
		d.picker.Cards = append(d.picker.Cards, ui.Card{Picture: u.Icons.Sprite("icon/horse"), Name: d.nameOf(i), Note: note})
	}
	d.picker.Grid(u, body, image.Pt(body.Dx()/2, ui.CardHeight))
	d.actions(u, &side, d.picker.Chosen)
	if d.picker.Chosen < len(d.shelf) {
		u.Well(side, gfx.Cream)
		d.preview(u, side.Inset(ui.Gap), &d.shelf[d.picker.Chosen].Board)
	}
}

// actions cuts the buttons for a level off the bottom of r.
func (d *shelfDialog) actions(u *ui.UI, r *image.Rectangle, i int) {
	lower, upper := ui.CutBottom(r, u.Row), ui.CutBottom(r, u.Row)
	r.Max.Y -= ui.Gap
	if u.Button(ui.Share(upper, 0, 2), ui.Button{Key: "workshop.shelf.play", Icon: "icon/play", Kind: ui.Main}) {
		d.ride(d.shelf[i])
	}
	if u.Button(ui.Share(upper, 1, 2), ui.Button{Key: "workshop.shelf.edit", Icon: "icon/brush"}) {
		d.receive(d.shelf[i])
		d.env.Close()
	}
	if u.Button(ui.Share(lower, 0, 2), ui.Button{Key: "workshop.shelf.rename"}) {
		d.env.Open(menu.AskText(d.env, "workshop.shelf.rename", d.shelf[i].Name, workshop.LongestName, func(name string) {
			if d.shelf[i].Name = name; d.shelf[i].Board == d.Board {
				d.name = name
			}
			d.env.Changed()
		}))
	}
	if u.Button(ui.Share(lower, 1, 2), ui.Button{Key: "workshop.shelf.delete", Icon: "icon/bin", Kind: ui.Danger}) {
		d.env.Open(menu.Confirm(d.env, "workshop.delete", func() {
			d.shelf = slices.Delete(d.shelf, i, i+1)
			d.env.Changed()
		}))
	}
}

// preview shows a board in its own town's tiles.
func (d *shelfDialog) preview(u *ui.UI, r image.Rectangle, b *workshop.Board) {
	if d.previewStage == nil || d.previewTown != b.Town {
		d.previewStage, d.previewTown = stage.New(d.env, road.Towns()[b.Town].Town, b.Bounds(), 1), b.Town
	}
	d.previewStage.Miniature(u.Canvas, &b.Position, r)
}
