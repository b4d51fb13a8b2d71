package main

import (
	"maps"

	"homeward/assets/models/appicon"
	"homeward/assets/models/cave"
	"homeward/assets/models/farm"
	"homeward/assets/models/frontier"
	"homeward/assets/models/items"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/places"
	"homeward/assets/models/road"
	"homeward/assets/models/story"
	"homeward/assets/models/title"
	"homeward/assets/models/ui"
	"homeward/assets/models/yard"
)

// recipes returns what each sheet is baked from, by the sheet's name.
func recipes() map[string]func() []pix.Clip {
	all := map[string]func() []pix.Clip{
		"appicon":   appicon.Clips,
		"frontier":  frontier.Clips,
		"people":    people.Clips,
		"portraits": people.Portraits,
		"farm":      farm.Clips,
		"items":     items.Clips,
		"title":     title.Clips,
		"story":     story.Opening,
		"ending":    story.Ending,
		"climax":    story.Climaxes,
		"ui":        ui.Clips,
		"yard":      yard.Clips,
	}
	all["frontier-ground"] = frontier.Ground
	maps.Copy(all, cave.Recipes())
	maps.Copy(all, road.Recipes())
	maps.Copy(all, places.Recipes())
	return all
}
