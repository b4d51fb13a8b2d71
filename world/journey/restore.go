package journey

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"homeward/world"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/road"
)

// Restore returns the journey that a save describes, or says what is wrong with it.
func Restore(rules *Rules, s Save) (*Game, error) {
	if err := s.check(rules); err != nil {
		return nil, err
	}
	f, farmErr := farm.Restore(rules.Farm, s.Farm)
	land, landErr := frontier.Restore(rules.Frontier, s.Frontier)
	c, caveErr := cave.Restore(rules.Cave, s.Cave)
	if err := errors.Join(within("farm", farmErr), within("frontier", landErr), within("cave", caveErr)); err != nil {
		return nil, err
	}
	g := assemble(rules, f, land, c)
	g.Place, g.Played, g.Seen, g.tally, g.due = s.Place, s.Slot.Seconds*ticksPerSecond, slices.Clone(s.Seen), s.Tally, s.Due
	g.won.Results, g.pursued, g.pastime, g.released = maps.Clone(s.Won.Results), s.Pursued, s.Pastime, s.Released
	maps.Copy(g.considered, s.Considered)
	maps.Copy(g.mined, s.Mined)
	maps.Copy(g.losses, s.Losses)
	maps.Copy(g.parcelDays, s.ParcelDays)
	maps.Copy(g.askDays, s.AskDays)
	for _, id := range s.Unfed {
		g.unfed[id] = true
	}
	for _, id := range s.Hired {
		g.hired[id] = true
	}
	if err := g.checkSeats(); err != nil {
		return nil, err
	}
	for _, town := range rules.Towns {
		if err := g.restoreTown(town, s.Towns[town.ID]); err != nil {
			return nil, fmt.Errorf("%s: %w", town.ID, err)
		}
	}
	g.aim = g.Town(s.Aim)
	if err := errors.Join(g.checkGifts(), g.restoreHalts(s), g.restoreDash(s), g.restoreCallers(s), within("morning", g.restoreMorning(s.Morning)), within("board", g.restoreBoard(s.Board))); err != nil {
		return nil, err
	}
	g.equip()
	g.fund()
	return g, nil
}

func within(part string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", part, err)
	}
	return nil
}

// The limits on Seen, and on any id that only the caller knows.
const maxSeen, maxID = 256, 64

func (s Save) check(rules *Rules) error {
	t := s.Tally
	numbers := []int{s.Slot.Seconds, s.Due, t.Opened, t.Boards, t.Parcels, t.Dens, t.Tolls, t.Guardians, t.Trips, t.TripDay, t.Ore, t.Hungry, t.HomeDay,
		t.Ridden, t.Toured, t.Idle, t.BoardDay, t.Works, s.Head}
	numbers = slices.AppendSeq(numbers, maps.Values(s.Mined))
	numbers = slices.AppendSeq(numbers, maps.Values(s.Considered))
	for _, counts := range []map[string]int{s.Losses, s.ParcelDays, s.AskDays} {
		numbers = slices.AppendSeq(numbers, maps.Values(counts))
	}
	switch {
	case s.Version != SaveVersion:
		return fmt.Errorf("journey save of version %d: want %d", s.Version, SaveVersion)
	case !slices.Contains([]Place{AtFarm, AtFrontier, AtRoad, AtCave}, s.Place):
		return fmt.Errorf("unknown place %.40q", s.Place)
	case (s.Place == AtRoad) != (s.Board != nil) || t.Opened < len(rules.Opening) && (s.Board == nil || s.Board.Errand != Opening):
		return errors.New("the place and the open board disagree")
	case s.Cave.Mode != cave.Journey:
		return errors.New("the cave is not the Journey's")
	case s.Pursued != "" && rules.Farm.Town(s.Pursued) == nil:
		return fmt.Errorf("unknown town %.40q", s.Pursued)
	case s.Pastime != "" && !slices.Contains(pastimeIDs, s.Pastime):
		return fmt.Errorf("unknown pastime %.40q", s.Pastime)
	case !world.Countable(numbers...) || t.Opened > len(rules.Opening) || t.Toured > len(rules.Excursion.Levels),
		t.Ridden > len(rules.LastRide) || t.Ridden == len(rules.LastRide) && t.HomeDay == 0:
		return errors.New("a count is negative or too large")
	case len(s.Seen) > maxSeen || slices.ContainsFunc(s.Seen, func(id string) bool { return len(id) > maxID }):
		return errors.New("too much has been seen")
	}
	return errors.Join(s.Won.Validate(), known("offer", slices.Sorted(maps.Keys(s.Considered)), rules.isOffer),
		known("deed", s.Hired, func(id string) bool { return rules.deed(id) != nil }))
}

