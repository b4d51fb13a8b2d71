package journey

import (
	"strings"

	"homeward/game"
	"homeward/game/sound"
	"homeward/scenes/cave"
	"homeward/scenes/farm"
	"homeward/scenes/frontier"
	"homeward/scenes/menu"
	caverules "homeward/world/cave"
	"homeward/world/journey"
)

// enter opens the scene of the place where the rules have the hunter. resumed says that it comes from a save.
func (s *Scene) enter(resumed bool) {
	j := s.game
	s.env.Lang.Vary(variant) // a transition has just put the plain words back
	s.keepRoadLessons()
	if s.cave != nil {
		s.tellHaul()
	}
	s.farm, s.frontier, s.road, s.cave = nil, nil, nil, nil
	switch j.Place {
	case journey.AtFarm:
		s.farm = farm.Hosted(s.env, j.Farm, s.farmCamera, &farmHost{j.FarmControls(), s})
		s.stage = s.farm
	case journey.AtFrontier:
		s.frontier = frontier.Hosted(s.env, j.Frontier, s.frontierCamera, newFrontierHost(s))
		s.stage = s.frontier
	case journey.AtRoad:
		s.road, s.carterCame = s.openBoard(), s.carterWaits()
		s.stage = s.road
	case journey.AtCave:
		s.cave = s.openCave(resumed)
		s.stage = s.cave
	}
	s.outlook.stale = true
	s.review()
	// On the way to a deed's find, the cave says so itself, in the same place.
	if s.cave != nil && !resumed && j.Cave.Room.ID != caverules.Entrance && s.soughtBelow() == "" && s.see("lowered") {
		s.env.Toast(s.env.Lang.Get("journey.lowered"))
	} else if s.cave != nil && !resumed && j.Tally().Trips == 1 {
		s.env.Toast(s.env.Lang.Get("journey.no-hurry", s.number(j.CaveEffort())))
	}
	if s.frontier != nil && s.outlook.goal.Lead.Unit != 0 {
		s.leadOnFrontier(s.outlook.goal, false)
		s.frontierCamera.Settle()
	}
	s.welcome()
}

// tellHaul says what the finds of a trip to the cave have come to, where that is more than the cave showed.
func (s *Scene) tellHaul() {
	var gains []string
	j := s.game
	if gems := j.Cave.Haul[caverules.Gems]; gems > 0 {
		gains = append(gains, s.env.Lang.Get("journey.gems", s.number(gems), s.number(gems*j.GemCoins())))
	}
	if ore := j.Cave.Haul[caverules.Item(journey.Iron)]; j.IronFrom(ore) > ore {
		gains = append(gains, s.env.Lang.Get("journey.ore", s.number(ore), s.number(j.IronFrom(ore))))
	}
	if gains != nil {
		s.env.Toast(strings.Join(gains, ". "))
	}
}

// move gives a command that takes the hunter elsewhere, behind the transition, and calls then on his arrival.
func (s *Scene) move(c journey.Command, then func()) {
	if why := s.objection(c); why != "" {
		s.env.Refuse(why)
		return
	}
	s.env.Switch(func() game.Scene {
		s.do(c)
		if s.enter(false); then != nil {
			then()
		}
		return s
	})
}

// visit calls then at a place: at once if the hunter is there.
func (s *Scene) visit(place journey.Place, then func()) {
	if s.game.Place != place {
		s.env.Sound.Play(sound.Page)
		s.move(journey.Go{Place: place}, then)
	} else if then != nil {
		then()
	}
}

// menuItems returns the Journey's lines in a pause menu.
func (s *Scene) menuItems() []menu.Item {
	if !s.game.Shown(journey.AtFrontier) || s.game.Farm.Bout != nil {
		return nil
	}
	return []menu.Item{{Key: "journey.travel", Do: s.openTravel}}
}

func (s *Scene) openCave(paused bool) *cave.Scene {
	return cave.Hosted(s.env, s.game.Cave, cave.Host{
		Leave: menu.Item{Key: "journey.leave-cave", Do: s.leaveCave}, Items: s.menuItems(), Paused: paused,
		Goal:      s.soughtBelow,
		Guided:    func() bool { return strings.HasPrefix(s.outlook.goal.ID, "mine") || s.soughtBelow() != "" },
		Bright:    s.game.Farm.Perks[journey.Lantern],
		IronBonus: s.game.IronFrom(1) - 1,
		Controls:  caveControls{s.game.CaveControls(), s},
	})
}

// soughtBelow returns what a deed on the line is after, if anything, so that the cave's map leads there.
func (s *Scene) soughtBelow() caverules.Item {
	switch goal := s.outlook.goal; goal.ID {
	case "below-find":
		return caverules.Item(goal.Item)
	case "below-guardian":
		return caverules.Prize
	}
	return ""
}

// caveControls keeps the goal and the save up with what happens in the cave.
type caveControls struct {
	journey.CaveControls
	s *Scene
}

func (c caveControls) Step(in caverules.Input) []caverules.Event {
	events := c.CaveControls.Step(in)
	for _, e := range events {
		if journey.Telling(e) || e.Kind == caverules.Entered {
			c.s.changed()
		}
	}
	return events
}

// leaveCave also serves for walking out of the mouth, after which the rules have him on the Farm already.
func (s *Scene) leaveCave() {
	s.env.Switch(func() game.Scene {
		if s.game.Place != journey.AtFarm {
			s.do(journey.Go{Place: journey.AtFarm})
		}
		s.enter(false)
		return s
	})
}
