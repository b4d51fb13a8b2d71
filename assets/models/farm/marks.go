package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
)

// marks float over soil, to say what sowing there would do.
func marks() []pix.Clip {
	return []pix.Clip{pix.Flat("mark/start", 3, headStart), pix.Pictures("mark/giant", rosette(models.Gold, models.Red))}
}

// headStart is one chevron in frame 0, and one more in each frame after it.
func headStart(frame int) (row pix.Picture) {
	chevron := pix.Text(pix.Palette{'l': 0xe4ffa8, 'g': 0x84f048}, "ll... .llg. ..lgg ..ggg .ggg. gg...")
	for i := range frame + 1 {
		row = pix.Stack(row, chevron.Move(4*i+i/3, 0))
	}
	return row.Ringed(func(pix.Colour) pix.Colour { return pix.Ink }).Ringed(func(pix.Colour) pix.Colour { return pix.White }).Centred()
}

func rosette(frill, tails pix.Colour) pix.Picture {
	palette := pix.Palette{'l': frill.Shade(2), 'f': frill, 'd': frill.Shade(-2), 'w': pix.White, 'c': models.Gold.Shade(2), 't': tails, 's': tails.Shade(-1)}
	return pix.Text(palette, `
		..l.l.f..
		.lllffff.
		llfdddfff
		.ldwwcdf.
		lfdwccdfd
		.fdcccdd.
		fffdddfdd
		.fffdddd.
		..sd.ds..
		.ttt.ttt.
		.tt...tt.`).Outlined()
}
