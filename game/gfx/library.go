package gfx

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"

	"homeward/assets/sheet"
)

// Library loads each sheet when it is first asked for, so that the title never waits for the rest.
// Sheets are part of the program, so a broken one panics.
type Library struct {
	files  fs.FS
	sheets map[string]*Sheet
}

// NewLibrary returns a library of the sheets in the folder "sheets" of files.
func NewLibrary(files fs.FS) *Library { return &Library{files, map[string]*Sheet{}} }

// Sheet returns a sheet by name.
func (l *Library) Sheet(name string) *Sheet {
	if l.sheets[name] == nil {
		l.sheets[name] = loadSheet(l.files, name)
	}
	return l.sheets[name]
}

func loadSheet(files fs.FS, name string) *Sheet {
	whole := texture{picture: &picture{files: files, base: "sheets/" + name}}
	index, err := sheet.LoadIndex(files, whole.picture.base)
	if err != nil {
		panic(fmt.Errorf("%s: %w", whole.picture.base, err))
	}
	for _, letter := range name {
		whole.content = whole.content.with(uint64(letter))
	}
	parts := map[int]*texture{} // by the place of their corners, as frames that look alike share their pixels
	sprite := func(slice sheet.Slice) Sprite {
		if slice.Rect.Empty() {
			return Sprite{}
		}
		corner := slice.Rect.Min.Y*sheet.Width + slice.Rect.Min.X
		if parts[corner] == nil {
			parts[corner] = &texture{picture: whole.picture, part: slice.Rect, content: whole.content}
		}
		return newSprite(parts[corner], slice.Rect, slice.Pivot)
	}
	s := &Sheet{name: name, clips: make(map[string]Clip, len(index))}
	for clipName, facings := range index {
		clip := make(Clip, len(facings))
		for i, frames := range facings {
			clip[i] = make([]Frame, 0, len(frames))
			for _, f := range frames {
				clip[i] = append(clip[i], Frame{sprite(f[sheet.Body]), sprite(f[sheet.Shadow]), sprite(f[sheet.Glow])})
			}
		}
		s.clips[clipName] = clip
	}
	return s
}

// picture is a sheet's pixels. They are decoded when they are needed, and dropped when a scene begins that has no use for them.
type picture struct {
	files   fs.FS
	base    string
	decoded *image.Paletted
	palette [256][4]byte
}

func (p *picture) pixels() *image.Paletted {
	if p.decoded == nil {
		var err error
		if p.decoded, err = sheet.LoadPicture(p.files, p.base); err != nil {
			panic(fmt.Errorf("%s: %w", p.base, err))
		}
		for i, c := range p.decoded.Palette {
			shade, _ := color.RGBAModel.Convert(c).(color.RGBA)
			p.palette[i] = [4]byte{shade.R, shade.G, shade.B, shade.A}
		}
	}
	return p.decoded
}

// appendColors appends a part's pixels as the graphics card takes them.
func (p *picture) appendColors(to []byte, part image.Rectangle) []byte {
	pixels := p.pixels()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for _, index := range pixels.Pix[pixels.PixOffset(part.Min.X, y):][:part.Dx()] {
			c := &p.palette[index]
			to = append(to, c[0], c[1], c[2], c[3])
		}
	}
	return to
}
