package farm

import (
	"fmt"
	"io/fs"
	"slices"

	"homeward/assets/tomlfile"
	"homeward/world/farm/yard"
	"homeward/world/grid"
)

// Yard is where a town plays its own game; see assets/farm/yards.toml.
type Yard struct {
	Game yard.Game
	// Keeper is the resident who sets its boards.
	Keeper string
	Boards []YardBoard `toml:"board"`
}

// NameKey returns the catalogue's key for the name of its game.
func (y *Yard) NameKey() string { return "yard." + string(y.Game) + ".name" }

// YardBoard is one of a yard's puzzles. It is advised After so many of the town's requests are met, and can be played sooner.
type YardBoard struct {
	After int
	Prize []Stack
	// Tip is the coins for a win without a hint.
	Tip  int
	Rows []string

	board *yard.Board
}

func (r *Rules) loadYards(files fs.FS) (err error) {
	const name = "farm/yards.toml"
	var yards map[string]Yard
	if err := tomlfile.Read(files, name, &yards); err != nil {
		return err
	}
	for _, town := range r.Towns {
		town.Yard = yards[town.ID]
		for i := range town.Yard.Boards {
			b := &town.Yard.Boards[i]
			if b.board, err = yard.Parse(town.Yard.Game, b.Rows); err != nil {
				return fmt.Errorf("%s: %s, board %d: %w", name, town.ID, i+1, err)
			}
		}
	}
	return nil
}

// Bout is a board of a yard that the hunter is on. The rest of the farm waits until he leaves.
type Bout struct {
	*yard.Play
	*YardBoard
	// Number is its place among the town's, from 0.
	Number int
	// Hinted is set once a hint has been taken, which forgoes the tip.
	Hinted bool
}

// yardRecord is how far the hunter has come in a town's yard.
type yardRecord struct {
	won int
	// hinted is for the next board. leftDay is when he last walked away from that one.
	hinted  bool
	leftDay int
}

// BoardsWon counts those of a town's yard.
func (g *Game) BoardsWon(town *Town) int {
	if !g.Visited(town) {
		return 0
	}
	return g.dealing[town].yard.won
}

// BoardsLeft returns those of a town's yard that are yet to be won, in their order.
func (g *Game) BoardsLeft(town *Town) []YardBoard { return town.Yard.Boards[g.BoardsWon(town):] }

// DueBoards returns those that are left and that the town's story has come to.
func (g *Game) DueBoards(town *Town) []YardBoard {
	boards := g.BoardsLeft(town)
	if early := slices.IndexFunc(boards, func(b YardBoard) bool { return b.After > g.RequestsMet(town) }); early >= 0 {
		return boards[:early]
	}
	return boards
}

// Inviting reports whether the yard here has a board that the hunter has not walked away from today.
func (g *Game) Inviting() bool {
	return g.canPlay() == nil && g.dealing[g.Town].yard.leftDay != g.Day
}

// YardGives returns how many of an item the next two boards that are due here would win, if the yard is Inviting, and how many
// of the two that takes. It leaves out the hard boards that come after the town's story.
func (g *Game) YardGives(item Item) (count, takes int) {
	const foresight = 2
	if !g.Inviting() {
		return 0, 0
	}
	boards := g.DueBoards(g.Town)
	for i, b := range boards[:min(foresight, len(boards))] {
		for _, s := range b.Prize {
			if s.Item == item && b.After < len(g.Town.Requests) {
				count, takes = count+s.Count, i+1
			}
		}
	}
	return count, takes
}

func (g *Game) canPlay() error { return refuseIf(len(g.BoardsLeft(g.Town)) == 0, YardWon) }

func (g *Game) beginBout() {
	record := g.dealing[g.Town].yard
	b := &g.Town.Yard.Boards[record.won]
	g.Hunter.dropOrders()
	g.Bout = &Bout{yard.NewPlay(b.board), b, record.won, record.hinted}
}

// YardAct is what can be done in a yard besides a step. Its value is a stable id.
type YardAct string

// The acts. AskHint takes back the moves that have led astray, after which Bout.Best has the next.
const (
	TakeBack  YardAct = "undo"
	StartOver YardAct = "restart"
	AskHint   YardAct = "hint"
	PlayNext  YardAct = "next"
	LeaveYard YardAct = "leave"
)

// InYard does something in the yard that the hunter is in.
func (g *Game) InYard(act YardAct) error {
	b, record := g.Bout, &g.dealing[g.Town].yard
	switch {
	case b == nil:
		return NotHere
	case act == LeaveYard:
		if g.Bout = nil; !b.Won() {
			record.leftDay = g.Day
		}
	case act == PlayNext && b.Won():
		if err := g.canPlay(); err != nil {
			return err
		}
		g.beginBout()
	case b.Won():
		return AlreadyDone
	case act == TakeBack:
		b.Undo(1)
	case act == StartOver:
		b.Undo(len(b.Moves))
	case act == AskHint:
		b.Hinted, record.hinted = true, true
		b.Undo(b.Astray())
	default:
		return NoJob
	}
	return nil
}

// stride is Step in a yard. The winning one brings the prize.
func (g *Game) stride(way grid.Cell) error {
	b := g.Bout
	if err := b.Step(way); err != nil || !b.Won() {
		return err
	}
	g.dealing[g.Town].yard = yardRecord{won: b.Number + 1}
	g.Done[Play]++
	g.Receive(b.Earned(), b.Prize...)
	return nil
}

// Earned returns the tip, unless it is forgone.
func (b *Bout) Earned() int {
	if b.Hinted {
		return 0
	}
	return b.Tip
}
