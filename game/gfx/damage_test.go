package gfx

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/grid"
)

type fill struct {
	image.Rectangle
	color Color
}

func (f fill) paint(picture map[image.Point]Color, within image.Rectangle) {
	for p := range grid.Cells(f.Intersect(within)) {
		picture[p] = f.color
	}
}

// A picture that is repainted on its stale tiles alone is the one that painting it afresh gives,
// whatever comes, goes, changes places or scrolls into view.
func TestRepaintingTheDamageIsEnough(t *testing.T) {
	points := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(-40, 40).Draw(t, "x"), rapid.IntRange(-40, 40).Draw(t, "y"))
	})
	fills := rapid.Custom(func(t *rapid.T) fill {
		return fill{image.Rectangle{points.Draw(t, "from"), points.Draw(t, "to")}.Canon(), Color(rapid.IntRange(1, 3).Draw(t, "color"))}
	})
	c := NewCanvas(NewFont())
	rapid.Check(t, func(t *rapid.T) {
		var d damage
		scene, picture := rapid.SliceOfN(fills, 1, 6).Draw(t, "scene"), map[image.Point]Color{}
		for range 5 {
			i, j := rapid.IntRange(0, len(scene)-1).Draw(t, "i"), rapid.IntRange(0, len(scene)-1).Draw(t, "j")
			if scene[i], scene[j] = scene[j], scene[i]; i == j {
				scene[i] = fills.Draw(t, "new")
			}
			view := image.Rect(-25, -25, 25, 25).Add(points.Draw(t, "view").Div(2))
			c.Reset(view)
			for _, f := range scene {
				c.Fill(f.Rectangle, f.color)
			}
			d.begin(view)
			c.survey(&d, 1)
			if d.end(); d.touches(image.Rect(500, 500, 510, 510)) {
				t.Fatal("what is out of sight is stale")
			}

			want := map[image.Point]Color{}
			for _, f := range slices.DeleteFunc(slices.Clone(scene), func(f fill) bool { return !f.Overlaps(view) }) {
				f.paint(want, view)
				for part := range d.parts(d.stale, f.Rectangle, 1) {
					f.paint(picture, part)
				}
			}
			for p, color := range want {
				if picture[p] != color {
					t.Fatalf("%v is out of date", p)
				}
			}
		}
	})
}

func TestOnlyTheTilesUnderAChangeAreStale(t *testing.T) {
	var d damage
	frame := func(view image.Rectangle, dot image.Point) (stale int) {
		d.begin(view)
		d.add(image.Rect(-5000, -5000, 5000, 5000), 1)
		d.add(image.Rectangle{dot, dot.Add(image.Pt(1, 1))}, 2)
		stale, _ = d.end()
		return stale
	}
	view := image.Rect(0, 0, 640, 320)
	got := []int{frame(view, image.Pt(99, 9)), frame(view, image.Pt(99, 9)), frame(view, image.Pt(199, 9)), frame(view.Sub(image.Pt(5, 0)), image.Pt(199, 9))}
	if want := []int{40 * 20, 0, 2, 20}; !slices.Equal(got, want) {
		t.Errorf("stale tiles at first, at rest, after a dot's move and after the view's: got %v, want %v", got, want)
	}
}
