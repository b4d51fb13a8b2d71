package ui

import (
	"image"
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

func TestATooltipHangsBelowWhatIsSpared(t *testing.T) {
	u := New(&Kit{Font: gfx.NewFont(), Display: gfx.Display{Pixels: image.Pt(640, 360), Density: 1}})
	button, verdict := image.Rect(300, 4, 330, 34), image.Rect(200, 38, 440, 62)
	u.Begin(input.Frame{}, false)
	u.Spare(verdict)
	if got := u.tooltipPlace(button, 60); got.Min.Y < verdict.Max.Y {
		t.Errorf("the tooltip is at %v", got)
	}
	u.End()
	u.Begin(input.Frame{}, false)
	if got := u.tooltipPlace(button, 60); !got.Overlaps(verdict) {
		t.Errorf("a tick later the tooltip is still at %v", got)
	}
}

func TestOnlyAButtonWithoutALabelHasATooltip(t *testing.T) {
	for iconOnly, want := range map[bool]string{false: "", true: "Guard"} {
		u := New(&Kit{Font: gfx.NewFont(), Device: input.Mouse, Display: gfx.Display{Pixels: image.Pt(640, 360), Density: 1}})
		for range 2 {
			u.Begin(input.Frame{Pointer: input.Pointer{Pos: grid.V(120, 110), Hover: true}}, false)
			u.Button(image.Rect(100, 100, 200, 130), Button{Key: "guard", Label: "Guard", IconOnly: iconOnly, Shortcut: input.Hint})
		}
		if u.tooltip.text != want {
			t.Errorf("icon only %t: the tooltip is %q, want %q", iconOnly, u.tooltip.text, want)
		}
	}
}
