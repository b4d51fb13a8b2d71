package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// Load is what a frame asks of the graphics card.
type Load struct {
	Calls, Quads int
	// Pixels counts those that are painted.
	Pixels float64
}

// mostVertices ends a batch. The brush keeps room for its largest, and so does each picture that it was drawn on.
const mostVertices = 8192

// brush turns quads into draw calls. The zero value is ready to use.
type brush struct {
	load     Load
	page     page
	vertices []ebiten.Vertex
	indices  []uint32

	mosaicShaders map[mosaicForm]*ebiten.Shader
}

// paint draws canvases at a scale: what touches the stale tiles of a damage, or all if that is nil.
// It takes one call, unless a light, a mosaic, a full page or a full batch comes between.
func (b *brush) paint(target Target, scale float64, only *damage, canvases ...*Canvas) {
	for _, c := range canvases {
		b.page.sync(c.font)
		if c.light != nil {
			b.quads(target, scale, only, c.quads[:c.lit])
			b.flush(target, b.page.gpu, scale, ebiten.BlendSourceOver)
			b.light(target, scale, only, c.light)
		}
		b.quads(target, scale, only, c.quads[c.lit:])
	}
	b.flush(target, b.page.gpu, scale, ebiten.BlendSourceOver)
}

func (b *brush) quads(target Target, scale float64, only *damage, quads []quad) {
	var last *texture
	var shift image.Point
	for i := range quads {
		q := &quads[i]
		if only != nil && !only.touches(q.box(scale)) {
			continue
		}
		if q.texture != last {
			var fits bool
			if shift, fits = b.page.place(q.texture); !fits || q.texture.mosaic != nil {
				b.flush(target, b.page.gpu, scale, ebiten.BlendSourceOver)
			}
			for last = q.texture; !fits; shift, fits = b.page.place(last) {
				b.page.makeRoom()
			}
		}
		source := q.source.Add(shift)
		if only != nil && q.divisible(scale) {
			b.addParts(q, source, scale, only, target.Shift)
		} else {
			from := grid.VecOf(source.Min)
			if !q.upright && q.texture.picture != nil {
				// A stretched sprite has pixels that fall just between two of its own. Rounding must not choose, or they flicker.
				from = from.Add(grid.V(1./32, 1./32))
			}
			b.add(q.corners, scale, target.Shift, from, grid.VecOf(source.Max), q.color)
		}
		if q.texture.mosaic != nil {
			b.mosaic(target.Surface, q.texture.mosaic)
		} else if len(b.vertices) >= mostVertices {
			b.flush(target, b.page.gpu, scale, ebiten.BlendSourceOver)
		}
	}
}

// addParts adds little more of an upright quad than lies on stale tiles.
func (b *brush) addParts(q *quad, source image.Rectangle, scale float64, only *damage, shift grid.Vec) {
	const band = 4
	lo, hi := q.corners[0].Mul(scale), q.corners[3].Mul(scale)
	sourceAt := func(p grid.Vec) grid.Vec {
		return grid.V((p.X-lo.X)*float64(source.Dx())/(hi.X-lo.X), (p.Y-lo.Y)*float64(source.Dy())/(hi.Y-lo.Y)).Add(grid.VecOf(source.Min))
	}
	for part := range only.parts(only.stale, q.box(scale), band) {
		from := grid.V(max(lo.X, float64(part.Min.X)), max(lo.Y, float64(part.Min.Y)))
		to := grid.V(min(hi.X, float64(part.Max.X)), min(hi.Y, float64(part.Max.Y)))
		b.add(cornersOf(from, to), 1, shift, sourceAt(from), sourceAt(to), q.color)
	}
}

// tiles draws some of a damage's tiles from a picture whose top left corner lies at origin.
func (b *brush) tiles(target Target, d *damage, set tileSet, picture *ebiten.Image, origin image.Point, blend ebiten.Blend) {
	for part := range d.parts(set, d.pixels(d.tiles), 1) {
		b.addCopy(part, part.Sub(origin), target.Shift)
	}
	b.flush(target, picture, 1, blend)
}

// addCopy adds a quad that takes pixels as they are.
func (b *brush) addCopy(to, from image.Rectangle, shift grid.Vec) {
	b.add(cornersOf(grid.VecOf(to.Min), grid.VecOf(to.Max)), 1, shift, grid.VecOf(from.Min), grid.VecOf(from.Max), White.rgba())
}

// add adds a quad whose picture lies between from and to. Its corners are scaled, then shifted.
func (b *brush) add(corners [4]grid.Vec, scale float64, shift, from, to grid.Vec, color rgba) {
	first := uint32(len(b.vertices))
	for i, source := range cornersOf(from, to) {
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(corners[i].X*scale + shift.X), DstY: float32(corners[i].Y*scale + shift.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
			ColorR: color.r, ColorG: color.g, ColorB: color.b, ColorA: color.a,
		})
	}
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+3, first+2)
	one, other := corners[3].Sub(corners[0]), corners[2].Sub(corners[1])
	b.load.Quads++
	b.load.Pixels += math.Abs(one.X*other.Y-one.Y*other.X) / 2 * scale * scale
}

// flush draws what has been added, out of a picture that it enlarges by a scale.
func (b *brush) flush(target Target, picture *ebiten.Image, scale float64, blend ebiten.Blend) {
	if len(b.indices) == 0 {
		return
	}
	options := ebiten.DrawTrianglesOptions{Blend: blend, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if !isWhole(scale) {
		options.Filter = ebiten.FilterPixelated
	}
	target.Surface.DrawTriangles32(b.vertices, b.indices, picture, &options)
	b.sent()
}

func (b *brush) sent() {
	b.load.Calls++
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}
