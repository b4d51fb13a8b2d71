package scout

import (
	"container/heap"
	"errors"
	"image"
	"slices"

	"homeward/pathfind"
	"homeward/world/cave"
	"homeward/world/grid"
)

// ErrNoWay says that a search found nothing.
var ErrNoWay = errors.New("found no way")

// Goal is somewhere to get to within a room.
type Goal struct {
	cells image.Rectangle
	// door is where the hunter may leave the room to, and thing is the index of what must be Done, or -1.
	door  string
	thing int
	fight bool
}

// Door is the goal of leaving the room in play for another.
func Door(g *cave.Game, to string) Goal {
	goal := Goal{door: to, thing: -1}
	for _, door := range g.Room.Doors {
		if door.To == to {
			goal.cells = door.Cells()
		}
	}
	return goal
}

// Thing is the goal of finishing one of g.Things, and then standing safely.
func Thing(g *cave.Game, index int) Goal {
	return Goal{cells: g.Things[index].Box().Cells(), thing: index}
}

// Cell is the goal of standing with his feet in a cell.
func Cell(c grid.Cell) Goal { return Goal{cells: image.Rect(0, 0, 1, 1).Add(c), thing: -1} }

// Blow is the goal of hurting the guardian once more.
func Blow() Goal { return Goal{thing: -1, fight: true} }

func (goal Goal) middle() grid.Cell { return goal.cells.Min.Add(goal.cells.Size().Div(2)) }

// air returns the room as it is for one who could fly, and break what the hunter can.
func air(s *cave.Stage) *pathfind.Grid {
	bounds := s.Room.Map.Bounds()
	costs := make([]pathfind.Cost, 0, bounds.Dx()*bounds.Dy())
	for c := range grid.Cells(bounds) {
		switch kind := s.Tile(c); {
		case kind == cave.Rock, kind == cave.Gate, kind == cave.Lava, kind == cave.Cracked && !s.Abilities.GreatPick:
			costs = append(costs, pathfind.Wall)
		default:
			costs = append(costs, 1)
		}
	}
	return pathfind.Build(bounds.Dx(), bounds.Dy(), pathfind.Four, costs)
}

// distances returns how many cells of air each cell is from a goal. Cells that are cut off are missing.
func distances(s *cave.Stage, goal Goal) map[grid.Cell]int {
	far := map[grid.Cell]int{}
	for _, reach := range air(s).Range(nil, goal.middle(), pathfind.Unlimited) {
		far[reach.Cell] = reach.Cost
	}
	return far
}

// step is a node of a search: buttons held for some ticks, after the step before.
type step struct {
	before       *step
	stage        *cave.Stage
	in           cave.Input
	ticks, total int
	price, order int
}

type queue []*step

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool {
	return q[i].price < q[j].price || q[i].price == q[j].price && q[i].order < q[j].order
}
func (q *queue) Push(s any) { *q = append(*q, s.(*step)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// To returns inputs, one for each tick, that take the hunter to a goal with a Steady hand, monsters
// and all. It does not change the game.
func To(g *cave.Game, goal Goal) ([]cave.Input, error) {
	inputs, err := search(&g.Stage, goal)
	if err == nil {
		return inputs, nil
	}
	// A search does not wait for ledges and wisps to come back.
	const respite = 200
	var later cave.Stage
	g.CopyTo(&later)
	for range respite {
		later.Tick(0)
	}
	if inputs, err = search(&later, goal); err != nil {
		return nil, err
	}
	return slices.Concat(make([]cave.Input, respite), inputs), nil
}

func search(start *cave.Stage, goal Goal) ([]cave.Input, error) {
	const most = 150_000
	hand, far := Steady(), distances(start, goal)
	var spare pool
	var choices []cave.Input
	// A search cannot see what was held last, so it starts as if Jump were.
	open, seen := queue{{stage: spare.copyOf(start), in: cave.Jump}}, map[state]bool{}
	for len(open) > 0 && len(seen) < most {
		from := heap.Pop(&open).(*step)
		if goal.met(from.stage, start) {
			return from.inputs(), nil
		}
		choices = hand.choices(choices, from.stage, from.in)
		for _, in := range choices {
			s := spare.copyOf(from.stage)
			ticks, well := hand.hold(s, in, !goal.fight)
			at := hand.state(s, in)
			at.own = goal.progress(s)
			if door, left := s.Leaving(); !well || left && door.To != goal.door || !left && seen[at] {
				spare.free(s)
				continue
			}
			seen[at] = true
			next := &step{before: from, stage: s, in: in, ticks: ticks, total: from.total + ticks, order: len(seen)}
			next.price = goal.price(next, far)
			heap.Push(&open, next)
		}
		spare.free(from.stage)
	}
	return nil, ErrNoWay
}

func (s *step) inputs() (inputs []cave.Input) {
	for ; s != nil; s = s.before {
		inputs = append(inputs, slices.Repeat([]cave.Input{s.in}, s.ticks)...)
	}
	slices.Reverse(inputs)
	return inputs
}

func (goal Goal) met(s, start *cave.Stage) bool {
	_, left := s.Leaving()
	switch h := &s.Hunter; {
	case goal.door != "":
		return left
	case goal.fight:
		return s.Guardian().Health < start.Guardian().Health
	case !h.Grounded:
		return false
	case goal.thing >= 0:
		floor := s.Tile(h.Pos.Cell())
		return s.Things[goal.thing].Done && (floor == cave.Rock || floor == cave.Plank)
	default:
		return h.Pos.Sub(cave.Vec{Y: 1}).Cell().In(goal.cells)
	}
}

// progress tells apart moments at the same place that are not as near the goal.
func (goal Goal) progress(s *cave.Stage) [3]int16 {
	own := [3]int16{int16(s.Hunter.Hearts)}
	switch {
	case goal.fight:
		own[1], own[2] = int16(s.Clock/Steady().Beat), int16(s.Guardian().Health)
	case goal.thing >= 0:
		if own[1] = s.Things[goal.thing].Hits; s.Things[goal.thing].Done {
			own[2] = 1
		}
	}
	return own
}

// price orders the search: by time spent and distance left, with a heart worth several seconds.
func (goal Goal) price(at *step, far map[grid.Cell]int) int {
	const heart, cell, hit = 300, 14, 40
	s := at.stage
	price := -heart * s.Hunter.Hearts
	if goal.fight {
		// There is nothing to do but last until he is dazed, so time spent is progress.
		guardian := s.Guardian()
		gap := guardian.Pos.Sub(s.Hunter.Pos)
		pixels := int((max(gap.X, -gap.X) + max(gap.Y, -gap.Y)) / cave.Pixel)
		switch price += heart * guardian.Health; guardian.State {
		case cave.Asleep:
			return price + pixels
		case cave.Stunned:
			return price - at.total + pixels/4
		default:
			const wary = 5 * cave.TilePixels
			return price - at.total + max(pixels-wary, wary-pixels)/4
		}
	}
	if goal.thing >= 0 {
		t := &s.Things[goal.thing]
		if price -= hit * int(t.Hits); t.Done {
			return price + at.total - hit
		}
	}
	return price + at.total + cell*far[s.Hunter.Centre().Cell()]
}