// checkSeats holds the Frontier to what the Journey's own rules keep true of it.
func (g *Game) checkSeats() error {
	switch f := g.Frontier; {
	case len(f.Players) != 2 || !g.you().Hauls || g.you().Control != frontier.Person || f.Players[Company].Hauls || f.Players[Company].Control == frontier.Person:
		return errors.New("the seats are not the player's and the rival's")
	case f.Over() || g.you().Enemies != 0 || slices.ContainsFunc(f.Players, func(p *frontier.Player) bool { return p.Capital() == nil }):
		return errors.New("there has been a war")
	case f.Turn != g.Day():
		return fmt.Errorf("day %d is not turn %d", g.Day(), f.Turn)
	case g.Night() && g.idle() != nil:
		return fmt.Errorf("nobody sleeps in the %s", g.Place)
	}
	return nil
}

// checkGifts wants the Frontier to hold those that are won, and none that is not at least on loan.
func (g *Game) checkGifts() error {
	for _, gift := range g.Rules.Frontier.Gifts {
		if perk, held := farm.Perk(gift.ID), g.you().Holds(gift); held != g.Farm.Perks[perk] && held != g.wields(perk) {
			return fmt.Errorf("the Farm and the Frontier disagree on the gift %s", gift.ID)
		}
	}
	return nil
}

func (g *Game) restoreTown(rules *TownRules, s SavedTown) error {
	t := &Town{TownRules: rules, At: s.At.Cell(), Site: s.Site.Cell(), Boards: s.Boards, Tolled: s.Tolled, found: s.Found, settler: s.Settler, quote: s.Quote}
	chart := g.Frontier.Players[Company].Chart // which has every town on it
	for _, at := range s.Line {
		if t.Line = append(t.Line, at.Cell()); !chart.Contains(at.Cell()) {
			return fmt.Errorf("its line leaves the map at %v", at)
		}
	}
	city, _ := g.Frontier.Players[Company].CityAt(t.At)
	switch settler := g.you().Unit(t.settler); {
	case city.Name != t.ID || !slices.Contains(g.Frontier.Kept, frontier.KeptSite{At: t.Site, For: You}) || frontier.Distance(t.At, t.Site) != siteDistance:
		return errors.New("it is not where the map has it")
	case t.Boards < 0 || t.Boards > len(t.Haul)+1 || t.Boards > 0 && t.Line == nil || len(t.Line) > mapWidth*mapHeight:
		return errors.New("its haul is impossible")
	case t.quote != nil && min(t.quote.Timber, t.quote.Iron) < 0:
		return errors.New("its line is quoted at less than nothing")
	case settler != nil && !settler.Kind.Founds:
		return errors.New("its settler is no settler")
	}
	g.Towns = append(g.Towns, t)
	return nil
}

