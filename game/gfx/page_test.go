package gfx

import (
	"testing"

	"homeward/assets"
)

func picturesOf(names ...string) (pictures []*picture) {
	for _, name := range names {
		pictures = append(pictures, &picture{files: assets.Files, base: "sheets/" + name})
	}
	return pictures
}

// framesToAdd counts the frames in which a page has work with some pictures.
func framesToAdd(t *testing.T, p *page, pictures []*picture) (frames int) {
	t.Helper()
	p.sync(NewFont())
	for ; p.addSome(pictures); frames++ {
		if frames > 20 {
			t.Fatal("the page is never ready")
		}
	}
	end := fontHeight
	for _, picture := range pictures {
		top, there := p.top(&texture{picture: picture})
		if !there || top < end || top+picture.height() > pageHeight {
			t.Errorf("%s: at row %d, after a sheet that ends at %d; all there: %t", picture.base, top, end, there)
		}
		end = top + picture.height()
	}
	return frames
}

func TestAScenesSheetsReachThePageOverSomeFramesAndOnlyOnce(t *testing.T) {
	var p page
	pictures := picturesOf("ui", "frontier", "items")
	if frames := framesToAdd(t, &p, pictures); frames < 3 {
		t.Errorf("they took %d frames", frames)
	}
	if frames := framesToAdd(t, &p, pictures); frames != 0 {
		t.Errorf("the second time they took %d frames", frames)
	}
}

func TestSheetsThatLoseTheirPlaceGiveUpTheirPixels(t *testing.T) {
	var p page
	first := picturesOf("ui", "frontier", "people")
	framesToAdd(t, &p, first)
	shared := first[0].decoded
	framesToAdd(t, &p, append(first[:1:1], picturesOf("road", "farm-cinderfell")...))
	if _, there := p.top(&texture{picture: first[1]}); there || first[1].decoded != nil {
		t.Error("a sheet of the last scene is still held")
	}
	if first[0].decoded != shared {
		t.Error("a sheet of both scenes was decoded again")
	}
}
