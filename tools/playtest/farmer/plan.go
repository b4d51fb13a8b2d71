package farmer

import (
	"slices"

	"homeward/world/farm"
)

// projects returns what to craft next: the machines that requests call for, or else the cheapest
// tool or machine that the farmer lacks.
func (f *Farmer) projects() (recipes []farm.Recipe) {
	var cheapest []farm.Recipe
	for _, r := range f.Rules.Recipes {
		fixture := f.Rules.Entry(farm.Item(r.ID)).Fixture
		if f.owns(r) || r.After != "" && !f.Perks[r.After] || fixture != nil && len(fixture.Batches) == 0 {
			continue
		}
		if fixture != nil && slices.ContainsFunc(fixture.Batches, func(b farm.Batch) bool { return f.Wanted(b.Makes) > 0 }) {
			recipes = append(recipes, r)
		}
		if cheapest == nil || r.Coins < cheapest[0].Coins {
			cheapest = []farm.Recipe{r}
		}
	}
	if recipes == nil {
		return cheapest
	}
	return recipes
}

// needs returns how many of each item the open requests and the projects take, down to a machine's inputs.
func (f *Farmer) needs() map[farm.Item]int {
	needs := map[farm.Item]int{}
	for _, item := range f.Rules.Items {
		needs[item] += f.Wanted(item)
		if machine, short := f.Rules.Maker(item), f.Wanted(item)-f.Bag[item]; machine != nil && short > 0 {
			batch := f.quickestBatch(machine, item)
			needs[batch.Item] += short * batch.Count
		}
	}
	for _, recipe := range f.projects() {
		for _, need := range recipe.Needs {
			needs[need.Item] += need.Count
		}
	}
	return needs
}

func (f *Farmer) quickestBatch(machine *farm.Fixture, product farm.Item) (best farm.Batch) {
	nights := func(b farm.Batch) int {
		if crop := f.Rules.Entry(b.Item).Crop; crop != nil {
			return crop.Nights
		}
		return 0
	}
	for _, batch := range machine.Batches {
		if batch.Makes == product && (best.Count == 0 || nights(batch) < nights(best)) {
			best = batch
		}
	}
	return best
}

// plots counts the seeds of a crop in the bag and in the ground. For nil it counts all.
func (f *Farmer) plots(crop *farm.Crop) (count int) {
	for _, tile := range f.HomeMap().All() {
		if tile.Plot.Crop != nil && (crop == nil || tile.Plot.Crop == crop) {
			count++
		}
	}
	for i, other := range f.Rules.Crops {
		if crop == nil || crop == &f.Rules.Crops[i] {
			count += f.Bag[other.Seed]
		}
	}
	return count
}

// short returns how many of an item are still to be found or bought. For a crop it counts seeds.
func (f *Farmer) short(item farm.Item, needs map[farm.Item]int) int {
	missing := needs[item] - f.Bag[item]
	if crop := f.Rules.Entry(item).Crop; crop != nil {
		return (missing+crop.Yield-1)/crop.Yield - f.plots(crop)
	}
	return missing
}

// destination returns the town most worth a trip, or nil. The first trip of a day needs less reason.
func (f *Farmer) destination(seen []*farm.Town) (best *farm.Town) {
	const storyWorth, shoppingWorth, secondTrip = 1000, 400, 300
	needs, most := f.needs(), secondTrip*(len(seen)-1)
	for i, town := range f.Rules.Towns {
		// Among equals, the towns take turns.
		worth := 1 + (f.Day+i)%len(f.Rules.Towns)*10
		if request, asked := f.Request(town); request != nil && (!asked || f.Has(request.Needs...)) {
			worth += storyWorth
		}
		for _, item := range f.Rules.Items {
			if f.Rules.Source(item) == town && f.short(item, needs) > 0 {
				worth += shoppingWorth
			}
			if slices.Contains(town.Wants, item) {
				worth += max(0, f.Bag[item]-needs[item]) * f.Rules.Entry(item).Price / 2
			}
		}
		if worth > most && !slices.Contains(seen, town) {
			best, most = town, worth
		}
	}
	return best
}

// visit does all that there is to do in this town.
func (f *Farmer) visit() {
	f.hearNews()
	for cell, tile := range f.Map.All() {
		if tile.Forage != "" && f.short(tile.Forage, f.needs()) > 0 {
			f.follow(f.Queue(cell, farm.Gather))
		}
	}
	if f.hearNews(); f.Pastimes {
		f.doFavours()
	}
	if errand := f.Errand(f.Town); !errand.Done && f.Bag[errand.Item]-f.needs()[errand.Item] >= errand.Count && f.goTo(farm.Notice) {
		f.follow(f.RunErrand())
	}
	if f.goTo(farm.Trade) {
		f.sell()
		f.buy()
	}
}

func (f *Farmer) hearNews() {
	for {
		request, _ := f.Request(f.Town)
		if request == nil || !f.HasNews(f.Resident(request.From)) || !f.follow(f.TalkTo(f.Resident(request.From))) {
			return
		}
	}
}

// sell parts with produce while the price holds up, which it must do longer for a farmer with coins in hand.
func (f *Farmer) sell() {
	const comfortable = 150
	needs := f.needs()
	for _, item := range f.Rules.Items {
		entry := f.Rules.Entry(item)
		for entry.Produce() && f.Bag[item] > needs[item] {
			offer := f.Offer(item, 1)
			if f.Coins > comfortable && offer*10 < entry.Price*9 || f.Sell(item, 1) != nil {
				break
			}
			if entry.Crop != nil {
				f.Accounts[item].Income += offer - entry.Price
			}
		}
	}
}

// buy gets what is needed, and then a few seeds of each crop, for as many plots as a day can water.
func (f *Farmer) buy() {
	const perCrop, daylightPerPlot = 6, 5
	needs := f.needs()
	room := f.FullDay() / daylightPerPlot * f.Swath(farm.Water, f.Hunter.Cell).Dx()
	for _, needed := range []bool{true, false} {
		for _, item := range slices.Backward(slices.Collect(f.Stock)) {
			crop, count := f.Rules.Entry(item).Crop, 0
			switch {
			case needed && crop == nil:
				count = f.short(item, needs)
			case needed:
				count = f.short(crop.ID, needs)
			case crop != nil:
				count = min(perCrop-f.plots(crop), room-f.plots(nil))
			}
			for ; count > 0 && f.Buy(item, 1) == nil; count-- {
				if crop != nil {
					f.Accounts[crop.ID].Cost += crop.SeedPrice
				}
			}
		}
	}
}
