package farm

import (
	"math"

	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/world/farm"
)

var jobSounds = map[farm.Job]sound.Effect{
	farm.Till: sound.Till, farm.Sow: sound.Sow, farm.Water: sound.Water, farm.Harvest: sound.Harvest,
	farm.Gather: sound.Harvest, farm.Chop: sound.Chop, farm.Mine: sound.Mine, farm.Cast: sound.Swing, farm.Load: sound.Put,
	farm.Collect: sound.Pickup, farm.Put: sound.Put, farm.TakeUp: sound.Pickup,
	farm.Look: sound.Select, farm.Trade: sound.Door, farm.Play: sound.Door, farm.Travel: sound.Whistle, farm.Notice: sound.Page,
}

// soundPlace asks for the town's music and air, and keeps its train running.
func (s *Scene) soundPlace() {
	music, ambience := sound.TownMusic(s.farm.Town.ID), sound.TownAmbience(s.farm.Town.ID)
	switch {
	case s.farm.Dark():
		if music = sound.NightMusic; ambience == sound.Birds {
			ambience = sound.Crickets
		}
	case s.farm.AtHome() && s.farm.Day%3 != 0:
		// Most time is spent at home, so it has two pieces.
		music = sound.FieldMusic
	}
	if s.raining() {
		ambience = sound.Rain
	}
	s.env.Sound.Music(music)
	s.env.Sound.Ambience(ambience)
	if offset, present := s.train.offset(s.env.Ticks, len(s.host.Carriages())); present && offset != 0 {
		s.chuff(offset / trainRun)
	}
}

// chuff sounds a train that is under way, from -1 out of earshot on the left to 1 on the right.
func (s *Scene) chuff(side float64) {
	const ticksApart = 11
	if s.env.Ticks%ticksApart == 0 {
		s.env.Sound.PlayShot(sound.Shot{Effect: sound.Chuff, Pan: side, Far: math.Abs(side)})
	}
}

func (s *Scene) soundEvent(event farm.Event) {
	if e, worked := event.(farm.Worked); worked {
		s.env.Sound.PlayShot(mapview.Heard(jobSounds[e.Job], s.camera, view.Centre(e.Cell)))
	}
}

// soundRefusal follows the mark, which tells a mistake from a question.
func (s *Scene) soundRefusal() {
	if s.control.mark.refused {
		s.env.Sound.Play(sound.Refuse)
	} else {
		s.env.Sound.Play(sound.Select)
	}
}

// sounding is command for one that has a sound of its own.
func (s *Scene) sounding(effect sound.Effect, err error) bool {
	if err == nil {
		s.env.Sound.Play(effect)
	}
	return s.command(err)
}

func (s *Scene) footstep() sound.Effect {
	switch ground := s.farm.Map.At(s.farm.Hunter.From).Ground; {
	case ground == farm.BridgeX, ground == farm.BridgeY, ground == farm.Crossing, ground == farm.Rail:
		return sound.StepWood
	case ground == farm.Plaza:
		return sound.StepStone
	case s.farm.Town.Air == "snow":
		return sound.StepSnow
	case ground == farm.Sand, s.farm.Town.Air == "dust":
		return sound.StepSand
	case ground == farm.Grass, ground == farm.Meadow:
		return sound.StepGrass
	case s.raining():
		return sound.StepWater
	}
	return sound.StepDirt
}

func (s *Scene) soundLine(line farm.Line) {
	if line.Coins > 0 || line.Present.Count > 0 {
		s.env.Sound.Play(sound.Reward)
	}
}
