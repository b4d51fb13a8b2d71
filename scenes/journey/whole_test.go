package journey_test

import (
	"flag"
	"image"
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/journey"
)

var days = flag.Int("days", 6, "how many days to follow the line for; it stops at the last ride")

// Someone who only ever presses the line, and the buttons that it leads to, is never stuck.
func TestTheLineLeadsOn(t *testing.T) {
	for language, device := range map[lang.Language]input.Device{lang.English: input.Gamepad, lang.Korean: input.Mouse} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			p, _, err := tours.Tour{}.Start(language, image.Pt(1120, 620), device)
			if err == nil {
				err = p.Run(func(pl *pilot.Pilot) {
					p := tours.Follow(pl)
					p.Click("title.journey")
					p.Click("journey.story.skip")
					j := p.Journey()
					for day := 1; day <= *days && j.Board.Errand != journey.LastRide; day++ {
						p.PlayUntil("the day ends", func() bool { return j.Day() > day || j.Board.Errand == journey.LastRide })
					}
					t.Logf("day %d, %d seals, %d minutes", j.Day(), j.Farm.Seals(), j.Summary().Seconds/60)
					p.Expect("a line is laid", j.Towns[0].Linked())
				})
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}
