package items

import (
	"cmp"
	"image"
	"math"
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

func noise(at grid.Vec, size float64, seed int) float64 {
	return pix.Noise(at.X/size, at.Y*1.5/size, seed)
}

// warped moves a point about, so that smooth outlines become ragged.
func warped(at grid.Vec, by float64) grid.Vec {
	shift := func(seed int) float64 { return noise(at, 30, seed) + .4*noise(at, 9, seed) - .7 }
	return at.Add(grid.V(shift(1), shift(2)).Mul(by))
}

// region returns the index of the town whose land a point is in.
func (a atlas) region(at grid.Vec) int {
	at = warped(at, 26)
	best, least := 0, math.Inf(1)
	for i, stop := range a.stops {
		if d := at.Sub(stop).Add(grid.V(0, 8)).Len(); d < least {
			best, least = i, d
		}
	}
	return best
}

// offshore returns about how many pixels out to sea a point is; on land it is negative.
func offshore(at grid.Vec) float64 {
	at = warped(at, 11)
	bay := func(x, y, wide, tall float64) float64 {
		return (1 - grid.V((at.X-x)/wide, (at.Y-y)/tall).Len()) * min(wide, tall)
	}
	return max(at.Y-216, 8-at.X, bay(222, 232, 106, 50), bay(0, 0, 62, 66), bay(204, -6, 52, 44), bay(0, 236, 40, 36), bay(524, 236, 36, 40))
}

// inland returns about how many pixels a point is from any water; in water it is negative.
func inland(at grid.Vec) float64 {
	shore, bent := -offshore(at), warped(at, 9)
	for _, river := range []line{
		{{X: 372, Y: 50}, {X: 352, Y: 76}, {X: 366, Y: 108}, {X: 384, Y: 140}, {X: 386, Y: 186}, {X: 372, Y: 226}},
		{{X: 44, Y: 86}, {X: 72, Y: 104}, {X: 112, Y: 122}, {X: 122, Y: 160}, {X: 108, Y: 190}, {X: 122, Y: 224}},
	} {
		off, along := river.nearest(bent)
		shore = min(shore, off-1.2-along/80)
	}
	for _, pool := range []grid.Vec{{X: 44, Y: 86}, {X: 308, Y: 58}, {X: 326, Y: 200}, {X: 356, Y: 204}, {X: 366, Y: 146}, {X: 322, Y: 124}} {
		shore = min(shore, grid.V((bent.X-pool.X)/2, bent.Y-pool.Y).Len()-5)
	}
	return shore
}

func (a atlas) ground(at grid.Vec) pix.Colour {
	const sea pix.Colour = 0x4cb0d8
	x, y := int(at.X), int(at.Y)
	grain := pix.Hash(x/2, y, 3)
	town := a.towns[a.region(at.Add(grid.V(grain-.5, pix.Hash(x/2, y, 4)-.5).Mul(5)))]
	land := town.Land
	switch out := offshore(at); {
	case out > 0 && offshore(at.Add(grid.V(0, -3))) < 0:
		return land.Earth // a cliff
	case out > 0 && offshore(at.Add(grid.V(0, -4))) < 1.2:
		return 0xe4f8ec
	case out > 7 && y%5 == 0 && pix.Hash((x+y)/5, y, 5) > .86:
		return sea.Mix(pix.White, .5)
	case out > 0:
		return pix.Pick(out/24, sea.Mix(0xb8f0e8, .4), sea, sea.Mix(sea.Shade(-1), .6))
	}
	switch shore := inland(at); {
	case shore < 0:
		return sea
	case shore < 1.2:
		return land.Soil.Colour.Shade(-2)
	case town.ID == "cinderfell":
		return lavaField(at)
	case town.ID == "amberdune" && pix.Fract(warped(at, 12).Y/9) < .14 && noise(at, 14, 8) > .4:
		return land.Soil.Colour.Shade(-1) // the crest of a dune
	case grain > .96:
		return land.Soil.Colour.Shade(-1)
	case noise(at, 17, 6)+grain*.08 > .64:
		return land.Soil.Colour.Mix(land.Patch.Colour, .6)
	}
	return land.Soil.Colour
}

// lavaField is paler than the town's own ash, so that what stands on it shows.
func lavaField(at grid.Vec) pix.Colour {
	const ash pix.Colour = 0x786478
	at = warped(at, 5)
	joint, chance := towns.Crackle(grid.V(at.X/20, at.Y/12), 99, 1)
	switch heat := noise(at, 24, 9); {
	case joint < .07 && heat > .45:
		return pix.Pick(heat, models.Red, models.Red, models.Ripe, models.Gold)
	case joint < .07:
		return ash.Shade(-1)
	}
	return ash.Mix(ash.Shade(-1), pix.Pick(chance, 0, .5))
}

// piece is a miniature that stands on the map.
type piece struct {
	at     image.Point
	sprite pix.Sprite
}

// furnish draws the towns, mountains, boats and woods from the back to the front.
func (a atlas) furnish(p pix.Picture) {
	cam := sdf.Camera{Yaw: 18, Pitch: 28, Zoom: 1}
	var pieces []piece
	place := func(m sdf.Model, zoom float64, x, y int) {
		pieces = append(pieces, piece{image.Pt(x, y), cam.Zoomed(zoom).Render(m)})
	}
	for i, town := range a.towns {
		at := a.stops[i].Round()
		place(town.Landmark(0), .38, at.X-2, at.Y-14)
		place(town.Houses[0], .2, at.X-24, at.Y-13)
		place(town.Houses[1], .18, at.X+22, at.Y-13)
	}
	for i, at := range []image.Point{{352, 36}, {380, 42}, {466, 40}, {494, 52}, {446, 28}, {402, 26}, {504, 28}, {384, 80}} {
		place(mountain(i), .8+.3*pix.Hash(i, 0, 1), at.X, at.Y)
	}
	meadow, harbour, desert, marsh, volcano := a.towns[0], a.towns[2], a.towns[3], a.towns[4], a.towns[5]
	place(meadow.Props[0], .26, 98, 208)
	place(meadow.Props[1], .34, 22, 116)
	place(models.LazyHorse().Model(models.Gait{Stoop: .9, Mood: models.Asleep}), .42, 62, 212)
	place(harbour.Props[2], .34, 146, 190)
	place(desert.Props[1], .36, 262, 146)
	place(desert.Rocks[2], .5, 236, 56)
	place(desert.Rocks[2], .62, 294, 26)
	place(marsh.Afloat[0], .34, 356, 204)
	place(volcano.Rocks[0], .4, 476, 148)
	place(volcano.Rocks[1], .45, 414, 140)
	for i, at := range []image.Point{{152, 219}, {240, 221}, {26, 36}, {204, 24}} {
		place(harbour.Afloat[i%2*2], .34, at.X, at.Y)
	}
	pieces = append(pieces, a.woods(cam, pieces)...)
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.at.Y, b.at.Y) })
	for _, piece := range pieces {
		p.Stamp(piece.sprite.Shadow, piece.at.X, piece.at.Y)
	}
	for _, piece := range pieces {
		p.Stamp(piece.sprite.Body, piece.at.X, piece.at.Y)
	}
}

