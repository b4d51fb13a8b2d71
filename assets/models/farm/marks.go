package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
)

// marks float over soil, to say what sowing there would do.
func marks() []pix.Clip {
	return []pix.Clip{pix.Flat("mark/start", 3, headStart), pix.Pictures("mark/giant", rosette(models.Red, `
		..ll.ff..
		.lllffff.
		llfdddfff
		lldwwwdff
		.fdwwldf.
		ffdwlldff
		fffdddffd
		.fffffdd.
		..ff.dd..
		.tts.stt.
		.tt...tt.`))}
}

// headStart is one chevron in frame 0, and one more in each frame after it.
func headStart(frame int) (row pix.Picture) {
	chevron := pix.Text(pix.Palette{'l': 0xc8ff88, 'g': 0x70ec48}, "lll... .lll.. ..llg. ...ggg ..ggg. .ggg.. ggg...")
	for i := range frame + 1 {
		row = pix.Stack(row, chevron.Move(5*i, 0))
	}
	return row.Ringed(func(pix.Colour) pix.Colour { return pix.Ink }).Centred()
}

// firstPrize is the rosette that a ripe giant wears.
func firstPrize() pix.Picture {
	return rosette(models.Blue, `
		...tt.tt...
		.ttttttttt.
		.ttslllstt.
		ttslwwlfsts
		ttlwwlfffts
		.tlwlffffs.
		ttllfffddss
		ttsfffddsss
		.ttsfddsss.
		.tttssssss.
		...ss.ss...
		..wtt.ttw..
		..wtt.ttw..
		.wtt...ttw.
		.wtt...ttw.
		..t.....t..`)
}

// rosette returns a picture in gold and a ribbon's colour.
func rosette(ribbon pix.Colour, art string) pix.Picture {
	return pix.Text(pix.Palette{'w': pix.White, 'l': models.Gold.Shade(2), 'f': models.Gold, 'd': models.Gold.Shade(-2), 't': ribbon, 's': ribbon.Shade(-1)}, art).Outlined()
}
