package workshop

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/workshop"
)

const wolfColor gfx.Color = 0xc8b0f0

func (r *roadBench) controls(u *ui.UI, bar, room image.Rectangle) {
	if barButton(u, &bar, ui.Button{Key: "workshop.shelf.title", Icon: "icon/book"}, 3) {
		r.env.Open(r.myLevels())
	}
	if barButton(u, &bar, ui.Button{Key: "workshop.share.title", Icon: "icon/share"}, 2) {
		r.env.Open(r.share())
	}
	if barButton(u, &bar, ui.Button{Key: "workshop.board.title", Icon: "icon/gear"}, 1) {
		r.env.Open(r.boardDialog())
	}
	shuffle := ui.Button{Key: "workshop.board.shuffle", Icon: "icon/dice", Beckon: r.judge.Verdict == workshop.Unaided}
	if !shuffle.Beckon && r.judge.Verdict != workshop.Winnable {
		shuffle.Refusal = u.Lang.Get("workshop.board.no-shuffle")
	}
	if barButton(u, &bar, shuffle, 0) {
		r.shuffle()
	}
	r.palette(u, ui.CutBottom(&room, max(u.Row, 32)+2*ui.Gap))
	room.Max.Y -= 2
	r.verdict(u, room)

	prompt := ""
	switch {
	case !r.knows(roadLesson):
		prompt = r.keyPrompt("workshop.learn.road")
	case !r.knows(testLesson) && r.judge.Verdict == workshop.Winnable:
		prompt = u.Lang.Get("workshop.learn.test")
	case r.knows(testLesson) && !r.knows(mapsLesson):
		prompt = u.Lang.Get("workshop.learn.maps")
	}
	room = r.prompt(u, room, prompt)
	room.Min.Y, room.Max.Y = room.Min.Y+noteHeight, room.Max.Y+noteHeight/2
	if r.stage.Frame(room); r.age <= 1 {
		r.stage.Camera.Settle()
	}
}

func (r *roadBench) palette(u *ui.UI, strip image.Rectangle) {
	const widestSlot = 40
	strip = ui.Place(strip, ui.Centre, min(strip.Dx(), int(workshop.Tools)*widestSlot+2*ui.Gap), strip.Dy())
	u.Panel(strip)
	chosen := workshop.Tool(r.nextTool(u, int(r.tool), int(workshop.Tools)))
	picked := chosen != r.tool
	for tool := range workshop.Tools {
		slot := ui.Share(strip.Inset(ui.Gap), int(tool), int(workshop.Tools))
		state := u.Area(ui.ID{Name: "workshop.tool", Index: int(tool)}, slot, input.None)
		if state.Clicked {
			chosen, picked, r.onMap = tool, true, true
		}
		if tool == r.tool {
			slot = slot.Sub(image.Pt(0, 3))
		}
		if state.Lit {
			u.FocusRing(slot)
			u.Explain(slot, u.Lang.Get("workshop.tool."+tool.String()))
		}
		u.Slot(slot, tool == r.tool)
		picture, scale := r.picture(tool), 1.
		if size := picture.Bounds().Size(); size.X > slot.Dx() || size.Y > slot.Dy() {
			scale = min(.5, float64(slot.Dx()-6)/float64(size.X), float64(slot.Dy()-4)/float64(size.Y))
		}
		u.Styled(picture, gfx.Middle(slot).Sub(gfx.Middle(picture.Bounds()).Mul(scale)), gfx.Style{Scale: grid.V(scale, scale)})
	}
	if r.tool = chosen; picked {
		r.explain(chosen)
	}
}

func (r *roadBench) explain(tool workshop.Tool) {
	words := r.env.Lang
	r.say(words.Get("workshop.tool-note", words.Get("workshop.tool."+tool.String()), words.Get("workshop.use."+tool.String())))
}

// picture returns what stands for a tool.
func (r *roadBench) picture(tool workshop.Tool) gfx.Sprite {
	switch {
	case tool == workshop.MoveTool:
		return r.env.Icons.Sprite("icon/hand")
	case tool.Thing() != road.Nothing:
		return r.stage.Thing(tool.Thing(), grid.Cell{}).Body
	case tool >= workshop.HorseTool:
		clip := [...]string{"horse/idle", "hunter/idle", "wolf/idle"}[tool-workshop.HorseTool]
		return r.stage.Figure(clip, stage.Heading([...]road.Dir{road.East, road.South, road.East}[tool-workshop.HorseTool]), 0).Body
	}
	return r.stage.Town.Sprite([...]string{"loose/es", workshop.GrassTool: "loose/plain", "pit", "loose/dead", "pinned/plain", "home"}[tool])
}

