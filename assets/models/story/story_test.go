package story

import "testing"

func TestEveryPictureHasAnOpaqueBackAndLayersOfOneSize(t *testing.T) {
	for _, clip := range append(Opening(), Ending()...) {
		t.Run(clip.Name, func(t *testing.T) {
			t.Parallel()
			back := clip.Draw(0, 0).Body
			if !back.Opaque() || back.Rect.Dx() != width {
				t.Errorf("the back covers %v, and opaque is %t", back.Rect, back.Opaque())
			}
			for layer := 1; layer < clip.Frames; layer++ {
				if r := clip.Draw(0, layer).Body.Rect; r != back.Rect {
					t.Errorf("layer %d covers %v, and the back %v", layer, r, back.Rect)
				}
			}
		})
	}
}
