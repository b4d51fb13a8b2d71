package ai

import (
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// site is a place for a city.
type site struct {
	at    grid.Cell
	worth int
}

// findSites lists the places worth settling around the seat's cities, best first and none too
// close to another. It looks further afield only when the near land is full.
func (r *Rival) findSites() {
	const poorest, worthOfAHex = 5, 13
	r.sites = r.sites[:0]
	chart := r.me.Chart
	seen := make([]bool, chart.Bounds().Dx()*chart.Bounds().Dy())
	fresh := func(c grid.Cell) bool {
		was := &seen[c.Y*chart.Bounds().Dx()+c.X]
		first := !*was
		*was = true
		return first
	}
	for _, city := range r.cities {
		for c := range chart.Within(city.At, r.rules.City.Spacing-1) {
			fresh(c)
		}
	}
	for _, radius := range [...]int{r.rules.City.Spacing + 1, 2*r.rules.City.Spacing + 2} {
		for _, home := range r.me.Cities {
			for c := range chart.Within(home.At, radius) {
				if !fresh(c) || r.squatted(c) || r.game.CheckSite(r.me, c) != nil || !r.ground.Connected(home.At, c) {
					continue
				}
				_, distance := r.nearestCity(c)
				if worth := r.game.SiteWorth(r.me, c) - worthOfAHex*distance; worth >= poorest {
					r.sites = append(r.sites, site{c, r.misjudge(worth, c.X, c.Y)})
				}
			}
		}
		if len(r.sites) > 0 {
			break
		}
	}
	slices.SortStableFunc(r.sites, func(a, b site) int { return b.worth - a.worth })
	spaced := r.sites[:0]
	for _, s := range r.sites {
		if !slices.ContainsFunc(spaced, func(other site) bool { return frontier.Distance(s.at, other.at) < r.rules.City.Spacing }) {
			spaced = append(spaced, s)
		}
	}
	r.sites = spaced
}

// squatted reports whether anyone but one of the seat's settlers stands on a hex.
func (r *Rival) squatted(c grid.Cell) bool {
	u := r.me.UnitAt(c)
	return u != nil && (u.Owner != r.me.ID || !u.Kind.Founds)
}

// settle takes a settler to the site that is best for it, and founds a city there.
func (r *Rival) settle(u *frontier.Unit) frontier.Command {
	const worthOfAHex = 19
	found := frontier.Found{Unit: u.ID}
	goal, posted := r.posts[u.ID]
	if !posted {
		var choice best[grid.Cell]
		for _, s := range r.sites {
			if !r.spokenFor(s.at) && r.ground.Connected(u.At, s.at) {
				choice.offer(s.at, s.worth-worthOfAHex*frontier.Distance(u.At, s.at))
			}
		}
		if len(r.me.Cities) == 0 || !choice.found && !r.may(found) {
			for _, at := range r.game.Sites(u, 1) {
				choice.offer(at, 0)
			}
		}
		// The first city does not wait for a better site, and nor do the last.
		if goal = choice.option; !choice.found || r.may(found) && (len(r.me.Cities) == 0 && r.turn > 1 || r.turnsLeft <= frontier.Distance(u.At, goal)) {
			goal = u.At
		}
		r.posts[u.ID] = goal
	}
	switch {
	case goal == u.At:
		return found
	case u.Acted:
		return nil
	}
	return r.advance(u, goal, 0, wary)
}

// spokenFor reports whether a site has gone to a city or a settler in this turn.
func (r *Rival) spokenFor(at grid.Cell) bool {
	return r.game.Crowded(r.me, at) || slices.ContainsFunc(r.me.Units, func(u *frontier.Unit) bool {
		goal, posted := r.posts[u.ID]
		return u.Kind.Founds && posted && goal == at
	})
}

// wantsSettler reports whether there is a site for one more.
func (r *Rival) wantsSettler() bool {
	settlers := r.count(func(k *frontier.UnitKind) bool { return k.Founds })
	sites := 0
	for _, s := range r.sites {
		if !r.me.Chart.At(s.at).Centre {
			sites++
		}
	}
	return settlers < sites && (r.style.Settlers == 0 || settlers < r.style.Settlers) &&
		(r.style.Cities == 0 || len(r.me.Cities)+settlers < r.style.Cities)
}
