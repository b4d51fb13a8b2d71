package main

import (
	"fmt"
	"slices"
	"strings"

	"homeward/world/frontier"
)

var frontierVictories = []frontier.Victory{frontier.Conquest, frontier.Railway, frontier.OnPoints}

// percentOf returns the share of games, of which there is at least one, that pass a test.
func percentOf(games []*frontierGame, holds func(*frontierGame) bool) int {
	n := 0
	for _, g := range games {
		if holds(g) {
			n++
		}
	}
	return (100*n + len(games)/2) / len(games)
}

// reportFrontier prints the figures of each match, and judges those with games enough.
func reportFrontier(t *trial, matches [][]*frontierGame) {
	t.printf("match\tgames\tfirst side wins\tconquest, rail, score\twins by seat\tmedian turn\tfounded\tcaptured\tattacks")
	for _, games := range matches {
		reportMatch(t, games)
	}
	t.printf("The last three are means for a seat of each side.")
	if len(matches) > 0 {
		reportUse(t, matches[0])
	}
}

func reportMatch(t *trial, games []*frontierGame) {
	match, seats := games[0].match, len(games[0].seats)
	// judged returns a share as text, and counts it as a check if it has bounds and the games to tell.
	judged := func(what string, bounded bool, least, most int, holds func(*frontierGame) bool) string {
		share := percentOf(games, holds)
		if bounded && len(games) >= gamesToJudge {
			var err error
			if share < least || share > most {
				err = fmt.Errorf("%d%%, want %d%% to %d%%", share, least, most)
			}
			t.check(fmt.Sprintf("seeds %v, %s, %s", &t.seeds, match.name, what), err)
		}
		return fmt.Sprintf("%d%%", share)
	}
	even := match.sides[0] == match.sides[1]
	wins := judged("wins", !even, match.least, match.most, func(g *frontierGame) bool { return g.side(g.outcome.Winner) == 0 })
	var victories, bySeat []string
	for _, v := range frontierVictories {
		victories = append(victories, judged(string(v), even, 10, 100, func(g *frontierGame) bool { return g.outcome.Victory == v }))
	}
	for seat := range seats {
		bySeat = append(bySeat, judged(fmt.Sprint("seat ", seat+1), even, 0, 150/seats, func(g *frontierGame) bool { return int(g.outcome.Winner) == seat }))
	}
	var turns []int
	for _, g := range games {
		turns = append(turns, g.turns)
	}
	slices.Sort(turns)
	t.printf("%s\t%d\t%s\t%s\t%s\t%d\t%s\t%s\t%s", match.name, len(games), wins, strings.Join(victories, " "), strings.Join(bySeat, " "), turns[len(turns)/2],
		meansBySide(games, func(s seatRecord) int { return s.founded }),
		meansBySide(games, func(s seatRecord) int { return s.captured }),
		meansBySide(games, func(s seatRecord) int { return s.attacked }))
}

func meansBySide(games []*frontierGame, figure func(seatRecord) int) string {
	var sums, seats [2]float64
	for _, g := range games {
		for seat, record := range g.seats {
			side := g.side(frontier.PlayerID(seat))
			sums[side] += float64(figure(record))
			seats[side]++
		}
	}
	return fmt.Sprintf("%.1f, %.1f", sums[0]/seats[0], sums[1]/seats[1])
}

// reportUse lists the share of winners that made, bought or learned each thing.
func reportUse(t *trial, games []*frontierGame) {
	const columns = 6
	rules := games[0].rules
	var ids [3][]string
	for _, p := range rules.Projects {
		if p.Endless == nil {
			ids[0] = append(ids[0], p.ID)
		}
	}
	for _, i := range rules.Improvements {
		ids[1] = append(ids[1], i.ID)
	}
	for _, tech := range rules.Techs {
		ids[2] = append(ids[2], tech.ID)
	}
	for kind, title := range []string{"made", "bought", "learned"} {
		t.printf("\nWinners of %s games who %s", games[0].match.name, title)
		for row := range slices.Chunk(ids[kind], columns) {
			for i, id := range row {
				row[i] = fmt.Sprintf("%s %d%%", id, percentOf(games, func(g *frontierGame) bool { return g.seats[g.outcome.Winner].used[id] }))
			}
			t.printf("%s", strings.Join(row, "\t"))
		}
	}
}
