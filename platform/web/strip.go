package web

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"homeward/assets"
	"homeward/assets/sheet"
)

// strip is a clip of the game's art, its frames side by side in a data URL.
type strip struct {
	URL                   string
	Width, Height, Frames int // the size is of one frame
}

// cut returns the first facing of a clip.
func cut(sheetName, clip string) (strip, error) {
	picture, index, err := sheet.Load(assets.Files, "sheets/"+sheetName)
	if err != nil {
		return strip{}, err
	}
	if len(index[clip]) == 0 {
		return strip{}, fmt.Errorf("the %s sheet has no clip %q", sheetName, clip)
	}
	frames := index[clip][0]
	aroundPivot := func(s sheet.Slice) image.Rectangle { return s.Rect.Sub(s.Rect.Min).Sub(s.Pivot) }
	var box image.Rectangle
	for _, frame := range frames {
		box = box.Union(aroundPivot(frame[sheet.Body]))
	}
	row := image.NewNRGBA(image.Rect(0, 0, box.Dx()*len(frames), box.Dy()))
	for i, frame := range frames {
		body := frame[sheet.Body]
		draw.Draw(row, aroundPivot(body).Sub(box.Min).Add(image.Pt(i*box.Dx(), 0)), picture, body.Rect.Min, draw.Src)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, row)
	return strip{"data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes()), box.Dx(), box.Dy(), len(frames)}, err
}
