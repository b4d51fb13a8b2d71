package sheet_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"io/fs"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"homeward/assets/sheet"
)

func TestIndexSurvivesWritingAndReading(t *testing.T) {
	body := sheet.Slice{Rect: image.Rect(1, 2, 11, 22), Pivot: image.Pt(5, -3)}
	want := sheet.Index{
		"a, b":       {{{sheet.Body: body, sheet.Glow: body}, {sheet.Body: body}}},
		"ground/sea": {{{}}, {{sheet.Body: body}}},
	}
	var file bytes.Buffer
	if err := want.Write(&file); err != nil {
		t.Fatal(err)
	}
	if got, err := sheet.Read(&file); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestPixelsStandInForAPictureUnlessTheyAreDamaged(t *testing.T) {
	want := image.NewPaletted(image.Rect(0, 0, 7, 5), color.Palette{color.NRGBA{}, color.NRGBA{R: 9, A: 99}, color.White})
	tall, short := sheet.Slice{Rect: image.Rect(1, 1, 3, 4)}, sheet.Slice{Rect: image.Rect(4, 1, 6, 2)}
	want.SetColorIndex(2, 3, 1)
	want.SetColorIndex(4, 1, 2)
	index := sheet.Index{"a": {{{sheet.Body: short}, {sheet.Body: tall, sheet.Glow: short}, {}}}}
	files := fstest.MapFS{}
	if _, err := sheet.LoadPicture(files, "s"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no picture: %v", err)
	}
	load := func(data []byte) (*image.Paletted, error) {
		files["s"+sheet.PixelsSuffix] = &fstest.MapFile{Data: data}
		return sheet.LoadPicture(files, "s")
	}
	whole := sheet.Pixels(want, index)
	if got, err := load(whole); err != nil || !bytes.Equal(got.Pix, want.Pix) || got.At(2, 3) != want.At(2, 3) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	narrow := slices.Clone(whole)
	narrow[256*4] = 2 // the width
	for _, damaged := range [][]byte{nil, narrow, whole[:len(whole)-1], slices.Concat(whole, []byte{0})} {
		if _, err := load(damaged); err == nil {
			t.Errorf("%d damaged bytes of %d were taken for a picture", len(damaged), len(whole))
		}
	}
}
