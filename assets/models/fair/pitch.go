package fair

import (
	"image"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// pitch is a roped-off square with a blank sign.
func pitch(cam sdf.Camera) pix.Sprite {
	const half, high = 27, 10
	side := sdf.Group(
		sdf.Cone(1.3, 1.8, high+3).In(models.Wood).Move(half, half, 0),
		sdf.Ring(1.6, .9).In(models.Red).Move(half, half, high),
		sdf.Curve(sdf.V(-half, half, high), sdf.V(0, half, 2), sdf.V(half, half, high), .65, .65).In(models.Cream).With(sdf.Unlit))
	board := sdf.Group(
		sdf.Box(17, 1.6, 12).In(models.Wood),
		sdf.Box(13, 2, 8).At(0, .2, 2).In(models.Cream).With(sdf.Unlit))
	sign := sdf.Group(goods.Rod(sdf.V(0, -2, 0), sdf.V(0, -2, 14), 1.2, models.Bark), board.Move(0, 0, 9)).Pitch(6)
	s := cam.Render(sdf.Group(models.Around(4, side), squareOn(sign.Move(-11, -6, 0))))
	// The worn ground lies in the shadow's layer, so that it is under whoever stands there.
	s.Shadow = pix.Stack(trodden(), s.Shadow)
	return s
}

func trodden() pix.Picture {
	return pix.Draw(image.Rect(-34, -17, 34, 17), func(x, y int) pix.Colour {
		at := grid.V(float64(x), 2*float64(y))
		switch wear := 1 - at.Len()/26 + .7*(pix.Noise(at.X/4, at.Y/3, 5)-.5); {
		case wear > .55:
			return models.Sand
		case wear > .1:
			return models.Grass.Mix(models.Sand, .5)
		}
		return pix.Clear
	})
}
