package cave

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world"
	"homeward/world/cave"
	"homeward/world/gen"
	"homeward/world/grid"
)

// layer is a set of the auto-tiled layers that a cell holds.
type layer uint8

const (
	rock layer = 1 << iota
	// core is the dark inside of thick rock, and wall the back wall that clings to it.
	core
	wall
)

// reach is how many cells away rock or a picture can still matter to the view.
const reach = 5

type patch struct {
	kind   cave.Kind
	layers layer
	// gap is the number of cells to the nearest rock that the room was designed with, up to reach.
	gap uint8
	// bare is set where a lever, a vein or a chest stands, which decoration would disguise.
	bare bool
}

// terrain is the cells in and around the view. It is surveyed for each frame, so a room may be of
// any size and may change at any time.
type terrain struct {
	area, shown image.Rectangle
	cells       []patch
	seed        uint64
}

func (t *terrain) at(c grid.Cell) *patch {
	return &t.cells[(c.Y-t.area.Min.Y)*t.area.Dx()+c.X-t.area.Min.X]
}

func looksLikeRock(k cave.Kind) bool { return k == cave.Rock || k == cave.Veil || k == cave.Cracked }

// cellsIn returns the cells that some pixels touch.
func cellsIn(view image.Rectangle) image.Rectangle {
	return image.Rectangle{cellAt(grid.VecOf(view.Min)), cellAt(grid.VecOf(view.Max)).Add(image.Pt(1, 1))}
}

func (t *terrain) survey(g *cave.Game, shown image.Rectangle) {
	t.shown = shown
	t.area, t.cells, t.seed = t.shown.Inset(-reach), t.cells[:0], 0
	for _, letter := range g.Room.ID {
		t.seed = t.seed*31 + uint64(letter)
	}
	rim := g.Room.Map.Bounds().Inset(-1)
	for c := range grid.Cells(t.area) {
		// On a screen that is larger than the room, a door's tunnel runs on out of sight.
		c = ui.Confine(image.Rect(0, 0, 1, 1).Add(c), rim).Min
		p := patch{kind: g.Tile(c), gap: reach}
		if looksLikeRock(p.kind) {
			p.layers, p.gap = rock, 0
		} else if looksLikeRock(designed(g, c)) {
			p.gap = 0
		}
		t.cells = append(t.cells, p)
	}
	width := t.area.Dx()
	for i := width; i < len(t.cells); i++ {
		t.cells[i].gap = min(t.cells[i].gap, t.cells[i-1].gap+1, t.cells[i-width].gap+1)
	}
	for i := len(t.cells) - 1 - width; i >= 0; i-- {
		t.cells[i].gap = min(t.cells[i].gap, t.cells[i+1].gap+1, t.cells[i+width].gap+1)
	}
	for i := range g.Things {
		thing := &g.Things[i]
		if c := thing.Centre().Cell(); c.In(t.area) && (thing.Kind == cave.Lever || thing.Kind == cave.Vein || thing.Kind == cave.Chest) {
			t.at(c).bare = true
		}
	}
	cling := gen.Noise{Seed: t.seed, Period: 6}
	for c := range grid.Cells(t.shown.Inset(-1)) {
		p := t.at(c)
		if p.gap == 0 || p.gap < reach-1 && int(p.gap) <= cling.At(c.X, c.Y)*(reach-2)/gen.NoiseOne {
			p.layers |= wall
		}
		if p.layers&rock != 0 && t.mask(c, rock)&t.mask(c.Add(image.Pt(1, 0)), rock)&t.mask(c.Add(image.Pt(0, 1)), rock)&t.mask(c.Add(image.Pt(1, 1)), rock) == whole {
			p.layers |= core
		}
	}
}

// designed returns what a cell was before anything broke or crumbled.
func designed(g *cave.Game, c grid.Cell) cave.Kind {
	if !c.In(g.Room.Map.Bounds()) {
		return g.Tile(c)
	}
	return g.Room.Map.At(c).Kind
}

// whole is the mask of a corner that all four cells share a layer at.
const whole = 15

