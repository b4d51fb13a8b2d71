package journey

import (
	"errors"
	"strings"

	"homeward/game/gfx"
	frontierscene "homeward/scenes/frontier"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/journey"
)

// say words a goal or a piece of news. Some have shorter words for when the hunter is in their town,
// and those may have others for one item. Some have longer words for when they take a train ride, are part of a whole,
// stand for several, or name a wait.
func (s *Scene) say(kind string, n journey.Note) string {
	key := "journey." + kind + "." + n.ID
	if here := key + "-here"; s.game.Place == journey.AtFarm && n.Town == s.game.Farm.Town.ID && s.env.Lang.Has(here) {
		key = here
	}
	where := s.where(n)
	if away := key + "-away"; n.Lead.Town != "" && n.Lead.Town != s.game.Farm.Town.ID && s.env.Lang.Has(away) {
		key, where = away, s.townName(n.Lead.Town)
	}
	if part := key + "-part"; n.Whole > n.Count && s.env.Lang.Has(part) {
		key = part
	}
	if several := key + "-several"; n.Count > 1 && s.env.Lang.Has(several) {
		key = several
	}
	if sooner := key + "-sooner"; n.Nights > 0 && s.env.Lang.Has(sooner) {
		key = sooner
	}
	if byItem := key + "-" + string(n.Item); s.env.Lang.Has(byItem) {
		key = byItem
	}
	who := "" // an animal has no name
	if name := "farm." + n.Lead.Who + ".name"; s.env.Lang.Has(name) {
		who = s.env.Lang.Get(name)
	}
	return s.env.Lang.Get(key,
		where, s.named("farm.item.", string(n.Item), ""), s.number(n.Count), who, s.named("", n.Subject, ""), s.number(n.Whole),
		s.number(n.Price), s.number(n.Nights), s.number(n.Boards))
}

// where names a note's town, or else the city that it leads to, if it has either.
func (s *Scene) where(n journey.Note) string {
	if n.Town == "" && n.Lead.Place == journey.AtFrontier && n.Lead.HasCell {
		if city, ok := s.game.Frontier.Players[journey.You].CityAt(n.Lead.Cell); ok {
			return frontierscene.CityName(s.env.Lang, city.Name, city.Ordinal)
		}
	}
	return s.named("farm.town.", n.Town, "")
}

// reasons words a goal's purpose, in full and more briefly. Both are empty if there is none.
func (s *Scene) reasons(p journey.Purpose) [2]string {
	if p.End == "" {
		return [2]string{}
	}
	if race, days := s.game.Race(); race != nil && s.races(p, race) {
		if item := s.named("farm.item.", string(p.Item), ""); item != "" {
			return [...]string{s.env.Lang.Get("journey.for.via", s.raceTag(days), item), s.env.Lang.Get("journey.for.item", item)}
		}
		return [...]string{s.env.Lang.Get("journey.for.race", s.townName(race.ID), s.number(days)), s.raceTag(days)}
	}
	end := s.env.Lang.Get("journey.for."+string(p.End), s.named("farm.town.", p.Town, ""))
	switch {
	case p.End == journey.ForSettler && p.More:
		return [...]string{s.env.Lang.Get("journey.for.settler-and-request"), s.env.Lang.Get("journey.for.more", s.env.Lang.Get("journey.for.settler-brief"))}
	case p.End == journey.ForSettler:
		return [...]string{end, s.env.Lang.Get("journey.for.settler-brief")}
	case p.More:
		return [...]string{s.env.Lang.Get("journey.for.more", end), s.env.Lang.Get("journey.for.more", s.named("farm.town.", p.Town, ""))}
	case p.Item == "":
		return [...]string{end, s.named("farm.town.", p.Town, "")}
	}
	item := s.named("farm.item.", string(p.Item), "")
	return [...]string{s.env.Lang.Get("journey.for.via", end, item), s.env.Lang.Get("journey.for.item", item)}
}

// races reports whether a purpose is a town's line, or the seal whose gift that line waits for.
func (s *Scene) races(p journey.Purpose, t *journey.Town) bool {
	giver := s.game.Giver(t)
	return p.End == journey.ForLine && p.Town == t.ID || p.End == journey.ForSeal && giver != nil && p.Town == giver.ID
}

func (s *Scene) raceTag(days int) string {
	return s.env.Lang.Get("journey.for.race-brief", s.number(days))
}

// named returns the text for an id, or nothing if the id is empty.
func (s *Scene) named(before, id, after string) string {
	if id == "" {
		return ""
	}
	return s.env.Lang.Get(before + id + after)
}

func (s *Scene) number(n int) string { return s.env.Lang.Int(n) }

func (s *Scene) townName(id string) string { return s.env.Lang.Get("farm.town." + id) }

func (s *Scene) picture(item farm.Item) gfx.Sprite { return s.items.Sprite("item/" + string(item)) }

// goods lists a sum, unless it is 0, and some stacks.
func (s *Scene) goods(coins int, stacks ...farm.Stack) string {
	var parts []string
	if coins > 0 {
		parts = append(parts, s.env.Lang.Get("farm.coins", s.number(coins)))
	}
	for _, stack := range stacks {
		if stack.Count > 0 {
			parts = append(parts, s.env.Lang.Get("farm.stack", s.named("farm.item.", string(stack.Item), ""), s.number(stack.Count)))
		}
	}
	return strings.Join(parts, ", ")
}

// reason puts a refusal into words. It is empty for nil.
func (s *Scene) reason(err error) string {
	if refusal, ok := errors.AsType[journey.Refusal](err); ok {
		return s.env.Lang.Get("journey.why." + string(refusal))
	}
	if refusal, ok := errors.AsType[farm.Refusal](err); ok {
		return s.env.Lang.Get("farm.refusal." + string(refusal))
	}
	if refusal, ok := errors.AsType[frontier.Refusal](err); ok {
		return s.env.Lang.Get("frontier.why." + string(refusal))
	}
	return ""
}

// objection returns why a command would be refused, if it would.
func (s *Scene) objection(c journey.Command) string { return s.reason(s.game.Check(c)) }
