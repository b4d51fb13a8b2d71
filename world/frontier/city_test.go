package frontier

import (
	"testing"
)

const meadow = `
	........
	........
	..S.S...
	........
	....C...`

func TestFounding(t *testing.T) {
	g := drawn(t, meadow)
	refuse(t, g, Found{3, "alder"}, Unable)
	refuse(t, g, Found{1, "atlantis"}, NameTaken)
	same(t, "claims", len(only[Claimed](do(t, g, Found{1, "alder"}))), 6)
	same(t, "the capital", g.Player().Capital().Name, "alder")
	refuse(t, g, Found{1, "brook"}, NotYours)
	refuse(t, g, Found{2, "brook"}, TooClose)
	for _, site := range g.Sites(g.own(2), 3) {
		same(t, "a suggested site", g.CheckSite(g.Player(), site), nil)
	}
	do(t, g, Move{2, at(6, 2)})
	refuse(t, g, Found{2, "brook"}, NoMoves)
	do(t, g, EndTurn{})
	refuse(t, g, Found{2, "alder"}, NameTaken)
	do(t, g, Found{Unit: 2})
}

func TestNamesComeRoundAgain(t *testing.T) {
	g := drawn(t, "S..S")
	g.Rules.City.Names = g.Rules.City.Names[:1]
	do(t, g, Found{Unit: 1}, Found{Unit: 2})
	same(t, "ordinals", [2]int{g.city(1).Ordinal, g.city(2).Ordinal}, [2]int{1, 2})
}

func TestACityGrowsAndBuildsWhenItSaysItWill(t *testing.T) {
	for _, id := range []string{"settler", "scout", "granary"} {
		g := drawn(t, meadow, knowing("pottery"))
		do(t, g, Found{1, "alder"}, Produce{1, id})
		c := g.city(1)
		grows, finishes := g.TurnsToGrow(c), g.TurnsToFinish(c, c.Project())
		for turn := 1; turn <= finishes; turn++ {
			reports := do(t, g, EndTurn{})
			same(t, id+" finished", len(only[Finished](reports)) == 1, turn == finishes)
			if turn <= grows {
				same(t, "grew", len(only[Grew](reports)) == 1, turn == grows)
			}
		}
		same(t, "idle, and said so", c.Project() == nil && alerted(g.Player(), AlertFinished), true)
		same(t, "the borders spread", len(c.Land) > 6, true)
	}
}

func TestTheQueue(t *testing.T) {
	g := drawn(t, ".1.", knowing("pottery", "iron", "sailing", "education"))
	for project, why := range map[string]Refusal{"library": NeedsTech, "warrior": Outdated, "harbour": WrongGround, "university": NeedsBuilding, "wolf": Unable} {
		refuse(t, g, Enqueue{1, project}, why)
	}
	do(t, g, Enqueue{1, "fields"}, Enqueue{1, "scout"}, Enqueue{1, "granary"}, Enqueue{1, "trade"}, Enqueue{1, "scout"})
	same(t, "queue", ids(g.city(1).Queue), []string{"scout", "granary", "scout", "trade"})
	refuse(t, g, Enqueue{1, "granary"}, Queued)
	do(t, g, Produce{1, "granary"}, Dequeue{1, 1})
	same(t, "queue", ids(g.city(1).Queue), []string{"granary", "trade"})
	rounds(t, g, 8)
	same(t, "queue", ids(g.city(1).Queue), []string{"trade"})
	refuse(t, g, Produce{1, "granary"}, Built)
}

func TestBuying(t *testing.T) {
	refuse(t, drawn(t, "1"), Buy{1, "scout"}, NoGold)
	refuse(t, drawn(t, "1", rich), Buy{1, "settler"}, NeedsPeople)
	g := drawn(t, "1-.", rich)
	g.Rules.City.Growth = 1000
	do(t, g, Produce{1, "warrior"}, EndTurn{})
	gold := g.Player().Purse.Gold
	do(t, g, Buy{1, "warrior"})
	same(t, "three work were done of ten", gold-g.Player().Purse.Gold, 7*3)
	same(t, "its moves", g.own(1).Left, 0)
	refuse(t, g, Buy{1, "scout"}, BoughtAlready)
	do(t, g, EndTurn{})
	refuse(t, g, Buy{1, "scout"}, NoRoom)
}

func TestEveryBuildingChangesItsCity(t *testing.T) {
	rules := standard(t)
	for _, b := range rules.Buildings {
		s := sketch(rules, ".....", ".-n..", "..1..", ".....", ".....")
		s.Players[0].Techs, s.Players[0].Purse.Gold, s.Cities[0].People = ids(rules.Techs), 9999, 6
		if b.Needs != "" {
			s.Cities[0].Buildings = []string{b.Needs}
		}
		g := restore(t, rules, s)
		c := g.city(1)
		income, works := g.Income(c, nil), c.works()
		do(t, g, Buy{1, b.ID})
		same(t, b.ID+" changes something", g.Income(c, nil) != income || c.works() != works, true)
	}
}

