// Package places is the recipe for the Farm's sheet of each town.
package places

import (
	"maps"
	"slices"

	"homeward/assets/models"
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
	return recipes
}

func clips(place towns.Place) []pix.Clip {
	cam := sdf.CameraFor(grid.Farm)
	var all []pix.Clip
	for _, layer := range place.Ground.Layers() {
		all = append(all, layer.Clip(grid.Farm))
	}
	for _, name := range names(place.Still) {
		all = append(all, cam.Still(name, place.Still[name]...))
	}
	for _, name := range names(place.Moving) {
		all = append(all, cam.Loop(name, 1, 8, place.Moving[name]))
	}
	for _, name := range names(place.Burning) {
		all = append(all, burning(cam.Loop(name, 1, 8, place.Burning[name])))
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

// burning makes the fire in a clip keep its own colours at night.
func burning(clip pix.Clip) pix.Clip {
	draw := clip.Draw
	clip.Draw = func(facing, frame int) pix.Sprite {
		s := draw(facing, frame)
		fire := s.Body.Tint(func(c pix.Colour) pix.Colour {
			if rgb := c.NRGBA(); rgb.R < 252 || rgb.B > 170 {
				return pix.Clear
			}
			return c
		})
		s.Glow = pix.Stack(s.Glow, fire.Ringed(func(c pix.Colour) pix.Colour { return c.Alpha(.25) }))
		return s
	}
	return clip
}
