package road

import (
	"errors"
	"fmt"
	"log"
	"slices"

	"homeward/game/store"
	rules "homeward/world/road"
	stored "homeward/world/road/career"
)

const saveName = "road"

type (
	saved  = stored.Save[Lesson]
	outing = stored.Outing
	mode   = stored.Mode
)

func (c *career) restore(s saved) error {
	err := s.Validate()
	if err == nil {
		c.saved = s
	}
	return err
}

// resume returns the scene for the game in hand, paused. If that game cannot go on, it tells the
// player and returns nil.
func (c *career) resume() *Play {
	held := c.InHand
	g, err := held.Game.Resume(c.pace())
	if err == nil {
		err = c.stillOffers(g.Level(), held.Outing)
	}
	if err != nil {
		log.Printf("road: the game in hand is dropped: %v", err)
		c.env.Toast(c.env.Lang.Get("road.game-dropped"))
		c.InHand = nil
		return nil
	}
	p := newPlay(c, g, held.Outing)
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
		p.career.InHand = &stored.Held{Outing: p.outing, Game: p.game.Save()}
	}
	p.career.save()
}

// Save implements game.Saver.
func (m *Map) Save() {
	m.career.OnMap = true
	m.career.save()
}
