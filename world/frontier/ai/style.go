package ai

import "homeward/world/frontier"

// Style is a way to play. The strengths differ only in this.
type Style struct {
	// Whim is the most, in percent, by which it underrates a tech, a project, a site or a purchase.
	Whim int
	// Settlers is how many it has on the way at once, and Cities how many it stops at; 0 is no limit.
	Settlers, Cities int
	// Hoard is the gold that it leaves lying in its purse.
	Hoard int
	// Guards is the fighters that it keeps for every ten cities, and Army those that it adds for a campaign.
	Guards, Army int
	// Odds is the force that it gathers before it attacks, in percent of what it expects to meet.
	// At 0 it attacks no city.
	Odds int
	// A Careful player keeps units out of harm's way and heals the wounded.
	Careful bool
	// A Watchful one arms when strangers gather at its border, turns on whoever is about to win,
	// and goes for whichever victory is in reach.
	Watchful bool
	// Aim is the victory that it goes for. Without one, a seat has its own temperament in each game.
	Aim frontier.Victory
}

// StyleOf returns the style of a strength. A person's seat, if it is left to the computer, is played at normal.
func StyleOf(strength frontier.Control) Style {
	switch strength {
	case frontier.Easy:
		return Style{Whim: 85, Settlers: 2, Hoard: 70, Guards: 7, Army: 4, Odds: 110}
	case frontier.Hard:
		return Style{Whim: 10, Guards: 15, Army: 14, Odds: 80, Careful: true, Watchful: true}
	default:
		return Style{Whim: 45, Settlers: 2, Hoard: 15, Guards: 8, Army: 10, Odds: 90, Careful: true}
	}
}
