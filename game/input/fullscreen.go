package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// TakeFullscreenKey reports whether F11 or Alt+Enter was struck. Call it after each Poll: it keeps
// that Enter out of d for as long as it is down, so that it confirms nothing, and F11 from being bound.
func (d *Devices) TakeFullscreenKey() bool {
	down := func(key ebiten.Key) bool {
		return slices.Contains(d.HeldKeys, key) || slices.Contains(d.StruckKeys, key)
	}
	altEnter := slices.Contains(d.StruckKeys, ebiten.KeyEnter) && (down(ebiten.KeyAltLeft) || down(ebiten.KeyAltRight))
	if d.enterTaken = altEnter || d.enterTaken && down(ebiten.KeyEnter); d.enterTaken {
		isEnter := func(key ebiten.Key) bool { return key == ebiten.KeyEnter }
		d.HeldKeys, d.StruckKeys = slices.DeleteFunc(d.HeldKeys, isEnter), slices.DeleteFunc(d.StruckKeys, isEnter)
	}
	f11 := slices.Index(d.StruckKeys, ebiten.KeyF11)
	if f11 >= 0 {
		d.StruckKeys = slices.Delete(d.StruckKeys, f11, f11+1)
	}
	return altEnter || f11 >= 0
}
