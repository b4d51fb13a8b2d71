package scout

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"homeward/world/cave"
)

// Scout plays a game from room to room.
type Scout struct {
	Game *cave.Game
	// Play is given each tick's input, and must Step the game with it once. If it is nil, the scout does.
	Play func(cave.Input)
	// Ticks counts what has been played.
	Ticks int
}

// Reach plays the way to a goal in this room, by way of the lever if a gate cuts it off.
func (s *Scout) Reach(goal Goal) error {
	g := s.Game
	if lever := leverOf(g); lever >= 0 && !goal.fight && !joined(g, goal) && joined(g, Thing(g, lever)) {
		if err := s.Reach(Thing(g, lever)); err != nil {
			return err
		}
	}
	inputs, err := To(g, goal)
	if err != nil {
		return fmt.Errorf("%s, from %v to %v: %w", g.Room.ID, g.Hunter.Pos.Cell(), goal.cells.Min, err)
	}
	for _, in := range inputs {
		if s.Ticks++; s.Play != nil {
			s.Play(in)
		} else {
			g.Step(in)
		}
	}
	return nil
}

// leverOf returns the index of a lever that has not been pulled, or -1.
func leverOf(g *cave.Game) int {
	return slices.IndexFunc(g.Things, func(t cave.Thing) bool { return t.Kind == cave.Lever && !t.Done })
}

// joined reports whether no wall or gate stands between the hunter and a goal.
func joined(g *cave.Game, goal Goal) bool {
	_, _, found := air(&g.Stage).Path(nil, goal.middle(), g.Hunter.Centre().Cell())
	return found
}

// within reports whether a goal is joined to the hunter, or may be once he has pulled the lever.
func within(g *cave.Game, goal Goal) bool {
	lever := leverOf(g)
	return joined(g, goal) || lever >= 0 && joined(g, Thing(g, lever))
}

// entering returns a copy of a game in which the hunter has just come from one room into another.
func entering(g *cave.Game, room, from string) (*cave.Game, error) {
	save := g.Save()
	save.Room, save.From = room, from
	return cave.Restore(g.Rules, save)
}

// seek goes, by the fewest doors, to the nearest room in which find has a goal, and reaches that.
func (s *Scout) seek(find func(*cave.Game) (Goal, bool)) error {
	way, err := route(s.Game, func(g *cave.Game) bool {
		_, ok := find(g)
		return ok
	})
	if err != nil {
		return err
	}
	for _, room := range way {
		if err := s.Reach(Door(s.Game, room)); err != nil {
			return err
		}
	}
	if goal, ok := find(s.Game); ok { // or it was met on the way in
		return s.Reach(goal)
	}
	return nil
}

// Route returns the rooms to go through to the thing that Fetch would go to, and that thing. It goes round
// shut gates and rooms that need what he lacks, and does not change the game.
func Route(g *cave.Game, wanted func(*cave.Thing) bool) (rooms []string, thing *cave.Thing, err error) {
	rooms, err = route(g, func(g *cave.Game) bool {
		if i := nearest(g, wanted); i >= 0 {
			thing = &g.Things[i]
		}
		return thing != nil
	})
	return rooms, thing, err
}

func route(start *cave.Game, there func(*cave.Game) bool) ([]string, error) {
	type visit struct {
		game *cave.Game
		way  []string
	}
	tried := map[[2]string]bool{}
	for visits := []visit{{game: start}}; len(visits) > 0; visits = visits[1:] {
		g, way := visits[0].game, visits[0].way
		if there(g) {
			return way, nil
		}
		for _, door := range g.Room.Doors {
			passage := [2]string{g.Room.ID, door.To}
			if door.To == cave.Outside || tried[passage] || !g.Abilities.Has(g.Rules.Room(door.To).Needs) || !within(g, Door(g, door.To)) {
				continue
			}
			tried[passage] = true
			next, err := entering(g, door.To, g.Room.ID)
			if err != nil {
				return nil, err
			}
			visits = append(visits, visit{next, append(slices.Clip(way), door.To)})
		}
	}
	return nil, ErrNothingLeft
}

// ErrNothingLeft says that no room within reach has what was asked for.
var ErrNothingLeft = fmt.Errorf("%w to any such thing", ErrNoWay)

// nearest returns the index of the room's nearest thing that is wanted, not yet Done and within the hunter's abilities, or -1.
func nearest(g *cave.Game, wanted func(*cave.Thing) bool) int {
	best, least := -1, 0
	for i := range g.Things {
		t := &g.Things[i]
		if t.Done || !wanted(t) || !g.Abilities.Has(t.Needs) || !within(g, Thing(g, i)) {
			continue
		}
		far, joined := distances(&g.Stage, Thing(g, i))[g.Hunter.Centre().Cell()]
		if !joined { // what lies behind the gate comes last
			far = math.MaxInt
		}
		if best < 0 || far < least {
			best, least = i, far
		}
	}
	return best
}

// Fetch goes to the nearest thing that is wanted, not yet Done and within the hunter's abilities, and finishes it.
func (s *Scout) Fetch(wanted func(*cave.Thing) bool) error {
	return s.seek(func(g *cave.Game) (Goal, bool) {
		if i := nearest(g, wanted); i >= 0 {
			return Thing(g, i), true
		}
		return Goal{}, false
	})
}

// Holding wants the chest that holds an item.
func Holding(item cave.Item) func(*cave.Thing) bool {
	return func(t *cave.Thing) bool { return t.Kind == cave.Chest && t.Item == item }
}

// Go goes to a room, and stands inside its door.
func (s *Scout) Go(room string) error {
	return s.seek(func(g *cave.Game) (Goal, bool) { return Goal{cells: g.Room.Map.Bounds(), thing: -1}, g.Room.ID == room })
}

// Trip mines veins and opens chests, the nearest first, until so many ticks have passed or none is
// left. It leaves the guardian alone, and the hunter where he is.
func (s *Scout) Trip(ticks int) error {
	for end := s.Ticks + ticks; s.Ticks < end; {
		err := s.Fetch(func(t *cave.Thing) bool { return t.Kind == cave.Vein || t.Kind == cave.Chest && t.Item != cave.Prize })
		if errors.Is(err, ErrNothingLeft) {
			break
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Win fetches the boots and the great pick if he lacks them, beats the guardian, and takes the prize.
func (s *Scout) Win() error {
	g := s.Game
	for _, item := range []cave.Item{cave.Boots, cave.GreatPick} {
		if g.Abilities.Has(item) {
			continue
		}
		if err := s.Fetch(Holding(item)); err != nil {
			return err
		}
	}
	for guardian := g.Guardian(); guardian == nil || guardian.Health > 0; guardian = g.Guardian() {
		if err := s.seek(func(g *cave.Game) (Goal, bool) { return Blow(), g.Guardian() != nil }); err != nil {
			return err
		}
	}
	return s.Fetch(Holding(cave.Prize))
}
