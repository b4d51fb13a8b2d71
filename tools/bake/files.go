package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

var errStale = errors.New("differs from its recipe: run make art")

// write stores the atlas as base.png and base.csv.
func (a atlas) write(base string) error {
	if err := writePNG(base+".png", &a.picture.NRGBA); err != nil {
		return err
	}
	var index bytes.Buffer
	if err := a.index.Write(&index); err != nil {
		return err
	}
	return os.WriteFile(base+".csv", index.Bytes(), 0o644)
}

// check compares the atlas with its files. It compares pixels, as Go releases compress differently.
func (a atlas) check(base string) error {
	var index bytes.Buffer
	if err := a.index.Write(&index); err != nil {
		return err
	}
	stored, err := os.ReadFile(base + ".csv")
	if err != nil {
		return err
	}
	if !bytes.Equal(stored, index.Bytes()) {
		return fmt.Errorf("%s.csv %w", base, errStale)
	}
	if stored, err = os.ReadFile(base + ".png"); err != nil {
		return err
	}
	decoded, err := png.Decode(bytes.NewReader(stored))
	if err != nil {
		return fmt.Errorf("%s.png: %w", base, err)
	}
	if got, ok := decoded.(*image.NRGBA); !ok || got.Rect != a.picture.Rect || !bytes.Equal(got.Pix, a.picture.Pix) {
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
