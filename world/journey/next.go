package journey

import (
	"slices"

	"homeward/world/cave"
	"homeward/world/farm"
)

// Next returns the one thing to do next. Someone who does only that, every time, gets home.
func (g *Game) Next() Goal { return g.Goals()[0] }

// Goals lists all that is worth doing now, best first, and is never empty. By day it goes on past "sleep" with
// the other ways to the same ends: the dear shop, hired help, parcels and foraging.
// The list is for reading only. It is kept until something happens, so asking every frame costs nothing.
func (g *Game) Goals() []Goal {
	if g.goals == nil {
		g.goals = g.plan()
	}
	return g.goals
}

// eventful reports whether a command that has been done may have changed the goals. Most ticks and steps do not.
func (g *Game) eventful(c Command) bool {
	switch c := c.(type) {
	case FarmTick:
		return len(g.result.Farm) > 0
	case FarmAct:
		return c.Verb != "step" && c.Verb != "turn" || g.Farm.Bout != nil && g.Farm.Bout.Won()
	case RoadTick:
		return len(g.result.Road) > 0
	case RoadAct:
		return false
	case CaveTick:
		return slices.ContainsFunc(g.result.Cave, Telling)
	}
	return true
}

// Telling reports whether something that happens in the cave may change the goals.
func Telling(e cave.Event) bool {
	return e.Kind == cave.Found || e.Kind == cave.Defeated || e.Kind == cave.Exited
}

func (g *Game) plan() []Goal {
	switch {
	case g.Night():
		return []Goal{{ID: "night", Lead: Lead{Place: g.Place, Command: PassNight{}}}}
	case g.Road != nil:
		return []Goal{g.boardGoal()}
	case g.Farm.Bout != nil && g.Place == AtFarm:
		return []Goal{g.boutGoal()}
	}
	p := g.planDay(g.learning())
	if p.learning && len(p.needed)+len(p.useful) == 0 {
		p = g.planDay(false) // the lessons wait for tomorrow, and there is some of today left
	}
	if g.Place == AtCave {
		return g.pursuing(append(p.below, g.surface()))
	}
	if g.Day() == 1 {
		p.bed = Goal{ID: "first-sleep"}
	} else if g.Finished() {
		p.bed, p.useful, p.other = Goal{ID: "free"}, nil, append(p.useful, p.other...)
	}
	goals := slices.Concat(p.inOrder(p.needed), p.inOrder(p.useful), []Goal{p.bedGoal(p.bed)}, coinsLast(p.inOrder(p.other)))
	return g.calling(g.racing(g.atLeisure(g.pursuing(goals))))
}

func (g *Game) planDay(learning bool) *planner {
	p := g.newPlanner()
	p.sole, p.learning = g.soleLine(), learning
	p.prologue()
	p.lastCall()
	p.ending()
	p.scout()
	p.research()
	p.purpose = Purpose{End: ForField}
	p.tend(func(*farm.Tile) bool { return true })
	p.requests()
	p.lines()
	p.settlers()
	p.patrol()
	p.intercept()
	p.branch()
	p.halts()
	p.gather()
	p.resow()
	p.sowAhead()
	p.fair()
	p.prosper()
	return p
}

func (g *Game) newPlanner() *planner {
	return &planner{Game: g, field: g.patches(g.home()), bed: Goal{ID: "sleep"}, claims: map[farm.Item]claim{}}
}

// stockIron is about what a line takes, for reckoning with one that has not been surveyed.
const stockIron = 10

