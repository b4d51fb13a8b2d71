package cave

import "errors"

// Gear is a set of things made at a camp. None of them changes where the hunter can get to.
type Gear uint8

// The pieces of gear.
const (
	// Lodestone draws in the small gems within lodestoneRange.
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
	ID   string
	Gear Gear
	// Gems is its price to someone who has all its ores.
	Gems int
	Ores []Amount
}

// GemsPerOre is how many gems make up for each piece of ore that a recipe lacks.
const GemsPerOre = 5

var recipes = []Recipe{
	{"lodestone", Lodestone, 12, []Amount{{"iron", 3}}},
	{"helmet", Helmet, 20, []Amount{{"iron", 8}}},
	{"flask", Flask, 20, []Amount{{"amber", 5}}},
	{"pendulum", Pendulum, 20, []Amount{{"ice-crystal", 4}}},
	{"cloak", Cloak, 25, []Amount{{"sulphur", 3}}},
	{"edge", Edge, 25, []Amount{{"obsidian", 4}, {standIn, 3}}},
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
	case g.Haul[Gems] < g.GemsFor(r):
		return ErrShort
	}
	return nil
}

// GemsFor returns the gems that a recipe takes with the ore that is in the haul.
func (g *Game) GemsFor(r Recipe) int {
	gems := r.Gems
	for _, ore := range r.Ores {
		gems += GemsPerOre * max(0, ore.Count-g.Haul[ore.Item])
	}
	return gems
}

// Make turns part of the haul into gear, at the camp where he stands.
func (g *Game) Make(r Recipe) error {
	if !g.AtCamp() {
		return ErrNoCamp
	}
	if err := g.CanMake(r); err != nil {
		return err
	}
	g.Haul[Gems] -= g.GemsFor(r)
	for _, ore := range r.Ores {
		if has := g.Haul[ore.Item]; has > 0 {
			g.Haul[ore.Item] = max(0, has-ore.Count)
		}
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

// drawn reports whether the Lodestone pulls in a thing: a gem that is near, with nothing in between. A big one must be earned.
func (s *Stage) drawn(t *Thing) bool {
	return t.Kind == Gem && t.Count == 1 && !t.Done && s.Gear.Has(Lodestone) && s.Hunter.Box().Grown(lodestoneRange).Overlaps(t.Box()) && s.inSight(t)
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
