package farm_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/grid"
)

// onBoard has the hunter at the start of a town's board, counted from 0.
func onBoard(t *testing.T, town string, board int) func(*farm.Save) {
	t.Helper()
	door := loadRules(t).Town(town).Building(farm.Play).Door
	return func(s *farm.Save) {
		s.Town, s.Hunter, s.Bout, s.Towns[town] = town, door, []farm.Spot{}, farm.SavedTown{YardWon: board}
	}
}

func TestADragIsAStepForEachCellOrOneSlide(t *testing.T) {
	for _, c := range []struct {
		town         string
		board, moves int
		way          grid.Cell
	}{
		{"saltmere", 4, 3, grid.Cell{Y: -3}},
		{"frostpeak", 2, 1, grid.Cell{X: 3}}, // the snow stops him
	} {
		play(t, input.Touch, lang.English, onBoard(t, c.town, c.board), func(p *pilot.Pilot, s *farmscene.Scene) {
			bout := s.Farm().Bout
			p.Wait(60)
			at := func(cell grid.Cell) grid.Vec { return p.Camera().ToScreen(grid.Yard.Centre(cell)) }
			p.Drag(at(bout.Hunter), at(bout.Hunter.Add(c.way)), 20)
			p.Wait(60)
			p.Expect(c.town+" takes the moves that were meant", len(bout.Moves) == c.moves)
		})
	}
}

func TestASecondPressOnNextTakesNoHint(t *testing.T) {
	play(t, input.Touch, lang.English, onBoard(t, "amberdune", 0), func(p *pilot.Pilot, s *farmscene.Scene) {
		g := s.Farm()
		for way, ok := g.Bout.Best(); ok; way, ok = g.Bout.Best() {
			p.Expect("it is a move", g.Step(way) == nil)
		}
		p.Until("the board is won", func() bool { return p.Sees("yard.next") })
		var next grid.Vec
		for _, target := range p.Game.Widgets().Targets() {
			if target.ID.Name == "yard.next" {
				next = grid.VecOf(target.Rect.Min.Add(target.Rect.Max)).Mul(.5)
			}
		}
		for range 3 {
			p.Tap(next)
			p.Wait(40)
		}
		p.Expect("the next board keeps its tip", g.Bout.Number == 1 && !g.Bout.Hinted)
	})
}
