package road

import (
	"errors"
	"fmt"
	"strings"
)

const (
	saveVersion  = 1
	maxSaveTicks = 24 * 60 * 60 * TicksPerSecond
)

// Save is a game in progress, fit for JSON. It lists what was done rather than how things stand,
// so loading replays it: that checks every move against the rules and restores the rewind history.
type Save struct {
	Version int          `json:"version"`
	Level   string       `json:"level"` // the level's whole text, as a generated board has no file
	Inputs  []SavedInput `json:"inputs"`
	Ticks   int          `json:"ticks"`
}

// SavedInput is a step or action of the hunter or, if Move is empty, a change of the horse's speed.
type SavedInput struct {
	Tick  int    `json:"tick"`
	Move  string `json:"move,omitempty"`
	Speed int    `json:"speed,omitempty"`
}

// Save returns the game so far. Orders not yet begun are left out.
func (g *Game) Save() Save {
	save := Save{Version: saveVersion, Level: g.level.String(), Ticks: g.now.tick}
	for _, r := range g.history {
		if r.landmark {
			continue
		}
		in := SavedInput{Tick: r.after.tick, Speed: r.input.speed}
		if r.input.move.Action != Idle {
			in.Move = r.input.move.String()
		}
		save.Inputs = append(save.Inputs, in)
	}
	return save
}

// Resume returns the saved game, with the horse waiting, or what is wrong with the save.
func (s Save) Resume(pace Pace) (*Game, error) {
	if s.Version != saveVersion {
		return nil, fmt.Errorf("road save has version %d, not %d", s.Version, saveVersion)
	}
	level, err := Parse(strings.NewReader(s.Level))
	if err != nil {
		return nil, fmt.Errorf("road save: level: %w", err)
	}
	g := NewGame(level, pace)
	for i, in := range s.Inputs {
		if err := g.restore(in); err != nil {
			return nil, fmt.Errorf("road save: input %d: %w", i+1, err)
		}
	}
	if err := g.catchUp(s.Ticks); err != nil {
		return nil, fmt.Errorf("road save: %w", err)
	}
	return g, nil
}

func (g *Game) catchUp(tick int) error {
	for g.now.tick < tick && tick <= maxSaveTicks && !g.now.still() {
		g.events = g.events[:0]
		g.advance()
	}
	if g.now.tick != tick {
		return fmt.Errorf("tick %d cannot follow tick %d", tick, g.now.tick)
	}
	return nil
}

func (g *Game) restore(saved SavedInput) error {
	if err := g.catchUp(saved.Tick); err != nil {
		return err
	}
	if g.now.over() {
		return GameOver
	}
	if saved.Move == "" {
		if saved.Speed < 0 || saved.Speed > gallopSpeed {
			return fmt.Errorf("the horse has no speed %d", saved.Speed)
		}
		g.apply(input{speed: saved.Speed})
		return nil
	}
	m, err := ParseMove(saved.Move)
	if err != nil {
		return err
	}
	walk, err := g.now.pos.Check(m)
	if err != nil {
		return fmt.Errorf("%s: %w", m, err)
	}
	if m.Action == Walk {
		walk--
	}
	if walk != 0 || g.now.busy > 0 {
		return errors.New(m.String() + ": the hunter is not there yet")
	}
	g.apply(input{move: m})
	return nil
}
