//go:build !empty

package main

import (
	"image"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/store"
	"homeward/scenes"
)

func newGame() ebiten.Game {
	g, err := game.New(game.Config{Route: game.Title, Medium: store.Memory{}, Size: image.Pt(width, height)}, scenes.All())
	if err != nil {
		log.Fatal(err)
	}
	window := game.NewWindow(g)
	window.StartSound()
	return window
}
