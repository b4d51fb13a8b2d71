package traveller

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/journey"
)

// The model of a person's time, in seconds. The bot's own walking and working is timed, and a person is taken to be
// so many times slower.
const (
	ticksPerSecond             = 60
	farmSlowness, caveSlowness = 1.5, 2.5
	// A goal takes time to read and find when it is unlike the last; so does each line of news or speech.
	goalSeconds, newsSeconds, speechSeconds = 3, 2, 7
	// A command is a choice in a panel or a shop.
	commandSeconds, sceneSeconds, trainSeconds, nightSeconds = 8, 3, 6, 12
	// A board takes a look, and then thought and retries for each move of its par, or each step in a yard.
	boardSeconds, moveSeconds, strideSeconds = 15, 12, 3
)

// Clock estimates how long a person would take over what the bot does, and notes when they would meet something new:
// a kind of goal, a request, a board, a room of the cave, a tech, or a town's next stage.
type Clock struct {
	Seconds float64
	In      map[journey.Place]float64
	// Dullest is the longest time with nothing new, and DullestAfter the last new thing before it.
	Dullest      float64
	DullestAfter string
	// Toured is when the first trip to the cave, the last of the four scenes, began.
	Toured float64

	met            map[string]bool
	metAt          float64
	latest, goalID string
}

func (c *Clock) spend(place journey.Place, seconds float64) {
	if c.In == nil {
		c.In = map[journey.Place]float64{}
	}
	if place == journey.AtCave && c.Toured == 0 {
		c.Toured = c.Seconds
	}
	c.In[place] += seconds
	if c.Seconds += seconds; c.Seconds-c.metAt > c.Dullest {
		c.Dullest, c.DullestAfter = c.Seconds-c.metAt, c.latest
	}
}

func (c *Clock) meet(thing string) {
	if c.met == nil {
		c.met = map[string]bool{}
	}
	if !c.met[thing] {
		c.met[thing], c.metAt, c.latest = true, c.Seconds, thing
	}
}

func (c *Clock) note(section string, n journey.Note) {
	switch {
	case section == "news":
		if c.spend(journey.AtFarm, newsSeconds); slices.Contains([]string{"found", "founded", "linked", "sealed", "learned"}, n.ID) {
			c.meet(n.ID + " " + n.Town + n.Subject)
		}
	case n.ID != c.goalID:
		c.goalID = n.ID
		c.meet("goal " + n.ID)
		c.spend(n.Lead.Place, goalSeconds)
	}
}

func (c *Clock) hear(spoke farm.Spoke) {
	for _, line := range spoke.Lines {
		c.meet(spoke.Who.ID + " " + line.ID)
		c.spend(journey.AtFarm, speechSeconds)
	}
}