// mask says which of the four cells around the top left corner of c hold a layer.
func (t *terrain) mask(c grid.Cell, l layer) (mask int) {
	width := t.area.Dx()
	i := (c.Y-t.area.Min.Y)*width + c.X - t.area.Min.X
	for bit, cell := range [4]int{i - width - 1, i - width, i - 1, i} {
		if t.cells[cell].layers&l != 0 {
			mask |= 1 << bit
		}
	}
	return mask
}

// drawLayer draws a patch on each corner, but for those that the layer above hides. Patches that are
// alike and side by side are one quad, up to where the texture starts again: their pictures run on so far.
func (t *terrain) drawLayer(p *painter, clip gfx.Clip, l, above layer) {
	const repeat, half = 4, cave.TilePixels / 2
	shows := func(x, y int) int {
		if c := image.Pt(x, y); x <= t.shown.Max.X && t.mask(c, above) != whole {
			return t.mask(c, l)
		}
		return 0
	}
	for y := t.shown.Min.Y; y <= t.shown.Max.Y; y++ {
		for x := t.shown.Min.X; x <= t.shown.Max.X; x++ {
			from, mask := x, shows(x, y)
			if mask == 0 {
				continue
			}
			for (x+1)%repeat != 0 && shows(x+1, y) == mask {
				x++
			}
			f, run := clip.At(mask, from&(repeat-1)+repeat*(y&(repeat-1))), image.Rect(-half, -half, (x-from)*cave.TilePixels+half, half)
			p.put(gfx.Frame{Body: f.Body.Crop(run), Glow: f.Glow.Crop(run)}, corner(image.Pt(from, y)))
		}
	}
}

// luck returns a number that is the same whenever a cell is seen.
func (t *terrain) luck(c grid.Cell) int { return int(world.Hash(t.seed, c.X, c.Y) >> 40) }

// all reports whether some cells are all of a kind, and none is kept bare.
func (t *terrain) all(r image.Rectangle, kind cave.Kind) bool {
	for c := range grid.Cells(r) {
		if !c.In(t.area) || t.at(c).kind != kind || t.at(c).bare {
			return false
		}
	}
	return true
}

// drawDecoration dresses floors and ceilings. None of it can be touched.
func (t *terrain) drawDecoration(p *painter, sheet *gfx.Sheet, lamp gfx.Color) {
	const backdropEvery, half = 7, cave.TilePixels / 2
	backdrop, floor, hanging := sheet.Clip("backdrop"), sheet.Clip("floor"), sheet.Clip("hanging")
	for c := range grid.Cells(t.shown.Inset(-2)) {
		if (c.X+int(t.seed))%backdropEvery == 0 && t.luck(c)%3 > 0 &&
			t.all(image.Rect(-2, 0, 2, 1).Add(c), cave.Rock) && t.all(image.Rect(-2, -3, 2, 0).Add(c), cave.Air) {
			p.put(backdrop.At(0, t.luck(c)/3), corner(c))
		}
	}
	for c := range grid.Cells(t.shown.Inset(-2)) {
		if t.at(c).kind != cave.Air || t.at(c).bare {
			continue
		}
		below, luck := t.at(c.Add(image.Pt(0, 1))).kind, t.luck(c)
		var frame gfx.Frame
		at := corner(c).Add(grid.V(half, 0))
		switch {
		case below == cave.Rock && luck%100 < 34:
			frame, at.Y = floor.At(0, luck/100), at.Y+cave.TilePixels
		case below == cave.Air && t.at(c.Sub(image.Pt(0, 1))).kind == cave.Rock && luck%100 < 30:
			frame = hanging.At(0, luck/100)
		default:
			continue
		}
		p.put(frame, at)
		if b := frame.Glow.Bounds(); !b.Empty() {
			p.shine(at.Add(gfx.Middle(b)), 44, lamp.Fade(.4))
		}
	}
}

// drawBuried scatters fossils and lost things through thick rock, at most one to a square of cells.
func (t *terrain) drawBuried(p *painter, clip gfx.Clip) {
	const square = 7
	for c := range grid.Cells(t.shown.Inset(-1)) {
		within := c.Mod(image.Rect(0, 0, square, square))
		luck := t.luck(c.Sub(within))
		if within == image.Pt(luck%(square-2), luck/square%(square-2)) && t.all(image.Rect(-2, -2, 2, 2).Add(c), cave.Rock) {
			p.put(clip.At(0, luck/square/square), corner(c))
		}
	}
}
