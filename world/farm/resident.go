package farm

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Persona describes someone who can be talked to.
type Persona struct {
	ID        string
	StepTicks int `toml:"step-ticks"`
	// An Animal posts no errands.
	Animal       bool
	Loves, Likes []Item
	Present      Stack
	// Chats is the number of their lines of small talk. Happy and Cross list the lines said with those faces.
	Chats        int
	Happy, Cross []string
}

// Resident is a person or an animal going about their day. Nobody ever blocks the hunter.
type Resident struct {
	ID string
	// Persona is nil for an animal that has nothing to say.
	Persona *Persona
	Walker

	round      []Spot
	stop, rest int
	// amble is their usual pace, and bolts how often they have run from the hunter.
	amble, bolts int
}

func (g *Game) placeResidents() {
	g.Residents = nil
	add := func(id string, persona *Persona, round []Spot, stepTicks int) {
		r := &Resident{ID: id, Persona: persona, round: round, amble: stepTicks}
		if g.Dark() {
			r.stop = len(round) - 1
		}
		r.Walker = standAt(round[r.stop].Cell(), stepTicks)
		g.Residents = append(g.Residents, r)
		g.rest(r)
	}
	for i := range g.Town.Residents {
		persona := &g.Town.Residents[i]
		add(persona.ID, persona, g.Town.Rounds[i], persona.StepTicks)
	}
	for _, animal := range g.Town.Animals {
		add(animal.ID, nil, animal.Round, animal.StepTicks)
	}
}

func (g *Game) rest(r *Resident) {
	const least, spread = 240, 420
	r.rest = least + int(world.Hash(g.seed, g.ticks, r.Cell.X)%spread)
}

// beside reports whether a resident is within a step of the hunter.
func (g *Game) beside(r *Resident) bool { return pathfind.Four.Distance(r.Cell, g.Hunter.Cell) <= 1 }

func (g *Game) advanceResident(r *Resident) {
	const lookAhead, earshot = 3, 3
	h := &g.Hunter
	if !r.Walking() {
		r.pace(r.amble)
	}
	switch {
	case r.Stepping(), r.Running() && g.Map.Passable(r.Path[0]):
		// An animal that is cornered bolts between his legs.
	case len(h.Orders) > 0 && h.Orders[0].To == r && pathfind.Four.Distance(r.Cell, h.Cell) <= earshot:
		// Someone who is being followed stops when they notice.
		r.Path = nil
	case r.Cell == h.Cell || slices.Contains(h.Path[:min(lookAhead, len(h.Path))], r.Cell):
		g.stepAside(r)
	case len(r.Path) > 0:
		if g.taken(r.Path[0]) {
			r.Path = nil
		}
	case r.rest > 0:
		r.rest--
	default:
		if r.stop = (r.stop + 1) % len(r.round); g.Dark() {
			r.stop = len(r.round) - 1
		}
		r.Path, _, _ = g.Map.Path(nil, r.Cell, r.round[r.stop].Cell())
		g.rest(r)
		return
	}
	r.advance()
}

func (g *Game) stepAside(r *Resident) {
	r.Path = nil
	for cell := range g.Map.Neighbours(r.Cell) {
		if !g.taken(cell) && !slices.Contains(g.Hunter.Path, cell) {
			r.Path = []grid.Cell{cell}
			return
		}
	}
}

// taken reports whether a cell is solid, or has someone on it.
func (g *Game) taken(cell grid.Cell) bool {
	return !g.Map.Passable(cell) || cell == g.Hunter.Cell ||
		slices.ContainsFunc(g.Residents, func(r *Resident) bool { return r.Cell == cell })
}

// Resident returns the resident of this town who has an id, or nil.
func (g *Game) Resident(id string) *Resident {
	if i := slices.IndexFunc(g.Residents, func(r *Resident) bool { return r.ID == id }); i >= 0 {
		return g.Residents[i]
	}
	return nil
}
