package cave

import "errors"

// Gear is a set of things made at a camp. None of them changes where the hunter can get to.
type Gear uint8

// The pieces of gear.
const (
	// Lodestone draws in the gems within lodestoneRange.
	Lodestone Gear = 1 << iota
	// Helmet adds a heart.
	Helmet
	// Flask restores a heart at each new lamp that he rests by.
	Flask
	// Pendulum has the map show where each treasure lies.
	Pendulum
	// Cloak keeps embers from hurting.
	Cloak
	// Edge adds a swing's work to each blow, except on the guardian.
	Edge
)

const lodestoneRange = 5 * TileSide / 2

// Has reports whether a piece is in the set.
func (g Gear) Has(piece Gear) bool { return g&piece != 0 }

// Amount is so many of an item.
type Amount struct {
	Item  Item
	Count int
}

// Recipe is what a piece of gear takes out of the haul.
type Recipe struct {
	// ID names it in saves and texts.
	ID    string
	Gear  Gear
	Takes []Amount
}

var recipes = []Recipe{
	{"lodestone", Lodestone, []Amount{{Gems, 12}, {"iron", 3}}},
	{"helmet", Helmet, []Amount{{Gems, 20}, {"iron", 8}}},
	{"flask", Flask, []Amount{{Gems, 20}, {"amber", 5}}},
	{"pendulum", Pendulum, []Amount{{Gems, 20}, {"ice-crystal", 4}}},
	{"cloak", Cloak, []Amount{{Gems, 25}, {"sulphur", 3}}},
	{"edge", Edge, []Amount{{Gems, 25}, {"obsidian", 4}, {standIn, 3}}},
}

// Recipes returns them in the order in which their makings are found. The caller must not change them.
func Recipes() []Recipe { return recipes }

// The refusals of Make, besides ErrNoCamp.
var (
	ErrNoBench = errors.New("on the Journey, finds go home in the bag")
	ErrMade    = errors.New("he has that already")
	ErrShort   = errors.New("the haul lacks what that takes")
)

// HasBench reports whether gear is made in this game.
func (g *Game) HasBench() bool { return g.mode == Alone }

// CanMake returns why a recipe would be refused at a camp, or nil.
func (g *Game) CanMake(r Recipe) error {
	switch {
	case !g.HasBench():
		return ErrNoBench
	case g.Gear.Has(r.Gear):
		return ErrMade
	}
	for _, need := range r.Takes {
		if g.Haul[need.Item] < need.Count {
			return ErrShort
		}
	}
	return nil
}

// Make turns part of the haul into gear, at the camp where he stands.
func (g *Game) Make(r Recipe) error {
	if !g.AtCamp() {
		return ErrNoCamp
	}
	if err := g.CanMake(r); err != nil {
		return err
	}
	for _, need := range r.Takes {
		g.Haul[need.Item] -= need.Count
	}
	g.done[r.ID] = true
	g.wear(r.Gear)
	g.Hunter.Hearts = g.maxHearts
	return nil
}

func (g *Game) wear(piece Gear) {
	if g.Gear |= piece; piece == Helmet {
		g.maxHearts++
	}
}

// drawn reports whether the Lodestone pulls in a thing: a gem that is near, with nothing in between.
func (s *Stage) drawn(t *Thing) bool {
	return t.Kind == Gem && !t.Done && s.Gear.Has(Lodestone) && s.Hunter.Box().Grown(lodestoneRange).Overlaps(t.Box()) && s.inSight(t)
}

// inSight reports whether no wall lies between the hunter and a thing within a few tiles of him.
func (s *Stage) inSight(t *Thing) bool {
	const steps = 8
	from := t.Centre()
	way := s.Hunter.Centre().Sub(from)
	for i := range Fix(steps) {
		if kind := s.Tile(from.Add(Vec{way.X * i / steps, way.Y * i / steps}).Cell()); kind.Solid() || kind == Veil {
			return false
		}
	}
	return true
}
