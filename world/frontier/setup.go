package frontier

import (
	"fmt"
	"slices"

	"homeward/world"
)

// Control says who gives a seat's commands. The rules treat all alike.
type Control string

// A person, and the computer's three strengths.
const (
	Person Control = "person"
	Easy   Control = "easy"
	Normal Control = "normal"
	Hard   Control = "hard"
)

// Controls lists them in menu order.
func Controls() []Control { return []Control{Person, Easy, Normal, Hard} }

// Seat is a place at the table.
type Seat struct {
	Control Control `json:"control"`
	// A seat that Hauls pays for rail in timber and iron, and makes no settlers. It gets all three by Fund and Recruit.
	Hauls bool `json:"hauls,omitempty"`
}

// Setup is the choices that make a game. The same rules and setup give the same game.
type Setup struct {
	Seed          uint64
	Shape         string
	Width, Height int
	Seats         []Seat
}

// Quick returns the setup of a standard game: one person against the computer at its normal strength.
func (r *Rules) Quick(seed uint64) Setup {
	size := r.Sizes.Find(r.Start.Size)
	seats := slices.Repeat([]Seat{{Control: Normal}}, r.Start.Seats)
	seats[0].Control = Person
	return Setup{seed, r.Shapes[0].ID, size.Width, size.Height, seats}
}

const minSide, maxSide = 14, 128

func fitsMap(width, height int) bool {
	return between(width, minSide, maxSide) && between(height, minSide, maxSide)
}

// MostSeats returns how many seats a size of map has room for.
func MostSeats(width, height int) int {
	const hexesPerSeat = 45
	return min(MaxSeats, (width-2*deepest)*(height-2*deepest)/hexesPerSeat)
}

func checkSeats(seats []Seat) error {
	if !between(len(seats), 1, MaxSeats) {
		return fmt.Errorf("a game has 1 to %d seats, not %d", MaxSeats, len(seats))
	}
	for i, seat := range seats {
		if !slices.Contains(Controls(), seat.Control) {
			return fmt.Errorf("seat %d: unknown control %q", i+1, seat.Control)
		}
	}
	return nil
}

// New returns the first turn of a game.
func New(rules *Rules, s Setup) (*Game, error) { return NewInSteps(rules, s, func() {}) }

// NewInSteps is New for a caller who must not be held up by a large map. It calls step after each
// pass over the map's hexes.
func NewInSteps(rules *Rules, s Setup, step func()) (*Game, error) {
	shape := rules.Shapes.Find(s.Shape)
	switch err := checkSeats(s.Seats); {
	case err != nil:
		return nil, err
	case shape == nil:
		return nil, fmt.Errorf("unknown shape %q", s.Shape)
	case !fitsMap(s.Width, s.Height):
		return nil, fmt.Errorf("a map is %d to %d hexes a side, not %dx%d", minSide, maxSide, s.Width, s.Height)
	case len(s.Seats) > MostSeats(s.Width, s.Height):
		return nil, fmt.Errorf("a %dx%d map has room for %d seats, not %d", s.Width, s.Height, MostSeats(s.Width, s.Height), len(s.Seats))
	}
	m := &maker{rules: rules, shape: shape, setup: s, luck: world.NewRand(s.Seed), step: step}
	if !m.make() {
		return nil, fmt.Errorf("seed %d gives no %s with room for %d seats", s.Seed, s.Shape, len(s.Seats))
	}
	step()
	g := newGame(rules, s.Seed, m.land, s.Seats)
	for _, at := range m.towns {
		g.settle(g.sides[Free], at, "", rules.Town.People)
	}
	g.wakeWolves()
	for i, p := range g.Players {
		p.Purse.Gold = rules.Start.Gold + rules.Start.TurnGold*i/len(g.Players)
		for _, id := range shape.Techs {
			p.learn(rules.Techs.Find(id).bit)
		}
		for _, kind := range rules.Start.Units {
			g.enlist(p.ID, rules.Units.Find(kind), m.starts[i])
		}
		p.survey(m.starts[i], rules.Start.Survey)
	}
	g.relink()
	return g, nil
}

func (g *Game) wakeWolves() {
	for _, den := range g.dens {
		g.enlist(Wild, g.Rules.Units.Find(g.Rules.Wolves.Unit), den)
	}
}
