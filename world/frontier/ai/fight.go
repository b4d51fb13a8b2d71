package ai

import (
	"errors"
	"slices"

	"homeward/world/frontier"
	"homeward/world/grid"
)

// worthOf returns what a point of a unit's health is worth, in tenths of a point of work.
func worthOf(k *frontier.UnitKind) int { return max(k.Cost, 6) }

// strike makes the best attack open to a unit, if one is worth making: first the move, then the blow.
func (r *Rival) strike(u *frontier.Unit) frontier.Command {
	if u.Struck {
		return nil
	}
	foes := r.foesNear(u.At)
	var marks []grid.Cell
	furthest := u.Left/int(r.rules.Road.Move) + u.Kind.Reach()
	for _, foe := range foes {
		if frontier.Distance(u.At, foe.At) <= furthest && !r.me.Chart.At(foe.At).Centre && r.mayStrike(u, foe.At) {
			marks = append(marks, foe.At)
		}
	}
	for _, c := range r.cities {
		if frontier.Distance(u.At, c.At) <= furthest && r.mayStrike(u, c.At) {
			marks = append(marks, c.At)
		}
	}
	if len(marks) == 0 {
		return nil
	}

	var choice best[[2]grid.Cell]
	staying := r.risk(u, u.Health, u.At, foes)
	r.reach = r.game.Range(r.reach, u)
	for _, from := range r.reach {
		if tile := r.me.Chart.At(from.Cell); from.Cost >= u.Left || !tile.Known() || tile.Water() {
			continue
		}
		for _, at := range marks {
			if frontier.Distance(from.Cell, at) <= u.Kind.Reach() {
				choice.offer([2]grid.Cell{from.Cell, at}, r.attackWorth(u, from.Cell, at, foes)+staying/3-from.Cost)
			}
		}
	}
	switch from, at := choice.option[0], choice.option[1]; {
	case !choice.found || choice.worth <= 0:
		return nil
	case from != u.At:
		return frontier.Move{Unit: u.ID, To: from}
	default:
		return frontier.Attack{Unit: u.ID, At: at}
	}
}

// mayStrike reports whether nothing but where it stands keeps a unit from attacking a hex.
func (r *Rival) mayStrike(u *frontier.Unit, at grid.Cell) bool {
	err := r.game.Check(frontier.Attack{Unit: u.ID, At: at})
	return err == nil || errors.Is(err, frontier.OutOfRange) || errors.Is(err, frontier.InABoat)
}

func (r *Rival) attackWorth(u *frontier.Unit, from, at grid.Cell, foes []*frontier.Unit) int {
	const capture, siegeBlow = 2000, 40
	f := r.game.Forecast(u, from, at)
	worth := -f.Taken * worthOf(u.Kind) / 3 // wounds heal
	if city, ok := r.me.CityAt(at); ok {
		switch {
		case f.Captures:
			return capture
		case f.Dies || f.Dealt == 0:
			return -capture
		case city.ID == r.target.ID && r.ready:
			worth += f.Dealt * siegeBlow
		case r.style.Odds > 0:
			worth += f.Dealt * siegeBlow / 12 // alone, it does no more than the city mends
		}
	} else {
		foe := r.me.UnitAt(at)
		// Blows count for more on the wounded, so that they add up to a kill.
		worth += f.Dealt * worthOf(foe.Kind) * (3*r.rules.Combat.Health - foe.Health) / (2 * r.rules.Combat.Health)
		if f.Kills {
			worth += r.rules.Combat.Health * worthOf(foe.Kind) / 2
			foes = slices.DeleteFunc(slices.Clone(foes), func(other *frontier.Unit) bool { return other == foe })
		}
		if f.Dies {
			return worth - r.rules.Combat.Health*worthOf(u.Kind)
		}
	}
	if f.Advances {
		from = at
	}
	return worth - r.risk(u, u.Health-f.Taken, from, foes)/4
}

// risk returns what a unit with so much health stands to lose on a hex before its next turn.
// A style that is not Careful sees none.
func (r *Rival) risk(u *frontier.Unit, health int, at grid.Cell, foes []*frontier.Unit) int {
	tile, rules := r.me.Chart.At(at), &r.rules.Combat
	if len(foes) == 0 || !r.style.Careful || !tile.Known() || tile.Centre {
		return 0
	}
	percent := 100 + tile.Terrain.Defence - rules.Wound*(rules.Health-health)
	if tile.Water() {
		percent += rules.Afloat
	}
	defence, harm := u.Kind.Defence*max(25, percent), 0
	for _, foe := range foes {
		// It needs some movement left to strike.
		if frontier.Distance(foe.At, at) < foe.Kind.Moves+foe.Kind.Reach() {
			harm += rules.Blow * foe.Kind.Attack * (100 - rules.Wound*(rules.Health-foe.Health)) / max(1, defence)
		}
	}
	if harm >= health {
		return rules.Health * worthOf(u.Kind)
	}
	return harm * worthOf(u.Kind) / 2
}

// serve moves a fighter that has found nothing to strike at.
func (r *Rival) serve(u *frontier.Unit) frontier.Command {
	if blow := r.strike(u); blow != nil {
		return blow
	}
	post, posted := r.posts[u.ID]
	if pillage := (frontier.Pillage{Unit: u.ID}); r.me.Enemies != 0 && (post == u.At || u.Acted || !r.ready) && r.may(pillage) {
		return pillage
	}
	if upgrade := (frontier.Upgrade{Unit: u.ID}); u.Kind.Upgrade != "" && r.wantsArms() && r.may(upgrade) {
		return upgrade
	}
	switch {
	case u.Acted && !u.Struck:
		return nil
	case r.style.Careful && u.Health <= r.rules.Combat.Health*2/5 && (!r.ready || r.target.Health > r.target.MaxHealth/3):
		return r.recover(u)
	case posted:
		return r.advance(u, post, 0, bold)
	case r.target.ID == 0:
		return r.recover(u)
	case r.ready && r.me.Sees(r.target.At):
		return r.advance(u, r.target.At, u.Kind.Reach(), bold)
	case r.ready:
		return r.advance(u, r.target.At, 2, bold)
	}
	return r.advance(u, r.target.At, vicinity-1, wary)
}

// wantsArms reports whether there is fighting to spend gold on.
func (r *Rival) wantsArms() bool { return r.target.ID != 0 || len(r.alarms) > 0 }

// recover rests a unit where it is, if that is safe and does it good, or else takes it home.
func (r *Rival) recover(u *frontier.Unit) frontier.Command {
	home, _ := r.nearestCity(u.At)
	resting := u.Health < r.rules.Combat.Health && !r.me.Chart.At(u.At).Water()
	if home == nil || resting && r.risk(u, u.Health, u.At, r.foesNear(u.At)) == 0 {
		return nil
	}
	return r.advance(u, home.At, 1, timid)
}

// nurse takes a healer to the worst hurt fighter near it, or else after the army.
func (r *Rival) nurse(u *frontier.Unit) frontier.Command {
	var patient best[grid.Cell]
	for _, other := range r.me.Units {
		if other.Kind.Fights() {
			need := 2*(r.rules.Combat.Health-other.Health) - frontier.Distance(u.At, other.At)
			if r.target.ID != 0 {
				need -= frontier.Distance(other.At, r.target.At)
			}
			patient.offer(other.At, need)
		}
	}
	if u.Acted || !patient.found {
		return nil
	}
	return r.advance(u, patient.option, 1, timid)
}
