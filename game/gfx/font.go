package gfx

import (
	"image"
	"image/color"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"

	"homeward/assets/sheet"
)

const (
	// LineHeight is the distance from one line of text to the next.
	LineHeight = 14

	glyphCell    = 16 // the side of a glyph's place in the font's texture
	glyphColumns = sheet.Width / glyphCell
	baseline     = 11 // rows from the top of a line to the row under a capital
	spaceWidth   = 4
	fontHeight   = 256 // of its part of the page
)

// whitePixel is the middle of a white block in the font's texture. Shapes are drawn from it.
var whitePixel = image.Rect(1, 1, 2, 2)

// glyphKey is twice a rune, and one more in bold.
type glyphKey int32

func plain(r rune) glyphKey { return glyphKey(2 * r) }

func thick(r rune) glyphKey { return plain(r) + 1 }

// Font sets a 12-pixel bitmap font proportionally, by spacing each glyph by its ink.
// Glyphs are copied to a texture as they are first needed.
type Font struct {
	texture texture
	pixels  *image.Alpha
	// glyphs holds those in the texture. ascii finds their places, from 1, for most text, and others for the rest.
	glyphs []Sprite
	ascii  [2 * utf8.RuneSelf]int
	others map[glyphKey]int
	// fresh is the part of pixels that the graphics card has not seen yet.
	fresh image.Rectangle
}

// NewFont returns the game's font.
func NewFont() *Font {
	f := &Font{pixels: image.NewAlpha(image.Rect(0, 0, sheet.Width, fontHeight)), others: map[glyphKey]int{}}
	f.fresh = whitePixel.Inset(-1)
	for y := range f.fresh.Max.Y {
		for x := range f.fresh.Max.X {
			f.pixels.SetAlpha(x, y, color.Alpha{A: 255})
		}
	}
	return f
}

// Has reports whether the font can show r.
func (f *Font) Has(r rune) bool { return r == ' ' || r == '\n' || !f.glyph(r, false).Bounds().Empty() }

// Width returns the width of one line of text.
func (f *Font) Width(s string, bold bool) (width int) {
	for _, r := range s {
		width += advance(f.glyph(r, bold))
	}
	return max(0, width-1)
}

func advance(glyph *Sprite) int {
	if w := int(glyph.size.x); w > 0 {
		return w + 1
	}
	return spaceWidth
}

