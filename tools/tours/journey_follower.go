package tours

import (
	"fmt"
	"slices"
	"strings"

	"homeward/game/input"
	cavescene "homeward/scenes/cave"
	"homeward/scenes/frontier"
	journeyscene "homeward/scenes/journey"
	"homeward/tools/pilot"
	"homeward/world/cave"
	"homeward/world/cave/scout"
	land "homeward/world/frontier"
	"homeward/world/journey"
)

// Follower plays the Journey as a newcomer might: by the line that says what to do next.
type Follower struct {
	*pilot.Pilot
	shots map[string]bool
}

// Follow returns a follower for a pilot who is in the Journey, or about to be.
func Follow(p *pilot.Pilot) Follower { return Follower{p, map[string]bool{}} }

// Journey returns the game in hand.
func (p Follower) Journey() *journey.Game { return pilot.Scene[*journeyscene.Scene](p.Pilot).Game() }

// once takes a picture the first time that it is asked for.
func (p Follower) once(name string) {
	if !p.shots[name] {
		p.shots[name] = true
		p.Wait(45)
		p.Shot("journey-" + name)
	}
}

// Lead presses the line, by way of the travel dialog where a gamepad's button for it is taken.
func (p Follower) Lead() {
	if p.Game.Dialogs() == 0 && !p.reaches("journey.goal") {
		p.Travel()
	}
	p.Click("journey.goal")
}

// Travel opens the travel dialog.
func (p Follower) Travel() {
	if !p.reaches("journey.travel") {
		p.Click("menu.open")
	}
	p.Click("journey.travel")
}

func (p Follower) reaches(name string) bool {
	for _, t := range p.Game.Widgets().Targets() {
		if t.ID.Name == name && (p.Device.Points() || t.Shortcut != input.None) {
			return true
		}
	}
	return false
}

// answers lists, for each dialog that can come up, the button that goes on with the journey.
var answers = []string{
	"farm.talk.next", "journey.say.next", "farm.seal.thanks", "journey.story.skip", "farm.morning.wake", "farm.bed.yes",
	"journey.caller.offer", "journey.pastime.bed", "journey.parcel.take", "journey.excursion.take", "journey.carter.hire", "frontier.research.learn",
	"journey.train.buy", "journey.train.done", "journey.branch.lay", "journey.branch.plan",
}

// cardButtons has the button of a town's card that each goal calls for.
var cardButtons = map[string]string{
	"first-settle": "journey.town.send", "settle": "journey.town.send", "settle-spare": "journey.town.send", "buy-line": "journey.town.pay", "haul": "journey.town.haul", "visit": "journey.town.ride",
}

// answer deals with the dialog on top.
func (p Follower) answer() {
	if p.Wait(12); p.Sees("journey.branch.lay") || p.Sees("journey.branch.plan") {
		p.Wait(30)
	}
	goal := p.Journey().Next()
	if p.Sees("journey.caller.offer") {
		if p.Wait(30); p.Journey().Check(journey.Answer{}) != nil {
			p.Click("journey.caller.neither")
			return
		}
	}
	parcel := slices.IndexFunc(p.Journey().Pastimes(), func(pastime journey.Pastime) bool { return pastime.ID == "parcel" })
	if parcel >= 0 && p.Sees("journey.pastime") {
		p.once("pastimes")
		p.ClickAt("journey.pastime", parcel)
		return
	}
	if carriage := p.spareCarriage(); carriage >= 0 && p.Sees("journey.train.carriage") {
		p.ClickAt("journey.train.carriage", carriage)
		return
	}
	if p.Sees("journey.fair.book") {
		p.bookActs()
	}
	for _, name := range append([]string{cardButtons[goal.ID]}, answers...) {
		if p.Sees(name) {
			p.once(strings.ReplaceAll(strings.TrimPrefix(name, "journey."), ".", "-") + "-" + goal.ID)
			p.Click(name)
			return
		}
	}
	switch {
	case p.Game.Dialogs() == 0, p.Sees("farm.train.skip"):
	case p.Sees("farm.shop.buy-some") && strings.HasPrefix(goal.ID, "buy") && goal.ID != "buy-line" && goal.Lead.Town == p.Journey().Farm.Town.ID:
		p.once("shop")
		for range goal.Count {
			p.Click("farm.shop.buy-some")
		}
		p.Back()
	case p.Sees("farm.shop.sell-all"):
		p.Click("farm.shop.sell-all")
		p.Back()
	case p.Sees("farm.craft.make") && goal.ID == "craft":
		p.Click("farm.craft.make")
	default:
		p.Back()
	}
}

