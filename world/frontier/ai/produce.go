package ai

import (
	"homeward/world/frontier"
)

// produce gives a city a project if it has none to finish, or a fighter if it is in danger.
func (r *Rival) produce(c *frontier.City) frontier.Command {
	present := c.Project()
	if present != nil && present.Endless == nil && !r.outlived(c, present) {
		return nil
	}
	if choice := r.bestProject(c); choice != nil && choice != present {
		return frontier.Produce{City: c.ID, Project: choice.ID}
	}
	return nil
}

// bestProject returns the one that is worth most for its work, or nil.
func (r *Rival) bestProject(c *frontier.City) *frontier.Project {
	income := max(1, r.game.Income(c, nil).Work)
	var choice best[*frontier.Project]
	r.projects = r.game.Projects(r.projects, c)
	fighter := r.bestFighter(r.projects)
	for i, p := range r.projects {
		if p.Endless != nil {
			choice.offer(p, r.rate(p.Endless.Converts)/100)
		} else if p.Unit == nil || !p.Unit.Fights() || p.Unit == fighter {
			worth := r.projectWorth(c, p, (p.Cost-c.Work+income-1)/income)
			choice.offer(p, r.misjudge(worth, int(c.ID)+100*len(c.Buildings), i)/p.Cost)
		}
	}
	return choice.option
}

// outlived reports whether a city should think again about its project. It does so once a turn at most.
func (r *Rival) outlived(c *frontier.City, p *frontier.Project) bool {
	arming := p.Unit != nil && p.Unit.Fights() || p.Building != nil && p.Building.Defence > 0
	stalled := p.Unit != nil && c.Work >= p.Cost && c.People <= p.Unit.People
	return r.given == 0 && (r.alarmAt(c).lack > 0 && !arming || stalled)
}

// projectWorth returns what a unit or a building would be worth to a city that has it after a wait.
func (r *Rival) projectWorth(c *frontier.City, p *frontier.Project, wait int) int {
	if p.Building != nil {
		return r.buildingWorth(c, p.Building, wait)
	}
	const walk = 3
	switch k := p.Unit; {
	case k.Founds:
		grows := r.game.TurnsToGrow(c)
		spares := c.People > k.People || grows > 0 && grows <= wait
		if spares && wait+walk <= r.turnsLeft && r.alarmAt(c).lack <= 0 && r.wantsSettler() {
			return 3 * (r.lasting(r.rules.City.Centre, wait+walk) + r.rules.Score.City*pointWorth) / 2
		}
	case k.Explores:
		if size := r.ground.Bounds().Size(); r.fog > size.X*size.Y/3 && r.count(func(k *frontier.UnitKind) bool { return k.Explores }) == 0 {
			return k.Cost * r.turnsLeft
		}
	case k.Heals > 0:
		const fightersToAHealer = 7
		if r.wantsArms() && r.count(func(k *frontier.UnitKind) bool { return k.Heals > 0 }) < r.count((*frontier.UnitKind).Fights)/fightersToAHealer {
			return k.Cost * 40
		}
	case k.Fights():
		return k.Cost * r.need(c)
	}
	return 0
}

// need returns what a point of work on a fighter is worth to a city.
func (r *Rival) need(c *frontier.City) int {
	fighters := r.count((*frontier.UnitKind).Fights)
	_, free := r.game.Fighters(r.me)
	switch {
	case r.alarmAt(c).lack > 0:
		return 120
	case fighters >= r.fightersWanted, fighters > free && r.game.Revenue(r.me).Gold < 2*r.rules.Economy.Upkeep:
		return 0
	case r.aim == frontier.Conquest || len(r.alarms) > 0 || r.style.Watchful && r.outgunned():
		return 30 + 45*(r.fightersWanted-fighters)/r.fightersWanted
	}
	return 18 + 40*(r.fightersWanted-fighters)/r.fightersWanted
}

// role is a fighter's place in an army.
type role int

const (
	line role = iota
	shot
	siege
	horse
)

func roleOf(k *frontier.UnitKind) role {
	switch {
	case k.Range > 0 && k.Against[frontier.CityClass] > 0:
		return siege
	case k.Range > 0:
		return shot
	case k.Skirmishes:
		return horse
	}
	return line
}

// merit returns a kind's power for its cost, against the foes in sight and the city in mind.
func (r *Rival) merit(k *frontier.UnitKind) int {
	percent := 100
	if r.target.ID != 0 {
		percent += k.Against[frontier.CityClass]
	}
	if k.Skirmishes {
		percent += 25
	}
	foes, edge := 1, 0
	for _, u := range r.strangers {
		if u.Kind.Fights() {
			foes, edge = foes+1, edge+k.Against[u.Kind.Class]
		}
	}
	// Besides its cost, each fighter takes upkeep and a place in the line.
	const overhead = 15
	return (percent + edge/foes) * power(k) / (k.Cost + overhead)
}

// bestFighter picks among some projects, keeping the roles of the army in balance.
func (r *Rival) bestFighter(projects []*frontier.Project) *frontier.UnitKind {
	shares := [...]int{line: 3, shot: 4, siege: 2, horse: 4}
	var choice best[*frontier.UnitKind]
	for _, p := range projects {
		if k := p.Unit; k != nil && k.Fights() {
			have := r.count(func(other *frontier.UnitKind) bool { return other.Fights() && roleOf(other) == roleOf(k) })
			choice.offer(k, r.merit(k)*shares[roleOf(k)]/(1+have))
		}
	}
	return choice.option
}
