package sheet

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"iter"
	"maps"
	"slices"
)

// PixelsSuffix ends the name of a file that holds what Pixels returned, which may stand in for a sheet's PNG.
const PixelsSuffix = ".pixels"

const paletteBytes = 256 * 4

// Pixels returns a sheet's picture uncompressed, in an order that deflates better than a PNG's.
// Deflate looks back 32 kB, which is only 16 rows of a sheet, so like frames must be brought together.
//
// The data is the palette, a list of numbers, and the rows of each group of slices. The numbers are
// the picture's size and then, for each group, a count and that many rectangles. What no slice covers
// is left out, and is read back as the palette's first colour.
func Pixels(picture *image.Paletted, index Index) []byte {
	var palette [paletteBytes]byte
	for i, c := range picture.Palette {
		n, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
		copy(palette[4*i:], []byte{n.R, n.G, n.B, n.A})
	}
	data := palette[:]
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	groups := index.groups()
	put(picture.Rect.Dx(), picture.Rect.Dy(), len(groups))
	for _, group := range groups {
		put(len(group))
		for _, r := range group {
			put(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
		}
	}
	for row := range rows(picture, groups) {
		data = append(data, row...)
	}
	return data
}

// groups returns the rectangles of each layer of each clip, with none given twice.
func (index Index) groups() (groups [][]image.Rectangle) {
	seen := map[image.Rectangle]bool{}
	for layer := range layers {
		for _, name := range slices.Sorted(maps.Keys(index)) {
			var group []image.Rectangle
			for _, frame := range slices.Concat(index[name]...) {
				if r := frame[layer].Rect; !r.Empty() && !seen[r] {
					group, seen[r] = append(group, r), true
				}
			}
			groups = append(groups, group)
		}
	}
	return groups
}

// rows yields, as parts of the picture's Pix, the top row of every rectangle in a group, then the second, and so on.
func rows(picture *image.Paletted, groups [][]image.Rectangle) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for _, group := range groups {
			for y, tallest := 0, 1; y < tallest; y++ {
				for _, r := range group {
					tallest = max(tallest, r.Dy())
					if y < r.Dy() && !yield(picture.Pix[picture.PixOffset(r.Min.X, r.Min.Y+y):][:r.Dx()]) {
						return
					}
				}
			}
		}
	}
}

func loadPixels(files fs.FS, name string) (*image.Paletted, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	picture, err := readPixels(bufio.NewReader(file))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return picture, nil
}

func readPixels(in *bufio.Reader) (*image.Paletted, error) {
	picture, groups, err := readLayout(in)
	if err != nil {
		return nil, err
	}
	for row := range rows(picture, groups) {
		if _, err := io.ReadFull(in, row); err != nil {
			return nil, err
		}
	}
	if _, err := in.ReadByte(); !errors.Is(err, io.EOF) { // where an archive checks its sum
		return nil, errors.Join(errors.New("the file does not end with its last row"), err)
	}
	return picture, nil
}

// readLayout reads what comes before the rows, and returns a blank picture for them.
func readLayout(in *bufio.Reader) (picture *image.Paletted, groups [][]image.Rectangle, err error) {
	colours := make([]byte, paletteBytes)
	_, err = io.ReadFull(in, colours)
	number := func(most int) int { // 0 after any error
		var n uint64
		if err == nil {
			n, err = binary.ReadUvarint(in)
		}
		if err == nil && n > uint64(most) {
			err = fmt.Errorf("a size or place is %d, past %d", n, most)
		}
		if err != nil {
			return 0
		}
		return int(n)
	}
	const mostSlices = 1 << 16
	width, height := number(Width), number(MaxHeight)
	groups = make([][]image.Rectangle, number(mostSlices))
	for i := range groups {
		for range number(mostSlices) {
			x, y := number(width), number(height)
			groups[i] = append(groups[i], image.Rect(x, y, x+number(width-x), y+number(height-y)))
		}
	}
	picture = image.NewPaletted(image.Rect(0, 0, width, height), nil)
	for c := range slices.Chunk(colours, 4) {
		picture.Palette = append(picture.Palette, color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]})
	}
	return picture, groups, err
}
