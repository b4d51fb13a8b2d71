package journey

import (
	"slices"

	"homeward/game"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/journey"
)

// hear turns what has happened into toasts and tales.
func (s *Scene) hear() {
	j := s.game
	if j.Day() != s.day {
		s.day, s.wokeAt, s.errand, s.invited = j.Day(), s.env.Ticks, errand{}, ""
		s.outlook.stale = true
		for _, n := range j.Morning.Lines {
			if n.ID != "found" { // the report leads to it
				s.announce(n)
			}
		}
		s.tales = append(s.tales, s.report, s.receive)
	}
	news := j.TakeNews()
	findsTown := slices.ContainsFunc(news, func(n journey.News) bool { return n.ID == "found" })
	for _, n := range news {
		if n.ID == "halt" && findsTown {
			continue // it would steal the town's moment, and the goals offer it later
		}
		if !s.announce(n) && n.ID != "parcel" && n.ID != "came-home" {
			s.env.Toast(s.say("news", n))
		}
	}
	if s.outlook.hungry && s.frontier != nil && len(s.tales) == 0 && !s.seen("hungry") {
		s.queueOnce("hungry", s.line("nari", farm.Calm, "hungry"))
	}
	if s.road != nil && !s.carterCame && s.carterWaits() {
		s.carterCame = true
		s.env.Open(s.carter())
	}
}

// untold is how the save remembers news whose tale is waiting.
func untold(id, town string) string { return "untold/" + id + "/" + town }

// announce is voice, with a note in the save until the tale has been told.
func (s *Scene) announce(n journey.News) bool {
	if !s.voice(n) {
		return false
	}
	key := untold(n.ID, n.Town)
	s.see(key)
	s.tales = append(s.tales, func() game.Scene {
		s.game.Seen = slices.DeleteFunc(s.game.Seen, func(id string) bool { return id == key })
		s.env.Changed()
		return nil
	})
	return true
}

// recall queues again the tales that were waiting when the journey was saved.
func (s *Scene) recall() {
	j := s.game
	news := []journey.News{{ID: "lantern"}, {ID: "rival"}, {ID: "idle"}, {ID: "took-over"}}
	if aim, days := j.Race(); aim != nil {
		news = append(news, j.AimNews(aim, days))
	}
	for _, t := range j.Towns {
		news = append(news, journey.News{ID: "found", Town: t.ID}, journey.News{ID: "tolled", Town: t.ID}, journey.News{ID: "linked", Town: t.ID},
			journey.News{ID: "outran", Town: t.ID})
	}
	for _, town := range j.Rules.Farm.Towns {
		news = append(news, journey.News{ID: "sealed", Town: town.ID})
		if deed, open := j.OpenDeed(town); open {
			request, _ := j.Farm.Request(town)
			news = append(news, journey.News{ID: "deed", Town: town.ID, Subject: "journey.asks." + deed.ID, Lead: journey.Lead{Who: request.From}})
		}
	}
	for _, t := range j.Towns {
		news = append(news, j.Loan(t))
	}
	if wages := j.Wages(); wages > 0 {
		news = append(news, journey.News{ID: "wages", Count: wages})
	}
	for _, n := range news {
		if s.seen(untold(n.ID, n.Town)) {
			s.announce(n)
		}
	}
}

