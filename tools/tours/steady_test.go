package tours_test

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
)

// Allocations are counted for the whole program, so this test runs alone. A few frames may have some, for an autosave.
func TestTheBusiestScreensAllocateNothing(t *testing.T) {
	const samples, paintEvery = 12, 30
	left := regexp.MustCompile(`[a-z-]+`).FindAllString(tours.Busiest, -1)
	for _, tour := range tours.All() {
		scene, _, _ := strings.Cut(tour.Name, "-")
		wanted := func(shot string) bool { return strings.HasPrefix(shot, scene) || shot == "title" }
		if !slices.ContainsFunc(left, wanted) {
			continue
		}
		p, _, err := tour.Start(lang.English, image.Pt(1280, 720), input.Mouse)
		if err != nil {
			t.Fatal(err)
		}
		var idle input.Devices
		p.PaintEvery = paintEvery
		p.OnShot = func(shot string) {
			i := slices.Index(left, shot)
			if i < 0 {
				return
			}
			counts := make([]float64, samples)
			for i := range counts {
				counts[i] = testing.AllocsPerRun(1, func() { p.Game.Step(&idle); p.Game.Paint() })
			}
			if slices.Sort(counts); counts[samples*2/3] > 0 {
				t.Errorf("%s: frames allocate %v times", shot, counts)
			}
			if left = slices.Delete(left, i, i+1); !slices.ContainsFunc(left, wanted) {
				p.Stop()
			}
		}
		if err := p.Run(tour.Play); err != nil {
			t.Errorf("%s: %v", tour.Name, err)
		}
	}
	if len(left) > 0 {
		t.Errorf("no tour takes %v", left)
	}
}
