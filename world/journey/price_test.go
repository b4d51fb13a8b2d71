package journey_test

import (
	"errors"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/frontier"
	"homeward/world/journey"
)

func TestEveryWorkThatCanBeBoughtHasACrew(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return g.Farm.Seals() >= 3 && g.Road == nil && !g.Night() })
	do(t, g, journey.Go{Place: journey.AtFrontier})
	g.Farm.Coins = 90000
	you, refused := g.Frontier.Players[journey.You], 0
	for _, c := range you.Cities {
		works := 0
		for _, at := range c.Land {
			for _, work := range g.Rules.Frontier.Improvements {
				if _, err := g.Do(journey.OnFrontier{Command: frontier.Improve{At: at, Improvement: work.ID}}); errors.Is(err, journey.NoCrew) {
					refused++
				}
			}
			if you.Chart.At(at).Improvement != nil {
				works++
			}
		}
		same(t, c.Name+" has a crew for each work", works <= g.Crews(c), true)
	}
	same(t, "some were refused", refused > 0, true)
}

func TestALinesGoodsDoNotRiseOnceItsSettlerIsSent(t *testing.T) {
	for seed := range uint64(4) {
		g, quoted := journey.New(load(t), 28+seed), map[string]journey.Line{}
		follow(t, g, func() bool {
			for _, town := range g.Towns {
				line, err := g.Line(town)
				if first, sent := quoted[town.ID]; sent {
					same(t, town.ID+" is no dearer", line.Timber <= first.Timber && line.Iron <= first.Iron, true)
				} else if err == nil && g.Stage(town) == journey.Settling {
					quoted[town.ID] = line
					again := reloaded(t, g)
					same(t, "the quote is saved", again.Save().Towns[town.ID].Quote, &journey.Quote{Timber: line.Timber, Iron: line.Iron})
				}
			}
			return g.Ordered() == len(g.Towns)
		})
	}
}

func TestProvisionsDoNotGoToARequestUnannounced(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return g.Next().ID == "visit" && g.Next().Town == "frostpeak" })
	stock(g, "kale", 9)
	var put journey.News
	bot := traveller.New(g, traveller.Timid())
	bot.Told = func(_ string, n journey.Note) {
		if n.ID == "put-by" {
			put = n
		}
	}
	must(t, bot.PlayUntil(func() bool { return put.ID != "" }))
	same(t, "what is put by, and for whom", [2]string{string(put.Item), put.Town}, [2]string{"kale", "frostpeak"})
}

func TestSellAllKeepsThePartsOfAMachineForALaterRequest(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		reedwater := g.Rules.Farm.Town("reedwater")
		_, asked := g.Farm.Request(reedwater)
		return asked && g.Farm.RequestsMet(reedwater) == 1 && !g.Farm.Found("drying-rack") && g.Farm.Wanted("spice") == 0
	})
	same(t, "bamboo shoots that are kept", g.Farm.Host.Reserved("bamboo-shoot"), 3)
}
