package sdf

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

const red pix.Colour = 0xc04040

func TestCamerasMatchTheViews(t *testing.T) {
	for name, view := range map[string]grid.View{"farm": grid.Farm, "frontier": grid.Frontier, "road": grid.Road} {
		for side := range view.Sides() {
			neighbour := Polar(360*float64(side)/float64(view.Sides()), 0).Mul(CellSize(view))
			got, want := CameraFor(view).Project(neighbour), view.Centre(view.Beyond(grid.Cell{}, side))
			if got.Sub(want).Len() > 1e-9 {
				t.Errorf("%s: the neighbour on side %d appears at %v, want %v", name, side, got, want)
			}
		}
	}
}

func TestThePivotIsTheOrigin(t *testing.T) {
	side := Camera{Zoom: 2, Bare: true}
	got := side.Render(Box(4, 4, 10).In(red).Move(5, 0, 1)).Body.Rect
	if want := image.Rect(6, -22, 14, -2); got != want {
		t.Errorf("drawn over %v, want %v", got, want)
	}
}

func TestTurnsFollowTheMap(t *testing.T) {
	cam := CameraFor(grid.Farm)
	clip := cam.Clip("ball", 4, 1, func(int) Model { return Ball(3).In(red).Move(CellSize(grid.Farm), 0, 0) })
	for facing := range clip.Facings {
		at := grid.Farm.Centre(grid.Farm.Beyond(grid.Cell{}, facing)).Round()
		if body := clip.Draw(facing, 0).Body; !body.Has(at.X, at.Y) {
			t.Errorf("facing %d is drawn over %v, which misses %v", facing, body.Rect, at)
		}
	}
}

func TestLayers(t *testing.T) {
	cam := CameraFor(grid.Farm)
	post := Cylinder(4, 30).In(red)
	plain := cam.Render(post)
	if !plain.Glow.Rect.Empty() {
		t.Error("a matte post glows")
	}
	if got, want := plain.Shadow.Get(0, 0), pix.Dusk.Alpha(ShadowOpacity); got != want {
		t.Errorf("the shadow at its foot is %08x, want %08x", got, want)
	}
	lamp := cam.Render(Group(post, Ball(5).At(0, 0, 34).In(red).With(Lit)))
	if at := cam.Project(V(0, 0, 34)).Floor(); !lamp.Glow.Has(at.X, at.Y) || lamp.Glow.Has(0, -5) {
		t.Errorf("the glow covers %v, want the lamp at %v and not its post", lamp.Glow.Rect, at)
	}
	buried := post.Move(0, 0, -40)
	if !cam.Render(buried).Body.Trim().Rect.Empty() {
		t.Error("a buried post shows")
	}
	cam.Floating = true
	if s := cam.Render(buried); s.Body.Trim().Rect.Empty() || !s.Shadow.Rect.Empty() {
		t.Error("without the ground, want a body and no shadow")
	}
}

func TestMarksShowOnlyFromTheFront(t *testing.T) {
	eye := Mark{V(8, 0, 0), func(float64) pix.Picture { return pix.Text(pix.Palette{'w': pix.White}, "w") }}
	head, cam := Ball(8).In(red).Marked(eye), Camera{Yaw: 90, Zoom: 1}
	for turn, want := range map[float64]bool{0: true, 180: false} {
		seen, body := false, cam.Render(head.Turn(turn)).Body
		for at := range grid.Cells(body.Rect) {
			seen = seen || body.Get(at.X, at.Y) == pix.White
		}
		if seen != want {
			t.Errorf("turned by %v: mark seen is %v", turn, seen)
		}
	}
}

func TestFitFillsItsBox(t *testing.T) {
	for _, radius := range []float64{2, 9, 70} {
		size := Camera{Zoom: 1}.Fit(Ball(radius).In(red), 24, 30).Rect.Size()
		if size.X > 24 || size.X < 22 {
			t.Errorf("a ball of radius %v came out as %v", radius, size)
		}
	}
}

// A bound that is too small would cut pieces off a sprite.
func TestBoundsHoldTheirShapes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := func() float64 { return float64(rapid.IntRange(1, 20).Draw(t, "size")) }
		angle := func() float64 { return float64(rapid.IntRange(0, 359).Draw(t, "angle")) }
		point := func() Vec { return Polar(angle(), angle()).Mul(size()) }
		shapes := []Shape{
			Egg(size(), size(), size()), Box(size(), size(), size()).Puff(size()), Cone(size(), size(), size()),
			Ring(size(), size()), Curve(point(), point(), point(), size(), size()), Ball(size()).Rough(size(), size()),
			Blend(size(), Ball(size()), Ball(size()).At(size(), 0, 0)),
			Prism(size(), grid.V(-size(), 0), grid.V(size(), 0), grid.V(0, size())),
		}
		for i, s := range shapes {
			p := s.In(red).Stretch(size()/8, -size()/8, 1).Pitch(angle()).To(point()).Turn(angle())[0]
			bound := p.bound()
			for n := range 200 {
				out := Polar(float64(n)*137.5, math.Asin(float64(n)/100-1)*180/math.Pi)
				if at := bound.centre.Add(out.Mul(bound.radius)); s.distance(p.local(at)) < 0 {
					t.Fatalf("shape %d is solid at %v, on its bound %v", i, at, bound)
				}
			}
		}
	})
}
