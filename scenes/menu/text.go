package menu

import (
	"strings"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/ui"
)

// AskText returns a dialog for typing a line of at most so many characters, in any script. A line that
// is left empty is not handed to done, so whatever is asked for needs a default.
func AskText(env *game.Env, titleKey, initial string, most int, done func(string)) game.Scene {
	const width = 300
	line := &input.Line{Most: most}
	line.Set(initial)
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get(titleKey), width, 2*u.Row+ui.Gap)
		u.Field(ui.CutTop(&body, u.Row), line)
		buttons := ui.CutBottom(&body, u.Row)
		if u.Button(ui.Column(buttons, 1, 2), ui.Button{Key: "menu.done", Kind: ui.Main}) {
			env.Close()
			line.Set(line.Text + line.Composing)
			if text := strings.TrimSpace(line.Text); text != "" {
				done(text)
			}
		} else if u.Button(ui.Column(buttons, 0, 2), ui.Button{Key: "menu.cancel"}) || closed {
			env.Close()
		}
	})
}
