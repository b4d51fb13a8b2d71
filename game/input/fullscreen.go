package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// TakeFullscreenKey reports whether F11 or Alt+Enter was struck. Call it after each Poll: it keeps
// that Enter out of d for as long as it is down, so that it confirms nothing.
func (d *Devices) TakeFullscreenKey() bool {
	down := func(key ebiten.Key) bool {
		return slices.Contains(d.HeldKeys, key) || slices.Contains(d.StruckKeys, key)
	}
	altEnter := slices.Contains(d.StruckKeys, ebiten.KeyEnter) && (down(ebiten.KeyAltLeft) || down(ebiten.KeyAltRight))
	if d.enterTaken = altEnter || d.enterTaken && down(ebiten.KeyEnter); d.enterTaken {
		isEnter := func(key ebiten.Key) bool { return key == ebiten.KeyEnter }
		d.HeldKeys, d.StruckKeys = slices.DeleteFunc(d.HeldKeys, isEnter), slices.DeleteFunc(d.StruckKeys, isEnter)
	}
	return altEnter || slices.Contains(d.StruckKeys, ebiten.KeyF11)
}