// surface is the way out of the cave. It names the first line to a found town, cheapest first, that the iron does not stretch to,
// or else what to lay in for a town that is still lost.
func (g *Game) surface() Goal {
	goal := Goal{ID: "surface", Lead: inTown(g.home()).by(Go{AtFarm})}
	iron, left := map[*Town]int{}, g.Farm.Bag[Iron]
	for _, t := range g.Towns {
		if line, err := g.Line(t); err == nil {
			iron[t] = line.Iron
		}
	}
	for _, t := range slices.SortedStableFunc(slices.Values(g.Towns), func(a, b *Town) int { return iron[a] - iron[b] }) {
		if left -= iron[t]; left < 0 {
			goal.Town, goal.Item, goal.Count = t.ID, Iron, -left
			break
		}
	}
	if goal.Count > 0 && g.Cave.Haul[cave.Item(Iron)] == 0 {
		goal.Nights = g.Regrowth()
	}
	if goal.Count == 0 && !g.learning() && left < stockIron && slices.ContainsFunc(g.Towns, func(t *Town) bool { return !t.found }) {
		goal.Item, goal.Count, goal.Whole = Iron, g.Farm.Bag[Iron], g.Farm.Bag[Iron]-left+stockIron
	}
	return goal
}

func (g *Game) bedGoal(goal Goal) Goal {
	goal.Lead = atDoor(g.home(), farm.Sleep).by(Sleep{})
	return goal
}

func (g *Game) boardGoal() Goal {
	b := g.Board
	goal := Goal{ID: "board-" + string(b.Errand), Town: b.Town, Count: b.Number, Lead: Lead{Place: AtRoad}}
	switch {
	case !b.Won:
	case b.More():
		goal.ID, goal.Lead.Command = "next-board", OpenBoard{b.Errand, b.Town}
	case b.Errand == Haul:
		goal.ID, goal.Lead = "see-line", onHex(g.Town(b.Town).At).by(Go{AtFrontier})
	case b.Errand == CarryParcel:
		goal.ID, goal.Lead = "delivered", inTown(g.Farm.Town).by(Go{AtFarm})
	default:
		goal.ID, goal.Lead = "unhitch", inTown(g.Farm.Town).by(Go{AtFarm})
	}
	return goal
}

// planner works back from the seals to what can be done today. It keeps nothing from one call to the next.
type planner struct {
	*Game
	// only, if set, is the one town to plan for.
	only string
	// sole, if set, is the one town on which provisions, timber and iron are to be spent.
	sole *Town
	// learning keeps the goals to the prologue's one thread.
	learning bool
	// purpose is given to the goals that are being added.
	purpose Purpose
	// field is the patches at home.
	field []patch
	// needed leads to a seal, useful fills the rest of the day, and other holds the second sources.
	needed, useful, other []Goal
	// below is what to do in the cave, and bed says what sleeping waits for.
	below []Goal
	bed   Goal

	// wants adds up the goods that the goals in hand take, and saving their coins.
	wants  []farm.Stack
	saving int
	claims map[farm.Item]claim
}

func (p *planner) dusk() bool { return p.Farm.Daylight == 0 }

func (p *planner) add(to *[]Goal, g Goal) {
	g.For = p.purpose
	*to = append(*to, g)
}

func (p *planner) need(g Goal) { p.add(&p.needed, g) }

// urge adds a goal before all the others.
func (p *planner) urge(g Goal) {
	g.For = p.purpose
	p.needed = slices.Insert(p.needed, 0, g)
}

// concerns reports whether a town is among those to plan for.
func (p *planner) concerns(town string) bool { return p.only == "" || p.only == town }

// await notes what the night will bring, unless something else is awaited already. Of one town's crops it is the slowest.
func (p *planner) await(g Goal) {
	if p.bed.ID == "sleep" || p.only != "" && p.bed.ID == g.ID && g.Nights > p.bed.Nights {
		p.bed = g
	}
}

// afford reports whether the purse holds a price. If not, the day's spare time goes to earning it.
func (p *planner) afford(price int) bool {
	p.saving += price
	return p.Farm.Coins >= price
}

// loose returns the coins that no goal has a claim on, less a little for tomorrow's.
func (p *planner) loose() int {
	const cushion = 80
	return p.Farm.Coins - p.saving - cushion
}

// first marks a goal as a lesson, which has words of its own.
func first(lesson bool, id string) string {
	if lesson {
		return "first-" + id
	}
	return id
}

