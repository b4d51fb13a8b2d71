package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const sides = 6

// ways has a piece of road, rail, bridge and tunnel for each mask of a hex's joined sides.
func ways(cam sdf.Camera) []pix.Clip {
	piece := func(name string, draw func(mask int) pix.Picture) pix.Clip {
		return pix.Clip{Name: "way/" + name, Facings: 1 << sides, Frames: 1, Draw: func(mask, _ int) pix.Sprite {
			return pix.Sprite{Body: draw(mask).Trim()}
		}}
	}
	flat := func(name string, coats ...coat) pix.Clip {
		return piece(name, func(mask int) pix.Picture { return pave(tracks(mask), coats) })
	}
	return []pix.Clip{
		flat("road", verge, gravel), flat("rail", ballast, sleepers, rails), flat("bridge", piles, handrails, planks),
		piece("tunnel", func(mask int) pix.Picture { return portals(cam, mask) }),
	}
}

// gate returns the middle of a side of the hex at the origin.
func gate(side int) grid.Vec {
	return grid.Frontier.Centre(grid.Frontier.Beyond(grid.Cell{}, side)).Mul(.5)
}

// track is a curve across a hex, as points a short step apart. It runs on a little past both ends.
type track []trackPoint

type trackPoint struct {
	at grid.Vec
	// tie counts sleepers. It is whole at a gate, so that their spacing runs on into the next hex.
	tie float64
}

// tracks joins each side of a mask to the one most nearly opposite, or to the centre if it is alone.
// A way that joins nothing is a short stretch in the middle.
func tracks(mask int) (all []track) {
	if mask == 0 {
		return []track{curve(grid.V(-7, 0), grid.V(7, 0))}
	}
	for side := range sides {
		if mask>>side&1 == 0 {
			continue
		}
		var end grid.Vec
		for _, turn := range [...]int{1, 5, 2, 4, 3} {
			if other := (side + turn) % sides; mask>>other&1 == 1 {
				end = gate(other)
			}
		}
		all = append(all, curve(gate(side), end))
	}
	return all
}

func curve(from, to grid.Vec) track {
	const steps, spacing = 160, 4.5
	point := func(i int) grid.Vec {
		p, _ := grid.Bezier(from, grid.Vec{}, to, float64(i)/steps)
		return p
	}
	line := track{{at: from}}
	for i := 1; i <= steps; i++ {
		line = append(line, trackPoint{point(i), line[i-1].tie + point(i).Sub(point(i-1)).Len()})
	}
	long := line[steps].tie
	ties := math.Round(long / spacing)
	for i := range line {
		line[i].tie *= ties / long
	}
	for over := .01; over < .3; over += .01 {
		line = append(line, trackPoint{from.Mul(1 + over), -over * from.Len() / spacing}, trackPoint{to.Mul(1 + over), ties + over*to.Len()/spacing})
	}
	return line
}

// kerb is where a pixel lies on a track.
type kerb struct {
	x, y int
	// off is its distance from the centre line, and below how much of that is down the screen.
	off, below, tie float64
}

func (t track) nearest(x, y int) kerb {
	k := kerb{x: x, y: y, off: math.Inf(1)}
	for _, p := range t {
		if d := grid.V(float64(x)+.5, float64(y)+.5).Sub(p.at); d.Len() < k.off {
			k.off, k.below, k.tie = d.Len(), d.Y, p.tie
		}
	}
	return k
}

// coat is one layer of a way. Every track gets each before any gets the next, so that junctions merge.
type coat func(kerb) (c pix.Colour, covers bool)

func pave(all []track, coats []coat) pix.Picture {
	return pix.Draw(grid.Frontier.Extent(image.Rect(0, 0, 1, 1)), func(x, y int) pix.Colour {
		colour, top := pix.Clear, 0
		if grid.Frontier.CellAt(grid.V(float64(x)+.5, float64(y)+.5)) != (grid.Cell{}) {
			return colour
		}
		for _, t := range all {
			k := t.nearest(x, y)
			for i := top; i < len(coats); i++ {
				if c, covers := coats[i](k); covers {
					colour, top = c, i
				}
			}
		}
		return colour
	})
}

func verge(k kerb) (pix.Colour, bool) { return 0x94643c, k.off < 4 }

func gravel(k kerb) (pix.Colour, bool) {
	const dust pix.Colour = 0xf4e0b8
	if pix.Hash(k.x/2, k.y, 4) < .1 {
		return dust.Shade(-1), k.off < 3
	}
	return dust, k.off < 3
}

func ballast(k kerb) (pix.Colour, bool) { return 0xb4a89c, k.off < 5 }

func sleepers(k kerb) (pix.Colour, bool) {
	return 0x7c5038, k.off < 5 && math.Abs(pix.Fract(k.tie)-.5) < .24
}

func rails(k kerb) (pix.Colour, bool) {
	if k.off > 2 && k.off < 3.05 {
		return 0xf0f4fc, true
	}
	return 0x484060, k.below > 0 && k.off >= 3.05 && k.off < 4 || k.below <= 0 && k.off <= 2 && k.off > 1.1
}

func piles(k kerb) (pix.Colour, bool) {
	if k.off < 10 && k.below > 4 && math.Abs(pix.Fract(k.tie/2+.25)-.5) < .13 {
		return models.Bark.Shade(-2), true
	}
	return pix.Dusk.Alpha(.3), k.off < 9 && k.below > 0
}

func handrails(k kerb) (pix.Colour, bool) { return models.Bark.Shade(-2), k.off < 7 }

func planks(k kerb) (pix.Colour, bool) {
	return models.Wood.Shade(-int(pix.Fract(k.tie) + .25)), k.off < 6
}

// portals are the mouths of a tunnel. Those on the two far sides are hidden by the mountain.
func portals(cam sdf.Camera, mask int) pix.Picture {
	var mouths pix.Picture
	for _, side := range [...]int{0, 3, 1, 2} {
		if at := gate(side).Mul(.8).Round(); mask>>side&1 == 1 {
			mouth := cam.Render(adit(rampart).Scale(.85).Turn([...]float64{-48, -22, 22, 48}[side])).Body
			mouths = pix.Stack(mouths, mouth.Move(at.X, at.Y+1))
		}
	}
	return mouths
}
