package stage

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/world"
	"homeward/world/grid"
)

// climate is how a town's land differs from the others', beyond its pictures.
type climate struct {
	// woods is the share of the land that is wooded, and pools the share that lies under water.
	woods, pools float64
	// coast puts the sea to the east and south, where the other towns have a brook.
	coast bool
	// dry says that there is no water under the board.
	dry     bool
	weather weather
}

var climates = map[string]climate{
	"millbrook":  {woods: .45, weather: weather{0xffe4ee, grid.V(.35, .18), 14}},
	"pinehollow": {woods: .85, weather: weather{0xe0a040, grid.V(.15, .3), 14}},
	"saltmere":   {woods: .3, coast: true, weather: weather{gfx.White, grid.V(-.6, .05), 6}},
	"amberdune":  {woods: .2, dry: true, weather: weather{0xffe8b0, grid.V(1.4, .1), 22}},
	"reedwater":  {woods: .4, pools: .45, weather: weather{0xf0ff90, grid.V(.06, -.08), 18}},
	"cinderfell": {woods: .3, pools: .3, dry: true, weather: weather{0xffa040, grid.V(.12, -.35), 22}},
	"frostpeak":  {woods: .5, weather: weather{gfx.White, grid.V(-.15, .4), 60}},
}

// weather is specks that drift over everything: petals, embers, snow.
type weather struct {
	color gfx.Color
	// drift is in pixels a tick.
	drift  grid.Vec
	specks int
}

// draw repeats one field of specks across the world, so that they stay put when the camera moves.
func (w weather) draw(c *gfx.Canvas, ticks int) {
	const side = 400
	field, view := image.Rect(0, 0, side, side), c.Bounds()
	for i := range w.specks {
		luck := newDice(world.Hash(0, i, 0))
		start, speed, phase := grid.V(luck.roll(), luck.roll()).Mul(side), .6+.8*luck.roll(), int(luck.roll()*side)
		at := start.Add(w.drift.Mul(speed * float64(ticks))).Add(grid.V(5*gfx.Wave(ticks+phase, 170), 0)).Round()
		size := image.Pt(2, 1+(ticks+phase)/20%2)
		color := w.color.Fade(.35 + .55*math.Abs(gfx.Wave(ticks+phase, 260)))
		first := at.Sub(view.Min).Mod(field).Add(view.Min)
		for y := first.Y; y < view.Max.Y; y += side {
			for x := first.X; x < view.Max.X; x += side {
				c.Fill(image.Rectangle{Max: size}.Add(image.Pt(x, y)), color)
			}
		}
	}
}

// dice gives a series of numbers in 0..1 that depends only on its seed.
type dice struct {
	seed  uint64
	rolls int
}

func newDice(seed uint64) dice { return dice{seed: seed} }

func (d *dice) roll() float64 {
	d.rolls++
	return float64(world.Hash(d.seed, d.rolls, 0)>>11) / (1 << 53)
}
