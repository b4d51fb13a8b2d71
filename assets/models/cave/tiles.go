package cave

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

func (d depth) tiles() []pix.Clip {
	return []pix.Clip{
		{Name: "plank", Facings: 4, Frames: 2, Draw: func(joined, variant int) pix.Sprite { return edged(d.board(joined, variant)) }},
		clip("spikes", 2, spikes),
		clip("thorns", 2, func(variant int) pix.Picture {
			up := spikes(variant)
			return cell(func(x, y int) pix.Colour { return up.Get(x, tile-1-y) })
		}),
		clip("crumble", 3, crumble), clip("rubble", 2, d.rubble), clip("cracked", 4, cracked), clip("veil", 4, d.veil),
		clip("chip", 4, func(variant int) pix.Picture {
			art := [...]string{"ll. lrr .rr", "lr rr", ".ll. lrrr rrr.", "lrr"}[variant]
			return pix.Text(pix.Palette{'l': d.rock.Shade(1), 'r': d.rock.Shade(-1)}, art).Outlined()
		}),
	}
}

// edged returns something solid that shows faintly through the dark.
func edged(p pix.Picture) pix.Sprite {
	return pix.Sprite{Body: p, Glow: p.Tint(func(c pix.Colour) pix.Colour { return c.Alpha(edgeGlow) })}
}

// board is a one-way platform. An end that joins nothing is capped and has a bracket.
func (d depth) board(joined, variant int) pix.Picture {
	return cell(func(x, y int) pix.Colour {
		end := tile
		if joined&1 == 0 {
			end = x
		}
		if joined&2 == 0 {
			end = min(end, tile-1-x)
		}
		switch {
		case y > 5 && y < 10 && end >= 2 && end < 12-y:
			return pix.Pick(float64(end+y-8)/4, d.plank.Shade(-2), d.plank.Shade(-2), d.plank.Shade(-2), d.plank.Edge())
		case y > 5 || end == 0 && y%5 == 0:
			return pix.Clear
		case y%5 == 0 || end == 0:
			return d.plank.Edge()
		case x == tile-1:
			return d.plank.Shade(-3)
		case y == 1:
			return d.plank.Shade(2)
		case y == 2 && (x == 2 || x == 12):
			return models.Iron
		case y == 4 || y == 3 && x > 3+3*variant && x < 8+3*variant:
			return d.plank.Shade(-1)
		}
		return d.plank
	})
}

// spikes are the same at every depth, and shine, so that the dark never hides them.
func spikes(variant int) pix.Picture {
	art := [...]string{`
		...k.......k....
		..krk.....krk...
		..krk.....krk...
		.krrRk.k.krrRk.k
		.kwsSkkrkkwsSkkr
		.kwsSkkrkkwsSkkr
		kwwsSSkwSkwsSSkw
		kwssSSkwSkwsSSkw
		kwssSSkwSkssSSkw
		kkkkkkkkkkkkkkkk`, `
		...k.......k....
		..krk.....krk...
		..krk.....krk...
		.krrRk...krrRk..
		.kwsSk...kwsSk..
		.kwsSk...kwsSk..
		kwwsSSk.kwwsSSk.
		kwssSSk.kwssSSk.
		kwssSSkkkwssSSkk
		kkkkkkkkkkkkkkkk`}[variant]
	return pix.Text(pix.Palette{'k': pix.Ink, 'r': alarm, 'R': 0xc02848, 'w': gleam, 's': models.Steel, 'S': 0x7880a8}, art).Move(8, 11)
}

// crumble is a pale slab of loose blocks: whole, giving way, and the place where it will come back.
func crumble(frame int) pix.Picture {
	const sandstone pix.Colour = 0xf0d8a8
	if frame == 2 {
		return cell(func(x, y int) pix.Colour {
			if (x == 1 || x == 14 || y == 0 || y == 13) && x > 0 && x < 15 && y < 14 && (x+y)%4 < 2 {
				return sandstone.Alpha(.5)
			}
			return pix.Clear
		})
	}
	art := [...]string{`
		llllllllcllll.
		sssssssscsssss
		ssssssscssssss
		ssssssscdsssss
		sdsssscdssssds
		dddddcccdddddd
		cccccclllccccc
		lllclsssssclll
		ssscssssssdcss
		ssdcsssssddcsd
		ddd.ddsssd.ddd
		.d...dddd...d.
		......dd......`, `
		lll.llll.llll.
		ssscssss.sssss
		sscssss..sscss
		sscssss.dsscss
		sdcsss.dssscds
		ddddd...dddddd
		......lll.....
		lll.lsscss.lll
		sss.sscsssd.ss
		ssd.sscssdd.sd
		ddd..dsssd..dd
		......ddd.....
		.d..........d.`}[frame]
	palette := pix.Palette{'l': sandstone.Shade(1), 's': sandstone, 'd': sandstone.Shade(-2), 'c': 0x94604c}
	return pix.Text(palette, art).Outlined().Move(8, 8)
}

// rubble is loose stones, paler than the rock, stacked to fill a cell.
func (d depth) rubble(variant int) pix.Picture {
	c := d.rock.Mix(0xe8dcd0, .6)
	p := pix.Blank(image.Rect(0, 0, tile, tile))
	for i, r := range []image.Rectangle{{Max: image.Pt(9, 6)}, image.Rect(8, 0, 16, 7), image.Rect(0, 5, 6, 11), image.Rect(0, 10, 8, 16), image.Rect(7, 9, 16, 16), image.Rect(5, 4, 13, 11)} {
		p.Stamp(pix.Draw(r.Inset(1), func(x, y int) pix.Colour {
			if (x == r.Min.X+1 || x == r.Max.X-2) && (y == r.Min.Y+1 || y == r.Max.Y-2) {
				return pix.Clear
			}
			return c.Shade(-(i + variant) % 2)
		}).Bevelled().Outlined(), 0, 0)
	}
	if variant == 1 {
		return p.Flip()
	}
	return p
}

