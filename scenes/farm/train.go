package farm

import (
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

const (
	pullInTicks, boardingTicks, pullOutTicks = 70, 14, 130
	// trainRun is how far from the platform, in cells, the train's middle coach is first seen, and its last carriage last seen.
	trainRun, carLength = 26, 2
)

// train is the one at this town's platform. It is all for show: the rules know only that he travels.
type train struct {
	phase phase
	// since is the tick at which the phase began.
	since int
}

type phase int

const (
	elsewhere phase = iota
	pullingIn
	pullingOut
)

// boarded reports whether the hunter is inside.
func (t train) boarded(now int) bool { return t.phase == pullingIn && now-t.since >= pullInTicks }

// hurry has a train that is leaving do so sooner, before the hunter walks into it.
func (t *train) hurry() {
	const extraTicks = 4
	if t.phase == pullingOut {
		t.since -= extraTicks
	}
}

// offset returns how many cells past the platform a train with so many more carriages is, if it is in town.
func (t train) offset(now, carriages int) (cells float64, present bool) {
	if t.phase == pullingOut {
		gone := gfx.Progress(now-t.since, pullOutTicks)
		return float64(trainRun+carLength*carriages) * gone * gone, gone < 1
	}
	return trainRun * (gfx.EaseOut(gfx.Progress(now-t.since, pullInTicks)) - 1), t.phase != elsewhere
}

func (s *Scene) addTrain() {
	const puffs, puffTicks, funnelHeight = 6, 42, 46
	now, gained := s.env.Ticks, s.host.Carriages()
	offset, present := s.train.offset(now, len(gained))
	if !present {
		return
	}
	stop := grid.VecOf(s.farm.Town.Building(farm.Travel).Door.Cell()).Add(grid.V(0, 1))
	cars := []string{"train/engine", "train/coach", "train/coach"}
	if len(gained) > 0 {
		cars = append(cars[:2], gained...)
	}
	for i, car := range cars {
		at := view.Project(stop.Add(grid.V(offset+float64(carLength*(1-i)), 0)))
		s.props.Add(mapview.Prop{Frame: s.sheet.Clip(car).At(0, int(offset*6)), At: at})
	}
	// Each puff stays where the funnel was when it left.
	for i := range puffs {
		age := (now + i*puffTicks/puffs) % puffTicks
		from, _ := s.train.offset(now-age, len(gained))
		t := gfx.Progress(age, puffTicks)
		at := view.Project(stop.Add(grid.V(from+carLength+.5, 0)))
		s.props.Add(mapview.Prop{Frame: s.sheet.Clip("smoke").During(0, t), At: at, Lift: funnelHeight + 24*t, Nearer: 8, Style: gfx.Style{Tint: gfx.White.Fade(1.3 - t)}})
	}
}
