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

func TestTheLandmarkIsWhollyInViewOnADesktop(t *testing.T) {
	art, display := gfx.NewLibrary(assets.Files), gfx.Display{Pixels: image.Pt(1280, 720), Density: 1}
	room := display.Bounds()
	room.Min.Y, room.Max.Y = 32, room.Max.Y-32
	for _, chapter := range road.Towns() {
		for _, size := range []image.Point{{5, 3}, {5, 5}, {6, 4}, {7, 4}, {7, 5}, {8, 4}, {8, 5}, {9, 3}, {9, 5}, {10, 5}} {
			cells := image.Rectangle{Max: size}
			s := Stage{Camera: gfx.NewCamera(&display), display: &display, cells: cells, land: newLandscape(art.Sheet("road-"+chapter.Town), climates[chapter.Town], cells, 1)}
			s.Frame(room)
			s.Camera.Settle()
			if view := s.Camera.Visible(); !s.land.landmark.In(view) || !s.land.board.In(view) {
				t.Errorf("%s, board %v: the view %v cuts %v or %v", chapter.Town, size, view, s.land.landmark, s.land.board)
			}
		}
	}
}
