package journey

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

// patch is a cell of a town with something to do on it.
type patch struct {
	at grid.Cell
	farm.Tile
}

// patches lists the field, the fixtures and all that can be gathered in a town that the hunter has been to today.
func (g *Game) patches(town *farm.Town) (patches []patch) {
	for at, tile := range g.Farm.Land(town).All() {
		if tile.Ground == farm.Field || tile.Fixture != nil || tile.Debris != "" || tile.Forage != "" || tile.Fish != "" {
			patches = append(patches, patch{at, tile})
		}
	}
	return patches
}

// leadIn leads to the nearest of a town's patches that passes a test and can be worked. HasCell is clear if there is none.
func (g *Game) leadIn(town *farm.Town, patches []patch, test func(*farm.Tile) bool) Lead {
	m, from := g.Farm.Land(town), town.Building(farm.Travel).Door.Cell()
	if town == g.Farm.Town {
		from = g.Farm.Hunter.Cell
	}
	lead, distance := inTown(town), func(c grid.Cell) int { return pathfind.Four.Distance(from, c) }
	for i := range patches {
		at := patches[i].at
		if !test(&patches[i].Tile) || lead.HasCell && distance(at) >= distance(lead.Cell) {
			continue
		}
		for beside := range m.Neighbours(at) {
			if m.Passable(beside) && m.Connected(beside, from) {
				lead = onCell(town, at)
			}
		}
	}
	return lead
}

func (p *planner) leadHome(test func(*farm.Tile) bool) Lead { return p.leadIn(p.home(), p.field, test) }

func (p *planner) countHome(test func(*farm.Tile) bool) (count int) {
	for i := range p.field {
		if test(&p.field[i].Tile) {
			count++
		}
	}
	return count
}

// tend is the morning's round of those plots and machines that pass a test.
func (p *planner) tend(among func(*farm.Tile) bool) {
	chores := []struct {
		id   string
		test func(*farm.Tile) bool
	}{
		{"collect", func(t *farm.Tile) bool { return t.Ready }},
		{"harvest", func(t *farm.Tile) bool { return t.Plot.Ripe() && !p.dusk() }},
		{"water", func(t *farm.Tile) bool { return t.Plot.Dry() && !p.dusk() }},
	}
	for _, chore := range chores {
		due := func(t *farm.Tile) bool { return among(t) && chore.test(t) && t.Plot.Plants() > 0 }
		if lead := p.leadHome(due); lead.HasCell {
			p.need(Goal{ID: chore.id, Count: p.countHome(due), Lead: lead})
		}
	}
}

func bare(t *farm.Tile) bool { return t.Plot.Tilled && t.Plot.Crop == nil }

// sowable returns how many plots the daylight that is left can dig, if need be, and sow.
func (p *planner) sowable() int {
	effort, light := p.Rules.Farm.Effort, p.Farm.Daylight
	dug := min(p.countHome(bare), light/effort[farm.Sow])
	return dug + (light-dug*effort[farm.Sow])/(effort[farm.Till]+effort[farm.Sow])
}

// sowingEffort returns the daylight that so many plots take to dig, sow and water one at a time, where they need it.
func (p *planner) sowingEffort(crop *farm.Crop, plots int) int {
	effort := p.Rules.Farm.Effort
	undug := max(0, plots-p.countHome(bare))
	dry := max(0, plots-p.countHome(func(t *farm.Tile) bool { return bare(t) && t.Plot.Wet }))
	if p.Farm.Raining() {
		dry = 0
	}
	return undug*effort[farm.Till] + plots*effort[farm.Sow] + dry*p.Rules.Farm.Watering(crop)
}

// freePlot leads to a cell of the field with nothing on it: a tilled one if there is any. Of either kind it prefers
// one that a sprinkler reaches, and then one beside the plots, so that the field grows in one piece.
func (p *planner) freePlot() (lead Lead) {
	var sprayed []patch
	for _, source := range p.field {
		if f := source.Fixture; f != nil && f.Waters > 0 {
			spray := world.Area(source.at).Inset(-f.Waters)
			sprayed = append(sprayed, slices.DeleteFunc(slices.Clone(p.field), func(other patch) bool { return !other.at.In(spray) })...)
		}
	}
	beside := slices.DeleteFunc(slices.Clone(p.field), func(free patch) bool { return !p.Farm.BesidePlots(free.at) })
	for _, free := range []func(*farm.Tile) bool{bare, func(t *farm.Tile) bool { return *t == farm.Tile{Ground: farm.Field} }} {
		for _, patches := range [][]patch{sprayed, beside, p.field} {
			if lead = p.leadIn(p.home(), patches, free); lead.HasCell {
				return lead
			}
		}
	}
	return lead
}

// grow has enough of a crop sown for a harvest, by way of the shop and of clearing the field if need be.
func (p *planner) grow(crop *farm.Crop, harvest int, to *[]Goal) {
	plots, seeds := crop.PlotsFor(harvest), p.Farm.Bag[crop.Seed]
	if plots > seeds && !p.win(crop.Seed, to) && p.Farm.Runs(p.seedShop(crop)) {
		p.buy(Goal{ID: "buy-seeds", Item: crop.ID, Count: plots - seeds}, crop.Seed, p.seedShop(crop), to)
	}
	whole := min(plots, seeds)
	if plots = min(whole, p.sowable()); plots <= 0 {
		return
	}
	if plot := p.freePlot(); plot.HasCell {
		p.add(to, Goal{ID: "sow", Item: crop.ID, Count: plots, Whole: whole, Lead: plot})
	} else if debris := p.leadHome(func(t *farm.Tile) bool { return t.Ground == farm.Field && p.clears(t) }); debris.HasCell {
		p.add(to, Goal{ID: "clear", Lead: debris})
	}
}

// seedShop returns the town in which to buy a crop's seed.
func (p *planner) seedShop(crop *farm.Crop) *farm.Town {
	if source := p.Rules.Farm.Source(crop.ID); source == p.Farm.Town || !p.SentAhead(crop) {
		return source
	}
	return p.home()
}

// ripeProvisions returns what today's harvest would add to the provisions.
func (p *planner) ripeProvisions() (count int) {
	if p.dusk() {
		return 0
	}
	for _, staple := range p.Rules.Provisions.Staples {
		ripe := p.Farm.StandOf(p.Rules.Farm.Entry(staple).Crop).Ripe
		count += max(0, p.Farm.Bag[staple]+ripe-p.earmarked(staple)) - p.spare(staple)
	}
	return count
}

// owed returns how many of a staple would be set aside for requests before any more of it counted as provisions.
func (p *planner) owed(staple farm.Item) int {
	have := p.Farm.Bag[staple]
	if !p.dusk() {
		have += p.Farm.StandOf(p.Rules.Farm.Entry(staple).Crop).Ripe
	}
	return max(0, p.earmarked(staple)-have)
}

// provide keeps the larder full or growing, with the staple of which most can be sown from the bag, in so many plots at most.
// A supper or two that is short can wait until there is a row to sow, unless one has been begun today.
func (p *planner) provide(plots int, to *[]Goal) {
	const trifling = 2
	short, staples := p.Larder()-p.Provisions(), p.Rules.Provisions.Staples
	crop := p.Rules.Farm.Entry(staples[0]).Crop
	for _, staple := range staples {
		other := p.Rules.Farm.Entry(staple).Crop
		short -= max(0, p.Farm.StandOf(other).Next-max(0, p.earmarked(staple)-p.Farm.Bag[staple]))
		inBag, sold := p.Farm.Bag[crop.Seed]*crop.Yield, !p.Farm.AtHome() && slices.Contains(p.Farm.Town.Crops, staple)
		if p.Farm.Bag[other.Seed]*other.Yield > inBag || inBag == 0 && sold && other.Yield > crop.Yield {
			crop = other
		}
	}
	begun := p.countHome(func(t *farm.Tile) bool { return t.Plot.Crop == crop && t.Plot.Fresh })
	if short+begun*crop.Yield <= min(trifling, p.suppers()) {
		return
	}
	if p.only == "" {
		p.purpose = Purpose{End: ForProvisions}
	}
	p.grow(crop, min(short, plots*crop.Yield), to)
}

// resow puts provisions in the plots that are dug and bare, and then any dearer seed that has been bought.
// That takes next to no daylight, and a night without is lost for good. It waits only for a request that can be handed in.
func (p *planner) resow() {
	plots := p.countHome(bare)
	if p.Day() == 1 || !p.Farm.AtHome() || p.dusk() || slices.ContainsFunc(p.needed, func(g Goal) bool { return g.ID == "hand-in" }) {
		return
	}
	p.provide(plots, &p.needed)
	for i := range p.Rules.Farm.Crops {
		if crop := &p.Rules.Farm.Crops[i]; p.Farm.Bag[crop.Seed] > 0 && (p.cash(crop) || p.Rules.Farm.Source(crop.ID) != p.home()) {
			p.purpose = p.useOf(crop)
			p.grow(crop, min(plots, p.Farm.Bag[crop.Seed])*crop.Yield, &p.needed)
		}
	}
}

// useOf returns what a crop that no open request takes is for: the first of the next requests that will, or else coins.
func (p *planner) useOf(crop *farm.Crop) Purpose {
	for _, town := range p.Rules.Farm.Towns {
		for _, need := range p.upcoming(town) {
			if p.takes(need.Item, crop.ID) > 0 {
				return Purpose{End: ForLater, Town: town.ID, Item: need.Item}
			}
		}
	}
	return Purpose{End: ForCoins}
}

// sowAhead grows now what towns will ask for, so that there is less to wait for then. Seed in the bag is sown, and more is bought
// once a settler is on his way there and the coins are spare. Until then, and for Millbrook, it is only offered.
func (p *planner) sowAhead() {
	asked := map[*farm.Crop]int{}
	for _, town := range p.Rules.Farm.Towns {
		t := p.Town(town.ID)
		if p.learning && t != nil {
			continue
		}
		for _, need := range p.upcoming(town) {
			p.purpose = Purpose{End: ForLater, Town: town.ID, Item: need.Item}
			if making, made := p.Farm.MakingOf(need); made && !p.staked(town, need.Item) {
				need = making.Inputs
			}
			crop := p.Rules.Farm.Entry(need.Item).Crop
			if crop == nil {
				continue
			}
			asked[crop] += need.Count
			harvest := min(need.Count, asked[crop]+p.Farm.Wanted(crop.ID)-p.Farm.Bag[crop.ID]-p.Farm.StandOf(crop).All)
			switch seeds := crop.PlotsFor(harvest) - p.Farm.Bag[crop.Seed]; {
			case seeds <= 0 && p.Rules.Farm.Source(crop.ID) != p.home():
				p.grow(crop, harvest, &p.needed)
			case t != nil && p.Stage(t) >= Settling && seeds*crop.SeedPrice <= p.loose():
				p.grow(crop, harvest, &p.useful)
			default:
				p.grow(crop, harvest, &p.other)
			}
		}
	}
}

// cash reports whether a crop is grown for sale, and not as provisions.
func (p *planner) cash(crop *farm.Crop) bool {
	return crop != nil && !slices.Contains(p.Rules.Provisions.Staples, crop.ID)
}

