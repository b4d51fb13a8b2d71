package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// KeptSite is a hex that waits for one seat, which may found on it or beside it. No other city may come near enough to crowd it.
type KeptSite struct {
	At  grid.Cell
	For PlayerID
}

func (k KeptSite) bars(seat PlayerID, at grid.Cell, spacing int) bool {
	d := Distance(k.At, at)
	return d < spacing && (seat != k.For || d > 1)
}

// Layout is a map that a campaign has made, and who stands where on it.
type Layout struct {
	// Land needs only terrain, ruins, dens and landmarks. The game takes it over, and adds resources.
	Land  *Map
	Homes []Home
	// Towns holds the free towns.
	Towns []Home
	Kept  []KeptSite
}

// Home is a city that stands from the start, and for a seat what else it has.
type Home struct {
	Seat
	At grid.Cell
	// Name is one of the rules' names, or empty for any.
	Name         string
	Units, Gifts []string
	// Survey is the radius that is charted around it.
	Survey int
}

// NewOn returns the first turn of a game on a layout, which must suit the rules.
func NewOn(rules *Rules, seed uint64, l Layout) *Game {
	(&maker{rules: rules, luck: world.NewRand(seed), land: l.Land}).scatterResources()
	var seats []Seat
	for _, home := range l.Homes {
		seats = append(seats, home.Seat)
	}
	g := newGame(rules, seed, l.Land, seats)
	g.Kept = l.Kept
	for _, town := range l.Towns {
		g.settle(g.sides[Free], town.At, town.Name, rules.Town.People)
	}
	g.wakeWolves()
	for i, home := range l.Homes {
		p := g.Players[i]
		for _, id := range home.Gifts {
			p.learn(rules.Gifts.Find(id).bit)
		}
		g.settle(p, home.At, home.Name, 1)
		for _, kind := range home.Units {
			g.enlist(p.ID, rules.Units.Find(kind), home.At)
		}
		p.survey(home.At, home.Survey)
	}
	g.relink()
	return g
}

// Fund sets the purse of a seat whose wealth is kept outside the game.
func (p *Player) Fund(purse Purse) {
	p.Purse = Purse{min(purse.Gold, maxAmount), min(purse.Timber, maxAmount), min(purse.Iron, maxAmount)}
}

// Holds reports whether the player has been granted a gift.
func (p *Player) Holds(gift *Gift) bool { return p.techs.holds(gift.bit) }

// Dens lists the wolves' dens, whether seen or not, for a campaign to spread rumours of.
func (g *Game) Dens() []grid.Cell { return g.dens }

// Favour is a command that a campaign gives for the active seat, having taken its price elsewhere. It must not come from a player.
type Favour interface {
	Command
	favour()
}

func (Grant) favour()   {}
func (Recruit) favour() {}
func (Survey) favour()  {}
func (Pave) favour()    {}
func (Settle) favour()  {}

// Settle is Found for a settler who may have no moves left.
type Settle struct{ Unit UnitID }

func (c Settle) check(g *Game) Refusal {
	if why := (Found{Unit: c.Unit}).check(g); why != NoMoves {
		return why
	}
	return ""
}

func (c Settle) apply(g *Game) { Found{Unit: c.Unit}.apply(g) }

// Grant hands over a gift.
type Grant struct{ Gift string }

func (c Grant) check(g *Game) Refusal {
	switch gift := g.Rules.Gifts.Find(c.Gift); {
	case gift == nil:
		return Unable
	case g.Player().Holds(gift):
		return KnownAlready
	}
	return ""
}

func (c Grant) apply(g *Game) {
	p, gift := g.Player(), g.Rules.Gifts.Find(c.Gift)
	p.learn(gift.bit)
	for _, u := range p.Units {
		p.watch(u.At, g.sight(u))
		p.unwatch(u.At, g.sight(u)-gift.Sight)
	}
}

// Recruit adds a unit at a city. It is the last of the seat's Units.
type Recruit struct {
	City CityID
	Kind string
}

