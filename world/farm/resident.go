package farm

import (
	"slices"
	"strconv"

	"homeward/world"
	"homeward/world/grid"
)

// Mood is the face that goes with a line.
type Mood string

// The moods.
const (
	Calm  Mood = "calm"
	Happy Mood = "happy"
	Cross Mood = "cross"
)

// Persona describes a resident.
type Persona struct {
	ID        string
	Round     []Spot
	StepTicks int `toml:"step-ticks"`
	// Chat has the mood of each line of small talk. An animal that has none cannot be talked to.
	Chat []Mood
	// Trades is set for a stallkeeper.
	Trades bool
}

// Resident is a person or an animal going about their day. Nobody ever blocks the hunter.
type Resident struct {
	*Persona
	Walker

	stop, rest int
}

// Spoke says that a resident has said a line: chat-N, or ask- or thanks- and a request's id.
type Spoke struct {
	Who, Line string
	Mood      Mood
	// Reward is the coins that came with the line.
	Reward int
}

func (g *Game) placeResidents() {
	g.Residents = nil
	for i := range g.Rules.Home.Residents {
		persona := &g.Rules.Home.Residents[i]
		r := &Resident{Persona: persona, Walker: standAt(persona.Round[0].Cell(), persona.StepTicks)}
		g.Residents = append(g.Residents, r)
		g.rest(r)
	}
}

func (g *Game) rest(r *Resident) {
	const least, spread = 240, 420
	r.rest = least + int(world.Hash(g.seed, g.ticks, r.Cell.X)%spread)
}

func (g *Game) advanceResident(r *Resident) {
	h := &g.Hunter
	switch {
	case r.Stepping():
	case len(h.Orders) > 0 && h.Orders[0].To == r:
		// Someone who is being walked up to waits.
		r.Path = nil
	case r.Cell == h.Cell || len(h.Path) > 0 && slices.Contains(h.Path[:min(3, len(h.Path))], r.Cell):
		g.stepAside(r)
	case len(r.Path) > 0:
		if g.taken(r.Path[0]) {
			r.Path = nil
		}
	case r.rest > 0:
		r.rest--
	default:
		r.stop = (r.stop + 1) % len(r.Round)
		r.Path, _, _ = g.Map.Path(nil, r.Cell, r.Round[r.stop].Cell())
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

// Resident returns the first resident with an id, or nil.
func (g *Game) Resident(id string) *Resident {
	if i := slices.IndexFunc(g.Residents, func(r *Resident) bool { return r.ID == id }); i >= 0 {
		return g.Residents[i]
	}
	return nil
}

// Request returns the open request, or nil when all are met, and whether the player has heard it.
func (g *Game) Request() (request *Request, asked bool) {
	if g.request == len(g.Rules.Requests) {
		return nil, false
	}
	return &g.Rules.Requests[g.request], g.asked
}

// HasNews reports whether a resident has a request to make, or can be handed what they asked for.
func (g *Game) HasNews(r *Resident) bool {
	request, asked := g.Request()
	return request != nil && request.From == r.ID && (!asked || g.Goods[request.Item] >= request.Count)
}

func (g *Game) talk(r *Resident) {
	r.face(g.Hunter.Cell)
	g.rest(r)
	if len(r.Chat) == 0 {
		return
	}
	g.Done[Talk]++
	switch request, asked := g.Request(); {
	case !g.HasNews(r):
		line := g.chats[r.ID] % len(r.Chat)
		g.chats[r.ID]++
		g.emit(Spoke{Who: r.ID, Line: "chat-" + strconv.Itoa(line+1), Mood: r.Chat[line]})
	case !asked:
		g.asked = true
		g.emit(Spoke{Who: r.ID, Line: "ask-" + request.ID, Mood: Calm})
	default:
		g.Goods[request.Item] -= request.Count
		g.earn(request.Reward)
		g.request, g.asked = g.request+1, false
		g.emit(Spoke{Who: r.ID, Line: "thanks-" + request.ID, Mood: Happy, Reward: request.Reward})
	}
}
