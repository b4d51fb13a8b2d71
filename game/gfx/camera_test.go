package gfx_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"homeward/game/gfx"
	"homeward/world/grid"
)

func anyDisplay(t *rapid.T) *gfx.Display {
	density := rapid.SampledFrom([]float64{1, 1.25, 1.5, 2, 3}).Draw(t, "density")
	size := grid.V(float64(rapid.IntRange(640, 2000).Draw(t, "width")), float64(rapid.IntRange(360, 1200).Draw(t, "height")))
	return &gfx.Display{Pixels: size.Mul(density).Round(), Density: density}
}

func rest(c *gfx.Camera) {
	for range 200 {
		c.Update()
	}
}

func TestEveryWindowHasRoomAndFingerSizedButtons(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDisplay(t)
		d.Size = rapid.SampledFrom(gfx.Sizes()).Draw(t, "size")
		crisp := d.Scale() == math.Floor(d.Scale()) || d.Size == gfx.Large || d.Density >= 2 || d.Phone()
		if size := d.Bounds().Size(); size.X < gfx.MinWidth || size.Y < gfx.MinHeight || !crisp {
			t.Fatalf("%v interface pixels at scale %v", size, d.Scale())
		}
		independent := d.Scale() / d.Density
		if finger := float64(d.Finger()) * independent; finger < 40 {
			t.Fatalf("a finger reaches %v independent pixels", finger)
		}
		if row := float64(d.Row()) * independent; row < 40 && independent >= 1 {
			t.Fatalf("a button is %v independent pixels", row)
		}
	})
}

func TestNoPhoneHasTinyText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := grid.V(rapid.Float64Range(640, 960).Draw(t, "width"), rapid.Float64Range(gfx.MinHeight+1, 440).Draw(t, "height"))
		density := rapid.Float64Range(1.1, 4).Draw(t, "density")
		if d := (gfx.Display{Pixels: size.Mul(density).Round(), Density: density}); d.Scale() < density {
			t.Fatalf("an interface pixel is %.2f independent ones", d.Scale()/density)
		}
	})
}

func TestButtonsNeverOutgrowTheScreens(t *testing.T) {
	for display, want := range map[gfx.Display]int{
		{Pixels: image.Pt(640, 360), Density: 1}:                     40,
		{Pixels: image.Pt(780, 300), Density: 1}:                     35,
		{Pixels: image.Pt(1170, 2532), Density: 3}:                   35,
		{Pixels: image.Pt(1120, 620), Density: 1.5, Size: gfx.Small}: 40,
	} {
		if got := display.Row(); got != want {
			t.Errorf("%+v: rows of %d, want %d", display, got, want)
		}
	}
}

func TestTheInterfaceHasThreeSizes(t *testing.T) {
	for display, want := range map[gfx.Display][3]string{
		{Pixels: image.Pt(640, 360), Density: 1}:   {"1.00", "1.00", "1.14"},
		{Pixels: image.Pt(1280, 720), Density: 1}:  {"1.00", "2.00", "2.29"},
		{Pixels: image.Pt(1920, 1080), Density: 1}: {"2.00", "3.00", "3.43"},
		{Pixels: image.Pt(3840, 2160), Density: 2}: {"4.00", "6.00", "6.86"},
		{Pixels: image.Pt(2532, 1170), Density: 3}: {"3.00", "3.77", "3.77"},
	} {
		for i, size := range gfx.Sizes() {
			if display.Size = size; fmt.Sprintf("%.2f", display.Scale()) != want[i] {
				t.Errorf("%+v has the scale %v, want %s", display, display.Scale(), want[i])
			}
		}
	}
}

func TestZoomKeepsItsAnchorAndRestsOnWholePixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDisplay(t)
		camera, anchor := gfx.NewCamera(d), grid.V(123, 45)
		camera.Drag(grid.V(rapid.Float64Range(-999, 999).Draw(t, "x"), rapid.Float64Range(-999, 999).Draw(t, "y")))
		before := camera.ToWorld(anchor)
		camera.Step(rapid.IntRange(-3, 3).Draw(t, "steps"), anchor)
		if rapid.Bool().Draw(t, "pinch") {
			camera.Pinch(rapid.Float64Range(.1, 9).Draw(t, "factor"), anchor)
		}
		rest(camera)
		if drift := camera.ToWorld(anchor).Sub(before).Len(); drift > 1.5 {
			t.Fatalf("the anchor drifted by %v", drift)
		}
		if scale := camera.Zoom() * d.Scale(); math.Abs(scale-math.Round(scale)) > 1e-9 {
			t.Fatalf("a world pixel is %v device pixels", scale)
		}
		cell := grid.Cell{X: -7, Y: 3}
		for side := range grid.Farm.Sides() {
			inside := grid.Farm.Corner(cell, side).Lerp(grid.Farm.Centre(cell), .01)
			if got := grid.Farm.CellAt(camera.ToWorld(camera.ToScreen(inside))); got != cell {
				t.Fatalf("corner %d picks %v", side, got)
			}
		}
	})
}

func TestFitShowsAllOfIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDisplay(t)
		camera, area := gfx.NewCamera(d), d.Bounds().Inset(40).Add(image.Pt(0, 20))
		board := image.Rect(-32, -24, rapid.IntRange(100, 700).Draw(t, "right"), rapid.IntRange(100, 400).Draw(t, "bottom"))
		camera.Fit(board, area)
		rest(camera)
		shown := image.Rectangle{camera.ToScreen(grid.VecOf(board.Min)).Round(), camera.ToScreen(grid.VecOf(board.Max)).Round()}
		if !shown.In(area.Inset(-1)) {
			t.Fatalf("the board is at %v, outside %v", shown, area)
		}
	})
}

func TestTheViewStaysWithinItsLimits(t *testing.T) {
	camera := gfx.NewCamera(&gfx.Display{Pixels: image.Pt(1280, 720), Density: 1})
	camera.Limits = image.Rect(0, 0, 1000, 100)
	camera.Drag(grid.V(5000, 5000))
	if got, want := camera.ToWorld(grid.Vec{}), grid.V(0, -130); got != want {
		t.Errorf("the corner is at %v, want %v: at the left edge, and centred in height", got, want)
	}
}

func TestAWideCameraStepsOutToItsLimitAndBackToAWholeScale(t *testing.T) {
	c := gfx.NewCamera(&gfx.Display{Pixels: image.Pt(1280, 720), Density: 1})
	c.Widest = .02
	step := func(steps, times int) {
		for range times {
			c.Step(steps, grid.V(100, 100))
			c.Settle()
		}
	}
	if step(-1, 20); c.Zoom() != c.Widest || !c.Far() {
		t.Errorf("far out, the zoom is %v", c.Zoom())
	}
	if step(1, 9); c.Zoom() != 1 || c.Far() {
		t.Errorf("back in, the zoom is %v", c.Zoom())
	}
}
