package journey_test

import (
	"flag"
	"slices"
	"testing"

	"homeward/assets"
	"homeward/game/lang"
	"homeward/tools/playtest/traveller"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/journey"
)

var update = flag.Bool("update", false, "record the files in testdata afresh")

func TestFollowingNextFinishesWithWordsForEveryLineAndEveryGiftAtWork(t *testing.T) {
	g := journey.New(load(t), 2)
	var catalogues []*lang.Catalog
	for _, language := range lang.All() {
		c, err := lang.Load(assets.Files, language)
		must(t, err)
		catalogues = append(catalogues, c)
	}
	bot := traveller.New(g, traveller.Timid())
	bot.Told = func(section string, n journey.Note) {
		for _, c := range catalogues {
			for _, key := range []string{"journey." + section + "." + n.ID, n.Subject} {
				if key != "" && !c.Has(key) {
					t.Errorf("no words for %s", key)
				}
			}
		}
	}
	must(t, bot.Play())
	for _, gift := range g.Rules.Frontier.Gifts {
		same(t, gift.ID+" on the Frontier", g.Frontier.Players[journey.You].Holds(gift), g.Farm.Perks[farm.Perk(gift.ID)])
	}
	same(t, "the cave's gifts", [3]any{g.Cave.Abilities.Boots, g.Cave.Abilities.GreatPick, g.CaveEffort()}, [3]any{true, true, g.Rules.LitCaveEffort})
	must(t, g.Frontier.Verify())

	days := g.Summary().Days
	do(t, g, g.Next().Lead.Command)
	sleep(t, g)
	same(t, "play goes on, and the summary keeps its days", [2]int{g.Day(), g.Summary().Days}, [2]int{days + 1, days})
}

// Careless play is cut into a follower's at random: whatever it wastes, sells or walls in, Next still leads home.
func TestNoPlayLeadsToADeadEnd(t *testing.T) {
	rules := load(t)
	const seed = 3
	g := journey.New(rules, seed)
	must(t, traveller.Blunder(g, world.NewRand(seed), func() {
		again, err := decode(rules, encode(t, g))
		must(t, err)
		same(t, "the next goal after loading", again.Next().ID, g.Next().ID)
	}))
	must(t, traveller.New(g, traveller.Timid()).Play())
	same(t, "every town linked", slices.ContainsFunc(g.Towns, func(t *journey.Town) bool { return !t.Linked() }), false)
}
