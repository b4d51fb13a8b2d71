package farm_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/farm"
	"homeward/world/grid"
)

func TestAnyPlayKeepsHimFreeAndSavesWhole(t *testing.T) {
	rules := loadRules(t)
	rapid.Check(t, func(t *rapid.T) {
		g := farm.New(rules, rapid.Uint64().Draw(t, "seed"))
		g.Bag["fence"], g.Bag["quern"], g.Bag["sprinkler"], g.Bag["wheat"] = 99, 3, 3, 9
		cell := func(t *rapid.T) grid.Cell {
			return g.Hunter.Cell.Add(at(rapid.IntRange(-3, 3).Draw(t, "x"), rapid.IntRange(-3, 3).Draw(t, "y")))
		}
		wait := func(t *rapid.T, ticks int) {
			for ; ticks > 0 && !g.Hunter.Idle(); ticks-- {
				g.Tick()
				if h := g.Hunter; !g.Map.Passable(h.Cell) || grid.VecOf(h.Cell.Sub(h.From)).Len() > 1 {
					t.Fatalf("he steps from %v to %v", h.From, h.Cell)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap":  func(t *rapid.T) { _ = g.Tap(cell(t)) },
			"work": func(t *rapid.T) { _ = g.Tap(cell(t)); wait(t, 200) },
			"step": func(t *rapid.T) { _ = g.Step(grid.Farm.Beyond(grid.Cell{}, rapid.IntRange(0, 3).Draw(t, "side"))) },
			"talk": func(t *rapid.T) { _ = g.TalkTo(rapid.SampledFrom(g.Residents).Draw(t, "resident")) },
			"hold": func(t *rapid.T) {
				_ = g.Hold(rapid.SampledFrom([]farm.Item{"fence", "quern", "sprinkler", "wheat-seed"}).Draw(t, "item"))
			},
			"trade": func(t *rapid.T) { _, _ = g.SellProduce(), g.Buy(rapid.SampledFrom(rules.Items).Draw(t, "item"), 1) },
			"ride": func(t *rapid.T) {
				_ = g.Tap(g.Town.Building(farm.Travel).At.Cell())
				wait(t, 1000)
				_ = g.Travel(rapid.SampledFrom(rules.Towns).Draw(t, "town"))
			},
			"sleep": func(*rapid.T) { g.Sleep() },
			"wait":  func(t *rapid.T) { wait(t, rapid.IntRange(1, 60).Draw(t, "ticks")) },
			"": func(t *rapid.T) {
				restored, err := farm.Restore(rules, g.Save())
				if err != nil || !reflect.DeepEqual(restored.Save(), g.Save()) {
					t.Fatalf("restoring: %v", err)
				}
			},
		})
	})
}

func sample(t *testing.T) (save farm.Save) {
	t.Helper()
	data, err := os.ReadFile("testdata/save-v1.json")
	must(t, err)
	must(t, json.Unmarshal(data, &save))
	return save
}

func TestASaveOfVersion1OpensWhole(t *testing.T) {
	g, err := farm.Restore(loadRules(t), sample(t))
	must(t, err)
	if !reflect.DeepEqual(g.Save(), sample(t)) || g.Day != 25 || g.Seals() == 0 {
		t.Errorf("day %d with %d seals; it saves again as %+v", g.Day, g.Seals(), g.Save())
	}
}

func TestWhatHasBeenBuiltOverSinceASaveGoesIntoTheBag(t *testing.T) {
	rules, save := loadRules(t), sample(t)
	house, home := rules.Home().Building(farm.Sleep), save.Towns["millbrook"]
	home.Cells = append(home.Cells, farm.SavedCell{At: house.At, Fixture: "quern", Batch: "flour"})
	save.Towns["millbrook"], save.Town, save.Hunter = home, "millbrook", house.At
	g, err := farm.Restore(rules, save)
	must(t, err)
	if g.Bag["quern"] != save.Bag["quern"]+1 || g.Bag["flour"] != save.Bag["flour"]+1 || g.Hunter.Cell != rules.Home().Building(farm.Travel).Door.Cell() {
		t.Errorf("he is at %v with %v", g.Hunter.Cell, g.Bag)
	}
}

func TestAnImpossibleSaveIsRefused(t *testing.T) {
	first := func(s *farm.Save) *farm.SavedCell { return &s.Towns["millbrook"].Cells[0] }
	for name, spoil := range map[string]func(*farm.Save){
		"version":         func(s *farm.Save) { s.Version++ },
		"debt":            func(s *farm.Save) { s.Coins = -1 },
		"negative chats":  func(s *farm.Save) { s.Bonds["nari"] = farm.SavedBond{Chats: -1} },
		"unknown goods":   func(s *farm.Save) { s.Bag["moon"] = 1 },
		"endless goods":   func(s *farm.Save) { s.Bag["herb"] = 1e9 },
		"unknown seed":    func(s *farm.Save) { s.Sowing = "herb" },
		"unknown town":    func(s *farm.Save) { s.Town = "moon" },
		"no home":         func(s *farm.Save) { delete(s.Towns, "millbrook") },
		"cell off map":    func(s *farm.Save) { first(s).At = farm.Spot{-1, 0} },
		"unknown crop":    func(s *farm.Save) { first(s).Crop = "herb" },
		"batch on ground": func(s *farm.Save) { *first(s) = farm.SavedCell{At: first(s).At, Batch: "jam"} },
		"fish on land":    func(s *farm.Save) { *first(s) = farm.SavedCell{At: first(s).At, Fish: "perch"} },
		"hunter off map":  func(s *farm.Save) { s.Hunter = farm.Spot{-4, 4} },
	} {
		save := sample(t)
		spoil(&save)
		if _, err := farm.Restore(loadRules(t), save); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
