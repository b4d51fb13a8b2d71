package gfx

import (
	"image"
	"testing"

	"homeward/world/grid"
)

func TestALampFadesToTheAmbientLightAtItsRadius(t *testing.T) {
	var l Light
	l.Reset(image.Rect(-40, -40, 200, 100), 0x333333)
	l.Shine(grid.V(0, 0), 4*lightStep, 0xff0000)
	l.Shine(grid.V(5000, 0), 4*lightStep, White)
	ambient := Color(0x333333).rgba()
	if at := l.levels[l.index(0, 0)]; at.r < 1 || at.g != ambient.g {
		t.Errorf("at the red lamp the light is %v", at)
	}
	for x := range 4 {
		if near, far := l.levels[l.index(x, 0)], l.levels[l.index(x+1, 0)]; near.r <= far.r {
			t.Errorf("step %d has %v, and the next %v", x, near, far)
		}
	}
	if rim := l.levels[l.index(4, 0)]; rim != ambient {
		t.Errorf("at its radius the light is %v, want %v", rim, ambient)
	}
}
