package farm

import (
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/pathfind"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// cropProp returns the picture of a plot's crop, or of the giant that it is part of. Whoever walks through a plot does so in front of it.
func (s *Scene) cropProp(cell grid.Cell, plot farm.Plot) mapview.Prop {
	if plot.Quarter > 0 {
		return mapview.Prop{Frame: s.sheet.Clip("giant/"+string(plot.Crop.ID)).At(0, plot.Stage()), At: mapview.Footing(view, s.farm.Plant(cell)), Nearer: -1}
	}
	return mapview.Prop{Frame: s.sheet.Clip("crop/"+string(plot.Crop.ID)).At(0, plot.Stage()), At: view.Centre(cell), Nearer: -1}
}

// prospect returns what the seed in hand would gain on a cell, which is nothing unless it could be sown there now.
func (s *Scene) prospect(cell grid.Cell) farm.Prospect {
	g := s.farm
	if tile := g.Map.At(cell); tile.Ground != farm.Field || g.Bag[g.Sowing] == 0 {
		return farm.Prospect{}
	}
	if job, err := g.JobAt(cell); err != nil || job != farm.Till && job != farm.Sow {
		return farm.Prospect{}
	}
	return g.Prospect(g.Rules.Entry(g.Sowing).Crop, cell)
}

// BestBed returns the cell, nearest to the hunter, on which the seed in hand would start most nights ahead.
func (s *Scene) BestBed() (best grid.Cell, nights int) {
	from := s.farm.Hunter.Cell
	for cell := range grid.Cells(s.farm.Map.Bounds()) {
		gain := s.prospect(cell).Nights
		if gain > nights || gain > 0 && gain == nights && pathfind.Four.Distance(from, cell) < pathfind.Four.Distance(from, best) {
			best, nights = cell, gain
		}
	}
	return best, nights
}

// drawProspects marks the cells near the hunter on which the seed in hand would gain.
func (s *Scene) drawProspects(c *gfx.Canvas) {
	const sight = 9
	for cell := range s.farm.Map.Within(s.farm.Hunter.Cell, sight) {
		switch gain, at := s.prospect(cell), view.Centre(cell); {
		case !gain.Giant.Empty():
			c.Sprite(s.sheet.Sprite("mark/giant"), at.Add(grid.V(0, 1.5*gfx.Wave(s.env.Ticks, 50))))
		case gain.Nights > 0:
			c.Sprite(s.sheet.Clip("mark/start").At(0, gain.Nights-1).Body, at)
		}
	}
}

// bedNote says what the seed in hand would come to on a cell that calls for tilling or sowing. It is empty for tilling that leads to no gain.
func (s *Scene) bedNote(job farm.Job, cell grid.Cell) string {
	crop, gain := s.farm.Rules.Entry(s.farm.Sowing).Crop, s.prospect(cell)
	key := "farm.bed." + string(job)
	switch {
	case !gain.Giant.Empty():
		key += "-giant"
	case gain.Nights > 0:
		key += "-sooner"
	case job == farm.Till:
		return ""
	}
	return s.env.Lang.Get(key, s.itemName(crop.ID), s.env.Lang.Int(crop.Nights-s.farm.HeadStart(crop)-gain.Nights), s.env.Lang.Int(gain.Nights))
}

// growing names a crop that is not ripe, with the nights that it has to go.
func (s *Scene) growing(plot farm.Plot) string {
	name := s.itemName(plot.Crop.ID)
	if plot.Quarter > 0 {
		name = s.env.Lang.Get("farm.bed.giant", name)
	}
	return s.env.Lang.Get("farm.nights-left", name, s.env.Lang.Int(plot.Crop.Nights-plot.Nights))
}

func (s *Scene) showGain(e farm.Flourished) {
	speck := mapview.Particle{At: view.Centre(e.Cell), Velocity: grid.V(0, -1.1), Gravity: .05, Life: 30, Size: 2, Color: 0x8fe060}
	if e.Giant.Empty() {
		s.effects.Burst(speck, 6*e.Nights, .8)
		s.say(s.env.Lang.Get("farm.bed.sooner", s.env.Lang.Int(e.Nights)), e.Cell, speck.Color)
		return
	}
	speck.At, speck.Color = mapview.Footing(view, e.Giant), gfx.Gold
	s.effects.Burst(speck, 24, 1.6)
	s.env.Sound.Play(sound.Star)
	s.env.Toast(s.env.Lang.Get("farm.bed.swells", s.itemName(s.farm.Map.At(e.Cell).Plot.Crop.ID)))
}

// Survey has the hunter walk to the edge of the field that is nearest to a cell of it, and do nothing there.
func (s *Scene) Survey(cell grid.Cell) {
	const furthest = 8
	for reach := range furthest {
		for near := range s.farm.Map.Within(cell, reach) {
			if job, err := s.farm.JobAt(near); job == farm.Walk && err == nil && s.farm.Map.Connected(near, s.farm.Hunter.Cell) {
				s.Work(near)
				return
			}
		}
	}
}
