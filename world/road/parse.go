package road

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"homeward/world/grid"
	"homeward/world/mapfile"
)

const (
	maxLevelBytes = 16 << 10
	maxIDLength   = 40
)

// Parse reads a level file; docs/road.md gives the format. An error names its line. A level need
// not have a solution yet, and one that it has is not tried: Verify does that.
func Parse(r io.Reader) (*Level, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, maxLevelBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxLevelBytes {
		return nil, fmt.Errorf("a level is at most %d bytes", maxLevelBytes)
	}
	p := parser{level: Level{Tempo: Practised}, lineOf: map[string]int{}}
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))) {
		p.line++
		if err := p.parseLine(strings.TrimSpace(line)); err != nil {
			return nil, atLine(p.line, err)
		}
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	return &p.level, nil
}

func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return mapfile.OnLine(line, err)
}

type parser struct {
	level     Level
	line      int
	lineOf    map[string]int // by keyword
	wolfLines []int
	inBoard   bool
	par       int
}

func (p *parser) parseLine(line string) error {
	if strings.HasPrefix(line, "#") {
		p.level.Comments = append(p.level.Comments, line)
		return nil
	}
	line, _, _ = strings.Cut(line, "#")
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil
	}
	keyword := words[0]
	// The dead zone's x is the one tile that starts with a small letter, and no keyword starts with it.
	if first := keyword[0]; p.inBoard && (first < 'a' || first >= 'x') {
		return p.parseRow(words)
	}
	if first, seen := p.lineOf[keyword]; seen && keyword != "wolf" {
		return fmt.Errorf("%s was already given on line %d", keyword, first)
	}
	p.lineOf[keyword], p.inBoard = p.line, keyword == "board"
	return p.parseField(keyword, words[1:])
}

func (p *parser) parseRow(words []string) error {
	board := &p.level.Start
	if len(words) > MaxWidth || board.height == MaxHeight {
		return fmt.Errorf("a board is at most %d tiles wide and %d high", MaxWidth, MaxHeight)
	}
	if board.height > 0 && len(words) != int(board.width) {
		return fmt.Errorf("this row has %d tiles and the first has %d (put spaces between tiles)", len(words), board.width)
	}
	board.width = uint8(len(words))
	board.height++
	for x, word := range words {
		tile, err := parseTile(word)
		if err != nil {
			return err
		}
		board.Set(grid.Cell{X: x, Y: int(board.height) - 1}, tile)
	}
	return nil
}

func (p *parser) parseField(keyword string, args []string) (err error) {
	l, value := &p.level, strings.Join(args, " ")
	switch keyword {
	case "id":
		l.ID = value
		if value == "" || len(value) > maxIDLength || strings.Trim(value, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			return fmt.Errorf("an id is 1 to %d small letters, digits and hyphens", maxIDLength)
		}
	case "town":
		if l.Town = strings.ToLower(value); TownIndex(l.Town) < 0 {
			return fmt.Errorf("%.20q is not a town, such as millbrook", value)
		}
	case "board":
		if value != "" {
			return errors.New("the board's rows start on the next line")
		}
	case "hunter":
		var c grid.Cell
		c, err = parseCell(value)
		l.Start.PlaceHunter(c)
	case "horse", "wolf":
		return p.parseWalker(keyword, args)
	case "tempo":
		l.Tempo, err = ParseTempo(value)
	case "par":
		value, l.Proven = strings.CutSuffix(value, " proven")
		if p.par, err = strconv.Atoi(value); err != nil || p.par < 1 {
			return errors.New(`par takes a number of moves and perhaps "proven"`)
		}
	case "solution":
		l.Solution, err = ParsePlan(value)
	case "bonus":
		l.Bonus, err = ParsePlan(value)
	default:
		return fmt.Errorf("%.20q is not one of id, town, board, horse, hunter, wolf, tempo, par, solution, bonus", keyword)
	}
	return err
}

// ParseTempo reads a tempo given in seconds.
func ParseTempo(text string) (Tempo, error) {
	seconds, err := strconv.ParseFloat(text, 64)
	if err == nil && seconds >= 0.5 && seconds <= 5 {
		return Tempo(math.Round(seconds * TicksPerSecond)), nil
	}
	return 0, fmt.Errorf("tempo %.20q is not a number of seconds from 0.5 to 5", text)
}

func (p *parser) parseWalker(keyword string, args []string) error {
	if len(args) != 2 {
		return fmt.Errorf("%s takes a cell and a direction, such as a2 E", keyword)
	}
	c, err := parseCell(args[0])
	if err != nil {
		return err
	}
	d, err := parseDir(args[1])
	if err != nil {
		return err
	}
	if keyword == "horse" {
		p.level.Start.PlaceHorse(c, d)
		return nil
	}
	if !p.level.Start.PlaceWolf(c, d) {
		return fmt.Errorf("a board has at most %d wolves", MaxWolves)
	}
	p.wolfLines = append(p.wolfLines, p.line)
	return nil
}

// finish makes the checks that need the whole file.
func (p *parser) finish() error {
	for _, keyword := range []string{"id", "board", "horse", "hunter"} {
		if p.lineOf[keyword] == 0 {
			return fmt.Errorf("the level has no %s line", keyword)
		}
	}
	board := &p.level.Start
	errs := []error{
		atLine(p.lineOf["board"], board.validateTiles()),
		atLine(p.lineOf["horse"], board.validateHorse()),
		atLine(p.lineOf["hunter"], board.validateHunter()),
	}
	for i, line := range p.wolfLines {
		errs = append(errs, atLine(line, board.validateWolf(i)))
	}
	if line := p.lineOf["par"]; line > 0 && p.par != p.level.Par() {
		errs = append(errs, atLine(line, fmt.Errorf("par is %d but the solution has %d moves", p.par, p.level.Par())))
	}
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return errs[i]
	}
	return nil
}
