package tours

import (
	"strings"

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
	p.walk(from)
	if towards := cell.Sub(from); p.farm().Hunter.Facing != towards {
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
		// The first press may only turn him.
		for g.Hunter.Cell != next {
			p.step(next.Sub(g.Hunter.Cell))
		}
	}
}

// approach works something solid from its nearest side.
func (p farmer) approach(cell grid.Cell) {
	g := p.farm()
	path, _, _ := g.Map.Approach([]grid.Cell{}, g.Hunter.Cell, world.Area(cell))
	p.work(append([]grid.Cell{g.Hunter.Cell}, path...)[len(path)], cell)
}

func (p farmer) talkTo(id string) {
	p.follow(id, func() bool { return p.Game.Dialogs() > 0 })
	p.Wait(80)
}

// follow goes up to a resident again and again until something has come of it.
func (p farmer) follow(id string, done func() bool) {
	g := p.farm()
	r := g.Resident(id)
	for tries := 0; !done(); tries++ {
		p.Expect(id+" can be caught", tries < 120)
		if p.Device.Points() {
			p.Wait(30)
			p.Bring(grid.Farm.Project(r.Position()))
			p.TapWorld(grid.Farm.Project(r.Position()).Sub(grid.V(0, 8)))
			p.rest()
		} else if path, _, _ := g.Map.Approach(nil, g.Hunter.Cell, world.Area(r.Cell)); len(path) > 0 {
			p.step(path[0].Sub(g.Hunter.Cell))
		} else if towards := r.Cell.Sub(g.Hunter.Cell); towards != g.Hunter.Facing && towards != (grid.Cell{}) {
			p.step(towards)
		} else {
			p.Press(input.Confirm)
			p.rest()
		}
	}
}

// hearOut reads on to the end of what is being said.
func (p farmer) hearOut() {
	for p.Sees("farm.talk.next") {
		p.Click("farm.talk.next")
	}
}

// enter goes to the building for a job.
func (p farmer) enter(job farm.Job) {
	p.goTo(p.farm().Town.Building(job))
}

func (p farmer) goTo(b *farm.Building) {
	for side := range grid.Farm.Sides() {
		if wall := grid.Farm.Beyond(b.Door.Cell(), side); wall.In(b.Cells()) {
			p.work(b.Door.Cell(), wall)
		}
	}
}

func (p farmer) closeDialog() {
	if p.Device.Points() {
		p.Wait(10)
		p.Click("ui.close")
	} else {
		p.Press(input.Back)
	}
}

func (p farmer) sleep() {
	p.Click("farm.bed")
	if p.Sees("farm.bed.yes") {
		p.Shot("farm-bed")
		p.Click("farm.bed.yes")
	}
}

// farmTour is a new player's first three days.
func farmTour(pl *pilot.Pilot) {
	p := farmer{pl}
	p.Click("title.farm")
	p.Shot("farm-start")
	g := p.farm()

	// The first ripe turnip is in the field's far corner, with clear earth in front of it.
	ripe := g.Town.Ripe[0].At.Cell()
	from, plot := ripe.Add(grid.Cell{X: -1, Y: 2}), ripe.Add(grid.Cell{Y: 2})
	p.work(ripe.Add(grid.Cell{Y: 1}), ripe)
	p.Expect("a turnip is harvested", g.Bag["turnip"] == 1)
	for range 2 {
		p.work(from, plot)
	}
	p.Expect("a plot is tilled, sown and watered", g.Map.At(plot).Plot.Crop != nil && g.Map.At(plot).Plot.Wet)
	if p.Device.Points() {
		p.sweep(from.Add(grid.Cell{Y: 1}))
	}
	p.Shot("farm-field")

	p.enter(farm.Trade)
	p.Shot("farm-sell")
	p.Click("farm.shop.sell-all")
	p.Expect("it says what was sold", strings.Contains(p.Game.Env().Toasted(), p.Game.Env().Lang.Get("farm.item.turnip")))
	p.Click("farm.shop.buy")
	p.Click("cabbage-seed")
	p.Click("farm.shop.buy-some")
	p.Shot("farm-buy")
	p.Expect("a turnip is sold and a cabbage seed bought", g.Coins == 21 && g.Bag["cabbage-seed"] == 1)
	p.closeDialog()

	p.talkTo("nari")
	p.Shot("farm-talk")
	p.hearOut()
	for cell, tile := range g.Map.All() {
		if tile.Forage == "mushroom" {
			p.approach(cell)
		}
	}
	p.Shot("farm-meadow")
	p.talkTo("nari")
	p.hearOut()
	p.Expect("Nari has her mushrooms", g.RequestsMet(g.Town) == 1)

	p.sleep()
	p.Shot("farm-morning")
	p.Click("farm.morning.wake")
	p.work(from, plot)
	p.sleep()
	p.Click("farm.morning.wake")
	p.Expect("two watered nights ripen a turnip", g.Day == 3 && g.Map.At(plot).Plot.Ripe())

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

// sweep drags twice along five plots of a row, to till and to sow them.
func (p farmer) sweep(first grid.Cell) {
	for range 2 {
		p.Wait(40)
		camera := p.Camera()
		p.Drag(camera.ToScreen(grid.Farm.Centre(first)), camera.ToScreen(grid.Farm.Centre(first.Add(grid.Cell{X: 4}))), 8)
		p.rest()
	}
	p.Expect("drags till and sow a whole row", p.farm().Done[farm.Till] == 6 && p.farm().Done[farm.Sow] == 6)
}
