package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
)

// Pace is how hard the Road's horse presses the player.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Steady  Pace = "steady"
	Brisk   Pace = "brisk"
)

// Paces lists the paces from slowest to fastest.
func Paces() []Pace { return []Pace{Relaxed, Steady, Brisk} }

// Settings is the player's choices, as they are stored.
type Settings struct {
	Language lang.Language `json:"language"`
	// Shake allows camera shake and flashes.
	Shake      bool `json:"shake"`
	Fullscreen bool `json:"fullscreen"`
	Pace       Pace `json:"pace"`
	// Slot is the Journey that was last played, from 0.
	Slot int `json:"slot"`
	// Assist slows the Cave's time and takes away its damage.
	Assist bool `json:"assist"`
	// Music and Effects are volumes, from 0 to FullVolume.
	Music   int          `json:"music"`
	Effects int          `json:"effects"`
	Size    gfx.Size     `json:"size"`
	Keys    input.Keymap `json:"keys"`
}

// FullVolume is the loudest setting.
const FullVolume = 100

// JourneySlots is how many Journeys can be kept.
const JourneySlots = 3

// SlotName returns the name that a slot's Journey is stored under.
func SlotName(slot int) string {
	return [JourneySlots]string{"journey-1", "journey-2", "journey-3"}[slot]
}

func (s Settings) validate() error {
	if min(s.Music, s.Effects) < 0 || max(s.Music, s.Effects) > FullVolume {
		return fmt.Errorf("volumes %d and %d: want 0 to %d", s.Music, s.Effects, FullVolume)
	}
	if !slices.Contains(Paces(), s.Pace) {
		return fmt.Errorf("unknown pace %q: want one of %v", s.Pace, Paces())
	}
	if !slices.Contains(gfx.Sizes(), s.Size) {
		return fmt.Errorf("unknown size %q: want one of %v", s.Size, gfx.Sizes())
	}
	if s.Slot < 0 || s.Slot >= JourneySlots {
		return fmt.Errorf("there is no slot %d", s.Slot)
	}
	_, err := lang.Parse(string(s.Language))
	return err
}

func loadSettings(from *store.Store, locale string) Settings {
	settings := Settings{Language: lang.Match(locale), Shake: true, Pace: Steady, Music: 80, Effects: 90, Size: gfx.Normal}
	store.Load(from, store.Settings, func(stored json.RawMessage) error {
		// What the file leaves out keeps its default.
		s := settings
		if err := json.Unmarshal(stored, &s); err != nil {
			return err
		}
		err := s.validate()
		if err == nil {
			settings = s
		}
		return err
	})
	return settings
}

// Settings returns the player's choices.
func (e *Env) Settings() Settings { return e.settings }

// ChangeSettings applies and stores new choices.
func (e *Env) ChangeSettings(s Settings) {
	e.apply(s)
	store.Save(e.Store, store.Settings, s)
}

func (e *Env) apply(s Settings) {
	if s.Language != e.settings.Language {
		e.Lang = e.languages.catalog(s.Language)
	}
	e.settings, e.Display.Size, e.Names = s, s.Size, input.Names{Keys: s.Keys}
	e.UseDevice(e.Device)
}
