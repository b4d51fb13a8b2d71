package yard

import (
	"path"
	"testing"

	"homeward/assets/models/pix"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// eachPicture checks the first facing of every town's clip of a kind.
func eachPicture(t *testing.T, clips []pix.Clip, kind string, check func(name string, p pix.Picture)) (found int) {
	t.Helper()
	for _, clip := range clips {
		if path.Base(clip.Name) == kind {
			found++
			for frame := range clip.Frames {
				check(clip.Name, clip.Draw(0, frame).Body)
			}
		}
	}
	return found
}

func TestEveryTownsTilesFillTheirCell(t *testing.T) {
	if size := grid.Yard.Project(grid.V(1, 1)).Round(); size != cell().Size() {
		t.Fatalf("a tile is %v, and a cell %v", cell().Size(), size)
	}
	clips := Clips()
	for _, kind := range []string{"land", "floor"} {
		found := eachPicture(t, clips, kind, func(name string, p pix.Picture) {
			if p.Rect != cell() || !p.Opaque() {
				t.Errorf("%s covers %v, or has holes", name, p.Rect)
			}
		})
		if want := len(towns.Places()); found != want {
			t.Errorf("%d towns have %s, want %d", found, kind, want)
		}
	}
}

func TestWallsAreWideAndLow(t *testing.T) {
	eachPicture(t, Clips(), "wall", func(name string, p pix.Picture) {
		if r := p.Trim().Rect; r.Min.Y < -29 || r.Dx() < 34 || r.Min.X < -halfWide-1 || r.Max.X > halfWide+1 {
			t.Errorf("%s covers %v", name, r)
		}
	})
}
