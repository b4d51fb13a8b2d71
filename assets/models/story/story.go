// Package story is the recipe for the Journey's pictures. A picture is a clip whose frames are its
// layers, from the back, with the pivot in the middle. Their light differs so much that the opening,
// the towns' climaxes and the ending each have a sheet, and so a palette.
package story

import (
	"image"
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/vista"
	"homeward/world/grid"
)

// The size of a picture. It is wider than what is shown, so that its layers can drift.
const width, height = 336, 150

// Opening lists the pictures of the story's beginning, and the heading of the morning report.
func Opening() []pix.Clip {
	return []pix.Clip{
		picture("railway", daySky, func() pix.Picture { return country(false) }, fairClouds),
		picture("storm", stormSky, brokenViaduct, rain),
		picture("seven", greySky, func() pix.Picture { return overcast(country(true)) }, fog),
		picture("setting-out", morningSky, lane, tugOfWar),
		picture("dawn", dawnSky, dawnVillage, dawnMeadow),
	}
}

// Ending lists the pictures of the last ride home.
func Ending() []pix.Clip {
	return []pix.Clip{picture("ride-home", sunset, lastTrain, treetops), picture("home", duskSky, station, crowd)}
}

// picture returns a clip of layers that are drawn from their top left corners.
func picture(name string, layers ...func() pix.Picture) pix.Clip {
	return pix.Flat(name, len(layers), func(i int) pix.Picture {
		p := layers[i]()
		return p.Move(-p.Rect.Dx()/2, -p.Rect.Dy()/2)
	})
}

func canvas() pix.Picture { return pix.Blank(image.Rect(0, 0, width, height)) }

// paint returns a layer that is painted pixel by pixel.
func paint(colour func(at grid.Vec) pix.Colour) pix.Picture {
	return pix.Draw(canvas().Rect, func(x, y int) pix.Colour { return colour(grid.V(float64(x), float64(y))) })
}

// sky runs through colours in bands, from the top to the horizon's row.
func sky(horizon float64, colours ...pix.Colour) pix.Picture {
	const bands = 3 // from one colour to the next
	return paint(func(at grid.Vec) pix.Colour {
		dither := math.Mod(at.X+at.Y, 2) * 2
		t := math.Round(pix.Clamp((at.Y+dither)/horizon)*float64((len(colours)-1)*bands)) / bands
		return colours[int(t)].Mix(colours[min(int(t)+1, len(colours)-1)], pix.Fract(t))
	})
}

// sun is a disc with a halo, around the pivot.
func sun(radius float64, c pix.Colour) pix.Picture {
	return pix.Draw(image.Rectangle{}.Inset(-int(2*radius)), func(x, y int) pix.Colour {
		return pix.Pick(math.Hypot(float64(x)+.5, float64(y)+.5)/radius/2.1, c, c, c, c.Alpha(.45), c.Alpha(.2), pix.Clear)
	})
}

// lit returns a picture under light of a colour.
func lit(p pix.Picture, light pix.Colour) pix.Picture {
	return p.Tint(func(c pix.Colour) pix.Colour {
		channel := func(shift int) pix.Colour { return (c >> shift & 255) * (light >> shift & 255) / 255 << shift }
		return c&pix.Clear | channel(16) | channel(8) | channel(0)
	})
}

// misted returns a picture seen through a share of mist.
func misted(p pix.Picture, mist pix.Colour, share float64) pix.Picture {
	return p.Tint(func(c pix.Colour) pix.Colour { return c.Mix(mist, share) })
}

// render draws a model from a little above, on its shadow, under a light that its lamps outshine.
// Under white light they are out.
func render(m sdf.Model, zoom float64, light pix.Colour) pix.Picture {
	s := sdf.Camera{Yaw: 12, Pitch: 12, Zoom: zoom}.Render(m)
	if light == daylight {
		return pix.Stack(s.Shadow, s.Body)
	}
	return pix.Stack(s.Shadow, lit(s.Body, light), s.Glow)
}

const daylight pix.Colour = 0xffffff

// stroke draws a line of single pixels through a function of 0..1.
func stroke(p pix.Picture, c pix.Colour, path func(t float64) grid.Vec) {
	const steps = 600
	for i := range steps + 1 {
		at := path(float64(i) / steps).Floor()
		p.Put(at.X, at.Y, c)
	}
}

// clouds stamps a cloud of each size in turn at the points, under a light.
func clouds(p pix.Picture, light pix.Colour, points ...image.Point) {
	for i, at := range points {
		p.Stamp(lit(vista.Cloud(i%4), light), at.X, at.Y)
	}
}

// snore is the letters that rise from a sleeper at the pivot.
func snore() pix.Picture {
	z := func(art string) pix.Picture { return pix.Text(pix.Palette{'w': pix.White}, art).Outlined() }
	return pix.Stack(z("wwww ..w. .w.. wwww"), z("wwwwww ...ww. ..ww.. .ww... wwwwww").Move(7, -8))
}
