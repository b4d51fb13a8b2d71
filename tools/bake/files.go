package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"

	"homeward/assets/sheet"
)

var errStale = errors.New("differs from its recipe: run make art")

// write stores the atlas as the two files of a sheet.
func (a atlas) write(base string) error {
	if err := writePNG(base+sheet.PictureSuffix, indexed(&a.picture.NRGBA)); err != nil {
		return err
	}
	var index bytes.Buffer
	if err := a.index.Write(&index); err != nil {
		return err
	}
	return os.WriteFile(base+sheet.IndexSuffix, index.Bytes(), 0o644)
}

// check compares the atlas with its files. It compares what they hold, as Go releases compress differently.
func (a atlas) check(base string) error {
	got, stored, err := sheet.Load(os.DirFS(filepath.Dir(base)), filepath.Base(base))
	if err != nil {
		return fmt.Errorf("%s: %w", base, err)
	}
	var fresh, kept bytes.Buffer
	if err := errors.Join(a.index.Write(&fresh), stored.Write(&kept)); err != nil {
		return err
	}
	if !bytes.Equal(fresh.Bytes(), kept.Bytes()) {
		return fmt.Errorf("%s%s %w", base, sheet.IndexSuffix, errStale)
	}
	want, alike := indexed(&a.picture.NRGBA), func(a, b color.Color) bool { return color.NRGBAModel.Convert(a) == color.NRGBAModel.Convert(b) }
	if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || !slices.EqualFunc(got.Palette, want.Palette, alike) {
		return fmt.Errorf("%s.png %w", base, errStale)
	}
	return nil
}

func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	fmt.Printf("%s: %dx%d, %d KiB\n", path, picture.Bounds().Dx(), picture.Bounds().Dy(), data.Len()>>10)
	return os.WriteFile(path, data.Bytes(), 0o644)
}
