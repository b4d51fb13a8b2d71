package road

import (
	"errors"
	"fmt"
	"strings"

	"homeward/world/grid"
)

// Tempo is the ticks that a model player spends on each move, thinking included and walking not.
type Tempo int

// The tempos that levels are designed for.
const (
	Practised Tempo = 72  // 1.2 s
	Beginner  Tempo = 120 // 2 s
)

// String returns the tempo in seconds.
func (t Tempo) String() string { return fmt.Sprintf("%.3g", float64(t)/TicksPerSecond) }

// Level is a board to play and what is known about it. It does not change once built.
type Level struct {
	ID       string // lower-case letters, digits and hyphens; saves and catalogue keys use it
	Town     string // the landscape of a level that is in no chapter, if it names one
	Start    Position
	Tempo    Tempo    // at which both plans win, with the horse at the Steady pace
	Solution Plan     // the shortest known way home
	Proven   bool     // no shorter one exists at this Tempo
	Bonus    Plan     // a way home by the horseshoe
	Comments []string // the file's comment lines
}

// Par returns the number of moves that earns the second star.
func (l *Level) Par() int { return len(l.Solution) }

// ShoePar returns the par for a run that collects the horseshoe.
func (l *Level) ShoePar() int { return max(l.Par(), len(l.Bonus)) }

// NameKey returns the catalogue key of a designed level's name.
func (l *Level) NameKey() string { return "road.level." + l.ID + ".name" }

// TipKey returns the catalogue key of a designed level's one-line tip.
func (l *Level) TipKey() string { return "road.level." + l.ID + ".tip" }

// String returns the level as the text that Parse reads.
func (l *Level) String() string {
	var b strings.Builder
	for _, comment := range l.Comments {
		b.WriteString(comment + "\n")
	}
	fmt.Fprintf(&b, "id %s\n", l.ID)
	if l.Town != "" {
		fmt.Fprintf(&b, "town %s\n", l.Town)
	}
	fmt.Fprintf(&b, "%stempo %s\n", &l.Start, l.Tempo)
	if l.Par() > 0 {
		proof := ""
		if l.Proven {
			proof = " proven"
		}
		fmt.Fprintf(&b, "par %d%s\nsolution %s\n", l.Par(), proof, l.Solution)
	}
	if len(l.Bonus) > 0 {
		fmt.Fprintf(&b, "bonus %s\n", l.Bonus)
	}
	return b.String()
}

// String returns the board, horse, hunter and wolf lines of a level file.
func (p *Position) String() string {
	var b strings.Builder
	b.WriteString("board\n")
	for y := range int(p.height) {
		var row strings.Builder
		for x := range int(p.width) {
			fmt.Fprintf(&row, "%-4s", p.At(grid.Cell{X: x, Y: y}))
		}
		fmt.Fprintf(&b, "  %s\n", strings.TrimSpace(row.String()))
	}
	horse, exit := p.Horse()
	fmt.Fprintf(&b, "horse %s %s\nhunter %s\n", CellName(horse), exit, CellName(p.Hunter()))
	for c, heading := range p.Wolves() {
		fmt.Fprintf(&b, "wolf %s %s\n", CellName(c), heading)
	}
	return b.String()
}

// Validate returns what makes a position unfit to start from, or nil.
func (p *Position) Validate() error {
	errs := []error{p.validateTiles(), p.validateHorse(), p.validateHunter()}
	for i := range int(p.pack) {
		errs = append(errs, p.validateWolf(i))
	}
	return errors.Join(errs...)
}

func (p *Position) validateTiles() error {
	homes, shoes := 0, 0
	for c := range grid.Cells(p.Bounds()) {
		tile := p.At(c)
		if tile.Ground() == Home {
			homes++
		}
		if tile.Thing() == Horseshoe {
			if shoes++; shoes > 1 || !tile.Ground().IsRoad() {
				return fmt.Errorf("horseshoe at %s: a board has at most one, on a road", CellName(c))
			}
		}
	}
	if homes != 1 {
		return fmt.Errorf("the board needs one home (H) and has %d", homes)
	}
	return nil
}

func (p *Position) validateHorse() error {
	tile := p.tiles[p.horse.at]
	if _, ok := tile.Ground().Through(p.horse.heading); !ok {
		return fmt.Errorf("the horse must stand on a road with a gate to the %s", p.horse.heading)
	}
	if thing := tile.Thing(); thing.IsObstacle() || thing == Horseshoe {
		return fmt.Errorf("the horse cannot start on a %s", thing)
	}
	return nil
}

func (p *Position) validateHunter() error {
	if !p.tiles[p.hunter].Walkable() {
		return errors.New("the hunter must stand on a tile without an obstacle")
	}
	return nil
}

func (p *Position) validateWolf(i int) error {
	if at := p.wolves[i].at; !p.suitsWolf(at) || at == p.horse.at {
		return errors.New("a wolf must stand on a tile without an obstacle, the horse or home")
	}
	return nil
}
