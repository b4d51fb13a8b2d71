package traveller

import (
	"slices"

	"homeward/world"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// Blunder plays part of a game carelessly: in bouts, it follows the goals a while and then gives commands at random,
// selling, disbanding, settling and building anywhere. It calls after at the end of each bout.
func Blunder(g *journey.Game, luck *world.Rand, after func()) error {
	const bouts, mostGoals, blunders = 12, 70, 60
	t := New(g, Timid())
	for range bouts {
		goals := luck.IntN(mostGoals)
		if err := t.PlayUntil(func() bool { goals--; return goals < 0 }); err != nil {
			return err
		}
		for range blunders {
			t.blunder(luck)
		}
		after()
	}
	return nil
}

func pick[T any](luck *world.Rand, options []T) (option T) {
	if len(options) > 0 {
		option = options[luck.IntN(len(options))]
	}
	return option
}

// blunder tries one thing. Most are refused, as they should be.
func (t *Traveller) blunder(luck *world.Rand) {
	g := t.Game
	town, item := pick(luck, g.Rules.Farm.Towns), pick(luck, g.Rules.Farm.Items)
	switch {
	case g.Night():
		_ = t.do(journey.PassNight{})
	case luck.Chance(40):
		_ = t.do(journey.OnFrontier{Command: randomOrder(g, luck)})
	case luck.Chance(50) && g.Road == nil && g.Place != journey.AtCave:
		t.blunderOnFarm(luck, town, item)
	default:
		_ = t.do(pick(luck, []journey.Command{
			journey.Go{Place: pick(luck, []journey.Place{journey.AtFarm, journey.AtFrontier, journey.AtCave})}, journey.Go{Place: journey.AtFarm},
			journey.Sleep{}, journey.SendSettler{}, journey.SendSettler{Town: town.ID}, journey.BuyLine{Town: town.ID}, journey.HireHelp{Town: town.ID},
			journey.OpenBoard{Errand: pick(luck, []journey.Errand{journey.Haul, journey.CarryParcel}), Town: town.ID}, journey.HireCarter{}, journey.Pursue{Town: town.ID},
			journey.Answer{Offer: luck.Between(-2, 2)}, journey.Spend{On: "explore"}, journey.Release{On: true}, journey.Couple{Carriage: pick(luck, g.Rules.Carriages).ID},
			journey.LayBranch{Halt: pick(luck, g.Halts).ID}, journey.PlanBranch{Halt: pick(luck, g.Halts).ID}, journey.Book{Act: pick(luck, g.Rules.Fair.Acts).ID},
			journey.Provision{City: frontier.CityID(luck.IntN(20))}, journey.CaveTick{Input: cave.Input(luck.IntN(32))},
		}))
	}
}

func (t *Traveller) blunderOnFarm(luck *world.Rand, town *farm.Town, item farm.Item) {
	f, hands := t.Game.Farm, t.hands
	near := func() grid.Cell { return f.Hunter.Cell.Add(grid.Cell{X: luck.Between(-3, 3), Y: luck.Between(-3, 3)}) }
	owned := pick(luck, slices.DeleteFunc(slices.Clone(f.Rules.Items), func(i farm.Item) bool { return f.Bag[i] == 0 }))
	switch luck.IntN(4) {
	case 0:
		_ = t.wait(hands.Tap(f.Town.Building(farm.Trade).At.Cell()))
		_, _ = hands.Sell(owned, f.Bag[owned]), hands.Buy(pick(luck, slices.Collect(f.Stock)), 1+luck.IntN(3))
	case 1:
		_, _ = hands.Craft(pick(luck, f.Rules.Recipes)), hands.Hold(pick(luck, []farm.Item{item, owned, "fence"}))
	case 2:
		_ = t.travel(town)
	}
	_ = t.wait(hands.Tap(near()))
}

func randomOrder(g *journey.Game, luck *world.Rand) frontier.Command {
	you, rules := g.Frontier.Players[journey.You], g.Rules.Frontier
	city, unit := pick(luck, you.Cities), frontier.UnitID(0)
	if u := pick(luck, you.Units); u != nil {
		unit = u.ID
	}
	at := pick(luck, g.Towns).Site.Add(grid.Cell{X: luck.Between(-2, 2), Y: luck.Between(-2, 2)})
	return pick(luck, []frontier.Command{
		frontier.Move{Unit: unit, To: at}, frontier.Move{Unit: unit, To: pick(luck, g.Towns).Site}, frontier.Found{Unit: unit}, frontier.Guard{Unit: unit},
		frontier.Explore{Unit: unit}, frontier.Undo{}, pick(luck, []frontier.Command{frontier.Disband{Unit: unit}, frontier.Cancel{Unit: unit}}),
		frontier.Produce{City: city.ID, Project: pick(luck, rules.Projects).ID}, frontier.Buy{City: city.ID, Project: pick(luck, rules.Projects).ID},
		frontier.Improve{At: pick(luck, city.Land), Improvement: pick(luck, rules.Improvements).ID}, frontier.Research{Tech: pick(luck, rules.Techs).ID},
	})
}
