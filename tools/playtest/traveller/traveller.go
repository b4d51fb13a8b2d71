// Package traveller is a bot that plays the Journey through Game.Do alone. It reads the goals that a player is shown,
// picks one by its Style, and carries it out as a player would.
package traveller

import (
	"errors"
	"fmt"

	"homeward/world/farm"
	"homeward/world/journey"
)

// MostDays is how long a traveller tries before it gives up.
const MostDays = 250

// Traveller plays a journey.
type Traveller struct {
	Game  *journey.Game
	Style Style
	Clock Clock
	// Told, if set, hears each goal that is taken up and each piece of news, under its catalogue section.
	Told func(section string, note journey.Note)

	hands journey.FarmControls
	// goalsToday counts towards the limit that ends a day going round in circles.
	day, goalsToday int
}

// New returns the bot for a game at any stage.
func New(g *journey.Game, style Style) *Traveller {
	return &Traveller{Game: g, Style: style, hands: g.FarmControls()}
}

// Play plays on to the end of the last ride.
func (t *Traveller) Play() error { return t.PlayUntil(t.Game.Finished) }

// PlayUntil plays until a condition holds, which it tests between goals. It fails if a goal is refused or gets nowhere.
func (t *Traveller) PlayUntil(done func() bool) error {
	const mostGoalsInADay = 600
	for last := t.Game.Day() + MostDays; !done(); {
		if t.goalsToday++; t.day != t.Game.Day() {
			t.day, t.goalsToday = t.Game.Day(), 0
		}
		goal := t.Style.choose(t.Game)
		err := t.pursue(goal)
		if err == nil && (t.goalsToday > mostGoalsInADay || t.day > last) {
			err = errors.New("it gets nowhere")
		}
		if err != nil {
			return fmt.Errorf("day %d, %+v: %w", t.day, goal, err)
		}
	}
	return nil
}

func (t *Traveller) do(c journey.Command) error {
	_, err := t.Game.Do(c)
	return err
}

func (t *Traveller) tell(section string, notes ...journey.Note) {
	for _, note := range notes {
		if t.Clock.note(section, note); t.Told != nil {
			t.Told(section, note)
		}
	}
}

func (t *Traveller) pursue(goal journey.Goal) error {
	g, lead := t.Game, goal.Lead
	t.tell("goal", goal)
	defer func() { t.tell("news", g.TakeNews()...) }()
	switch {
	case g.Night():
		return t.passNight()
	case g.Road != nil && !g.Board.Won:
		return t.rideBoard()
	case g.Road != nil:
		return t.do(lead.Command)
	case goal.ID == "bout":
		return t.playBout()
	case g.Place == journey.AtCave:
		return t.delve()
	case goal.ID == "caller":
		return t.answer()
	case goal.ID == "halts":
		return t.chooseHalt(goal)
	case goal.ID == "spare":
		return t.relax()
	case lead.Command == journey.Sleep{}:
		return t.do(lead.Command)
	}
	if lead.Place != g.Place && lead.Place != journey.AtRoad {
		t.Clock.spend(g.Place, sceneSeconds)
		if err := t.do(journey.Go{Place: lead.Place}); err != nil {
			return err
		}
	}
	if lead.Town != "" && lead.Town != g.Farm.Town.ID {
		return t.travel(g.Rules.Farm.Town(lead.Town))
	}
	if lead.Command == nil {
		return t.work(goal)
	}
	if t.Clock.spend(g.Place, commandSeconds); lead.Place == journey.AtFarm && lead.HasCell {
		if err := t.wait(t.hands.Tap(lead.Cell)); err != nil {
			return err
		}
	}
	return t.do(lead.Command)
}

func (t *Traveller) passNight() error {
	for t.Game.Night() {
		if err := t.do(journey.PassNight{}); err != nil {
			return err
		}
	}
	t.Clock.spend(journey.AtFarm, nightSeconds)
	t.tell("news", t.Game.Morning.Lines...)
	return nil
}

func (t *Traveller) rideBoard() error {
	level := t.Game.Road.Level()
	t.Clock.meet("board " + level.ID)
	t.Clock.spend(journey.AtRoad, boardSeconds+moveSeconds*float64(level.Par()))
	hands := t.Game.RoadControls()
	hands.Restart()
	return t.Game.Road.PlayBy(hands, level.Solution, level.Tempo)
}

// playBout wins the yard's board by its quickest way, and leaves.
func (t *Traveller) playBout() error {
	bout := t.Game.Farm.Bout
	if t.Style.TurnsBack {
		return t.hands.InYard(farm.LeaveYard)
	}
	t.Clock.meet(fmt.Sprint("yard ", bout.Game, bout.Number))
	t.Clock.spend(journey.AtFarm, boardSeconds)
	for way, ok := bout.Best(); ok; way, ok = bout.Best() {
		t.Clock.spend(journey.AtFarm, strideSeconds)
		if err := t.hands.Step(way); err != nil {
			return err
		}
	}
	return t.hands.InYard(farm.LeaveYard)
}

// wait lets the hunter carry out an order, if it was accepted.
func (t *Traveller) wait(refusal error) error {
	for !t.Game.Farm.Hunter.Idle() {
		t.Clock.spend(journey.AtFarm, farmSlowness/ticksPerSecond)
		for _, event := range t.hands.Tick() {
			if spoke, ok := event.(farm.Spoke); ok {
				t.Clock.hear(spoke)
			}
		}
	}
	return refusal
}

func (t *Traveller) travel(to *farm.Town) error {
	if err := t.wait(t.hands.Tap(t.Game.Farm.Town.Building(farm.Travel).At.Cell())); err != nil {
		return err
	}
	t.Clock.spend(journey.AtFarm, trainSeconds)
	return t.hands.Travel(to)
}

// work does a goal on the Farm that takes more than one press.
func (t *Traveller) work(goal journey.Goal) error {
	f, item := t.Game.Farm, goal.Item
	tap := func() error { return t.wait(t.hands.Tap(goal.Lead.Cell)) }
	if f.Arranging {
		return t.hands.Arrange(false)
	}
	switch lesson(goal) {
	case "visit", "talk", "hand-in":
		return t.wait(t.hands.TalkTo(f.Resident(goal.Lead.Who)))
	case "sow":
		return errors.Join(t.hands.Hold(f.Rules.Entry(item).Crop.Seed), tap())
	case "place", "sprinkle":
		return errors.Join(t.hands.Hold(item), tap())
	case "buy-seeds":
		item = f.Rules.Entry(item).Crop.Seed
		fallthrough
	case "buy":
		t.Clock.spend(journey.AtFarm, commandSeconds)
		return errors.Join(tap(), t.hands.Buy(item, goal.Count))
	case "sell":
		t.Clock.spend(journey.AtFarm, commandSeconds)
		return errors.Join(tap(), t.hands.SellProduce())
	}
	return tap()
}
