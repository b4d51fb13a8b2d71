package farm_test

import (
	"testing"

	"homeward/world/farm"
)

func granted(g *farm.Game, effect farm.Effect) *farm.Game {
	g.Rules.Perks["boon"] = effect
	g.Grant("boon")
	return g
}

func TestAHeadStartNeverRipensACropOnTheDayItIsSown(t *testing.T) {
	for crop, want := range map[farm.Item]int{"turnip": 1, "wheat": 1, "pumpkin": 4} {
		g, plot := granted(small(t, nil, "..f"), farm.Effect{HeadStart: 2}), at(2, 0)
		seed := g.Rules.Entry(crop).Crop.Seed
		g.Receive(0, farm.Stack{Item: seed, Count: 1})
		must(t, g.Hold(seed))
		tap(t, g, plot, 2)
		if sown := g.Map.At(plot).Plot; sown.Crop.Nights-sown.Nights != want {
			t.Errorf("%s is sown with %d of its %d nights; want %d to go", crop, sown.Nights, sown.Crop.Nights, want)
		}
	}
}

func TestTheGardenerReapsAllAndWatersTheThirstyFirst(t *testing.T) {
	g := granted(small(t, nil, ".....", "fffff"), farm.Effect{Gardener: 2})
	for x, crop := range []farm.Item{"turnip", "turnip", "cabbage", "cabbage", "melon"} {
		g.Map.Set(at(x, 1), farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true, Wet: true, Crop: g.Rules.Entry(crop).Crop, Nights: 1}})
	}
	morning := g.Sleep()
	if morning.Reaped != 2 || morning.Ripe != 0 || g.Bag["turnip"] != 2 {
		t.Errorf("%+v, with %d turnips in the bag", morning, g.Bag["turnip"])
	}
	if !g.Map.At(at(4, 1)).Plot.Wet || g.DryPlots() != 1 || g.Daylight != g.FullDay() {
		t.Errorf("the melon: %+v, with %d plots dry and %d daylight", g.Map.At(at(4, 1)).Plot, g.DryPlots(), g.Daylight)
	}
}

func TestAnInstantMachineIsFreeForTheNextBatch(t *testing.T) {
	g, cell := granted(small(t, nil, "..."), farm.Effect{Instant: true}), at(2, 0)
	quern := g.Rules.Entry("quern").Fixture
	batch := quern.Batches[0]
	g.Map.Set(cell, farm.Tile{Ground: farm.Grass, Fixture: quern})
	g.Receive(0, farm.Stack{Item: batch.Item, Count: 2 * batch.Count})
	tap(t, g, cell, 2)
	if g.Bag[batch.Makes] != 2 || g.Bag[batch.Item] != 0 || g.Sleep().Made != 0 {
		t.Errorf("the bag holds %v", g.Bag)
	}
}
