// Package saves knows every scene's save well enough to check one. It needs no engine, so tools use it too.
package saves

import (
	"fmt"
	"io/fs"
	"slices"

	"homeward/assets"
	"homeward/game/store"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/journey"
	"homeward/world/road/career"
)

// Kind is one scene's save.
type Kind struct {
	// Scene is the scene's route. Names are those that it saves under: one, or one for each slot.
	Scene string
	Names []string
	check func(store.Envelope) error
}

// Kinds lists the saves that players can move.
func Kinds() []Kind {
	return []Kind{
		{"road", []string{"road"}, func(e store.Envelope) error { return store.Decode(e, career.Save[string].Validate) }},
		{"farm", []string{"farm"}, restores(farm.LoadRules, farm.Restore)},
		{"frontier", []string{"frontier"}, restores(frontier.LoadRules, frontier.Restore)},
		{"journey", []string{"journey-1", "journey-2", "journey-3"}, restores(journey.LoadRules, journey.Restore)},
	}
}

func restores[Rules, Save, Game any](load func(fs.FS) (Rules, error), restore func(Rules, Save) (Game, error)) func(store.Envelope) error {
	return func(e store.Envelope) error {
		rules, err := load(assets.Files)
		if err != nil {
			return err
		}
		return store.Decode(e, func(save Save) error {
			_, err := restore(rules, save)
			return err
		})
	}
}

// Check opens a stored or exported file as its scene would. Its Kind is the zero one for settings
// and records, which are no game, and of which only the checksum is checked.
func Check(file []byte) (store.Envelope, Kind, error) {
	e, err := store.Unseal(file)
	if err != nil || e.Name == "settings" || e.Name == "frontier-record" {
		return e, Kind{}, err
	}
	for _, kind := range Kinds() {
		if slices.Contains(kind.Names, e.Name) {
			return e, kind, kind.check(e)
		}
	}
	return e, Kind{}, fmt.Errorf("no scene has a save named %.40q", e.Name)
}
