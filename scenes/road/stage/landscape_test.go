package stage

import (
	"image"
	"testing"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/world/grid"
	"homeward/world/road"
)

func TestSceneryNeverHidesATileOrABuilding(t *testing.T) {
	art := gfx.NewLibrary(assets.Files)
	for _, chapter := range road.Towns() {
		climate, known := climates[chapter.Town]
		if !known {
			t.Errorf("%s has no climate", chapter.Town)
		}
		for size := range grid.Cells(image.Rect(4, 2, road.MaxWidth+1, road.MaxHeight+1)) {
			cells := image.Rectangle{Max: size}
			l := newLandscape(art.Sheet("road-"+chapter.Town), climate, cells, uint64(size.X*size.Y))
			l.survey(cells.Inset(-3))
			for i, p := range l.pieces {
				if i >= len(l.buildings) && l.builtOn(p.bounds()) {
					t.Errorf("%s, board %v: the piece at %v touches a building", chapter.Town, size, p.at.Round())
				}
				if p.bounds().Overlaps(grid.Road.Extent(cells)) {
					t.Errorf("%s, board %v: the piece at %v reaches over the board", chapter.Town, size, p.at.Round())
				}
			}
		}
	}
}
