package road

import (
	"errors"
	"fmt"
	"log"
	"slices"

	"homeward/game/store"
	rules "homeward/world/road"
	"homeward/world/road/generate"
)

const (
	saveName    = "road"
	saveVersion = 1
)

// saved is the road's save.
type saved struct {
	Version  int             `json:"version"`
	Progress *rules.Progress `json:"progress"`
	// Learned lists the lessons that need no more prompting.
	Learned []Lesson `json:"learned"`
	// Last is the id of the designed level that was played last.
	Last   string         `json:"last"`
	Ride   *generate.Ride `json:"ride,omitempty"`
	InHand *savedGame     `json:"inHand,omitempty"`
	// OnMap says that the player has left the game in hand for the level map.
	OnMap bool `json:"onMap"`
}

// outing is what a game needs to know beyond its rules.
type outing struct {
	Mode mode   `json:"mode"`
	Town string `json:"town"`
}

type savedGame struct {
	outing
	Game rules.Save `json:"game"`
}

// restore takes a save whose progress is sound. Its game in hand is not looked at until resume,
// so that a game which no longer replays never costs a star.
func (c *career) restore(s saved) error {
	if s.Version != saveVersion {
		return fmt.Errorf("road save has version %d, not %d", s.Version, saveVersion)
	}
	if s.Progress == nil {
		return errors.New("road save has no progress")
	}
	if err := s.Progress.Validate(); err != nil {
		return err
	}
	if s.Ride != nil {
		if err := s.Ride.Validate(); err != nil {
			return err
		}
	}
	c.saved = s
	return nil
}

// resume returns the scene for the game in hand, paused. If that game cannot go on, it tells the
// player and returns nil.
func (c *career) resume() *Play {
	held := c.InHand
	g, err := held.Game.Resume(c.pace())
	if err == nil {
		err = c.stillOffers(g.Level(), held.outing)
	}
	if err != nil {
		log.Printf("road: the game in hand is dropped: %v", err)
		c.env.Toast(c.env.Lang.Get("road.game-dropped"))
		c.InHand = nil
		return nil
	}
	p := newPlay(c, g, held.outing)
	p.Pause()
	return p
}

func (c *career) stillOffers(level *rules.Level, kind outing) error {
	if !slices.ContainsFunc(c.chapters, func(chapter rules.Chapter) bool { return chapter.Town == kind.Town }) {
		return fmt.Errorf("unknown town %.40q", kind.Town)
	}
	switch kind.Mode {
	case designed:
		if at, ok := c.find(level.ID); !ok || c.level(at).String() != level.String() {
			return fmt.Errorf("level %s has changed", level.ID)
		}
	case endless:
		if c.Ride == nil || c.Ride.Over() {
			return errors.New("its ride is over")
		}
	case daily:
	default:
		return fmt.Errorf("unknown mode %.40q", kind.Mode)
	}
	return nil
}

func (c *career) save() { store.Save(c.env.Store, saveName, c.saved) }

// Save implements game.Saver.
func (p *Play) Save() {
	if p.Mode == hosted {
		return
	}
	p.career.InHand, p.career.OnMap = nil, false
	if !p.finished() {
		p.career.InHand = &savedGame{p.outing, p.game.Save()}
	}
	p.career.save()
}

// Save implements game.Saver.
func (m *Map) Save() {
	m.career.OnMap = true
	m.career.save()
}
