package main

import (
	"errors"
	"fmt"
	"reflect"

	"homeward/assets"
	"homeward/tools/playtest/farmer"
	"homeward/world/farm"
)

const (
	farmDays = 60
	// farmPeriod is the number of days that the report adds up at a time.
	farmPeriod = 10
)

// playFarm has a diligent farmer play through all seven towns, and reports where the coins came from.
func playFarm(t *trial) error {
	pastimes := t.flags.Bool("pastimes", false, "also fish and do favours")
	if err := t.parse(5); err != nil {
		return err
	}
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	totals := map[farm.Item]farmer.Account{}
	t.printf("seed\tall seals on day\tminutes\tfish a day\tfavours a day\tcoins a day, by %d days\tbest crop of each %[1]d days", farmPeriod)
	for seed := range t.seeds.all() {
		f := farmer.New(farm.New(rules, seed))
		f.Pastimes = *pastimes
		season, err := playSeason(f)
		t.check(fmt.Sprint("seed ", seed), err)
		t.printf("%d\t%d\t%d\t%d\t%d\t%v\t%v", seed, season.sealed, f.Ticks/3600, f.FishIncome/farmDays, f.FavourIncome/farmDays, season.income, season.best)
		for item, account := range f.Accounts {
			totals[item] = totals[item].Plus(*account)
		}
	}
	t.printf("\ncrop\tplot-nights\tseed cost\tsold for\tprofit a plot-night")
	for _, crop := range rules.Crops {
		a := totals[crop.ID]
		t.printf("%s\t%d\t%d\t%d\t%.1f", crop.ID, a.PlotNights, a.Cost, a.Income, float64(a.Income-a.Cost)/float64(max(1, a.PlotNights)))
	}
	return nil
}

type season struct {
	sealed int
	income []int
	best   []farm.Item
}

func playSeason(f *farmer.Farmer) (s season, err error) {
	earned, before := 0, map[farm.Item]int{}
	for day := 1; day <= farmDays; day++ {
		earned += f.PlayDay().Earned
		if restored, err := farm.Restore(f.Rules, f.Save()); err != nil || !reflect.DeepEqual(restored.Save(), f.Save()) {
			return s, errors.Join(fmt.Errorf("the save of day %d does not load as it was", day), err)
		}
		if !f.Saving() {
			return s, fmt.Errorf("on day %d there is nothing left to save for", day)
		}
		if s.sealed == 0 && f.Seals() == len(f.Rules.Towns) {
			s.sealed = day
		}
		if day%farmPeriod == 0 {
			s.income, s.best, earned = append(s.income, earned/farmPeriod), append(s.best, bestCropSince(f, before)), 0
		}
	}
	if s.sealed == 0 {
		return s, fmt.Errorf("only %d seals after %d days", f.Seals(), farmDays)
	}
	for _, best := range s.best {
		if best != s.best[0] {
			return s, nil
		}
	}
	return s, fmt.Errorf("%s is always the best crop", s.best[0])
}

// bestCropSince returns the crop that has made the most profit since before, and brings that up to date.
func bestCropSince(f *farmer.Farmer, before map[farm.Item]int) (best farm.Item) {
	most := 0
	for _, crop := range f.Rules.Crops {
		account := f.Accounts[crop.ID]
		profit := account.Income - account.Cost
		if profit-before[crop.ID] > most {
			best, most = crop.ID, profit-before[crop.ID]
		}
		before[crop.ID] = profit
	}
	return best
}
