package items

import (
	"image"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/vista"
)

// train has the engine and each carriage from the side, with the pivot on the rails.
func train() []pix.Clip {
	const phases = 4
	side := func(name string, model func(phase float64) sdf.Model) pix.Clip {
		return pix.Flat("carriage/"+name, phases, func(frame int) pix.Picture {
			return sdf.Camera{Pitch: 6, Zoom: .8, Floating: true}.Render(model(float64(frame) / phases)).Body
		})
	}
	clips := []pix.Clip{side("engine", goods.Engine), pix.Flat("carriage/siding", 1, func(int) pix.Picture { return siding() })}
	for _, c := range goods.Carriages() {
		clips = append(clips, side(c.ID, c.Model))
	}
	return clips
}

// siding is the country behind a train that is being made up.
func siding() pix.Picture {
	const width, height, horizon = 520, 76, 56
	const haze pix.Colour = 0xd8f0f8
	bounds := image.Rect(0, 0, width, height)
	p := pix.Draw(bounds, func(x, y int) pix.Colour { return pix.Pick(float64(y+x%2)/horizon, 0x90ccf0, 0xa8d8f4, 0xc0e4f8, haze) })
	for i, x := range []int{50, 170, 330, 470} {
		p.Stamp(vista.Cloud(i%2), x, 12+i%3*5)
	}
	for row, c := range []pix.Colour{models.Needle.Mix(haze, .65), models.Leaf.Mix(haze, .4), models.Grass} {
		p.Stamp(pix.Draw(bounds, func(x, y int) pix.Colour {
			brow := float64(horizon+4*row) - float64(26-11*row)*pix.Noise(float64(x)/70, 0, row)
			if depth := float64(y) - brow; depth >= 0 {
				return pix.Pick(depth/3, c.Shade(1), c)
			}
			return pix.Clear
		}), 0, 0)
	}
	return p.Crop(bounds).Move(-width/2, -height/2)
}