// Break splits off the first line of a text that is wrapped to a width. It breaks at newlines and
// spaces, in Korean too, and inside a word only when the word alone is too wide.
func (f *Font) Break(s string, width int, bold bool) (line, rest string) {
	used, space := -1, 0
	for i, r := range s {
		switch r {
		case '\n':
			return s[:i], s[i+1:]
		case ' ':
			if rest := s[i+1:]; len(rest) < 2 || rest[0] != '+' || rest[1] == ' ' { // "food +1" stays whole
				space = i
			}
		}
		if used += advance(f.glyph(r, bold)); used > width && i > 0 {
			if space > 0 {
				return s[:space], s[space+1:]
			}
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// BreakEvenly is Break for centred text. It makes as many lines, but ends them with a sentence where
// it can, and otherwise makes them alike in length, so that the last is not a lone word.
func (f *Font) BreakEvenly(s string, width int, bold bool) (line, rest string) {
	paragraph, _, _ := strings.Cut(s, "\n")
	if height := f.Measure(paragraph, width, bold).Y; height > LineHeight {
		longest, _ := f.Break(paragraph, width, bold)
		if end := strings.LastIndexAny(longest, ".!?") + 1; end > 0 && strings.HasPrefix(paragraph[end:], " ") && f.Measure(paragraph[end+1:], width, bold).Y < height {
			return s[:end], s[end+1:]
		}
		longestWord := 0
		for word := range strings.SplitSeq(paragraph, " ") {
			longestWord = max(longestWord, f.Width(word, bold))
		}
		width = sort.Search(width, func(w int) bool { return w >= longestWord && f.Measure(paragraph, w, bold).Y <= height })
	}
	return f.Break(s, width, bold)
}

// Measure returns the size of a text that is wrapped to a width.
func (f *Font) Measure(s string, width int, bold bool) (size image.Point) {
	for s != "" {
		var line string
		line, s = f.Break(s, width, bold)
		size = image.Pt(max(size.X, f.Width(line, bold)), size.Y+LineHeight)
	}
	return size
}

func (f *Font) glyph(r rune, bold bool) *Sprite {
	key := plain(r)
	if bold && r < 0x250 { // Hangul has too many strokes to be thickened at this size
		key = thick(r)
	}
	var place int
	if r < utf8.RuneSelf {
		place = f.ascii[key]
	} else {
		place = f.others[key]
	}
	if place == 0 {
		place = f.add(key)
	}
	return &f.glyphs[place-1]
}

// add copies a glyph to the texture, which starts afresh when it is full, and returns its place.
func (f *Font) add(key glyphKey) (place int) {
	if len(f.glyphs)+1 == glyphColumns*f.pixels.Rect.Dy()/glyphCell {
		f.glyphs = nil
		clear(f.ascii[:])
		clear(f.others)
		f.texture.content++
	}
	place = len(f.glyphs) + 1 // the white block has the first
	if int(key) < len(f.ascii) {
		f.ascii[key] = place
	} else {
		f.others[key] = place
	}
	cell := image.Rect(0, 0, glyphCell, glyphCell).Add(image.Pt(place%glyphColumns, place/glyphColumns).Mul(glyphCell))
	var ink image.Rectangle
	for y, row := range glyphRows(key) {
		for x := range glyphCell {
			p := cell.Min.Add(image.Pt(x, y))
			f.pixels.SetAlpha(p.X, p.Y, color.Alpha{A: uint8(row >> x & 1 * 255)})
			if row>>x&1 != 0 {
				ink = ink.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
			}
		}
	}
	if key/2 == '!' {
		ink.Min.X = max(cell.Min.X, ink.Min.X-1) // or it reads as one more stroke of the Hangul before it
	}
	f.fresh = f.fresh.Union(cell)
	f.glyphs = append(f.glyphs, newSprite(&f.texture, ink, image.Pt(0, cell.Min.Y-ink.Min.Y)))
	return place
}

// inUse returns the rows of the texture that hold glyphs.
func (f *Font) inUse() image.Rectangle {
	return image.Rect(0, 0, sheet.Width, (len(f.glyphs)/glyphColumns+1)*glyphCell)
}

// glyphRows returns a glyph as a bit for each pixel, with the leftmost lowest.
func glyphRows(key glyphKey) (rows [glyphCell]uint16) {
	if drawing, ok := drawnGlyphs[key]; ok {
		lines := strings.Fields(drawing)
		for y, line := range lines {
			for x, c := range line {
				if c == '#' {
					rows[baseline-len(lines)+y] |= 1 << x
				}
			}
		}
		return rows
	}
	area, mask, from, _, ok := bitmapfont.Face.Glyph(fixed.P(0, baseline), rune(key/2))
	if !ok {
		return rows
	}
	for y := max(0, area.Min.Y); y < area.Max.Y; y++ {
		for x := range area.Dx() {
			if _, _, _, a := mask.At(from.X+x, from.Y+y-area.Min.Y).RGBA(); a > 0 {
				rows[y] |= 1 << x
			}
		}
		if key%2 == 1 {
			rows[y] |= rows[y] << 1
		}
	}
	return rows
}

// drawnGlyphs stand on the baseline. They replace the letters whose gaps close up in bold,
// the typewriter shapes that look odd once the spacing is proportional, and arrows that read as a plus.
var drawnGlyphs = map[glyphKey]string{
	thick('M'): "##....## ###..### ######## ##.##.## ##.##.## ##....## ##....## ##....## ##....##",
	thick('W'): "##....## ##....## ##....## ##.##.## ##.##.## ##.##.## ######## ###..### ##....##",
	thick('N'): "##...## ###..## ###..## ####.## ##.#.## ##.#### ##..### ##..### ##...##",
	thick('m'): "#######. ##.##.## ##.##.## ##.##.## ##.##.## ##.##.##",
	thick('w'): "##....## ##.##.## ##.##.## ##.##.## ######## .##..##.",
	plain('m'): "###.##. #..#..# #..#..# #..#..# #..#..# #..#..#",
	plain('w'): "#.....# #.....# #..#..# #..#..# #.#.#.# .#...#.",
	plain('i'): "# . # # # # # #",
	thick('i'): "## .. ## ## ## ## ## ##",
	plain('l'): "#. #. #. #. #. #. #. #. .#",
	thick('l'): "##. ##. ##. ##. ##. ##. ##. ##. .##",
	plain('0'): ".###. #...# #...# #...# #...# #...# #...# #...# .###.",
	thick('0'): ".####. ##..## ##..## ##..## ##..## ##..## ##..## ##..## .####.",
	plain('%'): ".#....# #.#..#. .#..#.. ....#.. ...#... ..#.... ..#..#. .#..#.# #....#.",
	thick('%'): "###...## #.#..##. ###.##.. ....##.. ...##... ..##.... ..##.### .##..#.# ##...###",
	plain('→'): ".....#... ......#.. .......#. ######### .......#. ......#.. .....#... .........",
	plain('←'): "...#..... ..#...... .#....... ######### .#....... ..#...... ...#..... .........",
	plain('.'): "## ##",
	thick('.'): "## ##",
	plain(':'): "## ## .. .. ## ##",
	thick(':'): "## ## .. .. ## ##",
}
