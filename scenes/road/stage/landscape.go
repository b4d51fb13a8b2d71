package stage

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
)

// The layers of ground, from the lowest.
const (
	land mapview.Layers = 1 << iota
	patch
	path
	water
)

// piece is one thing in the landscape.
type piece struct {
	clip    gfx.Clip
	at      grid.Vec
	variant int
	// plays makes its frames a loop in time, and flat lays it on the ground.
	plays, flat bool
}

// bounds holds every frame of a piece that plays.
func (p piece) bounds() image.Rectangle {
	bounds := p.clip.At(0, p.variant).Body.Bounds()
	for frame := 0; p.plays && frame < p.clip.Len(); frame++ {
		bounds = bounds.Union(p.clip.At(0, frame).Body.Bounds())
	}
	return bounds.Add(p.at.Round())
}

// landscape is the country round a board. Each cell's ground and scenery follow from the seed, so
// it goes on as far as any window can see.
type landscape struct {
	sheet   *gfx.Sheet
	climate climate
	ground  *mapview.Ground
	// cells is the board, and board the same in pixels.
	cells, board image.Rectangle
	seed         uint64

	// The first of the buildings is the landmark, whose bounds are kept.
	buildings []piece
	landmark  image.Rectangle
	// surveyed is the cells that layers and pieces hold.
	surveyed image.Rectangle
	layers   []mapview.Layers
	pieces   []piece
}

func newLandscape(sheet *gfx.Sheet, climate climate, cells image.Rectangle, seed uint64) *landscape {
	l := &landscape{sheet: sheet, climate: climate, cells: cells, board: grid.Road.Extent(cells), seed: seed}
	l.ground = mapview.NewGround(grid.Road, sheet, "land", "patch", "path", "water")
	l.settle()
	return l
}

// narrow is the most columns that leave room for the landmark beside the board, and broad the most that do for its small picture.
const narrow, broad = 7, 8

// settle puts the town's landmark and houses where a window is likely to show them, clear of the
// widgets in its corners. Behind the widest boards there is room only for the small landmark.
func (l *landscape) settle() {
	const deep = 5
	left, top, right := float64(l.board.Min.X), float64(l.board.Min.Y), float64(l.board.Max.X)
	middle := (left + right) / 2
	clip, site := "landmark", grid.V(left-92, top+104)
	houses := [...]grid.Vec{{X: right + 76, Y: top + 54}, {X: middle - 60, Y: top - 40}}
	if l.cells.Dx() > narrow {
		clip, site = "landmark/small", grid.V(left-58, top+80)
	}
	if l.cells.Dx() > broad {
		site, houses[1] = grid.V(middle-50, top-42), grid.V(left-76, top+54)
		if l.cells.Dy() >= deep {
			site.Y += 12 // right against the wall
		}
	}
	l.buildings = []piece{{clip: l.sheet.Clip(clip), at: site, plays: true}}
	for i, site := range houses {
		l.buildings = append(l.buildings, piece{clip: l.sheet.Clip("scenery/house"), at: site, variant: 1 + i + int(l.seed%3)})
	}
	l.landmark = l.buildings[0].bounds()
}

// The kinds of noise. Each is also the size of its features, in pixels.
const patchNoise, poolNoise, woodNoise = 80, 130, 150

// noise returns smooth noise in about 0..1, of one kind, at a point of the world.
func (l *landscape) noise(kind int, at grid.Vec) float64 {
	const contrast = 1.8 // it gathers round the middle
	p := at.Round()
	return .5 + contrast*(float64(gen.Noise{Seed: l.seed + uint64(kind), Period: kind, Octaves: 1}.At(p.X, p.Y))/gen.NoiseOne-.5)
}

// builtOn reports whether a building reaches into a part of the world.
func (l *landscape) builtOn(area image.Rectangle) bool {
	const yard = 6
	return slices.ContainsFunc(l.buildings, func(b piece) bool { return b.bounds().Inset(-yard).Overlaps(area) })
}

func (l *landscape) layersOf(cell grid.Cell) mapview.Layers {
	at, layers := grid.Road.Centre(cell), land
	if l.noise(patchNoise, at) > .72 {
		layers |= patch
	}
	east, south := cell.X-l.cells.Max.X, cell.Y-l.cells.Max.Y
	// The sea comes right up to the board's wall.
	if l.climate.coast && (south >= 0 || east >= 0 && cell.Y > 1) && !cell.In(l.cells) {
		return layers | water
	}
	// A lane runs south from the door of a landmark beside the board.
	if cell.X == -2 && cell.Y > 1 && l.cells.Dx() <= narrow {
		return layers | path
	}
	if cell.In(l.cells.Inset(-1)) || l.builtOn(grid.Road.Extent(image.Rect(0, 0, 1, 1).Add(cell))) {
		return layers
	}
	// The brook keeps to one column for some rows, and overlaps the next where it bends.
	bend := func(y int) int { return 1 + int(world.Hash(l.seed, 0, y>>1)%2) }
	if cell.Y > 1 && (east == bend(cell.Y) || east == bend(cell.Y-1)) || l.noise(poolNoise, at) < l.climate.pools {
		return layers | water
	}
	return layers
}

