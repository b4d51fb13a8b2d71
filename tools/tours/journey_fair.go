package tours

import (
	"homeward/tools/pilot"
	"homeward/world/journey"
)

// withFairMoney gives the journey that passes a test the coins for every act.
func withFairMoney(ready func(*journey.Game) bool) func(*journey.Game) bool {
	return func(j *journey.Game) bool {
		passed := ready(j)
		if passed {
			j.Farm.Receive(10_000)
		}
		return passed
	}
}

// journeyFair is led to the fair, and books every act.
func journeyFair(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	p.PlayUntil("the fair is offered", func() bool { return j.Next().ID == "fair" })
	p.Lead()
	p.Until("the fair's page is shown", func() bool { return p.Sees("journey.fair.book") })
	p.Wait(30)
	p.Shot("journey-fair")
	p.Expect("the line goes on from the offer", j.Next().ID != "fair")
	p.Back()
	p.Travel()
	p.Click("journey.place.ledger")
	p.Click("journey.ledger.fair")
	p.bookActs()
	p.Shot("journey-fair-booked")
	p.Expect("every act is booked", len(j.Bill()) == len(j.Rules.Fair.Acts))
}

// bookActs books all that the purse stretches to, on the fair's page.
func (p Follower) bookActs() {
	p.Wait(30)
	for i, act := range p.Journey().Rules.Fair.Acts {
		if p.Journey().Check(journey.Book{Act: act.ID}) == nil {
			p.ClickAt("journey.fair.book", i)
		}
	}
}
