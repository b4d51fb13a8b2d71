package main

import (
	"fmt"
	"slices"
	"strings"

	"homeward/assets"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

// frontierMatch is two styles that take every other seat. Which moves first changes with the seed.
type frontierMatch struct {
	name  string
	sides [2]ai.Style
	// least and most bound the percentage of games that the first side should win.
	least, most int
}

func frontierMatches() []frontierMatch {
	easy, normal, hard := ai.StyleOf(frontier.Easy), ai.StyleOf(frontier.Normal), ai.StyleOf(frontier.Hard)
	// The rush founds three cities and sends fighters at the nearest capital; the turtle founds six and walls them.
	rush := ai.Style{Cities: 3, Army: 30, Odds: 80, Aim: frontier.Conquest}
	turtle := ai.Style{Cities: 6, Guards: 20, Careful: true, Aim: frontier.OnPoints}
	return []frontierMatch{
		{"standard", [2]ai.Style{normal, normal}, 0, 100},
		{"hard-normal", [2]ai.Style{hard, normal}, 62, 80},
		{"normal-easy", [2]ai.Style{normal, easy}, 62, 80},
		{"hard-rush", [2]ai.Style{hard, rush}, 85, 100},
		{"hard-turtle", [2]ai.Style{hard, turtle}, 85, 100},
	}
}

// gamesToJudge is how many games of a match it takes before its shares count as passed or failed.
const gamesToJudge = 200

func playFrontier(t *trial) error {
	rules, err := frontier.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	only := t.flags.String("match", "", "play only the matches whose `name` starts like this")
	shape := t.flags.String("shape", rules.Shapes[0].ID, "the map's `shape`")
	sizeID := t.flags.String("size", rules.Start.Size, "the map's `size`")
	seats := t.flags.Int("seats", rules.Start.Seats, "the `number` of seats")
	thorough := t.flags.Bool("thorough", false, "audit every command of every game, not just of the first")
	if err := t.parse(10); err != nil {
		return err
	}
	size := rules.Sizes.Find(*sizeID)
	matches := slices.DeleteFunc(frontierMatches(), func(m frontierMatch) bool { return !strings.HasPrefix(m.name, *only) })
	switch {
	case size == nil:
		return fmt.Errorf("-size: unknown size %q", *sizeID)
	case len(matches) == 0:
		return fmt.Errorf("-match: no match is named like %q", *only)
	case *seats < 2 || *seats > frontier.MaxSeats:
		return fmt.Errorf("-seats: want 2 to %d, got %d", frontier.MaxSeats, *seats)
	}

	results := make([][]*frontierGame, len(matches))
	for i, match := range matches {
		for seed := range t.seeds.all() {
			setup := frontier.Setup{Seed: seed, Shape: *shape, Width: size.Width, Height: size.Height,
				Seats: slices.Repeat([]frontier.Seat{{Control: frontier.Normal}}, *seats)}
			results[i] = append(results[i], &frontierGame{rules: rules, setup: setup, match: match, thorough: *thorough || i == 0 && seed == t.seeds.first})
		}
	}
	sideBySide(slices.Concat(results...), func(g *frontierGame) { g.err = g.play() })
	for i, games := range results {
		results[i] = slices.DeleteFunc(games, func(g *frontierGame) bool {
			return !t.check(fmt.Sprintf("seed %d, %s", g.setup.Seed, g.match.name), g.err)
		})
	}
	reportFrontier(t, slices.DeleteFunc(results, func(games []*frontierGame) bool { return len(games) == 0 }))
	return nil
}
