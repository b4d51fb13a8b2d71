package mapview

import (
	"cmp"
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/world/grid"
)

// Prop is a thing that stands on the ground.
type Prop struct {
	Frame gfx.Frame
	// At is where it touches the ground, in world pixels. Lower on the screen is nearer.
	At grid.Vec
	// Lift raises its body above its shadow.
	Lift float64
	// Nearer moves it forward in the order, to settle which of two things on one spot is in front.
	Nearer float64
	Style  gfx.Style
}

func (p *Prop) depth() float64 { return p.At.Y + p.Nearer }

// Haze darkens the bodies of what stands far off. The zero value is none.
type Haze struct {
	Color gfx.Color
	// It thickens from nothing at the height Near of the world to Thickness, in 0..1, at Far.
	Near, Far, Thickness float64
}

func (h Haze) over(tint gfx.Color, y float64) gfx.Color {
	if h.Thickness == 0 || y >= h.Near {
		return tint
	}
	return tint.Mix(h.Color, h.Thickness*gfx.EaseInOut(min(1, (h.Near-y)/(h.Near-h.Far))))
}

// Props collects what stands on the map during one frame, and draws it from far to near.
// The zero value is ready to use.
type Props struct {
	// Glow is how brightly windows and lamps shine, in 0..1.
	Glow float64
	Haze Haze

	props []Prop
	order []int32
}

// Add adds a thing that is no larger than a cell.
func (p *Props) Add(prop Prop) { p.props = append(p.props, prop) }

// AddBuilding adds a thing that covers a rectangle of isometric cells, with its pivot in their middle.
//
// No single depth is right for it: someone at its side can be in front of one end and behind the
// other. So it is cut into upright strips, each as near as the wall at its foot.
func (p *Props) AddBuilding(view grid.View, cells image.Rectangle, frame gfx.Frame, style gfx.Style) {
	at := Footing(view, cells)
	p.Add(Prop{Frame: gfx.Frame{Shadow: frame.Shadow}, At: at})
	step := int(view.Project(grid.V(1, 0)).X)
	strips := cells.Dx() + cells.Dy()
	const unbounded = 1 << 16
	for i := range strips {
		// The front walls run along the last row from the left, then back along the last column.
		wall := grid.Cell{X: min(cells.Min.X+i, cells.Max.X-1), Y: cells.Max.Y - 1 - max(0, i-cells.Dx())}
		left := (2*i - strips) * step / 2
		strip := image.Rect(left, -unbounded, left+step, unbounded)
		if i == 0 {
			strip.Min.X = -unbounded
		}
		if i == strips-1 {
			strip.Max.X = unbounded
		}
		part := gfx.Frame{Body: frame.Body.Crop(strip), Glow: frame.Glow.Crop(strip)}
		p.Add(Prop{Frame: part, At: at, Nearer: view.Centre(wall).Y - at.Y, Style: style})
	}
}

// Footing returns the screen position of the middle of a rectangle of cells.
func Footing(view grid.View, cells image.Rectangle) grid.Vec {
	return view.Centre(cells.Min).Lerp(view.Centre(cells.Max.Sub(image.Pt(1, 1))), .5)
}

// Draw paints every shadow, then every body, and empties the list.
func (p *Props) Draw(c *gfx.Canvas) {
	for i := range p.props {
		prop := &p.props[i]
		c.Styled(prop.Frame.Shadow, prop.At, gfx.Style{Scale: prop.Style.Scale})
	}
	tint := c.Tint
	for _, i := range p.sorted() {
		prop := &p.props[i]
		c.Tint = p.Haze.over(tint, prop.At.Y)
		at := prop.At.Sub(grid.V(0, prop.Lift))
		c.Styled(prop.Frame.Body, at, prop.Style)
		shine(c, prop.Frame.Glow, at, prop.Style, p.Glow)
	}
	c.Tint, p.props = tint, p.props[:0]
}

// shine draws a glow at a brightness in 0..1. Light is not dimmed by the night.
func shine(c *gfx.Canvas, glow gfx.Sprite, at grid.Vec, style gfx.Style, brightness float64) {
	if brightness > 0 {
		tint := c.Tint
		c.Tint = gfx.White.Fade(brightness)
		c.Styled(glow, at, style)
		c.Tint = tint
	}
}

// sorted returns the indices of the props from far to near, and in the order added where level.
func (p *Props) sorted() []int32 {
	p.order = p.order[:0]
	for i := range p.props {
		p.order = append(p.order, int32(i))
	}
	slices.SortFunc(p.order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(p.props[a].depth(), p.props[b].depth()), cmp.Compare(a, b))
	})
	return p.order
}
