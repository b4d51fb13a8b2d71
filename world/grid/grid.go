// Package grid is the geometry of square, isometric and hex maps: cell to screen and back.
//
// Screen positions are unscaled world pixels, with the centre of cell (0,0) at the origin and y down.
package grid

import (
	"image"
	"iter"
	"math"
)

// Cell is a column and a row. Hex maps are odd-r: odd rows sit half a cell to the right.
type Cell = image.Point

// Cells yields the cells of r row by row.
func Cells(r image.Rectangle) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// View lays cells out on the screen. Every view is a lattice: a cell's centre lies a whole
// number of steps along two fixed axes.
type View struct {
	across, down Vec
	hex          bool
}

// Square returns the view of upright cells, w by h pixels each.
func Square(w, h float64) View { return View{across: Vec{w, 0}, down: Vec{0, h}} }

// Isometric returns the view of diamonds, w by h pixels each: +x runs down and right, +y down and left.
func Isometric(w, h float64) View { return View{across: Vec{w / 2, h / 2}, down: Vec{-w / 2, h / 2}} }

// Hex returns the view of pointy-top hexes, w pixels wide, in rows that are pitch pixels apart.
func Hex(w, pitch float64) View {
	return View{across: Vec{w, 0}, down: Vec{w / 2, pitch}, hex: true}
}

// Lattice returns a cell's steps along the view's axes: its axial coordinates on a hex view,
// and the cell itself on the others.
func (v View) Lattice(c Cell) image.Point {
	if v.hex {
		c.X -= c.Y >> 1
	}
	return c
}

// FromLattice is the inverse of Lattice.
func (v View) FromLattice(p image.Point) Cell {
	if v.hex {
		p.X += p.Y >> 1
	}
	return p
}

// Project returns the screen position of a point given in lattice steps.
func (v View) Project(p Vec) Vec { return v.across.Mul(p.X).Add(v.down.Mul(p.Y)) }

// Unproject is the inverse of Project.
func (v View) Unproject(s Vec) Vec {
	det := v.across.X*v.down.Y - v.across.Y*v.down.X
	return Vec{(s.X*v.down.Y - s.Y*v.down.X) / det, (s.Y*v.across.X - s.X*v.across.Y) / det}
}

// Centre returns the screen position of a cell's centre.
func (v View) Centre(c Cell) Vec { return v.Project(VecOf(v.Lattice(c))) }

// CellAt returns the cell whose outline holds a screen position.
func (v View) CellAt(s Vec) Cell {
	p := v.Unproject(s)
	nearest := p.Round()
	if v.hex {
		// Of the three cube coordinates, the one that rounding moved most follows from the others.
		sum := math.Floor(p.X + p.Y + .5)
		dq, dr, ds := math.Abs(p.X-float64(nearest.X)), math.Abs(p.Y-float64(nearest.Y)), math.Abs(p.X+p.Y-sum)
		switch {
		case dq > dr && dq > ds:
			nearest.X = int(sum) - nearest.Y
		case dr > ds:
			nearest.Y = int(sum) - nearest.X
		}
	}
	return v.FromLattice(nearest)
}

var (
	squareCorners = []Vec{{.5, -.5}, {.5, .5}, {-.5, .5}, {-.5, -.5}}
	hexCorners    = []Vec{{2. / 3, -1. / 3}, {1. / 3, 1. / 3}, {-1. / 3, 2. / 3}, {-2. / 3, 1. / 3}, {-1. / 3, -1. / 3}, {1. / 3, -2. / 3}}
	squareSides   = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	hexSides      = []image.Point{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
)

// Sides returns how many sides a cell has. They are numbered clockwise from the one towards +x.
func (v View) Sides() int {
	if v.hex {
		return len(hexSides)
	}
	return len(squareSides)
}

// Beyond returns the cell on the other side of one of c's sides.
func (v View) Beyond(c Cell, side int) Cell {
	sides := squareSides
	if v.hex {
		sides = hexSides
	}
	return v.FromLattice(v.Lattice(c).Add(sides[side]))
}

// Corner returns the screen position where a side of c starts; it ends at the corner of side+1.
func (v View) Corner(c Cell, side int) Vec {
	corners := squareCorners
	if v.hex {
		corners = hexCorners
	}
	return v.Centre(c).Add(v.Project(corners[side%len(corners)]))
}

// Towards returns the neighbour of c that lies most nearly in a screen direction.
// A tie goes to the lower side number.
func (v View) Towards(c Cell, direction Vec) Cell {
	best, bestFit := c, math.Inf(-1)
	for side := range v.Sides() {
		next := v.Beyond(c, side)
		step := v.Centre(next).Sub(v.Centre(c))
		if fit := step.Dot(direction) / step.Len(); fit > bestFit {
			best, bestFit = next, fit
		}
	}
	return best
}

// Covering yields every cell whose centre lies in a screen rectangle, from the top row of the
// screen to the bottom one. Its cost follows the rectangle, not the map.
func (v View) Covering(r image.Rectangle) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		// Centres lie on evenly spaced screen rows, evenly spaced along each.
		along := image.Pt(1, 0)
		if v.across.Y != 0 {
			along = image.Pt(1, -1)
		}
		pitch := v.Project(VecOf(along)).X
		for row := int(math.Ceil(float64(r.Min.Y) / v.down.Y)); float64(row)*v.down.Y < float64(r.Max.Y); row++ {
			shift := float64(row) * v.down.X
			for i := int(math.Ceil((float64(r.Min.X) - shift) / pitch)); float64(i)*pitch+shift < float64(r.Max.X); i++ {
				if !yield(v.FromLattice(along.Mul(i).Add(image.Pt(0, row)))) {
					return
				}
			}
		}
	}
}

// Extent returns the screen rectangle that holds the outlines of a rectangle of cells.
func (v View) Extent(cells image.Rectangle) image.Rectangle {
	var extent image.Rectangle
	for _, x := range []int{cells.Min.X, cells.Max.X - 1} {
		// The second row counts too, as odd hex rows stick out.
		for _, y := range []int{cells.Min.Y, min(cells.Min.Y+1, cells.Max.Y-1), cells.Max.Y - 1} {
			for side := range v.Sides() {
				p := v.Corner(Cell{X: x, Y: y}, side).Round()
				extent = extent.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
			}
		}
	}
	return extent
}
