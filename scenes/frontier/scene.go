// Package frontier is the hex scene: explore, settle, learn and fight, against the computer or each other.
package frontier

import (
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
	env  *game.Env
	game *frontier.Game
	// viewer is the person whose knowledge is on the screen. All that is drawn comes from them.
	viewer *frontier.Player
	record record
	camera *gfx.Camera

	art      art
	props    mapview.Props
	effects  mapview.Effects
	playback playback
	control  control
	agenda   agenda
	table    table
	summary  summary
	minimap  atlas
	bulletin bulletin
}

// New resumes the saved game, or starts a standard one.
func New(env *game.Env) game.Scene {
	rules, err := frontier.LoadRules(assets.Files)
	if err != nil {
		panic(err) // the rules are part of the program
	}
	var g *frontier.Game
	if store.Load(env.Store, saveName, func(save frontier.Save) (err error) {
		if g, err = frontier.Restore(rules, save); err == nil && people(g) == 0 {
			err = fmt.Errorf("none of the game's %d seats is a person's", len(g.Players))
		}
		return err
	}) {
		return show(env, g)
	}
	return show(env, quickGame(env, rules))
}

// quickGame returns a standard game. The rare seed that has no room for its seats gives way to the next.
func quickGame(env *game.Env, rules *frontier.Rules) *frontier.Game {
	for {
		if g, err := frontier.New(rules, rules.Quick(env.NewSeed())); err == nil {
			return g
		}
	}
}

func show(env *game.Env, g *frontier.Game) *Scene {
	const rowPitch = 30
	s := &Scene{env: env, game: g, camera: mapview.NewCamera(&env.Display, rowPitch), art: loadArt(env.Art.Sheet("frontier"), g.Rules)}
	store.Load(env.Store, recordName, func(r record) error {
		if r.Best < 0 {
			return fmt.Errorf("the best score, %d, is below zero", r.Best)
		}
		s.record = r
		return nil
	})
	s.seat(lastPerson(g))
	if people(g) > 1 && !g.Over() {
		s.handOver(s.viewer)
	} else {
		s.openHeadlines()
	}
	env.Changed()
	return s
}

// seat puts a person before the screen, and forgets what was being shown to anyone else.
func (s *Scene) seat(p *frontier.Player) {
	s.viewer, s.control, s.effects = p, control{target: home(p), refusedAt: longAgo}, mapview.Effects{}
	s.bulletin = bulletin{}
	s.startPlayback()
	s.beginTurn()
	// The margin lets a hex on the edge come out from under the panels.
	s.camera.Limits = view.Extent(s.chart().Bounds()).Inset(-96)
	s.camera.Follow(view.Centre(s.control.target))
	s.camera.Settle()
}

// home is where the view opens if no unit needs orders.
func home(p *frontier.Player) grid.Cell {
	switch {
	case len(p.Cities) > 0:
		return p.Capital().At
	case len(p.Units) > 0:
		return p.Units[0].At
	}
	return p.Chart.Bounds().Max.Div(2)
}

// Game returns the game that the scene shows.
func (s *Scene) Game() *frontier.Game { return s.game }

// Viewer returns the person whose view is shown.
func (s *Scene) Viewer() *frontier.Player { return s.viewer }

// Caption returns the words that were last shown over the map, while they are.
func (s *Scene) Caption() string { return s.effects.Saying() }

func (s *Scene) chart() *frontier.Map { return s.viewer.Chart }

// myTurn reports whether the viewer may give commands.
func (s *Scene) myTurn() bool { return s.game.Active == s.viewer.ID && !s.game.Over() }

// ownCity returns the viewer's city on a hex, or nil.
func (s *Scene) ownCity(at grid.Cell) *frontier.City {
	if tile := s.chart().At(at); tile.Centre {
		return s.viewer.City(tile.City)
	}
	return nil
}

// ownUnit returns the viewer's unit on a hex, or nil.
func (s *Scene) ownUnit(at grid.Cell) *frontier.Unit {
	if u := s.viewer.UnitAt(at); u != nil && u.Owner == s.viewer.ID {
		return u
	}
	return nil
}

// Save implements game.Saver.
func (s *Scene) Save() {
	s.keepBest()
	store.Save(s.env.Store, saveName, s.game.Save())
	store.Save(s.env.Store, recordName, s.record)
}

// keepBest puts a finished game's score on record.
func (s *Scene) keepBest() {
	if s.game.Over() {
		s.record.Best = max(s.record.Best, s.game.Score(s.viewer).Total())
	}
}

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	s.obey(in)
	s.playOthers()
	s.play()
	s.moveOn(in)
	mapview.Steer(s.camera, in, s.env.Display)
	s.effects.Update()
}

// notNow is the scene's own refusal: the rules would take a command for whoever is active.
const notNow frontier.Refusal = "not-now"

// check is the rules' verdict on one of the viewer's commands.
func (s *Scene) check(c frontier.Command) error {
	if !s.myTurn() && !s.game.Over() {
		return notNow
	}
	return s.game.Check(c)
}

// do gives one of the viewer's commands, and reports whether it was done. A refusal is shown at a hex.
func (s *Scene) do(c frontier.Command, at grid.Cell) bool {
	err := s.check(c)
	var reports []frontier.Report
	if err == nil {
		reports, err = s.game.Do(c)
	}
	if err != nil {
		s.refuse(err, at)
		return false
	}
	s.learn(c)
	s.schedule(reports)
	s.follow(reports)
	s.env.Changed()
	return true
}

func (s *Scene) refuse(err error, at grid.Cell) {
	s.control.refused, s.control.refusedAt = at, s.env.Ticks
	s.say(s.reason(err), at, gfx.Cream)
}

func (s *Scene) say(text string, at grid.Cell, color gfx.Color) {
	const overhead = 36
	s.effects.Say(text, view.Centre(at).Sub(grid.V(0, overhead)), color)
}

// clearing returns the part of the screen that no panel covers.
func (s *Scene) clearing() image.Rectangle {
	const side, above, below = 56, 84, 100
	r := s.env.Display.Bounds()
	return image.Rect(side, above, r.Max.X-side, r.Max.Y-below)
}

// lookAt centres the view on a hex, unless it is in the clear already: a map that keeps still is easier to aim at.
func (s *Scene) lookAt(c grid.Cell) {
	if s.camera.ToScreen(view.Centre(c)).Round().In(s.clearing()) {
		s.camera.Hold()
	} else {
		s.camera.Follow(view.Centre(c))
	}
}

// jumpTo centres the view on a hex, and marks it.
func (s *Scene) jumpTo(c grid.Cell) {
	s.pick(nil)
	s.control.target = c
	s.camera.Follow(view.Centre(c))
	s.playback.beacon, s.playback.beaconAt = c, s.env.Ticks
}

func (s *Scene) pause() {
	s.env.Open(menu.Pause(s.env,
		menu.Item{Key: "frontier.tab.guide", Do: func() { s.openRealm(guideTab) }},
		menu.Item{Key: "frontier.new", Do: s.openSetup},
	))
}