// cracked is a hard block, split by a fissure with gold light behind it, which pulses.
func cracked(frame int) pix.Picture {
	const block pix.Colour = 0x686080
	return pix.Text(pix.Palette{
		'k': pix.Ink, 's': block, 'l': block.Shade(2), 'd': block.Shade(-2),
		'g': [...]pix.Colour{flame, blaze, blaze, flame}[frame], 'h': [...]pix.Colour{ember, flame, flame, flame}[frame],
	}, `
		.kkkkkkkkkkkkkk.
		klllllllkhlllllk
		klssssskhlssssdk
		klssssskglssssdk
		klsssskglsssssdk
		klsssskgglsskkdk
		kkksssskggkkhhhk
		khhkkssskgggllsk
		kllhhkkkgglsssdk
		klsllgggglssssdk
		klsssllkglssssdk
		klsssssskglsssdk
		klssssssskhlssdk
		klsssssskhlsssdk
		kdddddddkhdddddk
		.kkkkkkkkkkkkkk.`).Move(8, 8)
}

// veil is a hairline crack that glints in one frame of four.
func (d depth) veil(frame int) pix.Picture {
	crack := pix.Text(pix.Palette{'k': d.core, 'l': d.rock.Shade(1)}, "...kl.. ...kl.. ..kl... ..kkl.. .kl.kl. kl..kl. .....kl .....kl").Move(8, 8)
	if frame == 0 {
		return pix.Stack(crack, text(".y. ywy .y.").Move(8, 7))
	}
	return crack
}

func sharedTiles() []pix.Clip {
	molten := func(name string, surface bool) pix.Clip {
		return pix.Clip{Name: name, Facings: 2, Frames: 8, Draw: func(column, frame int) pix.Sprite {
			p := cell(func(x, y int) pix.Colour { return lava(middle(x+tile*column, y), float64(frame)/8, surface) })
			return pix.Sprite{Body: p, Glow: p}
		}}
	}
	return []pix.Clip{
		molten("lava/top", true), molten("lava/body", false), pix.Flat("steam", 8, steam),
		{Name: "gate", Facings: 1, Frames: 1, Draw: func(int, int) pix.Sprite { return edged(cell(gate)) }},
		clip("rail", 2, func(raised int) pix.Picture {
			return pix.Stack(trestle().Move(0, tile).Crop(image.Rect(0, 0, tile, tile+6*raised)), cell(rail))
		}),
	}
}

// lava repeats every two cells across and every cell down.
func lava(at grid.Vec, phase float64, surface bool) pix.Colour {
	below := at.Y - 4 - 1.1*pix.Wave(at.X/32+phase) - .5*pix.Wave(at.X/16-phase)
	sway := grid.V(at.X+1.5*pix.Wave(phase+at.Y/tile), at.Y+pix.Wave(phase+at.X/32))
	crust := pix.StoneAt(grid.V(sway.X*3/32, sway.Y*2/tile), image.Pt(3, 2), 2)
	switch {
	case surface && below < 0:
		return pix.Clear
	case surface && below < 1.5:
		return blaze
	case surface && below < 4 || crust.Joint < .05:
		return flame
	case crust.Joint > .2:
		return 0xe84424
	}
	return ember
}

// steam is thin wisps that climb a cell in a loop. It is mostly clear, so that it never looks solid.
func steam(frame int) pix.Picture {
	const widest = 4 // cells of a jet, drawn at once
	return pix.Draw(image.Rect(0, 0, widest*tile, tile), func(x, y int) pix.Colour {
		climb := float64(y+2*frame) / tile
		lane := (float64(x) + 1.2*pix.Wave(climb)) / 8
		if tail := pix.Fract(climb + math.Floor(lane)/2); math.Abs(pix.Fract(lane)-.5) < .1 && tail < .7 {
			return pix.White.Alpha(pix.Pick(tail/.7, 1, .75, .4))
		}
		return pix.Clear
	})
}

func gate(x, y int) pix.Colour {
	const iron pix.Colour = 0x94a0bc
	switch bar := x % 5; {
	case x == tile-1 && (y < 5 || y > 10):
		return pix.Clear
	case y == 5 || y == 10:
		return pix.Ink
	case y > 5 && y < 10 && bar == 2 && y/2 == 3:
		return models.Gold
	case y > 5 && y < 10:
		return iron.Shade(7 - y)
	default:
		return [...]pix.Colour{pix.Ink, iron.Shade(2), iron.Shade(-1), pix.Ink, pix.Clear}[bar]
	}
}

func rail(x, y int) pix.Colour {
	switch {
	case y == 13:
		return models.Steel.Shade(1)
	case y == 14:
		return models.Iron
	case y == 15 && x%8 > 1 && x%8 < 6:
		return models.Wood
	}
	return pix.Clear
}

// trestle is dim, like all that cannot be stood on.
func trestle() pix.Picture {
	const timber pix.Colour = 0x7c5440
	return cell(func(x, y int) pix.Colour {
		switch {
		case x < 2:
			return timber.Shade(-x)
		case math.Abs(float64(x-y)-.5) < 1 || x+y == tile:
			return timber.Shade(-1)
		}
		return pix.Clear
	})
}

// chain hangs from its pivot.
func chain(long int, c pix.Colour) pix.Picture {
	return pix.Draw(image.Rect(-1, 0, 2, long), func(x, y int) pix.Colour {
		if (x == 0) == (y%4 < 2) {
			return c.Shade(-max(x, 0) - y%2)
		}
		return pix.Clear
	})
}
