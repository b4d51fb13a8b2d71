package frontier

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Restore returns the game that a save holds, or says what makes it impossible under the rules.
func Restore(rules *Rules, s Save) (*Game, error) {
	g, err := s.restoreBoard(rules)
	if err != nil {
		return nil, err
	}
	for i, saved := range s.Cities {
		if err := saved.restore(g); err != nil {
			return nil, fmt.Errorf("city %d: %w", i+1, err)
		}
	}
	for i, saved := range s.Players {
		if err := saved.restore(g.Players[i]); err != nil {
			return nil, fmt.Errorf("player %d: %w", i, err)
		}
	}
	for c, tile := range g.land.All() {
		if city := g.city(tile.City); city != nil && c != city.At {
			city.Land = append(city.Land, c)
		}
	}
	for _, saved := range s.Units {
		if err := saved.restore(g); err != nil {
			return nil, fmt.Errorf("unit %d: %w", saved.ID, err)
		}
	}
	// Nobody looks at the world until it is known to be sound.
	if err := g.verifyState(); err != nil {
		return nil, err
	}
	for _, c := range g.cities {
		g.rankLand(c)
		g.sides[c.Owner].watch(c.At, g.citySight(c))
	}
	for _, u := range g.units {
		g.sides[u.Owner].watch(u.At, g.sight(u))
	}
	g.relink()
	return g, nil
}

func (s Save) restoreBoard(rules *Rules) (*Game, error) {
	var seats []Seat
	for _, p := range s.Players {
		seats = append(seats, p.Seat)
	}
	switch err := checkSeats(seats); {
	case s.Version != saveVersion:
		return nil, fmt.Errorf("version %d is not %d", s.Version, saveVersion)
	case err != nil:
		return nil, err
	case len(s.Land) > maxSide || slices.ContainsFunc(s.Land, func(row string) bool { return utf8.RuneCountInString(row) > maxSide }):
		return nil, fmt.Errorf("the map is over %d hexes a side", maxSide)
	case len(s.Cities) > maxSide*maxSide/Stride:
		return nil, errors.New("there are more cities than any map has room for")
	}
	legend := map[rune]Tile{}
	for _, t := range rules.Terrains {
		legend[t.symbol()] = Tile{Terrain: t}
	}
	land, err := world.ParseMap(s.Land, pathfind.Hex, legend)
	if err == nil {
		err = restoreMarks(rules, land, s.Marks, land.Set)
	}
	if err != nil {
		return nil, fmt.Errorf("land: %w", err)
	}
	g := newGame(rules, s.Seed, land, seats)
	g.Turn, g.Active, g.Outcome, g.lastUnit, g.History = s.Turn, s.Active, s.Outcome, s.LastUnit, slices.Clone(s.History)
	for _, k := range s.Kept {
		if !land.Contains(k.At.cell()) || !g.hasSide(k.For) {
			return nil, fmt.Errorf("no site can be kept at %v for seat %d", k.At, k.For)
		}
		g.Kept = append(g.Kept, KeptSite{k.At.cell(), k.For})
	}
	return g, nil
}

// find looks an id up. An empty one gives nil, and no error.
func find[T content](table Table[T], kind, id string) (T, error) {
	if !all(table, id) {
		return table.Find(id), fmt.Errorf("unknown %s %q", kind, id)
	}
	return table.Find(id), nil
}

func findAll[T content](table Table[T], kind string, ids []string) (found []T, err error) {
	for _, id := range ids {
		if id == "" || !all(table, id) {
			return nil, fmt.Errorf("unknown %s %q", kind, id)
		}
		found = append(found, table.Find(id))
	}
	return found, nil
}

func restoreMarks(rules *Rules, m *Map, marks []SavedMark, set func(grid.Cell, Tile)) error {
	for _, s := range marks {
		c := s.At.cell()
		resource, resourceErr := find(rules.Resources, "resource", s.Resource)
		improvement, improvementErr := find(rules.Improvements, "improvement", s.Improvement)
		if err := errors.Join(resourceErr, improvementErr); err != nil {
			return fmt.Errorf("%v: %w", c, err)
		}
		if !m.At(c).Known() {
			return fmt.Errorf("%v is marked, but is off the map or under fog", c)
		}
		set(c, Tile{m.At(c).Terrain, resource, improvement, s.City, s.Owner, s.Centre, s.Ruin, s.Den, s.Road, s.Landmark, s.Rails, 0})
	}
	return nil
}

func (g *Game) hasSide(id PlayerID) bool { return between(int(id), 0, int(Free)) && g.sides[id] != nil }

