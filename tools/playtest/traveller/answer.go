package traveller

import "homeward/world/journey"

// Manner is how a traveller answers callers.
type Manner int

const (
	// Offhand takes the first offer on even days and the second on odd ones.
	Offhand Manner = iota
	// Shrewd takes the one that it reckons is worth more.
	Shrewd
	// Aloof takes neither.
	Aloof
)

func (t *Traveller) answer() error {
	g, caller := t.Game, t.Game.Caller()
	offer := g.Day() % len(caller.Offers)
	if t.Style.Manner == Shrewd {
		if offer = 0; worth(g, caller, 1) > worth(g, caller, 0) {
			offer = 1
		}
	}
	const closeRace = 4 // days
	if _, days := g.Race(); t.Style.Manner == Shrewd && caller.Camp != "" {
		if offer = 1; days <= closeRace {
			offer = 0
		}
	}
	if t.Style.Manner == Aloof || g.Check(journey.Answer{Offer: offer}) != nil {
		offer = journey.Neither
	}
	t.Clock.meet("caller " + caller.ID)
	t.Clock.spend(journey.AtFarm, 2*speechSeconds+commandSeconds)
	return t.do(journey.Answer{Offer: offer})
}

// coinsFor is a rough price for one of what each kind of effect counts. Goods have their own.
var coinsFor = map[journey.EffectKind]int{
	journey.Coins: 1, journey.NightlyCoins: 1, journey.Daylight: 2, journey.Provisions: 25, journey.Growth: 450, journey.Delay: 100, journey.Sighting: 150,
	journey.Watering: 40, journey.SettlerFare: -100, journey.GangWages: -30, journey.RailIron: -20, journey.RailTimber: -4,
	journey.ParcelPay: 8, journey.StarPay: 4, journey.GemPay: 3, journey.CarriageCost: -20,
}

func worth(g *journey.Game, c *journey.Caller, offer int) (coins int) {
	const sequel, forGood, markup = 300, 15, 2
	for _, e := range c.Offers[offer] {
		each := coinsFor[e.Kind] + markup*g.Rules.Farm.Entry(e.Item).Price
		if e.Kind == journey.NightlyGoods && e.Nights == 0 {
			e.Nights = forGood
		}
		coins += each * e.Count * max(1, e.Nights)
	}
	if g.Rules.Sequel(c, offer) != nil {
		coins += sequel
	}
	return coins
}

// relax spends spare daylight on a parcel, or goes to bed. A shrewd traveller sows ahead first.
func (t *Traveller) relax() error {
	t.Clock.spend(journey.AtFarm, commandSeconds)
	for _, p := range t.Game.Pastimes() {
		if p.ID == "parcel" || p.ID == "ahead" && t.Style.Manner == Shrewd {
			return t.do(journey.Spend{On: p.ID})
		}
	}
	return t.do(journey.Sleep{})
}

// chooseHalt plans the branch that is shown first, unless the traveller is aloof or none can run.
func (t *Traveller) chooseHalt(goal journey.Goal) error {
	h := t.Game.HaltAt(goal.Lead.Cell)
	t.Clock.meet("halt " + string(h.ID))
	t.Clock.spend(journey.AtFrontier, 2*speechSeconds+commandSeconds)
	if t.Style.Manner == Aloof || t.Game.Check(journey.PlanBranch{Halt: h.ID}) != nil {
		return t.do(goal.Lead.Command)
	}
	return t.do(journey.PlanBranch{Halt: h.ID})
}
