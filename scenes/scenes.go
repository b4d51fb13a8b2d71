// Package scenes is the table of all that the player sees.
package scenes

import (
	"homeward/game"
	"homeward/scenes/cave"
	"homeward/scenes/farm"
	"homeward/scenes/frontier"
	"homeward/scenes/journey"
	"homeward/scenes/road"
	"homeward/scenes/title"
	"homeward/scenes/workshop"
)

// All returns the scene for every route.
func All() game.Table {
	return game.Table{
		game.Title:    title.New,
		game.Journey:  journey.New,
		game.Road:     road.New,
		game.Farm:     farm.New,
		game.Frontier: frontier.New,
		game.Cave:     cave.New,
		game.Workshop: workshop.New,
	}
}
