package gfx

import (
	"fmt"
	"image"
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
	t := &texture{picture: &picture{files: files, base: "sheets/" + name}}
	index, err := sheet.LoadIndex(files, t.picture.base)
	if err != nil {
		panic(fmt.Errorf("%s: %w", t.picture.base, err))
	}
	for _, letter := range name {
		t.content = t.content.with(uint64(letter))
	}
	s := &Sheet{name: name, clips: make(map[string]Clip, len(index))}
	for clipName, facings := range index {
		clip := make(Clip, len(facings))
		for i, frames := range facings {
			clip[i] = make([]Frame, 0, len(frames))
			for _, f := range frames {
				clip[i] = append(clip[i], Frame{Sprite{t, f[sheet.Body]}, Sprite{t, f[sheet.Shadow]}, Sprite{t, f[sheet.Glow]}})
			}
		}
		s.clips[clipName] = clip
	}
	return s
}

// picture is a sheet's pixels. They are decoded when they are needed, and dropped when they leave the page.
type picture struct {
	files   fs.FS
	base    string
	decoded *image.Paletted
}

func (p *picture) pixels() *image.Paletted {
	if p.decoded == nil {
		var err error
		if p.decoded, err = sheet.LoadPicture(p.files, p.base); err != nil {
			panic(fmt.Errorf("%s: %w", p.base, err))
		}
	}
	return p.decoded
}

func (p *picture) height() int { return p.pixels().Rect.Dy() }
