package farm

import (
	"errors"
	"slices"
	"strings"

	"homeward/game/gfx"
	"homeward/world/farm"
)

// reason puts a refusal into words. It is empty for nil.
func (s *Scene) reason(err error) string {
	if refusal, ok := errors.AsType[farm.Refusal](err); ok {
		return s.env.Lang.Get("farm.refusal." + string(refusal))
	}
	return ""
}

func (s *Scene) itemName(item farm.Item) string {
	if entry := s.farm.Rules.Entry(item); entry.Kind == farm.KindSeed {
		return s.env.Lang.Get("farm.seeds", s.itemName(entry.Crop.ID))
	}
	return s.env.Lang.Get("farm.item." + string(item))
}

func (s *Scene) stackName(stack farm.Stack) string {
	return s.env.Lang.Get("farm.stack", s.itemName(stack.Item), s.env.Lang.Int(stack.Count))
}

// progress says how many of a stack the hunter has.
func (s *Scene) progress(need farm.Stack) string {
	lang := s.env.Lang
	return lang.Get("farm.progress", s.itemName(need.Item), lang.Int(s.farm.Bag[need.Item]), lang.Int(need.Count))
}

// inputs lists what a machine takes.
func (s *Scene) inputs(machine *farm.Fixture) string {
	var names []string
	for _, batch := range machine.Batches {
		names = append(names, s.stackName(batch.Stack))
	}
	return strings.Join(names, " / ")
}

func (s *Scene) perkName(perk farm.Perk) string { return s.env.Lang.Get("farm.perk." + string(perk)) }

// giftFrom says where a town's gift is to be had.
func (s *Scene) giftFrom(perk farm.Perk) string {
	towns := s.farm.Rules.Towns
	giver := towns[slices.IndexFunc(towns, func(t *farm.Town) bool { return t.Gift == perk })]
	return s.env.Lang.Get("farm.needs", s.perkName(perk), s.townName(giver))
}

func (s *Scene) townName(town *farm.Town) string { return s.env.Lang.Get("farm.town." + town.ID) }

func (s *Scene) nameOf(resident string) string { return s.env.Lang.Get("farm." + resident + ".name") }

func (s *Scene) picture(item farm.Item) gfx.Sprite { return s.items.Sprite("item/" + string(item)) }

func (s *Scene) portrait(resident string, mood farm.Mood) gfx.Sprite {
	return s.env.Art.Sheet("portraits").Clip(resident).At(0, int(mood)).Body
}
