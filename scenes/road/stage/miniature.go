package stage

import (
	"image"

	"homeward/game/gfx"
	"homeward/world/grid"
	"homeward/world/road"
)

// Miniature paints a board and its figures, with no landscape, at no more than half size in the middle of an area.
func (s *Stage) Miniature(c *gfx.Canvas, board *road.Position, area image.Rectangle) {
	const steps, headroom = 16, 32 // sixteenths keep a tile's sides whole
	extent := grid.Road.Extent(board.Bounds())
	scale := float64(min(steps/2, steps*area.Dx()/extent.Dx(), steps*area.Dy()/(extent.Dy()+headroom))) / steps
	corner := grid.VecOf(gfx.Middle(area).Sub(gfx.Middle(extent).Mul(scale)).Round())
	put := func(picture gfx.Sprite, cell grid.Cell, shift grid.Vec) {
		c.Styled(picture, grid.Road.Centre(cell).Add(shift).Mul(scale).Add(corner), gfx.Style{Scale: grid.V(scale, scale)})
	}
	for cell := range grid.Cells(board.Bounds()) {
		put(s.Town.Sprite("pit"), cell, grid.Vec{})
	}
	for cell := range grid.Cells(board.Bounds()) {
		put(s.tile(board.At(cell), cell).Body, cell, grid.Vec{})
	}
	horse, exit := board.Horse()
	for cell := range grid.Cells(board.Bounds()) {
		tile := board.At(cell)
		put(s.Thing(tile.Thing(), cell).Body, cell, Footing(tile))
		if tile.Ground() == road.Home {
			put(s.Town.Sprite("home"), cell, grid.Vec{})
		}
		for lair, facing := range board.Wolves() {
			if lair == cell {
				put(s.Figure("wolf/idle", Heading(facing), 0).Body, cell, grid.Vec{})
			}
		}
		if cell == horse {
			put(s.Figure("horse/idle", Heading(exit), 0).Body, cell, grid.Vec{})
		}
		if cell == board.Hunter() {
			put(s.Figure("hunter/idle", Heading(road.South), 0).Body, cell, grid.V(0, 5))
		}
	}
}
