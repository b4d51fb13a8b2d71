package main

import (
	"errors"
	"fmt"
	"runtime"

	"homeward/game"
	"homeward/game/input"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/journey"
)

// memory follows the Journey, and after each of its days leaves to look in on the other scenes.
// It presents a frame every few seconds of game time.
func (o options) memory(s *stage) error {
	const minute, frameEvery, reports = 60 * 60, 200, 12
	for range 3 {
		s.show(nil)
	}
	empty, err := resident()
	if err != nil {
		return err
	}
	p, err := begin(tours.Tour{})
	if err != nil {
		return err
	}
	env, window := p.Game.Env(), game.NewWindow(p.Game)
	rows, most, last := []string{"minute\tmost MB held\tlive MB on Go's heap", fmt.Sprintf("an empty game\t%.0f\t%.0f", float64(empty)/1e6, float64(liveHeap())/1e6)}, 0, o.minutes*minute
	p.PaintEvery = frameEvery
	p.Advance = func(devices *input.Devices) {
		p.Game.Step(devices)
		if env.Ticks%frameEvery == 0 && err == nil {
			s.show(window)
			var held int
			held, err = resident()
			most = max(most, held)
		}
		if env.Ticks%(last/reports) == 0 {
			rows, most = append(rows, fmt.Sprintf("%d\t%.0f\t%.0f", env.Ticks/minute, float64(most)/1e6, float64(liveHeap())/1e6)), 0
		}
	}
	playErr := p.Run(func(p *pilot.Pilot) {
		p.Click("title.journey")
		p.Click("journey.story.skip")
		for follower := tours.Follow(p); env.Ticks < last; {
			j := follower.Journey()
			day := j.Day()
			follower.PlayUntil("the day ends", func() bool { return j.Day() > day || j.Board.Errand == journey.LastRide })
			for _, route := range []game.Route{game.Title, game.Farm, game.Frontier, game.Road, game.Cave, game.Workshop, game.Journey} {
				env.Go(route)
				p.Wait(frameEvery)
			}
		}
	})
	return errors.Join(playErr, err, printTable(rows))
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
