package tours

import (
	"image"
	"slices"

	"homeward/assets"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/grid"
)

// showBed is the corner of the beds in prizeFarm, counted from the first ripe turnip.
var showBed = grid.Cell{Y: 1}

// prizeFarm has a cleared field with two rows of ripe giants, and seed for more.
func prizeFarm(saves *store.Store) {
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		panic(err)
	}
	g := farm.New(rules, Seed)
	for cell, tile := range g.Map.All() {
		if tile.Ground == farm.Field {
			g.Map.Set(cell, farm.Tile{Ground: farm.Field})
		}
	}
	for i, id := range []farm.Item{"pumpkin", "turnip", "wheat", "cabbage", "melon", "snowbell"} {
		crop, corner := rules.Entry(id).Crop, g.Town.Ripe[0].At.Cell().Add(showBed).Add(grid.Cell{X: 2 * (i % 3), Y: 3 * (i / 3)})
		for q, cell := range slices.Collect(grid.Cells(image.Rect(0, 0, 2, 2).Add(corner))) {
			g.Map.Set(cell, farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true, Crop: crop, Nights: crop.Nights, Quarter: farm.Quarter(q + 1)}})
		}
	}
	g.Bag["pumpkin-seed"], g.Bag["turnip-seed"], g.Sowing = 9, 0, "pumpkin-seed"
	g.Done[farm.Harvest], g.Done[farm.Till], g.Done[farm.Sow] = 1, 1, 1
	store.Save(saves, "farm", g.Save())
}

// farmBeds sows in company, harvests a giant, and sows another in its place.
func farmBeds(pl *pilot.Pilot) {
	p := farmer{pl}
	p.Click("title.farm")
	g := p.farm()
	corner := g.Town.Ripe[0].At.Cell().Add(showBed)
	beside := corner.Add(grid.Cell{X: 2, Y: 5})
	p.approach(beside)
	p.Wait(60)
	p.Shot("farm-giants")
	p.approach(beside)
	p.Expect("seed beside a melon starts a night ahead", g.Map.At(beside).Plot.Nights == 1)
	corner = corner.Add(grid.Cell{X: 4, Y: 3})
	p.approach(corner)
	p.Expect("one stroke brings in a giant", g.Bag["snowbell"] == farm.GiantPlots)
	for cell := range grid.Cells(image.Rect(0, 0, 2, 2).Add(corner)) {
		p.approach(cell)
	}
	p.Shot("farm-giant-sown")
	p.Expect("four seeds make another", g.Map.At(corner).Plot.Quarter == 1)
}
