package ai

import (
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// chooseTarget picks the city most worth taking. The nearer the army, the better a city looks,
// which keeps the choice the same from turn to turn.
func (r *Rival) chooseTarget() {
	r.target = frontier.KnownCity{}
	if r.style.Odds == 0 || len(r.me.Cities) == 0 {
		return
	}
	// The march is measured as the crow flies for all cities, and on the ground for the best few.
	const shortlist = 4
	camp := r.camp()
	appeal := func(c frontier.KnownCity, march int) int {
		_, fromHome := r.nearestCity(c.At)
		guards := r.powerNear(r.strangers, c.At, vicinity-1, func(u *frontier.Unit) bool { return u.Owner == c.Owner })
		effort := march + fromHome/2 + c.Defence + c.Health/4 + guards/r.typicalPower()
		for next := range r.me.Chart.Neighbours(c.At) {
			if tile := r.me.Chart.At(next); tile.Known() && !tile.Terrain.Firm() {
				effort++ // less room to attack from
			}
		}
		if march >= 2*r.turnsLeft {
			return 0
		}
		return 1000 * r.prize(c) / (effort * effort)
	}
	var options []best[frontier.KnownCity]
	for _, c := range r.cities {
		if r.prize(c) > 0 && r.ground.Connected(camp, c.At) {
			options = append(options, best[frontier.KnownCity]{option: c, worth: appeal(c, frontier.Distance(camp, c.At))})
		}
	}
	slices.SortStableFunc(options, func(a, b best[frontier.KnownCity]) int { return b.worth - a.worth })
	var choice best[frontier.KnownCity]
	choice.offer(frontier.KnownCity{}, 0)
	for _, o := range options[:min(shortlist, len(options))] {
		var cost int
		r.path, cost, _ = r.ground.Path(r.path, camp, o.option.At)
		choice.offer(o.option, appeal(o.option, cost/frontier.Stride))
	}
	r.target = choice.option
}

// camp returns where the army is thickest, or else the capital.
func (r *Rival) camp() grid.Cell {
	var thickest best[grid.Cell]
	thickest.offer(r.me.Capital().At, 0)
	for _, u := range r.me.Units {
		if u.Kind.Fights() {
			thickest.offer(u.At, r.powerNear(r.me.Units, u.At, vicinity-1, r.unposted))
		}
	}
	return thickest.option
}

// prize returns what a city is worth to the seat, or 0 if it will not fight for it.
func (r *Rival) prize(c frontier.KnownCity) int {
	const ordinary = 10
	switch {
	case c.Owner == r.me.ID, c.Owner == frontier.Free && !r.rules.Town.Conquerable:
		return 0
	case c.Owner == frontier.Free:
		return ordinary * 3
	case r.me.TruceLeft(c.Owner) > 2 || !r.me.Met.Has(c.Owner):
		return 0
	}
	mine, theirs := r.standings[r.me.ID], r.standings[c.Owner]
	prize, atWar := ordinary, r.me.Enemies.Has(c.Owner)
	switch {
	case c.Owner == r.menace:
		prize *= 3
	case c.First && r.style.Watchful && r.progress[c.Owner].Capitals > 1:
		prize *= 3 // it is on its way to a conquest
	case r.aim == frontier.Conquest:
	case r.style.Watchful && r.turnsLeft < 20 && theirs.Score > mine.Score:
		prize *= 2
	case atWar && mine.Might > theirs.Might:
	case 2*mine.Might > 3*theirs.Might && (r.aim == frontier.OnPoints || mine.Cities < r.rules.Victory.Linked):
		// A weak neighbour's cities bring points, or the stations that a railway lacks.
	default:
		return 0
	}
	if c.First && r.aim == frontier.Conquest {
		prize *= 1 + 3*max(1, r.progress[r.me.ID].Capitals)
	}
	if atWar {
		prize += prize / 2
	}
	return prize * min(20, 2+7*mine.Might/max(1, theirs.Might)) / 10
}

// canStorm reports whether the fighters near a city would take it in a few turns, and beat its guards.
func (r *Rival) canStorm(c frontier.KnownCity) bool {
	const turns = 3
	blows, force, melee := 0, 0, false
	r.slope.measure(r.ground, c.At, 3*vicinity*frontier.Stride)
	for _, u := range r.me.Units {
		if r.unposted(u) && (frontier.Distance(u.At, c.At) <= u.Kind.Reach() || r.slope.from(u.At) <= (vicinity+u.Kind.Moves+1)*frontier.Stride) {
			force += r.powerOf(u)
			blow := r.rules.Combat.Blow * u.Kind.Attack * (100 + u.Kind.Against[frontier.CityClass]) / c.Defence
			if u.Kind.Range == 0 {
				// It can strike only as often as it survives the answer.
				answer := max(1, 100*r.rules.Combat.Riposte*r.rules.Combat.Blow/max(1, blow))
				blow, melee = blow*min(turns, (u.Health-1)/answer)/turns, true
			}
			blows += blow
		}
	}
	guards := r.powerNear(r.strangers, c.At, vicinity, func(u *frontier.Unit) bool { return u.Owner == c.Owner })
	// An attack that has begun goes on at worse odds than it took to begin it.
	odds := r.style.Odds
	if r.me.Enemies.Has(c.Owner) {
		odds = odds * 2 / 3
	}
	return melee && turns*blows >= odds*c.Health && 100*force >= odds*guards
}

// negotiate declares the war that the plan calls for, and ends those that it does not.
// A person first gets a demand and its notice, unless they are about to win.
func (r *Rival) negotiate() frontier.Command {
	const turnsBetweenOffers = 6
	for i := range r.standings {
		other := frontier.PlayerID(i)
		targeted := r.target.ID != 0 && r.target.Owner == other
		attacks, stopsWinner := targeted && r.ready, other == r.menace && r.style.Odds > 0
		if demand := (frontier.Demand{City: r.target.At}); attacks && !stopsWinner && r.game.Players[other].Control == frontier.Person && r.may(demand) {
			return demand
		}
		if war := (frontier.DeclareWar{On: other}); (attacks || stopsWinner) && r.may(war) {
			return war
		}
		outmatched := r.standings[other].Might > 2*r.standings[r.me.ID].Might
		wantsPeace := other != r.menace && (!targeted || outmatched && !r.ready)
		if peace := (frontier.OfferPeace{To: other}); wantsPeace && (r.me.Offers.Has(other) || (r.turn+i)%turnsBetweenOffers == 0) && r.may(peace) {
			return peace
		}
	}
	return nil
}
