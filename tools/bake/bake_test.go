package main

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/assets/models/pix"
	"homeward/assets/sheet"
	"homeward/world/grid"
)

func block(r image.Rectangle, c pix.Colour) pix.Picture {
	return pix.Draw(r, func(x, y int) pix.Colour { return c + pix.Colour((x-r.Min.X)<<8+y-r.Min.Y) })
}

func TestPackedFramesKeepTheirPixelsAndPivots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pictures := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) pix.Picture {
			side, offset := rapid.IntRange(0, 12), rapid.IntRange(-20, 20)
			r := image.Rect(0, 0, side.Draw(t, "w"), side.Draw(t, "h"))
			return block(r, pix.Colour(offset.Draw(t, "red")+20)<<16).Move(offset.Draw(t, "x"), offset.Draw(t, "y"))
		}), 1, 30).Draw(t, "pictures")
		packed, err := pack(drawAll([]pix.Clip{pix.Pictures("blocks", pictures...)}))
		if err != nil {
			t.Fatal(err)
		}
		for i, frame := range packed.index["blocks"][0] {
			body := frame[sheet.Body]
			origin := body.Rect.Min.Add(body.Pivot)
			if got := body.Rect.Sub(origin); !got.Eq(pictures[i].Rect) {
				t.Fatalf("frame %d covers %v, want %v", i, got, pictures[i].Rect)
			}
			// The ring of padding must be clear, as the picture is outside its bounds.
			for at := range grid.Cells(body.Rect.Inset(-sheet.Padding)) {
				if !body.Rect.Empty() && packed.picture.Get(at.X, at.Y) != pictures[i].Get(at.X-origin.X, at.Y-origin.Y) {
					t.Fatalf("frame %d differs at %v", i, at)
				}
			}
		}
	})
}

func TestFramesAreTrimmedAndShared(t *testing.T) {
	dot := block(image.Rect(0, 0, 3, 2), pix.Ink)
	roomy := pix.Stack(pix.Blank(image.Rect(-50, -50, 50, 50)), dot.Move(7, 7))
	packed, err := pack(drawAll([]pix.Clip{pix.Pictures("a", dot), pix.Pictures("b", roomy)}))
	if err != nil {
		t.Fatal(err)
	}
	a, b := packed.index["a"][0][0][sheet.Body], packed.index["b"][0][0][sheet.Body]
	if a.Rect != b.Rect || b.Pivot != image.Pt(-7, -7) || packed.picture.Rect.Size() != image.Pt(sheet.Width, 4) {
		t.Errorf("slices %v and %v in a sheet of %v", a, b, packed.picture.Rect.Size())
	}
}

func TestPackingIsTight(t *testing.T) {
	var clips []pix.Clip
	area := 0
	for i := range 300 {
		r := image.Rect(0, 0, 8+int(40*pix.Hash(i, 0, 0)), 8+int(40*pix.Hash(i, 1, 0)))
		clips = append(clips, pix.Pictures(strconv.Itoa(i), block(r, pix.Colour(i%256)<<16)))
		area += (r.Dx() + sheet.Padding) * (r.Dy() + sheet.Padding)
	}
	packed, err := pack(drawAll(clips))
	if err != nil {
		t.Fatal(err)
	}
	if size := packed.picture.Rect.Size(); size.X*size.Y > area*5/4 {
		t.Errorf("%d pixels take a sheet of %v", area, size)
	}
}

func sheetOf(clips ...pix.Clip) map[string]func() []pix.Clip {
	return map[string]func() []pix.Clip{"test": func() []pix.Clip { return clips }}
}

func TestCheckFindsStaleSheets(t *testing.T) {
	dot := block(image.Rect(0, 0, 2, 2), pix.Ink)
	bake := options{out: t.TempDir(), zoom: 1}
	check := options{out: bake.out, zoom: 1, check: true}
	if err := run(check, sheetOf(pix.Pictures("dot", dot)), nil); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("before baking: %v", err)
	}
	if err := run(bake, sheetOf(pix.Pictures("dot", dot)), nil); err != nil {
		t.Fatal(err)
	}
	for change, c := range map[string]struct {
		clip pix.Clip
		want error
	}{
		"nothing": {pix.Pictures("dot", dot), nil},
		"colour":  {pix.Pictures("dot", block(dot.Rect, pix.Dusk)), errStale},
		"pivot":   {pix.Pictures("dot", dot.Move(1, 0)), errStale},
		"name":    {pix.Pictures("spot", dot), errStale},
	} {
		if err := run(check, sheetOf(c.clip), nil); !errors.Is(err, c.want) {
			t.Errorf("changed %s: got %v, want %v", change, err, c.want)
		}
	}
}

func TestContactSheetsLeaveTheSheetsAlone(t *testing.T) {
	dir := t.TempDir()
	recipe := sheetOf(pix.Pictures("dot", block(image.Rect(0, 0, 2, 2), pix.Ink)))
	if err := run(options{out: dir, contact: dir, only: "do", zoom: 2}, recipe, nil); err != nil {
		t.Fatal(err)
	}
	if files, _ := filepath.Glob(filepath.Join(dir, "*")); len(files) != 1 || filepath.Base(files[0]) != "test-1.png" {
		t.Errorf("wrote %v", files)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	dir, dot := t.TempDir(), pix.Pictures("dot", block(image.Rect(0, 0, 2, 2), pix.Ink))
	for want, err := range map[string]error{
		`no sheet is named "tset"`:  run(options{out: dir, zoom: 1}, sheetOf(dot), []string{"tset"}),
		`two clips are named "dot"`: run(options{out: dir, zoom: 1}, sheetOf(dot, dot), nil),
		`"none" has no frames`:      run(options{out: dir, zoom: 1}, sheetOf(pix.Pictures("none")), nil),
		"the limit is 2048x2048":    run(options{out: dir, zoom: 1}, sheetOf(pix.Pictures("wide", block(image.Rect(0, 0, 5000, 1), 0))), nil),
		"needs -contact":            run(options{out: dir, zoom: 1, only: "dot"}, sheetOf(dot), nil),
		"cannot go with -contact":   run(options{contact: dir, zoom: 1, check: true}, sheetOf(dot), nil),
		"missing closing )":         run(options{contact: dir, zoom: 1, only: "("}, sheetOf(dot), nil),
		"matches no clip":           run(options{contact: dir, zoom: 1, only: "dash"}, sheetOf(dot), nil),
		"want 1 to 8":               run(options{contact: dir}, sheetOf(dot), nil),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
