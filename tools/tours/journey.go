package tours

import (
	"slices"
	"strings"
	"sync"

	"homeward/assets"
	"homeward/game"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/tools/playtest/traveller"
	"homeward/world/grid"
	"homeward/world/journey"
)

// Travelled returns the Saves of a journey in the first slot that the bot has played until a test passes, on the first seed where it does.
func Travelled(ready func(*journey.Game) bool) func(*store.Store) {
	play := sync.OnceValue(func() journey.Save {
		rules, err := journey.LoadRules(assets.Files)
		if err != nil {
			panic(err)
		}
		const seeds, ticksPerDay = 12, 200 * 60
		for seed := range uint64(seeds) {
			j, passed := journey.New(rules, Seed+seed), false
			over := func() bool {
				passed = ready(j)
				return passed || j.Finished() && j.Day() > j.Tally().HomeDay
			}
			if err := traveller.New(j, traveller.Timid()).PlayUntil(over); err != nil {
				panic(err)
			}
			if passed {
				j.Seen, j.Played = []string{"opening", "farm", "frontier", "hungry", "road/slide"}, j.Day()*ticksPerDay
				return j.Save()
			}
		}
		panic("no journey comes to that")
	})
	return func(saves *store.Store) { store.Save(saves, game.SlotName(0), play()) }
}

// Awaiting passes a journey whose next step is of a kind.
func Awaiting(goal string) func(*journey.Game) bool {
	return func(j *journey.Game) bool { return j.Next().ID == goal }
}

func threeSeals(j *journey.Game) bool { return j.Farm.Seals() == 3 && j.Place == journey.AtFarm }

func offersCarriage(j *journey.Game) bool {
	return strings.HasPrefix(j.Next().ID, "carriage")
}

func lastRequest(j *journey.Game) bool {
	goal := j.Next()
	return j.Farm.Seals() == 6 && goal.ID == "hand-in" && j.Farm.RequestsMet(j.Rules.Farm.Town(goal.Town)) == 2
}

// journeyPrologue is a new player's way through all four scenes.
func journeyPrologue(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	for _, page := range []string{"railway", "storm", "seven", "setting-out"} {
		p.Wait(80)
		p.Shot("journey-story-" + page)
		p.Click("journey.story.next")
	}
	j := p.Journey()
	p.Expect("the story opens on the Road", p.Game.Dialogs() == 0 && j.Place == journey.AtRoad)
	p.PlayUntil("the hunter reaches Millbrook", func() bool { return j.Place == journey.AtFarm })
	p.once("field")
	field := farmer{pl}
	for _, ripe := range j.Farm.Town.Ripe {
		field.work(ripe.At.Cell().Add(grid.Cell{Y: 1}), ripe.At.Cell())
	}
	p.Expect("the turnips are provisions", j.Provisions() == len(j.Farm.Town.Ripe))
	plot := j.Farm.Town.Ripe[0].At.Cell().Add(grid.Cell{Y: 2})
	for range 2 {
		field.work(plot.Sub(grid.Cell{X: 1}), plot)
	}
	p.Wait(300)
	p.once("line-lesson")
	p.PlayUntil("the first morning comes", func() bool { return j.Day() == 2 })
	p.Expect("a town is found, and a settler on the way", j.Stage(j.Towns[0]) >= journey.Settling)
	p.PlayUntil("the cave has been seen", func() bool { return j.Tally().Trips > 0 && j.Place == journey.AtFarm })

	p.Wait(60) // a toast that has had no time to be read would follow him to the title
	p.Click("menu.open")
	p.Click("menu.to-title")
	p.Shot("title-continue")
	p.Click("title.journey")
	p.Expect("the journey goes on where it stopped", p.Journey() != j && p.Journey().Day() == j.Day() && p.Game.Dialogs() == 0)
}

// journeyLine pays for the first line, hauls it, and takes the train.
func journeyLine(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	town := j.Town(j.Next().Town)
	p.PlayUntil("the last stretch is open", func() bool { return j.Board.Generated })
	p.once("own-board")
	p.winBoard()
	p.Wait(70)
	p.Shot("journey-laying")
	p.Until("the town celebrates", func() bool { return p.Sees("journey.town.ride") })
	p.once("linked")
	p.Expect("the rail is on the map", j.Frontier.Players[journey.You].Chart.At(town.Line[1]).Rails.Has(journey.You))
	p.PlayUntil("the train gets there", func() bool { return j.Farm.Town.ID == town.ID })
}

