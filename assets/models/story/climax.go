package story

import (
	"image"
	"math"
	"sync"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// beats is the number of steps in a picture's motion.
const beats = 6

// Climaxes lists how each town's story ends.
func Climaxes() []pix.Clip {
	return []pix.Clip{
		climax("millbrook", daylight, millDowns, millGreen, sealPops),
		climax("pinehollow", daylight, forest, fortyBears, perfectDuck),
		climax("saltmere", 0xffe4d8, seaAtSunset, lighthouseRock, supperForTwo),
		climax("amberdune", daylight, cloudlessSky, bazaarSquare, downpour),
		climax("reedwater", 0xfff0e0, marshAtDusk, teaGarden, lastPour),
		climax("cinderfell", 0xffe4d4, volcanoAtNight, bathsTheatre, topNote),
		climax("frostpeak", 0xdcdcff, aurora, snowyRidge, realStar),
	}
}

// climax returns a town's picture: a distance and a setting that keep still, and the action before
// them, which has a facing for each beat.
func climax(town string, light pix.Colour, distance func() pix.Picture, setting func(stage), action func(s stage, phase float64)) pix.Clip {
	place := sync.OnceValue(towns.Places()[town])
	still := [...]func() pix.Picture{sync.OnceValue(distance), sync.OnceValue(func() pix.Picture {
		s := stage{canvas(), place(), light}
		setting(s)
		return s.Picture
	})}
	return pix.Clip{Name: "climax." + town, Facings: beats, Frames: len(still) + 1, Draw: func(beat, layer int) pix.Sprite {
		s := stage{canvas(), place(), light}
		if layer < len(still) {
			s.Picture = still[layer]()
		} else {
			action(s, float64(beat)/beats)
		}
		return pix.Sprite{Body: s.Move(-width/2, -height/2)}
	}}
}

// stage is a layer on which a town's things are stood under one light.
type stage struct {
	pix.Picture
	town  towns.Place
	light pix.Colour
}

// under returns the same layer under another light.
func (s stage) under(light pix.Colour) stage {
	s.light = light
	return s
}

// put stands a model at a point.
func (s stage) put(m sdf.Model, zoom float64, x, y int) { s.Stamp(render(m, zoom, s.light), x, y) }

// hang is put for what is off the ground.
func (s stage) hang(m sdf.Model, zoom float64, x, y int) {
	sprite := sdf.Camera{Yaw: 12, Pitch: 12, Zoom: zoom, Floating: true}.Render(m)
	s.Stamp(lit(sprite.Body, s.light), x, y)
}

// prop stands one of the town's still things at a point, which also picks its variant.
func (s stage) prop(name string, zoom float64, x, y int) {
	variants := s.town.Still[name]
	s.put(variants[pix.Wrap(x, len(variants))], zoom, x, y)
}

// strew scatters the town's small pictures over the rows from top down.
func (s stage) strew(pictures []pix.Picture, count, top int) {
	for i := range count {
		s.Stamp(lit(pictures[i%len(pictures)], s.light), int(width*pix.Hash(i, 0, count)), top+int(float64(height-top)*pix.Hash(i, 1, count)))
	}
}

// The headings at which a figure shows its face.
const toRight, toViewer, toLeft = 50, 78, 108

// The zooms at which faces are drawn with most detail, and with next most.
const leading, supporting = 1.85, 1.35

// bounce is 0 for half of a loop and 1 for the other half.
func bounce(phase float64) float64 { return math.Floor(2 * pix.Fract(phase+.01)) }

// cheer is the pose of somebody who jumps for joy.
func cheer(phase float64) models.Pose {
	up := bounce(phase)
	return models.Pose{Arms: [2]float64{135 + 25*up, 135 + 25*up}, Bob: up - 1, Nod: 6, Mood: models.Happy}
}

// land fills the layer below a brow with patches of c, lit along the top.
func land(c pix.Colour, brow func(x float64) float64) pix.Picture {
	return paint(func(at grid.Vec) pix.Colour {
		switch depth := at.Y - brow(at.X); {
		case depth < 0:
			return pix.Clear
		case depth < 1.5:
			return c.Shade(1)
		}
		return pix.Pick(pix.Noise(at.X/26, at.Y/4, 7), c.Mix(c.Shade(-1), .6), c, c, c.Mix(c.Shade(1), .5))
	})
}

// rolling returns a brow that rises and falls below a row.
func rolling(row, swell float64, seed int) func(float64) float64 {
	return func(x float64) float64 { return row + swell*pix.Noise(x/48, 0, seed) }
}

// halo is an oval of light around the pivot, in three steps up to an opacity.
func halo(wide, tall float64, c pix.Colour, opacity float64) pix.Picture {
	return pix.Draw(image.Rect(-int(wide), -int(tall), int(wide), int(tall)), func(x, y int) pix.Colour {
		return c.Alpha(opacity * math.Ceil(3*pix.Clamp(1-math.Hypot((float64(x)+.5)/wide, (float64(y)+.5)/tall))) / 3)
	})
}

// shaft is a beam of light from a point, which has spread to a half width where it ends.
func shaft(from, to grid.Vec, spread float64, c pix.Colour) pix.Picture {
	way := to.Sub(from)
	return paint(func(at grid.Vec) pix.Colour {
		off := at.Sub(from)
		along, across := (off.X*way.X+off.Y*way.Y)/way.Len()/way.Len(), math.Abs(off.X*way.Y-off.Y*way.X)/way.Len()
		if along < 0 || along > 1 {
			return pix.Clear
		}
		return pix.Pick(across/(2+spread*along)*.75, c.Alpha(.45), c.Alpha(.3), c.Alpha(.15), pix.Clear)
	})
}

// sparkle is a four-pointed glint around the pivot.
func sparkle(reach float64, c pix.Colour) pix.Picture {
	return pix.Draw(image.Rectangle{}.Inset(-int(reach)-1), func(x, y int) pix.Colour {
		d := math.Pow(math.Abs(float64(x))/reach, .6) + math.Pow(math.Abs(float64(y))/reach, .6)
		return pix.Pick(d*.66, pix.White, c, pix.Clear)
	})
}

// twinkle makes glints come and go at the points.
func (s stage) twinkle(phase float64, c pix.Colour, points ...image.Point) {
	for i, at := range points {
		s.Stamp(sparkle(2.6+2*pix.Wave(phase+float64(i)*.37), c), at.X, at.Y)
	}
}

// starry pricks a sky with stars down to a row.
func starry(p pix.Picture, count int, bottom float64) {
	for i := range count {
		p.Put(int(width*pix.Hash(i, 0, 4)), int(bottom*pix.Hash(i, 1, 4)), 0xfff0d0)
	}
}

// fall drops a picture down each of some lanes, swaying, a gap apart. In a loop each takes the place of the next.
func (s stage) fall(phase float64, lanes, gap int, flake func(lane int) pix.Picture) {
	for lane := range lanes {
		for n := -1; n*gap < height; n++ {
			y := float64(gap) * (float64(n) + pix.Fract(phase+pix.Hash(lane, 0, gap)))
			x := (width+40)*(float64(lane)+pix.Hash(lane, 1, gap))/float64(lanes) - y*.3 + 7*pix.Wave(y/83+pix.Hash(lane, 2, gap))
			s.Stamp(flake(lane), int(x), int(y))
		}
	}
}

// steam curls up from a point.
func (s stage) steam(phase float64, x, y, tall float64) {
	stroke(s.Picture, pix.White, func(t float64) grid.Vec { return grid.V(x+(.6+2*t)*pix.Wave(t*1.2-phase), y-tall*t) })
}

// tears fly from either side of a face.
func (s stage) tears(phase float64, x, y, apart int) {
	drop := pix.Text(pix.Palette{'b': models.Glass, 'w': pix.White}, ".b. wbb bbb .b.")
	for i := range 3 {
		t := pix.Fract(phase + float64(i)/3)
		for _, side := range []int{-1, 1} {
			s.Stamp(drop, x+side*(apart+int(18*t)), y+int(34*t*t-20*t))
		}
	}
}