func (s SavedCity) restore(g *Game) error {
	queue, queueErr := findAll(g.Rules.Projects, "project", s.Queue)
	buildings, buildingErr := findAll(g.Rules.Buildings, "building", s.Buildings)
	switch err := errors.Join(queueErr, buildingErr); {
	case err != nil:
		return err
	case !g.hasSide(s.Owner) || !g.hasSide(s.Founder) || s.Owner == Wild:
		return errors.New("unknown owner or founder")
	case !g.nameIsFree(s.Name):
		return fmt.Errorf("the name %q is unknown or repeated", s.Name)
	}
	g.addCity(&City{
		Owner: s.Owner, Founder: s.Founder, First: s.First, Name: s.Name, At: s.At.cell(), People: s.People, Health: s.Health,
		Food: s.Food, Work: s.Work, Bought: s.Bought, Auto: s.Auto, Queue: queue, Buildings: buildings,
	})
	return nil
}

func (s SavedPlayer) restore(p *Player) error {
	g := p.game
	techs, techErr := findAll(g.Rules.Techs, "tech", s.Techs)
	goal, goalErr := find(g.Rules.Techs, "tech", s.Goal)
	gifts, giftErr := findAll(g.Rules.Gifts, "gift", s.Gifts)
	if err := errors.Join(techErr, goalErr, giftErr); err != nil {
		return err
	}
	for _, gift := range gifts {
		p.techs |= gift.bit
	}
	for _, t := range techs {
		p.techs |= t.bit
	}
	p.Out, p.Purse, p.Science, p.Goal, p.Kills, p.held, p.carried = s.Out, s.Purse, s.Science, goal, s.Kills, s.Held, s.Carried
	p.Met, p.Enemies, p.Offers, p.mustering, p.truces, p.demands = s.Met, s.Enemies, s.Offers, s.Mustering, s.Truces, s.Demands
	for _, a := range s.Alerts {
		p.Alerts = append(p.Alerts, Alert{a.Kind, a.At.cell(), a.Other, a.Subject})
	}
	if err := s.restoreChart(p); err != nil {
		return err
	}
	p.memories = map[CityID]KnownCity{}
	for _, m := range s.Memories {
		c := g.city(m.City)
		if c == nil || !amounts(m.People, m.Health, m.Defence) || !between(m.MaxHealth, 1, maxAmount) {
			return fmt.Errorf("its memory of city %d is impossible", m.City)
		}
		p.memories[c.ID] = KnownCity{c.ID, p.Chart.At(c.At).Owner, c.Name, c.Ordinal, c.At, m.People, m.Health, m.MaxHealth, m.Defence, c.First, m.Walled}
	}
	// A city that it has no memory of is one in sight, or is taken as it is.
	for _, c := range g.cities {
		if _, ok := p.memories[c.ID]; !ok {
			p.memories[c.ID] = g.glimpse(c)
		}
		p.block(c.At, nil)
	}
	return nil
}

func (s SavedPlayer) restoreChart(p *Player) error {
	land := p.game.land
	if size := land.Bounds().Size(); len(s.Chart) != size.Y || slices.ContainsFunc(s.Chart, func(row string) bool { return len(row) != size.X }) {
		return errors.New("the chart is not the size of the land")
	}
	for c, tile := range land.All() {
		switch symbol := s.Chart[c.Y][c.X]; symbol {
		case knownSymbol:
			p.chart(c, tile)
		case fogSymbol:
		default:
			return fmt.Errorf("chart row %d: unknown symbol %q", c.Y+1, symbol)
		}
	}
	return restoreMarks(p.game.Rules, p.Chart, s.Marks, func(c grid.Cell, t Tile) { p.chart(c, t) })
}

func (s SavedUnit) restore(g *Game) error {
	u := &Unit{
		s.ID, s.Owner, g.Rules.Units.Find(s.Kind), s.At.cell(), s.Left, s.Health, s.Kills, s.Veteran, s.Acted, s.Struck, s.DugIn,
		Order{Task: s.Task, To: s.To.cell(), Paused: s.Paused}, s.Noticed,
	}
	for _, c := range s.Shunned {
		u.Order.shunned = append(u.Order.shunned, c.cell())
	}
	for _, c := range s.Foes {
		u.Order.foes = append(u.Order.foes, c.cell())
	}
	switch {
	case !g.hasSide(u.Owner) || u.Owner == Free:
		return fmt.Errorf("unknown owner %d", u.Owner)
	case u.Kind == nil:
		return fmt.Errorf("unknown kind %q", s.Kind)
	case !g.land.Contains(u.At) || g.standing.Place(u, u.At) != nil:
		return fmt.Errorf("it cannot stand at %v", u.At)
	}
	g.units, g.sides[u.Owner].Units = append(g.units, u), append(g.sides[u.Owner].Units, u)
	return nil
}
