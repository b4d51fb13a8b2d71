package pilot

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// WithDisplay calls f inside the engine's loop, where pictures can be drawn and read back.
// It needs a display, and works once in a process.
func WithDisplay(f func() error) error {
	ebiten.SetWindowSize(1, 1)
	return ebiten.RunGameWithOptions(once(f), &ebiten.RunGameOptions{InitUnfocused: true})
}

type once func() error

func (f once) Update() error {
	if err := f(); err != nil {
		return err
	}
	return ebiten.Termination
}

func (once) Draw(*ebiten.Image) {}

func (once) Layout(int, int) (width, height int) { return 1, 1 }

// Pixels reads a picture back from the graphics card.
func Pixels(picture *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(picture.Bounds())
	picture.ReadPixels(pixels.Pix)
	return pixels
}