func (c Recruit) check(g *Game) Refusal {
	city := g.Player().City(c.City)
	if city == nil || g.Rules.Units.Find(c.Kind) == nil {
		return Unable
	}
	if _, ok := g.room(g.Active, city.At); !ok {
		return NoRoom
	}
	return ""
}

func (c Recruit) apply(g *Game) { g.enlist(g.Active, g.Rules.Units.Find(c.Kind), g.city(c.City).At) }

// Survey charts the land around a hex.
type Survey struct {
	At     grid.Cell
	Radius int
}

func (Survey) check(*Game) Refusal { return "" }
func (c Survey) apply(g *Game)     { g.Player().survey(c.At, c.Radius) }

// Pave lays rail along some hexes, whoever's they are.
type Pave struct{ Line []grid.Cell }

func (c Pave) check(g *Game) Refusal {
	if slices.ContainsFunc(c.Line, func(at grid.Cell) bool { return !g.land.Contains(at) }) {
		return OffMap
	}
	return ""
}

func (c Pave) apply(g *Game) {
	p := g.Player()
	for _, at := range c.Line {
		if tile := g.land.At(at); !tile.Carries(Rail, p.ID) {
			tile.Rails |= p.ID.Set()
			g.alter(at, tile)
			p.survey(at, 0)
			g.emit(Laid{p.ID, at, Rail}, g.witnesses(at)|p.ID.Set())
		}
	}
}

// freight returns what a hex of rail costs a seat that Hauls.
func (p *Player) freight(t *Terrain) Purse {
	price := t.Freight
	for _, gift := range p.game.Rules.Gifts {
		if p.Holds(gift) && slices.Contains(gift.Fells, t.ID) {
			price.Timber /= 2
		}
	}
	return price
}

// PlanHaul returns a cheap and tidy rail through some stops for a seat that Hauls, each hex once, and its price.
// Unlike PlanWay it is surveyed on the ground, fog or no fog, and crosses a rival's land for the gold of
// three hexes of rail each. The hexes of paid count as laid.
func (g *Game) PlanHaul(p *Player, paid []grid.Cell, stops ...grid.Cell) (line []grid.Cell, price Purse, ok bool) {
	// The search weighs goods roughly by what they cost to come by.
	const timberForIron, goldForTimber, wayleaveHexes = 6, 8, 3
	priceAt := func(c grid.Cell) (Purse, bool) {
		tile, wayleave := g.land.At(c), Purse{}
		if tile.Carries(Rail, p.ID) && !tile.Centre || slices.Contains(paid, c) {
			return Purse{}, true
		}
		if tile.City != 0 && tile.Owner != p.ID && tile.Owner != Free && !tile.Centre {
			tile.City, wayleave.Gold = 0, wayleaveHexes*g.Rules.Rail.Gold
		}
		price, why := p.wayPrice(tile, Rail)
		return price.plus(wayleave, 1), why == ""
	}
	prices := pathfind.New(g.land.Bounds().Dx(), g.land.Bounds().Dy(), pathfind.Hex)
	for c := range grid.Cells(g.land.Bounds()) {
		cost := pathfind.Wall
		if price, ok := priceAt(c); ok {
			weight := price.Timber + timberForIron*price.Iron + price.Gold/goldForTimber
			cost = pathfind.Cost(min(int(^pathfind.Wall), 1+weight*g.clutter(c)/2))
		}
		prices.SetCost(c, cost)
	}
	line = append(line, stops[0])
	for i, to := range stops[1:] {
		leg, _, ok := prices.Path(nil, stops[i], to)
		if !ok {
			return nil, Purse{}, false
		}
		for _, c := range leg {
			if part, _ := priceAt(c); !slices.Contains(line, c) {
				line, price = append(line, c), price.plus(part, 1)
				prices.SetCost(c, 1)
			}
		}
	}
	return line, price, true
}

// clutter weighs a hex for new rail, in halves, so that lines share a bed or keep apart: side by side they look a tangle.
func (g *Game) clutter(at grid.Cell) int {
	if g.land.At(at).Rails != 0 {
		return 1
	}
	beside := 0
	for c := range g.land.Neighbours(at) {
		if g.land.At(c).Rails != 0 {
			beside++
		}
	}
	return max(2, 1+beside)
}