// journeyMiddle looks at everything from a journey that is half done.
func journeyMiddle(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	visit := func(way string) {
		p.Travel()
		p.once("travel")
		p.Click("journey.place." + way)
	}
	visit("frontier")
	p.Wait(40)
	p.Shot("journey-frontier")
	visit("ledger")
	p.Shot("journey-towns")
	p.Click("journey.ledger.cities")
	home := j.Frontier.Players[journey.You].Cities[1]
	p.ClickAt("journey.ledger.feed", 1)
	p.Shot("journey-cities")
	p.Expect("a city goes without", !j.Delivery(home).On)
	p.ClickAt("journey.ledger.feed", 1)
	p.Click("journey.ledger.goals")
	p.Shot("journey-goals")
	p.Click("journey.ledger.towns")
	p.ClickAt("journey.ledger.town", 1)
	p.once("town")
	if p.Back(); p.Device.Points() {
		p.TapWorld(grid.Frontier.Centre(j.Towns[0].At).Sub(grid.V(0, 4)))
		p.Expect("a press on a town opens its card", p.Game.Dialogs() == 1)
		p.Back()
	}

	day := j.Day()
	visit("bed")
	for !p.Sees("farm.morning.wake") {
		p.Wait(30)
		if p.Game.Dialogs() > 0 && !p.Sees("farm.morning.wake") {
			p.answer()
		}
	}
	p.Shot("journey-morning")
	p.Expect("a night passes", j.Day() == day+1)
	p.Click("farm.morning.wake")
	p.Quiet()

	visit("train")
	p.Until("the line is shown", func() bool { return p.Sees("pinehollow") })
	p.Shot("journey-train")
	p.Click("pinehollow")
	p.Quiet()
	parcels := j.Tally().Parcels
	visit("road")
	p.Quiet()
	p.winBoard()
	p.Expect("a parcel is carried", j.Tally().Parcels == parcels+1 && j.Place == journey.AtFarm)
}

// journeyCaller takes a town's welcome, finds it among the bargains, and meets the next morning's caller.
func journeyCaller(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	p.Lead()
	p.Until("the town welcomes him", func() bool { return p.Sees("journey.caller.offer") })
	p.once("welcome")
	p.Back()
	p.Expect("the line keeps the offers", j.Next().ID == "caller")
	p.Lead()
	cost := j.SettlerCost()
	p.Wait(30)
	p.ClickAt("journey.caller.offer", 1)
	p.once("reply")
	p.Quiet()
	p.Expect("settlers are cheaper", j.SettlerCost() < cost)
	p.Travel()
	p.Click("journey.place.ledger")
	p.Click("journey.ledger.bargains")
	p.Shot("journey-bargains")
	p.Back()

	p.Travel()
	p.Click("journey.place.bed")
	for waits := 0; !p.Sees("journey.caller.neither"); waits++ {
		p.Expect("somebody calls in the morning", waits < 100)
		if p.Wait(30); p.Game.Dialogs() > 0 && !p.Sees("journey.caller.neither") {
			p.answer()
		}
	}
	p.once("caller")
	p.Click("journey.caller.neither")
	p.Expect("the caller has gone", j.Caller() == nil)
}

// journeyCarriages buys a carriage, sees it on the platform, and is led from another to its research.
func journeyCarriages(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	offered := slices.IndexFunc(j.Rules.Carriages, func(c *journey.Carriage) bool { return j.Designed(c) && !j.Coupled(c) })
	p.Lead()
	p.Shot("journey-carriages")
	p.ClickAt("journey.train.carriage", offered)
	p.Wait(30)
	p.Shot("journey-carriage-offer")
	p.Click("journey.train.buy")
	p.Wait(60)
	p.Shot("journey-coupled")
	p.Click("journey.train.done")
	p.Expect("it is coupled, and the dialogs are gone", j.Coupled(j.Rules.Carriages[offered]) && p.Game.Dialogs() == 0)
	p.Travel()
	p.Click("journey.place.train")
	p.Until("the train comes", func() bool { return p.Sees("farm.train.skip") })
	p.Wait(66)
	p.Shot("journey-platform")
	p.Until("the line is shown", func() bool { return p.Sees("pinehollow") })
	p.Back()

	p.Travel()
	p.Click("journey.place.ledger")
	p.Click("journey.ledger.train")
	locked := slices.IndexFunc(j.Rules.Carriages, func(c *journey.Carriage) bool { return !j.Designed(c) })
	p.ClickAt("journey.train.carriage", locked)
	p.Until("the techs are shown", func() bool { return p.Sees("frontier.research.learn") })
	p.Wait(30)
	p.Shot("journey-research")
	p.Click("frontier.research.learn")
	p.Expect("its tech is studied", j.Designed(j.Rules.Carriages[locked]) || j.Frontier.Players[journey.You].Goal.ID == j.Rules.Carriages[locked].Tech)
}

func forages(p journey.Pastime) bool { return p.ID == "forage" }

func mayForage(j *journey.Game) bool {
	return j.Next().ID == "spare" && slices.ContainsFunc(j.Pastimes(), forages)
}

