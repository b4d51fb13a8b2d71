package ai

import (
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// plan is what the seat means to do in this turn.
type plan struct {
	aim   frontier.Victory
	sites []site
	// alarms lists the cities in danger, the worst first.
	alarms []alarm
	// target is the city that the army marches on; its ID is 0 if there is none. Until the army is
	// ready it gathers at a distance.
	target frontier.KnownCity
	ready  bool
	// menace is a seat that is about to win, or nobody.
	menace frontier.PlayerID
	// posts holds the hexes that units have been told to go to, in place of the campaign.
	posts map[frontier.UnitID]grid.Cell
	// fightersWanted is the size of army to build towards.
	fightersWanted int
}

type alarm struct {
	city *frontier.City
	// threat is the power near the city, and lack how far that exceeds its guards'.
	threat, lack int
}

const (
	nobody frontier.PlayerID = -1
	// An army counts as at a city within this many hexes, and gathers one nearer.
	vicinity = 4
)

func (r *Rival) makePlan() {
	if r.posts == nil {
		r.posts = map[frontier.UnitID]grid.Cell{}
	}
	clear(r.posts)
	r.aim, r.menace = r.chooseAim(), r.findMenace()
	r.raiseAlarms()
	r.chooseTarget()
	r.postGuards()
	r.ready = r.target.ID != 0 && r.canStorm(r.target)
	r.postErrands()

	r.fightersWanted = r.wantFighters()
}

func (r *Rival) wantFighters() int {
	const citiesBeforeWar = 3
	wanted := (len(r.me.Cities)*r.style.Guards + 5) / 10
	if r.target.ID != 0 && (len(r.me.Cities) >= citiesBeforeWar || len(r.sites) == 0) {
		army := r.style.Army
		if r.aim == frontier.Conquest {
			army += r.turn / 5
		} else if r.target.Owner == frontier.Free {
			army /= 2
		}
		wanted = wanted/2 + army
	}
	for _, a := range r.alarms {
		wanted += min(3, a.threat/r.typicalPower())
	}
	if r.style.Watchful && r.outgunned() {
		have, _ := r.game.Fighters(r.me)
		wanted = max(wanted, have+2)
	}
	return wanted
}

// outgunned reports whether a seat that it has met has much the greater might.
func (r *Rival) outgunned() bool {
	const slack = 10 // a warrior or two prove nothing
	for i, theirs := range r.standings {
		if r.me.Met.Has(frontier.PlayerID(i)) && 3*theirs.Might > 4*(r.standings[r.me.ID].Might+slack) {
			return true
		}
	}
	return false
}

// typicalPower returns that of the best fighter that the seat can make.
func (r *Rival) typicalPower() int {
	most := 1
	for _, k := range r.rules.Units {
		if k.Cost > 0 && r.me.Allows(k.Entry) {
			most = max(most, power(k))
		}
	}
	return most
}

func (r *Rival) chooseAim() frontier.Victory {
	mine, aim := r.progress[r.me.ID], r.style.Aim
	temperaments := [...]frontier.Victory{frontier.Conquest, frontier.Conquest, frontier.Railway, frontier.Railway, frontier.OnPoints}
	switch {
	case aim != "":
	case mine.Capitals > 1 && mine.Capitals == mine.CapitalsNeeded-1:
		aim = frontier.Conquest
	case !r.style.Watchful:
		aim = temperaments[r.luck(len(temperaments), 0, 0)]
	case r.railwayInReach():
		aim = frontier.Railway
	default:
		aim = frontier.OnPoints
	}
	if aim == frontier.Conquest && mine.CapitalsNeeded == 0 || aim == frontier.Railway && mine.LinkedNeeded == 0 {
		return frontier.OnPoints
	}
	return aim
}

// railwayInReach reports whether the seat has the cities for a winning railway, and the time to learn and lay it.
func (r *Rival) railwayInReach() bool {
	needed, turns := r.rules.Victory.Linked, 0
	if t := r.rules.Techs.Find(r.rules.Rail.Tech); t != nil {
		turns = r.game.TurnsToLearn(r.me, t)
	} else if !r.me.Allows(r.rules.Rail.Entry) {
		return false
	}
	return needed > 0 && r.stations() >= needed && turns >= 0 && turns+r.rules.Victory.Hold < r.turnsLeft
}

func (r *Rival) findMenace() frontier.PlayerID {
	for i, p := range r.progress {
		id := frontier.PlayerID(i)
		if r.style.Watchful && r.me.Met.Has(id) && p.LinkedNeeded > 0 && p.Linked > max(2, r.progress[r.me.ID].Linked) && r.standings[i].Cities >= p.LinkedNeeded-2 && p.HoldNeeded-p.Held <= r.turnsLeft {
			return id
		}
	}
	return nobody
}

func (r *Rival) raiseAlarms() {
	r.alarms = r.alarms[:0]
	hostile := func(u *frontier.Unit) bool { return r.me.Fears(u.Owner) }
	for _, c := range r.me.Cities {
		threat := r.powerNear(r.strangers, c.At, vicinity, hostile)
		if r.style.Watchful {
			// Strangers in their own land are only standing guard.
			threat += r.powerNear(r.strangers, c.At, vicinity, func(u *frontier.Unit) bool {
				return !r.me.Hostile(u.Owner) && !r.me.Chart.At(u.At).HeldBy(u.Owner)
			}) / 3
		}
		if threat >= r.typicalPower()/2 && threat > 0 {
			guards := r.powerNear(r.me.Units, c.At, vicinity-1, func(*frontier.Unit) bool { return true })
			r.alarms = append(r.alarms, alarm{c, threat, threat - guards})
		}
	}
	slices.SortStableFunc(r.alarms, func(a, b alarm) int { return b.threat*weight(b.city) - a.threat*weight(a.city) })
}

// weight returns how many ordinary cities one is worth to hold.
func weight(c *frontier.City) int {
	if c.First {
		return 2
	}
	return 1
}

func (r *Rival) alarmAt(c *frontier.City) alarm {
	if i := slices.IndexFunc(r.alarms, func(a alarm) bool { return a.city == c }); i >= 0 {
		return r.alarms[i]
	}
	return alarm{}
}

// draft posts the nearest fighter that has no post to a hex, if one is within a distance.
func (r *Rival) draft(to grid.Cell, within int) *frontier.Unit {
	var nearest best[*frontier.Unit]
	for _, u := range r.me.Units {
		if distance := frontier.Distance(u.At, to); distance <= within && r.unposted(u) {
			nearest.offer(u, -distance)
		}
	}
	if nearest.found {
		r.posts[nearest.option.ID] = to
	}
	return nearest.option
}

func (r *Rival) unposted(u *frontier.Unit) bool {
	_, posted := r.posts[u.ID]
	return !posted && u.Kind.Fights()
}

// postGuards sends fighters to each city in danger.
func (r *Rival) postGuards() {
	for i, a := range r.alarms {
		needed, whole := a.threat*3/4, a.city.Health == r.game.MaxHealth(a.city)
		// One army raises the alarm in several cities, and strangers at peace may only be passing.
		echo := slices.ContainsFunc(r.alarms[:i], func(b alarm) bool { return frontier.Distance(a.city.At, b.city.At) <= vicinity })
		switch {
		case whole && r.target.ID != 0 && frontier.Distance(a.city.At, r.target.At) <= vicinity+1:
			continue // the army shields it
		case echo, whole && (r.me.Enemies == 0 || r.aim == frontier.Conquest && !a.city.First):
			needed = 1 // just a garrison
		}
		for sent := 0; sent < needed; {
			u := r.draft(a.city.At, vicinity*(1+weight(a.city)))
			if u == nil {
				break
			}
			sent += r.powerOf(u)
		}
	}
}

// postErrands finds work for fighters that neither a city nor an attack needs now.
func (r *Rival) postErrands() {
	const errand = 6
	for _, c := range r.tracks {
		if r.menace != nobody && r.me.Enemies.Has(r.menace) && r.me.Chart.At(c).Rails.Has(r.menace) {
			r.draft(c, 2*errand)
		}
	}
	if r.ready {
		return
	}
	for _, c := range r.spoils {
		r.draft(c, errand)
	}
	for _, c := range r.me.Cities {
		if r.target.ID == 0 {
			r.draft(c.At, 3*errand)
		}
	}
}
