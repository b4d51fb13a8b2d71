package farm_test

import (
	"slices"
	"strings"
	"testing"

	"homeward/world/farm"
	"homeward/world/grid"
)

var initials = map[rune]farm.Item{'t': "turnip", 'w': "wheat", 'c': "cabbage", 's': "strawberry", 'p': "pumpkin", 'm': "melon"}

// bedded returns a farm whose field has been sown as drawn, row by row, from the cell 1, 1.
func bedded(t *testing.T, rows ...string) *farm.Game {
	t.Helper()
	g := small(t, nil, append([]string{"....."}, slices.Repeat([]string{".ffff"}, 4)...)...)
	for y, row := range rows {
		for x, initial := range row {
			if crop, sown := initials[initial]; sown {
				sow(t, g, crop, at(x+1, y+1))
			}
		}
	}
	return g
}

func sow(t *testing.T, g *farm.Game, crop farm.Item, cell grid.Cell) {
	t.Helper()
	g.Daylight = g.FullDay()
	hold(t, g, crop+"-seed", 1)
	must(t, g.Queue(cell, farm.Sow))
	finish(t, g)
}

func TestCompanySavesANightForEachOtherKindBesideASeed(t *testing.T) {
	for _, c := range []struct {
		crop   farm.Item
		bed    string
		nights int
	}{
		{"pumpkin", "... ... ...", 6},
		{"pumpkin", "w.t ... c.s", 6},
		{"pumpkin", ".p. p.. ...", 6},
		{"pumpkin", ".w. w.w .w.", 5},
		{"pumpkin", ".w. t.p ...", 4},
		{"pumpkin", ".w. t.c .s.", 3},
		{"cabbage", ".w. t.p ...", 2},
		{"wheat", ".c. t.p ...", 2},
		{"turnip", ".c. w.p ...", 2},
	} {
		g := bedded(t, strings.Fields(c.bed)...)
		sow(t, g, c.crop, at(2, 2))
		if plot := g.Map.At(at(2, 2)).Plot; plot.Crop.Nights-plot.Nights != c.nights {
			t.Errorf("%s amid %q takes %d nights; want %d", c.crop, c.bed, plot.Crop.Nights-plot.Nights, c.nights)
		}
	}
}

func giants(g *farm.Game) (count int) {
	for _, tile := range g.Map.All() {
		if tile.Plot.Quarter == 1 {
			count++
		}
	}
	return count
}

func TestFourOfAKindInASquareMakeAGiant(t *testing.T) {
	for bed, want := range map[string]int{"tt tt": 1, "tttt": 0, "tt tw": 0, "ss ss": 0, "ttt ttt": 1, "ttww ttww": 2, "tt tt tt tt": 2} {
		if got := giants(bedded(t, strings.Fields(bed)...)); got != want {
			t.Errorf("%q has %d giants; want %d", bed, got, want)
		}
	}
	g := bedded(t, "cc", "c.")
	g.Sleep()
	if sow(t, g, "cabbage", at(2, 2)); giants(g) > 0 || g.Map.At(at(1, 1)).Plot.Nights != 1 {
		t.Errorf("yesterday's seed should grow on by itself: %+v", g.Map.At(at(1, 1)).Plot)
	}
}

func TestAGiantKeepsTheBestStartOfItsFour(t *testing.T) {
	g := bedded(t, ".w", "tpp", ".pp")
	if plot := g.Map.At(at(3, 3)).Plot; plot.Quarter != 4 || plot.Nights != 2 {
		t.Errorf("its far corner is %+v", plot)
	}
}

func TestAGiantTakesOneStrokeAndYieldsForSix(t *testing.T) {
	g := bedded(t, "tt", "tt")
	if g.Sleep(); g.DryPlots() != 1 {
		t.Fatalf("%d crops are dry", g.DryPlots())
	}
	tap(t, g, at(2, 1), 1)
	if morning := g.Sleep(); morning.Ripe != 1 || g.StandOf(g.Rules.Entry("turnip").Crop).Ripe != farm.GiantPlots {
		t.Fatalf("after two nights: %+v", morning)
	}
	hold(t, g, "wheat-seed", 1)
	must(t, g.Tap(at(1, 2)))
	must(t, g.Tap(at(2, 2)))
	if finish(t, g); g.Bag["turnip"] != farm.GiantPlots || g.Bag["wheat-seed"] != 1 || g.Map.At(at(1, 1)).Plot.Crop != nil {
		t.Errorf("two quick taps leave %v", g.Bag)
	}
}

func TestAGiantGrowsAsOneHoweverItIsWatered(t *testing.T) {
	for name, water := range map[string]func(*farm.Game){
		"a gardener with one can": func(g *farm.Game) { granted(g, farm.Effect{Gardener: 1}) },
		"irrigation":              func(g *farm.Game) { granted(g, farm.Effect{Irrigated: true}) },
		"a sprinkler at its corner": func(g *farm.Game) {
			g.Map.Set(at(3, 3), farm.Tile{Ground: farm.Field, Fixture: g.Rules.Entry("sprinkler").Fixture})
		},
	} {
		g := bedded(t, "mm", "mm")
		water(g)
		for range 4 {
			g.Sleep()
		}
		for cell := range grid.Cells(g.Plant(at(1, 1))) {
			if plot := g.Map.At(cell).Plot; plot.Nights != 4 {
				t.Errorf("with %s, %v is %+v", name, cell, plot)
			}
		}
	}
}

func TestASaveWithPartOfAGiantIsRefused(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	corner := g.Town.Ripe[0].At.Cell().Add(at(0, 1))
	for _, cell := range []grid.Cell{at(0, 0), at(1, 0), at(0, 1), at(1, 1)} {
		sow(t, g, "cabbage", corner.Add(cell))
	}
	restored, err := farm.Restore(g.Rules, g.Save())
	if must(t, err); giants(restored) != 1 {
		t.Fatal("the giant is not kept")
	}
	for _, quarter := range []farm.Quarter{-1, 0, 3, 5} {
		save := g.Save()
		cells := save.Towns[g.Town.ID].Cells
		cells[slices.IndexFunc(cells, func(c farm.SavedCell) bool { return c.Quarter == 2 })].Quarter = quarter
		if _, err := farm.Restore(g.Rules, save); err == nil || !strings.Contains(err.Error(), "giant") {
			t.Errorf("with a second quarter that says %d: %v", quarter, err)
		}
	}
}

func TestInAnIrrigatedFieldASprinklerSavesANight(t *testing.T) {
	g := bedded(t)
	g.Map.Set(at(1, 1), farm.Tile{Ground: farm.Field, Fixture: g.Rules.Entry("sprinkler").Fixture})
	saved := func(cell grid.Cell) int { return g.Prospect(g.Rules.Entry("pumpkin").Crop, cell).Nights }
	before := saved(at(2, 2))
	granted(g, farm.Effect{Irrigated: true})
	if near, far := saved(at(2, 2)), saved(at(3, 3)); before != 0 || near != 1 || far != 0 {
		t.Errorf("it saves %d by itself, and with irrigation %d within its reach and %d beyond", before, near, far)
	}
}