// journeySpare chooses how to spend a day whose work is done.
func journeySpare(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	forage := slices.IndexFunc(j.Pastimes(), forages)
	gathered := j.Farm.Today.Gathered
	p.Lead()
	p.once("spare")
	p.ClickAt("journey.pastime", forage)
	p.Quiet()
	p.Expect("he forages, and the line keeps to it", j.Farm.Today.Gathered > gathered && j.Next().ID == "forage")
}

func setsAside(j *journey.Game) bool {
	aside, _ := j.SetAside()
	return len(aside) > 0 && j.Place == journey.AtFarm && j.Caller() == nil && !j.Night()
}

// journeyAside lets the cities eat what is kept for requests.
func journeyAside(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	p.Quiet()
	provisions := p.Journey().Provisions()
	p.Travel()
	p.Click("journey.place.ledger")
	p.Click("journey.ledger.cities")
	p.once("aside")
	p.Click("journey.ledger.keep")
	p.Expect("there are more provisions", p.Journey().Provisions() > provisions)
}

// journeyYard follows the line into a yard, and out of it with the prize.
func journeyYard(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	p.PlayUntil("a board is won", func() bool { return j.Farm.BoardsWon(j.Farm.Town) > 0 })
	p.Expect("the line goes on in the town", j.Next().ID != "bout")
}

// journeyEnd wins the seventh seal and rides home.
func journeyEnd(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	p.PlayUntil("the last ride begins", func() bool { return j.Board.Errand == journey.LastRide })
	for range j.Rules.LastRide {
		p.Quiet()
		p.winBoard()
	}
	for _, page := range []string{"ride-home", "home"} {
		p.Wait(80)
		p.Shot("journey-story-" + page)
		p.Click("journey.story.next")
	}
	p.Wait(300)
	p.Shot("journey-credits")
	p.Wait(1450)
	p.Shot("journey-credits-train")
	p.Wait(500)
	p.Shot("journey-credits-end")
	p.Until("the credits end", func() bool { return p.Sees("journey.summary.stay") })
	p.Shot("journey-summary")
	p.Click("journey.summary.stay")
	p.Until("a neighbour welcomes him", func() bool { return p.Sees("journey.say.next") })
	p.Quiet()
	if p.Device == input.Mouse {
		p.Hover(grid.V(4, 200)) // off the station, whose label would cover the guests
	}
	p.Shot("journey-homecoming")
	p.Travel()
	p.Click("journey.place.ledger")
	p.Shot("journey-seals-won")
	p.Click("journey.summary.open")
	p.Click("journey.summary.stay")
	p.Wait(30)
	p.Expect("the summary opens again, and the welcome is not repeated", !p.Sees("journey.say.next"))
	day := j.Day()
	p.Travel()
	p.Click("journey.place.bed")
	p.Quiet()
	p.Expect("play goes on", j.Finished() && j.Day() == day+1)
	p.PlayUntil("the rival's boss is shown the line", func() bool { return j.Tally().Toured == len(j.Rules.Excursion.Levels) && j.Road == nil })
}

func dashing(j *journey.Game) bool { return j.Next().ID == "intercept" }

// journeyDash catches the rival's camp, and bargains there.
func journeyDash(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	p.PlayUntil("a unit reaches the camp", func() bool { return j.AtCamp() && j.Place == journey.AtFrontier })
	p.Shot("journey-dash")
	_, days := j.Race()
	p.Lead()
	p.Wait(40)
	p.Shot("journey-camp")
	p.ClickAt("journey.caller.offer", 1)
	_, left := j.Race()
	p.Expect("the bargain moves the rival's date", left != days)
}

// journeySlots begins, exports, imports, deletes and overwrites journeys.
func journeySlots(pl *pilot.Pilot) {
	p := Follow(pl)
	leave := func() {
		p.Click("menu.open")
		p.Click("menu.to-title")
		p.Click("title.slots")
	}
	p.Click("title.slots")
	p.ClickAt("title.slot.new", 2)
	p.Click("journey.story.skip")
	p.Expect("a new journey begins", p.Journey().Day() == 1)
	leave()
	p.Shot("title-slots")

	p.ClickAt("title.slot.overwrite", 0)
	p.Click("menu.cancel")
	p.ClickAt("title.slot.continue", 0)
	day := p.Journey().Day()
	p.Expect("a journey that was spared goes on", day > 1)
	leave()

	p.ClickAt("title.slot.export", 0)
	p.Click("title.slot.import")
	pickFile(pl, 0)
	p.Click("title.slots")
	p.Expect("an import fills the free slot", p.SeesAt("title.slot.continue", 1))

	p.ClickAt("title.slot.delete", 2)
	p.Shot("title-delete")
	p.Click("title.delete.yes")
	p.Expect("the slot is free", p.SeesAt("title.slot.new", 2))
	p.ClickAt("title.slot.overwrite", 0)
	p.Click("title.overwrite.yes")
	p.Expect("a journey begins in its place", p.Journey().Day() == 1 && p.Sees("journey.story.skip"))
}
