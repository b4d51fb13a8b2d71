package journey

import (
	"slices"

	"homeward/world/frontier"
)

// The kinds of unit that the Journey's own rules name.
const (
	settlerKind = "settler"
	scoutKind   = "scout"
	guardKind   = "warrior"
)

// charter is the gift that lets the rival buy rail with gold. The player's rail is hauled.
const charter = "charter"

// SmallFrontier says what the Journey keeps of the Frontier, and at what prices.
type SmallFrontier struct {
	Techs                      [][]string
	TechCosts                  []int `toml:"tech-costs"`
	Projects, Rewards          []string
	Coin, Timber, Iron, Wolves int
	RailCoins                  int `toml:"rail-coins"`
}

// shrink returns the Journey's Frontier: few things to learn and make, no victory, and the Farm's coin.
func (r *Rules) shrink(whole *frontier.Rules) (*frontier.Rules, error) {
	kept := slices.Concat(slices.Concat(r.Small.Techs...), r.Small.Projects)
	var gone []string
	leave := func(id string, keeps bool) {
		if !keeps {
			gone = append(gone, id)
		}
	}
	for _, t := range whole.Techs {
		leave(t.ID, slices.Contains(kept, t.ID))
	}
	for _, p := range whole.Projects {
		leave(p.ID, slices.Contains(kept, p.ID))
	}
	for _, i := range whole.Improvements {
		leave(i.ID, r.Works[i.ID].Coins > 0)
	}
	small, err := whole.Without(gone...)
	if err != nil {
		return nil, err
	}
	return small.Revised(func(f *frontier.Rules) {
		f.Victory, f.Town.Conquerable, f.City.Spacing = frontier.VictoryRules{}, false, siteDistance
		f.Rewards = slices.DeleteFunc(f.Rewards, func(w *frontier.Reward) bool { return !slices.Contains(r.Small.Rewards, w.ID) })
		f.Wolves.First, f.Wolves.Every, f.Wolves.Scent = r.Small.Wolves, r.Small.Wolves, 1
		f.City.Names = slices.Clone(f.City.Names)
		for _, town := range r.Farm.Towns {
			f.City.Names = append(f.City.Names, town.ID)
		}
		// Settlers walk by themselves, so they are quick and too tough to tempt a wolf.
		settler, scout := f.Units.Find(settlerKind), f.Units.Find(scoutKind)
		settler.Moves, settler.Defence, scout.Moves, scout.Defence = 3, 3, 4, 2
		r.layOutTechs(f)
		r.reprice(f)
		addGifts(f)
	})
}

// layOutTechs has each tech need the one to its left.
func (r *Rules) layOutTechs(f *frontier.Rules) {
	var techs frontier.Table[*frontier.Tech]
	for column, ids := range r.Small.Techs {
		for row, id := range ids {
			t := &frontier.Tech{Entry: frontier.Entry{ID: id}, Cost: r.Small.TechCosts[column], Column: column, Row: row}
			if column > 0 {
				t.Needs = []string{r.Small.Techs[column-1][row]}
			}
			techs = append(techs, t)
		}
	}
	f.Techs = techs
}

func (r *Rules) reprice(f *frontier.Rules) {
	gold := []*int{&f.City.Centre.Gold, &f.City.Palace.Gold, &f.Wolves.Bounty, &f.Economy.GoldPerWork, &f.Economy.Upkeep}
	for _, b := range f.Buildings {
		gold = append(gold, &b.Yield.Gold)
	}
	for _, w := range f.Rewards {
		gold = append(gold, &w.Goods.Gold)
	}
	for _, amount := range gold {
		*amount *= r.Small.Coin
	}
	for _, i := range f.Improvements {
		i.Gold = r.Works[i.ID].Coins
	}
	for _, t := range f.Terrains {
		t.Freight.Timber *= r.Small.Timber
		t.Freight.Iron *= r.Small.Iron
	}
	f.Rail.Gold = r.Small.RailCoins
}

func addGifts(f *frontier.Rules) {
	const spyglassSight = 2
	f.Gifts = frontier.Table[*frontier.Gift]{
		{Entry: frontier.Entry{ID: charter}},
		{Entry: frontier.Entry{ID: string(SteelAxe)}, Fells: []string{"woods", "pines"}},
		{Entry: frontier.Entry{ID: string(Boat)}},
		{Entry: frontier.Entry{ID: string(GreatPick)}},
		{Entry: frontier.Entry{ID: string(Spyglass)}, Sight: spyglassSight},
	}
	shallows := f.Terrains.Find("shallows")
	f.Rail.Tech, shallows.Tech, shallows.WayTech = charter, string(Boat), string(Boat)
	f.Terrains.Find("mountain").WayTech = string(GreatPick)
}