// restoreHalts leaves out any that the save's map was made without.
func (g *Game) restoreHalts(s Save) error {
	for _, rules := range g.Rules.Halts {
		saved, sited := s.Halts[rules.ID]
		if !sited {
			continue
		}
		if !g.Frontier.Players[Company].Chart.At(saved.At.Cell()).Landmark || g.HaltAt(saved.At.Cell()) != nil {
			return fmt.Errorf("the halt %s is not where the map has it", rules.ID)
		}
		g.Halts = append(g.Halts, &Halt{rules, saved.At.Cell(), saved.Visited})
	}
	if g.planned = g.Halt(s.Planned); s.Planned != "" && (g.planned == nil || g.Has(&g.planned.Boon)) {
		return fmt.Errorf("no branch to %.40q can be planned", s.Planned)
	}
	return nil
}

func (g *Game) restoreDash(s Save) error {
	if len(s.Route) == 0 {
		return nil
	}
	for _, at := range s.Route {
		if g.dash.Route = append(g.dash.Route, at.Cell()); !g.you().Chart.Contains(at.Cell()) {
			return fmt.Errorf("the rival's route leaves the map at %v", at)
		}
	}
	if g.dash.Head = s.Head; g.aim == nil || g.aim.Line != nil || g.Giver(g.aim) == nil || s.Head >= len(s.Route) || len(s.Route) > mapWidth*mapHeight {
		return errors.New("the rival's dash is impossible")
	}
	return nil
}

func (g *Game) restoreMorning(s SavedMorning) error {
	y := s.Yesterday
	if !world.Countable(s.Day, s.Grown, s.Ripe, s.Made, y.Harvested, y.Gathered, y.Earned, y.Spent) || len(s.Lines) > maxNews {
		return errors.New("a count is negative or too large")
	}
	g.Morning = Morning{Day: s.Day, Farm: farm.Morning{Yesterday: farm.Ledger(y), Grown: s.Grown, Ripe: s.Ripe, Made: s.Made}}
	for _, n := range s.Lines {
		lead, bounds := Lead{Place: n.Place}, g.you().Chart.Bounds()
		if n.Place == AtFarm {
			lead.Town, bounds = g.home().ID, g.Farm.HomeMap().Bounds()
		}
		if n.Cell != nil {
			lead.Cell, lead.HasCell = n.Cell.Cell(), true
		}
		if n.Place != AtFarm && n.Place != AtFrontier || !lead.Cell.In(bounds) || n.Town != "" && g.Town(n.Town) == nil ||
			n.Item != "" && g.Rules.Farm.Entry(n.Item).Kind == 0 || !world.Countable(n.Count) || max(len(n.ID), len(n.Subject)) > maxID {
			return fmt.Errorf("the line %.40q is impossible", n.ID)
		}
		g.Morning.Lines = append(g.Morning.Lines, News{ID: n.ID, Town: n.Town, Item: n.Item, Count: n.Count, Subject: n.Subject, Lead: lead})
	}
	return nil
}

func (g *Game) restoreBoard(s *SavedBoard) error {
	if s == nil {
		return nil
	}
	game, err := s.Game.Resume(road.Steady)
	if err != nil {
		return err
	}
	board, _, err := g.nextBoard(s.Errand, s.Town)
	if s.Won {
		// What follows a won board is checked when it is opened.
		follows := err == nil && board.Number == s.Number+1
		board = Board{Errand: s.Errand, Town: s.Town, Number: s.Number, Of: s.Of, Won: true, Generated: g.Rules.level(game.Level().ID) == nil}
		most := len(g.Towns)
		if levels, _ := g.ride(s.Errand); levels != nil {
			most = len(levels)
		}
		err = refuseIf(g.Rules.Farm.Town(s.Town) == nil || s.Errand == Haul && g.Town(s.Town) == nil || s.Number < 1 || s.Number > s.Of || s.Of > most || board.More() && !follows ||
			!slices.Contains([]Errand{Opening, Haul, CarryParcel, LastRide, Excursion}, s.Errand), Unable)
	}
	if err != nil {
		return fmt.Errorf("no %.40q board can be open: %w", s.Errand, err)
	}
	g.seat(board, game)
	return nil
}
