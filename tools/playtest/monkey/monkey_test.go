package monkey_test

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/farm"
	"homeward/tools/playtest/monkey"
)

func TestNothingBreaksFromAnyStart(t *testing.T) {
	troop := monkey.NewTroop(1500)
	for seed := range uint64(troop.Starts()) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			if _, err := troop.Play(seed); err != nil {
				t.Errorf("playtest monkey -inputs %d -seeds %d: %v", troop.Inputs, seed, err)
			}
		})
	}
}

func TestASeedRepeatsItself(t *testing.T) {
	troop := monkey.NewTroop(500)
	first, _ := troop.PlayOn(store.Memory{}, game.Frontier, 1)
	again, _ := troop.PlayOn(store.Memory{}, game.Frontier, 1)
	if !reflect.DeepEqual(first, again) || len(first["frontier"].Pressed) == 0 {
		t.Errorf("%+v, and then %+v", first["frontier"], again["frontier"])
	}
}

func TestEachKindOfFaultIsNoticed(t *testing.T) {
	trap := game.Dialog(func(*ui.UI) {})
	for want, sabotage := range map[string]func(*game.Game){
		"the horse has bolted": func(*game.Game) { panic("the horse has bolted") },
		"the catalogue has":    func(g *game.Game) { g.Env().Lang.Get("no.such") },
		"fits its box":         func(g *game.Game) { g.Widgets().Label(image.Rect(0, 0, 1, 1), "wide", gfx.Pen{}) },
		"leads out":            func(g *game.Game) { g.Env().Open(trap) },
		"cave.json":            func(g *game.Game) { store.Save(g.Env().Store, "cave", "no game") },
		"-1 coins": func(g *game.Game) {
			if s, ok := g.Scene().(*farm.Scene); ok {
				s.Farm().Coins = -1
			}
		},
	} {
		troop := monkey.NewTroop(500)
		troop.Draw = sabotage
		if _, err := troop.PlayOn(store.Memory{}, game.Farm, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
