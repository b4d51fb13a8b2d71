package traveller

import (
	"errors"

	"homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/journey"
)

// delve makes a whole trip: it does what each goal below asks, and climbs out.
func (t *Traveller) delve() error {
	// exploring is how long it looks about when it came for nothing in particular.
	const exploring = 45 * ticksPerSecond
	g, hands := t.Game, t.Game.CaveControls()
	s := &scout.Scout{Game: g.Cave, Play: func(in cave.Input) {
		t.Clock.spend(journey.AtCave, caveSlowness/ticksPerSecond)
		for _, event := range hands.Step(in) {
			if event.Kind == cave.Entered {
				t.Clock.meet("room " + g.Cave.Room.ID)
			}
		}
	}}
	var err error
	for goal := g.Next(); err == nil && goal.ID != "surface" && !t.Style.TurnsBack; goal = g.Next() {
		if goal.ID != "below-guardian" {
			err = s.Fetch(func(thing *cave.Thing) bool { return thing.Item == cave.Item(goal.Item) })
		} else if err = s.Win(); err == nil && g.Next().ID == goal.ID {
			err = errors.New("the guardian is beaten, but the deed is not done")
		}
	}
	if s.Ticks == 0 && err == nil && !t.Style.TurnsBack {
		err = s.Trip(exploring)
	}
	// Where its search finds no way it gives up for the day, as a player might.
	if err != nil && !errors.Is(err, scout.ErrNoWay) {
		return err
	}
	return t.do(journey.Go{Place: journey.AtFarm})
}
