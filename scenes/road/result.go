package road

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/grid"
	rules "homeward/world/road"
)

const (
	cardWidth, plaqueHeight = 232, 86
	// The stars pop one after another, from firstStar ticks into the ending.
	firstStar, starTicks = 34, 16
)

var starOrder = [...]rules.Stars{rules.HomeStar, rules.ParStar, rules.ShoeStar}

// resultCard slides in beside a win, or the end of a ride.
func (p *Play) resultCard(u *ui.UI) {
	const headline, stars, line = 30, 72, 2*gfx.LineHeight + ui.Gap
	if p.ending.age < guardTicks {
		return
	}
	if p.ending.age == guardTicks {
		u.ResetFocus()
	}
	if p.ending.chapter {
		p.plaque(u)
	}
	u.Navigate()
	u.Offset.X = int(cardWidth * (1 - gfx.EaseOut(gfx.Progress(p.ending.age-guardTicks, 12))))
	body := u.Panel(ui.Place(u.Screen.Inset(ui.Padding), ui.Right, cardWidth, headline+gfx.LineHeight+stars+line+2*u.Row+3*ui.Padding))
	large := gfx.Pen{Color: gfx.Berry, Bold: true, Large: true, Align: gfx.Centre}
	fate := p.game.Ending().Fate
	number, name := p.heading()
	u.Label(ui.CutTop(&body, headline), u.Lang.Get("road.fate."+fate.String()), large)
	u.Label(ui.CutTop(&body, gfx.LineHeight), u.Lang.Get("road.titled", number, name), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
	if row := ui.CutTop(&body, stars); fate == rules.Arrived {
		p.drawStars(u, row)
	} else {
		large.Color = gfx.Ink
		u.Paragraph(ui.CutTop(&row, line+ui.Gap).Inset(ui.Gap), u.Lang.Get("road.cause."+fate.String()), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		u.Label(row, u.Lang.Get("road.result.points", u.Lang.Int(p.ride.Score)), large)
	}
	u.Paragraph(body, p.verdict(), gfx.Pen{Align: gfx.Centre})
	ui.CutTop(&body, line)
	p.resultButtons(u, body)
}

// plaque comes down beside the card at the end of a chapter, with its town and the stars won there.
func (p *Play) plaque(u *ui.UI) {
	const width, picture = 280, 80
	c, room := p.career, u.Screen.Inset(ui.Padding)
	chapter := c.chapters[p.place.chapter]
	room.Max.X -= cardWidth
	u.Offset.Y = int(2 * plaqueHeight * (gfx.Overshoot(gfx.Progress(p.ending.age-guardTicks, 24)) - 1))
	body := u.Panel(ui.Place(room, ui.Top, width, plaqueHeight))
	u.Label(ui.CutTop(&body, 2*gfx.LineHeight), u.Lang.Get("road.result.chapter", u.Lang.Int(p.place.chapter+1)), gfx.Pen{Color: gfx.Berry, Bold: true, Large: true, Align: gfx.Centre})
	view := ui.CutLeft(&body, picture)
	u.Well(view, gfx.Sky)
	u.Centred(p.stage.Cast.Sprite("vignette/"+chapter.Town), view, 0)
	ui.CutLeft(&body, ui.Padding)
	u.Label(ui.CutTop(&body, body.Dy()/2), u.Lang.Get("road.result.town", u.Lang.Get("road.town."+chapter.Town)), gfx.Pen{Bold: true})
	u.Icon(ui.CutLeft(&body, ui.IconSide), "icon/star")
	u.Label(body, c.starCount(chapter), gfx.Pen{})
	u.Offset.Y = 0
}

// starCount returns a chapter's stars, out of all that it has.
func (c *career) starCount(chapter rules.Chapter) string {
	words := c.env.Lang
	return words.Get("road.map.stars", words.Int(c.Progress.Stars(chapter)), words.Int(len(starOrder)*len(chapter.Levels)))
}

func (p *Play) drawStars(u *ui.UI, row image.Rectangle) {
	level := p.game.Level()
	held := p.career.stars(level.ID)
	labels := [...]string{u.Lang.Get("road.star.home"), u.Lang.Get("road.star.par", u.Lang.Int(p.game.Par())), u.Lang.Get("road.star.shoe")}
	if !hasPar(level) {
		labels[1] = u.Lang.Get("road.star.no-par")
	}
	count := starsOn(level)
	for i, star := range starOrder[:count] {
		box := ui.Column(row, i, count)
		box.Max.Y -= ui.Padding
		label, pen := ui.CutBottom(&box, gfx.LineHeight), gfx.Pen{Color: gfx.Pebble, Align: gfx.Centre}
		at, since := gfx.Middle(box), p.ending.age-firstStar-i*starTicks
		double := grid.V(2, 2)
		u.Styled(u.Icons.Sprite("icon/star-empty"), at, gfx.Style{Scale: double})
		if held.Has(star) && since > 0 {
			pen.Color = gfx.Ink
			pop := gfx.Progress(since, starTicks)
			u.Ring(at, grid.V(30, 30).Mul(gfx.EaseOut(pop)), 3, gfx.Gold.Fade(1-pop))
			u.Styled(u.Icons.Sprite("icon/star"), at, gfx.Style{Scale: double.Mul(gfx.Overshoot(pop) + .5*gfx.Arc(pop))})
			if p.ending.newStars.Has(star) {
				u.Sprite(u.Icons.Clip("fx/sparkle").At(0, u.Ticks/7+i).Body, at.Add(grid.V(13, -12)))
			}
		}
		u.Label(label, labels[i], pen)
	}
}

// starsOn returns how many stars a level offers.
func starsOn(level *rules.Level) int {
	if hasShoe(level) {
		return len(starOrder)
	}
	return len(starOrder) - 1
}

// verdict returns the card's remark: the score, or the nearest thing left to try for.
func (p *Play) verdict() string {
	words, level := p.env.Lang, p.game.Level()
	const wordings = 4
	turn := words.Int(1 + int(p.career.Wins%wordings))
	moves, held := words.Int(p.game.Moves()), p.career.stars(level.ID)
	switch host := p.career.host; {
	case host != nil && host.Remark != nil:
		return host.Remark()
	case p.ride != nil && p.ending.record:
		return words.Get("road.result.record", words.Int(p.ride.Won))
	case p.ride != nil:
		return words.Get("road.result.ride-over", words.Int(p.ride.Won), words.Int(p.career.Progress.EndlessBest))
	case !hasPar(level):
		return words.Get("road.result.no-par", moves)
	case !held.Has(rules.ParStar) && p.game.Position().Shod():
		return words.Get("road.result.over-shoe-par", moves, words.Int(p.game.Par()))
	case !held.Has(rules.ParStar):
		return words.Get("road.result.over-par", moves, words.Int(level.Par()))
	case p.firstLevel() && p.ending.newStars.Has(rules.HomeStar):
		return words.Get("road.result.first")
	case held.Count() < starsOn(level):
		return words.Get("road.result.no-shoe-"+turn, moves, words.Int(level.ShoePar()))
	}
	return words.Get("road.result.perfect-"+turn, moves)
}

func (p *Play) resultButtons(u *ui.UI, body image.Rectangle) {
	c, main := p.career, ui.CutTop(&body, u.Row)
	ui.CutTop(&body, ui.Padding) // room for keycaps
	toMap := ui.Button{Key: "road.levels", Icon: "icon/flag", Shortcut: input.Back}
	switch next, more := p.next(); {
	case p.Mode == hosted:
		p.hostButtons(u, main, body)
		return
	case p.ride != nil:
		if u.Button(main, ui.Button{Key: "road.new-ride.title", Icon: "icon/play", Kind: ui.Main}) {
			c.goRiding()
		}
		main = body
	case more:
		onward := ui.Button{Key: "road.next", Icon: "icon/play", Kind: ui.Main}
		if next.chapter != p.place.chapter {
			onward.Label = u.Lang.Get("road.on-to", u.Lang.Get("road.town."+c.chapters[next.chapter].Town))
		}
		if u.Button(main, onward) {
			c.goToLevel(next)
		}
		main, body = ui.Column(body, 1, 2), ui.Column(body, 0, 2)
	default:
		toMap.Kind = ui.Main
	}
	if u.Button(main, toMap) {
		c.goToMap()
	}
	if p.ride == nil {
		p.againButton(u, body)
	}
}

func (p *Play) againButton(u *ui.UI, r image.Rectangle) {
	if u.Button(r, ui.Button{Key: "road.again", Icon: "icon/restart", IconOnly: r.Dx() <= u.Row, Shortcut: input.Restart}) {
		p.weighHorseshoe()
		p.advice.wantsShoe = false
		p.restart()
	}
}
