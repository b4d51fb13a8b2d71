package journey

import (
	"errors"
	"fmt"
	"slices"

	"homeward/world/farm"
)

// Boon is a change to the rules that is had for good, with a carriage or a halt.
type Boon struct {
	// ID is also the perk under which the Farm keeps it, with Perk as what it does there.
	ID   farm.Perk
	Perk farm.Effect
	// Effects are of the kinds that last.
	Effects []Effect
}

// link checks a boon, and gives the Farm its perk.
func (b *Boon) link(r *Rules) error {
	var errs []error
	if _, taken := r.Farm.Perks[b.ID]; taken {
		errs = append(errs, errors.New("its id is taken"))
	}
	for _, e := range b.Effects {
		if errs = append(errs, e.check(r)); !slices.Contains(slices.Concat(prices, fees), e.Kind) {
			errs = append(errs, fmt.Errorf("it cannot have an effect on %s", e.Kind))
		}
	}
	r.Farm.Perks[b.ID] = b.Perk
	r.boons = append(r.boons, b)
	return errors.Join(errs...)
}

// Has reports whether a carriage has been bought, or the train calls at a halt.
func (g *Game) Has(b *Boon) bool { return g.Farm.Perks[b.ID] }

// Useful reports whether a boon would still make a difference: cheaper rail makes none after the last line.
func (g *Game) Useful(b *Boon) bool {
	return len(b.Effects) == 0 || slices.ContainsFunc(b.Effects, g.matters)
}

// grant has a boon work from today: the day is longer too, and what is sown already gets the head start and the water.
func (g *Game) grant(b *Boon) {
	g.Farm.Grant(b.ID)
	g.Farm.Daylight += b.Perk.Daylight
	if b.Perk.Irrigated {
		g.drench()
	}
	g.tendPlots(func(p *farm.Plot) {
		if p.Picked == 0 && !p.Ripe() {
			p.Nights = min(p.Nights+b.Perk.HeadStart, p.Crop.Nights-1)
		}
	})
}
