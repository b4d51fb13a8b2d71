package frontier

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"homeward/pathfind"
)

// link checks the rules, and resolves the ids by which their parts name each other.
func (r *Rules) link() error {
	if err := r.linkTechs(); err != nil {
		return err
	}
	r.Road.ID, r.Rail.ID = string(Road), string(Rail)
	if err := errors.Join(r.checkNumbers(), r.linkLand(), r.linkProjects()); err != nil {
		return err
	}
	return errors.Join(
		linkTable(r, "way", Table[*WayRules]{&r.Road, &r.Rail}, func(w *WayRules) bool { return w.Move > 0 && w.Gold > 0 && w.Link.inRange() }),
		linkTable(r, "gift", r.Gifts, func(g *Gift) bool { return amounts(g.Sight) && all(r.Terrains, g.Fells...) }),
		linkTable(r, "size", r.Sizes, func(s *Size) bool { return fitsMap(s.Width, s.Height) }),
		linkTable(r, "shape", r.Shapes, func(s *Shape) bool { return between(s.Land, 40, 95) && s.Grain > 0 && all(r.Techs, s.Techs...) }),
		linkTable(r, "reward", r.Rewards, func(w *Reward) bool { return w.Weight > 0 && w.Goods.inRange() && all(r.Units, w.Unit) }),
	)
}

func between(n, low, high int) bool { return n >= low && n <= high }

// all reports whether a table has every id that is not empty.
func all[T content](table Table[T], ids ...string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool {
		return id != "" && !slices.ContainsFunc(table, func(e T) bool { return e.entry().ID == id })
	})
}

func (r *Rules) techSet(id string) (set techSet, known bool) {
	if t := r.Techs.Find(id); t != nil {
		return t.bit, true
	}
	if g := r.Gifts.Find(id); g != nil {
		return g.bit, true
	}
	if id == Never {
		return neverSet, true
	}
	return 0, id == ""
}

func linkTable[T content](r *Rules, kind string, table Table[T], sound func(T) bool) error {
	seen := map[string]bool{"": true}
	for _, item := range table {
		e := item.entry()
		if seen[e.ID] {
			return fmt.Errorf("%s %q: the id is empty or used twice", kind, e.ID)
		}
		needs, known := r.techSet(e.Tech)
		if e.needs = needs; !known {
			return fmt.Errorf("%s %q: unknown tech %q", kind, e.ID, e.Tech)
		}
		if seen[e.ID] = true; !sound(item) {
			return fmt.Errorf("%s %q: a number is out of range, or it names something unknown or out of order", kind, e.ID)
		}
	}
	return nil
}

func (r *Rules) linkTechs() error {
	if len(r.Techs) > maxTechs || len(r.Gifts) > maxGifts {
		return fmt.Errorf("there are over %d techs or %d gifts", maxTechs, maxGifts)
	}
	for i, g := range r.Gifts {
		g.bit = 1 << (maxTechs + i)
	}
	linked, places := 0, map[[2]int]int{}
	return linkTable(r, "tech", r.Techs, func(t *Tech) bool {
		t.bit = 1 << linked
		t.path = t.bit
		for _, id := range t.Needs {
			earlier := r.Techs[:linked].Find(id)
			if earlier == nil || earlier.Column >= t.Column {
				return false
			}
			t.needs, t.path = t.needs|earlier.bit, t.path|earlier.path
		}
		linked++
		places[[2]int{t.Column, t.Row}]++
		return t.Cost > 0 && places[[2]int{t.Column, t.Row}] == 1 && !slices.ContainsFunc(slices.Collect(maps.Keys(t.Boosts)), func(id string) bool {
			return !t.Boosts[id].inRange() || r.Improvements.Find(id) == nil && r.Buildings.Find(id) == nil
		})
	})
}

func (r *Rules) boostsOf(id string) (b boosts) {
	for _, t := range r.Techs {
		if yield, ok := t.Boosts[id]; ok {
			b = append(b, boost{t.bit, yield})
		}
	}
	return b
}

