package models

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Mood is a face's expression.
type Mood int

// The moods. Portraits have a frame for each of the first three.
const (
	Calm Mood = iota
	Happy
	Cross
	Asleep
	Startled
)

// feature is part of a face, drawn for sprites at half size, full size, the title and portraits.
// It is the one on the viewer's left; the other is its mirror image.
type feature [4]string

// mark pins the feature to a point. The letter h takes the colour given.
func (f feature) mark(at sdf.Vec, h pix.Colour, mirrored bool) sdf.Mark {
	return sdf.Mark{At: at, Draw: func(scale float64) pix.Picture {
		size := 0
		for _, least := range []float64{.85, 1.3, 1.8} {
			if scale >= least {
				size++
			}
		}
		art := pix.Text(pix.Palette{'k': pix.Ink, 'w': pix.White, 'r': 0xa83c48, 'm': 0x64222e, 'p': 0xfa9a8c, 'h': h}, f[size])
		if mirrored {
			return art.Flip()
		}
		return art
	}}
}

func (m Mood) eye() feature {
	return [...]feature{
		Calm:     {"k k", "kk kk hh", ".kk kwk kkk khh .h.", ".kkk. kwwkk kwwkk kkkkk khhwk .hhh."},
		Happy:    {"k k", ".k. k.k", ".kk. k..k", "..kk.. .kkkk. kk..kk k....k"},
		Cross:    {"k k", "kk. .kk .kk", "kk.. .kkk .wkk .khh", "kk.... .kkkk. .kwkkk .kkkkk .khhhk ..hhh."},
		Asleep:   {"k", "... kkk", ".... k..k .kk.", "...... k....k kkkkkk .kkkk."},
		Startled: {"w k", "www wkw www", ".ww. wkkw wkkw .ww.", ".kkkk. kwwwwk kwkkwk kwkkwk kwwwwk .kkkk."},
	}[m]
}

func (m Mood) brow() feature {
	if m == Cross {
		return feature{"", "", "", "hh.... hhhh.. ..hhhh ....hh"}
	}
	return feature{"", "", "hhh", ".hhhh. hh...h"}
}

func (m Mood) mouth() feature {
	return [...]feature{
		Calm:     {"", "r.r .r.", "r..r .rr.", "r....r .rrrr."},
		Happy:    {"", "rr pp", "rrrr .pp.", "rrrrrrr rwwwwwr rrrrrrr .rpppr. ..rrr.."},
		Cross:    {"", "rr", ".rr. r..r", ".rrrr. r....r"},
		Asleep:   {"", "r", "rr", ".rr. .rr."},
		Startled: {"r", "rr rr", "rr rr rr", ".rr. rrrr rrrr .rr."},
	}[m]
}

// sleepyEye is an animal's eye under a heavy lid.
func (m Mood) sleepyEye() feature {
	if m != Calm {
		return m.eye()
	}
	return feature{"k", "kkk wkk", "kkkk wwkk .wkk", ".hhhhh. hhhhhhh kkkkkkk wwkkkww .wkkkw."}
}

// marks returns the features of the person's face.
func (p Person) marks(m Mood) []sdf.Mark {
	on := func(heading, elevation float64) sdf.Vec { return sdf.Polar(heading, elevation).Mul(HeadRadius) }
	f := p.Face
	marks := []sdf.Mark{f.Mouth.feature(m).mark(on(0, -27-f.Jaw), 0, false)}
	for _, side := range []float64{-1, 1} {
		cheek, colour := f.Cheeks.feature(p.Skin)
		marks = append(marks,
			cheek.mark(on(side*39, -23), colour, false),
			f.Eyes.feature(m).mark(on(side*24, -5), p.Eyes, side < 0 && (m != Calm || f.Eyes != RoundEyes)),
			f.Brows.feature(m).mark(on(side*24, 13), p.HairColour.Shade(-1), side < 0))
		if f.Spectacles != 0 {
			marks = append(marks, lens().mark(on(side*24, -5), f.Spectacles, side < 0))
		}
	}
	return marks
}