func (l *landscape) layersAt(cell grid.Cell) mapview.Layers {
	at := nearestIn(l.surveyed, cell).Sub(l.surveyed.Min)
	return l.layers[at.Y*l.surveyed.Dx()+at.X]
}

// layersKnown is layersOf, from the survey where that reaches.
func (l *landscape) layersKnown(cell grid.Cell) mapview.Layers {
	if cell.In(l.surveyed) {
		return l.layersAt(cell)
	}
	return l.layersOf(cell)
}

// survey works out a rectangle of cells.
func (l *landscape) survey(cells image.Rectangle) {
	l.surveyed, l.layers, l.pieces = cells, l.layers[:0], append(l.pieces[:0], l.buildings...)
	for cell := range grid.Cells(cells) {
		l.layers = append(l.layers, l.layersOf(cell))
	}
	const rim = 14
	clearing := l.board.Inset(-rim)
	// Every quarter of a cell may hold one piece, unless it would reach over the board or a building.
	for quarter := range grid.Cells(image.Rectangle{Min: cells.Min.Mul(2), Max: cells.Max.Mul(2)}) {
		luck := newDice(world.Hash(l.seed, quarter.X, quarter.Y))
		at := grid.Road.Project(grid.VecOf(quarter).Add(grid.V(luck.roll(), luck.roll()).Mul(.8)).Mul(.5).Sub(grid.V(.45, .45)))
		name := l.sceneryAt(at, luck.roll())
		// Boats are long, and need a wide berth.
		if name == "" || name == "afloat" && quarter.Mod(image.Rect(0, 0, 3, 2)) != (image.Point{}) {
			continue
		}
		p := piece{clip: l.sheet.Clip("scenery/" + name), at: at, variant: int(luck.roll() * 1024), flat: name == "flat"}
		if !p.bounds().Overlaps(clearing) && !l.builtOn(p.bounds()) {
			l.pieces = append(l.pieces, p)
		}
	}
}

// sceneryAt chooses what stands on a spot, if anything, by a number in 0..1.
func (l *landscape) sceneryAt(at grid.Vec, luck float64) string {
	const margin = 30
	if at.Round().In(l.board.Inset(-margin)) {
		return ""
	}
	some, all := l.layersNear(at)
	if all&water != 0 && luck < .45 {
		return "afloat"
	}
	if some&(water|path) != 0 {
		return ""
	}
	switch {
	case luck < .55 && l.noise(woodNoise, at) < l.climate.woods:
		return "tree"
	case luck > .9:
		return "bush"
	case luck > .86:
		return "rock"
	case luck > .82:
		return "prop"
	case luck > .5:
		return "flat"
	}
	return ""
}

// layersNear returns the layers that lie on some, and on all, of the ground round a spot.
func (l *landscape) layersNear(at grid.Vec) (some, all mapview.Layers) {
	all = ^all
	for _, corner := range [...]grid.Vec{{X: -14, Y: -10}, {X: 14, Y: -10}, {X: -14, Y: 10}, {X: 14, Y: 10}} {
		layers := l.layersKnown(grid.Road.CellAt(at.Add(corner)))
		some, all = some|layers, all&layers
	}
	return some, all
}

// draw paints the ground, and adds what stands on it to props, in the canvas's tint.
func (l *landscape) draw(c *gfx.Canvas, props *mapview.Props, ticks int) {
	const overhang = 2 // cells: how far a piece outside the view can reach into it
	view := c.Bounds()
	seen := image.Rectangle{Min: grid.Road.CellAt(grid.VecOf(view.Min)), Max: grid.Road.CellAt(grid.VecOf(view.Max)).Add(image.Pt(1, 1))}
	if needed := seen.Inset(-overhang); !needed.In(l.surveyed) {
		l.survey(needed.Inset(-1).Union(l.surveyed))
	}
	l.ground.Draw(c, l.layersAt)
	for _, p := range l.pieces {
		frame := p.clip.At(0, p.variant)
		if p.plays {
			frame = p.clip.At(0, ticks/10)
		}
		switch {
		case !frame.Body.Bounds().Union(frame.Shadow.Bounds()).Add(p.at.Round()).Overlaps(view):
		case p.flat:
			c.Sprite(frame.Body, p.at)
		default:
			props.Add(mapview.Prop{Frame: frame, At: p.at, Style: gfx.Style{Tint: c.Tint}})
		}
	}
}
