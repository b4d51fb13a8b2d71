package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"homeward/assets"
	"homeward/world"
	"homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/grid"
)

// playCave proves the rooms, plays the whole cave with its monsters, and then mashes buttons, once for each seed.
func playCave(t *trial) error {
	record := t.flags.String("record", "", "write the winning run to this `file` as a replay")
	quick := t.flags.Bool("quick", false, "leave out the proof of the rooms")
	if err := t.parse(3); err != nil {
		return err
	}
	rules, err := cave.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	if !*quick {
		if err := proveCave(t, rules); err != nil {
			return err
		}
	}
	t.printf("\nrun\tseconds\trooms\ttreasure\thearts lost\thaul")
	_, err = runCave(t, rules, "first trip", func(s *scout.Scout) error { return s.Trip(60 * cave.TicksPerSecond) })
	t.check("first trip", err)
	_, err = runCave(t, rules, "everything", takeEverything)
	t.check("everything", err)
	inputs, err := runCave(t, rules, "straight to the end", (*scout.Scout).Win)
	if t.check("straight to the end", err) && *record != "" {
		g, _ := cave.New(rules, cave.Alone) // runCave has just made one
		if err := os.WriteFile(*record, []byte(scout.Record(g, inputs)), 0o644); err != nil {
			return err
		}
	}
	for seed := range t.seeds.all() {
		t.check(fmt.Sprintf("seed %d", seed), mashCave(rules, seed))
	}
	return nil
}

func runCave(t *trial, rules *cave.Rules, name string, plan func(*scout.Scout) error) (inputs []cave.Input, err error) {
	g, err := cave.New(rules, cave.Alone)
	if err != nil {
		return nil, err
	}
	hurts := 0
	err = plan(&scout.Scout{Game: g, Play: func(in cave.Input) {
		inputs = append(inputs, in)
		if slices.ContainsFunc(g.Step(in), func(e cave.Event) bool { return e.Kind == cave.Hurt }) {
			hurts++
		}
	}})
	tally := g.Tally()
	t.printf("%s\t%d\t%d\t%d of %d\t%d\t%v", name, len(inputs)/cave.TicksPerSecond, tally.Rooms, tally.Treasure, tally.Treasures, hurts, g.Haul)
	return inputs, err
}

// takeEverything wins with every chest, gem and vein.
func takeEverything(s *scout.Scout) error {
	for {
		err := s.Fetch(func(t *cave.Thing) bool { return (t.Treasure() || t.Kind == cave.Vein) && t.Item != cave.Prize })
		if errors.Is(err, scout.ErrNothingLeft) {
			break
		}
		if err != nil {
			return err
		}
	}
	if err := s.Win(); err != nil {
		return err
	}
	if tally := s.Game.Tally(); tally.Treasure != tally.Treasures {
		return fmt.Errorf("found %d of %d treasures", tally.Treasure, tally.Treasures)
	}
	return nil
}

// mashCave presses random buttons for a minute from every door. Nobody may end up inside anything
// solid, and the save must load.
func mashCave(rules *cave.Rules, seed uint64) error {
	luck := world.NewRand(seed)
	for _, room := range rules.Rooms {
		for _, door := range room.Doors {
			g, err := scout.Entry{Room: room.ID, From: door.To}.Game(rules, cave.Abilities{Boots: luck.Chance(70), GreatPick: luck.Chance(50)})
			if err != nil {
				return err
			}
			g.Assist = luck.Chance(50)
			var in cave.Input
			for range 60 * cave.TicksPerSecond {
				if luck.Chance(12) {
					in = cave.Input(luck.IntN(int(2 * cave.Swing)))
				}
				g.Step(in)
				if err := embedded(g); err != nil {
					return err
				}
			}
			if _, err := cave.Restore(rules, g.Save()); err != nil {
				return err
			}
		}
	}
	return nil
}

func embedded(g *cave.Game) error {
	inside := func(b cave.Body) bool {
		for c := range grid.Cells(b.Box().Cells()) {
			if g.Tile(c).Solid() {
				return true
			}
		}
		return false
	}
	if inside(g.Hunter.Body) {
		return fmt.Errorf("%s: the hunter is in the rock at %v", g.Room.ID, g.Hunter.Pos.Cell())
	}
	for _, m := range g.Monsters {
		if m.State != cave.Gone && inside(m.Body) {
			return fmt.Errorf("%s: a monster is in the rock at %v", g.Room.ID, m.Pos.Cell())
		}
	}
	return nil
}
