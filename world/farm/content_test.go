package farm_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/world/farm"
)

func TestEveryItemHasASourceAndAUse(t *testing.T) {
	rules := loadRules(t)
	for _, item := range rules.Items {
		entry := rules.Entry(item)
		crafted := slices.ContainsFunc(rules.Recipes, func(r farm.Recipe) bool { return r.ID == string(item) })
		if rules.Source(item) == nil && rules.Maker(item) == nil && !crafted {
			t.Errorf("%s comes from nowhere", item)
		}
		if entry.Price == 0 && entry.Kind != farm.KindSeed && entry.Kind != farm.KindFixture {
			t.Errorf("%s cannot be sold, sown or placed", item)
		}
	}
	for _, crop := range rules.Crops {
		if crop.Price*crop.Yield*crop.Harvests <= crop.SeedPrice || (crop.Regrows > 0) != (crop.Harvests > 1) {
			t.Errorf("%s loses money, or regrows without harvests", crop.ID)
		}
	}
	for _, fixture := range rules.Fixtures {
		for _, batch := range fixture.Batches {
			if input := rules.Entry(batch.Item).Price; input == 0 || input*batch.Count >= rules.Entry(batch.Makes).Price {
				t.Errorf("%s: %+v adds no value", fixture.ID, batch)
			}
		}
	}
}

// TestEverySealCanBeWon unlocks what each perk opens until nothing more can be had.
func TestEverySealCanBeWon(t *testing.T) {
	rules := loadRules(t)
	have := map[string]bool{"": true}
	all := func(stacks []farm.Stack) bool {
		return !slices.ContainsFunc(stacks, func(s farm.Stack) bool { return !have[string(s.Item)] || s.Count <= 0 })
	}
	for known := 0; known != len(have); {
		known = len(have)
		for _, item := range rules.Items {
			machine := rules.Maker(item)
			made := machine != nil && have[string(machine.ID)] &&
				slices.ContainsFunc(machine.Batches, func(b farm.Batch) bool { return b.Makes == item && all([]farm.Stack{b.Stack}) })
			if made || rules.Source(item) != nil {
				have[string(item)] = true
			}
		}
		for _, recipe := range rules.Recipes {
			if have[string(recipe.After)] && all(recipe.Needs) {
				have[recipe.ID] = true
			}
		}
		for _, town := range rules.Towns {
			if !slices.ContainsFunc(town.Requests, func(r farm.Request) bool { return !all(r.Needs) }) {
				have[string(town.Gift)] = true
			}
		}
	}
	for _, town := range rules.Towns {
		if !have[string(town.Gift)] || len(town.Requests) != 3 {
			t.Errorf("the seal of %s cannot be won in three requests", town.ID)
		}
	}
	for _, recipe := range rules.Recipes {
		if !have[recipe.ID] {
			t.Errorf("%s can never be crafted", recipe.ID)
		}
	}
}

func TestPeopleSpeakOfWhatExists(t *testing.T) {
	rules := loadRules(t)
	for _, town := range rules.Towns {
		items := slices.Concat(town.Crops, town.Goods, town.Imports, town.Forage, town.Fish, town.Wants)
		if len(town.Fish) != len(rules.Fishing.Fights) {
			t.Errorf("%s has not a fish for each fight", town.ID)
		}
		for _, p := range town.Residents {
			items = slices.Concat(items, p.Loves, p.Likes)
			if len(p.Likes) == 0 || p.Chats == 0 || rules.Entry(p.Present.Item).Kind == 0 {
				t.Errorf("%s likes nothing, says nothing or has no present", p.ID)
			}
		}
		for _, item := range items {
			if rules.Entry(item).Price == 0 {
				t.Errorf("%s: %q is not something to trade", town.ID, item)
			}
		}
		for _, request := range town.Requests {
			worth := 0
			for _, need := range request.Needs {
				worth += need.Count * rules.Entry(need.Item).Price
			}
			giver := slices.ContainsFunc(town.Residents, func(p farm.Persona) bool { return p.ID == request.From })
			if !giver || request.Reward <= worth || len(request.Needs) > 2 {
				t.Errorf("request %s has no giver, pays less than a shop, or needs too many kinds", request.ID)
			}
		}
	}
}

func TestATownsMapThatCannotBePlayedIsRefused(t *testing.T) {
	const name = "farm/places/saltmere.toml"
	for _, fault := range []struct{ pattern, edit, want string }{
		{`(?m)^  "`, `  "?`, "'?'"},
		{`job = "trade"`, `job = "look"`, `no building has the job "trade"`},
		{`door = \[\d+, \d+\], job = "notice"`, `door = [99, 99], job = "notice"`, "cannot be reached"},
		{`size = \[\d+, \d+\]`, `size = [99, 99]`, "off the map"},
		{`(?s)rounds = \[.*?\n\]`, `rounds = []`, "needs a round"},
	} {
		files := fstest.MapFS{}
		must(t, fs.WalkDir(assets.Files, "farm", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[path] = &fstest.MapFile{}
				files[path].Data, err = fs.ReadFile(assets.Files, path)
			}
			return err
		}))
		files[name].Data = regexp.MustCompile(fault.pattern).ReplaceAll(files[name].Data, []byte(fault.edit))
		if _, err := farm.LoadRules(files); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), fault.want) {
			t.Errorf("with %s: got %v, want %s", fault.edit, err, fault.want)
		}
	}
}

func TestEachDaysForageCanAllBeGatheredInEveryTown(t *testing.T) {
	rules := loadRules(t)
	for seed := range uint64(6) {
		g := farm.New(rules, seed)
		for _, town := range slices.Backward(rules.Towns) {
			g.Sleep()
			tap(t, g, g.Town.Building(farm.Travel).At.Cell(), 1)
			if town != g.Town {
				must(t, g.Travel(town))
			}
			if got := gatherAll(t, g); got != rules.ForagePerDay || g.Bag[town.Forage[2]] == 0 {
				t.Errorf("seed %d: gathered %d in %s", seed, got, town.ID)
			}
		}
	}
}
