//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// A window that has only ever repainted what changed shows what a new one does, at whole and broken scales.
func TestRepaintingLeavesNothingStale(t *testing.T) {
	const frameEvery, rounding = 23, 2
	sizes := map[string]image.Point{"frontier-war": {640, 360}, "farm": {1120, 620}, "cave-embers": {640, 360}, "workshop": {640, 360}, "road": {500, 290}}
	for _, tour := range tours.All() {
		size, wanted := sizes[tour.Name]
		if !wanted {
			continue
		}
		p, _, err := tour.Start(lang.English, size, input.Mouse)
		if err != nil {
			t.Fatal(err)
		}
		window, picture := game.NewWindow(p.Game), ebiten.NewImage(size.X, size.Y)
		shown := func(w *game.Window) []byte {
			w.Picture(picture)
			return pilot.Pixels(picture).Pix
		}
		p.PaintEvery = frameEvery
		p.Advance = func(d *input.Devices) {
			if p.Game.Step(d); p.Game.Env().Ticks%frameEvery == 0 {
				shown(window)
			}
		}
		p.OnShot = func(name string) {
			got, want := shown(window), shown(game.NewWindow(p.Game))
			var stale []string
			for i := range got {
				if max(got[i], want[i])-min(got[i], want[i]) > rounding {
					stale = append(stale, fmt.Sprint(image.Pt(i/4%size.X, i/4/size.X)))
				}
			}
			if stale = slices.Compact(stale); len(stale) > 0 {
				t.Errorf("%s: %d pixels are stale, from %s to %s", name, len(stale), stale[0], stale[len(stale)-1])
			}
		}
		if err := p.Run(tour.Play); err != nil {
			t.Errorf("%s: %v", tour.Name, err)
		}
	}
}

func TestAWindowThatGrowsByLessThanAnInterfacePixelIsPaintedToItsEdges(t *testing.T) {
	size := image.Pt(1800, 1000)
	p, _, err := tours.Tour{}.Start(lang.English, size, input.Mouse)
	if err != nil {
		t.Fatal(err)
	}
	shown := func(w *game.Window) []byte {
		picture := ebiten.NewImage(size.X, size.Y)
		defer picture.Deallocate()
		p.Game.Env().Display.Pixels = size
		w.Picture(picture)
		return pilot.Pixels(picture).Pix
	}
	window := game.NewWindow(p.Game)
	if err := p.Run(func(p *pilot.Pilot) {
		p.Click("title.road")
		p.Wait(60)
		p.Press(input.Menu)
		p.Wait(60)
	}); err != nil || p.Game.Dialogs() == 0 {
		t.Fatalf("no dialog dims the screen: %v", err)
	}
	shown(window)
	size.X += 2
	if !slices.Equal(shown(window), shown(game.NewWindow(p.Game))) {
		t.Error("it differs from a window that began at that size")
	}
}
