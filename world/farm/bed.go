package farm

import (
	"image"
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// Quarter is a plot's place in a giant, row by row from 1, or 0 for a plot by itself.
type Quarter int

// GiantPlots is how many plots it would take to yield as much as a giant.
const GiantPlots = 6

const giantSide = 2

// Company saves at most mostCompany nights, and leaves at least leastNights.
const mostCompany, leastNights = 3, 2

// square returns the cells of the giant in which a cell would be this quarter.
func (q Quarter) square(cell grid.Cell) image.Rectangle {
	corner := cell.Sub(grid.Cell{X: int(q-1) % giantSide, Y: int(q-1) / giantSide})
	return image.Rectangle{corner, corner.Add(grid.Cell{X: giantSide, Y: giantSide})}
}

// Swells reports whether the crop can be grown as a giant. One that regrows cannot.
func (c *Crop) Swells() bool { return c.Regrows == 0 }

// Plant returns the cells of what grows on a cell at home: four for a giant, and otherwise that one.
func (g *Game) Plant(cell grid.Cell) image.Rectangle {
	if q := g.HomeMap().At(cell).Plot.Quarter; q > 0 {
		return q.square(cell)
	}
	return world.Area(cell)
}

// Prospect is what a seed would gain by the place where it is sown.
type Prospect struct {
	// Nights is its start from company: one for each other kind of crop on its four sides. In a field that is
	// irrigated, and has no other use for one, a sprinkler that reaches it is company too.
	Nights int
	// Giant, unless it is empty, is the square that it completes with three of its kind that were sown today.
	Giant image.Rectangle
}

// Prospect returns what a crop would gain on a cell at home.
func (g *Game) Prospect(crop *Crop, cell grid.Cell) Prospect {
	home, company := g.HomeMap(), make([]*Crop, 0, 4)
	for near := range home.Neighbours(cell) {
		if other := home.At(near).Plot.Crop; other != nil && other != crop && !slices.Contains(company, other) {
			company = append(company, other)
		}
	}
	nights := len(company)
	if g.Boons().Irrigated && g.Sprinkled(cell) {
		nights++
	}
	gain := Prospect{Nights: max(0, min(nights, mostCompany, crop.Nights-g.HeadStart(crop)-leastNights))}
	for q := Quarter(1); q <= giantSide*giantSide && crop.Swells() && gain.Giant.Empty(); q++ {
		alike := 0
		for near := range grid.Cells(q.square(cell)) {
			if plot := home.At(near).Plot; plot.Crop == crop && plot.Fresh && plot.Quarter == 0 && !plot.Ripe() {
				alike++
			}
		}
		if alike == giantSide*giantSide-1 {
			gain.Giant = q.square(cell)
		}
	}
	return gain
}

// Flourished tells of a seed that has gained by its place.
type Flourished struct {
	Prospect
	Cell grid.Cell
}

func (Flourished) event() {}

// sow puts the seed in hand on a cell. A giant grows as the quickest of its four would.
func (g *Game) sow(cell grid.Cell) {
	crop := g.Rules.Entry(g.Sowing).Crop
	gain := g.Prospect(crop, cell)
	g.tend(world.Area(cell), func(p *Plot) { p.Crop, p.Nights, p.Fresh = crop, g.HeadStart(crop)+gain.Nights, true })
	giant := Plot{Tilled: true, Crop: crop, Fresh: true}
	g.tend(gain.Giant, func(p *Plot) { giant.Wet, giant.Nights = giant.Wet || p.Wet, max(giant.Nights, p.Nights) })
	g.tend(gain.Giant, func(p *Plot) {
		giant.Quarter++
		*p = giant
	})
	if gain.Nights > 0 {
		g.Done[Mix]++
	}
	if gain != (Prospect{}) {
		g.emit(Flourished{gain, cell})
	}
	g.useSeed(cell)
}

// tend changes some plots at home, row by row.
func (g *Game) tend(cells image.Rectangle, change func(*Plot)) {
	home := g.HomeMap()
	for cell := range grid.Cells(cells) {
		tile := home.At(cell)
		change(&tile.Plot)
		home.Set(cell, tile)
	}
}

func (g *Game) water(cell grid.Cell) { g.tend(g.Plant(cell), func(p *Plot) { p.Wet = true }) }

func (g *Game) reap(cell grid.Cell) (all Stack) {
	g.tend(g.Plant(cell), func(p *Plot) {
		part := p.harvest()
		all = Stack{part.Item, all.Count + part.Count}
	})
	return all
}

// whole reports whether a cell's plot, if it is part of a giant, has the other three round it.
func whole(m *world.Map[Tile], cell grid.Cell) bool {
	plot := m.At(cell).Plot
	if plot.Quarter == 0 {
		return true
	}
	if plot.Quarter < 0 || plot.Quarter > giantSide*giantSide || plot.Crop == nil || !plot.Crop.Swells() {
		return false
	}
	square := plot.Quarter.square(cell)
	plot.Quarter = 0
	for near := range grid.Cells(square) {
		if plot.Quarter++; m.At(near).Plot != plot {
			return false
		}
	}
	return true
}
