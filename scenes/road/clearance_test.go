package road_test

import (
	"testing"

	"homeward/assets"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/world/road"
)

func TestTheSignOfTheBreakKeepsOffTheFigures(t *testing.T) {
	const grazing = 120 // pixels, of the sign's 840
	chapters, err := road.Chapters(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range chapters[len(chapters)-1].Levels {
		medium := store.Memory{}
		write(medium, save{Version: 1, Progress: road.NewProgress(), Learned: []string{"slide"}, InHand: &inHand{"daily", "frostpeak", road.NewGame(level, road.Steady).Save()}})
		run(t, config(medium), input.Mouse, func(p player) {
			p.game().Go()
			for tick := 0; tick < 3600 && !p.game().Ending().Fate.Lost(); tick += 10 {
				if p.Wait(10); !p.game().Ending().Fate.Lost() && p.Play().SignHides() > grazing {
					t.Errorf("%s: at tick %d it hides %d pixels", level.ID, tick, p.Play().SignHides())
					return
				}
			}
		})
	}
}
