package tours

import (
	"slices"

	"homeward/assets"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/farm/yard"
	"homeward/world/grid"
)

// storiedFarm is a farm whose towns have each had two requests met. Away from home, so many boards of each yard are won.
func storiedFarm(saves *store.Store) {
	const won = 3
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		panic(err)
	}
	save := farm.New(rules, Seed).Save()
	for _, town := range rules.Towns {
		saved := save.Towns[town.ID]
		if saved.Met = []string{town.Requests[0].ID, town.Requests[1].ID}; town != rules.Home() {
			saved.YardWon = won
		}
		save.Towns[town.ID] = saved
	}
	save.Day = 2
	store.Save(saves, "farm", save)
}

// farmYards learns the game of the yard at home, and wins a board in every other town.
func farmYards(pl *pilot.Pilot) {
	p := farmer{pl}
	p.Click("title.farm")
	g := p.farm()
	coins := g.Coins
	p.enterYard("farm-yard-lesson")
	winBout(pl, g)
	p.Expect("a win without a hint is tipped", g.Coins == coins+g.Bout.Tip)
	p.Shot("farm-yard-won")
	p.Click("yard.done")
	p.Settle()

	p.enterYard("farm-yard-sacks")
	winBout(pl, g)
	p.Click("yard.next")
	p.Settle()
	p.Click("yard.leave")
	p.Settle()

	for _, town := range g.Rules.Towns[1:] {
		p.Click("farm.train.go")
		p.Until("the line is shown", func() bool { return p.Sees(town.ID) })
		p.Click(town.ID)
		p.Until("the train is there", func() bool { return g.Town == town })
		p.Settle()
		if p.enterYard("farm-yard-" + string(town.Yard.Game)); town.Yard.Game == yard.Salt {
			p.goAstray()
		}
		coins = g.Coins
		winBout(pl, g)
		p.Expect("a hint forgoes the tip, and not the prize", (g.Coins == coins) == g.Bout.Hinted && g.Has(g.Bout.Prize...))
		p.Click("yard.done")
		p.Settle()
	}
}

func (p farmer) enterYard(shot string) {
	p.enter(farm.Play)
	p.Until("the board is shown", func() bool { return p.Sees("yard.undo") })
	p.Settle()
	p.Shot(shot)
}

// goAstray takes the first move that there is until the board is lost, and then each way out of that.
func (p farmer) goAstray() {
	g, ways := p.farm(), []grid.Cell{{Y: 1}, {X: -1}, {X: 1}, {Y: -1}}
	for !g.Bout.Stuck() {
		stride(p.Pilot, g, ways[slices.IndexFunc(ways, g.Bout.May)])
	}
	p.Shot("farm-yard-stuck")
	moves := len(g.Bout.Moves)
	p.Click("yard.undo")
	p.Expect("a move is taken back", len(g.Bout.Moves) == moves-1)
	p.Click("yard.hint")
	p.Expect("a hint goes back to where there is a way on", g.Bout.Astray() == 0)
	p.Shot("farm-yard-hint")
	p.Click("yard.restart")
}

// stride makes a move in a yard, and waits until it has been shown.
func stride(p *pilot.Pilot, g *farm.Game, way grid.Cell) {
	const longest = 32 // ticks
	moves := len(g.Bout.Moves)
	if p.Device.Points() {
		p.Tap(p.Camera().ToScreen(grid.Yard.Centre(g.Bout.Hunter.Add(way))))
	} else {
		p.Press([...]input.Action{input.Right, input.Down, input.Left, input.Up}[slices.Index(yard.Ways[:], way)])
	}
	p.Wait(longest)
	p.Expect("one press makes one move", len(g.Bout.Moves) == moves+1)
}

// winBout plays the board that the hunter is on by its quickest way.
func winBout(p *pilot.Pilot, g *farm.Game) {
	for way, ok := g.Bout.Best(); ok; way, ok = g.Bout.Best() {
		stride(p, g, way)
	}
	p.Until("the board is won", func() bool { return p.Sees("yard.done") })
}
