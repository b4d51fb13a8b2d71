package fair

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func bulb(radius float64) sdf.Model { return sdf.Ball(radius).In(models.Gold.Shade(2)).With(sdf.Lit) }

// floodlit renders a subject in its setting. The subject keeps its colours at night, as if lamps were trained on it.
func floodlit(cam sdf.Camera, subject, setting sdf.Model) pix.Sprite {
	s := cam.Render(sdf.Group(subject, setting))
	mask := cam.Render(sdf.Group(subject.With(sdf.Lit), setting.With(sdf.Unlit))).Glow
	lit := pix.Draw(mask.Rect, func(x, y int) pix.Colour {
		if isLamp := s.Glow.NRGBAAt(x, y).A == 255; isLamp || mask.NRGBAAt(x, y).A < 255 {
			return pix.Clear
		}
		return s.Body.Get(x, y)
	})
	s.Glow = pix.Stack(s.Glow, lit)
	return s
}

// overlaid returns a sprite with a picture on top that night does not dim.
func overlaid(s pix.Sprite, p pix.Picture) pix.Sprite {
	s.Body, s.Glow = pix.Stack(s.Body, p), pix.Stack(s.Glow, p)
	return s
}
