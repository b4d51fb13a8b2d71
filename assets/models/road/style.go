package road

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// style is how a town's board is built.
type style struct {
	towns.Town
	// top is the face of a sliding tile, and side its edge.
	top, side pix.Colour
	face      func(c pix.Colour, x, y, variant int) pix.Colour
	// stone is what pinned tiles are made of, and growth is what gathers on it: moss, sand or snow.
	stone, growth pix.Colour
	// lane must stand out from both top and stone.
	lane   pix.Colour
	paving func(c pix.Colour, at lanePoint) pix.Colour
	// deep is the floor of the pit, and floor its pattern at a position in cells.
	deep  pix.Colour
	floor func(c pix.Colour, at grid.Vec, phase float64) pix.Colour
	// kerb is the pit's rim: stones, or the ends of piles.
	kerb  pix.Colour
	piles bool
	// soot darkens the boulders, by a share, where they would match the stone.
	soot float64
	// sky is for its postcard.
	sky pix.Colour
}

func styleOf(town towns.Town) style {
	s := map[string]style{
		"millbrook": {top: 0x84c44e, side: models.Earth, face: turf, stone: 0xa8a098, growth: 0x88ac58, lane: 0xfdebbc, paving: trodden,
			deep: 0x204880, floor: waves, sky: 0x84ccf0, kerb: 0xc8bcb0},
		"pinehollow": {top: 0x62ac58, side: 0x8c5c3c, face: turf, stone: 0x808c88, growth: 0x5c9454, lane: 0xf6cc8c, paving: boarded,
			deep: 0x1c4460, floor: waves, sky: 0xa8d8c8, kerb: 0x9c6840, piles: true},
		"saltmere": {top: 0xc08850, side: 0x80503c, face: decking, stone: 0x84a0b0, growth: 0x5ca898, lane: 0xfff6e0, paving: cobbled,
			deep: 0x1c5090, floor: waves, sky: 0x68bcf0, kerb: 0x94705c, piles: true},
		"amberdune": {top: 0xfad488, side: 0xcc7c48, face: windblown, stone: 0xc4ac9c, growth: 0xecc484, lane: 0xb04c3c, paving: cobbled,
			deep: 0x5c3040, floor: dunes, sky: 0xf49878, kerb: 0xe8b890},
		"reedwater": {top: 0x74bc84, side: 0x74604c, face: turf, stone: 0x748c94, growth: 0x5c9c78, lane: 0xf4f0dc, paving: cobbled,
			deep: 0x184450, floor: waves, sky: 0xf4d0d4, kerb: 0xa4b4ac},
		"cinderfell": {top: 0xa45848, side: 0x7c4040, face: windblown, stone: 0x7c7488, growth: 0x9c7874, lane: 0xf4dcb8, paving: cobbled,
			deep: 0xb03028, floor: magma, sky: 0x8c384c, kerb: 0x7c708c, soot: .6},
		"frostpeak": {top: 0xf4f8ff, side: 0x78b8e4, face: windblown, stone: 0x9ca8c0, growth: 0xbcc8e0, lane: 0x8c5c48, paving: boarded,
			deep: 0x20306c, floor: mist, sky: 0x384080, kerb: 0xb4c4e4, soot: .35},
	}[town.ID]
	s.Town = town
	return s
}

func turf(c pix.Colour, x, y, variant int) pix.Colour {
	blade := func(x, y int) bool { return pix.Hash(x, y, variant) < .014 }
	switch n := pix.Noise(float64(x)/11, float64(y)/6, variant) + .2*pix.Hash(x, y/2, variant); {
	case blade(x, y) || blade(x-1, y+1) || blade(x+1, y+1):
		return c.Shade(-1)
	case n > .76:
		return c.Mix(c.Shade(1), .5)
	}
	return c
}

func decking(c pix.Colour, x, y, variant int) pix.Colour {
	const width = 10
	board := pix.Floor(float64(x) / width)
	c = pix.Pick(pix.Hash(board, 0, variant), c, c.Mix(c.Shade(1), .5), c.Mix(c.Shade(-1), .3))
	switch across := pix.Wrap(x, width); {
	case across == 0, across == width/2 && (y == -19 || y == 14):
		return c.Shade(-2)
	case pix.Noise(float64(x), float64(y)/9, variant) > .78:
		return c.Mix(c.Shade(-1), .6)
	}
	return c
}

func windblown(c pix.Colour, x, y, variant int) pix.Colour {
	n := pix.Noise(float64(x)/13, float64(y)/2.5+pix.Wave(float64(x)/30)*.6, variant)
	if n > .74 || pix.Hash(x, y, variant) < .008 {
		return c.Mix(c.Shade(-1), .4)
	}
	return c
}

func trodden(c pix.Colour, at lanePoint) pix.Colour {
	if pix.Noise(at.along/4, at.across/1.4, 1) > .76 {
		return c.Mix(c.Shade(-1), .55)
	}
	return c
}

func boarded(c pix.Colour, at lanePoint) pix.Colour {
	const width = 8
	if pix.Fract(at.along/width)*width < 1.2 {
		return c.Shade(-1)
	}
	return pix.Pick(pix.Hash(pix.Floor(at.along/width), 0, 2), c, c.Mix(c.Shade(1), .5))
}

func cobbled(c pix.Colour, at lanePoint) pix.Colour {
	return c.Mix(models.Course(c, at.along, at.across+laneHalf, 8, 6), .7)
}
