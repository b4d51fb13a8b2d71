package gfx

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"testing/fstest"
)

// picturesOf returns sheets' pictures of some heights, yet to be decoded.
func picturesOf(t *testing.T, heights ...int) (pictures []*picture) {
	t.Helper()
	for _, height := range heights {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 8, height), color.Palette{color.Black})); err != nil {
			t.Fatal(err)
		}
		pictures = append(pictures, &picture{files: fstest.MapFS{"a.png": {Data: file.Bytes()}}, base: "a"})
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
			t.Errorf("a sheet is at row %d, after one that ends at %d; all there: %t", top, end, there)
		}
		end = top + picture.height()
	}
	return frames
}

func TestAScenesSheetsReachThePageOverSomeFramesAndOnlyOnce(t *testing.T) {
	var p page
	pictures := picturesOf(t, 20, 1500, 200)
	if frames := framesToAdd(t, &p, pictures); frames < 3 {
		t.Errorf("they took %d frames", frames)
	}
	if frames := framesToAdd(t, &p, pictures); frames != 0 {
		t.Errorf("the second time they took %d frames", frames)
	}
}

func TestSheetsThatLoseTheirPlaceGiveUpTheirPixels(t *testing.T) {
	var p page
	first := picturesOf(t, 20, 1500, 700)
	framesToAdd(t, &p, first)
	shared := first[0].decoded
	framesToAdd(t, &p, append(first[:1:1], picturesOf(t, 800, 800)...))
	if _, there := p.top(&texture{picture: first[1]}); there || first[1].decoded != nil {
		t.Error("a sheet of the last scene is still held")
	}
	if first[0].decoded != shared {
		t.Error("a sheet of both scenes was decoded again")
	}
}
