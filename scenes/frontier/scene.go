// Package frontier is the hex scene: explore, settle, learn and fight, against the computer or each other.
package frontier

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
)

var view = grid.Frontier

// Scene shows a game of Frontier.
type Scene struct {
	env  *game.Env
	game *frontier.Game
	host Host
	// viewer is the person whose knowledge is on the screen. All that is drawn comes from them.
	viewer *frontier.Player
	record record
	camera *gfx.Camera

	art      art
	window   window
	props    mapview.Props
	effects  mapview.Effects
	playback playback
	control  control
	// noted is where this tick's tips and alerts lie over the map.
	noted    image.Rectangle
	agenda   agenda
	table    table
	summary  summary
	minimap  atlas
	bulletin bulletin
	greeting greeting
	pointing pointing
	// chronicle is the news since the viewer sat down, newest first.
	chronicle []datedAlert
	// trespassers holds the seats whose fighters were last announced to be on the viewer's land.
	trespassers frontier.PlayerSet
}

// seat puts a person before the screen, and forgets what was being shown to anyone else.
func (s *Scene) seat(p *frontier.Player) {
	s.viewer, s.control, s.effects = p, control{target: home(p), refusedAt: longAgo}, mapview.Effects{}
	s.bulletin, s.greeting, s.chronicle, s.trespassers = bulletin{}, greeting{}, nil, 0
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

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	s.bulletin.left, s.greeting.left = max(0, s.bulletin.left-1), max(0, s.greeting.left-1)
	s.obey(in)
	s.playOthers()
	s.govern()
	s.play()
	s.moveOn(in)
	s.uncoverSpot(in)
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
	return s.host.Check(c)
}

// do gives one of the viewer's commands, and reports whether it was done. A refusal is shown at a hex.
func (s *Scene) do(c frontier.Command, at grid.Cell) bool {
	err := s.check(c)
	var reports []frontier.Report
	if err == nil {
		reports, err = s.host.Do(c)
	}
	if err != nil {
		s.refuse(err, at)
		return false
	}
	s.learn(c)
	s.env.Sound.Fallback(sound.Click)
	s.Show(reports)
	s.env.Changed()
	return true
}

func (s *Scene) refuse(err error, at grid.Cell) {
	s.control.refused, s.control.refusedAt = at, s.env.Ticks
	s.say(s.reason(err), at, gfx.Cream)
	s.env.Sound.Play(sound.Refuse)
}

func (s *Scene) say(text string, at grid.Cell, color gfx.Color) {
	s.effects.Say(text, s.captionSpot(at), color)
}

// captionSpot returns where words about a hex start to rise: over it, or under it if they would end up behind the top bar and its first note.
func (s *Scene) captionSpot(at grid.Cell) grid.Vec {
	const overhead, underfoot, highest = 36, 42, 84
	if over := view.Centre(at).Sub(grid.V(0, overhead)); s.camera.ToScreen(over).Y >= highest {
		return over
	}
	return view.Centre(at).Add(grid.V(0, underfoot/s.camera.Zoom()))
}

// clearing returns the part of the screen that no panel covers.
func (s *Scene) clearing() image.Rectangle {
	const side, above, below = 56, 84, 100
	r := s.env.Display.Safe()
	return image.Rect(side, above, r.Max.X-side, r.Max.Y-below)
}

func (s *Scene) inTheClear(c grid.Cell) bool {
	const margin = 28 // room for a figure
	at, screen := s.camera.ToScreen(view.Centre(c)).Round(), s.env.Display.Safe()
	underMinimap := at.X > screen.Max.X-minimapWidth-margin && at.Y < s.clearing().Min.Y+minimapHeight-margin/2
	return at.In(s.clearing()) && !underMinimap
}

// lookAt centres the view on a hex, unless it is in the clear already: a map that keeps still is easier to aim at.
func (s *Scene) lookAt(c grid.Cell) {
	if s.inTheClear(c) {
		s.camera.Hold()
	} else {
		s.camera.Follow(view.Centre(c))
	}
}

// JumpTo centres the view on a hex, and marks it.
func (s *Scene) JumpTo(c grid.Cell) {
	s.pick(nil)
	s.control.target = c
	s.camera.Follow(view.Centre(c))
	s.playback.beacon, s.playback.beaconAt = c, s.env.Ticks
}

func (s *Scene) pause() {
	guide := menu.Item{Key: "frontier.tab.guide", Do: func() { s.openRealm(guideTab) }}
	s.env.Open(menu.Pause(s.env, append([]menu.Item{guide}, s.host.Items()...)...))
}
