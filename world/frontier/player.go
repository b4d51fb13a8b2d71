package frontier

import (
	"slices"

	"homeward/world/grid"
)

// PlayerID names a side: a seat by its index in Game.Players, or Wild or Free.
type PlayerID int8

// MaxSeats is the most seats that a game can have.
const MaxSeats = 8

// The sides that have no seat: the wolves, and the free towns.
const (
	Wild PlayerID = MaxSeats + iota
	Free
)

// PlayerSet is a set of sides.
type PlayerSet uint16

const everyone PlayerSet = 1<<MaxSeats - 1

// Set returns the set that holds just this side.
func (id PlayerID) Set() PlayerSet { return 1 << uint8(id) }

// Has reports whether a side is in the set.
func (s PlayerSet) Has(id PlayerID) bool { return s&id.Set() != 0 }

// Player is one side: what it has, and what it knows.
type Player struct {
	ID PlayerID
	Seat
	// Out is set once it has neither a city nor a settler.
	Out bool
	// Units and Cities are its own, in order of their ids.
	Units  []*Unit
	Cities []*City
	Purse  Purse
	// Science is what it has put by towards its Goal, which is nil while it needs one.
	Science int
	Goal    *Tech
	// Met is the seats that it knows of, Enemies those it is at war with, and Offers those that offer it peace.
	Met, Enemies, Offers PlayerSet
	// Alerts is what has befallen it since it last ended a turn.
	Alerts []Alert
	Kills  int
	// Chart holds each hex as it last saw it. Its costs are those of the player's units, and its
	// blockers the units and foreign cities that the player knows of. Search it, but never change it.
	Chart *Map

	game  *Game
	techs techSet
	// mustering is those on whom it has declared war in this turn, and truces the turn from which it may again.
	mustering PlayerSet
	truces    [MaxSeats]int
	// demands has the turn in which it asked tribute of each seat, or 0.
	demands [MaxSeats]int
	// carried is what it found before it had a city to take it to.
	carried Yield
	// linked counts the cities on its railway, and held the turns that it has ended with enough of them.
	linked, held int
	// tolls is what free towns on its roads and rails pay it.
	tolls int
	// watchers counts, for each hex, its units and cities that see it.
	watchers []int16
	// memories holds each city as it was when last in sight.
	memories map[CityID]KnownCity
	// news counts the times that it has learned something of the map, and alarms the enemies it has noticed.
	news, alarms int
}

// Capital returns the player's first city while it holds that, otherwise its oldest, or nil.
func (p *Player) Capital() *City {
	for _, c := range p.Cities {
		if c.First && c.Founder == p.ID {
			return c
		}
	}
	if len(p.Cities) == 0 {
		return nil
	}
	return p.Cities[0]
}

// Hostile reports whether the player and another side fight each other.
func (p *Player) Hostile(other PlayerID) bool {
	return other != p.ID && other != Free && p.ID != Free && (other == Wild || p.ID == Wild || p.Enemies.Has(other))
}

// Yield returns what a person of this player brings in from a tile.
func (p *Player) Yield(t Tile) Yield { return t.yield(p.techs) }

// AlertKind is a stable id for an alert's text.
type AlertKind string

// The kinds of alert, with what their Subject is.
const (
	AlertSighted    AlertKind = "sighted"     // the kind of unit
	AlertAttacked   AlertKind = "attacked"    // the kind of unit
	AlertUnitLost   AlertKind = "unit-lost"   // the kind of unit
	AlertCityStruck AlertKind = "city-struck" // the city's name
	AlertCityLost   AlertKind = "city-lost"   // the city's name
	AlertDemand     AlertKind = "demand"      // the city's name
	AlertFinished   AlertKind = "finished"    // the project
	AlertLearned    AlertKind = "learned"     // the tech
	AlertPillaged   AlertKind = "pillaged"
	AlertMet        AlertKind = "met"
	AlertWar        AlertKind = "war"
	AlertOffer      AlertKind = "offer"
	AlertDeclined   AlertKind = "declined"
	AlertPeace      AlertKind = "peace"
	AlertRail       AlertKind = "rail"
	AlertEliminated AlertKind = "eliminated"
)

// Alert is news for a player who may not have been watching.
type Alert struct {
	Kind AlertKind
	// At is where to look: the player's own capital, if the news has no place.
	At grid.Cell
	// Other is the side that brought it about.
	Other   PlayerID
	Subject string
}

const maxAlerts = 32

func (p *Player) alert(a Alert) {
	// News that comes in flocks is told once, at its latest place.
	flocks := a.Kind == AlertSighted || a.Kind == AlertAttacked || a.Kind == AlertPillaged
	i := slices.IndexFunc(p.Alerts, func(old Alert) bool {
		return old == a || flocks && old.Kind == a.Kind && old.Other == a.Other && old.Subject == a.Subject
	})
	if i >= 0 {
		p.Alerts[i] = a
	}
	if i >= 0 || p.Chart == nil {
		return
	}
	if len(p.Alerts) == maxAlerts {
		p.Alerts = slices.Delete(p.Alerts, 0, 1)
	}
	p.Alerts = append(p.Alerts, a)
}

// tell gives the player news that has no place.
func (p *Player) tell(kind AlertKind, other PlayerID, subject string) {
	a := Alert{Kind: kind, Other: other, Subject: subject}
	if capital := p.Capital(); capital != nil {
		a.At = capital.At
	} else if len(p.Units) > 0 {
		a.At = p.Units[0].At
	}
	p.alert(a)
}
