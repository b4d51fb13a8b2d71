package main

import (
	"fmt"
	"io"
	"log"
	"maps"
	"slices"

	"homeward/tools/playtest/monkey"
)

// playMonkey sends random input through the real scenes. By default it takes each start once.
func playMonkey(t *trial) error {
	troop := monkey.NewTroop(0)
	t.flags.IntVar(&troop.Inputs, "inputs", 10_000, "the `number` of inputs for each seed")
	if err := t.parse(uint64(troop.Starts())); err != nil {
		return err
	}
	log.SetOutput(io.Discard) // the game logs each file that it refuses
	type run struct {
		seed  uint64
		tally monkey.Tally
		err   error
	}
	var runs []*run
	for seed := range t.seeds.all() {
		runs = append(runs, &run{seed: seed})
	}
	sideBySide(runs, func(r *run) { r.tally, r.err = troop.Play(r.seed) })

	tally := monkey.Tally{}
	for _, r := range runs {
		tally.Add(r.tally)
		t.check(fmt.Sprint("seed ", r.seed), r.err)
	}
	all := monkey.Tally{}
	t.printf("scene\tinputs\tticks\twidgets seen\tpressed")
	row := func(name string, f *monkey.Figures) {
		t.printf("%s\t%d\t%d\t%d\t%d", name, f.Inputs, f.Ticks, len(f.Seen), len(f.Pressed))
	}
	for _, scene := range slices.Sorted(maps.Keys(tally)) {
		row(scene, tally[scene])
		all.Add(monkey.Tally{"all": tally[scene]})
	}
	for name, figures := range all {
		row(name, figures)
	}
	return nil
}
