package road

import (
	"errors"
	"fmt"
)

// Follow gives a game the moves of a plan as a model player would. He sets the horse off, waits for
// each move's beat, thinks for what the tempo leaves after the move itself, and gives the order.
func (g *Game) Follow(plan Plan, tempo Tempo) error {
	g.Go()
	beat := g.now.beats
	for i, m := range plan {
		beat += m.Waits
		if err := g.playMove(m.Move, beat, int(tempo)-m.Action.ticks()); err != nil {
			return fmt.Errorf("move %d (%s): %w", i+1, m, err)
		}
	}
	return nil
}

// Play follows a plan and then lets the horse finish. The error says why it did not get home.
func (g *Game) Play(plan Plan, tempo Tempo) error {
	if err := g.Follow(plan, tempo); err != nil {
		return err
	}
	if f := g.Forecast(); f.Fate != Arrived {
		return fmt.Errorf("after the last move the horse's fate is %s at %s", f.Fate, CellName(f.Cell))
	}
	g.Hurry(true)
	for !g.now.over() {
		g.Tick()
	}
	g.Hurry(false)
	return nil
}

func (g *Game) playMove(m Move, beat, thought int) error {
	for g.now.beats < beat && !g.now.over() && g.Horse().Gait != Balking {
		g.Tick()
	}
	for range thought {
		g.Tick()
	}
	if g.now.over() {
		return fmt.Errorf("too late, the horse's fate was %s at %s", g.now.ending.Fate, CellName(g.now.ending.Cell))
	}
	if err := g.Do(m); err != nil {
		return err
	}
	for g.Busy() {
		for _, event := range g.Tick() {
			if event.Kind == Refused {
				return event.Refusal
			}
		}
	}
	return nil
}

// Verify replays a level's plans in a live game at its tempo. The board must start unsolved, the
// solution must win, and if there is a horseshoe the bonus must win with it.
func (l *Level) Verify() error {
	if start := l.Start; start.Run(nil) == Arrived {
		return errors.New("the horse gets home with no move made")
	}
	if l.Par() == 0 {
		return errors.New("the level has no solution")
	}
	if err := NewGame(l, Steady).Play(l.Solution, l.Tempo); err != nil {
		return fmt.Errorf("solution: %w", err)
	}
	if _, ok := l.Start.Horseshoe(); !ok {
		return nil
	}
	g := NewGame(l, Steady)
	if err := g.Play(l.Bonus, l.Tempo); err != nil {
		return fmt.Errorf("bonus: %w", err)
	}
	if !g.Stars().Has(ShoeStar) {
		return errors.New("bonus: the horse gets home without the horseshoe")
	}
	return nil
}
