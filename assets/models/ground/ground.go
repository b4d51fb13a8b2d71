// Package ground bakes terrain as patches that blend from cell to cell.
//
// A patch is the parallelogram between the centres of the lattice cells (0,0), (1,0), (0,1) and
// (1,1), with its pivot on the first. Its facing is a mask of which of them hold the layer (bits
// 1, 2, 4 and 8), and its frame is x + Period*y for lattice coordinates taken modulo Period.
package ground

import (
	"image"
	"math"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// Full is the mask of a patch whose four cells all hold the layer.
const Full = 15

// Layer is one kind of ground, drawn over the kinds below it.
type Layer struct {
	Name string
	// Period is how many cells apart the texture repeats.
	Period int
	// Base marks a layer that covers everything, so that only its Full patches are baked.
	Base bool
	// Angular keeps the cells' corners, where other layers round them off.
	Angular bool
	// Paint colours a pixel. It must return pix.Clear where Inside is near -0.5.
	Paint func(Spot) pix.Colour
}

// Clip returns the layer's patches for a view, named ground/<Name>.
func (l Layer) Clip(view grid.View) pix.Clip {
	var frame image.Rectangle
	for corner := range grid.Cells(image.Rect(0, 0, 2, 2)) {
		at := view.Project(grid.VecOf(corner)).Round()
		frame = frame.Union(image.Rectangle{Min: at, Max: at}.Inset(-1))
	}
	draw := func(mask, number int) pix.Sprite {
		if mask == 0 || l.Base && mask != Full {
			return pix.Sprite{}
		}
		patch := &patch{l, view, mask, image.Pt(number%l.Period, number/l.Period)}
		return pix.Sprite{Body: pix.Draw(frame, func(x, y int) pix.Colour {
			spot := Spot{patch, image.Pt(x, y)}
			if spot.local().Floor() != (image.Point{}) {
				return pix.Clear
			}
			return l.Paint(spot)
		})}
	}
	return pix.Clip{Name: "ground/" + l.Name, Facings: Full + 1, Frames: l.Period * l.Period, Draw: draw}
}

type patch struct {
	Layer
	view grid.View
	mask int
	cell image.Point
}

// Spot is a pixel of a patch. All that it tells is continuous from one patch to the next.
type Spot struct {
	patch *patch
	pixel image.Point
}

func (s Spot) local() grid.Vec {
	return s.patch.view.Unproject(grid.VecOf(s.pixel).Add(grid.V(.5, .5)))
}

// Step returns the spot a few pixels away on screen, for banks, rims and tufts.
func (s Spot) Step(dx, dy int) Spot { return Spot{s.patch, s.pixel.Add(image.Pt(dx, dy))} }

// Pos returns the spot's lattice position. Cell centres are whole numbers; patterns made from it
// must repeat every Period.
func (s Spot) Pos() grid.Vec { return s.local().Add(grid.VecOf(s.patch.cell)) }

// Inside returns about how many cells within the layer's edge the spot is, in -0.5..0.5.
func (s Spot) Inside() float64 {
	at := s.local()
	u, v := pix.Clamp(at.X), pix.Clamp(at.Y)
	weights := [4]float64{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}
	if s.patch.view.Sides() == 6 {
		// On hexes a patch is two triangles of mutual neighbours.
		weights = [4]float64{max(0, 1-u-v), min(u, 1-v), min(v, 1-u), max(0, u+v-1)}
	}
	// The cells in and out of the layer compete by a norm of their weights; a higher one is squarer.
	norm := 2.0
	if s.patch.Angular {
		norm = 8
	}
	var sums [2]float64
	for corner, w := range weights {
		sums[s.patch.mask>>corner&1] += math.Pow(w, norm)
	}
	out, in := math.Pow(sums[0], 1/norm), math.Pow(sums[1], 1/norm)
	return in/(in+out) - .5
}

// Ragged is Inside with the edge pushed in and out by up to depth cells.
func (s Spot) Ragged(depth float64, seed int) float64 {
	return s.Inside() + depth*(1.3*s.Noise(2, seed)+.7*s.Noise(5, seed+1)-1)
}

// Noise returns smooth noise in 0..1 with about perCell bumps along a cell.
func (s Spot) Noise(perCell float64, seed int) float64 {
	bumps := max(1, math.Round(perCell*float64(s.patch.Period)))
	at := s.Pos().Mul(bumps / float64(s.patch.Period))
	return pix.TiledNoise(at.X+.37, at.Y+.61, int(bumps), seed)
}

// Scatter strews small pictures at up to perCell by perCell places in each cell, and returns the
// colour of the one over this spot, or pix.Clear. choose is given each place and a random number
// in [0,1) for it, and may return an empty picture.
func (s Spot) Scatter(perCell, seed int, choose func(at Spot, chance float64) pix.Picture) pix.Colour {
	view, places := s.patch.view, perCell*s.patch.Period
	home := s.Pos().Mul(float64(perCell)).Floor()
	for place := range grid.Cells(image.Rect(-1, -1, 2, 2).Add(home)) {
		random := func(n int) float64 { return pix.Hash(pix.Wrap(place.X, places), pix.Wrap(place.Y, places), seed*3+n) }
		pos := grid.VecOf(place).Add(grid.V(random(0), random(1)).Mul(.8)).Mul(1 / float64(perCell))
		at := Spot{s.patch, view.Project(pos.Sub(grid.VecOf(s.patch.cell))).Floor()}
		if off := s.pixel.Sub(at.pixel); off.In(image.Rect(-reach, -reach, reach, reach)) {
			if art := choose(at, random(2)); art.Has(off.X, off.Y) {
				return art.Get(off.X, off.Y)
			}
		}
	}
	return pix.Clear
}

// reach is how many pixels a scattered picture may extend from its pivot.
const reach = 6
