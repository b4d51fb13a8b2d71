package pix

import (
	"fmt"
	"image"
	"image/draw"
	"strings"

	"homeward/world/grid"
)

// Picture is an image whose origin is its pivot. The zero value is empty.
type Picture struct{ image.NRGBA }

// Draw returns a picture of r in which paint colours each pixel.
func Draw(r image.Rectangle, paint func(x, y int) Colour) Picture {
	p := Picture{*image.NewNRGBA(r)}
	for at := range grid.Cells(r) {
		p.Put(at.X, at.Y, paint(at.X, at.Y))
	}
	return p
}

// Blank returns a clear picture of r.
func Blank(r image.Rectangle) Picture { return Picture{*image.NewNRGBA(r)} }

// Palette gives the colour of each letter of a picture drawn as text.
type Palette map[rune]Colour

// Text returns a picture drawn as rows of letters, centred on the origin. White space separates the
// rows and a dot is clear. It panics on a letter that the palette lacks: that is a recipe's typo.
func Text(palette Palette, art string) Picture {
	rows := strings.Fields(art)
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	p := Blank(image.Rect(0, 0, width, len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			if c, ok := palette[letter]; ok {
				p.Put(x, y, c)
			} else if letter != '.' {
				panic(fmt.Sprintf("row %q: the palette has no %q", row, letter))
			}
		}
	}
	return p.Move(-width/2, -len(rows)/2)
}

// Get returns a pixel's colour, which is Clear outside the picture.
func (p Picture) Get(x, y int) Colour {
	c := p.NRGBAAt(x, y)
	return Colour(^c.A)<<24 | Colour(c.R)<<16 | Colour(c.G)<<8 | Colour(c.B)
}

// Has reports whether a pixel is not clear.
func (p Picture) Has(x, y int) bool { return p.NRGBAAt(x, y).A != 0 }

// Put replaces a pixel. It does nothing outside the picture.
func (p Picture) Put(x, y int, c Colour) { p.SetNRGBA(x, y, c.NRGBA()) }

// Stamp draws q over p with q's pivot at (x, y), clipped to p.
func (p Picture) Stamp(q Picture, x, y int) {
	draw.Draw(&p.NRGBA, q.Rect.Add(image.Pt(x, y)), &q.NRGBA, q.Rect.Min, draw.Over)
}

// Stack returns the pictures drawn one over another, the last on top.
func Stack(pictures ...Picture) Picture {
	var r image.Rectangle
	for _, p := range pictures {
		r = r.Union(p.Rect)
	}
	stack := Blank(r)
	for _, p := range pictures {
		stack.Stamp(p, 0, 0)
	}
	return stack
}

// Move returns p shifted from its pivot. The two share their pixels.
func (p Picture) Move(dx, dy int) Picture {
	p.Rect = p.Rect.Add(image.Pt(dx, dy))
	return p
}

// Crop returns the part of p inside r. The two share their pixels.
func (p Picture) Crop(r image.Rectangle) Picture { return Picture{*p.SubImage(r).(*image.NRGBA)} }

// Trim returns p without its clear margins.
func (p Picture) Trim() Picture {
	var ink image.Rectangle
	for at := range grid.Cells(p.Rect) {
		if p.Has(at.X, at.Y) {
			ink = ink.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	return p.Crop(ink)
}

// Centred returns p trimmed, with its pivot in the middle.
func (p Picture) Centred() Picture {
	p = p.Trim()
	return p.Move(-p.Rect.Min.X-p.Rect.Dx()/2, -p.Rect.Min.Y-p.Rect.Dy()/2)
}

// Flip returns p mirrored left to right within its rectangle.
func (p Picture) Flip() Picture {
	return Draw(p.Rect, func(x, y int) Colour { return p.Get(p.Rect.Min.X+p.Rect.Max.X-1-x, y) })
}

// Tint returns p with change applied to every pixel that is not clear.
func (p Picture) Tint(change func(Colour) Colour) Picture {
	return Draw(p.Rect, func(x, y int) Colour {
		if !p.Has(x, y) {
			return Clear
		}
		return change(p.Get(x, y))
	})
}

// Outlined returns p with a one-pixel outline in a dark shade of the colours that it touches.
func (p Picture) Outlined() Picture { return p.Ringed(Colour.Edge) }

// Ringed returns p with a one-pixel ring, coloured by edge from the pixels that it touches.
func (p Picture) Ringed(edge func(Colour) Colour) Picture {
	return Draw(p.Rect.Inset(-1), func(x, y int) Colour {
		if p.Has(x, y) {
			return p.Get(x, y)
		}
		for _, d := range [...]image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
			if p.Has(x+d.X, y+d.Y) {
				return edge(p.Get(x+d.X, y+d.Y))
			}
		}
		return Clear
	})
}

// Bevelled returns p with its top edges lit and its bottom edges shaded.
func (p Picture) Bevelled() Picture {
	return Draw(p.Rect, func(x, y int) Colour {
		switch c := p.Get(x, y); {
		case !p.Has(x, y+1) && p.Has(x, y-1):
			return c.Shade(-1)
		case !p.Has(x, y-1):
			return c.Shade(1)
		default:
			return c
		}
	})
}

// Puff returns a ball of smoke or cloud in c, shaded on its lower right.
func Puff(c Colour, centre grid.Vec, radius float64) Picture {
	at := centre.Floor()
	return Draw(image.Rectangle{Min: at, Max: at}.Inset(-int(radius)-2), func(x, y int) Colour {
		switch off := grid.V(float64(x)+.5, float64(y)+.5).Sub(centre).Mul(1 / radius); {
		case off.Len() > 1:
			return Clear
		case off.Add(grid.V(.25, .35)).Len() > 1.02:
			return c.Mix(0x8f80b8, .28)
		}
		return c
	})
}
