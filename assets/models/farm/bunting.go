package farm

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// bunting is a string of flags between two poles, along the back edge of a row of three cells that runs in X or in Y.
// Facing 1 is every other flag, in white, for the game to tint.
// The flags and the lamps on the poles shine at night.
func bunting() []pix.Clip {
	const frames, height, flags = 2, 32, 7
	left, right := grid.Farm.Project(grid.V(-1.5, -.5)), grid.Farm.Project(grid.V(1.5, -.5))
	cord := func(x float64) int {
		t := (x - left.X) / (right.X - left.X)
		return int(math.Round(pix.Lerp(left.Y, right.Y, t) - height + 2 + 18*t*(1-t)))
	}
	alongX := func(facing, frame int) pix.Sprite {
		line := pix.Blank(image.Rect(int(left.X), -2*height, int(right.X), height))
		for x := int(left.X); x < int(right.X); x++ {
			line.Put(x, cord(float64(x)), models.Bark.Shade(-2))
		}
		var cloth pix.Picture
		for i := 1 - facing; i < flags; i += 2 {
			x := math.Round(pix.Lerp(left.X, right.X, (float64(i)+1)/(flags+1)))
			colour := [...]pix.Colour{models.Cream, pix.White}[facing]
			cloth = pix.Stack(cloth, flag(colour, float64((frame+i/2)%frames)*1.6-.8).Move(int(x), cord(x)+1))
		}
		if facing == 1 {
			return pix.Sprite{Body: cloth, Glow: cloth}
		}
		sprite := pix.Sprite{Body: pix.Stack(line, cloth), Glow: cloth}
		for _, foot := range []image.Point{left.Round(), right.Round()} {
			lamp := pix.Puff(models.Gold, grid.VecOf(foot).Sub(grid.V(0, height+1)), 2.4)
			sprite.Body, sprite.Glow = pix.Stack(sprite.Body, pole(height).Move(foot.X, foot.Y), lamp.Outlined()), pix.Stack(sprite.Glow, lamp)
		}
		return sprite
	}
	alongY := func(facing, frame int) pix.Sprite {
		sprite := alongX(facing, frame)
		return pix.Sprite{Body: mirrored(sprite.Body), Glow: mirrored(sprite.Glow)}
	}
	return []pix.Clip{
		{Name: "bunting/x", Facings: 2, Frames: frames, Draw: alongX},
		{Name: "bunting/y", Facings: 2, Frames: frames, Draw: alongY},
	}
}

// mirrored flips a picture about its origin.
func mirrored(p pix.Picture) pix.Picture {
	return p.Flip().Move(-p.Rect.Min.X-p.Rect.Max.X, 0)
}

// flag hangs from its origin, with its tip blown aside by so many pixels.
func flag(colour pix.Colour, blown float64) pix.Picture {
	const half, drop = 3.6, 8
	return pix.Draw(image.Rect(-5, -2, 5, drop+1), func(x, y int) pix.Colour {
		across := float64(x) + .5
		down := (float64(y) + .5 - across/2) / drop
		if down < 0 || math.Abs(across-blown*down) > half*(1-down) {
			return pix.Clear
		}
		return colour
	}).Outlined()
}

func pole(height int) pix.Picture {
	return pix.Draw(image.Rect(-1, -height, 1, 0), func(x, _ int) pix.Colour { return models.Wood.Shade(-x) }).Outlined()
}
