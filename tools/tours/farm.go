package tours

import (
	"homeward/game/input"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

// farmer works the farm with whatever device the pilot has.
type farmer struct{ *pilot.Pilot }

func (p farmer) farm() *farm.Game { return pilot.Scene[*farmscene.Scene](p.Pilot).Farm() }

var arrowFor = map[grid.Cell]input.Action{{X: 1}: input.Right, {Y: 1}: input.Down, {X: -1}: input.Left, {Y: -1}: input.Up}

func (p farmer) rest() {
	p.Until("the hunter is done", func() bool { return p.farm().Hunter.Idle() })
	p.Wait(2)
	p.Settle()
}

func (p farmer) step(direction grid.Cell) {
	p.Press(arrowFor[direction])
	p.rest()
}

// work does what a cell calls for, from the side that from is on.
func (p farmer) work(from, cell grid.Cell) {
	if p.Device.Points() {
		p.Wait(30)
		p.Bring(grid.Farm.Centre(cell))
		p.TapWorld(grid.Farm.Centre(cell))
		p.rest()
		return
	}
	// An arrow both turns and walks, so a plot is faced by walking up to it in a straight line.
	g, towards := p.farm(), cell.Sub(from)
	if g.Hunter.Cell != from || g.Hunter.Facing != towards {
		if g.Map.Passable(cell) {
			from = from.Sub(towards)
		}
		p.walk(from)
		p.step(towards)
	}
	p.Press(input.Confirm)
	p.rest()
}

func (p farmer) walk(to grid.Cell) {
	g := p.farm()
	path, _, ok := g.Map.Path(nil, g.Hunter.Cell, to)
	p.Expect("there is a way", ok)
	for _, next := range path {
		p.step(next.Sub(g.Hunter.Cell))
	}
}

// approach works something solid from its nearest side.
func (p farmer) approach(cell grid.Cell) {
	g := p.farm()
	path, _, _ := g.Map.Approach([]grid.Cell{}, g.Hunter.Cell, world.Area(cell))
	p.work(append([]grid.Cell{g.Hunter.Cell}, path...)[len(path)], cell)
}

func (p farmer) talkTo(id string) {
	g := p.farm()
	r := g.Resident(id)
	for tries := 0; p.Game.Dialogs() == 0; tries++ {
		p.Expect(id+" can be caught", tries < 60)
		if p.Device.Points() {
			p.Wait(30)
			p.Bring(grid.Farm.Project(r.Position()))
			p.TapWorld(grid.Farm.Project(r.Position()).Sub(grid.V(0, 16)))
			p.rest()
		} else if path, _, _ := g.Map.Approach(nil, g.Hunter.Cell, world.Area(r.Cell)); len(path) > 0 {
			p.step(path[0].Sub(g.Hunter.Cell))
		} else {
			p.Press(input.Confirm)
			p.rest()
		}
	}
	p.Wait(70)
}

func (p farmer) sleep() {
	p.Click("farm.bed")
	p.rest()
	if p.Sees("farm.bed.yes") {
		p.Shot("farm-bed")
		p.Click("farm.bed.yes")
	}
}

func farmTour(pl *pilot.Pilot) {
	p := farmer{pl}
	p.Click("title.farm")
	p.Shot("farm-start")
	g := p.farm()

	ripe, plot := grid.Cell{X: 12, Y: 9}, grid.Cell{X: 10, Y: 11}
	p.work(grid.Cell{X: 12, Y: 10}, ripe)
	p.Expect("a turnip is harvested", g.Goods["turnip"] == 1)
	for range 3 {
		p.work(grid.Cell{X: 9, Y: 11}, plot)
	}
	p.Expect("a plot is tilled, sown and watered", g.Map.At(plot).Plot.Crop != nil && g.Map.At(plot).Plot.Wet)
	if p.Device.Points() {
		p.sweepTheField()
	}
	p.Shot("farm-field")

	stall := g.Building(farm.Trade)
	p.work(stall.Door.Cell(), stall.Door.Cell().Sub(grid.Cell{Y: 1}))
	p.Shot("farm-stall")
	p.Click("farm.stall.sell-all")
	p.ClickAt("farm.stall.seed", 2)
	p.Expect("a turnip is sold and a cabbage seed bought", g.Coins == 22 && g.Seeds["cabbage"] == 1)
	p.closeDialog()

	p.talkTo("nari")
	p.Shot("farm-talk")
	p.Click("farm.talk.next")
	for cell, tile := range g.Map.All() {
		if tile.Forage == "mushroom" {
			p.approach(cell)
		}
	}
	p.Shot("farm-meadow")
	coins := g.Coins
	p.talkTo("nari")
	p.Expect("Nari pays for her mushrooms", g.Coins == coins+45)
	p.Click("farm.talk.next")

	p.sleep()
	p.Shot("farm-morning")
	p.Click("farm.morning.wake")
	p.work(grid.Cell{X: 9, Y: 11}, plot)
	p.sleep()
	p.Click("farm.morning.wake")
	p.Expect("two watered nights ripen a turnip", g.Day == 3 && g.Map.At(plot).Plot.Ripe())
	p.Wait(120)
	p.Shot("farm-ripe")

	p.Click("menu.open")
	p.Shot("pause")
	p.Click("farm.new")
	p.Shot("confirm")
	p.Click("menu.cancel")
	p.Click("menu.open")
	p.Click("menu.to-title")
	p.Click("title.farm")
	p.Expect("the farm is resumed", p.farm() != g && p.farm().Day == 3 && p.farm().Coins == g.Coins)
}

// sweepTheField drags along three rows to till them and along one to sow, until the light is going.
func (p farmer) sweepTheField() {
	for _, y := range []int{12, 13, 10, 12} {
		p.Wait(40)
		camera := p.Camera()
		p.Drag(camera.ToScreen(grid.Farm.Centre(grid.Cell{X: 9, Y: y})), camera.ToScreen(grid.Farm.Centre(grid.Cell{X: 13, Y: y})), 8)
		p.rest()
	}
	p.Expect("drags till and sow whole rows", p.farm().Done[farm.Till] == 16 && p.farm().Done[farm.Sow] == 6)
}

func (p farmer) closeDialog() {
	if p.Device.Points() {
		p.Click("ui.close")
	} else {
		p.Press(input.Back)
	}
}
