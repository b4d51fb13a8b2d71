package items

import (
	"image"
	"math"
	"sync"

	"homeward/assets"
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/assets/tomlfile"
	"homeward/world/grid"
)

const mapWidth, mapHeight = 520, 230

func route() []pix.Clip {
	side := sdf.Camera{Pitch: 6, Zoom: .42, Floating: true}
	white := func(pix.Colour) pix.Colour { return pix.White } // the green engine crosses green country
	a := readAtlas()
	broken, whole := sync.OnceValue(func() pix.Picture { return a.draw(a.wreckage) }), sync.OnceValue(func() pix.Picture { return a.draw(a.rails) })
	return []pix.Clip{
		pix.Flat("route-map", 1, func(int) pix.Picture { return broken() }),
		pix.Flat("route-leg", len(a.legs), func(leg int) pix.Picture { return a.mend(leg, broken(), whole()) }),
		pix.Flat("route-train", 4, func(frame int) pix.Picture {
			phase := float64(frame) / 4
			return pix.Stack(side.Render(goods.Engine(phase)).Body.Ringed(white).Move(0, 10),
				pix.Puff(pix.White, grid.V(7-6*phase, -15-2*phase), 1.8+phase), pix.Puff(pix.White, grid.V(1-7*phase, -17-phase), 3-2*phase))
		}),
	}
}

// line is a path through points on the map.
type line []grid.Vec

// nearest returns how far a point is from the line, and how far along the line that is.
func (l line) nearest(at grid.Vec) (distance, along float64) {
	distance = math.Inf(1)
	run := 0.0
	for i, to := range l[1:] {
		step := to.Sub(l[i])
		t := pix.Clamp(at.Sub(l[i]).Dot(step) / max(step.Dot(step), 1e-9))
		if d := at.Sub(l[i].Lerp(to, t)).Len(); d < distance {
			distance, along = d, run+t*step.Len()
		}
		run += step.Len()
	}
	return distance, along
}

// atlas is what the route map is drawn from.
type atlas struct {
	towns        []towns.Town
	stops, track line
	legs         []line
	// bypass is where lines that go round a town are drawn later.
	bypass line
}

// readAtlas takes the railway from the file that the game moves the train by. It panics if that is broken.
func readAtlas() atlas {
	var file struct {
		Stops          [][2]int
		Legs, Bypasses [][][2]int
	}
	if err := tomlfile.Read(assets.Files, "farm/route.toml", &file); err != nil {
		panic(err)
	}
	points := func(l line, pairs [][2]int) line {
		for _, p := range pairs {
			l = append(l, grid.VecOf(image.Pt(p[0], p[1])))
		}
		return l
	}
	a := atlas{towns: towns.All(), stops: points(nil, file.Stops)}
	for _, leg := range file.Legs {
		a.track, a.legs = points(a.track, leg), append(a.legs, points(nil, leg))
	}
	for _, bypass := range file.Bypasses {
		a.bypass = points(a.bypass, bypass)
	}
	return a
}

// mend returns what is laid over the map of the broken line to make one leg of it whole.
func (a atlas) mend(leg int, broken, whole pix.Picture) pix.Picture {
	const reach = 5
	return pix.Draw(image.Rect(0, 0, mapWidth, mapHeight), func(x, y int) pix.Colour {
		if whole.Get(x, y) != broken.Get(x, y) {
			if off, _ := a.legs[leg].nearest(grid.V(float64(x)+.5, float64(y)+.5)); off < reach {
				return whole.Get(x, y)
			}
		}
		return pix.Clear
	})
}

// wreckage is what the storm has left of the rails: short lengths, and stray sleepers between them.
func (a atlas) wreckage(at grid.Vec) pix.Colour {
	off, along := a.track.nearest(at)
	switch {
	case pix.Fract((along+2*off)/37) < .27:
		return a.rails(at)
	case off < 2.5 && pix.Fract(along/7) < .24:
		return models.Bark
	}
	return pix.Clear
}

func (a atlas) draw(rails func(grid.Vec) pix.Colour) pix.Picture {
	bounds := image.Rect(0, 0, mapWidth, mapHeight)
	layer := func(paint func(at grid.Vec) pix.Colour) pix.Picture {
		return pix.Draw(bounds, func(x, y int) pix.Colour { return paint(grid.V(float64(x)+.5, float64(y)+.5)) })
	}
	p := pix.Stack(layer(a.ground), layer(rails))
	a.furnish(p)
	for _, stop := range a.stops {
		p.Stamp(pix.Stack(pix.Puff(models.Cream, grid.Vec{}, 5), pix.Puff(models.Red, grid.Vec{}, 2.8)).Outlined(), int(stop.X), int(stop.Y))
	}
	p.Stamp(compass(), 272, 208)
	return pix.Stack(p, layer(border))
}

func (a atlas) rails(at grid.Vec) pix.Colour {
	off, along := a.track.nearest(at)
	switch {
	case off > 4.4:
		return pix.Clear
	case math.Abs(off-1.6) < .6:
		return 0x4c3c54
	case off < 3.5 && pix.Fract(along/4) < .45:
		return models.Bark
	case inland(at) < 0 && off > 3.4:
		return models.Tile // a bridge
	}
	return 0xf4dca8
}

// border is the paper's margin, ruled in degrees.
func border(at grid.Vec) pix.Colour {
	across, down := min(at.X, mapWidth-at.X), min(at.Y, mapHeight-at.Y)
	along := at.X
	if across < down {
		along = at.Y
	}
	switch pix.Floor(min(across, down)) {
	case 0, 3:
		return models.Bark.Shade(-2)
	case 1, 2:
		return goods.Stripes(along/10, models.Cream, models.Wood)
	}
	return pix.Clear
}

func compass() pix.Picture {
	point := func(c pix.Colour, long, turn float64) sdf.Model { return sdf.Cone(2.8, .2, long).In(c).Pitch(turn) }
	return sdf.Camera{Zoom: 1, Floating: true}.Render(sdf.Group(sdf.Ring(8, .8).In(models.Gold).Roll(90).Move(0, -4, 0),
		point(models.Red, 14, 0), point(models.Cream, 13, 90), point(models.Cream, 13, 180), point(models.Cream, 13, 270))).Body
}
