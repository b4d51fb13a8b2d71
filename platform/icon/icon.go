// Package icon cuts the application's icon from its sprite sheet, for windows, packages and home screens.
//
// Sizes are in pixels, and must be a multiple of one that is baked: pixel art is only enlarged whole.
package icon

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"homeward/assets"
	"homeward/assets/sheet"
)

// Shape is one of the icon's forms.
type Shape string

// The shapes.
const (
	// Round has its own round corners. Its size is a multiple of 16.
	Round Shape = "round"
	// Maskable fills its square, for systems that cut their own shape. Its size is a multiple of 128.
	Maskable Shape = "maskable"
)

// Image returns the icon at a size, from the most detailed picture that fits it.
func (s Shape) Image(size int) image.Image {
	picture, index, err := sheet.Load(assets.Files, "sheets/appicon")
	if err != nil {
		panic(err) // the sheet is part of the program
	}
	for zoom := 1; zoom <= size; zoom++ {
		if clip := index[fmt.Sprintf("%s/%d", s, size/zoom)]; clip != nil && size%zoom == 0 {
			icon := image.NewNRGBA(image.Rect(0, 0, size, size))
			draw.NearestNeighbor.Scale(icon, icon.Rect, picture, clip[0][0][sheet.Body].Rect, draw.Src, nil)
			return icon
		}
	}
	panic(fmt.Sprintf("no %s icon enlarges to %d pixels", s, size))
}

// PNG returns the icon at a size, as a file.
func (s Shape) PNG(size int) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, s.Image(size)); err != nil {
		panic(err) // a buffer takes any picture
	}
	return file.Bytes()
}
