package gfx

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"homeward/assets/sheet"
)

// blankSheet returns a sheet's picture, yet to be decoded.
func blankSheet(t *testing.T) *picture {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 402, 402), color.Palette{color.Black})); err != nil {
		t.Fatal(err)
	}
	return &picture{files: fstest.MapFS{"a.png": {Data: file.Bytes()}}, base: "a"}
}

func spritesOf(from *picture, count, width, height int) (sprites []*texture) {
	for range count {
		sprites = append(sprites, &texture{picture: from, part: image.Rect(1, 1, 1+width, 1+height)})
	}
	return sprites
}

func newPage() *page {
	p := &page{}
	p.sync(NewFont())
	return p
}

// framesToAdd counts the frames in which a page has work with some sprites.
func framesToAdd(t *testing.T, p *page, sprites []*texture) (frames int) {
	t.Helper()
	for ; p.addSome(slices.Clone(sprites)); frames++ {
		if frames > 20 {
			t.Fatal("the page is never ready")
		}
	}
	return frames
}

func TestSpritesOnThePageKeepClearOfEachOtherAndOfTheFont(t *testing.T) {
	from, p := blankSheet(t), newPage()
	rapid.Check(t, func(t *rapid.T) {
		p.empty()
		taken := []image.Rectangle{p.font.pixels.Rect}
		for range 40 {
			sprite := spritesOf(from, 1, rapid.IntRange(1, 400).Draw(t, "width"), rapid.IntRange(1, 400).Draw(t, "height"))[0]
			shift, fits := p.place(sprite)
			if !fits {
				continue
			}
			place := sprite.part.Inset(-sheet.Padding).Add(shift)
			if again, _ := p.place(sprite); again != shift || !place.In(p.gpu.Bounds()) || slices.ContainsFunc(taken, place.Overlaps) {
				t.Fatalf("a sprite lies at %v among %v, and then %v further", place, taken, again.Sub(shift))
			}
			taken = append(taken, place)
		}
	})
}

func TestAScenesSpritesReachThePageOverSomeFramesAndOnlyOnce(t *testing.T) {
	p, sprites := newPage(), spritesOf(blankSheet(t), 60, 100, 100)
	if frames := framesToAdd(t, p, sprites); frames < 3 || len(p.shifts) != len(sprites) {
		t.Errorf("%d of them took %d frames", len(p.shifts), frames)
	}
	if frames := framesToAdd(t, p, sprites); frames != 0 {
		t.Errorf("the second time they took %d frames", frames)
	}
}

func TestASceneThatOverfillsThePageStillBegins(t *testing.T) {
	p, sprites := newPage(), spritesOf(blankSheet(t), 20, 400, 400)
	if framesToAdd(t, p, sprites); len(p.shifts) == 0 || len(p.shifts) == len(sprites) {
		t.Errorf("%d sprites are on the page", len(p.shifts))
	}
}

func TestSheetsThatANewSceneDoesNotUseGiveUpTheirPixels(t *testing.T) {
	p, old, shared := newPage(), blankSheet(t), blankSheet(t)
	framesToAdd(t, p, append(spritesOf(old, 1, 9, 9), spritesOf(shared, 1, 9, 9)...))
	pixels := shared.decoded
	framesToAdd(t, p, spritesOf(shared, 1, 9, 9))
	if old.decoded != nil || len(p.shifts) != 1 {
		t.Error("a sheet of the last scene is still held")
	}
	if shared.decoded != pixels {
		t.Error("a sheet of both scenes was decoded again")
	}
}

func TestThePageGrowsOnlyIfItIsSoonFullAgain(t *testing.T) {
	p := newPage()
	p.makeRoom()
	for range crowdedFrames {
		p.beginFrame()
	}
	if p.makeRoom(); p.gpu.Bounds().Dy() != leastPageHeight {
		t.Error("it grew after a long while")
	}
	for _, want := range []int{2 * leastPageHeight, mostPageHeight, mostPageHeight} {
		if p.makeRoom(); p.gpu.Bounds().Dy() != want {
			t.Errorf("it is %d high, want %d", p.gpu.Bounds().Dy(), want)
		}
	}
}
