// Package journey is the rules of the campaign, which joins the Farm, the Frontier, the Road and the Cave:
// one bag, one purse and one calendar. It plays each by that scene's own rules.
//
// Every act of the player is a Command given to Game.Do, so a seed and the commands are a replay.
// Game.Next always says what to do next.
package journey

import (
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/road"
)

// The Frontier's two seats.
const (
	You frontier.PlayerID = iota
	Company
)

// Place is one of the four scenes. Its value is a stable id.
type Place string

// The places.
const (
	AtFarm     Place = "farm"
	AtFrontier Place = "frontier"
	AtRoad     Place = "road"
	AtCave     Place = "cave"
)

// Game is a journey in play. Read its fields and its scenes' games freely, and change them only through Do.
type Game struct {
	Rules    *Rules
	Farm     *farm.Game
	Frontier *frontier.Game
	Cave     *cave.Game
	// Road is the open board, or nil, and Board says what it is for.
	Road  *road.Game
	Board Board
	Place Place
	// Towns lists the six lost towns.
	Towns   []*Town
	Halts   []*Halt
	Morning Morning

	// Played counts ticks of play, and Seen lists what has been shown once. They are the caller's to keep: saves carry
	// them, and no rule reads them.
	Played int
	Seen   []string
	// Log, if set, is told of each command that passes Check.
	Log func(Command)

	tally Tally
	// won holds the boards that the horse has won, and losses counts the setbacks on others, by level id.
	won    *road.Progress
	losses map[string]int
	// parcelDays holds the last day on which each town's parcel was carried.
	parcelDays map[string]int
	// askDays holds the day on which each town's latest request was heard.
	askDays map[string]int
	unfed   map[frontier.CityID]bool
	mined   map[farm.Item]int
	hired   map[string]bool
	// aim is the town that the rival will reach on the day due, or nil.
	aim  *Town
	due  int
	dash Dash
	// pursued is the town that the player has put first, if any.
	pursued string
	// planned is the halt whose branch the player means to lay next, or nil.
	planned *Halt
	// caller is at the door today, or nil, and answers holds those that have been answered, by id.
	caller  *Caller
	answers map[string]Answered
	// pastime is the id of the one that was last chosen today, if any.
	pastime string
	// released is set while what requests will take counts as provisions.
	released bool
	// considered holds the last day on which each offer was shown.
	considered map[Offer]int

	rival  ai.Rival
	drafts map[*Town]*draft
	result Result
	news   []News
	goals  []Goal
}

// Tally is what the Journey counts.
type Tally struct {
	// Opened, Ridden and Toured count the boards that are won of the opening, the last ride and the excursion.
	Opened    int `json:"opened"`
	Ridden    int `json:"ridden,omitzero"`
	Toured    int `json:"toured,omitzero"`
	Boards    int `json:"boards"`
	Parcels   int `json:"parcels"`
	Dens      int `json:"dens"`
	Tolls     int `json:"tolls"`
	Guardians int `json:"guardians"`
	// Works is the most that have stood at any bedtime.
	Works int `json:"works,omitzero"`
	// Trips counts visits to the cave. TripDay is the day of the last.
	Trips   int `json:"trips"`
	TripDay int `json:"tripDay"`
	// Ore is the iron mined since the veins last grew back.
	Ore int `json:"ore"`
	// Hungry counts the cities that went without last night.
	Hungry int `json:"hungry,omitzero"`
	// Idle counts the idle days in a row, and BoardDay is the last on which a board was won.
	Idle     int `json:"idle,omitzero"`
	BoardDay int `json:"boardDay,omitzero"`
	// HomeDay is the day of the last ride, once that is won.
	HomeDay int `json:"homeDay"`
}

// New returns the start of a journey, on its first board.
func New(rules *Rules, seed uint64) *Game {
	layout, towns, halts := layOut(rules, seed)
	below, err := cave.New(rules.Cave, cave.Journey)
	if err != nil {
		panic(err) // only a cave without an entrance, which its content's tests rule out
	}
	g := assemble(rules, farm.New(rules.Farm, seed), frontier.NewOn(rules.Frontier, seed, layout), below)
	g.Towns, g.Halts = towns, halts
	g.Farm.Receive(0, rules.Salvage)
	g.employ()
	g.openBoard(Opening, "")
	g.fund()
	return g
}

func assemble(rules *Rules, f *farm.Game, land *frontier.Game, c *cave.Game) *Game {
	g := &Game{
		Rules: rules, Farm: f, Frontier: land, Cave: c, won: road.NewProgress(), losses: map[string]int{}, parcelDays: map[string]int{}, askDays: map[string]int{},
		unfed: map[frontier.CityID]bool{}, mined: map[farm.Item]int{}, hired: map[string]bool{}, drafts: map[*Town]*draft{},
		answers: map[string]Answered{}, considered: map[Offer]int{},
	}
	f.Host = host{g}
	return g
}

// Day counts from 1. It is the Farm's day and the Frontier's turn.
func (g *Game) Day() int { return g.Farm.Day }

// Finished reports whether the last ride is won. Play may go on.
func (g *Game) Finished() bool { return g.tally.HomeDay > 0 }

// Tally returns the counts so far.
func (g *Game) Tally() Tally { return g.tally }

// Shown reports whether the prologue has come to a place, so that the way there should be on screen.
func (g *Game) Shown(place Place) bool {
	switch place {
	case AtFrontier:
		_, asked := g.Farm.Request(g.home())
		return asked || g.Day() > 1 || g.Farm.RequestsMet(g.home()) > 0
	case AtCave:
		return g.Day() > 1
	default:
		return true
	}
}

func (g *Game) you() *frontier.Player { return g.Frontier.Players[You] }
func (g *Game) home() *farm.Town      { return g.Rules.Farm.Home() }
