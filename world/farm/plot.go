package farm

import (
	"homeward/world"
	"homeward/world/grid"
)

// Plot is the state of a cell of the field.
type Plot struct {
	Tilled, Wet bool
	Crop        *Crop
	// Nights is how many nights the crop has grown, and Picked how often it has been harvested.
	Nights, Picked int
	// Fresh is set on the day that it is sown.
	Fresh   bool
	Quarter Quarter
}

// Stages is the number of looks that a crop has, from sown to ripe.
const Stages = 4

// Ripe reports whether there is a crop to harvest.
func (p Plot) Ripe() bool { return p.Crop != nil && p.Nights >= p.Crop.Nights }

// Dry reports whether there is a crop that will not grow tonight unless it is watered.
func (p Plot) Dry() bool { return p.Crop != nil && !p.Wet && !p.Crop.Hardy && !p.Ripe() }

// Stage returns how a crop looks: 0 until its first night of growth, and the last only when ripe.
func (p Plot) Stage() int {
	switch {
	case p.Ripe():
		return Stages - 1
	case p.Nights == 0:
		return 0
	case p.Picked > 0:
		return Stages - 2
	}
	return 1 + p.Nights*(Stages-2)/p.Crop.Nights
}

// Plants returns what a plot adds to a count of crops: 1, or 0 for the other three quarters of a giant.
func (p Plot) Plants() int {
	if p.Quarter > 1 {
		return 0
	}
	return 1
}

// Yield returns what one harvest of its crop gives. A giant's first quarter has all that it gives besides.
func (p Plot) Yield() int {
	if p.Quarter == 1 {
		return p.Crop.Yield * (1 + GiantPlots - giantSide*giantSide)
	}
	return p.Crop.Yield
}

// harvest takes the ripe crop, and leaves a plant that regrows or bare soil.
func (p *Plot) harvest() Stack {
	crop, yield := p.Crop, p.Yield()
	p.Nights, p.Picked = crop.Nights-crop.Regrows, p.Picked+1
	if p.Picked >= crop.Harvests {
		*p = Plot{Tilled: true, Wet: p.Wet}
	}
	return Stack{crop.ID, yield}
}

// HeadStart returns the nights of growth that a crop is sown with.
func (g *Game) HeadStart(crop *Crop) int { return min(g.Boons().HeadStart, crop.Nights-1) }

// BesidePlots reports whether a cell at home has at least two tilled ones among the eight round it.
func (g *Game) BesidePlots(cell grid.Cell) bool {
	tilled := 0
	for near := range grid.Cells(world.Area(cell).Inset(-1)) {
		if near != cell && g.HomeMap().At(near).Plot.Tilled {
			tilled++
		}
	}
	return tilled >= 2
}
