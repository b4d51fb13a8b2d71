package generate

import (
	"errors"
	"fmt"

	"homeward/world"
	"homeward/world/road"
)

const (
	rideVersion = 1

	// MaxLives is how many losses end an endless ride.
	MaxLives = 3
	// MaxFactor is the most that a streak multiplies a board's points by.
	MaxFactor = 5
)

// Ride is an endless ride: board after board, ever harder, until the lives are gone.
// It is its own save format, as JSON; call Validate after loading.
type Ride struct {
	Version int    `json:"version"`
	Seed    uint64 `json:"seed,string"`
	Won     int    `json:"won"` // boards
	Score   int    `json:"score"`
	Lives   int    `json:"lives"`
	// Streak counts the boards won since the horse was last stopped, up to MaxFactor-1.
	Streak int `json:"streak,omitempty"`
	// Hinted is set once the hints for the present board are paid for.
	Hinted bool `json:"hinted,omitempty"`
}

// NewRide starts a ride.
func NewRide(seed uint64) *Ride { return &Ride{Version: rideVersion, Seed: seed, Lives: MaxLives} }

// Board returns the spec of the ride's nth board, counted from 0. Every second board is a grade
// harder, and each lies in the next town.
func (r *Ride) Board(n int) Spec {
	return inTown(n, fmt.Sprintf("endless-%d", n+1), world.Hash(r.Seed, n, 0), min(1+(n+1)/2, MaxDifficulty))
}

// Next returns the spec of the board to play now.
func (r *Ride) Next() Spec { return r.Board(r.Won) }

// Win moves on from a game that has been won, and returns its points: ten for each move of par,
// times the stars, times Factor. The horseshoe also gives a life back. Any other game changes nothing.
func (r *Ride) Win(g *road.Game) (points int) {
	stars := g.Stars()
	if stars == 0 || r.Over() {
		return 0
	}
	if stars.Has(road.ShoeStar) {
		r.Lives = min(r.Lives+1, MaxLives)
	}
	points = 10 * g.Level().Par() * stars.Count() * r.Factor()
	r.Won, r.Streak, r.Hinted = r.Won+1, min(r.Streak+1, MaxFactor-1), false
	r.Score += points
	return points
}

// Factor returns what the present board's points are multiplied by.
func (r *Ride) Factor() int { return 1 + r.Streak }

// Halt ends the streak, as any pause or rewind does. It reports whether there was one.
func (r *Ride) Halt() (ended bool) {
	ended, r.Streak = r.Streak > 0, 0
	return ended
}

// Lose takes a life and the streak. The same board is then rewound or tried again.
func (r *Ride) Lose() { r.Lives, r.Streak = max(r.Lives-1, 0), 0 }

// BuyHints takes a life for all the hints of the present board.
func (r *Ride) BuyHints() {
	r.Lose()
	r.Hinted = true
}

// Over reports whether the lives are gone.
func (r *Ride) Over() bool { return r.Lives == 0 }

// Validate returns what is wrong with a loaded ride, or nil.
func (r *Ride) Validate() error {
	const maxWon = 1 << 20
	if r.Version != rideVersion {
		return fmt.Errorf("the endless ride has version %d, not %d", r.Version, rideVersion)
	}
	if r.Won < 0 || r.Won > maxWon || r.Score < 0 || r.Lives < 0 || r.Lives > MaxLives || r.Streak < 0 || r.Streak >= MaxFactor {
		return errors.New("the endless ride has an impossible count of boards, points or lives")
	}
	return nil
}
