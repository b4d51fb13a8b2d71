package journey

import (
	"slices"
	"testing"

	"homeward/assets"
	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

func TestEveryMapCanBeFinished(t *testing.T) {
	rules, err := LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(100) {
		layout, towns, _ := layOut(rules, seed)
		home := layout.Homes[You].At
		// joined returns the land as it is to someone who can also cross one more terrain.
		joined := func(crosses string) *pathfind.Grid {
			ground := pathfind.New(mapWidth, mapHeight, pathfind.Hex)
			for c, tile := range layout.Land.All() {
				if ground.SetCost(c, 1); tile.Den || !tile.Terrain.Firm() && tile.Terrain.ID != crosses {
					ground.SetCost(c, pathfind.Wall)
				}
			}
			return ground
		}
		for _, town := range towns {
			switch own := layout.Land.At(town.At).Terrain.ID; {
			case !slices.Contains(town.Land, own):
				t.Errorf("seed %d: %s stands on %s", seed, town.ID, own)
			case joined("").Connected(home, town.At) != (town.Needs == ""):
				t.Errorf("seed %d: %s needs %q, but on foot it is otherwise", seed, town.ID, town.Needs)
			case !joined(town.Moat).Connected(home, town.At) || !joined(town.Moat).Connected(home, town.Site):
				t.Errorf("seed %d: the gift does not open %s", seed, town.ID)
			case town.Needs == GreatPick && !joined("").Connected(home, town.Site):
				t.Errorf("seed %d: no settler can walk to the site of %s", seed, town.ID)
			case frontier.Distance(home, town.At) <= outpostReach || !layout.Land.At(town.Site).Terrain.Firm():
				t.Errorf("seed %d: %s has no site of its own", seed, town.ID)
			}
		}
	}
}

func TestNoTownLiesBehindItsOwnGift(t *testing.T) {
	rules, err := LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, town := range rules.Towns {
		open := func(giver *TownRules) bool { return rules.Farm.Town(giver.ID).Gift == town.Needs && giver.Needs == "" }
		if town.Needs != "" && find(rules.Towns, open) == nil {
			t.Errorf("%s needs %s, which no open town gives", town.ID, town.Needs)
		}
	}
}

func TestHaltsLieApartOnTheMainland(t *testing.T) {
	rules, err := LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(100) {
		layout, towns, halts := layOut(rules, seed)
		places := []grid.Cell{layout.Homes[You].At, layout.Homes[Company].At}
		for _, town := range towns {
			places = append(places, town.At, town.Site)
		}
		for _, h := range halts {
			if tile := layout.Land.At(h.At); distanceTo(places, h.At) < 2 || !tile.Landmark || !tile.Terrain.Firm() {
				t.Errorf("seed %d: %s is on %s at %v, among %v", seed, h.ID, tile.Terrain.ID, h.At, places)
			}
			places = append(places, h.At)
		}
	}
}