// learning reports whether the prologue is still on its way to the first line.
func (g *Game) learning() bool {
	const days = 3
	return g.Day() <= days && !slices.ContainsFunc(g.Towns, func(t *Town) bool { return t.Line != nil })
}

// prologue teaches the field on the first morning. The other lessons are ordinary goals, met for the first time.
func (p *planner) prologue() {
	const lessonPlots = 5
	if p.Day() > 1 || p.dusk() {
		return
	}
	if lead := p.leadHome(func(t *farm.Tile) bool { return t.Plot.Ripe() }); lead.HasCell {
		p.need(Goal{ID: "first-harvest", Lead: lead})
	}
	crop := &p.Rules.Farm.Crops[0]
	sown := p.countHome(func(t *farm.Tile) bool { return t.Plot.Crop == crop && t.Plot.Fresh })
	if left, plot := min(lessonPlots-sown, p.Farm.Bag[crop.Seed]), p.freePlot(); left > 0 && plot.HasCell {
		p.need(Goal{ID: "first-sow", Item: crop.ID, Count: left, Lead: plot})
	}
}

func (p *planner) ending() {
	for _, errand := range []Errand{LastRide, Excursion} {
		if levels, won := p.ride(errand); p.mayRide(errand) == nil {
			p.need(Goal{ID: string(errand), Count: len(levels) - *won, Lead: Lead{Place: AtRoad, Command: OpenBoard{Errand: errand}}})
		}
	}
}

// requests has the hunter hear, work for and hand in the open request of each town that the train runs to.
func (p *planner) requests() {
	for _, town := range p.Rules.Farm.Towns {
		request, asked := p.Farm.Request(town)
		if request == nil || !p.concerns(town.ID) || !p.Farm.Runs(town) || p.learning && p.Shown(AtFrontier) {
			continue
		}
		p.purpose = Purpose{End: ForSeal, Town: town.ID}
		goal := Goal{ID: "talk", Town: town.ID, Lead: Lead{Place: AtFarm, Town: town.ID, Who: request.From}}
		switch {
		case !p.Farm.Visited(town):
			goal.ID = "visit"
			p.need(goal)
		case !asked:
			if !p.Shown(AtFrontier) {
				goal.ID, p.purpose = "first-talk", Purpose{} // he has not heard of seals yet
			}
			p.need(goal)
		case p.Farm.CanMeet(request):
			goal.ID = "hand-in"
			p.need(goal)
		}
		if !asked {
			continue
		}
		for _, s := range request.Needs {
			p.fetch(town, s)
		}
		if deed, open := p.OpenDeed(town); open {
			p.deed(town, deed)
		}
	}
}

// fetch works towards one need of a request. Once the last line is paid for, coins have no better use than to save a long wait,
// unless the request waits for its deed anyway.
func (p *planner) fetch(town *farm.Town, need farm.Stack) {
	const shortWait = 2 // nights
	short := need.Count - p.Farm.Bag[need.Item]
	nights, coming := p.nightsFor(need)
	unmade := short > 0 && p.Rules.Farm.Maker(need.Item) != nil && p.machineNights() == 0 // it is quick, but may take a new machine
	if p.sentFor(town) == nil || coming && nights == 0 && !unmade {
		p.want(need)
		return
	}
	goal := Goal{ID: "buy", Item: need.Item, Count: short, Nights: nights}
	_, waits := p.OpenDeed(town)
	if !waits && !p.building() && (!coming || nights > shortWait) && p.Farm.CostIn(p.home(), need.Item, short) <= p.loose() {
		p.buy(goal, need.Item, p.home(), &p.needed)
		return
	}
	p.want(need)
	p.buy(goal, need.Item, p.seller(need.Item, short), &p.other)
}

