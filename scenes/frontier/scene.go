// Package frontier is the hex scene: explore the clouds, found cities and make them grow.
package frontier

import (
	"errors"
	"fmt"
	"image"

	"homeward/assets"
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const saveName, recordName = "frontier", "frontier-record"

var view = grid.Frontier

// record is what outlasts a game.
type record struct {
	Best    int      `json:"best"`
	Learned []lesson `json:"learned"`
}

// Scene shows a game of Frontier.
type Scene struct {
	env    *game.Env
	game   *frontier.Game
	record record
	camera *gfx.Camera

	art      art
	props    mapview.Props
	effects  mapview.Effects
	playback playback
	control  control
	agenda   agenda
}

// New resumes the saved game, or starts one.
func New(env *game.Env) game.Scene {
	rules, err := frontier.LoadRules(assets.Files)
	if err != nil {
		panic(err) // the rules are part of the program
	}
	var g *frontier.Game
	if !store.Load(env.Store, saveName, func(save frontier.Save) (err error) {
		if len(save.Players) > 1 {
			return fmt.Errorf("the game has %d players, not one", len(save.Players))
		}
		g, err = frontier.Restore(rules, save)
		return err
	}) {
		g = frontier.New(rules, env.NewSeed())
	}
	return show(env, g)
}

func show(env *game.Env, g *frontier.Game) *Scene {
	s := &Scene{env: env, game: g, camera: gfx.NewCamera(&env.Display), art: loadArt(env.Art.Sheet("frontier"), g.Rules)}
	store.Load(env.Store, recordName, func(r record) error {
		if r.Best < 0 {
			return fmt.Errorf("the best score, %d, is below zero", r.Best)
		}
		s.record = r
		return nil
	})
	home := s.home()
	s.control.target = home
	s.startPlayback(home)
	s.advance()

	// The margin lets a hex on the edge come out from under the panels.
	s.camera.Limits = view.Extent(s.chart().Bounds()).Inset(-48)
	const rowPitch = 30
	if env.Device == input.Touch && env.Display.Finger() > rowPitch && env.Display.Scale() > 1 {
		s.camera.Step(1, gfx.Middle(env.Display.Bounds()))
	}
	s.camera.Follow(view.Centre(s.control.target))
	s.camera.Settle()
	env.Changed()
	return s
}

// home is where the view opens if no unit needs orders.
func (s *Scene) home() grid.Cell {
	switch g := s.game; {
	case len(g.Cities) > 0:
		return g.Cities[0].At
	case len(g.Units) > 0:
		return g.Units[0].At
	}
	return s.chart().Bounds().Max.Div(2)
}

// Game returns the game that the scene shows.
func (s *Scene) Game() *frontier.Game { return s.game }

// Caption returns the words that were last shown over the map, while they are.
func (s *Scene) Caption() string { return s.effects.Saying() }

func (s *Scene) chart() *frontier.Map { return s.game.Player().Chart }

// Save implements game.Saver.
func (s *Scene) Save() {
	store.Save(s.env.Store, saveName, s.game.Save())
	store.Save(s.env.Store, recordName, s.record)
}

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	s.obey(in)
	s.play()
	s.moveOn(in)
	mapview.Steer(s.camera, in, s.env.Display)
	s.effects.Update()
}

// do gives a command. A refusal is shown at a hex.
func (s *Scene) do(c frontier.Command, at grid.Cell) {
	events, err := s.game.Do(c)
	if err != nil {
		s.refuse(err, at)
		return
	}
	s.learn(c)
	s.schedule(events)
	s.follow(events)
	if s.game.Outcome != frontier.Playing {
		s.record.Best = max(s.record.Best, s.game.Score().Total())
	}
	s.env.Changed()
}

func (s *Scene) refuse(err error, at grid.Cell) {
	s.control.refused, s.control.refusedAt = at, s.env.Ticks
	s.say(s.reason(err), at, gfx.Cream)
}

// reason puts a refusal into words. It is empty for nil.
func (s *Scene) reason(err error) string {
	if refusal, ok := errors.AsType[frontier.Refusal](err); ok {
		return s.text("why", string(refusal))
	}
	return ""
}

// text returns the words for a piece of content.
func (s *Scene) text(kind, id string, args ...string) string {
	return s.env.Lang.Get("frontier."+kind+"."+id, args...)
}

func (s *Scene) say(text string, at grid.Cell, color gfx.Color) {
	const overhead = 36
	s.effects.Say(text, view.Centre(at).Sub(grid.V(0, overhead)), color)
}

// lookAt brings a hex into the part of the screen that no panel covers.
func (s *Scene) lookAt(c grid.Cell) {
	size := s.env.Display.Bounds().Size()
	s.camera.Reveal(view.Centre(c), image.Rect(size.X/4, size.Y*2/5, size.X*3/4, size.Y*3/5))
}

func (s *Scene) pause() {
	s.env.Open(menu.Pause(s.env, menu.Item{Key: "frontier.new", Do: func() { s.env.Open(menu.Confirm(s.env, "frontier.new", s.restart)) }}))
}

func (s *Scene) restart() {
	s.env.Switch(func() game.Scene { return show(s.env, frontier.New(s.game.Rules, s.env.NewSeed())) })
}
