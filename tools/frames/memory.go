package main

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"

	"homeward/game"
	"homeward/game/input"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/journey"
)

// held is bytes of memory. private leaves out files that are mapped into it, such as the renderer's code.
type held struct{ all, private int }

func (h held) row(name string) string {
	return fmt.Sprintf("%s\t%.0f\t%.0f\t%.0f", name, float64(h.all)/1e6, float64(h.private)/1e6, float64(liveHeap())/1e6)
}

// memory follows the Journey, and after each of its days leaves to look in on the other scenes.
// It presents the frames of each change of scene, and one every few seconds of game time.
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
	rows, most, last := []string{"minute\tmost MB held\tprivately\tlive MB on Go's heap", empty.row("an empty game")}, held{}, o.minutes*minute
	p.PaintEvery = frameEvery
	p.Advance = func(devices *input.Devices) {
		p.Game.Step(devices)
		if (env.Ticks%frameEvery == 0 || p.Game.Switching()) && err == nil {
			s.show(window)
			var now held
			now, err = resident()
			most = held{max(most.all, now.all), max(most.private, now.private)}
		}
		if env.Ticks%(last/reports) == 0 {
			rows, most = append(rows, most.row(strconv.Itoa(env.Ticks/minute))), held{}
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
