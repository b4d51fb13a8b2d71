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

func TestContentHangsTogether(t *testing.T) {
	rules := loadRules(t)
	g, err := farm.New(rules, 1)
	must(t, err)
	for _, request := range rules.Requests {
		if r := g.Resident(request.From); r == nil || len(r.Chat) == 0 || request.Reward <= request.Count*rules.Price(request.Item) || rules.Price(request.Item) == 0 {
			t.Errorf("request %s has no giver or no source, or pays less than the stall", request.ID)
		}
	}
	for _, crop := range rules.Crops {
		if crop.Regrows == 0 && crop.Price <= crop.SeedPrice {
			t.Errorf("%s loses money", crop.ID)
		}
	}
	for _, b := range rules.Home.Buildings {
		if !g.Map.Connected(g.Hunter.Cell, b.Door.Cell()) || !b.Door.Cell().In(b.Cells().Inset(-1)) {
			t.Errorf("the door of the %s cannot be reached, or is not at its wall", b.ID)
		}
	}
	for _, r := range rules.Home.Residents {
		for _, stop := range r.Round {
			if !g.Map.Connected(g.Hunter.Cell, stop.Cell()) {
				t.Errorf("%s cannot get to %v", r.ID, stop)
			}
		}
	}
}

func TestEachMorningsForageCanAllBeGathered(t *testing.T) {
	for seed := range uint64(20) {
		g, err := farm.New(loadRules(t), seed)
		must(t, err)
		for range 3 {
			// One piece may lie behind another.
			for range 2 {
				for cell, tile := range g.Map.All() {
					if tile.Forage != "" && g.Tap(cell) == nil {
						finish(t, g)
					}
				}
			}
			if got := g.Sleep().Yesterday.Gathered; got != g.Rules.ForagePerDay {
				t.Fatalf("seed %d: gathered %d", seed, got)
			}
		}
	}
}

func TestAnyPlayKeepsHimOnHisFeetAndSavesWhole(t *testing.T) {
	rules := loadRules(t)
	rapid.Check(t, func(t *rapid.T) {
		g, _ := farm.New(rules, rapid.Uint64().Draw(t, "seed"))
		cell := rapid.Custom(func(t *rapid.T) grid.Cell {
			return at(rapid.IntRange(5, 17).Draw(t, "x"), rapid.IntRange(2, 15).Draw(t, "y"))
		})
		t.Repeat(map[string]func(*rapid.T){
			"tap":   func(t *rapid.T) { _ = g.Tap(cell.Draw(t, "cell")) },
			"queue": func(t *rapid.T) { _ = g.Queue(cell.Draw(t, "cell"), farm.Till) },
			"step":  func(t *rapid.T) { _ = g.Step(grid.Farm.Beyond(grid.Cell{}, rapid.IntRange(0, 3).Draw(t, "side"))) },
			"talk":  func(t *rapid.T) { _ = g.TalkTo(rapid.SampledFrom(g.Residents).Draw(t, "resident")) },
			"trade": func(t *rapid.T) { _, _ = g.SellSpare(), g.Buy(rapid.SampledFrom(rules.Crops).Draw(t, "crop").ID) },
			"sleep": func(*rapid.T) { g.Sleep() },
			"wait": func(t *rapid.T) {
				for range rapid.IntRange(1, 200).Draw(t, "ticks") {
					g.Tick()
					if h := g.Hunter; !g.Map.Passable(h.Cell) || grid.VecOf(h.Cell.Sub(h.From)).Len() > 1 {
						t.Fatalf("he steps from %v to %v", h.From, h.Cell)
					}
				}
			},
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

func TestASaveOfVersion1Opens(t *testing.T) {
	g, err := farm.Restore(loadRules(t), sample(t))
	must(t, err)
	request, asked := g.Request()
	if plot := g.Map.At(at(10, 11)).Plot; g.Day != 4 || g.Coins != 87 || request.ID != "supper" || !asked || plot.Crop.ID != "cabbage" || !plot.Wet {
		t.Errorf("day %d, %d coins, request %s, plot %+v", g.Day, g.Coins, request.ID, plot)
	}
}

func TestAnImpossibleSaveIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*farm.Save){
		"version":         func(s *farm.Save) { s.Version++ },
		"debt":            func(s *farm.Save) { s.Coins = -1 },
		"negative chat":   func(s *farm.Save) { s.Chats["nari"] = -1 },
		"unknown goods":   func(s *farm.Save) { s.Goods["moon"] = 1 },
		"unknown seed":    func(s *farm.Save) { s.Sowing = "herb" },
		"plot in a pond":  func(s *farm.Save) { s.Plots[0].At = farm.Spot{20, 15} },
		"unknown crop":    func(s *farm.Save) { s.Plots[0].Crop = "herb" },
		"forage off map":  func(s *farm.Save) { s.Forage[0].At = farm.Spot{-1, 0} },
		"hunter in house": func(s *farm.Save) { s.Hunter = farm.Spot{9, 4} },
	} {
		save := sample(t)
		spoil(&save)
		if _, err := farm.Restore(loadRules(t), save); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
