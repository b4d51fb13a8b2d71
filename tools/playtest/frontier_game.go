package main

import (
	"errors"
	"fmt"
	"reflect"

	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

// frontierGame is one game between computers, and what came of it.
type frontierGame struct {
	rules *frontier.Rules
	setup frontier.Setup
	match frontierMatch
	// thorough audits after every command, where others do after every round.
	thorough bool

	err      error
	outcome  frontier.Outcome
	turns    int
	commands int
	seats    []seatRecord
}

// seatRecord is what one seat did in a game.
type seatRecord struct {
	// used holds the ids of all that it made, bought or learned.
	used                        map[string]bool
	founded, captured, attacked int
}

// side returns which of the match's sides has a seat.
func (f *frontierGame) side(seat frontier.PlayerID) int {
	return int((f.setup.Seed + uint64(seat)) % 2)
}

// play runs the game beside a twin from the same seed, which is saved and loaded at each audit.
// A second computer, new in each round, must choose the same commands from the twin; in a thorough
// game, where the twin is replaced in mid-turn, the twin is handed them.
func (f *frontierGame) play() (err error) {
	const mostCommands = 200_000
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("panic after %d commands: %v", f.commands, thrown)
		}
	}()
	g, err := frontier.New(f.rules, f.setup)
	if err != nil {
		return err
	}
	twin, err := frontier.New(f.rules, f.setup)
	if err != nil {
		return err
	}
	for range g.Players {
		f.seats = append(f.seats, seatRecord{used: map[string]bool{}})
	}
	var rival, twinRival ai.Rival
	for ; !g.Over(); f.commands++ {
		turn, style := g.Turn, f.match.sides[f.side(g.Active)]
		command := rival.NextIn(g, style)
		switch {
		case f.commands == mostCommands:
			err = errors.New("the game does not end")
		case !f.thorough && twinRival.NextIn(twin, style) != command:
			err = errors.New("the computer chooses otherwise in the reloaded game")
		default:
			err = f.do(command, g, twin)
		}
		if err == nil && (f.thorough || g.Turn != turn || g.Over()) {
			twin, err = audit(g, twin)
			twinRival = ai.Rival{}
		}
		if err != nil {
			return fmt.Errorf("turn %d, %#v: %w", turn, command, err)
		}
	}
	f.outcome, f.turns = g.Outcome, g.Turn
	return nil
}

func (f *frontierGame) do(command frontier.Command, g, twin *frontier.Game) error {
	record := &f.seats[g.Active]
	reports, err := g.Do(command)
	_, twinErr := twin.Do(command)
	for _, report := range reports {
		record.note(report.Event)
	}
	return errors.Join(err, twinErr, checkStocksAndHexes(g))
}

func (s *seatRecord) note(event frontier.Event) {
	switch e := event.(type) {
	case frontier.Finished:
		s.used[e.Project.ID] = true
	case frontier.Upgraded:
		s.used[e.Unit.Kind.ID] = true
	case frontier.Improved:
		s.used[e.Improvement.ID] = true
	case frontier.Learned:
		s.used[e.Tech.ID] = true
	case frontier.Founded:
		s.founded++
	case frontier.Captured:
		s.captured++
	case frontier.Fought:
		if e.Attacker.Owner != frontier.Wild {
			s.attacked++
		}
	}
}

// checkStocksAndHexes is the part of an audit that is cheap enough for every command.
func checkStocksAndHexes(g *frontier.Game) error {
	for _, p := range g.Players {
		if min(p.Purse.Gold, p.Science) < 0 {
			return fmt.Errorf("seat %d has a negative stock", p.ID)
		}
		for _, c := range p.Cities {
			if min(c.Food, c.Work, c.Health, c.People-1) < 0 {
				return fmt.Errorf("city %d has a negative stock", c.ID)
			}
		}
		// A hex names one unit, so of two on the same hex one would not be found.
		for _, u := range p.Units {
			if p.UnitAt(u.At) != u {
				return fmt.Errorf("unit %d shares the hex %v", u.ID, u.At)
			}
		}
	}
	return nil
}

// audit checks every invariant of a game and compares it with its twin, which it returns saved and loaded.
func audit(g, twin *frontier.Game) (*frontier.Game, error) {
	saved := twin.Save()
	if !reflect.DeepEqual(saved, g.Save()) {
		return nil, errors.New("the reloaded game differs")
	}
	if err := g.Verify(); err != nil {
		return nil, err
	}
	return frontier.Restore(g.Rules, saved)
}
