package ai

import (
	"homeward/world/frontier"
)

// chooseTarget picks the city most worth taking. The nearer the army, the better a city looks,
// which keeps the choice the same from turn to turn.
func (r *Rival) chooseTarget() {
	r.target, r.ready = frontier.KnownCity{}, false
	if r.style.Odds == 0 || len(r.me.Cities) == 0 {
		return
	}
	var choice best[frontier.KnownCity]
	for _, c := range r.cities {
		prize := r.prize(c)
		home, fromHome := r.nearestCity(c.At)
		if prize == 0 || fromHome > 2*r.turnsLeft || !r.ground.Connected(home.At, c.At) {
			continue
		}
		march, army := fromHome, 1
		for _, u := range r.me.Units {
			if r.unposted(u) {
				march, army = march+frontier.Distance(u.At, c.At), army+1
			}
		}
		effort := 2*march/army + fromHome/2 + c.Defence + c.Health/5
		choice.offer(c, 1000*prize/(effort*effort))
	}
	if !choice.found {
		return
	}
	r.target = choice.option
	r.ready = r.canStorm(r.target)
}

// prize returns what a city is worth to the seat, or 0 if it will not fight for it.
func (r *Rival) prize(c frontier.KnownCity) int {
	const ordinary = 10
	switch {
	case c.Owner == r.me.ID, c.Owner == frontier.Free && !r.rules.Town.Conquerable:
		return 0
	case c.Owner == frontier.Free:
		return ordinary * 3 / 2
	case r.me.TruceLeft(c.Owner) > 2 || !r.me.Met.Has(c.Owner):
		return 0
	}
	mine, theirs := r.standings[r.me.ID], r.standings[c.Owner]
	prize, atWar := ordinary, r.me.Enemies.Has(c.Owner)
	switch {
	case c.Owner == r.menace:
		prize *= 3
	case r.aim == frontier.Conquest:
	case r.style.Watchful && r.turnsLeft < 20 && theirs.Score > mine.Score:
		prize *= 2
	case atWar && mine.Might > theirs.Might, mine.Might > 2*theirs.Might && r.aim == frontier.OnPoints:
	default:
		return 0
	}
	if c.First && r.aim == frontier.Conquest {
		prize *= 4
	}
	if atWar {
		prize += prize / 2
	}
	return prize * min(15, 5+5*mine.Might/max(1, theirs.Might)) / 10
}

// canStorm reports whether the fighters near a city would take it in a few turns, and beat its guards.
func (r *Rival) canStorm(c frontier.KnownCity) bool {
	const turns = 3
	blows, melee := 0, false
	for _, u := range r.me.Units {
		if r.unposted(u) && frontier.Distance(u.At, c.At) <= vicinity+1 {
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
	return melee && turns*blows >= r.style.Odds*c.Health && 100*r.powerNear(r.me.Units, c.At, vicinity+1, r.unposted) >= r.style.Odds*guards
}

// negotiate declares the war that the plan calls for, and ends those that it does not.
func (r *Rival) negotiate() frontier.Command {
	const turnsBetweenOffers = 6
	for i := range r.standings {
		other := frontier.PlayerID(i)
		targeted := r.target.ID != 0 && r.target.Owner == other
		if war := (frontier.DeclareWar{On: other}); (targeted && r.ready || other == r.menace && r.style.Odds > 0) && r.may(war) {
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
