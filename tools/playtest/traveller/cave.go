package traveller

import "homeward/world/journey"

// delve turns back at the mouth: this bot buys its iron.
func (t *Traveller) delve(journey.Goal) error { return t.do(journey.Go{Place: journey.AtFarm}) }
