package farm

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"homeward/world"
)

// Restore returns the game that a save describes, or says what is wrong with it.
func Restore(rules *Rules, s Save) (*Game, error) {
	if err := s.check(rules); err != nil {
		return nil, err
	}
	g := empty(rules, s.Seed)
	g.Day, g.Daylight, g.Coins, g.Sowing, g.Today = s.Day, s.Daylight, s.Coins, s.Sowing, Ledger(s.Today)
	maps.Copy(g.Bag, s.Bag)
	maps.Copy(g.Done, s.Done)
	for _, perk := range s.Perks {
		g.Perks[perk] = true
	}
	for id, b := range s.Bonds {
		g.bonds[id] = &Bond{b.Points, b.Chats, b.TalkDay, b.GiftDay, slices.Clone(b.Heard)}
	}
	for _, town := range rules.Towns {
		if saved, visited := s.Towns[town.ID]; visited {
			if err := g.restoreTown(town, saved); err != nil {
				return nil, fmt.Errorf("%s: %w", town.ID, err)
			}
		}
	}
	g.enter(rules.Town(s.Town), s.Hunter.Cell())
	if !g.Map.Contains(g.Hunter.Cell) {
		return nil, fmt.Errorf("the hunter is off the map, at %v", s.Hunter)
	}
	if platform := g.Town.Building(Travel).Door.Cell(); !g.Map.Connected(g.Hunter.Cell, platform) {
		g.enter(g.Town, platform) // the map has been built on since
	}
	if s.Bout != nil && g.canPlay() == nil {
		g.resumeBout(s.Bout)
	}
	return g, nil
}

// resumeBout makes the saved moves again. If the board has been redrawn since, it starts afresh.
func (g *Game) resumeBout(moves []Spot) {
	g.beginBout()
	for _, way := range moves {
		if err := g.Bout.Step(way.Cell()); err != nil || g.Bout.Won() {
			g.beginBout()
			return
		}
	}
}

func (g *Game) restoreTown(town *Town, saved SavedTown) error {
	d := g.dealWith(town)
	maps.Copy(d.sold, saved.Sold)
	maps.Copy(d.bought, saved.Bought)
	for d.met < len(town.Requests) && slices.Contains(saved.Met, town.Requests[d.met].ID) {
		d.met++
	}
	d.seen, d.asked, d.errandDay = maps.Clone(saved.Seen), saved.Asked, saved.ErrandDay
	d.favourDay, d.favourDone = saved.FavourDay, saved.FavourDone
	if saved.YardWon < 0 || saved.YardWon > len(town.Yard.Boards) {
		return fmt.Errorf("its yard does not have %d boards", saved.YardWon)
	}
	d.yard = yardRecord{saved.YardWon, saved.YardHinted, saved.YardLeftDay}
	if saved.Cells == nil {
		return nil
	}
	d.land = g.Rules.mustBuild(town)
	for cell, tile := range d.land.All() {
		tile.Debris = ""
		d.land.Set(cell, tile)
	}
	for _, cell := range saved.Cells {
		if d.land.At(cell.At.Cell()).Building != nil {
			g.salvage(cell)
			continue
		}
		if !cell.fits(g.Rules, d.land) {
			return fmt.Errorf("no cell can be %+v", cell)
		}
		tile := d.land.At(cell.At.Cell())
		tile.Forage, tile.Fish, tile.Debris = cell.Forage, cell.Fish, cell.Debris
		tile.Fixture, tile.Batch, tile.Ready = g.Rules.Entry(cell.Fixture).Fixture, cell.Batch, cell.Ready
		tile.Plot = Plot{cell.Tilled, cell.Wet, g.Rules.Entry(cell.Crop).Crop, cell.Nights, cell.Picked, cell.Fresh, cell.Quarter}
		d.land.Set(cell.At.Cell(), tile)
	}
	for _, cell := range saved.Cells {
		if !whole(d.land, cell.At.Cell()) {
			return fmt.Errorf("the giant at %v is not whole", cell.At)
		}
	}
	return nil
}

// salvage puts in the bag what lay on a cell that has been built on since the save.
func (g *Game) salvage(c SavedCell) {
	for _, item := range []Item{c.Forage, c.Fixture, c.Batch} {
		if g.Rules.Entry(item).Kind != 0 {
			g.Bag[item]++
		}
	}
}

func (c SavedCell) fits(rules *Rules, m *world.Map[Tile]) bool {
	is := func(item Item, kind Kind) bool { return item == "" || rules.Entry(item).Kind == kind }
	if c.Fish != "" {
		return is(c.Fish, KindFish) && m.At(c.At.Cell()).Ground.Liquid() && c == SavedCell{At: c.At, Fish: c.Fish}
	}
	_, debris := rules.Debris[c.Debris]
	return m.Passable(c.At.Cell()) && (c.Debris == "" || debris) &&
		is(c.Forage, KindForage) && is(c.Fixture, KindFixture) && is(c.Batch, KindMade) && is(c.Crop, KindCrop) &&
		(c.Batch == "" || c.Fixture != "") && (!c.Ready || c.Batch != "") && (c.Crop == "" || c.Tilled) &&
		(!c.Tilled || m.At(c.At.Cell()).Ground == Field) && world.Countable(c.Nights, c.Picked)
}

func (s Save) check(rules *Rules) error {
	const largestStack = 1_000_000
	switch {
	case s.Version != SaveVersion:
		return fmt.Errorf("farm save of version %d: want %d", s.Version, SaveVersion)
	case rules.Entry(s.Sowing).Kind != KindSeed:
		return fmt.Errorf("unknown seed %q", s.Sowing)
	case rules.Town(s.Town) == nil:
		return fmt.Errorf("unknown town %q", s.Town)
	case s.Towns[rules.Home().ID].Cells == nil:
		return errors.New("the field is missing")
	}
	numbers := []int{s.Day - 1, s.Daylight, s.Coins, s.Today.Harvested, s.Today.Gathered, s.Today.Earned, s.Today.Spent}
	numbers = slices.AppendSeq(numbers, maps.Values(s.Done))
	for _, b := range s.Bonds {
		numbers = append(numbers, b.Points, b.Chats)
	}
	if !world.Countable(numbers...) {
		return errors.New("a count is negative or too large")
	}
	tallies := []map[Item]int{s.Bag}
	for _, town := range s.Towns {
		tallies = append(tallies, town.Sold, town.Bought, town.Seen)
	}
	for _, tally := range tallies {
		for item, count := range tally {
			if rules.Entry(item).Kind == 0 || count < 0 || count > largestStack {
				return fmt.Errorf("there cannot be %d of %q", count, item)
			}
		}
	}
	return nil
}
