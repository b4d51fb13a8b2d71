package road

import (
	"errors"
	"fmt"
)

// Hands gives a game its commands: the Game itself, or something that passes them on to it.
type Hands interface {
	Go()
	Do(Move) error
	Hurry(down bool)
	Tick() []Event
}

// Follow gives a game the moves of a plan as a model player would. He sets the horse off, waits for
// each move's beat, thinks for what the tempo leaves after the move itself, and gives the order.
func (g *Game) Follow(plan Plan, tempo Tempo) error { return g.follow(g, plan, tempo) }

func (g *Game) follow(hands Hands, plan Plan, tempo Tempo) error {
	hands.Go()
	beat := g.now.beats
	for i, m := range plan {
		beat += m.Waits
		if err := g.playMove(hands, m.Move, beat, int(tempo)-m.Action.ticks()); err != nil {
			return fmt.Errorf("move %d (%s): %w", i+1, m, err)
		}
	}
	return nil
}

// Play follows a plan and then lets the horse finish. The error says why it did not get home.
func (g *Game) Play(plan Plan, tempo Tempo) error { return g.PlayBy(g, plan, tempo) }

// PlayBy is Play by way of other hands.
func (g *Game) PlayBy(hands Hands, plan Plan, tempo Tempo) error {
	if err := g.follow(hands, plan, tempo); err != nil {
		return err
	}
	if f := g.Forecast(); f.Fate != Arrived {
		return fmt.Errorf("after the last move the horse's fate is %s at %s", f.Fate, CellName(f.Cell))
	}
	hands.Hurry(true)
	for !g.now.over() {
		hands.Tick()
	}
	hands.Hurry(false)
	return nil
}

func (g *Game) playMove(hands Hands, m Move, beat, thought int) error {
	for g.now.beats < beat && !g.now.over() && g.Horse().Gait != Balking {
		hands.Tick()
	}
	for range thought {
		hands.Tick()
	}
	if g.now.over() {
		return fmt.Errorf("too late, the horse's fate was %s at %s", g.now.ending.Fate, CellName(g.now.ending.Cell))
	}
	if err := hands.Do(m); err != nil {
		return err
	}
	for g.Busy() {
		for _, event := range hands.Tick() {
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
