package main

import (
	"bytes"
	"image/png"
	"io/fs"
	"reflect"
	"testing"

	"homeward/assets"
)

func TestRepackingShrinksASheetAndKeepsItsPixels(t *testing.T) {
	original, err := fs.ReadFile(assets.Files, "sheets/title.png")
	if err != nil {
		t.Fatal(err)
	}
	repacked, err := repackPNG(original)
	if err != nil || len(repacked) >= len(original) {
		t.Fatalf("%d bytes became %d: %v", len(original), len(repacked), err)
	}
	before, _ := png.Decode(bytes.NewReader(original))
	if after, err := png.Decode(bytes.NewReader(repacked)); err != nil || !reflect.DeepEqual(before, after) {
		t.Errorf("the picture changed: %v", err)
	}
}
