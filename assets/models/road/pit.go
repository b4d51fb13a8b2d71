package road

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// The moat between the board and the rim, in pixels. It is widest where walls show in it.
const moatSide, moatNorth, moatSouth = 7, 9, 13

func moatRect() image.Rectangle {
	return image.Rect(-halfW-moatSide, -halfH-moatNorth, halfW+moatSide, halfH+moatSouth)
}

func pitShade() pix.Colour { return pix.Colour(0x20082c).Alpha(.5) }

func (s style) pit() []pix.Clip {
	const frames = 8
	floor := pix.Flat("pit", frames, func(frame int) pix.Picture {
		// The pattern repeats every cell, so that neighbours agree where they overlap.
		return pix.Draw(moatRect(), func(x, y int) pix.Colour {
			at := middle(pix.Wrap(x, 2*halfW), pix.Wrap(y, 2*halfH))
			c := s.floor(s.deep, grid.V(at.X/(2*halfW), at.Y/(2*halfH)), float64(frame)/frames)
			// A faint cross at each corner lets the cells of a wide gap be counted.
			if dx, dy := math.Abs(at.X-halfW), math.Abs(at.Y-halfH); min(dx, dy) < 1 && max(dx, dy) < 3 {
				return s.deep.Mix(pix.White, .22)
			}
			return c
		})
	})
	return []pix.Clip{floor, {Name: "rim", Facings: 8, Frames: 2, Draw: func(side, variant int) pix.Sprite {
		return pix.Sprite{Body: s.rim(sdf.Polar(45*float64(side), 0), variant)}
	}}}
}

func waves(c pix.Colour, at grid.Vec, phase float64) pix.Colour {
	const rows = 8
	row := pix.Floor(at.Y * rows)
	swell := pix.Wave(phase + pix.Hash(row, 0, 1))
	along := math.Abs(pix.Fract(2*at.X+pix.Hash(row, 0, 2)+.05*swell) - .5)
	switch crest := pix.Fract(at.Y*rows) * 2 * halfH / rows; {
	case crest < 1 && along < .03+.05*swell:
		return c.Shade(3)
	case crest < 1 && along < .12+.06*swell:
		return c.Shade(1)
	case pix.TiledNoise(at.X*4, at.Y*12, 4, 3) > .6:
		return c.Mix(c.Shade(-1), .5)
	}
	return c
}

// mist is a dark depth with thin wisps drifting over it.
func mist(c pix.Colour, at grid.Vec, phase float64) pix.Colour {
	const wisps = 4
	row := pix.Floor(at.Y * wisps)
	along := pix.Fract(at.X+float64(row)*.38+.05*pix.Wave(phase+float64(row)*.3)) - .5
	thick := (1 - math.Abs(along)/.3) * (.22 + .08*pix.Wave(along*5+phase))
	switch off := math.Abs(pix.Fract(at.Y*wisps) - .5 + .1*pix.Wave(along*2)); {
	case off < thick-.1:
		return c.Mix(0xd8e0f8, .24)
	case off < thick:
		return c.Mix(0xd8e0f8, .11)
	}
	return c
}

// dunes is sand in deep shade, with grains blowing along its ridges.
func dunes(c pix.Colour, at grid.Vec, phase float64) pix.Colour {
	const ridges = 4
	ridge := at.Y*ridges + .3*pix.Wave(at.X+at.Y) + .12*pix.Wave(2*at.X-at.Y)
	switch slope := pix.Fract(ridge); {
	case slope < .1 && pix.Fract(at.X-phase+float64(pix.Floor(ridge))/ridges) < .2:
		return c.Mix(models.Sand, .25)
	case slope < .1:
		return c.Mix(models.Sand, .09)
	case slope < .45:
		return c.Shade(-1)
	}
	return c
}

func magma(c pix.Colour, at grid.Vec, phase float64) pix.Colour {
	const plates = 6
	joint, chance := towns.Crackle(at.Mul(plates), plates, 6)
	return pix.Pick(pix.Clamp(joint*4+.14*pix.Wave(phase+chance)+.1)*.99, 0xffb030, 0xf06420, c, c.Shade(-1), c.Shade(-2), c.Shade(-2))
}

