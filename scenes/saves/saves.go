// Package saves knows every scene's save well enough to check one. It needs no engine, so tools use it too.
package saves

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"homeward/assets"
	"homeward/game/store"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/journey"
	"homeward/world/road/career"
	"homeward/world/workshop"
)

// Kind is one sort of save.
type Kind struct {
	// Names are those that it is saved under: one, or one for each slot.
	Names []string
	check func(store.Envelope) error
}

// Catalogue is a list of kinds, each of which loads its rules once.
type Catalogue []Kind

// Kinds lists the saves that players can move. Their rules are read from content when one is first checked.
func Kinds(content fs.FS) Catalogue {
	return []Kind{
		{[]string{"journey-1", "journey-2", "journey-3"}, restores(content, journey.LoadRules, journey.Restore)},
		{[]string{"road"}, checks(career.Save[string].Validate)},
		{[]string{"farm"}, restores(content, farm.LoadRules, farm.Restore)},
		{[]string{"frontier"}, restores(content, frontier.LoadRules, frontier.Restore)},
		{[]string{"cave"}, restores(content, cave.LoadRules, func(rules *cave.Rules, save cave.Stored) (*cave.Game, error) { return save.Restore(rules) })},
		{[]string{workshop.SaveName}, checks(workshop.Save.Validate)},
		{[]string{workshop.MapSaveName}, checks(workshop.MapSave.Validate)},
	}
}

func checks[Save any](validate func(Save) error) func(store.Envelope) error {
	return func(e store.Envelope) error { return store.Decode(e, validate) }
}

func restores[Rules, Save, Game any](content fs.FS, load func(fs.FS) (Rules, error), restore func(Rules, Save) (Game, error)) func(store.Envelope) error {
	loadOnce := sync.OnceValues(func() (Rules, error) { return load(content) })
	return checks(func(save Save) error {
		rules, err := loadOnce()
		if err == nil {
			_, err = restore(rules, save)
		}
		return err
	})
}

// Check opens a stored or exported file as its scene would. Its Kind is the zero one for settings
// and records, which are no game, and of which only the checksum is checked.
func Check(file []byte) (store.Envelope, Kind, error) { return Kinds(assets.Files).Check(file) }

// Check is the package's Check, for many files.
func (c Catalogue) Check(file []byte) (store.Envelope, Kind, error) {
	e, err := store.Unseal(file)
	if err != nil || !store.IsGame(e.Name) {
		return e, Kind{}, err
	}
	for _, kind := range c {
		if slices.Contains(kind.Names, e.Name) {
			return e, kind, kind.check(e)
		}
	}
	return e, Kind{}, fmt.Errorf("no scene has a save named %.40q", e.Name)
}
