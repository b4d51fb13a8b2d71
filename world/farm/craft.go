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
		g.grant(Perk(r.ID))
	}
	return nil
}

func (g *Game) grant(perk Perk) {
	g.Perks[perk] = true
	g.give(g.Rules.Perks[perk].Brings)
}

// FullDay returns the daylight that a morning starts with.
func (g *Game) FullDay() int {
	daylight := g.Rules.Daylight
	for perk := range g.Perks {
		daylight += g.Rules.Perks[perk].Daylight
	}
	return daylight
}
