package main

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"homeward/assets/models/pix"
	"homeward/assets/sheet"
	"homeward/world/grid"
)

// atlas is a packed sheet.
type atlas struct {
	picture pix.Picture
	index   sheet.Index
}

// piece is one distinct picture, and the slices that show it.
type piece struct {
	picture pix.Picture // its corner is at the origin
	users   []*sheet.Slice
	at      image.Point
}

// pack lays out the clips' pictures, storing identical ones once.
func pack(clips []drawnClip) (atlas, error) {
	index := sheet.Index{}
	var pieces pieceSet
	for _, clip := range clips {
		if index[clip.name] != nil {
			return atlas{}, fmt.Errorf("two clips are named %q", clip.name)
		}
		for _, sprites := range clip.sprites {
			frames := make([]sheet.Frame, len(sprites))
			for i, s := range sprites {
				pieces.add(s.Body, &frames[i][sheet.Body])
				pieces.add(s.Shadow, &frames[i][sheet.Shadow])
				pieces.add(s.Glow, &frames[i][sheet.Glow])
			}
			index[clip.name] = append(index[clip.name], frames)
		}
	}
	size := arrange(pieces.list)
	if size.X > sheet.Width || size.Y > sheet.MaxHeight {
		return atlas{}, fmt.Errorf("the sheet is %dx%d, and the limit is %dx%d", size.X, size.Y, sheet.Width, sheet.MaxHeight)
	}
	picture := pix.Blank(image.Rectangle{Max: size})
	for _, p := range pieces.list {
		for c := range grid.Cells(p.picture.Rect) {
			picture.Put(p.at.X+c.X, p.at.Y+c.Y, p.picture.Get(c.X, c.Y))
		}
		for _, slice := range p.users {
			slice.Rect = p.picture.Rect.Add(p.at)
		}
	}
	return atlas{picture, index}, nil
}

type pieceSet struct {
	list     []*piece
	byPixels map[pieceKey]*piece
}

type pieceKey struct {
	width  int
	pixels string
}

// add notes that a slice shows a picture, and sets the slice's pivot.
func (s *pieceSet) add(picture pix.Picture, user *sheet.Slice) {
	if picture.Rect.Empty() {
		return
	}
	user.Pivot = picture.Rect.Min.Mul(-1)
	picture = pix.Draw(picture.Rect, picture.Get).Move(user.Pivot.X, user.Pivot.Y)
	key := pieceKey{picture.Rect.Dx(), string(picture.Pix)}
	if s.byPixels == nil {
		s.byPixels = map[pieceKey]*piece{}
	}
	if s.byPixels[key] == nil {
		s.byPixels[key] = &piece{picture: picture}
		s.list = append(s.list, s.byPixels[key])
	}
	s.byPixels[key].users = append(s.byPixels[key].users, user)
}

// arrange drops each piece, tallest first, where it comes to rest highest, and returns
// the sheet's size.
func arrange(pieces []*piece) image.Point {
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(b.picture.Rect.Dy(), a.picture.Rect.Dy()) })
	width := sheet.Width - sheet.Padding
	for _, p := range pieces {
		width = max(width, p.picture.Rect.Dx()+sheet.Padding)
	}
	skyline := make(sheet.Skyline, width)
	for _, p := range pieces {
		x, y := skyline.Add(p.picture.Rect.Dx()+sheet.Padding, p.picture.Rect.Dy()+sheet.Padding)
		p.at = image.Pt(x+sheet.Padding, y+sheet.Padding)
	}
	return image.Pt(len(skyline)+sheet.Padding, slices.Max(skyline)+sheet.Padding)
}
