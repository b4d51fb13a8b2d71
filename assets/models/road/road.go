// Package road is the recipe for the Road's sheets: one for the cast and the effects, and one for
// each chapter, with the same clip names in all seven.
package road

import (
	"slices"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
)

// Recipes returns what each of the Road's sheets is baked from, by the sheet's name.
func Recipes() map[string]func() []pix.Clip {
	recipes := map[string]func() []pix.Clip{"road": func() []pix.Clip {
		return slices.Concat(horse(), passenger(), hunter(), wolf(), items(), effects(), marks(), vignettes())
	}}
	for _, town := range towns.All() {
		recipes["road-"+town.ID] = func() []pix.Clip {
			s := styleOf(town)
			return slices.Concat(s.tiles(), s.pit(), s.pieces(), scenery(town))
		}
	}
	return recipes
}

// figureCamera is lower than the board's view, so that faces show.
func figureCamera() sdf.Camera { return sdf.Camera{Pitch: 30, Zoom: 1} }

// sceneryCamera is also turned a little, so that buildings show two walls.
func sceneryCamera() sdf.Camera { return sdf.Camera{Yaw: 18, Pitch: 30, Zoom: 1} }

// lowered returns a clip with every picture further down from its pivot.
func lowered(clip pix.Clip, dy int) pix.Clip {
	return retouched(clip, func(s pix.Sprite, _ int) pix.Sprite {
		return pix.Sprite{Body: s.Body.Move(0, dy), Shadow: s.Shadow.Move(0, dy), Glow: s.Glow.Move(0, dy)}
	})
}

// overlaid returns a clip with a flat picture drawn over each frame.
func overlaid(clip pix.Clip, over func(frame int) pix.Picture) pix.Clip {
	return retouched(clip, func(s pix.Sprite, frame int) pix.Sprite {
		s.Body = pix.Stack(s.Body, over(frame))
		return s
	})
}

func retouched(clip pix.Clip, change func(s pix.Sprite, frame int) pix.Sprite) pix.Clip {
	draw := clip.Draw
	clip.Draw = func(facing, frame int) pix.Sprite { return change(draw(facing, frame), frame) }
	return clip
}

// white is for the ring that sets a picture off from any ground.
func white(pix.Colour) pix.Colour { return pix.White }
