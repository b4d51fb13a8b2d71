package tours_test

import (
	"image"
	"maps"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	cavescene "homeward/scenes/cave"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/grid"
)

// TestAKilledGameGoesOnFromItsLastAction gives no scene the chance of a last save.
func TestAKilledGameGoesOnFromItsLastAction(t *testing.T) {
	descent := func(p *pilot.Pilot) *cavescene.Scene { return pilot.Scene[*cavescene.Descent](p).Scene }
	t.Run("farm", func(t *testing.T) {
		killAfter(t, game.Farm, func(p *pilot.Pilot) { p.TapWorld(grid.Farm.Centre(grid.Cell{X: 12, Y: 14})); p.Wait(180) },
			func(p *pilot.Pilot) int { return pilot.Scene[*farmscene.Scene](p).Farm().Bag["turnip"] })
	})
	t.Run("frontier", func(t *testing.T) {
		killAfter(t, game.Frontier, func(p *pilot.Pilot) { p.Click("frontier.order.found"); p.ClickAt("frontier.name", 1) },
			func(p *pilot.Pilot) int { return len(tours.Pioneer{Pilot: p}.Scene().Viewer().Cities) })
	})
	t.Run("road", func(t *testing.T) {
		again := killAfter(t, game.Road, func(p *pilot.Pilot) { r := tours.Rider{Pilot: p}; r.Make(r.Play().Game().Level().Solution[0].Move) },
			func(p *pilot.Pilot) int { return tours.Rider{Pilot: p}.Play().Game().Moves() })
		if !(tours.Rider{Pilot: again}).Play().Paused() {
			t.Error("the horse does not wait")
		}
	})
	t.Run("cave", func(t *testing.T) {
		again := killAfter(t, game.Cave, func(p *pilot.Pilot) {
			c := tours.Caver{Pilot: p, Scene: descent(p)}
			c.TakeUp()
			s := scout.Scout{Game: c.Scene.Game(), Play: func(in cave.Input) { c.Follow([]cave.Input{in}) }}
			p.Check(s.Go("Map002"))
			c.Play(nil)
		}, func(p *pilot.Pilot) string { return descent(p).Game().Room.ID })
		if !again.Sees("menu.resume") {
			t.Error("the cave is not paused")
		}
	})
}

// killAfter acts in a new game, waits for the autosave, and returns a game that has started on what was stored by then.
func killAfter[T comparable](t *testing.T, route game.Route, act func(*pilot.Pilot), progress func(*pilot.Pilot) T) *pilot.Pilot {
	t.Helper()
	medium := store.Memory{}
	run := func(script func(*pilot.Pilot)) *pilot.Pilot {
		config := tours.Config(lang.English, image.Pt(1280, 720))
		config.Route, config.Medium = route, medium
		p, err := pilot.New(config, input.Mouse)
		if err == nil {
			err = p.Run(script)
		}
		if err != nil {
			t.Fatal(err)
		}
		p.Game.Env().Store.Flush()
		medium = maps.Clone(medium)
		return p
	}
	var before, after, resumed T
	run(func(p *pilot.Pilot) {
		before = progress(p)
		act(p)
		after = progress(p)
		p.Wait(60)
	})
	again := run(func(p *pilot.Pilot) { resumed = progress(p) })
	if before == after || resumed != after {
		t.Errorf("play went from %v to %v, and goes on from %v", before, after, resumed)
	}
	return again
}