// verdict says what the solver makes of the board so far.
func (r *roadBench) verdict(u *ui.UI, room image.Rectangle) {
	j, words := r.judge, u.Lang
	text, icon := words.Get("workshop.verdict."+string(j.Verdict)), "icon/cross"
	switch par := words.Int(j.Level.Par()); {
	case j.Verdict == workshop.Thinking:
		icon = "icon/clock"
	case j.Verdict == workshop.Unaided:
		icon = "icon/dice"
	case j.Verdict == workshop.Unsolved:
		icon = "icon/hint"
	case j.Lack() != "":
		text = words.Get("workshop.verdict." + string(j.Lack()))
	case j.Verdict != workshop.Winnable:
	case j.ShoeOutOfReach():
		text, icon = words.Get("workshop.verdict.no-shoe", par), "icon/hint"
	case j.SeeksShoe():
		text, icon = words.Get("workshop.verdict.seeking-shoe", par), "icon/clock"
	case j.Level.Proven && len(j.Level.Bonus) > 0 && j.Level.ShoePar() == j.Level.Par():
		text, icon = words.Get("workshop.verdict.shoe-included", par), "icon/check"
	case j.Level.Proven && len(j.Level.Bonus) > 0:
		text, icon = words.Get("workshop.verdict.with-shoe", par, words.Int(j.Level.ShoePar())), "icon/check"
	case j.Level.Proven:
		text, icon = words.Get("workshop.verdict.winnable", par), "icon/check"
	default:
		text, icon = words.Get("workshop.verdict.at-most", par), "icon/check"
	}
	plate := ui.Place(room, ui.Top, u.Width(text, true)+ui.IconSide+2*ui.Padding+ui.Gap, gfx.LineHeight+2*ui.Gap+2)
	u.Spare(plate)
	body := u.Panel(plate)
	body.Min.Y, body.Max.Y = plate.Min.Y, plate.Max.Y
	u.Icon(ui.CutLeft(&body, ui.IconSide), icon)
	u.Label(body, text, gfx.Pen{Bold: true, Align: gfx.End})
}

func (r *roadBench) draw(screen *gfx.Screen) {
	const hopTicks, hopHeight = 12, 5
	st, board, ticks := r.stage, &r.shown, r.env.Ticks
	c := st.Begin(screen)
	st.Board(c, &board.Position, func(cell grid.Cell) stage.Look {
		hop := grid.V(0, -hopHeight*gfx.Arc(gfx.Progress(ticks-r.hops[cell.Y][cell.X], hopTicks)))
		return stage.Look{Shift: stage.Ripple(cell, r.age).Add(hop)}
	})
	r.drawOutlook(c)
	if r.hand.shown && r.hand.cell.In(board.Bounds()) {
		mapview.Cursor(c, grid.Road, r.hand.cell, ticks, gfx.White)
	}
	at, heading := stage.Along(r.outlook.Legs[0], .5)
	st.Props.Add(mapview.Prop{Frame: st.Figure("horse/idle", heading, ticks/14), At: at})
	st.Props.Add(mapview.Prop{Frame: st.Figure("hunter/idle", stage.Heading(road.South), ticks/14), At: grid.Road.Centre(board.Hunter()), Nearer: 1})
	for cell, dir := range board.Wolves() {
		st.Props.Add(mapview.Prop{Frame: st.Figure("wolf/idle", stage.Heading(dir), ticks/12), At: grid.Road.Centre(cell)})
		stage.Arrow(c, stage.Gate(cell, dir), stage.Heading(dir), 10, wolfColor)
	}
	st.End(screen, c)
	if fate := r.outlook.Fate; fate != road.Arrived {
		last := r.outlook.Legs[len(r.outlook.Legs)-1]
		c.Sprite(st.Cast.Sprite("mark/"+fate.String()), stage.Gate(last.Cell, last.Exit).Add(stage.Heading(last.Exit).Mul(12)).Add(grid.V(0, gfx.Wave(ticks, 70)-6)))
	}
}

// drawOutlook dots the way that the horse would go if it were left alone.
func (r *roadBench) drawOutlook(c *gfx.Canvas) {
	const dotsPerTile, ticksPerDot = 4, 30
	color, legs := gfx.White, r.outlook.Legs
	if r.outlook.Fate == road.Arrived {
		color, legs = 0x8cf06c, legs[:len(legs)-1]
	}
	march := float64(r.env.Ticks%ticksPerDot) / ticksPerDot
	for _, leg := range legs[min(1, len(legs)):] {
		for i := range dotsPerTile {
			at, _ := stage.Along(leg, (float64(i)+march)/dotsPerTile)
			dot(c, at, color)
		}
	}
}
