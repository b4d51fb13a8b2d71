// Package farm is the isometric scene: a field to work and a village to wander.
package farm

import (
	"errors"

	"homeward/assets"
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/farm"
	"homeward/world/grid"
)

const saveName = "farm"

var view = grid.Farm

// headHeight is how far above a cell's centre a caption clears whoever stands there.
const headHeight = 44

// Scene shows a farm.
type Scene struct {
	env    *game.Env
	farm   *farm.Game
	sheet  *gfx.Sheet
	camera *gfx.Camera

	ground  *mapview.Ground
	props   mapview.Props
	effects mapview.Effects
	control control
	pickups []pickup
	// light is the share of the day that is left, and purse the coins, as shown: both trail the rules.
	light, purse float64
	// roaming is set while the player has dragged the view away from the hunter.
	roaming bool
}

// New resumes the saved farm, or starts one.
func New(env *game.Env) game.Scene {
	rules := must(farm.LoadRules(assets.Files))
	var g *farm.Game
	resumed := store.Load(env.Store, saveName, func(save farm.Save) (err error) {
		g, err = farm.Restore(rules, save)
		return err
	})
	if !resumed {
		g = must(farm.New(rules, env.NewSeed()))
	}
	return show(env, g)
}

// must is for content, which is part of the program and checked by its tests.
func must[T *farm.Rules | *farm.Game](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func show(env *game.Env, g *farm.Game) *Scene {
	s := &Scene{env: env, farm: g, sheet: env.Art.Sheet("farm"), camera: gfx.NewCamera(&env.Display), purse: float64(g.Coins)}
	s.ground, s.light = mapview.NewGround(view, s.sheet, groundLayers...), s.daylight()
	s.camera.Limits = view.Extent(g.Map.Bounds()).Inset(-headHeight)
	s.followHunter()
	s.camera.Settle()
	return s
}

// Farm returns the game that the scene shows.
func (s *Scene) Farm() *farm.Game { return s.farm }

// Caption returns the words that were last shown over the map, while they are.
func (s *Scene) Caption() string { return s.effects.Saying() }

// Save implements game.Saver.
func (s *Scene) Save() { store.Save(s.env.Store, saveName, s.farm.Save()) }

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	if in.Pressed.Has(input.Back) {
		s.pause()
	}
	s.obey(&in)
	hunter := &s.farm.Hunter
	stood := hunter.From
	for _, event := range s.farm.Tick() {
		s.react(event)
	}
	if hunter.From != stood {
		s.footfall()
		s.env.Changed()
	}
	switch {
	case in.Pointer.Down && s.control.stroke != "":
		// The field must not slide under a finger that is working it.
		s.camera.Hold()
	case !s.roaming:
		s.followHunter()
	}
	if mapview.Steer(s.camera, in, s.env.Display) {
		s.roaming = true
	}
	s.effects.Update()
	s.light = gfx.Lerp(s.light, s.daylight(), .04)
}

func (s *Scene) daylight() float64 { return float64(s.farm.Daylight) / float64(s.farm.Rules.Daylight) }

// followHunter holds the view still while he works along the field, so that the next tap lands
// where it was aimed.
func (s *Scene) followHunter() {
	at := view.Project(s.farm.Hunter.Position())
	if s.control.fieldwork {
		screen := s.env.Display.Bounds()
		s.camera.Reveal(at, screen.Inset(screen.Dy()/4))
		return
	}
	s.camera.Follow(at.Sub(grid.V(0, 8)))
}

func (s *Scene) pause() {
	restart := func() {
		s.env.Switch(func() game.Scene {
			s.env.Changed()
			return show(s.env, must(farm.New(s.farm.Rules, s.env.NewSeed())))
		})
	}
	s.env.Open(menu.Pause(s.env, menu.Item{Key: "farm.new", Do: func() { s.env.Open(menu.Confirm(s.env, "farm.new", restart)) }}))
}

func (s *Scene) react(event farm.Event) {
	s.env.Changed()
	switch e := event.(type) {
	case farm.Refused:
		s.refuse(e.Reason, e.Cell)
	case farm.Spoke:
		s.env.Open(s.speech(e))
		if e.Reward > 0 {
			s.celebrate(e.Reward)
		}
	case farm.Worked:
		switch e.Job {
		case farm.Trade:
			s.env.Open(s.stall())
		case farm.Sleep:
			s.turnIn()
		case farm.Look:
			building := s.farm.Map.At(e.Cell).Building
			s.say(s.env.Lang.Get("farm.look."+building.ID), building.Door.Cell(), gfx.Cream)
		default:
			s.showChore(e)
		}
	}
}

// refuse answers a command that was not carried out, at the spot that it was for.
func (s *Scene) refuse(err error, cell grid.Cell) {
	s.control.mark = mark{cell, s.env.Ticks, true}
	if crop := s.farm.Map.At(cell).Plot; errors.Is(err, farm.Growing) {
		lang := s.env.Lang
		s.say(lang.Get("farm.nights-left", s.itemName(crop.Crop.ID), lang.Int(crop.Crop.Nights-crop.Nights)), cell, gfx.Cream)
		s.control.mark.refused = false
		return
	}
	s.say(s.reason(err), cell, gfx.Cream)
}

// reason puts a refusal into words. It is empty for nil.
func (s *Scene) reason(err error) string {
	if refusal, ok := errors.AsType[farm.Refusal](err); ok {
		return s.env.Lang.Get("farm.refusal." + string(refusal))
	}
	return ""
}

func (s *Scene) say(text string, cell grid.Cell, color gfx.Color) {
	s.effects.Say(text, view.Centre(cell).Sub(grid.V(0, headHeight/2)), color)
}

func (s *Scene) itemName(item farm.Item) string { return s.env.Lang.Get("farm.item." + string(item)) }

func (s *Scene) nameOf(resident string) string { return s.env.Lang.Get("farm." + resident + ".name") }
