package frontier

import (
	"slices"
	"testing"
)

func meadow(t *testing.T) *Game {
	t.Helper()
	return foggy(t,
		"........",
		"........",
		"..S.S...",
		"........",
		"....C...")
}

func TestFounding(t *testing.T) {
	g := meadow(t)
	refuse(t, g, Found{3, "alder"}, Unable)
	refuse(t, g, Found{1, "atlantis"}, NameTaken)
	events := do(t, g, Found{1, "alder"})
	same(t, "claims", len(only[Claimed](events)), 7)
	same(t, "the settler", g.Unit(1), nil)
	same(t, "name", g.CityAt(at(2, 2)).Name, "alder")
	refuse(t, g, Found{1, "brook"}, NotYours)
	refuse(t, g, Found{2, "brook"}, TooClose)
	do(t, g, Move{2, at(6, 2)})
	refuse(t, g, Found{2, "brook"}, NoMoves)
	do(t, g, EndTurn{})
	refuse(t, g, Found{2, "alder"}, NameTaken)
	do(t, g, Found{2, g.FreeNames()[0]})
}

func TestACityGrowsAndBuildsWhenItSaysItWill(t *testing.T) {
	for _, id := range []string{"settler", "scout", "granary"} {
		g := meadow(t)
		do(t, g, Found{1, "alder"}, Produce{1, id})
		c := g.City(1)
		grows, finishes := g.TurnsToGrow(c), g.TurnsToFinish(c, c.Project)
		for turn := 1; turn <= finishes; turn++ {
			events := do(t, g, EndTurn{})
			same(t, id+" finished", len(only[Finished](events)) == 1, turn == finishes)
			if turn <= grows {
				same(t, "grew", len(only[Grew](events)) == 1, turn == grows)
			}
		}
		same(t, "project", c.Project, nil)
		same(t, "the borders spread", len(c.Land) > 6, true)
		if id == "granary" {
			refuse(t, g, Produce{1, id}, Built)
		} else {
			same(t, "the new unit", g.UnitAt(c.At).Kind.ID, id)
		}
	}
}

func TestPeopleWorkTheBestLand(t *testing.T) {
	g := foggy(t, ":ST", ":::")
	g.Rules.City.Centre, g.Rules.City.Appetite = Yield{Food: 2, Work: 2}, 1
	do(t, g, Found{1, "alder"})
	c := g.City(1)
	same(t, "worked", c.Worked()[0], at(2, 0))
	same(t, "income", g.Income(c, nil), Yield{Food: 2, Work: 4})
	same(t, "income in the fields", g.Income(c, g.Rules.Projects.Find("fields")), Yield{Food: 4})
}

func TestSuggestedSitesCanBeSettled(t *testing.T) {
	g := meadow(t)
	do(t, g, Found{1, "alder"})
	sites := g.Sites(g.Unit(2), 3)
	same(t, "there are sites", len(sites) > 0, true)
	for _, site := range sites {
		trial := restore(t, g.Rules, g.Save())
		do(t, trial, Move{2, site}, EndTurn{}, EndTurn{}, EndTurn{}, Found{2, "brook"})
	}
}

func TestSettlersNeededCountsThoseUnderWay(t *testing.T) {
	g := meadow(t)
	do(t, g, Found{1, "alder"}, Produce{1, "scout"})
	same(t, "with a city and a settler", g.SettlersNeeded(), g.Rules.Goal.Cities-2)
	do(t, g, Produce{1, "settler"})
	same(t, "with another in the making", g.SettlersNeeded(), g.Rules.Goal.Cities-3)
}

func TestTheGameEnds(t *testing.T) {
	g := meadow(t)
	g.Rules.Goal = Goal{Cities: 1, People: 2, Turns: 10}
	late := restore(t, g.Rules, g.Save())
	events := do(t, g, Found{1, "alder"})
	for range g.TurnsToGrow(g.City(1)) {
		events = do(t, g, EndTurn{})
	}
	same(t, "events", only[Ended](events), []Ended{{Won}})
	same(t, "spare turns", g.Score().SpareTurn, (10-g.Turn)*g.Rules.Score.SpareTurn)
	refuse(t, g, EndTurn{}, GameOver)

	do(t, late, slices.Repeat([]Command{EndTurn{}}, 10)...)
	same(t, "outcome", late.Outcome, OutOfTime)
}
