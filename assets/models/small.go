package models

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// standing returns a picture drawn as text, with its pivot on its bottom row.
func standing(palette pix.Palette, art string) pix.Picture {
	p := pix.Text(palette, art)
	return p.Move(0, 1-p.Rect.Max.Y)
}

// Tuft returns a few blades of grass for ground in c. There are four variants.
func Tuft(c pix.Colour, variant int) pix.Picture {
	return standing(pix.Palette{'l': c.Shade(1), 'm': c.Shade(-1), 'd': c.Shade(-2)}, [...]string{
		"..l.... l.m..l. m.m.lm. .mdmm.. .dddd..",
		"...l..... .l.m...l. .m.ml.lm. l.mmm.m.. .mdmdmd.. ..ddddd..",
		"l...l m.l.m .mmm. .ddd.",
		"....l... .l..m... .ml.m.l. ..m.mlm. l.mmdm.. .mddmd.l ..dddddm",
	}[variant%4])
}

// Flower returns a wild flower or two. There are six variants.
func Flower(variant int) pix.Picture {
	petal := [...]pix.Colour{pix.White, 0xffd84a, 0xff8fb0, 0x9cb4ff, pix.White, 0xf25c50}[variant%6]
	palette := pix.Palette{'p': petal, 's': petal.Shade(-1), 'y': 0xf7a82c, 'g': Leaf, 'd': Leaf.Shade(-2)}
	return standing(palette, [...]string{
		".pp.. ppypp .spps ..d.. g.dg. .gd..",
		".p...... pyp..... .s....p. .d...pyp .dg...s. gd...gd. .d....d.",
		"p.p.p ppppp sppps .sss. ..d.g g.dg. .gd..",
		"...p... ..psp.. ...d.p. .p.dpsp pspd.d. .d.dgd. .gddd..",
		"....p... ...pyp.. .p..s... pyp.d.p. .s.gdpyp .d..d.s. .dg...d.",
		".pp. pypp spps .ss. .d.g gdg. .d..",
	}[variant%6])
}

// Pebble returns a stone or two lying on the ground. There are four variants.
func Pebble(variant int) pix.Picture {
	const c pix.Colour = 0xc2b4a8
	palette := pix.Palette{'l': c.Shade(2), 'm': c, 'd': c.Shade(-2), 's': pix.Dusk.Alpha(sdf.ShadowOpacity)}
	return standing(palette, [...]string{
		".lm. mmds .ss.",
		".llm.. lmmmd. mmddds .ssss.",
		".lm..... lmmd.... mddds.lm .sss..ds",
		"..lll... .lmmmm.. lmmmmdd. mmmdddds .sssssss",
	}[variant%4])
}

// Fence returns a post on the origin and, if railed, two rails that run a length along +X.
func Fence(long float64, railed bool) sdf.Model {
	post := sdf.Box(2.8, 2.8, 16).Puff(.8).Painted(Grained(Wood))
	if !railed {
		return post
	}
	return sdf.Group(post, Rails(long).Move(long/2, 0, 0))
}

// Rails returns a fence's two rails, along X and centred on the origin.
func Rails(long float64) sdf.Model {
	rail := sdf.Box(long, 1.6, 2.6).In(Wood.Shade(1))
	return sdf.Group(rail.Move(0, 0, 4.6), rail.Move(0, 0, 11.5))
}
