package farm_test

import (
	"testing"

	"homeward/world/farm"
)

func TestAdviceFollowsFlourFromTheSeedToTheBag(t *testing.T) {
	g := small(t, nil, ".....", ".fff.", ".....", ".....")
	expect := func(job farm.Job, item farm.Item, nights int) {
		t.Helper()
		if a := g.Advise(farm.Stack{Item: "flour", Count: 1}); a.Job != job || a.Item != item || a.Nights != nights {
			t.Fatalf("got %+v, want %s %s after %d nights", a, job, item, nights)
		}
	}
	row := func(job farm.Job) {
		t.Helper()
		for x := range 3 {
			must(t, g.Queue(at(1+x, 1), job))
		}
		finish(t, g)
	}
	g.Bag["wheat-seed"] = 0
	expect(farm.Trade, "wheat", 0)
	hold(t, g, "wheat-seed", 3)
	expect(farm.Sow, "wheat", 0)
	row(farm.Sow)
	expect(farm.Gather, "stone", 0)
	g.Receive(40, farm.Stack{Item: "stone", Count: 9}, farm.Stack{Item: "timber", Count: 4})
	expect(farm.Craft, "quern", 0)
	must(t, g.Craft(g.Rules.Recipes[3]))
	expect(farm.Put, "quern", 0)
	must(t, g.Hold("quern"))
	tap(t, g, at(4, 3), 1)
	for nights := 3; nights > 0; nights-- {
		expect(farm.Sleep, "wheat", nights)
		if g.Sleep(); nights > 1 {
			expect(farm.Water, "wheat", 0)
			row(farm.Water)
		}
	}
	expect(farm.Harvest, "wheat", 0)
	row(farm.Harvest)
	expect(farm.Load, "quern", 0)
	tap(t, g, at(4, 3), 1)
	expect(farm.Sleep, "flour", 1)
	g.Sleep()
	expect(farm.Collect, "quern", 0)
	tap(t, g, at(4, 3), 1)
	expect("", "", 0)
}

func TestAdviceSowsEnoughOfACropThatRegrowsForOnePicking(t *testing.T) {
	g := small(t, nil, ".....", ".fff.", ".....", ".....")
	need := farm.Stack{Item: "strawberry", Count: 3}
	expect := func(job farm.Job, count int) {
		t.Helper()
		if a := g.Advise(need); a.Job != job || a.Count != count {
			t.Fatalf("got %+v, want %s %d", a, job, count)
		}
	}
	expect(farm.Trade, 1)
	hold(t, g, "strawberry-seed", 2)
	for x := range 2 {
		expect(farm.Sow, 2-x)
		must(t, g.Queue(at(1+x, 1), farm.Sow))
		finish(t, g)
	}
	expect(farm.Sleep, 3)
	hold(t, g, "strawberry-seed", 5)
	expect(farm.Sow, 1)
}

func TestAdviceWaitsUntilEnoughPlotsAreRipe(t *testing.T) {
	g := small(t, nil, ".....", ".fff.", ".....", ".....")
	wheat := g.Rules.Entry("wheat").Crop
	for x, nights := range []int{2, 1, 0} {
		g.Map.Set(at(1+x, 1), farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true, Wet: true, Crop: wheat, Nights: nights}})
	}
	for count := 1; count <= 3; count++ {
		if a := g.Advise(farm.Stack{Item: "wheat", Count: count}); a.Job != farm.Sleep || a.Nights != count {
			t.Errorf("for %d: got %+v", count, a)
		}
	}
}

func TestGoodsAreMadeOfWhatIsGrowingAlready(t *testing.T) {
	g := small(t, nil, ".....", ".fff.", ".....", ".....")
	g.Map.Set(at(1, 1), farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true, Crop: g.Rules.Entry("melon").Crop}})
	if m, _ := g.MakingOf(farm.Stack{Item: "juice", Count: 1}); m.Inputs != (farm.Stack{Item: "melon", Count: 1}) || m.Job != farm.Craft {
		t.Errorf("got %+v", m)
	}
}
