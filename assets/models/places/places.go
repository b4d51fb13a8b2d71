// Package places is the recipe for the Farm's sheet of each town.
package places

import (
	"maps"
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/fair"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// Recipes returns what each town's sheet is baked from, by the sheet's name.
func Recipes() map[string]func() []pix.Clip {
	recipes := map[string]func() []pix.Clip{}
	for id, place := range towns.Places() {
		recipes["farm-"+id] = func() []pix.Clip { return clips(place()) }
	}
	millbrook := recipes["farm-millbrook"]
	recipes["farm-millbrook"] = func() []pix.Clip { return append(millbrook(), fair.Clips()...) }
	return recipes
}

func clips(place towns.Place) []pix.Clip {
	cam := sdf.CameraFor(grid.Farm)
	var all []pix.Clip
	for _, layer := range place.Ground.Layers() {
		clip := layer.Clip(grid.Farm)
		if place.Ground.Molten && (layer.Name == "water" || layer.Name == "deep") {
			clip = glowing(clip, func(s pix.Sprite) pix.Picture { return s.Body })
		}
		all = append(all, clip)
	}
	for _, name := range names(place.Still) {
		all = append(all, glowing(cam.Still(name, place.Still[name]...), lamplight))
	}
	for _, name := range names(place.Moving) {
		all = append(all, glowing(cam.Loop(name, 1, 8, place.Moving[name]), lamplight))
	}
	for _, name := range names(place.Burning) {
		all = append(all, glowing(cam.Loop(name, 1, 8, place.Burning[name]), firelight))
	}
	for _, name := range names(place.Animals) {
		for stride, gait := range []string{"/idle", "/walk"} {
			all = append(all, models.Beast(cam, name+gait, 4, func(phase float64) sdf.Model { return place.Animals[name](phase, float64(stride)) }))
		}
	}
	for _, name := range names(place.Flat) {
		all = append(all, pix.Pictures(name, place.Flat[name]...))
	}
	return append(all, cam.Still("rail/crossing", towns.LevelCrossing(goods.Gauge)))
}

func names[T any](things map[string]T) []string { return slices.Sorted(maps.Keys(things)) }

// glowing returns a clip whose glow is redrawn from each of its sprites.
func glowing(clip pix.Clip, glow func(pix.Sprite) pix.Picture) pix.Clip {
	draw := clip.Draw
	clip.Draw = func(facing, frame int) pix.Sprite {
		s := draw(facing, frame)
		s.Glow = glow(s)
		return s
	}
	return clip
}

// lamplight is a sprite's glow with its reds and browns kept, so that lattices and paper lanterns show in it.
func lamplight(s pix.Sprite) pix.Picture {
	return pix.Draw(s.Glow.Rect, func(x, y int) pix.Colour {
		if paint := s.Body.NRGBAAt(x, y); s.Glow.NRGBAAt(x, y).A == 255 && paint.G < 170 && paint.R > paint.B {
			return s.Body.Get(x, y).Mix(s.Glow.Get(x, y), .25)
		}
		return s.Glow.Get(x, y)
	})
}

// firelight is lamplight with the sprite's flames added in their own colours.
func firelight(s pix.Sprite) pix.Picture {
	flames := s.Body.Tint(func(c pix.Colour) pix.Colour {
		if rgb := c.NRGBA(); rgb.R < 252 || rgb.B > 170 {
			return pix.Clear
		}
		return c
	})
	return pix.Stack(lamplight(s), flames.Ringed(func(c pix.Colour) pix.Colour { return c.Alpha(.25) }))
}
