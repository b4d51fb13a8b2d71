package farmer

import (
	"slices"

	"homeward/world/farm"
)

// doFavours takes on this town's favour, and does every one whose target is here.
func (f *Farmer) doFavours() {
	before := f.Coins
	for _, r := range f.Residents {
		if f.HasFavour(r) {
			f.follow(f.TalkTo(r))
		}
	}
	for _, r := range f.Residents {
		for reached := true; reached && f.Heeds(r) && f.Sought(r.ID); {
			reached = f.follow(f.TalkTo(r))
		}
	}
	if i := slices.IndexFunc(f.Town.Buildings, func(b farm.Building) bool { return b.Job == farm.Look && f.Sought(b.ID) }); i >= 0 {
		f.follow(f.Tap(f.Town.Buildings[i].At.Cell()))
	}
	f.FavourIncome += f.Coins - before
}

// angle casts for every fish here while the light lasts, and never slips.
func (f *Farmer) angle() {
	for _, cell := range f.cellsFor(farm.Cast) {
		f.follow(f.Tap(cell))
		f.FishIncome += f.Rules.Entry(f.Hunter.Catch.Fish).Price
		for ; f.Hunter.Angling(); f.Ticks++ {
			if f.Tick(); f.Hunter.Catch.Taut() {
				f.follow(f.Tap(cell))
			}
		}
	}
}
