// Command first prints a line when its first frame is on the screen, and ends. It is the game at
// its title or, with the build tag empty, an empty game.
package main

import (
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

const width, height = 1280, 720

// once ends a game after a frame.
type once struct {
	ebiten.Game
	drawn bool
}

func (o *once) Update() error {
	if o.drawn {
		fmt.Println("shown")
		return ebiten.Termination
	}
	return o.Game.Update()
}

func (o *once) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	draw := ebiten.DefaultDrawFinalScreen
	if drawer, ok := o.Game.(ebiten.FinalScreenDrawer); ok {
		draw = drawer.DrawFinalScreen
	}
	draw(screen, offscreen, geoM)
	window, startsDark := o.Game.(interface{ Shown() bool })
	o.drawn = !startsDark || window.Shown()
}

func main() {
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(&once{Game: newGame()}); err != nil {
		log.Fatal(err)
	}
}
