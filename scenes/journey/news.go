package journey

import (
	"homeward/game"
	"homeward/game/sound"
	"homeward/world/farm"
	"homeward/world/journey"
)

// hear turns what has happened into toasts and tales.
func (s *Scene) hear() {
	j := s.game
	if j.Day() != s.day {
		s.day, s.wokeAt = j.Day(), s.env.Ticks
		for _, n := range j.Morning.Lines {
			s.voice(n)
		}
		s.tales = append(s.tales, s.report)
	}
	for _, n := range j.TakeNews() {
		switch {
		case s.voice(n), n.ID == "parcel", n.ID == "came-home":
		case n.ID == "found":
			s.tales = append(s.tales, func() game.Scene { return s.found(n) })
		default:
			s.env.Toast(s.say("news", n))
		}
	}
	if s.road != nil && !s.carterCame && s.carterWaits() {
		s.carterCame = true
		s.env.Open(s.carter())
	}
}

// voice has the cast speak of news that deserves it, and reports whether they do.
func (s *Scene) voice(n journey.News) bool {
	const quips = 6
	j, town := s.game, s.named("farm.town.", n.Town, "")
	switch n.ID {
	case "lantern":
		s.queue(s.line("odo", farm.Happy, "lantern"))
	case "deed":
		s.queue(remark{n.Lead.Who, farm.Calm, s.env.Lang.Get(n.Subject)})
	case "rival":
		s.meetBoss()
	case "rival-aim":
		if s.meetBoss(); s.see("aim/" + n.Town) {
			s.queue(s.line("boss", farm.Happy, "boss-aims", town, s.number(n.Count)))
		}
	case "tolled":
		s.queue(s.line("boss", farm.Happy, "boss-tolls", town))
	case "linked":
		s.tales = append(s.tales, func() game.Scene { return s.linked(n.Town) })
	case "sealed":
		// The Farm has stamped the seal itself.
		if seals := j.Farm.Seals(); seals > 1 {
			s.meetBoss()
			s.queue(s.line("boss", farm.Cross, "boss-"+s.number(min(quips, seals-1))))
		}
	default:
		return false
	}
	return true
}

// found announces a town and, on the map, shows it.
func (s *Scene) found(n journey.News) game.Scene {
	s.env.Sound.Play(sound.Reward)
	if s.frontier == nil {
		return s.speech(remark{"hunter", farm.Happy, s.say("news", n)})
	}
	return s.townCard(s.game.Town(n.Town), s.say("news", n))
}

func (s *Scene) meetBoss() {
	if s.see("boss") {
		s.queue(s.line("boss", farm.Calm, "boss-hello"))
	}
}

// welcome introduces a place on the first visit, and ends the story on the way back from the last ride.
func (s *Scene) welcome() {
	switch place := s.game.Place; {
	case s.game.Finished() && !s.seen("ending") && place != journey.AtRoad:
		s.env.Open(s.ending())
	case place == journey.AtRoad || place == journey.AtCave || !s.see(string(place)):
	case place == journey.AtFarm:
		s.queue(s.line("bram", farm.Happy, "farm"))
	default:
		s.queue(s.line("hunter", farm.Calm, "frontier"))
	}
}

func (s *Scene) queue(r remark) { s.tales = append(s.tales, func() game.Scene { return s.speech(r) }) }

// tell opens the next tale, once the hosted scene has nothing of its own to show.
func (s *Scene) tell() {
	if len(s.tales) > 0 && (s.farm != nil || s.frontier != nil && s.frontier.Resting() && s.env.Ticks-s.wokeAt > nightTicks) && s.env.Idle() {
		s.env.Open(s.tales[0]())
		s.tales = s.tales[1:]
	}
}