// spareCarriage returns the index of one that can be bought with the next wages left over, or -1.
func (p Follower) spareCarriage() int {
	j := p.Journey()
	return slices.IndexFunc(j.Rules.Carriages, func(c *journey.Carriage) bool {
		return j.Check(journey.Couple{Carriage: c.ID}) == nil && j.Farm.Coins >= j.CarriagePrice()+j.Wages()
	})
}

// Quiet waits until the hunter is done, and answers dialogs until none comes.
func (p Follower) Quiet() {
	const patience = 200
	for calm, tries := 0, 0; calm < 2; tries++ {
		if tries == patience {
			p.Expect(fmt.Sprint("the dialogs of ", p.Journey().Next().ID, " come to an end: ", p.Game.Widgets().Targets()), false)
		}
		p.Settle()
		j := p.Journey()
		for waits := 0; p.Game.Dialogs() == 0 && p.busy(); waits++ {
			p.Expect("the scene comes to rest", waits < patience)
			p.Wait(10)
		}
		if calm++; p.Game.Dialogs() > 0 {
			calm = 0
			p.answer()
		} else if j.Place == journey.AtFrontier {
			p.Wait(30)
		}
		p.Wait(2)
	}
}

func (p Follower) busy() bool {
	if land, ok := pilot.Scene[*journeyscene.Scene](p.Pilot).Stage().(*frontier.Scene); ok {
		return !land.Resting()
	}
	return p.Journey().Place == journey.AtFarm && !p.Journey().Farm.Hunter.Idle()
}

// PlayUntil follows the line until a claim holds.
func (p Follower) PlayUntil(claim string, holds func() bool) {
	const patience = 600
	for steps := 0; ; steps++ {
		if p.Quiet(); holds() {
			return
		}
		j := p.Journey()
		goal := j.Next()
		p.Expect(claim+", and not for ever "+goal.ID, steps < patience)
		p.once(goal.ID + "-" + string(j.Place))
		switch {
		case p.Game.Dialogs() > 0:
		case goal.ID == "bout":
			winBout(p.Pilot, j.Farm)
			p.Click("yard.done")
		case j.Place == journey.AtRoad:
			p.winBoard()
		case j.Place == journey.AtCave && goal.Lead.Command == nil:
			p.mine()
		default:
			p.Lead()
			p.build(goal)
		}
	}
}

// build accepts the work that the line has just put on offer, if it has.
func (p Follower) build(goal journey.Goal) {
	order, _ := goal.Lead.Command.(journey.OnFrontier)
	if work, ok := order.Command.(land.Improve); ok && p.Game.Dialogs() == 0 && p.Journey().Place == journey.AtFrontier {
		works := p.Journey().Rules.Frontier.Improvements
		p.ClickAt("frontier.improve", slices.Index(works, works.Find(work.Improvement)))
	}
}

func (p Follower) winBoard() {
	board := p.Journey().Board
	Rider{p.Pilot}.Win(p.Journey().Road.Level().Solution)
	p.once("won-" + string(board.Errand))
	if board.More() {
		p.Click("journey.board.next")
	} else {
		p.Click("journey.onward." + string(board.Errand))
	}
}

// mine digs out the nearest iron on the first trip. On later ones it turns back, and the shop makes up the lack.
func (p Follower) mine() {
	j := p.Journey()
	if caver := (Caver{p.Pilot, pilot.Scene[*cavescene.Scene](p.Pilot)}); j.Tally().Trips == 1 {
		caver.TakeUp()
		iron, miner := j.Farm.Bag[journey.Iron], scout.Scout{Game: j.Cave, Play: func(in cave.Input) { caver.Follow([]cave.Input{in}) }}
		err := miner.Fetch(func(t *cave.Thing) bool { return t.Kind == cave.Vein && t.Item == cave.Item(journey.Iron) })
		caver.Play(nil)
		p.Expect("iron goes into the bag", err == nil && j.Farm.Bag[journey.Iron] > iron)
		p.Shot("journey-iron")
	}
	p.Click("menu.open")
	p.Click("journey.leave-cave")
}
