package items

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// marking reports whether a point of a fish's flank is in its second colour.
type marking func(p sdf.Vec) bool

func plain(sdf.Vec) bool     { return false }
func bars(p sdf.Vec) bool    { return pix.Fract(p.X/4.4) < .4 && p.X < 4 && p.Z > -1.5 }
func band(p sdf.Vec) bool    { return math.Abs(p.Z) < 1 && p.X < 5 }
func spots(p sdf.Vec) bool   { return p.Noise(1.3) > .62 && p.X < 5 }
func patches(p sdf.Vec) bool { return p.Noise(3.4) > .52 }

// species is a fish that faces +X and is 20 units from nose to tail.
type species struct {
	id string
	// depth is half its height, and fin the height of the fin on its back.
	depth, fin       float64
	back, mark, fins pix.Colour
	marked           marking
	// extra is whiskers, a bill or a lure.
	extra sdf.Model
}

func (s species) model() sdf.Model {
	body := sdf.Blend(2, sdf.Egg(9, 2.6, s.depth).At(1, 0, 0), sdf.Limb(sdf.V(-4, 0, 0), sdf.V(-9, 0, 0), 2, 1.2)).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case s.marked(p):
			return s.mark
		case p.Z < -s.depth*.3:
			return s.back.Mix(models.Cream, .7)
		}
		return s.back
	})
	fluke := 2.6 + s.depth*.4
	fins := sdf.Group(goods.Cutout(1, -8, 0, -14, fluke, -12, 0, -14, -fluke).In(s.fins),
		goods.Cutout(1, 4, s.depth-1.5, -1, s.depth+s.fin, -5, s.depth*.5).In(s.fins),
		goods.Cutout(1, 2, 1.5-s.depth, -2.5, -s.depth-2, -2.5, 1.5-s.depth).In(s.fins))
	eye := sdf.Group(sdf.Egg(1.9, 1, 1.9).At(5.8, 2.2, 1).In(pix.White), sdf.Egg(1.1, 1, 1.2).At(6.2, 3, 1.2).In(0x282038)).With(sdf.Unlit)
	return sdf.Group(sdf.Group(body, fins, s.extra).Facing(sdf.V(0, .5, .5)), eye).Pitch(-32)
}

// fish lists each town's three, from the common to the rare.
func fish() []pix.Clip {
	whiskers := func(c pix.Colour) sdf.Model {
		return sdf.Group(sdf.Curve(sdf.V(9, 2, -1), sdf.V(11, 3, -5), sdf.V(7, 3, -8), .7, .6).In(c), sdf.Curve(sdf.V(9, 1, 0), sdf.V(13, 1, 1), sdf.V(12, 1, 5), .7, .6).In(c))
	}
	bill := func(c pix.Colour, long float64) sdf.Model {
		return sdf.Limb(sdf.V(8, 0, 0), sdf.V(9+long, 0, 0), 1.6, .6).In(c)
	}
	lure := sdf.Group(sdf.Curve(sdf.V(4, 0, 4), sdf.V(7, 0, 12), sdf.V(11, 0, 7), .7, .6).In(models.Steel), sdf.Ball(2.2).At(11.5, 0, 6).In(0xfff080).With(sdf.Unlit))
	var clips []pix.Clip
	for _, s := range []species{
		{"minnow", 3.2, 1.5, 0x98b0b8, 0x486078, 0xc8d0c0, band, nil},
		{"perch", 5, 3.5, 0x88b048, 0x386838, 0xf07838, bars, nil},
		{"old-carp", 6.2, 2.5, 0xe0a030, 0xb06828, 0xc87030, spots, whiskers(models.Cream)},
		{"dace", 3.8, 2, 0x78a0c0, 0, 0xe86858, plain, nil},
		{"trout", 4.4, 2, 0x88a068, 0xf888a0, 0x688050, band, nil},
		{"salmon", 5.2, 3, 0xe85048, 0xa83040, 0x589058, spots, bill(0x589058, 3)},
		{"sardine", 3, 1.2, 0x5890d8, 0, 0xb0c8e0, plain, nil},
		{"mackerel", 4, 2.2, 0x40b0b0, 0x204868, 0x387890, bars, nil},
		{"swordfish", 4.4, 5.5, 0x3860c0, 0x70c8f0, 0x284090, band, bill(models.Steel, 8)},
		{"pupfish", 5, 2, 0x68a8f8, 0, 0xf8d850, plain, nil},
		{"sandfish", 3.6, 1.6, 0xf0c070, 0xa86838, 0xd89850, bars, bill(0xf0c070, 3)},
		{"mirage-fish", 7, 5, 0xd090f0, 0x80f0e0, 0xffb0d8, bars, nil},
		{"loach", 2.6, 1, 0xa88850, 0x605030, 0x887048, spots, whiskers(0x887048)},
		{"catfish", 4.6, 1.6, 0x687088, 0, 0x505068, plain, whiskers(models.Steel)},
		{"koi", 5.2, 2.5, 0xfff8f0, 0xf05030, 0xffd0b0, patches, whiskers(models.Gold)},
		{"kipper", 3.8, 1.6, 0xc87838, 0x684030, 0x784830, bars, nil},
		{"cinder-eel", 2.4, 1.4, 0x584858, 0xff8830, 0xf05028, band, nil},
		{"dragonfish", 5, 5.5, 0xe03828, 0xffc838, 0xffa028, spots, whiskers(models.Gold)},
		{"smelt", 2.8, 1.4, 0xb8d8c8, 0xf0f8ff, 0x90b8c0, band, nil},
		{"char", 4.6, 2.2, 0x587890, 0xffb080, 0xf87848, spots, nil},
		{"moonfish", 7.4, 2.5, 0x5050a8, 0xfff0b0, 0x9090e0, spots, lure},
	} {
		clips = append(clips, item(s.id, s.model()))
	}
	return clips
}
