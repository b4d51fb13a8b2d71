package frontier

import "homeward/world/grid"

// Event is one thing that a command brought about. Events come in the order that they happened.
type Event interface{ event() }

type (
	// Moved is one step of a unit.
	Moved struct {
		Unit     UnitID
		From, To grid.Cell
	}
	// Revealed lists hexes that came out of a player's fog, seen from a hex.
	Revealed struct {
		Player PlayerID
		From   grid.Cell
		Cells  []grid.Cell
	}
	// Halted is a standing order given up, with the reason.
	Halted struct {
		Unit UnitID
		Why  Refusal
	}
	// Held is a turn that did not end, because a unit's order did and it can still move.
	Held struct{ Unit UnitID }
	// Joined is a new unit.
	Joined struct{ Unit UnitID }
	// Searched is a ruin giving up its reward. City is where any goods went, or 0.
	Searched struct {
		Unit   UnitID
		At     grid.Cell
		Reward *Reward
		City   CityID
	}
	// Founded is a new city, and the end of the unit that founded it.
	Founded struct {
		City CityID
		By   UnitID
	}
	// Grew is a new person in a city.
	Grew struct{ City CityID }
	// Claimed is a hex taken into a city's borders.
	Claimed struct {
		City CityID
		At   grid.Cell
	}
	// Finished is a project done.
	Finished struct {
		City    CityID
		Project *Project
	}
	// TurnBegan hands play to the active player.
	TurnBegan struct{ Turn int }
	// Ended is the end of the game.
	Ended struct{ Outcome Outcome }
)

func (Moved) event()     {}
func (Revealed) event()  {}
func (Halted) event()    {}
func (Held) event()      {}
func (Joined) event()    {}
func (Searched) event()  {}
func (Founded) event()   {}
func (Grew) event()      {}
func (Claimed) event()   {}
func (Finished) event()  {}
func (TurnBegan) event() {}
func (Ended) event()     {}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }
