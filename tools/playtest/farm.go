package main

import (
	"errors"
	"fmt"
	"reflect"

	"homeward/assets"
	"homeward/world/farm"
	"homeward/world/grid"
)

// playFarm has a diligent farmer meet every request, and checks each night's save.
func playFarm(t *trial) error {
	if err := t.parse(10); err != nil {
		return err
	}
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	t.printf("seed\tdays\tminutes\tcoins\tharvested\tgathered")
	for seed := range t.seeds.all() {
		g, err := farm.New(rules, seed)
		if err != nil {
			return err
		}
		f := farmer{Game: g}
		t.check(fmt.Sprint("seed ", seed), f.meetEveryRequest())
		t.printf("%d\t%d\t%.1f\t%d\t%d\t%d", seed, g.Day, float64(f.ticks)/3600, g.Coins, g.Done[farm.Harvest], g.Done[farm.Gather])
	}
	return nil
}

type farmer struct {
	*farm.Game
	ticks int
}

func (f *farmer) meetEveryRequest() error {
	const mostDays = 60
	for f.Day <= mostDays {
		f.doAll(farm.Harvest)
		f.doAll(farm.Water)
		f.visit()
		request, _ := f.Request()
		if request == nil {
			return nil
		}
		f.shop(request)
		f.plant()
		f.doAll(farm.Gather)
		f.follow(f.Tap(f.Building(farm.Sleep).At.Cell()))
		f.Sleep()
		if restored, err := farm.Restore(f.Rules, f.Save()); err != nil || !reflect.DeepEqual(restored.Save(), f.Save()) {
			return errors.Join(fmt.Errorf("the save of day %d does not load as it was", f.Day), err)
		}
	}
	return fmt.Errorf("a request is still open after %d days", mostDays)
}

// follow waits for a command to be carried out, and reports whether it was accepted.
func (f *farmer) follow(err error) bool {
	for ; !f.Hunter.Idle(); f.ticks++ {
		f.Tick()
	}
	return err == nil
}

func (f *farmer) cellsFor(job farm.Job) (cells []grid.Cell) {
	for cell := range f.Map.All() {
		if offered, err := f.JobAt(cell); offered == job && err == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (f *farmer) doAll(job farm.Job) {
	for _, cell := range f.cellsFor(job) {
		f.follow(f.Queue(cell, job))
	}
}

func (f *farmer) visit() {
	for {
		request, _ := f.Request()
		if request == nil || !f.HasNews(f.Resident(request.From)) || !f.follow(f.TalkTo(f.Resident(request.From))) {
			return
		}
	}
}

// shop sells what is spare, and buys seeds of what is asked for, or of the first crop while that is forage.
func (f *farmer) shop(request *farm.Request) {
	f.follow(f.Tap(f.Building(farm.Trade).At.Cell()))
	_ = f.SellSpare() // there may be nothing to sell
	crop := f.Rules.Crop(request.Item)
	if crop == nil {
		crop = &f.Rules.Crops[0]
	}
	coming := f.Goods[crop.ID] + f.Seeds[crop.ID]
	for _, tile := range f.Map.All() {
		if tile.Plot.Crop == crop {
			coming++
		}
	}
	for coming < request.Count && f.Buy(crop.ID) == nil {
		coming++
	}
}

func (f *farmer) plant() {
	for _, cell := range append(f.cellsFor(farm.Sow), f.cellsFor(farm.Till)...) {
		for _, job := range []farm.Job{farm.Till, farm.Sow, farm.Water} {
			if f.Seeds[f.Seed] > 0 || job == farm.Water {
				f.follow(f.Queue(cell, job))
			}
		}
	}
}
