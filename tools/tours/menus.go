package tours

import (
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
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
	for range gfx.Sizes() {
		size, scale := env.Settings().Size, env.Display.Scale()
		p.Click("settings.size")
		p.Expect("the size changes", env.Settings().Size != size)
		p.Expect("on a phone, visibly", !env.Display.Phone() || env.Display.Scale() != scale)
		if env.Settings().Size == before.Size {
			break
		}
	}
	p.Click("settings.play")
	p.Click("settings.shake")
	p.Click("settings.pace")
	p.Shot("settings-play")
	before.Shake, before.Pace = false, game.Brisk
	p.Expect("the settings change", env.Settings() == before)

	if p.Device == input.Touch && env.Display.Phone() {
		p.Expect("a phone is offered no keys", !p.Sees("settings.keys"))
	} else {
		changeKeys(p)
	}
	p.Back()
	p.Expect("the dialog closes", p.Game.Dialogs() == 0 && env.Settings() == before)
}

func changeKeys(p *pilot.Pilot) {
	env := p.Game.Env()
	p.Click("settings.keys")
	p.Shot("settings-keys")
	p.ClickAt("keys.change", int(input.Menu))
	if p.Device == input.Keyboard {
		p.Press(input.Hint)
		p.Expect("the prompt follows the key", env.KeyName(input.Menu) == "H" && env.KeyName(input.Hint) == "M")
		p.Click("keys.reset")
	} else {
		p.Back()
	}
	for range input.Screens() {
		p.Click("ui.page-next")
	}
}