func TestBreakdownsAddUpAndUpkeepNeverOverdraws(t *testing.T) {
	g := drawn(t, ":1T.WWWWWWW :::........", knowing("writing"), func(s *Save) { s.Cities[0].Buildings = []string{"library", "university"} })
	c, p := g.city(1), g.Player()
	same(t, "the best hex is worked", c.Worked()[0], at(2, 0))
	same(t, "income", g.Income(c, nil), Yield{Food: 3, Work: 5, Gold: 4, Science: 10})
	do(t, g, Produce{1, "trade"})
	sum := func(lines []Line) (total Yield) {
		for _, l := range lines {
			total = total.Add(l.Yield)
		}
		return total
	}
	same(t, "the city's lines", sum(g.Accounts(nil, c)), Yield{Food: 3, Gold: 7, Science: 10})
	same(t, "ten of upkeep takes three from science", sum(g.Budget(nil, p)), Yield{Science: 7})
	do(t, g, EndTurn{})
	same(t, "stocks", [2]int{p.Purse.Gold, p.Science}, [2]int{0, 7})
}

func TestImprovementsAndUpgrades(t *testing.T) {
	g := drawn(t, "n1W.W", rich, knowing("mining", "steam", "iron"))
	refuse(t, g, Improve{at(2, 0), "mine"}, WrongGround)
	refuse(t, g, Improve{at(2, 0), "farm"}, NeedsTech)
	refuse(t, g, Improve{at(3, 0), "mine"}, NotHome)
	same(t, "on offer", ids(g.Improvements(nil, at(0, 0))), []string{"mine"})
	do(t, g, Improve{at(0, 0), "mine"})
	same(t, "with steam's boost", g.HexYield(g.city(1), at(0, 0)), Yield{Work: 6})
	refuse(t, g, Upgrade{2}, NotHome)
	do(t, g, Upgrade{1})
	same(t, "kind", g.own(1).Kind.ID, "swordsman")
	same(t, "gold", g.Player().Purse.Gold, 1000-14-30)
}

func TestResearchFollowsThePathInTheTimeItSays(t *testing.T) {
	g := drawn(t, ":1:")
	g.Rules.City.Growth = 1000
	p, goal := g.Player(), g.Rules.Techs.Find("currency")
	same(t, "needs a goal", p.NeedsGoal(), true)
	do(t, g, Research{goal.ID})
	var learned []*Tech
	for _, e := range only[Learned](rounds(t, g, g.TurnsToLearn(p, goal)-1)) {
		learned = append(learned, e.Tech)
	}
	same(t, "on the way", ids(learned), []string{"pottery", "husbandry", "writing", "wheel"})
	rounds(t, g, 1)
	refuse(t, g, Research{goal.ID}, KnownAlready)
	same(t, "needs a goal", p.NeedsGoal(), true)
}

func TestARoadTakesTheCheapestLineAndPays(t *testing.T) {
	g := drawn(t, `
		1nnnn1
		.....W`, rich, charted, knowing("wheel"))
	refuse(t, g, Lay{at(0, 0), at(5, 0), Rail}, NeedsTech)
	_, price, _ := g.PlanWay(nil, at(0, 0), at(5, 0), Road)
	same(t, "five hexes of grass beat four of hills", price, Purse{Gold: 10})
	before := g.Revenue(g.Player()).Gold
	do(t, g, Lay{at(0, 0), at(5, 0), Road})
	same(t, "gold", [2]int{g.Player().Purse.Gold, g.Revenue(g.Player()).Gold - before}, [2]int{990, 2})
	refuse(t, g, Lay{at(0, 0), at(5, 0), Road}, Built)
	do(t, g, Move{1, at(1, 1)})
	same(t, "four hexes in a turn", g.own(1).At, at(1, 1))
}

func TestBridgesTunnelsAndFreight(t *testing.T) {
	const strait = "1.-^.0"
	line := Lay{at(0, 0), at(5, 0), Rail}
	refuse(t, drawn(t, strait, rich, charted, knowing("railway", "engineering")), line, NoWay)
	g := drawn(t, strait, rich, charted, knowing("railway", "engineering", "steam"))
	g.Player().Hauls = true
	refuse(t, g, line, NoGoods)
	g.Player().Fund(Purse{Gold: 1000, Timber: 8, Iron: 8})
	do(t, g, line)
	same(t, "the purse", g.Player().Purse, Purse{Gold: 1000})
	same(t, "linked", g.Progress(g.Player()).Linked, 2)
}

func TestARailwayWinsUnlessItIsCut(t *testing.T) {
	const line = `
		1..1..1..0..1..1..1...
		......................
		..........w..........2`
	lay := func() *Game {
		g := drawn(t, line, rich, charted, atWar, knowing("railway"))
		do(t, g, Lay{at(0, 0), at(18, 0), Rail}, EndTurn{})
		same(t, "the rival is warned", alerted(g.Player(), AlertRail), true)
		return g
	}
	g := lay()
	rounds(t, g, 5)
	same(t, "outcome", g.Outcome, Outcome{Railway, 0})
	same(t, "turn", g.Turn, 3)

	g = lay()
	refuse(t, g, Pillage{1}, NoLoot)
	do(t, g, Move{1, at(10, 0)}, EndTurn{}, EndTurn{}, Pillage{1})
	rounds(t, g, 5)
	same(t, "linked", g.Progress(g.Players[0]).Linked, 4)
	same(t, "over", g.Over(), false)
}

func TestTheBestScoreWinsAtTheLimit(t *testing.T) {
	g := drawn(t, "1..1....2")
	rounds(t, g, 100)
	same(t, "outcome", g.Outcome, Outcome{OnPoints, 0})
	same(t, "turns in the history", len(g.History), g.Rules.Victory.Turns)
	same(t, "the last standing", g.History[len(g.History)-1][0].Score, g.Score(g.Players[0]).Total())
}
