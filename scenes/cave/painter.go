package cave

import (
	"slices"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/world/grid"
)

// look is what sets one depth apart, beyond its sheet.
type look struct {
	// name is the key of its name.
	name                string
	ambient, lamp, mote gfx.Color
	// drift is how its motes move.
	drift    grid.Vec
	ambience sound.Ambience
	// chart is the colour of its rooms on the map.
	chart gfx.Color
}

var looks = [...]look{
	{"cave.depth.mine", 0xb0a2ac, 0xffb458, 0xffe2a8, grid.V(.06, .05), sound.Wind, 0xd9a868},
	{"cave.depth.grotto", 0x94a2c0, 0x58e0f0, 0x9cffe0, grid.V(-.04, -.1), sound.Drips, 0x6cc4c8},
	{"cave.depth.embers", 0xb494a0, 0xff8838, 0xffa040, grid.V(.12, -.4), sound.Embers, 0xe88860},
}

// painter draws a frame in two passes: all that the light falls on, and then all that glows.
type painter struct {
	*gfx.Canvas
	light gfx.Light
	glows []glow
	// halo is the haze around a flame.
	halo gfx.Sprite
}

type glow struct {
	sprite gfx.Sprite
	at     grid.Vec
	style  gfx.Style
	// scenery is set for one that a figure can stand in front of.
	scenery bool
}

func (p *painter) begin(c *gfx.Canvas, ambient gfx.Color) {
	p.Canvas, p.glows = c, p.glows[:0]
	p.light.Reset(c.Bounds(), ambient)
}

// put draws a piece of scenery.
func (p *painter) put(f gfx.Frame, at grid.Vec) {
	p.Sprite(f.Body, at)
	if !f.Glow.Bounds().Empty() {
		p.glows = append(p.glows, glow{sprite: f.Glow, at: p.moved(at), scenery: true})
	}
}

// blaze draws what glows all over. That is once, over the light.
func (p *painter) blaze(sprite gfx.Sprite, at grid.Vec) {
	p.glows = append(p.glows, glow{sprite: sprite, at: p.moved(at)})
}

// figure draws someone in front of the scenery so far. What he overlaps is only lit, as its glow would be drawn over him.
func (p *painter) figure(f gfx.Frame, at grid.Vec, style gfx.Style) {
	covered := f.Body.Bounds()
	if style.Scale.X < 0 {
		covered.Min.X, covered.Max.X = -covered.Max.X, -covered.Min.X
	}
	covered = covered.Add(p.moved(at).Round())
	p.glows = slices.DeleteFunc(p.glows, func(g glow) bool { return g.scenery && g.sprite.Bounds().Add(g.at.Round()).Overlaps(covered) })
	p.Styled(f.Body, at, style)
	if !f.Glow.Bounds().Empty() {
		p.glows = append(p.glows, glow{sprite: f.Glow, at: p.moved(at), style: style})
	}
}

// moved applies the canvas's Offset, for what does not go straight onto it.
func (p *painter) moved(at grid.Vec) grid.Vec { return at.Add(grid.VecOf(p.Offset)) }

func (p *painter) shine(at grid.Vec, radius float64, color gfx.Color) {
	p.light.Shine(p.moved(at), radius, color)
}

// flame lights the surroundings and the air itself.
func (p *painter) flame(at grid.Vec, radius float64, color gfx.Color) {
	const haloRadius = 48
	p.shine(at, radius, color)
	size := radius / 3 / haloRadius
	p.glows = append(p.glows, glow{sprite: p.halo, at: p.moved(at), style: gfx.Style{Tint: color.Fade(.22), Scale: grid.V(size, size)}})
}

func (p *painter) end() {
	p.Illuminate(&p.light)
	for _, g := range p.glows {
		p.Styled(g.sprite, g.at, g.style)
	}
}
