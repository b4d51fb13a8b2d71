package fair

import (
	"image"
	"testing"
)

func TestEveryAttractionFitsItsCard(t *testing.T) {
	card := image.Pt(104, 132)
	for _, clip := range Clips() {
		var swept image.Rectangle
		for frame := range clip.Frames {
			swept = swept.Union(clip.Draw(0, frame).Body.Trim().Rect)
		}
		if swept.Dx() > card.X || swept.Dy() > card.Y {
			t.Errorf("%s takes %v, and a card holds %v", clip.Name, swept.Size(), card)
		}
	}
}
