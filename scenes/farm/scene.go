// Package farm is the isometric scene: a field to work, seven towns to wander and the train between them.
package farm

import (
	"errors"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/farm"
	"homeward/world/grid"
)

var view = grid.Farm

// headHeight is how far above a cell's centre a caption clears whoever stands there.
const headHeight = 44

// Scene shows a farm.
type Scene struct {
	env  *game.Env
	farm *farm.Game
	host Host
	// sheet is the town's own over the one that all towns share.
	sheet, people, items *gfx.Sheet
	camera               *gfx.Camera

	ground  *mapview.Ground
	props   mapview.Props
	effects mapview.Effects
	control control
	pickups []pickup
	train   train
	tug     tug
	plan    fetePlan
	// holdable is the seeds and fixtures in the bag.
	holdable []farm.Item
	// light is the share of the day that is left, and purse the coins, as shown: both trail the rules.
	light, purse float64
	// gauge is the daylight that the bar shows. Unlike the light, it is full at dawn.
	gauge float64
	// downpour counts down the ticks of the rain that ends a drought.
	downpour int
	// roaming is set while the player has dragged the view away from the hunter.
	roaming bool
	// covered is set while a dialog is open.
	covered bool
	// yard is set while the town's yard is shown, and crossing on the way into or out of it.
	yard     *yardScene
	crossing bool
}

// Farm returns the game that the scene shows.
func (s *Scene) Farm() *farm.Game { return s.farm }

// Caption returns the words that were last shown over the map, while they are.
func (s *Scene) Caption() string { return s.effects.Saying() }

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	if s.followBout(); s.yard != nil {
		s.yard.Update(in)
		return
	}
	if in.Pressed.Has(input.Back) {
		s.pause()
	}
	s.obey(&in)
	hunter := &s.farm.Hunter
	stood := hunter.From
	for _, event := range s.host.Tick() {
		s.react(event)
	}
	if hunter.Walking() {
		s.train.hurry()
	}
	if hunter.From != stood {
		s.footfall()
		s.env.Sound.Play(s.footstep())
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
	s.downpour = max(0, s.downpour-1)
	s.light, s.gauge = gfx.Lerp(s.light, s.skylight(), .04), gfx.Lerp(s.gauge, s.daylight(), .04)
}

func (s *Scene) daylight() float64 { return float64(s.farm.Daylight) / float64(s.farm.FullDay()) }

func (s *Scene) pause() { s.env.Open(menu.Pause(s.env, s.host.Items()...)) }

func (s *Scene) react(event farm.Event) {
	s.soundEvent(event)
	s.env.Changed()
	switch e := event.(type) {
	case farm.Refused:
		s.refuse(e.Reason, e.Cell)
	case farm.Tugged:
		s.showTug(e)
	case farm.Obliged:
		s.showObliged(e)
	case farm.Bolted:
		s.showBolt(e)
	case farm.Spoke:
		s.speak(e.Who, e.Lines)
	case farm.Flourished:
		s.showGain(e)
	case farm.Worked:
		switch e.Job {
		case farm.Trade:
			s.env.Open(s.shop())
		case farm.Sleep:
			s.host.TurnIn()
		case farm.Travel:
			s.env.Open(s.station())
		case farm.Notice:
			s.env.Open(s.board())
		case farm.Play: // followBout goes in
		case farm.Look:
			building := s.farm.Map.At(e.Cell).Building
			s.say(s.env.Lang.Get("farm.look."+s.farm.Town.ID+"."+building.ID), building.Door.Cell(), gfx.Cream)
		default:
			if s.host.Enter(e.Job) {
				return
			}
			s.showChore(e)
			if e.Job == farm.Till && s.farm.Done[farm.Till] == 1 {
				s.env.Toast(s.env.Lang.Get("farm.lesson.sun"))
			}
		}
	}
}

// refuse answers a command that was not carried out, at the spot that it was for.
func (s *Scene) refuse(err error, cell grid.Cell) {
	lang, tile := s.env.Lang, s.farm.Map.At(cell)
	var text string
	switch {
	case errors.Is(err, farm.Growing):
		text = s.growing(tile.Plot)
	case errors.Is(err, farm.Working):
		text = lang.Get("farm.nights-left", s.itemName(tile.Batch), "1")
	case errors.Is(err, farm.NoInput):
		text = lang.Get("farm.takes", s.inputs(tile.Fixture))
	case errors.Is(err, farm.TooTough):
		text = s.giftFrom(s.farm.Rules.Debris[tile.Debris].Needs)
	default:
		text = s.reason(err)
	}
	// Asking after something that is coming along is no mistake.
	s.control.mark = mark{cell, s.env.Ticks, !errors.Is(err, farm.Growing) && !errors.Is(err, farm.Working)}
	s.say(text, cell, gfx.Cream)
	s.soundRefusal()
}

func (s *Scene) say(text string, cell grid.Cell, color gfx.Color) {
	s.effects.Say(text, view.Centre(cell).Sub(grid.V(0, headHeight/2)), color)
}

// command answers the result of a command that was given from a widget, and reports whether it was carried out.
func (s *Scene) command(err error) bool {
	if err != nil {
		s.env.Refuse(s.reason(err))
		return false
	}
	s.env.Changed()
	return true
}
