package farm_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
	"homeward/world/farm/yard"
)

// inYard returns a farm whose hunter is on the first board of Pinehollow's yard.
func inYard(t *testing.T) *farm.Game {
	t.Helper()
	g := farm.New(loadRules(t), 1)
	ride(t, g, g.Rules.Town("pinehollow"))
	tap(t, g, g.Town.Building(farm.Play).At.Cell(), 1)
	return g
}

func winBout(t *testing.T, g *farm.Game) {
	t.Helper()
	for way, ok := g.Bout.Best(); ok; way, ok = g.Bout.Best() {
		must(t, g.Step(way))
	}
}

func TestEveryYardsBoardsCanBeWonAndGetLonger(t *testing.T) {
	const mostStates = 2000 // so that a board opens at once
	rules := loadRules(t)
	for _, town := range rules.Towns {
		y, par := town.Yard, 0
		if town.Building(farm.Play) == nil || len(y.Boards) == 0 || !slices.ContainsFunc(town.Residents, func(p farm.Persona) bool { return p.ID == y.Keeper }) {
			t.Errorf("%s lacks a gate, boards or a keeper", town.ID)
		}
		for i, b := range y.Boards {
			board, err := yard.Parse(y.Game, b.Rows)
			must(t, err)
			chart := board.Chart()
			if chart[board.Start] <= par || len(chart) > mostStates {
				t.Errorf("%s %d takes %d moves after %d, among %d states", town.ID, i+1, chart[board.Start], par, len(chart))
			}
			par = chart[board.Start]
			if len(b.Prize) == 0 || slices.ContainsFunc(b.Prize, func(s farm.Stack) bool { return rules.Entry(s.Item).Kind == 0 || s.Count < 1 }) {
				t.Errorf("%s %d is played for %v", town.ID, i+1, b.Prize)
			}
		}
	}
}

func TestEachFarTownsFirstRequestCanBeWonInItsYard(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	for _, town := range g.Rules.Towns[1:] {
		ride(t, g, town)
		request, light := &town.Requests[0], g.Daylight
		for g.AdviseOn(request).Job == farm.Play {
			tap(t, g, town.Building(farm.Play).At.Cell(), 1)
			winBout(t, g)
			must(t, g.InYard(farm.LeaveYard))
		}
		if !g.Has(request.Needs...) || g.Daylight != light {
			t.Errorf("%s: the bag has %v, and the daylight is %d", town.ID, g.Bag, g.Daylight)
		}
	}
}

func TestWalkingAwayFromABoardTurnsTheAdviceToForageForTheDay(t *testing.T) {
	g := inYard(t)
	town := g.Town
	must(t, g.InYard(farm.LeaveYard))
	if job := g.AdviseOn(&town.Requests[0]).Job; job != farm.Gather {
		t.Errorf("the advice is to %s", job)
	}
	g.Sleep()
	ride(t, g, town)
	if job := g.AdviseOn(&town.Requests[0]).Job; job != farm.Play {
		t.Errorf("the next day's advice is to %s", job)
	}
}

func TestAHintForgoesOneBoardsTipEvenAfterLeaving(t *testing.T) {
	g := inYard(t)
	coins := g.Coins
	must(t, g.InYard(farm.AskHint))
	must(t, g.InYard(farm.LeaveYard))
	tap(t, g, g.Town.Building(farm.Play).At.Cell(), 1)
	winBout(t, g)
	refused(t, g.InYard(farm.TakeBack), farm.AlreadyDone)
	must(t, g.InYard(farm.PlayNext))
	winBout(t, g)
	if g.Coins != coins+g.Town.Yard.Boards[1].Tip {
		t.Errorf("%d coins have become %d", coins, g.Coins)
	}
}

func TestEveryBoardCanBePlayedAheadOfTheStory(t *testing.T) {
	g := inYard(t)
	for winBout(t, g); len(g.BoardsLeft(g.Town)) > 0; winBout(t, g) {
		must(t, g.InYard(farm.PlayNext))
	}
	refused(t, g.InYard(farm.PlayNext), farm.YardWon)
	must(t, g.InYard(farm.LeaveYard))
	refused(t, g.Tap(g.Town.Building(farm.Play).At.Cell()), farm.YardWon)
}

func TestASaveKeepsABoardsMovesAndPaysOnce(t *testing.T) {
	g := inYard(t)
	for !g.Bout.Won() {
		resumed, err := farm.Restore(g.Rules, g.Save())
		must(t, err)
		if resumed.Bout == nil || resumed.Bout.State != g.Bout.State || len(resumed.Bout.Moves) != len(g.Bout.Moves) {
			t.Fatalf("after %d moves the save resumes at %+v", len(g.Bout.Moves), resumed.Bout)
		}
		way, _ := g.Bout.Best()
		must(t, g.Step(way))
	}
	resumed, err := farm.Restore(g.Rules, g.Save())
	must(t, err)
	if resumed.Bout != nil || resumed.BoardsWon(g.Town) != 1 || resumed.Coins != g.Coins {
		t.Errorf("a won board resumes as %+v, with %d won", resumed.Bout, resumed.BoardsWon(g.Town))
	}
}
