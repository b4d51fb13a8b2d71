package farm

import (
	"image"
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// Job is something that the hunter does at a cell. Its value is a stable id.
type Job string

// Chores are done by hand: each takes a moment, and they can be queued.
const (
	Till    Job = "till"
	Sow     Job = "sow"
	Water   Job = "water"
	Harvest Job = "harvest"
	Gather  Job = "gather"
	Chop    Job = "chop"
	Mine    Job = "mine"
	Cast    Job = "cast"
	Load    Job = "load"
	Collect Job = "collect"
	Put     Job = "put"
	TakeUp  Job = "take-up"
)

// The other jobs. Walk is going there and no more.
const (
	Walk   Job = "walk"
	Talk   Job = "talk"
	Look   Job = "look"
	Trade  Job = "trade"
	Sleep  Job = "sleep"
	Travel Job = "travel"
	Notice Job = "notice"
	Craft  Job = "craft"
	Play   Job = "play"
)

// Mix is never ordered. Done counts under it the seeds that were sown in company.
const Mix Job = "mix"

var chores = []Job{Till, Sow, Water, Harvest, Gather, Chop, Mine, Cast, Load, Collect, Put, TakeUp}

// Chore reports whether the job is one.
func (j Job) Chore() bool { return slices.Contains(chores, j) }

// Hosted reports whether the job is at a door that the Host has added, which leads out of the Farm.
func (j Job) Hosted() bool {
	return !j.Chore() && !slices.Contains([]Job{Walk, Talk, Look, Trade, Sleep, Travel, Notice, Craft, Play}, j)
}

// JobAt returns the one job that a cell calls for. With a Refusal, it says why that cannot be done now.
func (g *Game) JobAt(cell grid.Cell) (Job, error) {
	if !g.Map.Contains(cell) {
		return Walk, OffMap
	}
	job, err := g.jobAt(cell)
	if err == nil && g.Daylight == 0 && job.Chore() && g.Rules.Effort[job] > 0 {
		err = TooDark
	}
	return job, err
}

func (g *Game) jobAt(cell grid.Cell) (Job, error) {
	switch tile := g.Map.At(cell); {
	case tile.Building != nil && tile.Building.Job == Play:
		return Play, g.canPlay()
	case tile.Building != nil:
		return tile.Building.Job, nil
	case tile.Forage != "":
		return Gather, nil
	case tile.Debris != "":
		debris := g.Rules.Debris[tile.Debris]
		return debris.Job, refuseIf(debris.Needs != "" && !g.Perks[debris.Needs], TooTough)
	case tile.Fish != "":
		return Cast, nil
	case tile.Ground.Liquid():
		return Walk, TooWet
	case tile.Prop != "":
		return Walk, InTheWay
	case g.Arranging:
		return g.arrangement(cell)
	case tile.Fixture != nil:
		return g.fixtureJob(tile)
	case tile.Ground == Field:
		return g.plotJob(tile.Plot)
	}
	return Walk, nil
}

func refuseIf(refused bool, reason Refusal) error {
	if refused {
		return reason
	}
	return nil
}

func (g *Game) plotJob(plot Plot) (Job, error) {
	switch {
	case !plot.Tilled:
		return Till, nil
	case plot.Crop == nil:
		return Sow, refuseIf(g.Bag[g.Sowing] == 0, NoSeeds)
	case plot.Ripe():
		return Harvest, nil
	}
	return Water, refuseIf(!plot.Dry(), Growing)
}

// Swath returns the cells that one stroke of a job covers when it is aimed at a cell.
func (g *Game) Swath(job Job, cell grid.Cell) image.Rectangle {
	swath := world.Area(cell)
	for perk := range g.Perks {
		if effect := g.Rules.Perks[perk]; slices.Contains(effect.Jobs, job) {
			spread := image.Pt(1, effect.Reach-2)
			swath = swath.Union(image.Rectangle{cell.Sub(spread), cell.Add(spread).Add(image.Pt(1, 1))})
		}
	}
	return swath
}

// strike does a chore on a cell, and on every other of its swath that calls for the same.
// It costs as much daylight as the hardest of them.
func (g *Game) strike(chore Job, aim grid.Cell) {
	if job, err := g.JobAt(aim); job != chore || err != nil {
		return
	}
	seed := g.Sowing // before the first cell, which may empty the packet
	effort := g.work(chore, aim)
	for cell := range grid.Cells(g.Swath(chore, aim)) {
		// A packet that runs out ends the stroke, which does not go on with another crop.
		if job, err := g.JobAt(cell); cell != aim && job == chore && err == nil && g.Sowing == seed {
			effort = max(effort, g.work(chore, cell))
		}
	}
	g.toil(effort)
}

// Effort returns the daylight that a chore takes at a cell.
func (g *Game) Effort(chore Job, cell grid.Cell) int {
	if crop := g.Map.At(cell).Plot.Crop; chore == Water && crop != nil {
		return g.Rules.Watering(crop)
	}
	return g.Rules.Effort[chore]
}

// Watering returns the daylight that it takes to water one plot of a crop.
func (r *Rules) Watering(crop *Crop) int {
	const thirst = 3
	if crop.Thirsty {
		return thirst * r.Effort[Water]
	}
	return r.Effort[Water]
}

// work does a chore that JobAt has allowed, and returns its effort.
func (g *Game) work(chore Job, cell grid.Cell) (effort int) {
	effort = g.Effort(chore, cell)
	var gained Stack
	switch chore {
	case Till:
		g.tend(world.Area(cell), func(p *Plot) { *p = Plot{Tilled: true, Wet: g.watered(cell)} })
	case Sow:
		g.sow(cell)
	case Water:
		g.water(cell)
	case Harvest:
		gained = g.reap(cell)
		g.Today.Harvested += gained.Count
	default:
		gained = g.workTile(chore, cell)
	}
	g.give(gained)
	g.Done[chore]++
	g.emit(Worked{chore, cell, gained})
	return effort
}

// workTile does a chore that is not on a plot.
func (g *Game) workTile(chore Job, cell grid.Cell) (gained Stack) {
	tile := g.Map.At(cell)
	switch chore {
	case Gather:
		gained, tile.Forage = Stack{tile.Forage, 1}, ""
		g.Today.Gathered++
	case Chop, Mine:
		debris := g.Rules.Debris[tile.Debris]
		gained, tile.Debris = Stack{debris.Gives, debris.Count}, ""
		g.Today.Gathered += gained.Count
	case Cast:
		g.cast(tile.Fish, cell)
		tile.Fish = ""
	default:
		gained = g.workFixture(chore, &tile)
	}
	g.Map.Set(cell, tile)
	return gained
}

// Hold takes a seed in hand to sow, or a fixture to put down.
func (g *Game) Hold(item Item) error {
	switch kind := g.Rules.Entry(item).Kind; {
	case g.Bag[item] == 0 || kind != KindSeed && kind != KindFixture:
		return NoGoods
	case kind == KindSeed:
		g.Sowing = item
		return g.Arrange(false)
	}
	err := g.Arrange(true)
	if err == nil {
		g.Placing = item
	}
	return err
}

// useSeed takes one from the packet in hand. The last one ends any sowing that is queued, which was
// not meant for the next packet.
func (g *Game) useSeed(cell grid.Cell) {
	if g.take(Stack{g.Sowing, 1}); g.Bag[g.Sowing] > 0 {
		return
	}
	h, queued := &g.Hunter, len(g.Hunter.Orders)
	h.Orders = slices.DeleteFunc(h.Orders, func(o Order) bool {
		job, _ := g.JobAt(o.Cell)
		return o.Cell != cell && (job == Sow && o.Job == "" || o.Job == Sow && (job == Sow || job == Till))
	})
	if len(h.Orders) < queued {
		g.emit(Refused{PacketEmpty, cell})
	}
	g.chooseSeedInStock()
}

// chooseSeedInStock moves on from a packet that has run out, if there is another.
func (g *Game) chooseSeedInStock() {
	for _, crop := range g.Rules.Crops {
		if g.Bag[g.Sowing] == 0 && g.Bag[crop.Seed] > 0 {
			g.Sowing = crop.Seed
		}
	}
}
