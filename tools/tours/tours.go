// Package tours holds the scripts that walk through every screen, each from the title of a fresh
// game and by any one device. Tests run them without a display and against the real program,
// and tools/shots takes their pictures.
package tours

import (
	"image"
	"time"

	"homeward/game"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/tools/pilot"
)

// Seed is the seed that every tour starts from.
const Seed = 3

// Date returns the day that every tour is played on.
func Date() time.Time { return time.Date(2027, time.January, 31, 0, 0, 0, 0, time.UTC) }

// Tour is a named script.
type Tour struct {
	Name string
	Play func(*pilot.Pilot)
}

// All returns every tour.
func All() []Tour {
	return []Tour{
		{"menus", menus},
		{"frontier", frontierTour},
		{"farm", farmTour},
		{"road", roadTour},
		{"road-endings", roadEndings},
		{"road-chapters", roadChapters},
	}
}

// Config returns the fresh start that a tour expects.
func Config(language lang.Language, size image.Point) game.Config {
	return game.Config{Route: game.Title, Seed: new(uint64(Seed)), Date: Date(), Language: language, Medium: store.Memory{}, Size: size}
}
