package farm

// CanCraft returns nil if a recipe can be followed now, or the Refusal.
func (g *Game) CanCraft(r Recipe) error {
	switch {
	case g.Perks[Perk(r.ID)]:
		return AlreadyDone
	case r.After != "" && !g.Perks[r.After]:
		return NotYet
	case !g.Has(r.Needs...):
		return NoGoods
	}
	return refuseIf(g.Coins < r.Coins, NoCoins)
}

// Craft follows a recipe. It can be done anywhere, and takes no daylight.
func (g *Game) Craft(r Recipe) error {
	if err := g.CanCraft(r); err != nil {
		return err
	}
	g.take(r.Needs...)
	g.spend(r.Coins)
	g.Done[Craft]++
	if g.Rules.Entry(Item(r.ID)).Kind == KindFixture {
		g.give(Stack{Item(r.ID), max(1, r.Count)})
	} else {
		g.Grant(Perk(r.ID))
	}
	return nil
}

// Grant gives the hunter a perk, and what comes with it.
func (g *Game) Grant(perk Perk) {
	g.Perks[perk] = true
	g.give(g.Rules.Perks[perk].Brings)
}

// Boons adds up what the hunter's perks do for the whole farm, which leaves out tools' reach.
func (g *Game) Boons() (all Effect) {
	for perk := range g.Perks {
		e := g.Rules.Perks[perk]
		all.Daylight, all.Forage, all.HeadStart = all.Daylight+e.Daylight, all.Forage+e.Forage, all.HeadStart+e.HeadStart
		all.Gardener, all.Instant, all.Irrigated = all.Gardener+e.Gardener, all.Instant || e.Instant, all.Irrigated || e.Irrigated
	}
	return all
}

// FullDay returns the daylight that a morning starts with.
func (g *Game) FullDay() int { return g.Rules.Daylight + g.Boons().Daylight }
