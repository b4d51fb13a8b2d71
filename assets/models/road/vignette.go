package road

import (
	"image"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
)

// vignettes are postcards of the towns for the level map's tabs, which may show only the middle 72x32.
func vignettes() []pix.Clip {
	var clips []pix.Clip
	for _, town := range towns.All() {
		clips = append(clips, pix.Flat("vignette/"+town.ID, 1, func(int) pix.Picture { return styleOf(town).postcard() }))
	}
	return clips
}

func (s style) postcard() pix.Picture {
	const horizon = 9
	card := pix.Draw(image.Rect(-64, -28, 64, 28), func(x, y int) pix.Colour {
		ridge := horizon - 15*pix.Noise(float64(x)/13, 0, len(s.ID))
		switch {
		case y > horizon+1 && x > 26-3*(y-horizon):
			return s.Land.Water.Colour
		case y >= horizon:
			return s.Land.Soil.Colour
		case float64(y) > ridge:
			return s.sky.Shade(-1).Mix(s.Land.Soil.Colour, .4)
		}
		return s.sky.Mix(s.sky.Shade(2), float64((y+28)/7)/5)
	})
	cam := sdf.Camera{Yaw: 18, Pitch: 8, Zoom: .29}
	for _, p := range []struct {
		model sdf.Model
		x, y  int
	}{
		{s.Trees[1], 31, horizon + 1}, {s.Trees[0], -33, horizon + 2}, {s.Trees[3], -50, horizon + 4}, {s.Trees[2], 48, horizon + 1},
		{s.Trees[1].Scale(.8), -23, horizon + 5}, {s.Landmark(0), 2, horizon + 8},
	} {
		card.Stamp(cam.Render(p.model).Body, p.x, p.y)
	}
	return card
}
