package workshop

import (
	"image"

	"homeward/game/gfx"
	"homeward/pathfind"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/workshop"
)

// terrain is how a cell is drawn. The last three lie round the map.
type terrain int

const (
	grass terrain = iota
	wall
	sand
	ford
	shore
	near
	far
)

// wet is the least cost that is shown as water.
const wet = 6

func terrainOf(t mapfile.Tile) terrain {
	switch cost := t.Cost(); {
	case cost == pathfind.Wall:
		return wall
	case cost == 1:
		return grass
	case cost < wet:
		return sand
	}
	return ford
}

// terrainColors is for a view too far out for pictures.
var terrainColors = [...]gfx.Color{grass: 0x9ad064, wall: 0x3c4450, sand: 0xe8c888, ford: 0x5cc0e4, shore: 0xf0dca4}

func colorOf(t mapfile.Tile) gfx.Color { return terrainColors[terrainOf(t)] }

// look is a layout's pictures, borrowed from the scene that has the same view.
type look struct {
	view grid.View
	// size is the room that a cell has for writing.
	size   grid.Vec
	ground *mapview.Ground
	layers [far + 1]mapview.Layers
	// nearColor and farColor are the surroundings' terrainColors.
	nearColor, farColor gfx.Color
	// wilds is the far surroundings from afar: woods, or waves.
	wilds gfx.Mosaic
	// wall is stretched by wallScale. Of trees and glints, one is strewn over the surroundings.
	wall, trees, glints gfx.Clip
	wallScale           grid.Vec
	// hunter is the sheet with his clips, and foot where he stands from a cell's centre.
	hunter *gfx.Sheet
	foot   grid.Vec
}

func loadLooks(art *gfx.Library) [workshop.Layouts]look {
	const side = 40
	square, cast := grid.Square(side, side), art.Sheet("road")
	road, farm, frontier := art.Sheet("road-millbrook"), art.Sheet("farm"), art.Sheet("frontier")
	meadow := mapview.NewGround(square, road, "land", "patch", "path", "water")
	meadow.Scale = grid.Road.Unproject(grid.V(side, side))
	// Each bit of a terrain's layers stands for one of its ground's names, from the right.
	return [...]look{
		workshop.Squares: {
			view: square, size: grid.V(side, side), ground: meadow,
			layers:    [...]mapview.Layers{grass: 0b0011, wall: 0b0011, sand: 0b0111, ford: 0b1011, shore: 0b0111, near: 0b0001, far: 0b0001},
			nearColor: 0x6cac50, farColor: 0x3f8448, wall: road.Clip("pinned/plain"), wallScale: grid.V(meadow.Scale.X, .7), trees: road.Clip("scenery/tree"),
			hunter: cast, foot: grid.V(0, 9),
		},
		workshop.Isometric: {
			view: grid.Farm, size: grid.V(36, 20), ground: mapview.NewGround(grid.Farm, art.Sheet("farm-millbrook"), "grass", "meadow", "path", "bank", "water", "deep"),
			layers:    [...]mapview.Layers{grass: 0b000001, wall: 0b000011, sand: 0b000101, ford: 0b011001, shore: 0b001001, near: 0b011001, far: 0b111001},
			nearColor: 0x58b8dc, farColor: 0x4498d0, wall: farm.Clip("debris/boulder"), glints: farm.Clip("ripple"), hunter: farm,
		},
		workshop.Hexes: {
			view: grid.Frontier, size: grid.V(46, 30), ground: mapview.NewGround(grid.Frontier, art.Sheet("frontier-ground"), "sea", "shallows", "surf0", "land", "desert", "rock"),
			layers:    [...]mapview.Layers{grass: 0b001111, wall: 0b101111, sand: 0b011111, ford: 0b000011, shore: 0b011111, near: 0b000011, far: 0b000001},
			nearColor: 0x48a8d8, farColor: 0x2c64b0, wall: frontier.Clip("mountain"), glints: frontier.Clip("glint"), hunter: cast, foot: grid.V(0, 4),
		},
	}
}

// paintWilds strews tiny trees or waves over a pattern of the far colour, at most one to a plot.
func (l *look) paintWilds() {
	const side, plot = 128, 8
	motif, rarity := []string{" ++  ", "+  ++"}, 4
	if l.trees != nil {
		motif, rarity = []string{" ++. ", "++...", "+....", " ...-", " --- "}, 2
	}
	inks := map[rune]gfx.Color{' ': l.farColor, '+': l.nearColor, '.': l.farColor.Mix(l.nearColor, .45), '-': l.farColor.Mix(gfx.Night, .3)}
	l.wilds.Reset(image.Pt(side, side))
	for c := range grid.Cells(image.Rect(0, 0, side, side)) {
		l.wilds.Set(c, l.farColor)
	}
	for c := range grid.Cells(image.Rect(0, 0, side/plot, side/plot)) {
		if luck := luckAt(c); luck%rarity == 0 {
			corner := c.Mul(plot).Add(image.Pt(luck>>4%4, luck>>8%4))
			for y, row := range motif {
				for x, ink := range row {
					l.wilds.Set(corner.Add(image.Pt(x, y)), inks[ink])
				}
			}
		}
	}
}

// recolor fills the far view's picture from the tiles.
func (m *mapBench) recolor(pass workshop.Pass) {
	var colors [256]gfx.Color
	for tile := range colors {
		colors[tile] = colorOf(mapfile.Tile(tile))
	}
	pass(len(m.Tiles))
	m.colors.Reset(m.Bounds().Max)
	for y := range m.Bounds().Dy() {
		pass(m.Width)
		for x, tile := range m.Tiles[y*m.Width:][:m.Width] {
			m.colors.Set(image.Pt(x, y), colors[tile])
		}
	}
}

func (m *mapBench) terrainAt(c grid.Cell) terrain {
	switch out := pathfind.Eight.Distance(c, within(m.Map.Bounds(), c)); {
	case out == 0:
		return terrainOf(m.Map.At(c))
	case out == 1:
		return shore
	case out == 2 || out == 3 && luckAt(c)%2 == 0:
		return near
	}
	return far
}

func (m *mapBench) layersAt(c grid.Cell) mapview.Layers { return m.look().layers[m.terrainAt(c)] }

func luckAt(c grid.Cell) int { return int(world.Hash(0, c.X, c.Y) >> 40) }
