package road

import (
	"fmt"
	"strings"

	"homeward/world/grid"
)

// The letters of the level format, indexed by Ground and by Thing. Spaces are unused values.
const (
	groundLetters = " _.Lx|F HJ- 7"
	thingLetters  = " TBapcbU"
	pinLetter     = '*'
)

// String returns the tile as a level file writes it.
func (t Tile) String() string {
	text := string(groundLetters[t.Ground()])
	if t.Pinned() {
		text += string(pinLetter)
	}
	if t.Thing() != Nothing {
		text += string(thingLetters[t.Thing()])
	}
	return text
}

// Valid reports whether a level file can hold the tile.
func (t Tile) Valid() bool {
	if int(t.Ground()) >= len(groundLetters) {
		return false
	}
	_, err := parseTile(t.String())
	return err == nil
}

func parseTile(word string) (Tile, error) {
	ground := strings.IndexByte(groundLetters, word[0])
	if ground <= 0 {
		return 0, fmt.Errorf("%.20q is not a tile, which starts with one of _ . x H - | L F 7 J", word)
	}
	tile := Ground(ground).Tile()
	for _, letter := range word[1:] {
		switch thing := strings.IndexRune(thingLetters, letter); {
		case ground == int(Gap) || ground == int(Home):
			return 0, fmt.Errorf("tile %.20q: a gap or home takes no pin and holds nothing", word)
		case letter == pinLetter && !tile.Pinned():
			tile = tile.Pin()
		case thing > 0 && tile.Thing() == Nothing:
			tile = tile.With(Thing(thing))
		default:
			return 0, fmt.Errorf("tile %.20q: after the ground come at most a * and one of T B a p c b U", word)
		}
	}
	return tile, nil
}

// CellName returns a cell as a level file writes it: a1 is the top left, b1 is to its right.
func CellName(c grid.Cell) string { return fmt.Sprintf("%c%d", 'a'+c.X, c.Y+1) }

func parseCell(word string) (grid.Cell, error) {
	if len(word) == 2 {
		if c := (grid.Cell{X: int(word[0]) - 'a', Y: int(word[1]) - '1'}); spotOf(c) != nowhere {
			return c, nil
		}
	}
	return grid.Cell{}, fmt.Errorf("%.20q is not a cell from a1 to %s", word, CellName(grid.Cell{X: MaxWidth - 1, Y: MaxHeight - 1}))
}

func parseDir(word string) (Dir, error) {
	if d := strings.Index(dirLetters, word); d >= 0 && len(word) == 1 {
		return Dir(d), nil
	}
	return 0, fmt.Errorf("%.20q is not a direction: N, E, S or W", word)
}

func (a Action) String() string {
	return [...]string{"idle", "walk", "slide", "take", "clear", "feed", "toss"}[a]
}

// String returns the move as a level file writes it: c3N, take:a2, clear:d2, feed or toss:b4.
func (m Move) String() string {
	switch m.Action {
	case Slide:
		return CellName(m.Cell) + m.Dir.String()
	case Feed:
		return m.Action.String()
	default:
		return m.Action.String() + ":" + CellName(m.Cell)
	}
}

// ParseMove is the inverse of Move.String.
func ParseMove(word string) (m Move, err error) {
	if word == Feed.String() {
		return Move{Action: Feed}, nil
	}
	for _, m.Action = range []Action{Walk, Take, Clear, Toss} {
		if cell, ok := strings.CutPrefix(word, m.Action.String()+":"); ok {
			m.Cell, err = parseCell(cell)
			return m, err
		}
	}
	if len(word) != 3 {
		return Move{}, fmt.Errorf("%.20q is not a move such as c3N, take:a2, clear:d2, feed or toss:b4", word)
	}
	m.Action = Slide
	if m.Cell, err = parseCell(word[:2]); err == nil {
		m.Dir, err = parseDir(word[2:])
	}
	return m, err
}

// PlannedMove is a move of a Plan.
type PlannedMove struct {
	Move
	Waits int // beats to let pass between the move before and this one
}

// Plan is a list of counted moves, after which the horse is left to walk.
type Plan []PlannedMove

const waitWord = "w"

// String returns the plan as a level file writes it, with a w for each beat waited.
func (p Plan) String() string {
	words := make([]string, len(p))
	for i, m := range p {
		words[i] = strings.Repeat(waitWord+" ", m.Waits) + m.String()
	}
	return strings.Join(words, " ")
}

// maxPlanWords bounds the time that replaying a plan from a file can take.
const maxPlanWords = 300

// ParsePlan is the inverse of Plan.String.
func ParsePlan(text string) (Plan, error) {
	words := strings.Fields(text)
	if len(words) > maxPlanWords {
		return nil, fmt.Errorf("%d moves and waits are more than %d", len(words), maxPlanWords)
	}
	var plan Plan
	waits := 0
	for _, word := range words {
		if word == waitWord {
			waits++
			continue
		}
		m, err := ParseMove(word)
		if err != nil {
			return nil, err
		}
		if m.Action == Walk {
			return nil, fmt.Errorf("%q: walks are not written, as the hunter walks to each move", word)
		}
		plan, waits = append(plan, PlannedMove{m, waits}), 0
	}
	return plan, nil
}
