package mapfile_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/mapfile"
)

// ledge spans x from -2 to 2 and y from -1 to 2. Its padding is solid, which must not count.
const ledge = "-2\n2\n-1\n2\n11111\n00001\n01701\n00011\n"

func TestPointsOfACollisionFile(t *testing.T) {
	c, err := mapfile.ReadCollision(strings.NewReader(ledge))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []struct {
		x, y            float64
		solid, standing bool
	}{
		{-1, 0, true, false}, {-.001, .999, true, true}, {0, 0, false, false}, {-1.001, 0, false, false},
		{-.5, 1, false, true}, {-.5, 1.009, false, true}, {-.5, 1.02, false, false},
		{-2, -1, false, true}, {1.999, 1.999, false, false}, {1, -.5, true, true},
		{2, 1, true, false}, {0, 2, true, false}, {-2.001, 0, true, false}, {0, -1.001, true, false},
		{1e300, 0, true, false}, {0, math.Inf(-1), true, false}, {math.NaN(), 0, true, false},
	} {
		if solid, standing := c.Solid(want.x, want.y), c.Standing(want.x, want.y); solid != want.solid || standing != want.standing {
			t.Errorf("(%v, %v): solid %v, standing %v; want %+v", want.x, want.y, solid, standing, want)
		}
	}
}

func TestACollisionLayerReadsBackAsItWasWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height")
		tiles := rapid.SliceOfN(rapid.SampledFrom([]mapfile.Tile{'.', '@', '3'}), width*height, width*height).Draw(t, "tiles")
		m := world.MapOf(width, pathfind.Four, tiles)
		layer := mapfile.CollisionOf(m, func(tile mapfile.Tile) bool { return tile == '3' })
		layer.Min = image.Pt(rapid.IntRange(-20, 20).Draw(t, "x"), rapid.IntRange(-20, 20).Draw(t, "y"))
		var file strings.Builder
		if err := mapfile.WriteCollision(&file, layer); err != nil {
			t.Fatal(err)
		}
		notepad := "\ufeff" + strings.ReplaceAll(strings.TrimSpace(file.String()), "\n", " \r\n\r\n")
		read, err := mapfile.ReadCollision(strings.NewReader(notepad))
		if err != nil {
			t.Fatal(err)
		}
		for cell, tile := range m.All() {
			x, y := float64(layer.Min.X+cell.X)+.5, float64(layer.Min.Y+height-cell.Y)-.5
			if read.Solid(x, y) != (tile == '3') {
				t.Fatalf("cell %v of\n%s", cell, &file)
			}
		}
	})
}

func TestBrokenCollisionFilesNameTheLine(t *testing.T) {
	for file, want := range map[string]string{
		"":                       "line 1: the file ends before MinX",
		"0\n1.5\n":               `line 2: MaxX must be a whole number within 1000000000 of zero, got "1.5"`,
		"0\n1\n5\n2054\n":        "line 4: MaxY must be from 1 to 2048 more than MinY, got 2054 and 5",
		"3\n3\n":                 "line 2: MaxX must be from 1 to 2048 more than MinX, got 3 and 3",
		"0\n1\n0\n1\n00\n":       "line 6: the file ends before row 2 of 2",
		"0\n1\n0\n1\n00\n0\n":    "line 6: row 2 has 1 digits, but MinX to MaxX is 2",
		"0\n1\n0\n1\n00\n0é\n":   `line 6: column 2: want a digit, got "é"`,
		"0\n1\n0\n1\n00\n00\n00": "line 7: more rows than the 2 from MinY to MaxY",
	} {
		if _, err := mapfile.ReadCollision(strings.NewReader(file)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func FuzzReadCollision(f *testing.F) {
	f.Add(ledge)
	f.Fuzz(func(t *testing.T, file string) {
		c, err := mapfile.ReadCollision(strings.NewReader(file))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("no line in %q", err)
			}
			return
		}
		var written strings.Builder
		if err := mapfile.WriteCollision(&written, c); err != nil {
			t.Fatal(err)
		}
		if again, err := mapfile.ReadCollision(strings.NewReader(written.String())); err != nil || again.Min != c.Min || again.Max() != c.Max() {
			t.Fatalf("%q does not read back: %v", &written, err)
		}
	})
}
