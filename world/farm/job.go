package farm

import "homeward/world/grid"

// Job is something that the hunter does at a cell. Its value is a stable id.
type Job string

// The jobs. Walk is going there and no more.
const (
	Walk    Job = "walk"
	Till    Job = "till"
	Sow     Job = "sow"
	Water   Job = "water"
	Harvest Job = "harvest"
	Gather  Job = "gather"
	Talk    Job = "talk"
	Look    Job = "look"
	Trade   Job = "trade"
	Sleep   Job = "sleep"
)

// Chore reports whether the job is done by hand: it takes a moment, spends daylight, and can be queued.
func (j Job) Chore() bool { return j == Till || j == Sow || j == Water || j == Harvest || j == Gather }

// JobAt returns the one job that a cell calls for. With a Refusal, it says why that cannot be done now.
func (g *Game) JobAt(cell grid.Cell) (Job, error) {
	if !g.Map.Contains(cell) {
		return Walk, OffMap
	}
	job, err := g.jobOn(g.Map.At(cell))
	if err == nil && g.Daylight == 0 && job.Chore() {
		err = TooDark
	}
	return job, err
}

func (g *Game) jobOn(tile Tile) (Job, error) {
	switch plot := tile.Plot; {
	case tile.Building != nil:
		return tile.Building.Job, nil
	case tile.Forage != "":
		return Gather, nil
	case tile.Ground == Shoal || tile.Ground == Deep:
		return Walk, TooWet
	case tile.Prop != "":
		return Walk, InTheWay
	case tile.Ground != Field:
		return Walk, nil
	case !plot.Tilled:
		return Till, nil
	case plot.Crop == nil && g.Seeds[g.Seed] == 0:
		return Sow, NoSeeds
	case plot.Crop == nil:
		return Sow, nil
	case plot.Ripe():
		return Harvest, nil
	case plot.Wet:
		return Water, Growing
	}
	return Water, nil
}

// work does a job that JobAt has allowed.
func (g *Game) work(job Job, cell grid.Cell) {
	tile := g.Map.At(cell)
	plot, item := &tile.Plot, Item("")
	switch job {
	case Till:
		*plot = Plot{Tilled: true, Wet: g.Raining()}
	case Sow:
		item = g.Seed
		plot.Crop, plot.Nights = g.Rules.Crop(item), 0
		g.Seeds[item]--
		g.chooseSeedInStock()
	case Water:
		plot.Wet = true
	case Harvest:
		item = plot.Crop.ID
		g.Goods[item]++
		g.Today.Harvested++
		if plot.Nights = plot.Crop.Nights - plot.Crop.Regrows; plot.Crop.Regrows == 0 {
			plot.Crop, plot.Nights = nil, 0
		}
	case Gather:
		item, tile.Forage = tile.Forage, ""
		g.Goods[item]++
		g.Today.Gathered++
	default:
	}
	g.Map.Set(cell, tile)
	if job.Chore() {
		// The last of the light is always enough for one more job.
		g.Daylight = max(0, g.Daylight-g.Rules.Effort[job])
		g.Done[job]++
	}
	g.emit(Worked{job, cell, item})
}

// ChooseSeed picks the crop that Sow plants.
func (g *Game) ChooseSeed(crop Item) error {
	if g.Seeds[crop] == 0 {
		return NoSeeds
	}
	g.Seed = crop
	return nil
}

// chooseSeedInStock moves on from a packet that has run out, if there is another.
func (g *Game) chooseSeedInStock() {
	for _, crop := range g.Rules.Crops {
		if g.Seeds[g.Seed] == 0 && g.Seeds[crop.ID] > 0 {
			g.Seed = crop.ID
		}
	}
}
