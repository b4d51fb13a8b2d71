package road

import "homeward/world/grid"

// Action is a kind of Move.
type Action uint8

// All but Walk count toward par.
const (
	Idle  Action = iota // no move; what the hunter does between orders
	Walk                // go to Cell
	Slide               // ride the tile at Cell into the gap in direction Dir
	Take                // pick up the item at Cell, leaving the carried one in its place
	Clear               // from beside Cell, fell its tree or break its boulder
	Feed                // from on or beside its tile, give the horse the carrot; Cell is unused
	Toss                // from on or beside Cell, give its wolf the bone
)

// Move is one job for the hunter, including his walk to it.
type Move struct {
	Action Action
	Dir    Dir
	Cell   grid.Cell
}

// Reverse returns the slide that takes a slide back.
func (m Move) Reverse() Move {
	return Move{Action: Slide, Dir: m.Dir.Opposite(), Cell: m.Dir.From(m.Cell)}
}

// Refusal is why a move cannot be made. It is the type of every error from Check, Do, Step and Act.
//
//nolint:errname // an enumeration that players are shown, named like the others
type Refusal uint8

// The refusals.
//
//nolint:errname // see Refusal
const (
	NoTile       Refusal = iota // the cell is a gap or beyond the board
	Obstructed                  // an obstacle is in the way of standing there
	OutOfReach                  // no walk leads there
	TilePinned                  // home counts as pinned
	HorseOnTile                 // its tile cannot be ridden
	WolfOnTile                  // nor can a wolf's
	NoGap                       // on that side of the tile
	NothingThere                // to take, clear or toss to
	ForTheHorse                 // only the horse collects the horseshoe
	AlreadyHeld                 // he carries the same item
	NeedAxe
	NeedPick
	NeedCarrot
	NeedBone
	QueueFull
	GameOver
)

// Error returns a stable name, fit for catalogue keys.
func (r Refusal) Error() string {
	return [...]string{
		"no-tile", "obstructed", "out-of-reach", "tile-pinned", "horse-on-tile", "wolf-on-tile", "no-gap",
		"nothing-there", "for-the-horse", "already-held", "need-axe", "need-pick", "need-carrot", "need-bone",
		"queue-full", "game-over",
	}[r]
}

// Check returns how many cells the hunter must walk to make a move, or why he cannot make it.
func (p *Position) Check(m Move) (walk int, err error) {
	if err := p.allows(m); err != nil {
		return 0, err
	}
	_, walk, ok := p.nearest(p.stances(m))
	if !ok {
		return 0, OutOfReach
	}
	return walk, nil
}

// allows checks everything about a move but the walk.
func (p *Position) allows(m Move) error {
	s := spotOf(m.Cell)
	tile := p.tiles[s]
	switch m.Action {
	case Walk:
		return tile.footing()
	case Slide:
		return p.allowsSlide(s, m.Dir)
	case Take:
		switch thing := tile.Thing(); {
		case thing == Horseshoe:
			return ForTheHorse
		case thing.IsItem() && thing == p.carried:
			return AlreadyHeld
		case thing.IsItem():
			return nil
		}
	case Clear:
		if tile.Thing().IsObstacle() {
			return p.holds(tile.Thing().Tool())
		}
	case Feed:
		return p.holds(Carrot)
	case Toss:
		if p.wolfOn(s) >= 0 {
			return p.holds(Bone)
		}
	case Idle:
	}
	return NothingThere
}

func (t Tile) footing() error {
	switch {
	case t.Walkable():
		return nil
	case t.Thing().IsObstacle():
		return Obstructed
	}
	return NoTile
}

func (p *Position) allowsSlide(s spot, d Dir) error {
	switch tile := p.tiles[s]; {
	case !tile.Walkable():
		return tile.footing()
	case !tile.Loose():
		return TilePinned
	case s == p.horse.at:
		return HorseOnTile
	case p.wolfOn(s) >= 0:
		return WolfOnTile
	case d >= Dirs || p.tiles[s.beyond(d)].Ground() != Gap:
		return NoGap
	}
	return nil
}

func (p *Position) holds(item Thing) error {
	if p.carried == item {
		return nil
	}
	return NeedAxe + Refusal(item-Axe)
}

// target returns the cell that a move acts on.
func (p *Position) target(m Move) spot {
	if m.Action == Feed {
		return p.horse.at
	}
	return spotOf(m.Cell)
}

// stances returns the cells from which a move can be made.
func (p *Position) stances(m Move) CellSet {
	on := p.target(m).set()
	if m.Action >= Clear {
		return on.grown()
	}
	return on
}

// Apply walks the hunter to a move and makes it. The move must have passed Check.
func (p *Position) Apply(m Move) {
	p.hunter, _, _ = p.nearest(p.stances(m))
	s := p.target(m)
	tile := p.tiles[s]
	switch m.Action {
	case Slide:
		p.hunter = s.beyond(m.Dir)
		p.put(p.hunter, tile)
		p.put(s, Gap.Tile())
	case Take:
		p.put(s, tile.With(p.carried))
		p.carried = tile.Thing()
	case Clear:
		p.put(s, tile.With(Nothing))
	case Feed:
		p.carried = Nothing
		p.halts++
	case Toss:
		p.carried = Nothing
		p.wolves[p.wolfOn(s)] = walker{at: nowhere}
	case Idle, Walk:
	}
}

// Option is a move that can be made, and how many cells away.
type Option struct {
	Move
	Walk int
}

// Options returns every move but walks that passes Check, written over buf.
func (p *Position) Options(buf []Option) []Option {
	buf = buf[:0]
	try := func(m Move) {
		if walk, err := p.Check(m); err == nil {
			buf = append(buf, Option{m, walk})
		}
	}
	for s, tile := range p.tiles[:p.height*MaxWidth] {
		switch thing := tile.Thing(); {
		case tile.Ground() == Gap:
			for d := range Dirs {
				try(Move{Action: Slide, Dir: d.Opposite(), Cell: d.From(spot(s).cell())})
			}
		case thing.IsItem():
			try(Move{Action: Take, Cell: spot(s).cell()})
		case thing.IsObstacle():
			try(Move{Action: Clear, Cell: spot(s).cell()})
		}
	}
	try(Move{Action: Feed})
	for c := range p.Wolves() {
		try(Move{Action: Toss, Cell: c})
	}
	return buf
}

// Slides returns the directions in which the hunter can go and slide the tile at c, written over buf.
func (p *Position) Slides(buf []Dir, c grid.Cell) []Dir {
	buf = buf[:0]
	for d := range Dirs {
		if _, err := p.Check(Move{Action: Slide, Dir: d, Cell: c}); err == nil {
			buf = append(buf, d)
		}
	}
	return buf
}
