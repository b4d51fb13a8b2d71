package tours_test

import (
	"image"
	"slices"
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
)

// BenchmarkFrame times a tick and the collecting of its picture at the tours' busiest moments.
// It leaves out the engine and the graphics card.
func BenchmarkFrame(b *testing.B) {
	busiest := []string{"title", "farm-thriving", "farm-journal-bag", "farm-frostpeak", "frontier-midgame", "road-paused", "road-map", "cave-embers", "journey-frontier", "workshop-hexes", "workshop-large", "workshop-road-built"}
	for _, shot := range busiest {
		b.Run(shot, func(b *testing.B) {
			for _, tour := range slices.DeleteFunc(tours.All(), func(t tours.Tour) bool { return t.Name == "road-chapters" }) {
				p, _, err := tour.Start(lang.English, image.Pt(1280, 720), input.Mouse)
				if err != nil {
					b.Fatal(err)
				}
				reached := false
				p.OnShot = func(name string) {
					if name == shot {
						for b.Loop() {
							p.Wait(1)
						}
						reached = true
						p.Stop()
					}
				}
				if err := p.Run(tour.Play); reached {
					return
				} else if err != nil {
					b.Fatal(err)
				}
			}
			b.Fatal("no tour takes this shot")
		})
	}
}
