package models

import "homeward/assets/models/pix"

// Face is what sets one face apart from another, in every mood. The zero value is the hunter's.
type Face struct {
	Eyes   Eyes
	Brows  Brows
	Mouth  Mouth
	Cheeks Cheeks
	// Jaw lowers the mouth, in degrees, to clear a nose or a moustache.
	Jaw float64
	// Spectacles is the colour of their frames, or zero for none.
	Spectacles pix.Colour
}

// Eyes is a shape of eye.
type Eyes int

// The eyes.
const (
	RoundEyes Eyes = iota
	LashedEyes
	HeavyEyes
	BeadyEyes
	CreasedEyes
	WideEyes
)

func (e Eyes) feature(m Mood) feature {
	f := m.eye()
	if e == RoundEyes || m > Cross {
		return f
	}
	if m == Calm {
		f[1] = [...]string{LashedEyes: f[1], HeavyEyes: "kkk .kk", BeadyEyes: "k k", CreasedEyes: "kkk", WideEyes: "kk wk hh"}[e]
	}
	f[3] = [...][3]string{
		LashedEyes: {
			"k..kkkk.. .kkwwkkk. .wkwwkkw. .wkkkkkw. ..khhhk.. ...hhh...",
			"...kk... k.kkkk.. .kk..kk. .k....k.",
			"kk...... .kkkkkkk .wkwkkk. .wkkkkw. ..khhk..",
		},
		HeavyEyes: {
			"kkkkkkk wkkkkww wkhhkww .whhww.",
			"k.....k kk...kk .kkkkk.",
			"kkk.... kkkkkkk wwwkkkw .wwkhk.",
		},
		BeadyEyes: {".kk. kwkk kkkk .kk.", "..k.. .kkk. kk.kk", "kk... .kkkk .kwk. .kkk."},
		CreasedEyes: {
			".kkkkk. kk...kk",
			"...kkk.. k.kkkkk. .kk...kk kk.....k",
			"kkkkkkk .wkkkw. ..kkk..",
		},
		WideEyes: {
			"..kkkk. .kwwkkk wkwwkkk wkkkkkk wkhhhwk .whhhk.",
			"kk.... .kkk.. ...kkk .kkk.. kk....",
			"kk..... wkkkk.. wwkkkkk wwkwkww wwkhkww .wwwww.",
		},
	}[e][m]
	return f
}

// Brows is a shape of eyebrow.
type Brows int

// The brows.
const (
	FineBrows Brows = iota
	BushyBrows
	WorriedBrows
	LevelBrows
)

func (b Brows) feature(m Mood) feature {
	switch {
	case b == BushyBrows && m == Cross:
		return feature{3: "hhh...... hhhhh.... hhhhhhh.. ..hhhhhhh ....hhhhh"}
	case b == BushyBrows:
		return feature{3: "..hhhh.h. .hhhhhhhh hhhhhhhhh hh.....hh"}
	case b == WorriedBrows:
		return feature{3: ".....hh ..hhhh. hhh...."}
	case b == LevelBrows && m == Calm:
		return feature{3: "hhhhhhh .hhhhhh"}
	}
	return m.brow()
}

// Mouth is a way of holding the mouth, which also decides how it laughs and complains.
type Mouth int

// The mouths.
const (
	SmilingMouth Mouth = iota
	PrimMouth
	LoudMouth
	SlyMouth
	TimidMouth
)

func (o Mouth) feature(m Mood) feature {
	if o == SmilingMouth || m > Cross {
		return m.mouth()
	}
	small := [...]string{PrimMouth: "rr", LoudMouth: "mmm .p.", SlyMouth: "m..m .mm.", TimidMouth: "r"}[o]
	return feature{1: small, 3: [...][3]string{
		PrimMouth: {"mmmmm", "m......m .m....m. ..mmmm..", "..mmm.. .m...m. m.....m"},
		LoudMouth: {
			"mmmmmmmmm mwwwwwwwm .mwwwwwm. ..mmmmm..",
			"mmmmmmmmmmm mwwwwwwwwwm mmmmmmmmmmm .mmmpppmmm. ..mpppppm.. ...mmmmm...",
			"..mmmmm.. .mwwwwwm. mmmmmmmmm mmmpppmmm mmpppppmm .mmmmmmm.",
		},
		SlyMouth: {
			".......m m.....mm .mmmmm.. ..rrr...",
			"m.......m mmmmmmmmm .mwwwwwm. ..mmmmm.. ...rrr...",
			"...mmmm .mmrrr. m......",
		},
		TimidMouth: {".mm. mrrm .mm.", "m....m mmmmmm .mppm. ..mm..", ".mm..mm. m..mm..m"},
	}[o][m]}
}

// Cheeks is what marks the cheeks.
type Cheeks int

// The cheeks.
const (
	RosyCheeks Cheeks = iota
	WarmCheeks
	FreckledCheeks
	LinedCheeks
	SootyCheeks
)

// feature returns a cheek, and its colour on a skin.
func (c Cheeks) feature(skin pix.Colour) (feature, pix.Colour) {
	switch c {
	case WarmCheeks:
		return feature{1: "hh", 3: ".hhh. hhhhh .hhh."}, skin.Mix(Red, .3)
	case FreckledCheeks:
		return feature{1: "h.h", 3: "h..h.. .....h .h.h.."}, skin.Mix(Bark, .7)
	case LinedCheeks:
		return feature{1: "h", 3: ".ppp. ppppp .ppp. ..... hhhh."}, skin.Mix(Bark, .35)
	case SootyCheeks:
		return feature{1: "hh", 3: "..hhh. .hhhhh hhhhh. .hh..."}, skin.Mix(Iron, .25)
	default:
		return feature{"", "pp", "ppp", ".ppp. ppppp .ppp."}, 0
	}
}

// lens is one side of a pair of spectacles, with half of the bridge.
func lens() feature {
	return feature{
		1: ".hhh. h...h h...h .hhh.",
		3: `.....hhhhh..... ...hh.....hh... ...h.......h... ..h.........h.. hhh.........hhh ..h.........h..
			..h.........h.. ...h.......h... ...hh.....hh... .....hhhhh.....`,
	}
}
