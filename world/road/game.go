package road

import (
	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Game is a level being played.
type Game struct {
	level   *Level
	now     state
	history []record
	orders  []Move

	pace       Pace
	going      bool // the player has set the horse off
	hurried    bool
	sentHome   bool // hurried once on a whole road, and given no order since
	ignoreShoe bool

	forecast   Forecast
	forecastOf Position
	floor      *world.Map[Tile]
	path       []grid.Cell
	events     []Event
}

// NewGame starts a level. The horse waits until the hunter's first counted move, or Go, or Hurry.
func NewGame(level *Level, pace Pace) *Game {
	size := level.Start.Bounds().Size()
	g := &Game{level: level, pace: pace, now: newState(level.Start)}
	g.floor = world.NewMap(size.X, size.Y, pathfind.Four, Gap.Tile())
	g.history = []record{{after: g.now, landmark: true}}
	return g
}

// Level returns the level being played.
func (g *Game) Level() *Level { return g.level }

// Position returns the board as the rules see it: a step or slide under way has already happened.
// It is for reading only.
func (g *Game) Position() *Position { return &g.now.pos }

// Moves returns the number of moves made, to compare with par.
func (g *Game) Moves() int { return g.now.moves }

// Ending returns how the level ended; until then its Fate is Underway.
func (g *Game) Ending() Ending { return g.now.ending }

// Par returns the par that this run is measured against: the horseshoe's, if the horse has it or
// its road leads over it.
func (g *Game) Par() int {
	if g.Forecast().Shod {
		return g.level.ShoePar()
	}
	return g.level.Par()
}

// Stars returns what this run has earned: nothing until the horse is home.
func (g *Game) Stars() Stars {
	if g.now.ending.Fate != Arrived {
		return 0
	}
	stars := HomeStar
	if g.now.moves <= g.Par() {
		stars |= ParStar
	}
	if g.now.pos.shod {
		stars |= ShoeStar
	}
	return stars
}

// Pace returns the pace in force.
func (g *Game) Pace() Pace { return g.pace }

// SetPace changes the pace from the next tick on.
func (g *Game) SetPace(pace Pace) { g.pace = pace }

// Go sets a waiting horse off.
func (g *Game) Go() { g.going = true }

// Hold makes the horse wait, as it does at the start and after a rewind. It suits showing a hint.
func (g *Game) Hold() { g.going, g.sentHome = false, false }

// Hurry says whether the gallop button is down. One press on a whole road lasts all the way home,
// unless the hunter is given another order.
func (g *Game) Hurry(down bool) {
	if down && !g.hurried {
		g.going = true
		g.sentHome = g.Forecast().Fate == Arrived
	}
	g.hurried = down
}

// Hurried reports whether the gallop button is down.
func (g *Game) Hurried() bool { return g.hurried }

// IgnoreHorseshoe lets the horse gallop home by itself even when that leaves the horseshoe behind.
// It suits a player who has that star already.
func (g *Game) IgnoreHorseshoe(ignore bool) { g.ignoreShoe = ignore }

// Tick plays a sixtieth of a second. The events are valid until the next call.
// Keep calling it after the ending, so that motions under way finish.
func (g *Game) Tick() []Event {
	g.events = g.events[:0]
	if !g.now.over() {
		wasWhole := g.Forecast().Fate == Arrived
		if g.now.busy == 0 && len(g.orders) > 0 {
			g.followOrder()
		}
		if f := g.Forecast(); f.Fate == Arrived && !wasWhole {
			g.events = append(g.events, Event{Kind: WayOpened, Cell: f.Cell})
		}
		if speed := g.speed(); speed != g.now.speed {
			g.apply(input{speed: speed})
		}
	}
	if !g.now.still() {
		beats := g.now.beats
		g.advance()
		if g.now.beats != beats {
			g.reviseOrders()
		}
	}
	return g.events
}

// speed returns how fast the horse should go in this tick.
func (g *Game) speed() int {
	speed := g.pace.speed()
	if g.hurried || g.homeward() {
		speed = gallopSpeed
	}
	if !g.going || g.pace == Relaxed && g.now.toBeat <= speed && g.now.pos.AtBreak() {
		return 0
	}
	return speed
}

// homeward reports whether the horse gallops unasked: the way is whole, the hunter has no work in
// hand, and the time saved could not have won the horseshoe.
func (g *Game) homeward() bool {
	f := g.Forecast()
	if f.Fate != Arrived || len(g.orders) > 0 {
		return false
	}
	return g.sentHome || g.ignoreShoe || !f.ShoeAtStake
}
