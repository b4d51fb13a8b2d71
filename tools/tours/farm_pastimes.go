package tours

import (
	"slices"

	"homeward/assets"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/grid"
)

// acquaintedFarm is a farm on its second day whose first request is met, so that favours are asked.
func acquaintedFarm(saves *store.Store) {
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		panic(err)
	}
	save := farm.New(rules, Seed).Save()
	home := save.Towns[save.Town]
	home.Met, home.Asked = []string{rules.Home().Requests[0].ID}, true
	save.Day, save.Towns[save.Town] = 2, home
	store.Save(saves, "farm", save)
}

// farmPastimes lands a fish, loses one, and does a favour of each kind.
func farmPastimes(pl *pilot.Pilot) {
	p := farmer{pl}
	p.Click("title.farm")
	g := p.farm()
	fish := p.angle(true)
	p.Wait(20)
	p.Shot("farm-landed")
	p.Expect("the fish is landed, and the last press walks him nowhere", g.Bag[fish] == 1 && g.Hunter.Idle())
	p.angle(false)
	p.Expect("the next gets away", g.Today.Gathered == 1)
	for range 3 {
		p.oblige()
		p.sleep()
		p.Click("farm.morning.wake")
	}
}

// angle casts for a fish, and pulls only while the line is taut or only while it is slack.
func (p farmer) angle(taut bool) farm.Item {
	g := p.farm()
	for cell, tile := range g.Map.All() {
		if tile.Fish != "" && !g.Hunter.Angling() {
			p.approach(cell)
		}
	}
	catch := &g.Hunter.Catch
	fish := catch.Fish
	p.Until("it bites", catch.Hooked)
	p.Wait(20)
	p.Shot("farm-fishing")
	for g.Hunter.Angling() {
		p.Until("the needle is elsewhere", func() bool { return catch.Taut() != taut })
		p.Until("it is time to pull", func() bool { return catch.Taut() == taut })
		switch {
		case p.Device.Points() && catch.Pulled == 0:
			p.Click("farm.fishing.gauge")
		case p.Device.Points():
			p.Tap(p.Camera().ToScreen(grid.Farm.Centre(g.Hunter.Cell.Sub(g.Hunter.Facing))))
		default:
			p.Press(input.Confirm)
		}
	}
	return fish
}

// oblige does the day's favour at home.
func (p farmer) oblige() {
	g := p.farm()
	home, coins := g.Town, g.Coins
	f, _ := g.Favour(home)
	p.talkTo(f.From)
	p.hearOut()
	p.Shot("farm-" + string(f.Kind))
	switch f.Kind {
	case farm.Search:
		p.goTo(&home.Buildings[slices.IndexFunc(home.Buildings, func(b farm.Building) bool { return b.ID == f.Target })])
	case farm.Chase:
		p.follow(f.Target, func() bool { return !g.Sought(f.Target) })
	case farm.Message:
		if f.In != home {
			p.Click("farm.train.go")
			p.Until("the line is shown", func() bool { return p.Sees(f.In.ID) })
			p.Click(f.In.ID)
			p.Until("the train is there", func() bool { return g.Town == f.In })
			p.Settle()
		}
		p.talkTo(f.Target)
		p.hearOut()
	}
	p.Shot("farm-" + string(f.Kind) + "-done")
	p.Expect("the favour is paid for", g.Coins == coins+f.Reward)
}