// voice has the cast speak of news that deserves it, and reports whether they do.
func (s *Scene) voice(n journey.News) bool {
	const quips, rises, threats = 6, 4, 3
	j, town, fee := s.game, s.named("farm.town.", n.Town, ""), s.number(s.game.Rules.Rival.Junction)
	switch n.ID {
	case "lantern":
		s.queue(s.line("odo", farm.Happy, "lantern"))
	case "idle":
		s.queueOnce(n.ID, s.line("nari", farm.Calm, "idle"))
	case "took-over":
		s.queue(s.line("boss", farm.Happy, "took-over"))
	case "dash":
		s.meetBoss()
		s.queueOnce("aim/"+n.Town, s.line("boss", farm.Happy, "boss-dash-"+n.Town, town, s.number(n.Count), s.number(j.Rules.Rival.Wager)))
	case "outran":
		s.queue(s.line("boss", farm.Cross, "boss-outran-"+n.Town, s.number(j.Rules.Rival.Wager)))
	case "deed", "lent":
		s.queue(remark{n.Lead.Who, farm.Calm, s.env.Lang.Get(n.Subject)})
	case "wages":
		rise := s.number(min(rises, len(slices.Compact(slices.Clone(j.Rules.Wages[:min(j.Ordered()+1, len(j.Towns))])))-1))
		s.queueOnce("wages/"+rise, s.line("carter", farm.Calm, "wages-"+rise, s.number(n.Count)))
	case "rival":
		s.meetBoss()
	case "rival-aim":
		s.meetBoss()
		s.queueOnce("aim/"+n.Town, s.line("boss", farm.Happy, "boss-aims-"+s.number(1+j.Ordered()%threats), town, s.number(n.Count), fee))
	case "found":
		s.tales = append(s.tales, func() game.Scene { return s.found(n) })
		if crops := s.cropsFor(n.Town); crops != "" && j.Ordered() > 0 {
			s.queueOnce("seed-ahead", s.line("bram", farm.Happy, "seed-ahead", town, crops))
		}
	case "halt":
		if _, stops := j.Stops(); stops > 0 {
			s.explainHalts()
		}
		s.tales = append(s.tales, func() game.Scene { return s.visited(n) })
	case "tolled":
		s.queue(s.line("boss", farm.Happy, "boss-tolls", town, fee, s.number(j.Rules.Rival.Toll)))
	case "linked":
		s.tales = append(s.tales, func() game.Scene { return s.linked(n.Town) })
	case "sealed":
		// The Farm has stamped the seal itself.
		s.tales = append(s.tales, func() game.Scene { return s.climax(n.Town) })
		if seals := j.Farm.Seals(); seals > 1 {
			s.meetBoss()
			s.queue(s.line("boss", farm.Cross, "boss-"+s.number(min(quips, seals-1))))
		}
		if j.Farm.Seals() >= fairSeals {
			s.queueOnce("fair", s.line("nari", farm.Happy, "fair"))
		}
	default:
		return false
	}
	return true
}

// cropsFor lists the crops that a town will ask for.
func (s *Scene) cropsFor(town string) string {
	rules := s.game.Rules.Farm
	return s.goods(0, slices.DeleteFunc(s.game.Later(rules.Town(town)), func(need farm.Stack) bool { return rules.Entry(need.Item).Crop == nil })...)
}

// found announces a town and shows it, or away from the map offers to.
func (s *Scene) found(n journey.News) game.Scene {
	s.env.Sound.Play(sound.Reward)
	if s.frontier == nil {
		look := ui.Button{Key: "journey.town.look", Icon: "icon/map", Kind: ui.Main}
		return s.offer(s.say("news", n), s.line("hunter", farm.Happy, "found", s.townName(n.Town)), look, func() { s.showTown(s.game.Town(n.Town)) })
	}
	return s.townCard(s.game.Town(n.Town), s.say("news", n))
}

func (s *Scene) meetBoss() { s.queueOnce("boss", s.line("boss", farm.Calm, "boss-hello")) }

// welcome introduces a place on the first visit, and ends the story on the way back from the last ride.
func (s *Scene) welcome() {
	switch place := s.game.Place; {
	case s.game.Finished() && !s.seen("ending") && place != journey.AtRoad:
		s.env.Open(s.ending())
	case place == journey.AtRoad || place == journey.AtCave || s.seen(string(place)):
	case place == journey.AtFarm:
		s.queueOnce(string(place), s.line("bram", farm.Happy, "farm"))
	default:
		s.queueOnce(string(place), s.line("hunter", farm.Calm, "frontier"))
	}
}

func (s *Scene) queue(r remark) { s.tales = append(s.tales, func() game.Scene { return s.speech(r) }) }

// queueOnce queues a remark that a journey hears only once.
func (s *Scene) queueOnce(id string, r remark) {
	s.tales = append(s.tales, func() game.Scene {
		if !s.see(id) {
			return nil
		}
		return s.speech(r)
	})
}

// tell opens the next tale, once the hosted scene has nothing of its own to show and the hunter is not on his way somewhere.
func (s *Scene) tell() {
	quiet := s.farm != nil && s.game.Farm.Hunter.Idle() && !s.farm.InYard() || s.frontier != nil && s.frontier.Resting() && s.env.Ticks-s.wokeAt > nightTicks
	for quiet && len(s.tales) > 0 && s.env.Idle() {
		tale := s.tales[0]()
		if s.tales = s.tales[1:]; tale != nil {
			s.env.Open(tale)
			return
		}
	}
}
