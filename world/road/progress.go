package road

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
)

// Stars is a set of a level's three stars.
type Stars uint8

// The stars. Each may be won on a different run.
const (
	HomeStar Stars = 1 << iota
	ParStar
	ShoeStar
	AllStars = HomeStar | ParStar | ShoeStar
)

// Has reports whether s includes all of other.
func (s Stars) Has(other Stars) bool { return s&other == other }

// Count returns how many stars s holds.
func (s Stars) Count() int { return bits.OnesCount8(uint8(s)) }

// Result is the best that has been done on one board. The zero Result is a board not yet won.
type Result struct {
	Stars Stars `json:"stars"`
	Moves int   `json:"moves"` // the fewest in a win
}

const progressVersion = 1

// Progress is what a player has won. It is its own save format, as JSON; call Validate after loading.
type Progress struct {
	Version int `json:"version"`
	// Results is keyed by level id. A daily board's id holds its date, so it is recorded here too.
	Results     map[string]Result `json:"results"`
	EndlessBest int               `json:"endlessBest"`
}

// NewProgress returns the progress of a new player.
func NewProgress() *Progress { return &Progress{Version: progressVersion} }

// Record merges a won game into its level's Result and returns the stars that are new.
// A game that is not won changes nothing.
func (p *Progress) Record(g *Game) Stars {
	stars := g.Stars()
	if stars == 0 {
		return 0
	}
	if p.Results == nil {
		p.Results = map[string]Result{}
	}
	old, moves := p.Results[g.level.ID], g.Moves()
	if old.Stars != 0 {
		moves = min(moves, old.Moves)
	}
	p.Results[g.level.ID] = Result{old.Stars | stars, moves}
	return stars &^ old.Stars
}

// RecordEndless notes the score of an endless ride and reports whether it is a new best.
func (p *Progress) RecordEndless(score int) bool {
	best := score > p.EndlessBest
	p.EndlessBest = max(p.EndlessBest, score)
	return best
}

// skips is how many levels of a chapter may be left unwon behind an open one.
const skips = 2

// Open reports whether a chapter's level, counted from 0, may be played: its first always, and any
// other unless more than two before it are still to be won.
func (p *Progress) Open(chapter Chapter, index int) bool {
	won := func(l *Level) bool { return p.Results[l.ID].Stars != 0 }
	unwon := 0
	for _, level := range chapter.Levels[:index] {
		if !won(level) {
			unwon++
		}
	}
	return unwon <= skips || won(chapter.Levels[index])
}

// Stars returns how many stars have been won in a chapter.
func (p *Progress) Stars(chapter Chapter) int {
	count := 0
	for _, level := range chapter.Levels {
		count += p.Results[level.ID].Stars.Count()
	}
	return count
}

// Validate returns what is wrong with loaded progress, or nil.
func (p *Progress) Validate() error {
	if p.Version != progressVersion {
		return fmt.Errorf("road progress has version %d, not %d", p.Version, progressVersion)
	}
	if p.EndlessBest < 0 {
		return fmt.Errorf("road progress has an endless score of %d", p.EndlessBest)
	}
	for _, id := range slices.Sorted(maps.Keys(p.Results)) {
		if r := p.Results[id]; !r.Stars.Has(HomeStar) || !AllStars.Has(r.Stars) || r.Moves < 0 {
			return fmt.Errorf("road progress has an impossible result for level %.40q", id)
		}
	}
	return nil
}
