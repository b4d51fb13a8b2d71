package tours

import (
	"homeward/game"
	"homeward/tools/pilot"
)

func menus(p *pilot.Pilot) {
	env := p.Game.Env()
	p.Shot("title")
	p.Click("menu.settings")
	p.Shot("settings")

	before := env.Settings()
	p.Click("settings.language")
	p.Expect("the language changes at once", env.Settings().Language != before.Language)
	p.Click("settings.language")
	p.Click("settings.shake")
	p.Click("settings.pace")
	p.Expect("the settings change", env.Settings() == game.Settings{Language: before.Language, Pace: game.Brisk})
	p.Click("menu.done")
	p.Expect("the dialog closes", p.Game.Dialogs() == 0)
}
