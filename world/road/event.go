package road

import "homeward/world/grid"

// EventKind says what an Event reports.
type EventKind uint8

// The hunter's events come as his motion starts; the position has already changed.
const (
	Stepped      EventKind = iota // the hunter is stepping onto Cell
	Slid                          // he is riding a tile into Cell
	Took                          // he took Thing from Cell
	Cleared                       // he removed the obstacle Thing from Cell
	Fed                           // he gave the carrot to the horse on Cell
	Tossed                        // the wolf on Cell has left with the bone
	Refused                       // a queued order for Cell has become impossible; the queue is dropped
	HorseEntered                  // the horse crossed into Cell
	Collected                     // the horse picked up the horseshoe on Cell
	WolfStepped                   // a wolf is stepping onto Cell
	WayOpened                     // the hunter has made the way to home, at Cell, whole and safe
	Ended                         // the level is won or lost: Fate says how, Cell where
)

// Event is something that happened during a tick, for the scene to show and sound.
type Event struct {
	Kind    EventKind
	Cell    grid.Cell
	Thing   Thing
	Fate    Fate
	Refusal Refusal
}
