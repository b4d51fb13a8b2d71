package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// teamed returns a clip whose first facing is a thing with holes where its team's colour goes, and
// whose second fills them in grey, for the game to tint.
func teamed(name string, frames int, draw func(team pix.Colour, frame int) pix.Sprite) pix.Clip {
	const grey, probe pix.Colour = 0xeaeaea, 0x20a020
	return pix.Clip{Name: name, Facings: 2, Frames: frames, Draw: func(layer, frame int) pix.Sprite {
		whole, other := draw(grey, frame), draw(probe, frame).Body
		part := pix.Draw(whole.Body.Rect, func(x, y int) pix.Colour {
			c := whole.Body.Get(x, y)
			if dyed := c != other.Get(x, y); dyed != (layer == 1) {
				return pix.Clear
			}
			return c
		}).Trim()
		if layer == 1 {
			return pix.Sprite{Body: part}
		}
		return pix.Sprite{Body: part, Shadow: whole.Shadow}
	}}
}

// teamLoop is teamed for a model that goes round a cycle.
func teamLoop(cam sdf.Camera, name string, model func(team pix.Colour, phase float64) sdf.Model) pix.Clip {
	return teamed(name, loopFrames, func(team pix.Colour, frame int) pix.Sprite {
		return cam.Render(model(team, float64(frame)/loopFrames))
	})
}

// teamMarks is what tells the sides apart, besides the colour of their clothes and roofs.
func teamMarks() []pix.Clip {
	shapes := [...]string{
		"..www.. .wwwww. ww...ww ww...ww ww...ww .wwwww. ..www..",
		"...w... ..www.. .wwwww. wwwwwww .wwwww. ..www.. ...w...",
		"...w... ...w... ..www.. ..www.. .wwwww. .wwwww. wwwwwww",
		"..wwww. .www... www.... www.... www...w .wwwwww ..wwww.",
		"wwwwwww wwwwwww wwwwwww wwwwwww wwwwwww wwwwwww wwwwwww",
		"ww...ww ww...ww www.www .wwwww. ..www.. ..www.. ..www..",
		".ww.ww. wwwwwww wwwwwww wwwwwww .wwwww. ..www.. ...w...",
		"wwwwwww .wwwww. ..www.. ...w... ..www.. .wwwww. wwwwwww",
		"..w.w.. ..w.w.. w.....w w.www.w .wwwww. .wwwww. .ww.ww.",
		"...w... ..www.. .wwwww. wwwwwww .wwwww. .ww.ww. .ww.ww.",
	}
	return []pix.Clip{
		pix.Flat("emblem", len(shapes), func(side int) pix.Picture {
			return pix.Text(models.IconPalette(), shapes[side]).Ringed(func(pix.Colour) pix.Colour { return pix.Ink })
		}),
		crests(), pix.Pictures("base", base()), pix.Flat("halo", 6, halo),
	}
}

// oval returns how far a pixel is from the pivot, where 1 is the rim of a flat circle of a radius.
func oval(x, y int, radius float64) float64 {
	return math.Hypot(float64(x)+.5, (float64(y)+.5)*1.8) / radius
}

// base is the disc that a unit stands on. It is grey, for the game to tint in a team's colour.
func base() pix.Picture {
	const radius = 13
	return pix.Draw(image.Rect(-radius, -radius, radius, radius), func(x, y int) pix.Colour {
		switch {
		case oval(x, y, radius-2.5) < 1:
			return 0xb0acb8
		case oval(x, y, radius) < 1:
			return 0xffffff
		case oval(x, y-2, radius) < 1:
			return 0x989098
		}
		return pix.Clear
	}).Outlined()
}

// halo is a frame of the ring that swells round the selected unit's base.
func halo(frame int) pix.Picture {
	radius := 18 + pix.Wave(float64(frame)/6)
	return pix.Draw(image.Rect(-20, -14, 20, 14), func(x, y int) pix.Colour {
		if oval(x, y-1, radius) < 1 {
			return pix.White
		}
		return pix.Clear
	})
}
