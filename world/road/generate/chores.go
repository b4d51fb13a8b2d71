package generate

import (
	"slices"

	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
)

// chooseChores draws the items that the hunter will have to fetch from the terrain.
func (d *draft) chooseChores() {
	const wolfDifficulty = 4
	land := d.spec.Terrain
	for _, chore := range []struct {
		item   road.Thing
		chance int
	}{{road.Axe, land.Woods}, {road.Pick, land.Hills}, {road.Bone, land.Woods * 3 / 4}} {
		if d.rand.Chance(min(chore.chance, 90)) && (chore.item != road.Bone || d.spec.Difficulty >= wolfDifficulty) {
			d.chores = append(d.chores, chore.item)
		}
	}
	world.Shuffle(d.rand, d.chores)
	d.chores = d.chores[:min(len(d.chores), d.grade.chores)]
}

// addChores puts each chore's trouble where it spoils the moves that win, and its item where two
// more moves at the start put that right.
func (d *draft) addChores() bool {
	for _, item := range d.chores {
		if !d.addChore(item) {
			return false
		}
	}
	return true
}

func (d *draft) addChore(item road.Thing) bool {
	const itemTries = 3
	for _, c := range d.cells(d.vacant) {
		troubled, remedy := d.pos, road.Move{Action: road.Clear, Cell: c}
		switch {
		case item == road.Bone:
			troubled.PlaceWolf(c, road.Dir(d.rand.IntN(int(road.Dirs))))
			remedy.Action = road.Toss
		case !d.pos.At(c).Ground().IsRoad():
			continue
		case item == road.Axe:
			troubled.Set(c, d.pos.At(c).With(road.Tree))
		default:
			troubled.Set(c, d.pos.At(c).With(road.Boulder))
		}
		if _, wins := d.schedule(&troubled, d.moves); wins {
			continue
		}
		places := d.cells(func(at grid.Cell, t road.Tile) bool { return at != c && d.vacant(at, t) && !t.Ground().IsRoad() })
		for _, at := range places[:min(len(places), itemTries)] {
			try := troubled
			try.Set(at, try.At(at).With(item))
			moves := slices.Concat([]road.Move{{Action: road.Take, Cell: at}, remedy}, d.moves)
			if _, wins := d.schedule(&try, moves); wins {
				d.pos, d.moves = try, moves
				return true
			}
		}
	}
	return false
}

// vacant reports whether a thing or a wolf could be put on a cell.
func (d *draft) vacant(c grid.Cell, t road.Tile) bool {
	for wolf := range d.pos.Wolves() {
		if wolf == c {
			return false
		}
	}
	return t.Loose() && t.Thing() == road.Nothing && c != d.pos.Hunter()
}

// addScenery stands trees and boulders on grass that the winning moves can do without.
func (d *draft) addScenery() {
	land := d.spec.Terrain
	for _, c := range d.cells(func(c grid.Cell, t road.Tile) bool { return d.vacant(c, t) && t.Ground() == road.Grass }) {
		try := d.pos
		switch {
		case d.rand.Chance(land.Woods / 3):
			try.Set(c, try.At(c).With(road.Tree))
		case d.rand.Chance(land.Hills / 3):
			try.Set(c, try.At(c).With(road.Boulder))
		default:
			continue
		}
		if _, wins := d.schedule(&try, d.moves); wins {
			d.pos = try
		}
	}
}
