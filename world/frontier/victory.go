package frontier

import "slices"

// Victory is a way to win. It is a stable id for texts.
type Victory string

// The ways to win.
const (
	Conquest Victory = "conquest"
	Railway  Victory = "rail"
	OnPoints Victory = "score"
)

// Outcome is how a game ended. It is zero until then.
type Outcome struct {
	Victory Victory  `json:"victory"`
	Winner  PlayerID `json:"winner"`
}

// Points is a score by its sources or, in the rules, the worth of one of each.
type Points struct{ City, Person, Tech, Building, Linked, Kill int }

// Total adds the sources up.
func (p Points) Total() int { return p.City + p.Person + p.Tech + p.Building + p.Linked + p.Kill }

// Tally counts what a player scores for. Linked leaves out the capital itself.
func (g *Game) Tally(p *Player) Points {
	tally := Points{City: len(p.Cities), Tech: p.techs.count(), Linked: max(0, p.linked-1), Kill: p.Kills}
	for _, c := range p.Cities {
		tally.Person += c.People
		tally.Building += len(c.Buildings)
	}
	return tally
}

// Score returns the points for a player's Tally, with those of its buildings' own.
func (g *Game) Score(p *Player) Points {
	n, worth := g.Tally(p), g.Rules.Score
	score := Points{n.City * worth.City, n.Person * worth.Person, n.Tech * worth.Tech, n.Building * worth.Building, n.Linked * worth.Linked, n.Kill * worth.Kill}
	for _, c := range p.Cities {
		score.Building += c.works().Points
	}
	return score
}

// Standing is how a seat is doing. It is public, as is Progress.
type Standing struct {
	Score  int `json:"score"`
	Cities int `json:"cities"`
	People int `json:"people"`
	Techs  int `json:"techs"`
	// Might adds up the attack and defence of its fighters.
	Might int `json:"might"`
}

// Standing returns how a seat is doing now.
func (g *Game) Standing(p *Player) Standing {
	tally := g.Tally(p)
	s := Standing{Score: g.Score(p).Total(), Cities: tally.City, People: tally.Person, Techs: tally.Tech}
	for _, u := range p.Units {
		if u.Kind.Fights() {
			s.Might += u.Kind.Attack + u.Kind.Defence
		}
	}
	return s
}

func (g *Game) record() {
	standings := make([]Standing, len(g.Players))
	for i, p := range g.Players {
		standings[i] = g.Standing(p)
	}
	g.History = append(g.History, standings)
}

// Progress is how near a seat is to each victory. A need of 0 means that this game is not won that way.
type Progress struct {
	Capitals, CapitalsNeeded int
	// Linked counts the capital too. Held is the turns that the seat has ended with enough linked.
	Linked, LinkedNeeded, Held, HoldNeeded int
}

// Progress returns how near a seat is to winning.
func (g *Game) Progress(p *Player) Progress {
	rules := g.Rules.Victory
	progress := Progress{Linked: p.linked, LinkedNeeded: rules.Linked, Held: p.held, HoldNeeded: rules.Hold}
	if rules.Capitals > 0 && len(g.Players) > 1 {
		progress.CapitalsNeeded = max(2, divideUp(len(g.Players)*rules.Capitals, 100))
	}
	for _, c := range p.Cities {
		if c.First {
			progress.Capitals++
		}
	}
	return progress
}

// RailInTime reports whether a seat has enough turns left to hold a railway for as long as it must.
func (g *Game) RailInTime(p *Player) bool {
	rules := g.Rules.Victory
	left := rules.Turns - g.Turn
	if p.ID >= g.Active {
		left++
	}
	return rules.Turns == 0 || rules.Hold-p.held <= left
}

func (g *Game) countRail(p *Player) {
	rules := g.Rules.Victory
	if g.relink(); rules.Linked == 0 || p.linked < rules.Linked {
		p.held = 0
		return
	}
	p.held++
	g.emit(RailCounted{p.ID, max(0, rules.Hold-p.held)}, everyone)
	for _, other := range g.Players {
		if other != p {
			other.tell(AlertRail, p.ID, "")
		}
	}
	if p.held >= rules.Hold {
		g.finish(Railway, p)
	}
}

// judge looks for the fallen and for a conqueror, after a fight. A game whose people have all
// fallen does not play on for the computer alone.
func (g *Game) judge() {
	var left, people, peopleLeft int
	for _, p := range g.Players {
		if !p.Out && len(p.Cities) == 0 && !slices.ContainsFunc(p.Units, func(u *Unit) bool { return u.Kind.Founds }) {
			g.eliminate(p)
		}
		if p.Control == Person {
			people++
		}
		if !p.Out {
			if left++; p.Control == Person {
				peopleLeft++
			}
		}
	}
	for _, p := range g.Players {
		if progress := g.Progress(p); !p.Out && progress.CapitalsNeeded > 0 && (left == 1 || progress.Capitals >= progress.CapitalsNeeded) {
			g.finish(Conquest, p)
		}
	}
	if left == 0 || people > 0 && peopleLeft == 0 {
		g.finish(OnPoints, g.leader())
	}
}

func (g *Game) eliminate(p *Player) {
	p.Out, p.held = true, 0
	for len(p.Units) > 0 {
		g.removeUnit(p.Units[0], false)
	}
	for _, other := range g.Players {
		if g.reconcile(p, other); other.Met.Has(p.ID) {
			other.tell(AlertEliminated, p.ID, "")
		}
	}
	g.emit(Eliminated{p.ID}, everyone)
}

// leader returns the seat with the best score of those still in. A tie goes to the one that moves later.
func (g *Game) leader() *Player {
	g.relink()
	best := g.Players[0]
	for _, p := range g.Players[1:] {
		if !p.Out && (best.Out || g.Score(p).Total() >= g.Score(best).Total()) {
			best = p
		}
	}
	return best
}

func (g *Game) finish(v Victory, winner *Player) {
	if g.Over() {
		return
	}
	g.Outcome = Outcome{v, winner.ID}
	g.relink()
	g.record()
	g.emit(Ended{g.Outcome}, everyone)
}
