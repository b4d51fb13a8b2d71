// Package sheet is the index of a sprite sheet: what the baker writes and the game reads.
package sheet

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
)

// Slice is a rectangle of the sheet's picture.
type Slice struct {
	Rect image.Rectangle
	// Pivot is the point that is drawn at the sprite's position, measured from Rect.Min.
	Pivot image.Point
}

// Layer names one of a frame's pictures.
type Layer int

// A frame's shadow is drawn under every body, and its glow over its own body at night.
const (
	Body Layer = iota
	Shadow
	Glow
	layers
)

// Frame holds a slice for each layer. A layer that the frame lacks is empty.
type Frame [layers]Slice

// Clip holds frames by facing, then by time or variant. Facing i of n looks along the ground
// i/n of a turn from the map's +x towards its +y.
type Clip [][]Frame

// Index holds a sheet's clips by name.
type Index map[string]Clip

var header = []string{"clip", "facing", "frame", "layer", "x", "y", "w", "h", "pivot_x", "pivot_y"}

// Write stores the index as gzipped CSV, a row for each slice, in a stable order.
func (index Index) Write(w io.Writer) error {
	rows := [][]string{header}
	for _, name := range slices.Sorted(maps.Keys(index)) {
		for facing, frames := range index[name] {
			for number, frame := range frames {
				for layer, s := range frame {
					if Layer(layer) != Body && s.Rect.Empty() {
						continue
					}
					row := []string{name}
					for _, n := range []int{facing, number, layer, s.Rect.Min.X, s.Rect.Min.Y, s.Rect.Dx(), s.Rect.Dy(), s.Pivot.X, s.Pivot.Y} {
						row = append(row, strconv.Itoa(n))
					}
					rows = append(rows, row)
				}
			}
		}
	}
	packed := gzip.NewWriter(w)
	return errors.Join(csv.NewWriter(packed).WriteAll(rows), packed.Close())
}

// The largest size of a sheet.
const (
	Width     = 2048
	MaxHeight = 2048
)

// Padding is the clear border round each slice, which keeps a stretched one from showing its neighbours.
const Padding = 1

// The endings of a sheet's two files.
const (
	PictureSuffix = ".png"
	IndexSuffix   = ".csv.gz"
)

// Load reads the picture and the index whose names begin with base.
func Load(files fs.FS, base string) (*image.Paletted, Index, error) {
	picture, pictureErr := LoadPicture(files, base)
	index, indexErr := LoadIndex(files, base)
	return picture, index, errors.Join(pictureErr, indexErr)
}

// LoadPicture returns only the picture, from its PNG or else from a file of pixels.
func LoadPicture(files fs.FS, base string) (*image.Paletted, error) {
	data, err := fs.ReadFile(files, base+PictureSuffix)
	if errors.Is(err, fs.ErrNotExist) {
		return loadPixels(files, base+PixelsSuffix)
	} else if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	picture, indexed := decoded.(*image.Paletted)
	if err == nil && !indexed {
		err = errors.New("the picture has no palette")
	}
	return picture, err
}

// LoadIndex reads only the index.
func LoadIndex(files fs.FS, base string) (Index, error) {
	rows, err := fs.ReadFile(files, base+IndexSuffix)
	if err != nil {
		return nil, err
	}
	return Read(bytes.NewReader(rows))
}

// Read loads an index that Write stored.
func Read(r io.Reader) (Index, error) {
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	rows := csv.NewReader(unpacked)
	rows.ReuseRecord = true
	if row, err := rows.Read(); err != nil || !slices.Equal(row, header) {
		return nil, errors.Join(fmt.Errorf("line 1: want the columns %v", header), err)
	}
	index := Index{}
	for line := 2; ; line++ {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return index, nil
		} else if err != nil {
			return nil, err
		}
		var n [9]int
		for i := range n {
			if n[i], err = strconv.Atoi(row[i+1]); err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
		}
		facing, number, layer := n[0], n[1], n[2]
		clip := index[row[0]]
		if facing == len(clip) {
			clip = append(clip, nil)
		}
		if number == len(clip[facing]) {
			clip[facing] = append(clip[facing], Frame{})
		}
		clip[facing][number][layer] = Slice{image.Rect(n[3], n[4], n[3]+n[5], n[4]+n[6]), image.Pt(n[7], n[8])}
		index[row[0]] = clip
	}
}
