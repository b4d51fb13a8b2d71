package tours

import (
	"slices"

	"homeward/tools/pilot"
	"homeward/world/grid"
	"homeward/world/journey"
)

func weighsHalts(j *journey.Game) bool { return j.Next().ID == "halts" && j.Next().Count > 1 }

// journeyHalts turns through the halts, saves up for one, and lays its branch.
func journeyHalts(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	j := p.Journey()
	p.Lead()
	p.Until("a halt's card is shown", func() bool { return p.Sees("journey.branch.next") })
	p.once("halt")
	for range len(j.Halts) {
		if p.Click("journey.branch.next"); p.Sees("journey.branch.send") {
			p.once("halt-unvisited")
		}
	}
	for !p.Sees("journey.branch.lay") && !p.Sees("journey.branch.plan") {
		p.Click("journey.branch.next")
	}
	p.Wait(30)
	served := func(h *journey.Halt) bool { return j.Has(&h.Boon) }
	p.PlayUntil("the train calls at a halt", func() bool { return slices.ContainsFunc(j.Halts, served) })
	p.Shot("journey-branch")
	if at := grid.Frontier.Centre(j.Halts[slices.IndexFunc(j.Halts, served)].At); p.Device.Points() {
		p.Bring(at)
		p.TapWorld(at)
		p.Expect("a press on a halt opens its card", p.Game.Dialogs() == 1)
	}
}