func (r *Rules) checkNumbers() error {
	founds := func(id string) bool { return r.Units.Find(id) != nil && r.Units.Find(id).Founds }
	switch c, v, f := r.City, r.Victory, r.Combat; {
	case !all(r.Units, r.Start.Units...) || slices.Contains(r.Start.Units, "") || !slices.ContainsFunc(r.Start.Units, founds):
		return errors.New("start: the units must be known, and one must found cities")
	case r.Sizes.Find(r.Start.Size) == nil || len(r.Shapes) == 0 || !between(r.Start.Seats, 1, MaxSeats) || !amounts(r.Start.Gold, r.Start.TurnGold, r.Start.Survey):
		return errors.New("start: a quick game needs a size, a shape and seats")
	case !amounts(v.Linked, v.Hold, v.Turns) || !between(v.Capitals, 0, 100):
		return errors.New("victory: a number is out of range")
	case !amounts(r.Map.Resources, r.Map.Towns, r.Map.LandPerRuin, r.Map.LandPerDen) || r.Town.People < 1 || len(r.Rewards) == 0:
		return errors.New("map: a number is out of range, or ruins have no reward")
	case r.Units.Find(r.Wolves.Unit) == nil || r.Wolves.Every < 1 || !amounts(r.Wolves.Scent, r.Wolves.Bounty):
		return errors.New("wolves: they need a unit and a pace")
	case min(f.Health, f.Blow, f.Kills) < 1 || !amounts(f.Riposte, f.Rest, f.RestAtHome, f.Loot, f.Truce, f.Tribute, f.Notice):
		return errors.New("combat: a number is out of range")
	case !amounts(r.Economy.GoldPerWork, r.Economy.FreeFighters, r.Economy.Upkeep):
		return errors.New("economy: a number is out of range")
	case c.Spacing <= c.Reach || c.GrowthStep < 0 || !c.Centre.inRange() || !c.Palace.inRange() ||
		min(c.Reach, c.Growth, c.Health, c.Defence, c.Besiegers, c.PeoplePerScience, c.PeoplePerDefence, len(c.Names)) < 1:
		return errors.New("city: a number is out of range, or there are no names")
	}
	return nil
}

// plainTerrain returns the terrain of a depth that fits any hex, or nil.
func (r *Rules) plainTerrain(depth int) *Terrain {
	for _, t := range r.Terrains {
		if t.Depth == depth && [3]Band{t.Relief, t.Wetness, t.Warmth} == [3]Band{} && (depth > 0 || t.Firm()) {
			return t
		}
	}
	return nil
}

func (r *Rules) linkLand() error {
	for depth := range deepest + 1 {
		if r.plainTerrain(depth) == nil {
			return fmt.Errorf("depth %d needs a terrain without bands, to fall back on", depth)
		}
	}
	symbols := map[string]int{}
	return errors.Join(
		linkTable(r, "terrain", r.Terrains, func(t *Terrain) (sound bool) {
			symbols[t.Symbol]++
			t.wayNeeds, sound = r.techSet(t.WayTech)
			return sound && utf8.RuneCountInString(t.Symbol) == 1 && symbols[t.Symbol] == 1 && amounts(t.Sight, t.WayCost) && t.Yield.inRange() && t.Freight.inRange()
		}),
		linkTable(r, "resource", r.Resources, func(s *Resource) bool { return s.Yield.inRange() && all(r.Terrains, s.On...) }),
		linkTable(r, "improvement", r.Improvements, func(i *Improvement) bool {
			i.boosts = r.boostsOf(i.ID)
			return i.Gold > 0 && i.Yield.inRange() && all(r.Terrains, i.On...) && all(r.Resources, i.With...)
		}),
	)
}

func (r *Rules) linkProjects() error {
	r.Projects = nil
	if err := errors.Join(
		linkTable(r, "unit", r.Units, func(k *UnitKind) bool {
			if k.upgrade = r.Units.Find(k.Upgrade); k.Cost > 0 {
				r.Projects = append(r.Projects, &Project{Entry: k.Entry, Cost: k.Cost, Unit: k})
			}
			// An upgrade costs more, so no chain of them comes round again.
			return min(k.Moves, k.Sight, k.Defence) > 0 && k.Moves*Stride <= int(^pathfind.Wall) && amounts(k.Cost, k.People, k.Attack, k.Range, k.Heals) &&
				(k.Upgrade == "" || k.upgrade != nil && k.upgrade.Cost > k.Cost)
		}),
		linkTable(r, "building", r.Buildings, func(b *Building) bool {
			b.boosts = r.boostsOf(b.ID)
			sound := all(r.Projects, b.Needs) && all(r.Buildings, b.Needs) && all(r.Terrains, b.Beside...)
			r.Projects = append(r.Projects, &Project{Entry: b.Entry, Cost: b.Cost, Building: b})
			return sound && b.Cost > 0 && b.Yield.inRange() && b.Percent.inRange() && b.PerWater.inRange() &&
				between(b.Thrift, 0, 50) && amounts(b.Defence, b.Health, b.Sight, b.Reach, b.Claims)
		}),
		linkTable(r, "endless", r.Endless, func(e *Endless) bool {
			r.Projects = append(r.Projects, &Project{Entry: e.Entry, Endless: e})
			return e.Converts.inRange() && e.Converts.Work == 0
		}),
	); err != nil {
		return err
	}
	return linkTable(r, "project", r.Projects, func(*Project) bool { return true })
}
