package game

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/grid"
)

// PauseMenu is the dialog from which a phone's Back goes on to quit, where any other Back resumes.
type PauseMenu struct{ Dialog }

// Back presses a phone's Back on the next tick. It steps out like Esc, and asks before quitting
// where there is nothing left to step out of. Any goroutine may call it.
func (g *Game) Back() { g.back.Store(true) }

// stepTop runs the top scene, which is the one that takes input.
func (g *Game) stepTop(top layer, in input.Frame) {
	back := g.back.Swap(false)
	_, paused := top.scene.(PauseMenu)
	if back && !paused {
		in.Pressed |= input.Set(input.Back)
	}
	rest := top.show(in, false)
	if back && (paused || g.env.route == Title && g.Dialogs() == 0 && rest.Pressed.Has(input.Back)) {
		g.save()
		g.env.Store.Flush()
		g.env.Open(askToQuit(&g.env))
		return
	}
	top.scene.Update(rest)
}

// quit ends the game, unless that would lose progress and the player has yet to be asked.
func (g *Game) quit() {
	_, asked := onStack[quitQuestion](g)
	g.Suspend()
	if g.done = asked || len(g.env.Store.Failing()) == 0; !g.done {
		g.env.Open(askToQuit(&g.env))
	}
}

// onStack finds a scene of a type.
func onStack[S Scene](g *Game) (scene S, found bool) {
	for _, l := range g.layers {
		if scene, found = l.scene.(S); found {
			break
		}
	}
	return scene, found
}

type quitQuestion struct{ Dialog }

func askToQuit(env *Env) Scene {
	return quitQuestion{func(u *ui.UI) {
		state := "quit.saved"
		if len(env.Store.Failing()) > 0 {
			state = "quit.unsaved"
		}
		stay, quit, closed := u.Question(u.Lang.Get("quit.title"), u.Lang.Get(state))
		if u.Button(stay, ui.Button{Key: "menu.cancel"}) || closed {
			env.Close()
		} else if u.Button(quit, ui.Button{Key: "quit.yes", Kind: ui.Danger}) {
			env.Quit()
		}
	}}
}

// Upright reports whether play is held up while a phone is asked to turn.
func (g *Game) Upright() bool { return g.upright }

// followUpright pauses when a phone is stood up.
func (g *Game) followUpright() {
	upright := g.env.Display.Narrow() && g.env.Device == input.Touch && !g.staysUpright
	if upright && !g.upright {
		g.Suspend()
	}
	g.upright = upright
}

// askToTurn covers the screen with a phone that tips over. A player whose screen is locked may decline.
func (g *Game) askToTurn(u *ui.UI) {
	const period, stood, tipping, words = 180, 60, 20, 8 * gfx.LineHeight
	u.Fill(u.Bounds(), gfx.Night)
	long, short, finger := 190, 100, min(g.env.Display.Finger(), 2*gfx.FingerSize) // which a sliver of a window has room for
	column := ui.Place(u.Screen, ui.Centre, u.Screen.Dx(), long+words+finger)
	tipped := gfx.EaseInOut(gfx.Progress(u.Ticks%period-stood, tipping))
	grown := int(float64(long-short) * tipped)
	phone := ui.Place(ui.CutTop(&column, long), ui.Centre, short+grown, long-grown)
	u.Round(phone, gfx.Cream)
	u.Round(phone.Inset(ui.Padding), gfx.Sky)
	u.Styled(g.env.Art.Sheet("appicon").Sprite("round/64"), gfx.Middle(phone).Sub(grid.V(32, 32)), gfx.Style{Tint: gfx.White.Fade(.35 + .65*tipped)})
	u.Label(ui.CutTop(&column, words), u.Lang.Get("upright.turn"), gfx.Pen{Color: gfx.Cream, Bold: true, Large: true, Align: gfx.Centre})
	decline := ui.Button{Key: "upright.stay"}
	size := image.Pt(u.ButtonWidth(decline)+2*finger, finger)
	g.staysUpright = u.Button(ui.Place(column, ui.Centre, size.X, size.Y), decline)
}
