package scout

import (
	"errors"
	"fmt"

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
	if here := around(g); !goal.fight && !here.joined(goal.middle()) && here.lever() >= 0 {
		if err := s.Reach(Thing(g, here.lever())); err != nil {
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

// seek goes, by the fewest doors, to the nearest room in which find has a goal, and reaches that.
func (s *Scout) seek(find func(outlook) (Goal, bool)) error {
	way, err := route(s.Game, func(o outlook) bool {
		_, ok := find(o)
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
	if goal, ok := find(around(s.Game)); ok { // or it was met on the way in
		return s.Reach(goal)
	}
	return nil
}

// Fetch goes to the nearest thing that is wanted, not yet Done and within the hunter's abilities, and finishes it.
func (s *Scout) Fetch(wanted func(*cave.Thing) bool) error {
	return s.seek(func(o outlook) (Goal, bool) {
		if i := o.nearest(wanted); i >= 0 {
			return Goal{cells: o.Things[i].Box().Cells(), thing: i}, true
		}
		return Goal{}, false
	})
}

// Holding wants a chest or a vein that holds an item.
func Holding(item cave.Item) func(*cave.Thing) bool {
	return func(t *cave.Thing) bool { return (t.Kind == cave.Chest || t.Kind == cave.Vein) && t.Item == item }
}

// Go goes to a room, and stands inside its door.
func (s *Scout) Go(room string) error {
	return s.seek(func(o outlook) (Goal, bool) { return Goal{cells: o.Room.Map.Bounds(), thing: -1}, o.Room.ID == room })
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
		if err := s.seek(func(o outlook) (Goal, bool) { return Blow(), o.Guardian() != nil }); err != nil {
			return err
		}
	}
	return s.Fetch(Holding(cave.Prize))
}
