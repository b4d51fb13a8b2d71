package frontier

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"homeward/pathfind"
	"homeward/world"
)

// Restore returns the game that a save holds, or says what makes it impossible under the rules.
func Restore(rules *Rules, s Save) (*Game, error) {
	switch {
	case s.Version != saveVersion:
		return nil, fmt.Errorf("version %d is not %d", s.Version, saveVersion)
	case len(s.Players) > maxPlayers || !between(int(s.Active), 0, len(s.Players)-1):
		return nil, fmt.Errorf("player %d of %d is to move", s.Active, len(s.Players))
	case !between(s.Turn, 1, rules.Goal.Turns):
		return nil, fmt.Errorf("turn %d is not from 1 to %d", s.Turn, rules.Goal.Turns)
	case !slices.Contains([]Outcome{Playing, Won, OutOfTime}, s.Outcome):
		return nil, fmt.Errorf("unknown outcome %q", s.Outcome)
	case !between(int(s.LastUnit), 0, maxAmount):
		return nil, fmt.Errorf("unit id %d is out of range", s.LastUnit)
	}
	land, err := s.Land.restore(rules, len(s.Cities))
	if err != nil {
		return nil, fmt.Errorf("land: %w", err)
	}
	g := newGame(rules, s.Seed, land, len(s.Players))
	g.Turn, g.Active, g.Outcome, g.lastUnit = s.Turn, s.Active, s.Outcome, s.LastUnit
	for c, tile := range land.All() {
		if !tile.Known() {
			return nil, fmt.Errorf("land: %v has no terrain", c)
		}
	}
	for i, saved := range s.Players {
		if err := saved.restore(g, g.Players[i], len(s.Cities)); err != nil {
			return nil, fmt.Errorf("player %d: %w", i, err)
		}
	}
	for i, saved := range s.Cities {
		if err := saved.restore(g); err != nil {
			return nil, fmt.Errorf("city %d: %w", i+1, err)
		}
	}
	for c, tile := range land.All() {
		if city := g.City(tile.City); city != nil {
			if distance(c, city.At) > rules.City.Reach {
				return nil, fmt.Errorf("city %d: %v is beyond its reach", city.ID, c)
			}
			g.addLand(city, c)
		}
	}
	for _, saved := range s.Units {
		if err := saved.restore(g); err != nil {
			return nil, fmt.Errorf("unit %d: %w", saved.ID, err)
		}
	}
	return g, nil
}

func between(n, low, high int) bool { return n >= low && n <= high }

func (s SavedMap) restore(rules *Rules, cities int) (*Map, error) {
	if len(s.Rows) > maxSide || slices.ContainsFunc(s.Rows, func(row string) bool { return utf8.RuneCountInString(row) > maxSide }) {
		return nil, fmt.Errorf("the map is over %d hexes a side", maxSide)
	}
	legend := map[rune]Tile{fogSymbol: {}}
	for _, terrain := range rules.Terrains {
		tile := Tile{Terrain: terrain}
		legend[tile.symbol()] = tile
	}
	m, err := world.ParseMap(s.Rows, pathfind.Hex, legend)
	if err != nil {
		return nil, err
	}
	for _, mark := range s.Marks {
		c := mark.At.cell()
		tile := Tile{m.At(c).Terrain, rules.Resources.Find(mark.Resource), mark.Ruin, mark.City}
		switch {
		case !tile.Known():
			return nil, fmt.Errorf("%v is marked, but is off the map or under fog", c)
		case tile.Resource == nil && mark.Resource != "":
			return nil, fmt.Errorf("%v: unknown resource %q", c, mark.Resource)
		case !between(int(mark.City), 0, cities):
			return nil, fmt.Errorf("%v: unknown city %d", c, mark.City)
		}
		m.Set(c, tile)
	}
	return m, nil
}

func (s SavedPlayer) restore(g *Game, p *Player, cities int) (err error) {
	if p.Chart, err = s.Chart.restore(g.Rules, cities); err != nil {
		return err
	}
	p.Ruins, p.Carried = s.Ruins, Yield{s.Food, s.Work}
	switch {
	case p.Chart.Bounds() != g.land.Bounds():
		return errors.New("the chart is not the size of the land")
	case !p.Carried.inRange() || !between(p.Ruins, 0, maxAmount):
		return errors.New("an amount is out of range")
	}
	for c, tile := range p.Chart.All() {
		if !tile.Known() {
			continue
		}
		if p.charted++; tile.Terrain != g.land.At(c).Terrain {
			return fmt.Errorf("the chart and the land differ at %v", c)
		}
	}
	return nil
}

func (s SavedCity) restore(g *Game) error {
	c := &City{
		ID: CityID(len(g.Cities) + 1), Owner: s.Owner, Name: s.Name, At: s.At.cell(), People: s.People,
		Stock: Yield{s.Food, s.Work}, Project: g.Rules.Projects.Find(s.Project),
	}
	for _, id := range s.Buildings {
		building := g.Rules.Projects.Find(id)
		if building == nil || building.Unit != "" || building.ToFood > 0 || building == c.Project || slices.Contains(c.Buildings, building) {
			return fmt.Errorf("building %q is unknown or repeated", id)
		}
		c.Buildings = append(c.Buildings, building)
	}
	switch {
	case !between(int(c.Owner), 0, len(g.Players)-1):
		return fmt.Errorf("unknown owner %d", c.Owner)
	case !g.nameIsFree(c.Name):
		return fmt.Errorf("the name %q is unknown or repeated", c.Name)
	case !g.land.Passable(c.At) || g.land.At(c.At).City != c.ID:
		return fmt.Errorf("it cannot stand at %v", c.At)
	case !between(c.People, 1, maxSide) || !c.Stock.inRange() || c.Stock.Food >= g.GrowthCost(c):
		return errors.New("an amount is out of range")
	case c.Project == nil && s.Project != "":
		return fmt.Errorf("unknown project %q", s.Project)
	}
	g.Cities = append(g.Cities, c)
	g.look(c.Owner, c.At, g.Rules.City.Reach)
	return nil
}

func (s SavedUnit) restore(g *Game) error {
	u := &Unit{s.ID, s.Owner, g.Rules.Units.Find(s.Kind), s.At.cell(), s.Left, Order{s.Task, s.To.cell()}}
	var previous UnitID
	if len(g.Units) > 0 {
		previous = g.Units[len(g.Units)-1].ID
	}
	switch _, taken := g.standing.At(u.At); {
	case u.ID <= previous || u.ID > g.lastUnit:
		return errors.New("the id is out of order")
	case !between(int(u.Owner), 0, len(g.Players)-1):
		return fmt.Errorf("unknown owner %d", u.Owner)
	case u.Kind == nil:
		return fmt.Errorf("unknown kind %q", s.Kind)
	case taken || !g.land.Passable(u.At):
		return fmt.Errorf("it cannot stand at %v", u.At)
	case !between(u.Left, 0, u.Kind.Moves):
		return fmt.Errorf("%d moves left is out of range", u.Left)
	case !slices.Contains([]Task{Idle, Going, Exploring, Waiting, Asleep}, s.Task) || !g.land.Contains(u.Order.To):
		return fmt.Errorf("unknown order %q to %v", s.Task, u.Order.To)
	}
	g.addUnit(u)
	return nil
}
