// Package career is the Road's save: all that outlasts a level.
package career

import (
	"errors"
	"fmt"

	"homeward/world/road"
	"homeward/world/road/generate"
)

// Version is that of Save.
const Version = 1

// Mode says where a board comes from.
type Mode string

// Save is a career as it is stored. Lessons are named by whoever teaches them.
type Save[Lesson ~string] struct {
	Version  int            `json:"version"`
	Progress *road.Progress `json:"progress"`
	// Learned lists the lessons that need no more prompting.
	Learned []Lesson `json:"learned"`
	// Wins counts every win, so that the remarks on them can take turns.
	Wins uint `json:"wins,omitzero"`
	// Last is the id of the designed level that was played last.
	Last   string         `json:"last"`
	Ride   *generate.Ride `json:"ride,omitempty"`
	InHand *Held          `json:"inHand,omitempty"`
	// OnMap says that the player has left the game in hand for the level map.
	OnMap bool `json:"onMap"`
}

// Outing is what a game needs to know beyond its rules.
type Outing struct {
	Mode Mode   `json:"mode"`
	Town string `json:"town"`
}

// Held is a game that was left unfinished.
type Held struct {
	Outing
	Game road.Save `json:"game"`
}

// Validate checks all but the game in hand, which is looked at only when it is resumed, so that a
// game which no longer replays never costs a star.
func (s Save[Lesson]) Validate() error {
	if s.Version != Version {
		return fmt.Errorf("road save has version %d, not %d", s.Version, Version)
	}
	if s.Progress == nil {
		return errors.New("road save has no progress")
	}
	if s.Ride != nil {
		if err := s.Ride.Validate(); err != nil {
			return err
		}
	}
	return s.Progress.Validate()
}
