package story

import (
	"image"
	"math"
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/assets/models/vista"
	"homeward/world/grid"
)

// sites are where the towns' landmarks stand, in the order of the journey.
func sites() []grid.Vec {
	return []grid.Vec{{X: 48, Y: 122}, {X: 122, Y: 119}, {X: 200, Y: 124}, {X: 272, Y: 116}, {X: 252, Y: 69}, {X: 165, Y: 66}, {X: 84, Y: 66}}
}

// track returns points along the railway, about a pixel apart.
func track() []grid.Vec {
	bends := []grid.Vec{{X: -60, Y: 126}, {X: 48, Y: 134}, {X: 122, Y: 126}, {X: 200, Y: 136}, {X: 296, Y: 128}, {X: 326, Y: 100}, {X: 286, Y: 76}, {X: 210, Y: 81}, {X: 150, Y: 72}, {X: 80, Y: 78}, {X: 40, Y: 70}}
	var points []grid.Vec
	for i := 1; i < len(bends)-1; i++ {
		from, to := bends[i-1].Lerp(bends[i], .5), bends[i].Lerp(bends[i+1], .5)
		steps := int(to.Sub(from).Len())
		for step := range steps {
			at, _ := grid.Bezier(from, bends[i], to, float64(step)/float64(steps))
			points = append(points, at)
		}
	}
	return points
}

// nearest returns which of some points is nearest on the ground, which is foreshortened, and how far it is.
func nearest(points []grid.Vec, at grid.Vec) (which int, distance float64) {
	distance = math.Inf(1)
	for i, p := range points {
		if d := math.Hypot(p.X-at.X, 1.7*(p.Y-at.Y)); d < distance {
			which, distance = i, d
		}
	}
	return which, distance
}

func daySky() pix.Picture {
	p := sky(60, 0x58b0ec, 0x9cdcf4, 0xfcf0cc)
	p.Stamp(sun(9, 0xfff8c8), 292, 22)
	p.Stamp(misted(vista.Mountains(), 0xb0c8ec, .5), -10, 134)
	return p
}

// country is the land of the seven towns, with the railway whole or in pieces.
func country(broken bool) pix.Picture {
	all, sites, line := towns.All(), sites(), track()
	region := func(at grid.Vec) towns.Town {
		i, _ := nearest(sites, at.Add(grid.V(26*pix.Noise(at.X/14, at.Y/5, 1)-13, 8*pix.Noise(at.X/12, at.Y/6, 2)-4)))
		return all[i]
	}
	offshore := func(at grid.Vec) float64 {
		return 1 - math.Hypot((at.X-206)/74, (at.Y-156)/18) + .16*pix.Noise(at.X/9, at.Y/4, 3)
	}
	p := paint(func(at grid.Vec) pix.Colour {
		brow := at.Y - 46 - 12*pix.Noise(at.X/46, 0, 4)
		c := region(at).Land.Soil.Colour
		along, off := nearest(line, at)
		_, town := nearest(sites, at)
		switch sea := offshore(at); {
		case brow < 0:
			return pix.Clear
		case off < 5.4 && (!broken || town < 24+6*pix.Hash(along/3, 0, 0)):
			return railway(along, off)
		case off < 4 && pix.Noise(at.X/3, at.Y/2, 5) > .45:
			return models.Earth
		case sea > .06:
			return pix.Pick(pix.Noise(at.X/6, at.Y, 6), models.Water, models.Water, models.Water, models.Glass)
		case sea > 0:
			return pix.White
		case brow < 1.5:
			return c.Shade(1)
		}
		return pix.Pick(pix.Noise(at.X/20, at.Y/4, 7), c.Mix(c.Shade(-1), .6), c, c.Mix(c.Shade(1), .5))
	})
	type standing struct {
		at    grid.Vec
		model sdf.Model
		size  float64
	}
	var things []standing
	for i, town := range all {
		things = append(things, standing{sites[i], town.Landmark(.2), .36}, standing{sites[i].Add(grid.V(-25, -1)), town.Houses[0], .2})
	}
	for i := range 130 {
		at := grid.V(width*pix.Hash(i, 0, 1), 60+96*pix.Hash(i, 1, 1))
		_, offTrack := nearest(line, at.Sub(grid.V(0, 5)))
		if _, offTown := nearest(sites, at.Add(grid.V(6, 0))); offTrack > 16 && offTown > 30 && offshore(at) < -.05 {
			things = append(things, standing{at, pix.Pick(pix.Hash(i, 2, 1), region(at).Trees...), .19})
		}
	}
	if !broken {
		things = append(things, standing{grid.V(154, 131), sdf.Group(goods.Engine(0), goods.Coach(0).Move(-68, 0, 0), goods.Coach(0).Move(-136, 0, 0)).Turn(-6), .27})
	}
	slices.SortStableFunc(things, func(a, b standing) int { return int(a.at.Y) - int(b.at.Y) })
	for _, t := range things {
		p.Stamp(render(t.model, t.size*(.62+t.at.Y/300), daylight), int(t.at.X), int(t.at.Y))
	}
	return p
}

// railway is the track's colour, so far along it and off its middle.
func railway(along int, off float64) pix.Colour {
	switch {
	case off > 1.7 && off < 3.5:
		return models.Iron
	case along%4 < 2:
		return models.Wood
	}
	return models.Sand
}

func fairClouds() pix.Picture {
	p := canvas()
	clouds(p, daylight, image.Pt(214, 18), image.Pt(26, 30), image.Pt(340, 42))
	return p
}

func greySky() pix.Picture {
	p := sky(60, 0x8488b0, 0xb8bcd4)
	p.Stamp(misted(vista.Mountains(), 0x9098c0, .75), -10, 134)
	return p
}

func overcast(p pix.Picture) pix.Picture { return misted(lit(p, 0xc8cce8), 0x8890b0, .14) }

// fog lies in banks between the towns.
func fog() pix.Picture {
	p := canvas()
	for i, at := range []grid.Vec{
		{X: 10, Y: 14}, {X: 70, Y: 6}, {X: 130, Y: 12}, {X: 215, Y: 8}, {X: 290, Y: 22}, {X: 325, Y: 12},
		{X: 14, Y: 66}, {X: 120, Y: 76}, {X: 206, Y: 78}, {X: 312, Y: 70}, {X: 6, Y: 88}, {X: 82, Y: 94}, {X: 160, Y: 96}, {X: 236, Y: 94}, {X: 322, Y: 98},
		{X: 326, Y: 134},
	} {
		p.Stamp(bank(at, [...]pix.Colour{0x6c6c9c, 0xc4c8e4}[min(1, i/6)], 24-3*min(1, float64(i/6)), i), 0, 0)
	}
	return p
}

// bank is a heap of cloud in c that reaches a distance either side of a point.
func bank(at grid.Vec, c pix.Colour, reach float64, seed int) pix.Picture {
	var puffs []pix.Picture
	for i := range 9 {
		along := 2*pix.Fract(float64(i)*.62+pix.Hash(0, 0, seed)) - 1
		radius := reach * (.2 + .26*(1-along*along)*(.5+pix.Hash(i, 1, seed)/2))
		puffs = append(puffs, pix.Puff(c.Mix(pix.Dusk, .07*float64(i/5)), at.Add(grid.V(along*reach, float64(i/5)*reach/5-radius/2)), radius))
	}
	return pix.Stack(puffs...)
}
