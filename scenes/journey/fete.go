package journey

import (
	"homeward/game/gfx"
	farmscene "homeward/scenes/farm"
	"homeward/world/farm"
)

// garlands has the colour of the flags that go up at home for each town's seal.
var garlands = map[string]gfx.Color{
	"millbrook": 0xe04838, "pinehollow": 0x50b048, "saltmere": 0x3c8ce0, "amberdune": 0xf8c838,
	"reedwater": 0xf088b0, "cinderfell": 0xf08030, "frostpeak": 0x98d8f8,
}

func (*farmHost) Garland(town *farm.Town) gfx.Color { return garlands[town.ID] }

// Fete keeps the garlands up throughout, and the fireworks for every evening after the homecoming.
func (h *farmHost) Fete() farmscene.Fete {
	switch j := h.s.game; {
	case !j.Finished():
		return farmscene.Garlands
	case j.Tally().HomeDay == j.Day():
		return farmscene.Homecoming
	}
	return farmscene.Fireworks
}