// prosper fills the day once the seals have had their due: provisions, coins, and what coins buy.
func (p *planner) prosper() {
	const worthTheWalk, shareOfPurse = 60, 10
	if p.learning {
		return
	}
	here, earning := p.Farm.Town, &p.other
	seed := p.Larder() * p.Rules.Farm.Entry(p.Rules.Provisions.Staples[0]).Crop.SeedPrice
	if lack := p.saving + seed - p.Farm.Coins; lack > 0 {
		earning, p.bed = &p.useful, Goal{ID: "sleep-coins", Count: lack}
	}
	p.purpose = Purpose{End: ForCoins}
	sale := Goal{ID: "sell", Count: p.Farm.ProduceValue(), Lead: atDoor(here, farm.Trade)}
	if sale.Count >= max(worthTheWalk, p.loose()/shareOfPurse) {
		p.add(&p.useful, sale)
	} else if sale.Count >= worthTheWalk {
		p.add(&p.other, sale)
	}
	p.invest()
	p.sprinkle()
	p.provide(len(p.field), &p.useful)
	p.purpose = Purpose{End: ForCoins}
	p.cashCrop()
	if p.forage(Goal{ID: "forage"}, here, earning); sale.Count > 0 && sale.Count < worthTheWalk {
		p.add(earning, sale)
	}
	for _, parcel := range p.unlistedParcels() {
		if p.farShort() && !p.lately(ParcelOffer(parcel.Town), 1) {
			p.useful = append(p.useful, parcel)
		} else {
			p.other = append(p.other, parcel)
		}
	}
	p.pastimes()
}

// pastimes lists what else the town that he is in has to offer today, and the cave.
func (p *planner) pastimes() {
	here := p.Farm.Town
	for _, town := range p.Rules.Farm.Towns {
		if favour, open := p.Farm.Favour(town); open && favour.Taken {
			p.add(&p.other, Goal{ID: "oblige", Count: favour.Reward, Subject: "farm." + favour.From + ".name", Lead: favourLead(favour)})
		}
	}
	if favour, open := p.Farm.Favour(here); open && !favour.Taken {
		p.add(&p.other, Goal{ID: "favour", Count: favour.Reward, Subject: "farm." + favour.From + ".name", Lead: Lead{Place: AtFarm, Town: here.ID, Who: favour.From}})
	}
	if p.Farm.Inviting() && !slices.ContainsFunc(p.needed, func(g Goal) bool { return g.Subject == here.Yard.NameKey() }) {
		p.add(&p.other, p.toYard(Goal{ID: "yard", Count: p.Farm.BoardsLeft(here)[0].Tip}))
	}
	if lead := p.leadIn(here, p.patches(here), func(t *farm.Tile) bool { return t.Fish != "" }); lead.HasCell && !p.dusk() {
		p.add(&p.other, Goal{ID: "fish", Lead: lead})
	}
	p.delve(Goal{ID: "explore"}, &p.other)
}

// favourLead leads to the building, the animal or the person that a favour is about.
func favourLead(f farm.Favour) Lead {
	if i := slices.IndexFunc(f.In.Buildings, func(b farm.Building) bool { return b.ID == f.Target }); f.Kind == farm.Search {
		return onCell(f.In, f.In.Buildings[i].At.Cell())
	}
	return Lead{Place: AtFarm, Town: f.In.ID, Who: f.Target}
}

// unlistedParcels returns the parcels that are not among the day's goals already, for their goods or for a deed.
func (p *planner) unlistedParcels() []Goal {
	return slices.DeleteFunc(p.parcels(), func(parcel Goal) bool {
		carries := func(g Goal) bool { return g.Lead.Command == parcel.Lead.Command }
		return slices.ContainsFunc(p.needed, carries) || slices.ContainsFunc(p.useful, carries)
	})
}

// farShort reports whether the goals take more coins than a few days' forage would bring, so that crops and parcels must earn them.
func (p *planner) farShort() bool {
	const forageWorth = 400
	return p.saving-p.Farm.Coins > forageWorth
}

