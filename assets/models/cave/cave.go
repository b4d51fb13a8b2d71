// Package cave is the recipe for the Cave's sheets: one for what every depth shows, and one for each
// depth's rock and scenery. All is painted at full brightness; what is in Glow escapes the dark.
package cave

import (
	"image"
	"slices"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// tile is the side of a cell, in pixels.
const tile = 16

// Colours that shine in the dark wherever a picture has them.
const (
	ember pix.Colour = 0xff6a28
	flame pix.Colour = 0xffb030
	blaze pix.Colour = 0xfff0a0
	gleam pix.Colour = 0xfffffc
	alarm pix.Colour = 0xff4048
)

// Recipes returns what each of the Cave's sheets is baked from, by the sheet's name.
func Recipes() map[string]func() []pix.Clip {
	recipes := map[string]func() []pix.Clip{"cave": func() []pix.Clip {
		return slices.Concat(hunter(), monsters(), guardian(), things(), gear(), sharedTiles(), effects(), hud())
	}}
	for _, d := range depths() {
		recipes["cave-"+d.id] = func() []pix.Clip { return slices.Concat(d.patches(), d.tiles(), d.parallax(), d.scenery()) }
	}
	return recipes
}

// figure draws a model that faces +X, turned a little towards the viewer.
func figure(m sdf.Model) pix.Picture {
	return sdf.Camera{Yaw: 22, Pitch: 4, Zoom: 1, Floating: true}.Render(m).Body
}

// object draws a model from the front, without what lies under the floor.
func object(m sdf.Model) pix.Picture { return grounded(sdf.Camera{Pitch: 6, Zoom: 1}.Render(m).Body) }

func grounded(p pix.Picture) pix.Picture {
	return p.Crop(image.Rect(p.Rect.Min.X, p.Rect.Min.Y, p.Rect.Max.X, 1))
}

// cell returns a picture of one cell, with its pivot at the top left.
func cell(paint func(x, y int) pix.Colour) pix.Picture {
	return pix.Draw(image.Rect(0, 0, tile, tile), paint)
}

// field returns a picture that reaches a distance round its pivot, painted by each pixel's centre.
func field(reach int, paint func(at grid.Vec) pix.Colour) pix.Picture {
	return pix.Draw(image.Rectangle{}.Inset(-reach), func(x, y int) pix.Colour { return paint(middle(x, y)) })
}

func middle(x, y int) grid.Vec { return grid.V(float64(x)+.5, float64(y)+.5) }

// sprite returns a picture whose shining colours are also its glow.
func sprite(p pix.Picture) pix.Sprite {
	return pix.Sprite{Body: p, Glow: p.Tint(func(c pix.Colour) pix.Colour {
		if slices.Contains([]pix.Colour{ember, flame, blaze, gleam, alarm}, c) {
			return c
		}
		return pix.Clear
	})}
}

// clip returns a clip of one facing in which only the shining colours glow.
func clip(name string, frames int, draw func(frame int) pix.Picture) pix.Clip {
	return pix.Clip{Name: name, Facings: 1, Frames: frames, Draw: func(_, frame int) pix.Sprite { return sprite(draw(frame)) }}
}

// bright returns a clip of one facing that glows all over.
func bright(name string, frames int, draw func(frame int) pix.Picture) pix.Clip {
	return pix.Clip{Name: name, Facings: 1, Frames: frames, Draw: func(_, frame int) pix.Sprite {
		p := draw(frame)
		return pix.Sprite{Body: p, Glow: p}
	}}
}

// flashing returns a looping clip whose second facing is the same picture in white, for a hit.
func flashing(name string, frames int, draw func(phase float64) pix.Picture) pix.Clip {
	return pix.Clip{Name: name, Facings: 2, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		p := draw(float64(frame) / float64(frames))
		if facing == 1 {
			p = solid(p, gleam)
		}
		return sprite(p)
	}}
}

func solid(p pix.Picture, c pix.Colour) pix.Picture {
	return p.Tint(func(pix.Colour) pix.Colour { return c })
}

func unlit(s sdf.Shape, c pix.Colour) sdf.Model { return s.In(c).With(sdf.Unlit) }

// text draws a small picture in the shining colours.
func text(art string) pix.Picture {
	return pix.Text(pix.Palette{'k': pix.Ink, 'w': gleam, 'y': blaze, 'o': flame, 'e': ember, 'r': alarm}, art)
}
