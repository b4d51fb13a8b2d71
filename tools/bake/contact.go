package main

import (
	"fmt"
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"homeward/assets/models/pix"
)

const (
	maxZoom               = 8
	pageWidth, pageHeight = 1340, 880
	labelHeight           = 16
	gutter                = 6
	backdrop              = pix.Colour(0x86b85a)
)

// page is a contact sheet that fills like text: left to right, then down.
type page struct {
	*image.RGBA
	pen  image.Point
	used image.Rectangle
}

func newPage() *page {
	p := &page{RGBA: image.NewRGBA(image.Rect(0, 0, 2*pageWidth, 2*pageHeight))}
	draw.Draw(p, p.Rect, image.NewUniform(backdrop.NRGBA()), image.Point{}, draw.Src)
	return p
}

// writeContacts writes base-1.png and onwards, showing every frame under its clip's name.
func writeContacts(base string, clips []drawnClip, zoom int) error {
	pages := []*page{newPage()}
	for _, clip := range clips {
		label := clip.name
		for _, cell := range contactCells(clip) {
			if !pages[len(pages)-1].add(label, cell, zoom) {
				pages = append(pages, newPage())
				pages[len(pages)-1].add(clip.name, cell, zoom)
			}
			label = ""
		}
	}
	for i, p := range pages {
		if p.used.Empty() {
			continue
		}
		if err := writePNG(fmt.Sprintf("%s-%d.png", base, i+1), p.SubImage(p.used)); err != nil {
			return err
		}
	}
	return nil
}

// contactCells returns a clip's frames on a common baseline, then the first one by night if it glows.
func contactCells(clip drawnClip) []pix.Picture {
	var cells []pix.Picture
	var all image.Rectangle
	for _, sprites := range clip.sprites {
		for _, s := range sprites {
			if cell := pix.Stack(s.Shadow, s.Body); !cell.Rect.Empty() {
				cells, all = append(cells, cell), all.Union(cell.Rect)
			}
		}
	}
	for i, cell := range cells {
		cells[i] = pix.Stack(pix.Blank(image.Rect(cell.Rect.Min.X, all.Min.Y, cell.Rect.Max.X, all.Max.Y)), cell)
	}
	if first := clip.sprites[0][0]; !first.Glow.Rect.Empty() {
		night := first.Body.Tint(func(c pix.Colour) pix.Colour { return c.Mix(pix.Dusk, .6) })
		cells = append(cells, pix.Stack(night, first.Glow))
	}
	return cells
}

// add draws a cell under its label, or reports that the page is full.
func (p *page) add(label string, cell pix.Picture, zoom int) bool {
	size := cell.Rect.Size().Mul(zoom)
	width := max(size.X, len(label)*basicfont.Face7x13.Advance) + gutter
	if p.pen.X > 0 && p.pen.X+width > pageWidth {
		p.pen = image.Pt(0, p.used.Max.Y)
	}
	if p.pen.Y > 0 && p.pen.Y+size.Y+labelHeight > pageHeight {
		return false
	}
	writer := font.Drawer{Dst: p, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(p.pen.X+2, p.pen.Y+12)}
	writer.DrawString(label)
	place := image.Rectangle{Max: size}.Add(p.pen).Add(image.Pt(2, labelHeight))
	draw.NearestNeighbor.Scale(p.RGBA, place, &cell.NRGBA, cell.Rect, draw.Over, nil)
	p.used = p.used.Union(image.Rect(0, 0, p.pen.X+width, place.Max.Y+gutter))
	p.pen.X += width
	return true
}
