package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"homeward/assets"
	"homeward/world/frontier"
)

// frontierStyle is a way to play. Comparing them shows which decisions matter.
type frontierStyle struct {
	name string
	// picky settlers walk to the best suggested site; others settle on the nearest hex allowed.
	picky, explores bool
	// projects lists what cities do once there are settlers enough, in order of preference.
	projects []string
}

func playFrontier(t *trial) error {
	if err := t.parse(20); err != nil {
		return err
	}
	rules, err := frontier.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	t.printf("style\twon\tearliest\tmedian\tlatest\tmean score\tcommands a game")
	for _, style := range []frontierStyle{
		{"careful", true, true, []string{"granary", "fields"}},
		{"no granaries", true, true, []string{"fields"}},
		{"no scouting", true, false, []string{"granary", "fields"}},
		{"any site", false, true, []string{"granary", "fields"}},
		{"careless", false, false, []string{"scout"}},
	} {
		var wins []int
		var games, score, commands int
		for seed := range t.seeds.all() {
			b := &frontierBot{frontierStyle: style, game: frontier.New(rules, seed), twin: frontier.New(rules, seed)}
			if !t.check(fmt.Sprintf("seed %d, %s", seed, style.name), b.play()) {
				continue
			}
			games, score, commands = games+1, score+b.game.Score().Total(), commands+b.commands
			if b.game.Outcome == frontier.Won {
				wins = append(wins, b.game.Turn)
			}
		}
		turns := "-\t-\t-"
		if slices.Sort(wins); len(wins) > 0 {
			turns = fmt.Sprintf("turn %d\tturn %d\tturn %d", wins[0], wins[len(wins)/2], wins[len(wins)-1])
		}
		t.printf("%s\t%d of %d\t%s\t%d\t%d", style.name, len(wins), games, turns, score/max(1, games), commands/max(1, games))
	}
	return nil
}

// frontierBot plays one game. Its twin starts from the same seed, gets the same commands and is
// saved and loaded after each, so the two agree only if play is repeatable and saves are whole.
// Loading also refuses shared hexes and negative stocks.
type frontierBot struct {
	frontierStyle
	game, twin *frontier.Game
	commands   int
}

func (b *frontierBot) play() error {
	const mostCommands = 5000
	for ; b.game.Outcome == frontier.Playing; b.commands++ {
		if b.commands == mostCommands {
			return errors.New("the game does not end")
		}
		command := b.decide()
		if err := b.do(command); err != nil {
			return fmt.Errorf("turn %d, %#v: %w", b.game.Turn, command, err)
		}
	}
	return nil
}

func (b *frontierBot) do(command frontier.Command) (err error) {
	for _, g := range []*frontier.Game{b.game, b.twin} {
		if _, err = g.Do(command); err != nil {
			return err
		}
	}
	saved := b.twin.Save()
	if !reflect.DeepEqual(saved, b.game.Save()) {
		return errors.New("the reloaded game differs")
	}
	b.twin, err = frontier.Restore(b.game.Rules, saved)
	return err
}

func (b *frontierBot) decide() frontier.Command {
	g := b.game
	for _, u := range g.Units {
		if u.NeedsOrders() {
			return b.firstAllowed(append(b.orders(u), frontier.Wait{Unit: u.ID}))
		}
	}
	for _, c := range g.Cities {
		if c.Project != nil {
			continue
		}
		if g.SettlersNeeded() > 0 {
			return frontier.Produce{City: c.ID, Project: "settler"}
		}
		var wishes []frontier.Command
		for _, project := range b.projects {
			wishes = append(wishes, frontier.Produce{City: c.ID, Project: project})
		}
		return b.firstAllowed(wishes)
	}
	return frontier.EndTurn{}
}

// orders lists what the bot would like a unit to do, best first.
func (b *frontierBot) orders(u *frontier.Unit) (wishes []frontier.Command) {
	const search = 12
	g := b.game
	if !u.Kind.Founds {
		if b.explores {
			wishes = append(wishes, frontier.Explore{Unit: u.ID})
		}
		return wishes
	}
	found := frontier.Found{Unit: u.ID, Name: g.FreeNames()[0]}
	if b.picky {
		for _, site := range g.Sites(u, 3) {
			if site == u.At {
				return append(wishes, found)
			}
			wishes = append(wishes, frontier.Move{Unit: u.ID, To: site})
		}
	}
	wishes = append(wishes, found)
	for _, r := range g.Player().Chart.Range(nil, u.At, search) {
		if !g.Crowded(r.Cell) {
			wishes = append(wishes, frontier.Move{Unit: u.ID, To: r.Cell})
		}
	}
	return wishes
}

// firstAllowed returns the first wish that is not refused, or else the last, which then fails the game.
func (b *frontierBot) firstAllowed(wishes []frontier.Command) frontier.Command {
	for len(wishes) > 1 && b.game.Check(wishes[0]) != nil {
		wishes = wishes[1:]
	}
	return wishes[0]
}
