// Package tours holds the scripts that walk through every screen, each from the title
// and by any one device. Tests run them without a display and against the real program,
// and tools/shots takes their pictures.
package tours

import (
	"image"
	"time"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/tools/pilot"
)

// Seed is the seed that every tour starts from.
const Seed = 3

// Busiest matches the names of the shots at which each scene has most to draw.
const Busiest = `^(title|farm-thriving|farm-journal-bag|farm-evening|farm-yard-ice|frontier-midgame|frontier-targets|frontier-late-city|road-paused|road-map|cave-embers|cave-whole-map|journey-frontier|journey-towns|journey-homecoming|workshop-hexes|workshop-large)$`

// Date returns the day that every tour is played on.
func Date() time.Time { return time.Date(2027, time.January, 31, 0, 0, 0, 0, time.UTC) }

// Tour is a named script.
type Tour struct {
	Name string
	Play func(*pilot.Pilot)
	// Saves, if set, writes the saves that the tour starts with.
	Saves func(*store.Store)
}

// Prepare writes the tour's saves to an empty medium.
func (t Tour) Prepare(medium store.Medium) {
	if t.Saves != nil {
		saves := store.New(medium)
		t.Saves(saves)
		saves.Flush()
	}
}

// Start returns a pilot who is ready to play the tour, and the medium that its game saves to.
func (t Tour) Start(language lang.Language, size image.Point, device input.Device) (*pilot.Pilot, store.Memory, error) {
	config, medium := Config(language, size), store.Memory{}
	config.Medium, config.Port = medium, Port()
	t.Prepare(medium)
	p, err := pilot.New(config, device)
	return p, medium, err
}

// All returns every tour.
func All() []Tour {
	halfway := Travelled(threeSeals)
	return append([]Tour{
		{Name: "menus", Play: menus},
		{Name: "saves", Play: savesTour, Saves: func(s *store.Store) { thrivingFarm(s); halfway(s) }},
		{Name: "frontier", Play: frontierTour},
		{Name: "frontier-war", Play: frontierWar, Saves: takenOver(atWar)},
		{Name: "frontier-demand", Play: frontierDemand, Saves: threatened},
		{Name: "frontier-end", Play: frontierEnd, Saves: takenOver(nearTheEnd)},
		{Name: "farm", Play: farmTour},
		{Name: "farm-pastimes", Play: farmPastimes, Saves: acquaintedFarm},
		{Name: "farm-beds", Play: farmBeds, Saves: prizeFarm},
		{Name: "farm-towns", Play: farmTowns, Saves: thrivingFarm},
		{Name: "farm-yards", Play: farmYards, Saves: storiedFarm},
		{Name: "road", Play: roadTour},
		{Name: "road-endings", Play: roadEndings, Saves: travelledRoad},
		{Name: "road-chapters", Play: roadChapters, Saves: travelledRoad},
		{Name: "workshop", Play: workshopTour},
		{Name: "workshop-road", Play: workshopRoad},
		{Name: "journey", Play: journeyPrologue},
		{Name: "journey-line", Play: journeyLine, Saves: Travelled(Awaiting("buy-line"))},
		{Name: "journey-middle", Play: journeyMiddle, Saves: halfway},
		{Name: "journey-caller", Play: journeyCaller, Saves: Travelled(Awaiting("visit"))},
		{Name: "journey-carriages", Play: journeyCarriages, Saves: Travelled(offersCarriage)},
		{Name: "journey-halts", Play: journeyHalts, Saves: Travelled(weighsHalts)},
		{Name: "journey-spare", Play: journeySpare, Saves: Travelled(mayForage)},
		{Name: "journey-yard", Play: journeyYard, Saves: Travelled(Awaiting("win"))},
		{Name: "journey-aside", Play: journeyAside, Saves: Travelled(setsAside)},
		{Name: "journey-dash", Play: journeyDash, Saves: Travelled(dashing)},
		{Name: "journey-climaxes", Play: journeyClimaxes, Saves: sealsUntold(halfway)},
		{Name: "journey-slots", Play: journeySlots, Saves: halfway},
		{Name: "journey-fair", Play: journeyFair, Saves: Travelled(withFairMoney(Awaiting("fair")))},
		{Name: "journey-end", Play: journeyEnd, Saves: Travelled(withFairMoney(lastRequest))},
	}, caveTours()...)
}

// Config returns the fresh start that a tour expects.
func Config(language lang.Language, size image.Point) game.Config {
	return game.Config{Route: game.Title, Seed: new(uint64(Seed)), Date: Date(), Language: language, Medium: store.Memory{}, Size: size}
}
