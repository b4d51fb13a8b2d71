package generate

import (
	"slices"

	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/solve"
)

// Draft returns a level that is winnable by construction, with no search involved: its Solution is
// the scramble undone, which is seldom the shortest. It has no horseshoe. Drafts are a fair test of
// the solver, which has had no say in choosing them.
func Draft(spec Spec) *road.Level {
	r := world.NewRand(spec.Seed)
	for {
		if d := newDraft(spec, r); d != nil {
			return d.level()
		}
	}
}

// draft is a board being built backwards from a whole road.
type draft struct {
	spec  Spec
	grade grade
	rand  *world.Rand

	pos    road.Position
	route  []grid.Cell // the whole road's cells, from the horse to the last before home
	chores []road.Thing
	moves  []road.Move // that win from pos
}

// newDraft makes one try at a board, and returns nil if it came to nothing.
func newDraft(spec Spec, r *world.Rand) *draft {
	d := &draft{spec: spec, grade: spec.grade(), rand: r}
	d.chooseChores()
	if !d.layRoad() {
		return nil
	}
	d.fill()
	if !d.scramble() || !d.addChores() {
		return nil
	}
	d.addScenery()
	if plan, wins := d.schedule(&d.pos, d.moves); !wins || len(plan) == 0 {
		return nil
	}
	return d
}

func (d *draft) level() *road.Level {
	plan, _ := d.schedule(&d.pos, d.moves)
	return &road.Level{ID: d.spec.ID, Start: d.pos, Tempo: d.grade.tempo, Solution: plan}
}

func (d *draft) schedule(p *road.Position, moves []road.Move) (road.Plan, bool) {
	problem := solve.Problem{Position: *p, Tempo: d.grade.tempo}
	return problem.Schedule(moves)
}

// cells returns, in a random order, the cells that pass a test.
func (d *draft) cells(test func(grid.Cell, road.Tile) bool) []grid.Cell {
	var cells []grid.Cell
	for c := range grid.Cells(d.pos.Bounds()) {
		if test(c, d.pos.At(c)) {
			cells = append(cells, c)
		}
	}
	world.Shuffle(d.rand, cells)
	return cells
}

// layRoad lays a winding road that never meets itself from the left edge to a home on the right.
func (d *draft) layRoad() bool {
	const tries = 40
	d.pos = road.NewPosition(d.grade.width, d.grade.height)
	for range tries {
		way := d.wander()
		if len(way) <= d.grade.width || len(way) > d.grade.width+d.grade.height+1 {
			continue
		}
		d.route = way[:len(way)-1]
		entry := road.West
		for i, c := range d.route {
			exit, _ := road.Toward(c, way[i+1])
			d.pos.Set(c, road.Joining(entry, exit).Tile())
			if i == 0 {
				d.pos.PlaceHorse(c, exit)
				d.pos.Set(c, d.pos.At(c).Pin())
			}
			entry = exit.Opposite()
		}
		d.pos.Set(way[len(way)-1], road.Home.Tile())
		return true
	}
	return false
}

// wander returns a random walk across the board, or nil if it shut itself in.
func (d *draft) wander() []grid.Cell {
	way := []grid.Cell{{Y: d.rand.IntN(d.grade.height)}}
	for at := way[0]; at.X < d.grade.width-1; at = way[len(way)-1] {
		var onward []grid.Cell
		for _, dir := range [...]road.Dir{road.East, road.East, road.East, road.North, road.North, road.South, road.South, road.West} {
			if c := dir.From(at); c.In(d.pos.Bounds()) && !slices.Contains(way, c) {
				onward = append(onward, c)
			}
		}
		if len(onward) == 0 {
			return nil
		}
		way = append(way, onward[d.rand.IntN(len(onward))])
	}
	return way
}

// fill turns some of the grass into gaps, decoy roads and dead zones, and stands the hunter on the
// road, from where the scramble carries him off.
func (d *draft) fill() {
	const decoyShare, deadShare = 10, 5
	spare := d.cells(func(_ grid.Cell, t road.Tile) bool { return t.Ground() == road.Grass })
	gaps := d.grade.gaps + (len(spare)*min(max(d.spec.Terrain.Water, 0), 100)+200)/400
	for i, c := range spare {
		switch {
		case i < gaps:
			d.pos.Set(c, road.Gap.Tile())
		case i == gaps || d.rand.Chance(decoyShare):
			// A shape that the road uses is a real temptation, and can carry the horseshoe.
			d.pos.Set(c, d.pos.At(d.route[d.rand.Between(1, len(d.route)-1)]))
		case d.rand.Chance(deadShare):
			d.pos.Set(c, road.DeadZone.Tile())
		}
	}
	d.pos.PlaceHunter(d.route[len(d.route)-1])
}
