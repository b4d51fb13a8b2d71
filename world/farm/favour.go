package farm

import (
	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// FavourKind is what a favour asks. Its value is a stable id.
type FavourKind string

// The favours: to find something that was left at a building, to catch the animal that has run off
// with it, and to take a message to someone.
const (
	Search  FavourKind = "search"
	Chase   FavourKind = "chase"
	Message FavourKind = "message"
)

// Favour is a small thing that someone would like done today. It takes no goods and no daylight.
type Favour struct {
	Kind FavourKind
	From string
	// Target is the id of the building, the animal or the person, and In is their town.
	Target string
	In     *Town
	Reward int
	// Taken is set once the hunter has heard it.
	Taken bool
}

// Obliged says that a search or a chase has ended well at a cell. A message ends in a Line.
type Obliged struct {
	Favour Favour
	Cell   grid.Cell
}

// Bolted says that an animal has got away from the hunter, for now.
type Bolted struct{ Cell grid.Cell }

// Favour returns what is still to be done for a town today. There is one a day, from the second
// day on, once the town's first request is met.
func (g *Game) Favour(town *Town) (f Favour, open bool) {
	d := g.dealing[town]
	if g.Day == 1 || g.RequestsMet(town) == 0 || d.favourDay == g.Day && d.favourDone {
		return f, false
	}
	luck := int(g.luck(town, g.Day, favourLuck) >> 40)
	people := town.people()
	// The kinds take turns and so do the people, a step out each round, so that every pairing comes before any comes again.
	kinds := [...]FavourKind{Search, Chase, Message}
	turn := g.Day + int(town.whim%3)
	f = Favour{
		Kind: kinds[turn%len(kinds)], From: people[(turn+turn/len(kinds))%len(people)].ID,
		In: town, Reward: g.Rules.Favours.Pay, Taken: d.favourDay == g.Day,
	}
	switch luck /= len(people); {
	case f.Kind == Search:
		f.Target = town.sight(luck)
	case f.Kind == Message:
		g.address(&f, luck)
	case len(town.Animals) > 0:
		f.Target = town.Animals[luck%len(town.Animals)].ID
	}
	return f, f.Target != "" && f.Target != f.From
}

// sight returns the id of one of the buildings that are there to be looked at, if there are any.
func (t *Town) sight(luck int) (id string) {
	var best uint64
	for i, b := range t.Buildings {
		if lot := world.Hash(0, luck, i); b.Job == Look && lot >= best {
			id, best = b.ID, lot
		}
	}
	return id
}

// address picks who a message is for: someone along the line, or a neighbour if the train does not run there.
func (g *Game) address(f *Favour, luck int) {
	towns := g.Rules.Towns
	if far := towns[luck%len(towns)]; far != f.In && g.Runs(far) {
		f.In, f.Reward = far, g.Rules.Favours.FarPay
	}
	people := f.In.people()
	if f.Target = people[luck/len(towns)%len(people)].ID; f.Target == f.From {
		f.Target = people[(luck/len(towns)+1)%len(people)].ID
	}
}

// HasFavour reports whether a resident has one to ask.
func (g *Game) HasFavour(r *Resident) bool {
	f, open := g.Favour(g.Town)
	return open && !f.Taken && f.From == r.ID
}

func (g *Game) askFavour() Line {
	d := g.dealing[g.Town]
	d.favourDay, d.favourDone = g.Day, false
	f, _ := g.Favour(g.Town)
	return Line{ID: "ask", Favour: f}
}

// Sought reports whether the building, animal or person of this town with an id is the target of a
// favour that the hunter has taken on.
func (g *Game) Sought(id string) bool { return g.seeker(id) != nil }

// Heeds reports whether there is any point in going up to a resident.
func (g *Game) Heeds(r *Resident) bool {
	return r.Persona != nil || g.Sought(r.ID) && g.Resident(r.ID) == r
}

// seeker returns the town that a favour with a target here was asked in, or nil.
func (g *Game) seeker(target string) *Town {
	for _, town := range g.Rules.Towns {
		if f, open := g.Favour(town); open && f.Taken && f.In == g.Town && f.Target == target {
			return town
		}
	}
	return nil
}

// oblige ends the favour that a target is sought for. The thanks come at once, to spare the walk back.
func (g *Game) oblige(target string) Favour {
	town := g.seeker(target)
	f, _ := g.Favour(town)
	g.dealing[town].favourDone = true
	g.earn(f.Reward)
	g.bond(f.From).points += g.Rules.Friendship.Favour
	return f
}

// pounce has a sought animal bolt, until it has had enough.
func (g *Game) pounce(r *Resident) {
	const bolts, boltTicks = 2, 9
	if r.bolts == bolts {
		g.emit(Obliged{g.oblige(r.ID), r.Cell})
		return
	}
	r.bolts++
	r.pace(boltTicks)
	r.Path = g.escapeRoute(r)
	g.emit(Bolted{r.Cell})
}

// escapeRoute leads to a cell in plain view, a short run away and far from the hunter.
func (g *Game) escapeRoute(r *Resident) []grid.Cell {
	const run, whim = 7, 4
	to, best := r.Cell, 0
	for _, reach := range g.Map.Range(nil, r.Cell, run) {
		cell := reach.Cell
		score := pathfind.Four.Distance(cell, g.Hunter.Cell) + int(world.Hash(g.seed+uint64(g.ticks), cell.X, cell.Y)>>40)%whim
		if score > best && g.inTheOpen(cell) && !g.taken(cell) && g.Map.At(cell).Ground != Rail {
			to, best = cell, score
		}
	}
	path, _, _ := g.Map.Path(nil, r.Cell, to)
	return path
}