// nightsFor returns the wait for a need, if the bag, the field and the machines hold all of it or all that it is made from.
func (p *planner) nightsFor(need farm.Stack) (nights int, coming bool) {
	short := need.Count - p.Farm.Bag[need.Item]
	if short <= 0 {
		return 0, true
	}
	if making, made := p.Farm.MakingOf(need); made {
		if p.countHome(func(t *farm.Tile) bool { return t.Batch == need.Item && t.Ready }) >= short {
			return 0, true
		}
		if nights, coming = p.nightsFor(making.Inputs); coming {
			return nights + p.machineNights(), true
		}
		return 0, false
	}
	var waits []int // one for each of the harvest
	for _, patch := range p.field {
		if plot := patch.Plot; plot.Crop != nil && plot.Crop.ID == need.Item {
			waits = append(waits, slices.Repeat([]int{max(0, plot.Crop.Nights-plot.Nights)}, plot.Yield())...)
		}
	}
	if len(waits) < short {
		return 0, false
	}
	slices.Sort(waits)
	return waits[short-1], true
}

// deed finds the next step of a deed, or has someone hired for one that the player cannot do or has long left undone.
func (p *planner) deed(town *farm.Town, d Deed) {
	goal := Goal{ID: "deed-" + string(d.Kind), Town: town.ID, Item: d.Item, Count: d.Need - d.Have}
	hire := Goal{ID: "hire", Town: town.ID, Count: d.Fee(), Subject: "journey.deed-name." + d.ID, Lead: Lead{Place: p.Place, Command: HireHelp{town.ID}}}
	const longEnough = 10 // days
	possible := true
	switch {
	case p.Day() > p.askDays[town.ID]+longEnough:
		possible = false
	case !p.equippedFor(d):
		giver := p.DeedWaitsFor(d)
		goal = Goal{ID: "deed-waits", Town: giver.ID, Subject: "farm.perk." + string(p.Rules.Farm.Town(giver.ID).Gift), Lead: onHex(giver.At)}
		p.add(&p.other, goal)
		goal.ID = "sleep-gift"
		p.await(goal)
	case d.Kind == ClearDens && p.fighter() == nil:
		p.await(Goal{ID: "sleep-warrior"})
	case d.Kind == ClearDens:
		p.await(Goal{ID: "sleep-march"})
		possible = p.hunt(goal, p.Frontier.Dens())
	case d.Kind == CarryParcels:
		for _, parcel := range p.parcels() {
			goal.Lead = parcel.Lead
			p.need(goal)
		}
	case d.Kind == BuildWorks:
		work, price, ok := p.cheapestWork(func(farm.Item) bool { return true })
		if possible = ok || p.you().Goal != nil || p.you().NeedsGoal(); ok && p.afford(price) {
			goal.Subject, goal.Lead = work.Subject, work.Lead
			p.need(goal)
		}
	default:
		if !p.mayDelveToday() {
			hire.Nights = 1
			p.await(Goal{ID: "sleep-cave", Subject: hire.Subject})
		}
		p.delve(goal, &p.needed)
		goal.ID, goal.Lead = "below-"+string(d.Kind), Lead{Place: AtCave}
		p.add(&p.below, goal)
	}
	if !possible && p.afford(d.Fee()) {
		p.need(hire)
	} else {
		p.add(&p.other, hire)
	}
}

func (p *planner) mayDelveToday() bool {
	return p.Shown(AtCave) && !p.dusk() && p.tally.TripDay != p.Day()
}

// delve adds a goal that leads to the cave, unless today's trip has been made.
func (p *planner) delve(goal Goal, to *[]Goal) {
	if goal.Lead = atDoor(p.home(), Delve).by(Go{AtCave}); p.mayDelveToday() {
		p.add(to, goal)
	}
}

func (p *planner) parcels() (goals []Goal) {
	for _, town := range p.Rules.Farm.Towns {
		if parcel, ok := p.Parcel(town.ID); ok {
			lead := Lead{Place: AtFarm, Town: town.ID, Who: parcel.From, Command: OpenBoard{CarryParcel, town.ID}}
			goals = append(goals, Goal{ID: "parcel", Town: town.ID, Count: parcel.Coins, Lead: lead, For: Purpose{End: ForCoins}})
		}
	}
	return goals
}
