package tours

import (
	"bytes"
	"strings"

	"homeward/game"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
)

// pickFile chooses from the list of downloads, which has the newest first.
func pickFile(p *pilot.Pilot, index int) {
	p.ClickAt("files.file", index)
	p.Wait(2)
	p.Settle()
}

func savesTour(p *pilot.Pilot) {
	const farmFile, journeyFile, newerFile, damagedFile = 0, 1, 2, 3
	env := p.Game.Env()
	saved := func(name string) []byte {
		file, _ := env.Store.Export(name)
		return file
	}
	bring := func(file int) {
		p.Click("saves.title")
		p.Click("saves.import")
		pickFile(p, file)
	}
	exported := saved("farm")
	p.Click("saves.title")
	p.Expect("only what has been played is offered", !p.Sees("saves.cave") && !p.Sees("saves.journey-2"))
	p.Click("saves.journey-1")
	p.Shot("saves")
	p.Click("saves.farm")
	p.Expect("the player is told where it went", strings.Contains(env.Toasted(), "Downloads/homeward-farm.json"))
	p.Click("saves.import")
	p.Shot("saves-picker")
	pickFile(p, journeyFile)
	p.Expect("a journey takes a free slot, and Continue leads to it", saved(game.SlotName(1)) != nil && env.Settings().Slot == 1)

	bring(newerFile)
	p.Expect("a newer save is refused", env.Toasted() == env.Lang.Get("saves.too-new"))
	bring(damagedFile)
	p.Expect("a damaged one is too", env.Toasted() == env.Lang.Get("saves.damaged", "damaged.json"))
	p.Shot("saves-refused")
	p.Expect("neither has changed the farm", p.Game.Dialogs() == 0 && bytes.Equal(saved("farm"), exported))

	p.Click("title.farm")
	day := pilot.Scene[*farmscene.Scene](p).Farm().Day
	p.Click("menu.open")
	p.Click("farm.new")
	p.Click("farm.new.yes")
	p.Click("menu.open")
	p.Click("menu.to-title")
	fresh := saved("farm")
	bring(farmFile)
	p.Shot("saves-replace")
	p.Click("menu.cancel")
	p.Expect("declining keeps the new farm", bytes.Equal(saved("farm"), fresh) && !bytes.Equal(fresh, exported))
	bring(farmFile)
	p.Click("saves.replace")
	p.Click("title.farm")
	p.Expect("the exported farm is back", pilot.Scene[*farmscene.Scene](p).Farm().Day == day && day > 1)
}
