package items

import (
	"image"
	"testing"

	"homeward/assets/models/pix"
)

func TestPicturesFitTheirSlotsAndDiffer(t *testing.T) {
	slot := image.Rect(-itemSize/2, -itemSize/2, itemSize/2, itemSize/2)
	seen := map[string]string{}
	for _, clips := range [][]pix.Clip{harvests(), finds(), fish(), wares(), made(), fixtures(), perks(), gifts()} {
		for _, clip := range clips {
			p := clip.Draw(0, 0).Body.Trim()
			if !p.Rect.In(slot) {
				t.Errorf("%s covers %v, outside %v", clip.Name, p.Rect, slot)
			}
			pixels := string(pix.Stack(p).Pix)
			if twin, ok := seen[pixels]; ok {
				t.Errorf("%s looks the same as %s", clip.Name, twin)
			}
			seen[pixels] = clip.Name
		}
	}
}

func TestEveryTownStandsOnItsOwnLandBesideTheTrack(t *testing.T) {
	a := readAtlas()
	if len(a.stops) != len(a.towns) {
		t.Fatalf("%d stops for %d towns", len(a.stops), len(a.towns))
	}
	last := -1.0
	for i, stop := range a.stops {
		off, along := a.track.nearest(stop)
		if off > 0 || along <= last {
			t.Errorf("%s is %.1f pixels off the track, %.0f along it; the town before is at %.0f", a.towns[i].ID, off, along, last)
		}
		if a.region(stop) != i || inland(stop) < 0 {
			t.Errorf("%s is in water or in another town's land", a.towns[i].ID)
		}
		last = along
	}
	for _, at := range a.track {
		if offshore(at) > 0 {
			t.Errorf("the track is at sea at %v", at)
		}
	}
}
