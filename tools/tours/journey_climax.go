package tours

import (
	"homeward/game"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/world/journey"
)

// sealsUntold returns some saves in which the tale of every seal is still waiting.
func sealsUntold(saves func(*store.Store)) func(*store.Store) {
	return func(s *store.Store) {
		saves(s)
		store.Load(s, game.SlotName(0), func(save journey.Save) error {
			for _, town := range []string{"millbrook", "pinehollow", "saltmere", "amberdune", "reedwater", "cinderfell", "frostpeak"} {
				save.Seen = append(save.Seen, "untold/sealed/"+town)
			}
			store.Save(s, game.SlotName(0), save)
			return nil
		})
	}
}

// journeyClimaxes looks at the page of each town's seal, and leaves them in turn by each way out.
func journeyClimaxes(pl *pilot.Pilot) {
	p := Follow(pl)
	p.Click("title.journey")
	for i, town := range p.Journey().Rules.Farm.Towns {
		for waits := 0; !p.Sees("journey.story.skip"); waits++ {
			p.Expect(town.ID+" has a page", waits < 20)
			if p.Wait(10); p.Game.Dialogs() > 0 && !p.Sees("journey.story.skip") {
				p.answer()
			}
		}
		p.Wait(100)
		p.Shot("journey-climax-" + town.ID)
		p.Click([...]string{"journey.story.next", "journey.story.skip"}[i%2])
	}
	p.Expect("the last page closes", !p.Sees("journey.story.skip"))
}
