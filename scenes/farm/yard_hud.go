package farm

import (
	"image"
	"strconv"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/farm"
)

// words returns a text of the yard's game.
func (y *yardScene) words(id string) string {
	return y.env.Lang.Get("yard." + string(y.bout.Game) + "." + id)
}

// Interface implements game.Scene.
func (y *yardScene) Interface(u *ui.UI) {
	const cheerTicks = 20
	area := u.Screen
	y.topBar(u, ui.CutTop(&area, u.Row))
	foot := ui.CutBottom(&area, portraitSide)
	y.frame(area)
	switch {
	case !y.bout.Won():
		y.tools(u, &foot)
		y.keeperSays(u, foot, y.advice(u))
	case u.Ticks > y.wonAt+cheerTicks:
		y.waysOn(u, &foot)
		y.keeperSays(u, foot, y.words("won-"+strconv.Itoa(y.bout.Number+1)))
	}
}

func (y *yardScene) topBar(u *ui.UI, bar image.Rectangle) {
	corner, paused := menu.Button(u)
	if bar.Max.X = corner.Min.X - ui.Gap; paused {
		y.town.pause()
	}
	if u.Button(ui.CutLeft(&bar, u.Row), ui.Button{Key: "yard.leave", Icon: "icon/back", IconOnly: true, Shortcut: input.Back}) {
		y.act(farm.LeaveYard)
	}
	ui.CutLeft(&bar, ui.Gap)
	title := u.Lang.Get("yard.title", y.words("name"), u.Lang.Int(y.bout.Number+1), u.Lang.Int(len(y.town.farm.Town.Yard.Boards)))
	plate := u.Slab(ui.CutLeft(&bar, u.Width(title, true)+3*ui.Padding), gfx.Paper, gfx.Wood, ui.State{})
	u.Label(plate, title, gfx.Pen{Bold: true, Align: gfx.Centre})
	y.prizePanel(u, bar)
}

// prizePanel shows what the board is played for, at the right of a bar.
func (y *yardScene) prizePanel(u *ui.UI, bar image.Rectangle) {
	const picture = 26
	b, heading, face := y.bout, u.Lang.Get("yard.prize"), gfx.Paper
	if b.Won() && !y.moving() {
		heading, face = u.Lang.Get("yard.yours"), gfx.Gold
	}
	room := func(count int) int { return picture + u.Width(u.Lang.Int(count), true) + ui.Padding }
	width := u.Width(heading, true) + 2*ui.Padding
	for _, s := range b.Prize {
		width += room(s.Count)
	}
	if b.Earned() > 0 {
		width += room(b.Earned())
	}
	line := u.Slab(ui.Place(bar, ui.TopRight, width, u.Row), face, gfx.Wood, ui.State{})
	line.Min.X += ui.Padding
	line.Min.X += u.Label(line, heading, gfx.Pen{Bold: true}) + ui.Gap
	show := func(sprite gfx.Sprite, count int, name string) {
		box := ui.CutLeft(&line, room(count))
		u.Explain(box, name)
		u.Centred(sprite, ui.CutLeft(&box, picture), gfx.White)
		u.Label(box, u.Lang.Int(count), gfx.Pen{Bold: true})
	}
	for _, s := range b.Prize {
		show(y.town.picture(s.Item), s.Count, y.town.itemName(s.Item))
	}
	if b.Earned() > 0 {
		show(u.Icons.Sprite("icon/coin"), b.Earned(), u.Lang.Get("yard.tip"))
	}
}

// tools cuts the buttons that help with a board off the right of the foot.
func (y *yardScene) tools(u *ui.UI, foot *image.Rectangle) {
	hint := ui.Button{Key: "yard.hint", Icon: "icon/hint", Shortcut: input.Hint}
	undo := ui.Button{Key: "yard.undo", Icon: "icon/undo", Shortcut: input.Rewind, Beckon: y.bout.Stuck()}
	restart := ui.Button{Key: "yard.restart", Icon: "icon/restart", IconOnly: true, Shortcut: input.Restart}
	row := ui.CutRight(foot, u.ButtonWidth(hint)+u.ButtonWidth(undo)+u.Row)
	row = ui.CutBottom(&row, u.Row)
	if u.Button(ui.CutLeft(&row, u.ButtonWidth(hint)), hint) {
		y.act(farm.AskHint)
	}
	if u.Button(ui.CutLeft(&row, u.Row), restart) {
		y.act(farm.StartOver)
	}
	// This is where Next was, and a second press on it does no harm.
	if u.Button(row, undo) {
		y.act(farm.TakeBack)
	}
}

// waysOn cuts the buttons that follow a win off the right of the foot. The keys take the next board if it is due, or if he is playing ahead already.
func (y *yardScene) waysOn(u *ui.UI, foot *image.Rectangle) {
	g := y.town.farm
	next, done := ui.Button{Key: "yard.next", Shortcut: input.Hint}, ui.Button{Key: "yard.done", Shortcut: input.Back}
	more, main, onward := len(g.BoardsLeft(g.Town)) > 0, &done, farm.LeaveYard
	if more && (len(g.DueBoards(g.Town)) > 0 || y.bout.After > g.RequestsMet(g.Town)) {
		main, onward = &next, farm.PlayNext
	}
	main.Kind, main.Shortcut = ui.Main, input.Confirm
	row := ui.Place(*foot, ui.BottomRight, foot.Dx(), u.Row)
	if more && u.Button(ui.CutRight(&row, u.ButtonWidth(next)), next) {
		y.act(farm.PlayNext)
	}
	if u.Button(ui.CutRight(&row, u.ButtonWidth(done)), done) {
		y.act(farm.LeaveYard)
	}
	if foot.Max.X = row.Max.X; u.Pressed(input.Goal) {
		y.act(onward)
	}
}

// advice is the game's rule or, when it is more use, how to move or that there is no way on.
func (y *yardScene) advice(u *ui.UI) string {
	move := "yard.move"
	if !y.bout.Game.Paced() {
		move = "yard.launch"
	}
	switch {
	case y.bout.Stuck():
		return u.Lang.Get("yard.stuck")
	case y.bout.Number == 0 && len(y.bout.Moves) == 0:
		return u.Lang.Get("yard.lesson", y.words("rule"), u.Prompt(move))
	case y.bout.Number == 0:
		return y.words("rule")
	}
	return y.words("knack")
}

func (y *yardScene) keeperSays(u *ui.UI, foot image.Rectangle, text string) {
	mood := farm.Calm
	if y.bout.Won() {
		mood = farm.Happy
	}
	u.Portrait(ui.CutLeft(&foot, portraitSide), y.town.portrait(y.town.farm.Town.Yard.Keeper, mood), gfx.White)
	foot.Min.X, foot.Max.X = foot.Min.X+ui.Gap, foot.Max.X-ui.Gap
	size := u.Measure(text, foot.Dx()-2*ui.Padding)
	u.Paragraph(u.Panel(ui.Place(foot, ui.BottomLeft, size.X+2*ui.Padding, size.Y+2*ui.Padding)), text, gfx.Pen{})
}