// woods returns each land's trees in clumps, clear of water, the track, its bypasses, name plates and other pieces.
func (a atlas) woods(cam sdf.Camera, others []piece) []piece {
	var kinds [][]pix.Sprite
	for _, town := range a.towns {
		var sprites []pix.Sprite
		for _, tree := range town.Trees {
			sprites = append(sprites, cam.Zoomed(.2).Render(tree))
		}
		kinds = append(kinds, sprites)
	}
	var taken []image.Rectangle
	for _, other := range others {
		taken = append(taken, other.sprite.Body.Rect.Add(other.at).Inset(2))
	}
	for _, stop := range a.stops {
		taken = append(taken, image.Rect(-30, 0, 30, 24).Add(stop.Round()))
	}
	cover := [...]float64{.42, .8, .3, .3, .5, .36, .5}
	var trees []piece
	for cell := range grid.Cells(image.Rect(0, 1, mapWidth/10, mapHeight/8)) {
		luck := func(seed int) float64 { return pix.Hash(cell.X, cell.Y, seed) }
		at := grid.V((float64(cell.X)+luck(1))*10, (float64(cell.Y)+luck(2))*8)
		town := a.region(at)
		off, _ := a.track.nearest(at.Add(grid.V(0, -6)))
		aside, _ := a.bypass.nearest(at.Add(grid.V(0, -6)))
		crown := image.Rect(-3, -11, 3, 0).Add(at.Round())
		if min(off, aside) > 12 && inland(at) > 4 && .6*noise(at, 26, 7)+.4*luck(3) < cover[town] && !slices.ContainsFunc(taken, crown.Overlaps) {
			trees = append(trees, piece{at.Round(), pix.Pick(luck(4), kinds[town]...)})
		}
	}
	return trees
}

func mountain(seed int) sdf.Model {
	return sdf.Cone(19, 0, 28).Rough(6, 2).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick((p.Z+9*p.Noise(3))/34, 0x8890bc, pix.White)
	}).Turn(float64(seed * 70))
}
