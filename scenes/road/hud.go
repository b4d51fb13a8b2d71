package road

import (
	"image"
	"strconv"
	"strings"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// title is what the top left corner says about the board.
type title struct {
	number, nameKey, tipKey string
	// board counts the boards of an endless ride before this one.
	board int
}

func (p *Play) newTitle() title {
	level := p.game.Level()
	switch p.Mode {
	case daily:
		return title{number: strings.TrimPrefix(level.ID, "daily-"), nameKey: "road.daily", tipKey: "road.tip.daily"}
	case endless:
		return title{board: p.ride.Won}
	default:
		return title{number: p.place.String(), nameKey: level.NameKey(), tipKey: level.TipKey()}
	}
}

// heading returns the two parts of the board's title.
func (p *Play) heading() (number, name string) {
	words := p.env.Lang
	switch p.Mode {
	case endless:
		return words.Get("road.endless-short"), words.Get("road.board", words.Int(p.title.board+1))
	case hosted:
		number, name, _ = p.career.host.Words()
		return number, name
	default:
		return p.title.number, words.Get(p.title.nameKey)
	}
}

// tip returns the board's line for the time before the first move.
func (p *Play) tip() string {
	if p.Mode == hosted {
		_, _, tip := p.career.host.Words()
		return tip
	}
	if p.Mode == endless {
		return p.rideTip()
	}
	return p.env.Lang.Get(p.title.tipKey)
}

func (at place) String() string { return strconv.Itoa(at.chapter+1) + "-" + strconv.Itoa(at.index+1) }

// Interface implements game.Scene.
func (p *Play) Interface(u *ui.UI) {
	p.soundPlace(u.Covered())
	p.room = u.Display.Safe()
	p.room.Min.Y, p.room.Max.Y = u.Screen.Min.Y+u.Row, u.Screen.Max.Y-u.Row
	switch {
	case p.ridingOn():
		p.cheerRide(u)
	case p.finished():
		p.holdReins(false)
		p.resultCard(u)
	default:
		p.topBar(u)
		p.bottomBar(u)
		p.banner(u)
	}
	p.aim()
}

func (p *Play) topBar(u *ui.UI) {
	corner, wantsMenu := menu.Button(u)
	bar := image.Rect(u.Screen.Min.X, corner.Min.Y, corner.Min.X, corner.Max.Y)
	if u.Button(ui.CutRight(&bar, u.Row), ui.Button{Key: "road.restart", Icon: "icon/restart", IconOnly: true, Shortcut: input.Restart}) {
		p.restart()
	}
	think := ui.Button{Key: "road.think", Icon: "icon/pause", IconOnly: true, Shortcut: input.Think}
	if p.paused {
		think.Icon, think.Label = "icon/play", u.Lang.Get("menu.resume")
	}
	if u.Button(ui.CutRight(&bar, u.Row), think) && !p.over() {
		if p.paused = !p.paused; p.paused {
			p.halt()
		}
		p.learn(thinkLesson)
	}
	ui.CutRight(&bar, ui.Gap)
	number, name := p.heading()
	p.counter(u, &bar, bar.Dx()-headingWidth(u, number, name)-u.Row)
	if p.ride != nil {
		p.hearts(u, &bar)
	}
	if u.Device.Points() && p.career.exitKey() != "" && u.Button(ui.CutLeft(&bar, u.Row), ui.Button{Key: p.career.exitKey(), Icon: "icon/back", IconOnly: true}) {
		p.career.exit()
	}
	if p.ride != nil && headingWidth(u, number, name) > bar.Dx() {
		number = "" // a long score needs the room
	}
	heading(u, &bar, number, name)

	switch back := u.Pressed(input.Back); {
	case back && (len(p.game.Orders()) > 0 || p.choosing()):
		p.unqueue(0)
	case back || wantsMenu:
		p.openMenu()
	}
}

func (p *Play) openMenu() {
	items := []menu.Item{{Key: "road.help.title", Do: func() { p.env.Open(help(p.env)) }}}
	if key := p.career.exitKey(); key != "" {
		items = append(items, menu.Item{Key: key, Do: p.career.exit})
	}
	if host := p.career.host; host != nil && host.Items != nil {
		items = append(items, host.Items()...)
	} else if p.Mode == endless {
		items = append(items, menu.Item{Key: "road.new-ride.title", Do: func() { p.env.Open(menu.Confirm(p.env, "road.new-ride", p.career.goRidingAnew)) }})
	} else if next, ok := p.next(); ok && p.career.open(next) {
		items = append(items, menu.Item{Key: "road.skip", Do: func() { p.career.goToLevel(next) }})
	}
	p.env.Open(menu.Pause(p.env, items...))
}

// next returns the level after this one, if it is a designed level and not the last.
func (p *Play) next() (place, bool) {
	next, ok := p.career.after(p.place)
	return next, ok && p.Mode == designed
}

const numberGap = ui.Gap + 2

func numberWidth(u *ui.UI, number string) int {
	if number == "" {
		return 0
	}
	return u.Width(number, true) + numberGap
}

func headingWidth(u *ui.UI, number, name string) int {
	return numberWidth(u, number) + u.Width(name, true) + 2*ui.Padding
}

// heading cuts a panel with a number and a name off the left of a bar.
func heading(u *ui.UI, bar *image.Rectangle, number, name string) {
	body := u.Panel(ui.CutLeft(bar, min(bar.Dx(), headingWidth(u, number, name))))
	u.Label(ui.CutLeft(&body, numberWidth(u, number)), number, gfx.Pen{Color: gfx.Berry, Bold: true})
	u.Label(body, name, gfx.Pen{Bold: true})
}

// Tally returns the moves made and ordered, and the par that they count against. Once the plain par
// is passed that is the horseshoe's, for as long as the horseshoe can be had.
func (p *Play) Tally() (moves, par int) {
	g := p.foreseen()
	level, outlook := p.game.Level(), g.Forecast()
	moves = p.game.Moves() + p.queuedMoves()
	if outlook.Shod || moves > level.Par() && (outlook.Fate != rules.Arrived || outlook.ShoeAtStake) {
		return moves, level.ShoePar()
	}
	return moves, level.Par()
}

// counter shows the moves, the par if there is one, and the horseshoe's if that differs. The par that does
// not apply is faint. The horseshoe's is put in words if the counter then keeps within a width.
func (p *Play) counter(u *ui.UI, bar *image.Rectangle, most int) {
	const shoeSide = 28
	level := p.game.Level()
	moves, par := p.Tally()
	count, plain, shod := u.Lang.Get("road.moves", u.Lang.Int(moves)), u.Lang.Get("road.par", u.Lang.Int(level.Par())), u.Lang.Int(level.ShoePar())
	if !hasPar(level) {
		u.Label(u.Panel(ui.CutRight(bar, u.Width(count, false)+2*ui.Padding)), count, gfx.Pen{})
		return
	}
	twoPars := level.ShoePar() > level.Par()
	var countPen gfx.Pen
	if moves > par {
		countPen.Color = gfx.Berry
	}
	plainPen, shodPen := gfx.Pen{}, gfx.Pen{Color: gfx.Bark.Mix(gfx.Wood, .5)}
	if par != level.Par() {
		plainPen, shodPen = shodPen, plainPen
	}
	width := u.Width(count, false) + ui.Padding + u.Width(plain, false)
	if twoPars {
		width += ui.Gap + shoeSide
		if words := u.Lang.Get("road.shoe-par", shod); p.ride == nil && width+u.Width(words, false)+2*ui.Padding <= most {
			shod = words
		} else {
			shod = u.Lang.Get("road.shoe-par-short", shod)
		}
		width += u.Width(shod, false)
	}
	body := u.Panel(ui.CutRight(bar, width+2*ui.Padding))
	u.Label(ui.CutLeft(&body, u.Width(count, false)+ui.Padding), count, countPen)
	u.Label(body, plain, plainPen)
	if twoPars {
		u.Explain(body, u.Lang.Get("road.pars", u.Lang.Int(level.Par()), u.Lang.Int(level.ShoePar())))
		u.Sprite(p.stage.Cast.Sprite("icon/horseshoe"), gfx.Middle(ui.CutRight(&body, shoeSide)).Add(grid.V(2, 0)))
		u.Label(ui.CutRight(&body, u.Width(shod, false)), shod, shodPen)
	}
}

func hasShoe(level *rules.Level) bool {
	_, ok := level.Start.Horseshoe()
	return ok
}

// hasPar is false for a player's own board on which the solver has found no way home.
func hasPar(level *rules.Level) bool {
	start := level.Start
	return level.Par() > 0 || start.Run(nil) == rules.Arrived
}

func (p *Play) bottomBar(u *ui.UI) {
	const mainWidth = 96
	bar := ui.Place(u.Screen, ui.Bottom, u.Screen.Dx(), u.Row)
	rewind := ui.Button{Key: "road.rewind", Icon: "icon/rewind", Shortcut: input.Rewind, Beckon: p.advice.wantsRewind()}
	if p.game.Elapsed() == 0 && len(p.game.Orders()) == 0 && p.rewind.held == 0 {
		rewind.Refusal = u.Lang.Get("road.refusal.at-start")
	}
	p.holdRewind(u.ButtonState(ui.CutLeft(&bar, u.ButtonWidth(rewind)), rewind))
	hint := ui.Button{Key: "road.ask-hint", Icon: "icon/hint", Shortcut: input.Hint, Refusal: p.hintRefusal(), Beckon: p.stuck()}
	if u.Button(ui.CutLeft(&bar, u.ButtonWidth(hint)), hint) {
		p.askHint()
	}

	corner := ui.CutRight(&bar, mainWidth)
	if p.over() {
		p.holdReins(false)
		retry := ui.Button{Key: "road.retry", Icon: "icon/restart", Kind: ui.Main, Shortcut: input.Confirm}
		if u.Button(corner, retry) && (u.Device.Points() || p.ending.age > guardTicks) {
			p.restart()
		}
	} else {
		state := u.ButtonState(corner, p.goButton(u.Lang))
		p.holdReins(state.Down || state.Clicked)
	}
	if text := p.Prompt(); text != "" {
		u.Note(bar.Inset(ui.Gap).Add(image.Pt(0, ui.Gap-1)), ui.Bottom, text)
	}
}

// goButton describes the button that makes time go, by what a press would do now.
func (p *Play) goButton(words *lang.Catalog) ui.Button {
	b := ui.Button{Key: "road.gallop", Icon: "icon/fast", Kind: ui.Main, Shortcut: input.Gallop}
	gait, outlook := p.game.Horse().Gait, p.game.Forecast()
	switch {
	case p.paused:
		b.Label, b.Icon, b.Beckon = words.Get("menu.resume"), "icon/play", true
	case gait == rules.Waiting:
		b.Label, b.Icon = words.Get("road.walk-on"), "icon/play"
		b.Beckon = p.advice.waits() || outlook.Fate == rules.Arrived
		if !b.Beckon {
			b.Kind = ui.Plain // the thing to do next is a move
		}
	case gait != rules.Galloping:
		b.Beckon = outlook.Fate == rules.Arrived
	}
	return b
}

// banner shows what has stopped time: a loss in large letters, a pause or a rewind by the screen's edge.
func (p *Play) banner(u *ui.UI) {
	switch loss := p.lossName(); {
	case loss != "":
		proclaim(u, p.room, loss, p.ending.age-bang)
	case p.paused:
		frameScreen(u, gfx.Sky.Fade(.7+.2*gfx.Wave(u.Ticks, 90)))
	case p.rewind.glow > 0:
		frameScreen(u, gfx.Tan.Fade(p.rewind.glow))
	}
}

// proclaim drops a few words in large letters into the top of an area, age ticks after it began to.
func proclaim(u *ui.UI, area image.Rectangle, words string, age int) {
	drop := 16 * (gfx.Overshoot(gfx.Progress(age, 12)) - .75)
	plate := ui.Place(area, ui.Top, 2*u.Width(words, true)+3*ui.Padding, 2*gfx.LineHeight+ui.Gap).Add(image.Pt(0, int(drop)))
	u.Round(plate, gfx.Night.Fade(.86))
	u.Label(plate, words, gfx.Pen{Color: gfx.Gold, Shadow: gfx.Bark, Bold: true, Large: true, Align: gfx.Centre})
}

func frameScreen(u *ui.UI, color gfx.Color) {
	const width = 3
	u.Outline(u.Display.Bounds().Inset(-1), width+1, color)
}
