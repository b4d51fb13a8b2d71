package frontier

// Knows reports whether the player has learned a tech.
func (p *Player) Knows(t *Tech) bool { return p.techs.holds(t.bit) }

// Allows reports whether the player has the tech that a piece of content waits for. For a tech,
// that is all of those it needs.
func (p *Player) Allows(e Entry) bool { return p.techs.holds(e.needs) }

// Studying returns the next tech on the way to the player's goal, or nil if it has none.
func (p *Player) Studying() *Tech {
	// A tech is listed after all that it needs.
	for _, t := range p.game.Rules.Techs {
		if p.Goal != nil && p.Goal.path.holds(t.bit) && !p.Knows(t) {
			return t
		}
	}
	return nil
}

// NeedsGoal reports whether the player has nothing to study, and could have.
func (p *Player) NeedsGoal() bool {
	return p.Goal == nil && len(p.Cities) > 0 && p.techs.count() < len(p.game.Rules.Techs)
}

// ScienceFor returns what a tech and those on the way to it cost the player, before what it has put by.
func (p *Player) ScienceFor(goal *Tech) (cost int) {
	for _, t := range p.game.Rules.Techs {
		if goal.path.holds(t.bit) && !p.Knows(t) {
			cost += t.Cost
		}
	}
	return cost
}

// TurnsToLearn returns how many turns a tech would take at the present rate. It is 0 for one that
// the player knows or could pay for now, and -1 if it makes no science.
func (g *Game) TurnsToLearn(p *Player, t *Tech) int {
	switch lack, rate := p.ScienceFor(t)-p.Science, g.Revenue(p).Science; {
	case lack <= 0:
		return 0
	case rate == 0:
		return -1
	default:
		return divideUp(lack, rate)
	}
}

// Research sets the player's goal. The techs that lead to it are learned first, and no science is lost by a change.
type Research struct{ Tech string }

func (r Research) check(g *Game) Refusal {
	switch t := g.Rules.Techs.Find(r.Tech); {
	case t == nil:
		return Unable
	case g.Player().Knows(t):
		return KnownAlready
	}
	return ""
}

func (r Research) apply(g *Game) {
	g.Player().Goal = g.Rules.Techs.Find(r.Tech)
	g.Player().study()
}

// study spends the player's science on as many techs as it pays for.
func (p *Player) study() {
	for t := p.Studying(); t != nil && p.Science >= t.Cost; t = p.Studying() {
		if p.Science -= t.Cost; t == p.Goal {
			p.Goal = nil
		}
		p.learn(t.bit)
		p.tell(AlertLearned, p.ID, t.ID)
		p.game.emit(Learned{p.ID, t}, p.ID.Set())
	}
}

func (p *Player) learn(tech techSet) {
	p.techs |= tech
	p.news++
	for _, c := range p.Cities {
		p.game.rankLand(c)
	}
	for _, terrain := range p.game.Rules.Terrains {
		if terrain.needs == tech {
			for c, tile := range p.Chart.All() {
				p.chart(c, tile)
			}
		}
	}
}
