package tours

import (
	"slices"

	"homeward/assets"
	"homeward/game/store"
	"homeward/tools/pilot"
	bot "homeward/tools/playtest/farmer"
	"homeward/world/farm"
	"homeward/world/grid"
)

// thrivingFarm is a bot's farm on a dry morning some weeks in, with enough of everything in the bag
// and the last town's story at its last request.
func thrivingFarm(saves *store.Store) {
	const days, plenty = 24, 12
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		panic(err)
	}
	f := bot.New(farm.New(rules, Seed))
	for f.Day <= days || f.Raining() {
		f.PlayDay()
	}
	save := f.Save()
	save.Coins = 5000
	for _, item := range rules.Items {
		if rules.Entry(item).Traded() {
			save.Bag[item] += plenty
		}
	}
	last := rules.Towns[len(rules.Towns)-1]
	save.Towns[last.ID] = farm.SavedTown{Met: []string{last.Requests[0].ID, last.Requests[1].ID}, Asked: true}
	store.Save(saves, "farm", save)
}

// farmTowns goes through the journal, builds, and rides to every town.
func farmTowns(pl *pilot.Pilot) {
	p := farmer{pl}
	p.Click("title.farm")
	g := p.farm()
	p.Shot("farm-thriving")
	p.readJournal()
	p.build()

	for _, town := range g.Rules.Towns[1:] {
		p.Click("farm.train.go")
		p.rest()
		p.Wait(45)
		if town == g.Rules.Towns[1] {
			p.Shot("farm-train")
		}
		p.Until("the line is shown", func() bool { return p.Sees(town.ID) })
		p.Click(town.ID)
		if p.Wait(30); town == g.Rules.Towns[1] {
			p.Shot("farm-ride")
		}
		p.Click("farm.train.skip")
		p.Expect("the train arrives in "+town.ID, g.Town == town)
		p.Wait(100)
		p.Shot("farm-" + town.ID)
	}

	request, _ := g.Request(g.Town)
	p.talkTo(request.From)
	p.hearOut()
	p.Wait(30)
	p.Shot("farm-seal")
	p.Click("farm.seal.thanks")
	p.Expect("the seal and the gift are won", g.Sealed(g.Town) && g.Perks[g.Town.Gift])
	p.befriendShopkeeper()

	for cell, tile := range g.Map.All() {
		if g.Daylight > 0 && (tile.Forage != "" || tile.Debris != "") {
			p.approach(cell)
		}
	}
	p.enter(farm.Travel)
	p.Until("the line is shown", func() bool { return p.Sees("millbrook") })
	p.Click("millbrook")
	p.Until("the train is home", g.AtHome)
	p.Settle()
	p.enter(farm.Notice)
	p.Shot("farm-board")
	p.Click("farm.board.hand-in")
	p.Expect("the errand is run", g.Errand(g.Town).Done)
	p.Wait(60)
	p.Shot("farm-evening")
}

func (p farmer) readJournal() {
	p.Click("farm.journal.open")
	for _, tab := range []string{"bag", "craft", "requests", "prices", "people", "collection", "passport"} {
		p.Click("farm.journal." + tab)
		p.Shot("farm-journal-" + tab)
		if p.Sees("ui.page-next") {
			p.Click("ui.page-next")
		}
	}
	p.closeDialog()
}

// build crafts a lamp, which goes straight into the hand, and puts it down.
func (p farmer) build() {
	g := p.farm()
	p.Click("farm.journal.open")
	p.Click("farm.journal.craft")
	p.Click("lamp")
	p.Click("farm.craft.make")
	p.Expect("the lamp is in hand", g.Placing == "lamp")
	p.Shot("farm-placing")
	spots := slices.DeleteFunc(slices.Collect(g.Map.Within(g.Hunter.Cell.Add(grid.Cell{X: 3}), 2)), func(cell grid.Cell) bool {
		job, err := g.JobAt(cell)
		return job != farm.Put || err != nil || cell.Y < g.Hunter.Cell.Y || !g.Map.Passable(cell.Add(grid.Cell{X: -1})) || !g.Map.Passable(cell.Add(grid.Cell{X: -2}))
	})
	p.work(spots[0].Add(grid.Cell{X: -1}), spots[0])
	p.Expect("the lamp stands", g.Map.At(spots[0]).Fixture != nil && !g.Arranging)
}

func (p farmer) befriendShopkeeper() {
	keeper := p.farm().Residents[0]
	p.talkTo(keeper.ID)
	for !p.Sees("farm.talk.give") {
		p.Click("farm.talk.next")
	}
	p.Click("farm.talk.give")
	p.Click("strawberry")
	p.Shot("farm-gift")
	p.Click("farm.gift.give")
	p.Expect("the gift is given", p.farm().CanGive(keeper) != nil)
	p.Click("farm.talk.trade")
	p.Shot("farm-market")
	p.closeDialog()
}