// cashCrop sows whatever seed is in the bag, and keeps a few plots under the dearest crop of the town that he is in.
func (p *planner) cashCrop() {
	const packet, plots = 6, 12
	rules, here := p.Rules.Farm, p.Farm.Town
	room := plots - p.countHome(func(t *farm.Tile) bool { return p.cash(t.Plot.Crop) })
	for i := range rules.Crops {
		if crop := &rules.Crops[i]; p.cash(crop) {
			p.grow(crop, p.Farm.Bag[crop.Seed]*crop.Yield, &p.useful)
			room -= p.Farm.Bag[crop.Seed]
		}
	}
	dearest := slices.MaxFunc(here.Crops, func(a, b farm.Item) int { return rules.Entry(a).Price - rules.Entry(b).Price })
	budget := p.loose()
	if p.farShort() {
		budget = p.Farm.Coins / 2
	} else if p.dusk() {
		return // it could not be sown today, and the morning may have a better use for the coins
	}
	if crop := rules.Entry(dearest).Crop; p.cash(crop) && room >= packet && budget >= packet*crop.SeedPrice {
		p.buy(Goal{ID: "buy-seeds", Item: crop.ID, Count: packet}, crop.Seed, here, &p.useful)
	}
}

// sprinkle puts a sprinkler from the bag on the free cell with the most tilled plots round it that no other reaches.
func (p *planner) sprinkle() {
	i := slices.IndexFunc(p.Rules.Farm.Fixtures, func(f farm.Fixture) bool { return f.Waters > 0 && p.Farm.Bag[f.ID] > 0 })
	if i < 0 || !p.Farm.AtHome() {
		return
	}
	sprinkler, m, most := &p.Rules.Farm.Fixtures[i], p.Farm.Map, 0
	goal := Goal{ID: "sprinkle", Item: sprinkler.ID}
	for at, tile := range m.All() {
		if tile.Ground != farm.Field || !m.Passable(at) || tile.Fixture != nil || at == p.Farm.Hunter.Cell {
			continue
		}
		plots, spray := 0, world.Area(at).Inset(-sprinkler.Waters)
		for near := range grid.Cells(spray.Inset(-sprinkler.Waters)) {
			if m.At(near).Fixture == sprinkler {
				plots -= spray.Dx()
			} else if m.At(near).Plot.Tilled && near.In(spray) {
				plots++
			}
		}
		if plots > most && m.Connected(at, p.Farm.Hunter.Cell) && p.Farm.CanPut(sprinkler, at) == nil {
			goal.Lead, most = onCell(p.home(), at), plots
		}
	}
	if most > 0 {
		p.add(&p.useful, goal)
	}
}

// invest spends loose coins on a carriage, on a work that sends what rail is made of, or on a tool that costs far less than the next carriage.
func (p *planner) invest() {
	p.carriage()
	p.purpose = Purpose{End: ForCities}
	if work, price, ok := p.cheapestWork(p.worthSending); ok && price <= p.loose() && p.building() {
		p.offer(work, WorkOffer, patience)
	}
	p.purpose = Purpose{End: ForField}
	for _, recipe := range p.Rules.Farm.Recipes {
		claimed := slices.ContainsFunc(recipe.Needs, func(need farm.Stack) bool {
			kept := countIn(p.wants, need.Item)
			if need.Item == Iron && p.building() {
				kept = max(kept, stockIron)
			}
			return p.Farm.Bag[need.Item] < kept+need.Count
		})
		tool, bargain := p.Rules.Farm.Entry(farm.Item(recipe.ID)).Kind == 0, p.Finished() || 2*recipe.Coins < p.CarriagePrice()
		needless := (p.Farm.Boons().Irrigated || slices.ContainsFunc(p.Bargains(), func(b Bargain) bool { return b.Kind == Watering })) &&
			slices.Contains(p.Rules.Farm.Perks[farm.Perk(recipe.ID)].Jobs, farm.Water)
		if tool && bargain && !claimed && !needless && recipe.Coins <= p.loose() && p.Farm.CanCraft(recipe) == nil {
			p.offer(p.craft(recipe, "farm.perk."), ToolOffer, patience)
		}
	}
}
