package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/store"
)

// Run plays a game until it ends. In a browser the page is the window.
func Run(window *game.Window, _ store.Medium, _ image.Point) error { return ebiten.RunGame(window) }
