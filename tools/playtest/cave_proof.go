package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"homeward/world/cave"
	"homeward/world/cave/scout"
)

// outfit is a set of abilities, with all that a steady hand reaches in it.
type outfit struct {
	name      string
	abilities cave.Abilities
	chart     scout.Chart
}

// proveCave checks every room in each outfit: all that is meant for it is reached, nothing else is, and nothing traps.
func proveCave(t *trial, rules *cave.Rules) error {
	// Each outfit with the pick follows the same one without it.
	outfits := []outfit{
		{name: "nothing"},
		{name: "the pick alone", abilities: cave.Abilities{GreatPick: true}},
		{name: "boots", abilities: cave.Abilities{Boots: true}},
		{name: "boots and pick", abilities: cave.Abilities{Boots: true, GreatPick: true}},
	}
	t.printf("with\trooms\tways in\ttreasures and veins\tout of reach\tstates")
	for i := range outfits {
		o := &outfits[i]
		var withoutPick scout.Chart
		if o.abilities.GreatPick {
			withoutPick = outfits[i-1].chart
		}
		var err error
		if o.chart, err = scout.Steady().Chart(rules, o.abilities, withoutPick); err != nil {
			return err
		}
		var reached, barred, states int
		for j := range rules.Rooms {
			room := &rules.Rooms[j]
			meant, gated := o.claims(rules, room)
			t.check(room.ID+" with "+o.name, errors.Join(o.reaches(room, meant), o.barred(rules, room, gated), o.traps(rules, room)))
			reached += len(slices.DeleteFunc(meant, func(id string) bool { return rules.Room(id) != nil || id == cave.Outside }))
			barred += len(gated)
		}
		for _, survey := range o.chart.Surveys {
			states += survey.States
		}
		t.printf("%s\t%d\t%d\t%d\t%d\t%d", o.name, len(o.chart.First), len(o.chart.Surveys), reached, barred, states)
	}
	return nil
}

// admits reports whether the outfit is meant for a room. Those that need the pick lie beyond those that need the boots.
func (o *outfit) admits(room *cave.Outline) bool {
	return room.Needs == "" || o.abilities.Boots && o.abilities.Has(room.Needs)
}

// claims lists the ids of a room's neighbours and things: those meant for the outfit, and those that are not.
func (o *outfit) claims(rules *cave.Rules, room *cave.Outline) (meant, gated []string) {
	if !o.admits(room) {
		return nil, nil
	}
	claim := func(id string, allowed bool) {
		if allowed {
			meant = append(meant, id)
		} else {
			gated = append(gated, id)
		}
	}
	for _, door := range room.Doors {
		claim(door.To, door.To == cave.Outside || o.admits(rules.Room(door.To)))
	}
	for _, thing := range room.Things() {
		if thing.Treasure() || thing.Kind == cave.Vein {
			claim(thing.ID, o.abilities.Has(thing.Needs))
		}
	}
	return meant, gated
}

func (o *outfit) reaches(room *cave.Outline, meant []string) error {
	for _, id := range meant {
		if !slices.ContainsFunc(room.Doors, func(d cave.Door) bool { return o.chart.Surveys[scout.Entry{Room: room.ID, From: d.To}].Reached[id] }) {
			return fmt.Errorf("%s is out of reach", id)
		}
	}
	return nil
}

// barred makes sure that not even a nimble hand gets past the room's gates of ability. A neighbour
// whose door can be gone through is barred only if that leads no further than a shut gate.
func (o *outfit) barred(rules *cave.Rules, room *cave.Outline, gated []string) error {
	entry, reached := o.chart.First[room.ID]
	if len(gated) == 0 || !reached {
		return nil
	}
	g, err := entry.Game(rules, o.abilities)
	if err != nil {
		return err
	}
	nimble := scout.Nimble().Survey(&g.Stage)
	for _, id := range gated {
		if !nimble.Reached[id] {
			continue
		}
		if rules.Room(id) == nil {
			return fmt.Errorf("%s can be reached", id)
		}
		if g, err = (scout.Entry{Room: id, From: room.ID}).Game(rules, o.abilities); err != nil {
			return err
		}
		if beyond := scout.Nimble().Survey(&g.Stage).Reached; len(beyond) > 1 {
			return fmt.Errorf("%s can be entered", id)
		}
	}
	return nil
}

func (o *outfit) traps(rules *cave.Rules, room *cave.Outline) (first error) {
	for _, door := range room.Doors {
		entry := scout.Entry{Room: room.ID, From: door.To}
		if _, ok := o.chart.Surveys[entry]; ok {
			first = cmp.Or(first, o.chart.Trap(rules, entry))
		}
	}
	return first
}
