//go:build e2e

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/tools/pilot"
	"homeward/world"
	"homeward/world/grid"
)

func TestGroundHasNoSeamsAtAnyZoomOrOffset(t *testing.T) {
	magenta := []byte{255, 0, 255, 255}
	display := gfx.Display{Pixels: image.Pt(1201, 677), Density: 1}
	art, screen, target := gfx.NewLibrary(assets.Files), gfx.NewScreen(gfx.NewFont()), ebiten.NewImage(display.Pixels.X, display.Pixels.Y)
	scratch := ebiten.NewImage(display.Pixels.X, display.Pixels.Y)
	var presenter gfx.Presenter
	for name, ground := range map[string]*mapview.Ground{
		"farm":     mapview.NewGround(grid.Farm, art.Sheet("farm-millbrook"), "grass", "meadow", "path", "water"),
		"road":     mapview.NewGround(grid.Road, art.Sheet("road-millbrook"), "land", "patch", "path", "water"),
		"frontier": mapview.NewGround(grid.Frontier, art.Sheet("frontier-ground"), "sea", "shallows", "land", "desert"),
	} {
		camera := gfx.NewCamera(&display)
		camera.Pinch(.5, grid.Vec{})
		for step := range 14 {
			camera.Pinch(1.12, grid.V(100, 50))
			if step%2 == 0 {
				camera.Settle()
			}
			camera.Drag(grid.V(37.3, -11.7))
			screen.Reset(display)
			c := screen.World(camera)
			c.Fill(c.Bounds(), 0xff00ff)
			ground.Draw(c, func(cell grid.Cell) mapview.Layers { return mapview.Layers(world.Hash(1, cell.X>>1, cell.Y>>1))&15 | 1 })
			target.Fill(color.RGBA{255, 0, 255, 255})
			presenter.Prepare(screen, display, nil, scratch)
			presenter.Show(gfx.Target{Surface: target}, screen)
			if bytes.Contains(pilot.Pixels(target).Pix, magenta) {
				t.Errorf("%s: a seam shows at zoom %v", name, camera.Zoom())
			}
		}
	}
}
