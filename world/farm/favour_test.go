package farm_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
)

// acquainted returns a farm on its second day, with every town's first request met.
func acquainted(t *testing.T) *farm.Game {
	t.Helper()
	rules := loadRules(t)
	save := farm.New(rules, 1).Save()
	save.Day = 2
	for _, town := range rules.Towns {
		saved := save.Towns[town.ID]
		saved.Met, saved.Asked = []string{town.Requests[0].ID}, true
		save.Towns[town.ID] = saved
	}
	g, err := farm.Restore(rules, save)
	must(t, err)
	return g
}

func ride(t *testing.T, g *farm.Game, to *farm.Town) {
	t.Helper()
	if g.Daylight = g.FullDay(); g.Town != to {
		tap(t, g, g.Town.Building(farm.Travel).At.Cell(), 1)
		must(t, g.Travel(to))
	}
}

func approach(t *testing.T, g *farm.Game, id string) {
	t.Helper()
	must(t, g.TalkTo(g.Resident(id)))
	finish(t, g)
}

// seekOut goes to a favour's target more often than any needs.
func seekOut(t *testing.T, g *farm.Game, f farm.Favour) {
	t.Helper()
	coins, buildings := g.Coins, g.Town.Buildings
	for try := range 4 {
		if f.Kind == farm.Search {
			tap(t, g, buildings[slices.IndexFunc(buildings, func(b farm.Building) bool { return b.ID == f.Target })].At.Cell(), 1)
		} else {
			approach(t, g, f.Target)
		}
		if f.Kind == farm.Chase && try < 2 {
			r := g.Resident(f.Target)
			way := slices.Clone(r.Path)
			for r.Running() {
				g.Tick()
			}
			if g.Coins != coins || len(way) == 0 || r.Cell != way[len(way)-1] {
				t.Errorf("the %s does not run clear", f.Target)
			}
		}
	}
}

func TestEveryFavourCanBeDoneAndPaysOnce(t *testing.T) {
	g := acquainted(t)
	for range 6 {
		for _, town := range g.Rules.Towns {
			f, open := g.Favour(town)
			if !open {
				t.Fatalf("day %d: %s offers %+v", g.Day, town.ID, f)
			}
			ride(t, g, town)
			// Whoever was brought a message today may have asked already.
			if !f.Taken {
				approach(t, g, f.From)
			}
			// What has been taken on outlasts a save.
			restored, err := farm.Restore(g.Rules, g.Save())
			must(t, err)
			g = restored
			coins, closeness := g.Coins, g.Closeness(f.From)
			ride(t, g, f.In)
			seekOut(t, g, f)
			if _, open := g.Favour(town); open || g.Coins != coins+f.Reward || g.Closeness(f.From) <= closeness && closeness < farm.MaxHearts {
				t.Fatalf("day %d: %+v paid %d", g.Day, f, g.Coins-coins)
			}
		}
		g.Sleep()
	}
}

func TestNoFavourIsAskedOfAStrangerAndNoneOutlastsItsDay(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	g.Sleep()
	if f, open := g.Favour(g.Town); open {
		t.Errorf("a stranger is asked %+v", f)
	}
	g = acquainted(t)
	f, _ := g.Favour(g.Town)
	approach(t, g, f.From)
	g.Sleep()
	if next, _ := g.Favour(g.Town); next.Taken || next.Kind == f.Kind {
		t.Errorf("after %+v comes %+v", f, next)
	}
}

func TestNobodyAsksTheSameFavourTwiceInNineDays(t *testing.T) {
	g := acquainted(t)
	for _, town := range g.Rules.Towns {
		asked := map[farm.Favour]bool{}
		for g.Day = 2; g.Day < 11; g.Day++ {
			f, _ := g.Favour(town)
			asked[farm.Favour{Kind: f.Kind, From: f.From}] = true
		}
		if len(asked) != 9 {
			t.Errorf("%s asks only %v", town.ID, asked)
		}
	}
}

// linked is a host whose train runs to some towns only.
type linked struct {
	farm.Host
	towns []*farm.Town
}

func (h linked) Runs(town *farm.Town) bool { return slices.Contains(h.towns, town) }

func TestNoFavourOrErrandLeadsToALostTown(t *testing.T) {
	g := acquainted(t)
	for count := range len(g.Rules.Towns) {
		towns := g.Rules.Towns[:count+1]
		g.Host = linked{towns: towns}
		for g.Day = 2; g.Day < 200; g.Day++ {
			for _, town := range towns {
				item := g.Errand(town).Item
				if f, _ := g.Favour(town); !g.Runs(f.In) || g.Rules.Source(item) != nil && !g.Runs(g.Rules.Source(item)) {
					t.Fatalf("with %d towns, %s wants %s, and a favour in %s", len(towns), town.ID, item, f.In.ID)
				}
			}
		}
	}
}

func TestTheMorningCountsTheFavoursThatLapsed(t *testing.T) {
	g := acquainted(t)
	f, _ := g.Favour(g.Town)
	approach(t, g, f.From)
	if taken, unheard := g.Sleep().Lapsed, g.Sleep().Lapsed; taken != 1 || unheard != 0 {
		t.Errorf("%d lapsed of one taken on, and %d of none", taken, unheard)
	}
}
