package frontier

import "homeward/world/grid"

// Report is an event, and the seats that may know of it. Reports come in the order that things happened.
type Report struct {
	Event Event
	Seen  PlayerSet
}

func (g *Game) emit(e Event, seen PlayerSet) { g.reports = append(g.reports, Report{e, seen}) }

// Event is one thing that a command brought about. It holds copies, and stays true when the game moves on.
type Event interface{ event() }

// Figure is enough of a unit to draw it, even once it is gone.
type Figure struct {
	ID    UnitID
	Owner PlayerID
	Kind  *UnitKind
}

// Events of units.
type (
	// Moved is one step. It is seen by those who see either hex.
	Moved struct {
		Unit     Figure
		From, To grid.Cell
	}
	// Revealed lists hexes that came out of a player's fog, seen from a hex.
	Revealed struct {
		Player PlayerID
		From   grid.Cell
		Cells  []grid.Cell
	}
	// Halted is a standing order given up or, for EnemySighted, paused.
	Halted struct {
		Unit Figure
		At   grid.Cell
		Why  Refusal
	}
	// Held is a turn that did not end, because a unit's order did and it can still move.
	Held struct{ Unit Figure }
	// Joined is a new unit.
	Joined struct {
		Unit Figure
		At   grid.Cell
	}
	// Left is a unit gone from the map: killed, disbanded or settled.
	Left struct {
		Unit   Figure
		At     grid.Cell
		Killed bool
	}
	// Fought is an attack on the Defender, or else on the City. Deaths and a capture follow as events of their own.
	Fought struct {
		Attacker, Defender Figure
		City               CityID
		From, At           grid.Cell
		Dealt, Taken       int
	}
	// Promoted is a new veteran.
	Promoted struct {
		Unit Figure
		At   grid.Cell
	}
	// Upgraded is a unit that has changed its kind. The figure is the new one.
	Upgraded struct {
		Unit Figure
		At   grid.Cell
	}
	// Healed is health regained.
	Healed struct {
		Unit   Figure
		At     grid.Cell
		Health int
	}
	// Searched is a ruin giving up its reward. City is where any food or work went, or 0.
	Searched struct {
		Unit   Figure
		At     grid.Cell
		Reward *Reward
		City   CityID
	}
	// Cleared is the end of a den.
	Cleared struct {
		Unit Figure
		At   grid.Cell
		Gold int
	}
	// Pillaged is the end of a hex's improvement and ways.
	Pillaged struct {
		Unit Figure
		At   grid.Cell
		Gold int
	}
	// Undone is a unit put back where it was.
	Undone struct {
		Unit     Figure
		From, To grid.Cell
	}
)

// Events of cities and land.
type (
	// Founded is a new city.
	Founded struct{ City KnownCity }
	// Captured is a city under its new owner.
	Captured struct {
		City KnownCity
		From PlayerID
	}
	// Grew is a new person in a city.
	Grew struct{ City KnownCity }
	// Claimed is a hex taken into a side's borders.
	Claimed struct {
		Owner PlayerID
		At    grid.Cell
	}
	// Finished is a project done or bought.
	Finished struct {
		City    KnownCity
		Project *Project
	}
	// Improved is an improvement bought.
	Improved struct {
		At          grid.Cell
		Improvement *Improvement
	}
	// Laid is one hex of new road or rail.
	Laid struct {
		Player PlayerID
		At     grid.Cell
		Way    Way
	}
)

// Events of seats.
type (
	// Learned is a new tech.
	Learned struct {
		Player PlayerID
		Tech   *Tech
	}
	// Met is two seats' first sight of each other.
	Met struct{ Player, Other PlayerID }
	// WarDeclared is the start of a war.
	WarDeclared struct{ By, On PlayerID }
	// PeaceOffered is an offer that stands until the other seat has ended a turn.
	PeaceOffered struct{ By, To PlayerID }
	// PeaceMade is an offer accepted.
	PeaceMade struct{ By, With PlayerID }
	// RailCounted is a turn ended with a winning railway, and how many more it takes.
	RailCounted struct {
		Player    PlayerID
		TurnsLeft int
	}
	// Eliminated is a seat out of the game.
	Eliminated struct{ Player PlayerID }
	// TurnBegan hands play to a seat.
	TurnBegan struct {
		Turn   int
		Player PlayerID
	}
	// Ended is the end of the game.
	Ended struct{ Outcome Outcome }
)

func (Moved) event()        {}
func (Revealed) event()     {}
func (Halted) event()       {}
func (Held) event()         {}
func (Joined) event()       {}
func (Left) event()         {}
func (Fought) event()       {}
func (Promoted) event()     {}
func (Upgraded) event()     {}
func (Healed) event()       {}
func (Searched) event()     {}
func (Cleared) event()      {}
func (Pillaged) event()     {}
func (Undone) event()       {}
func (Founded) event()      {}
func (Captured) event()     {}
func (Grew) event()         {}
func (Claimed) event()      {}
func (Finished) event()     {}
func (Improved) event()     {}
func (Laid) event()         {}
func (Learned) event()      {}
func (Met) event()          {}
func (WarDeclared) event()  {}
func (PeaceOffered) event() {}
func (PeaceMade) event()    {}
func (RailCounted) event()  {}
func (Eliminated) event()   {}
func (TurnBegan) event()    {}
func (Ended) event()        {}
