package models

import (
	"iter"
	"strings"

	"homeward/assets/models/pix"
)

// IconPalette returns the letters that icons are drawn in.
func IconPalette() pix.Palette {
	return pix.Palette{
		'k': pix.Ink, 'w': pix.White, 'c': Cream,
		'y': 0xffd23e, 'o': 0xf09a28, 'r': 0xea4f4c, 'R': 0xb83450, 'g': 0x68c648, 'G': 0x2f9468,
		'b': 0x5ab4ec, 'B': 0x3a7cc8, 's': 0xcdd6e2, 'S': 0x8e94b0,
		'n': Wood, 'N': Bark, 'f': Skin, 'F': 0xc9866c,
	}
}

// Drawings yields the named pictures of a text. A blank line parts them, and each one's first line
// is its name.
func Drawings(text string) iter.Seq2[string, pix.Picture] {
	return func(yield func(string, pix.Picture) bool) {
		for drawing := range strings.SplitSeq(text, "\n\n") {
			name, rows, _ := strings.Cut(drawing, "\n")
			if !yield(name, pix.Text(IconPalette(), rows)) {
				return
			}
		}
	}
}
