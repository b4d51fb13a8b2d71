package mapview

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/world/grid"
)

// Layers is the set of ground layers that lie on a cell: bit i for a Ground's layer i.
type Layers uint32

// Ground draws layers of land and water that blend from cell to cell.
//
// It draws patches, not cells. A patch spans the centres of four cells, and each layer has a
// picture for every choice of the four that it lies on.
type Ground struct {
	view   grid.View
	layers []gfx.Clip
	// periods holds, for each layer, the number of cells after which its pictures repeat.
	periods []int
	// Sheer is the layers that let those below show through even where they are whole.
	Sheer Layers
	// Glow is how brightly ground that gives light, such as lava, shines, in 0..1.
	Glow float64
	// Scale, if set, stretches pictures that were baked for cells of another size.
	Scale grid.Vec
}

// NewGround returns the ground for a sheet's clips ground/NAME, from the lowest layer to the highest.
func NewGround(view grid.View, sheet *gfx.Sheet, names ...string) *Ground {
	g := &Ground{view: view}
	for _, name := range names {
		clip := sheet.Clip("ground/" + name)
		g.layers, g.periods = append(g.layers, clip), append(g.periods, int(math.Sqrt(float64(clip.Len()))))
	}
	return g
}

var patchCorners = [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

// Draw paints all of the canvas. layersAt is also asked about cells off the map.
func (g *Ground) Draw(c *gfx.Canvas, layersAt func(grid.Cell) Layers) {
	// A patch hangs right of and below its first cell.
	reach := g.view.Project(grid.V(1, 1)).Round()
	left := g.view.Project(grid.V(0, 1)).Round().X
	wide := max(reach.X, g.view.Project(grid.V(1, 0)).Round().X)
	b := c.Bounds()
	for cell := range g.view.Covering(image.Rect(b.Min.X-wide, b.Min.Y-reach.Y, b.Max.X-min(0, left), b.Max.Y)) {
		first := g.view.Lattice(cell)
		var corners [4]Layers
		for i, corner := range patchCorners {
			corners[i] = layersAt(g.view.FromLattice(first.Add(corner)))
		}
		hiding := corners[0] & corners[1] & corners[2] & corners[3] &^ g.Sheer
		for i, clip := range g.layers {
			mask := 0
			for bit, layers := range corners {
				mask |= int(layers>>i&1) << bit
			}
			if mask == 0 || hiding>>(i+1) != 0 {
				continue
			}
			period := g.periods[i]
			variant := first.Mod(image.Rect(0, 0, period, period))
			frame := clip.At(mask, variant.X+period*variant.Y)
			c.Styled(frame.Body, g.view.Centre(cell), gfx.Style{Scale: g.Scale})
			shine(c, frame.Glow, g.view.Centre(cell), gfx.Style{Scale: g.Scale}, g.Glow)
		}
	}
}
