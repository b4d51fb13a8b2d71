package ai

import (
	"slices"

	"homeward/world/frontier"
)

// research sets the goal whose way brings the most for its science.
func (r *Rival) research() frontier.Command {
	if len(r.me.Cities) == 0 || r.me.Goal != nil && r.me.Science+r.game.Revenue(r.me).Science < r.me.Studying().Cost {
		return nil // the choice can wait until there is science to spend
	}
	if choice := r.bestTech(); choice != nil && choice != r.me.Goal {
		return frontier.Research{Tech: choice.ID}
	}
	return nil
}

func (r *Rival) bestTech() *frontier.Tech {
	techs := r.rules.Techs
	worths := make([]int, len(techs))
	// ways holds, for each tech, a bit for itself and each unknown one before it.
	ways := make([]uint64, len(techs))
	var choice best[*frontier.Tech]
	for i, t := range techs {
		if r.me.Knows(t) {
			continue
		}
		worths[i], ways[i] = r.misjudge(r.techWorth(t), -1, i), 1<<i
		worth := 0
		for j, earlier := range techs[:i] {
			if slices.Contains(t.Needs, earlier.ID) {
				ways[i] |= ways[j]
			}
		}
		for j := range i + 1 {
			worth += worths[j] * int(ways[i]>>j&1)
		}
		choice.offer(t, 100*worth/max(1, r.me.ScienceFor(t)))
	}
	return choice.option
}

func (r *Rival) techWorth(t *frontier.Tech) int {
	worth := r.rules.Score.Tech * pointWorth
	for _, unlock := range r.rules.Unlocks(t) {
		switch unlock.Kind {
		case frontier.UnlocksUnit:
			worth += r.unitTechWorth(r.rules.Units.Find(unlock.ID))
		case frontier.UnlocksBuilding:
			worth += r.buildingTechWorth(r.rules.Buildings.Find(unlock.ID))
		case frontier.UnlocksImprovement:
			worth += r.improvementTechWorth(r.rules.Improvements.Find(unlock.ID))
		case frontier.UnlocksBoost:
			worth += r.lasting(t.Boosts[unlock.ID], 0) * r.owned(unlock.ID)
		case frontier.UnlocksWay:
			worth += r.wayTechWorth(frontier.Way(unlock.ID))
		case frontier.UnlocksTerrain:
			if len(r.sites) == 0 && r.fog > 0 {
				worth += r.boatWorth()
			}
		case frontier.UnlocksProject, frontier.UnlocksCrossing:
		}
	}
	return worth
}

// boatWorth is for a seat whose land is full. Boats matter most if that is small, or has nobody to conquer.
func (r *Rival) boatWorth() int {
	const few = 5
	if len(r.me.Cities) < few || r.aim == frontier.Conquest && r.target.ID == 0 {
		return 100 * r.turnsLeft
	}
	return 20 * r.turnsLeft
}

func (r *Rival) unitTechWorth(k *frontier.UnitKind) int {
	army := max(2, r.fightersWanted)
	if r.aim == frontier.Conquest || r.me.Enemies != 0 {
		army *= 2
	}
	if !k.Fights() {
		return army * k.Heals * workWorth
	}
	// It is worth the work that it saves, against the best of its role or the best of all.
	inRole, overall := 1, 1
	for _, known := range r.rules.Units {
		if known.Cost > 0 && known.Fights() && r.me.Allows(known.Entry) {
			if overall = max(overall, r.merit(known)); roleOf(known) == roleOf(k) {
				inRole = max(inRole, r.merit(known))
			}
		}
	}
	return army * 10 * workWorth * max(0, r.merit(k)-max(inRole, overall/2)) / max(1, r.merit(k))
}

func (r *Rival) buildingTechWorth(b *frontier.Building) (worth int) {
	const wait, sample = 6, 6
	cities := r.me.Cities[:min(sample, len(r.me.Cities))]
	for _, c := range cities {
		if b.Needs == "" || c.Has(b.Needs) {
			worth += max(0, r.buildingWorth(c, b, wait)-b.Cost*workWorth)
		}
	}
	// Not every city will get round to it.
	return worth * len(r.me.Cities) / len(cities) / 3
}

func (r *Rival) improvementTechWorth(i *frontier.Improvement) (worth int) {
	for _, c := range r.me.Cities {
		for place := range min(c.People+1, len(c.Land)) {
			worth += r.improvementWorth(c, place, i) * 2 / 3
		}
	}
	return worth
}

func (r *Rival) wayTechWorth(way frontier.Way) int {
	const victory = 40_000
	worth := r.lasting(r.rules.Way(way).Link, 2) * (len(r.me.Cities) - 1)
	if way == frontier.Rail && r.aim == frontier.Railway && r.railwayInReach() {
		worth += victory
	}
	return worth
}

// owned counts the seat's buildings and worked improvements with an id.
func (r *Rival) owned(id string) (n int) {
	for _, c := range r.me.Cities {
		if c.Has(id) {
			n++
		}
		for _, cell := range c.Worked() {
			if i := r.me.Chart.At(cell).Improvement; i != nil && i.ID == id {
				n++
			}
		}
	}
	return n
}