// wall colours masonry that goes down into the pit and is lost in it at a depth.
func (s style) wall(c pix.Colour, x, drop, depth int) pix.Colour {
	const steps = 5
	lost := math.Floor(float64(drop*steps)/float64(depth)) / steps
	return models.Course(c.Shade(-2), float64(x), float64(drop+5), 8, 5).Mix(s.deep.Mix(pitShade(), .7), .15+.9*lost)
}

// rim draws the part of the pit's edge that lies in the cell beside a board of one tile.
func (s style) rim(side sdf.Vec, variant int) pix.Picture {
	const width, depth = 10, moatNorth + pierDepth - 3
	offset := image.Pt(int(math.Round(side.X))*2*halfW, int(math.Round(side.Y))*2*halfH)
	moat, own := moatRect(), cellRect().Add(offset)
	if offset.Y < 0 {
		own.Max.Y += depth - moatNorth
	}
	bed := pix.Draw(own, func(x, y int) pix.Colour {
		switch out := beyond(moat, 0, x, y); {
		case out > width || out > 0 && y >= -halfH && offset.Y < 0:
			return pix.Clear
		case out > 0:
			return s.kerb.Shade(-3)
		case offset.Y < 0:
			return s.wall(s.kerb, x, y-moat.Min.Y, depth)
		case offset.X < 0:
			return pitShade()
		}
		return pix.Clear
	})
	return pix.Stack(bed, s.kerbs(offset, variant)).Move(-offset.X, -offset.Y)
}

// kerbs draws the stones or piles of the rim that stand in the cell at an offset.
func (s style) kerbs(offset image.Point, variant int) pix.Picture {
	const across, down = 16, 12
	ring := moatRect().Inset(-5)
	at := image.Pt(ring.Min.X, ring.Min.Y+1)
	if offset.X > 0 {
		at.X = ring.Max.X
	}
	if offset.Y > 0 {
		at.Y = ring.Max.Y + 3
	}
	var places []image.Point
	switch {
	case offset.X == 0:
		for x := -halfW + across/2; x < halfW; x += across {
			places = append(places, image.Pt(x, at.Y))
		}
	case offset.Y == 0:
		for y := -halfH + down/2; y < halfH; y += down {
			places = append(places, image.Pt(at.X, y+2))
		}
	default:
		return s.cornerPost(at)
	}
	var row pix.Picture
	for i, place := range places {
		block := sdf.CameraFor(grid.Road).Render(s.kerbstone(i + 4*variant).Turn(90 * float64(min(1, offset.X*offset.X))))
		row = pix.Stack(row, block.Shadow.Move(place.X, place.Y), block.Body.Move(place.X, place.Y))
	}
	return row
}

// kerbstone returns 16 units of rim, along X.
func (s style) kerbstone(seed int) sdf.Model {
	c := pix.Pick(pix.Hash(seed, 0, 1), s.kerb, s.kerb.Mix(s.kerb.Shade(1), .6), s.kerb.Mix(s.kerb.Shade(-1), .6))
	if s.piles {
		return sdf.Pair(func(end float64) sdf.Model {
			return towns.Log(c, 4.6, 8).Pitch(-90).Move(end*4, 0, 2.4*pix.Hash(seed, int(end), 2))
		})
	}
	return sdf.Box(11, 7+2*pix.Hash(seed, 0, 2), 2+1.5*pix.Hash(seed, 0, 3)).Puff(2.2).Painted(models.Mottled(c, 3)).Turn(12*pix.Hash(seed, 0, 4) - 6)
}

func (s style) cornerPost(at image.Point) pix.Picture {
	post := sdf.Group(sdf.Box(17, 21, 6).Puff(2).Painted(models.Mottled(s.kerb, 3)), sdf.Egg(6, 6, 5).At(0, 0, 9).In(s.kerb.Shade(1)))
	if s.piles {
		post = towns.Log(s.kerb, 11, 18).Pitch(-90)
	}
	sprite := sdf.CameraFor(grid.Road).Render(post)
	inward := image.Pt(at.X/max(at.X, -at.X), at.Y/max(at.Y, -at.Y)).Mul(-2)
	return pix.Stack(sprite.Shadow, sprite.Body).Move(at.X+inward.X, at.Y+inward.Y)
}
