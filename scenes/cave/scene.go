// Package cave is the side-view scene: a hunter with a lantern and a pick, in linked rooms under the hill.
package cave

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/cave"
)

// Controls is every command that the scene gives. A cave.Game has them all.
type Controls interface {
	Step(in cave.Input) []cave.Event
	Ride(room string) error
	Retry()
	SetAssist(on bool)
}

// Host is whoever owns a game of the Cave and saves it. Only Leave is required.
type Host struct {
	// Leave is a line of the pause menu, unless it has no Key. It is also done when the hunter walks out of the mouth.
	Leave menu.Item
	// Items are the host's other lines in the pause menu.
	Items []menu.Item
	// Controls, if set, takes the commands in place of the game.
	Controls Controls
	// Won, if set, is called in place of showing the Heartstone as one more find.
	Won func()
	// Goal, if set, returns the item to seek, or nothing. The map shows the way to it.
	Goal func() cave.Item
	// Guided, if set, reports whether an arrow in the room shows the map's way too.
	Guided func() bool
	// IronBonus is the iron that each piece of ore brings besides its own.
	IronBonus int
	// Paused opens the scene on its pause menu.
	Paused bool
	// Bright turns the lantern up.
	Bright bool
	// Bare is for a room by itself: there is no map, and Leave is a button on the screen.
	Bare bool
}

// Scene shows a game of the Cave.
type Scene struct {
	env  *game.Env
	game *cave.Game
	host Host
	// depth is the sheet of the room's own rock.
	cast, depth, items *gfx.Sheet

	// before is the room as it was a step ago. behind is the one that he walked in from, while it is drawn.
	before cave.Stage
	behind cave.Game

	controls controls
	view     view
	painter  painter
	terrain  terrain
	effects  mapview.Effects
	gait     gait
	scarf    scarf
	hud      hud
	lesson   lesson
	goal     goal
	guide    guide

	// clock counts the ticks played. The others are its readings when a room was entered or begun again.
	clock, enteredAt, returnedAt int
	steps                        int
	// freeze counts down the ticks for which a blow stops the rules.
	freeze int
	// owed is the percentage of a step that slow time has saved up, and blend how far bodies are drawn into the last step.
	owed  int
	blend float64
	// later is opened when the clock reaches laterAt, after the moment that led to it has been seen.
	later   func()
	laterAt int
	// outward counts the steps for which he has run towards the cave's mouth without a break.
	outward int
	// faints counts those in this room. offered is set once they have brought up the assist.
	faints  int
	offered bool
	covered bool
	// deeper is set in a room that he came into from another depth.
	deeper bool
	// mentioned is the gear that he has been told he can make.
	mentioned cave.Gear
	// advised has a bit for each of the guardian's states whose advice has been given.
	advised uint32
}

// Hosted returns the scene for a host's game.
func Hosted(env *game.Env, g *cave.Game, host Host) *Scene {
	const longAgo = 1000
	if host.Controls == nil {
		host.Controls = g
	}
	s := &Scene{env: env, game: g, host: host, cast: env.Art.Sheet("cave"), items: env.Art.Sheet("items"), clock: longAgo, blend: 1}
	s.view = view{Camera: gfx.NewCamera(&env.Display), display: &env.Display}
	s.painter.halo = s.cast.Sprite("light/halo")
	s.enter()
	s.hud.update(g)
	s.goal.since = s.clock
	s.readGoal()
	if host.Bare {
		s.lesson.show("basics", g.Hunter.Pos.Px())
		s.lesson.left *= 2
	}
	if host.Paused {
		s.Pause()
	}
	return s
}

// Game returns the game that the scene shows.
func (s *Scene) Game() *cave.Game { return s.game }

// Steps returns how often the rules have stepped, which is not on every tick.
func (s *Scene) Steps() int { return s.steps }

// Camera returns the one that the room is seen through.
func (s *Scene) Camera() *gfx.Camera { return s.view.Camera }

// Led reports whether the hunter follows the mouse.
func (s *Scene) Led() bool { return s.controls.leash.taken }

// Caption returns the words that were last shown over the room, while they are.
func (s *Scene) Caption() string { return s.effects.Saying() }

// enter shows the room that the hunter has come into.
func (s *Scene) enter() {
	depth := s.env.Art.Sheet("cave-" + s.game.Room.Depth.String())
	s.deeper = s.depth != nil && depth != s.depth
	s.depth, s.enteredAt, s.faints = depth, s.clock, 0
	s.effects.Clear()
	s.lesson, s.guide, s.behind.Room = lesson{}, guide{}, nil
	s.scarf.trail(s.neck(), s.game.Hunter.Facing, s.clock)
	s.view.cut(s.subject())
	s.env.Changed()
}

func (s *Scene) subject() subject {
	hunter, room := &s.game.Hunter, image.Rectangle{Max: s.game.Room.Map.Bounds().Max.Mul(cave.TilePixels)}
	return subject{hunter, s.foe(), s.place(hunter.Body), room, s.game.Room.Doors, s.env.Device, max(s.hud.menu.Max.Y, s.goal.plate.Max.Y)}
}

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	const viewEase = .11
	if in.Pressed.Has(input.Back) || s.reachesForMenu(in.Fingers.All()) {
		s.Pause()
		return
	}
	s.clock++
	s.controls.read(&in, s.game, s.view.ToWorld(in.Pointer.Pos))
	if s.due() {
		s.steps++
		s.game.CopyTo(&s.before)
		for _, event := range s.host.Controls.Step(s.guardMouth(s.controls.take())) {
			s.show(event)
			s.sound(event)
			s.follow(event)
		}
		s.walk()
	}
	s.scarf.trail(s.neck(), s.game.Hunter.Facing, s.clock)
	s.view.follow(s.subject(), viewEase)
	s.effects.Update()
	s.readSigns()
	s.hud.update(s.game)
	if later := s.later; later == nil {
		s.readGoal() // a new goal waits until the find that brought it has been shown
		s.findWay()
	} else if s.clock >= s.laterAt {
		s.later = nil
		later()
	}
}

// due reports whether the rules step in this tick.
func (s *Scene) due() bool {
	const step = 100
	switch s.host.Controls.SetAssist(s.env.Settings().Assist); {
	case s.freeze > 0:
		s.freeze--
		return false
	case !s.game.Assist:
		s.blend = 1
		return true
	}
	s.owed += cave.AssistPace
	due := s.owed >= step
	s.owed %= step
	s.blend = float64(s.owed) / step
	return due
}

// follow does what an event means for the course of play.
func (s *Scene) follow(e cave.Event) {
	const faintsBeforeOffer = 6
	switch e.Kind {
	case cave.Entered:
		s.pass()
		s.mentionUnlitCamp()
	case cave.Exited:
		s.host.Leave.Do()
	case cave.Returned:
		s.comeRound()
		if s.faints++; s.faints >= faintsBeforeOffer && !s.offered && !s.game.Assist {
			s.offered = true
			s.open(s.offer(false))
		}
	case cave.Found:
		s.celebrate(e.Item)
		s.mentionBench()
		s.guide.fresh = false
		s.env.Changed()
	case cave.Lit:
		s.hud.camps = 0 // they were counted a step before this one was lit
		s.env.Changed()
	case cave.Broke, cave.Revealed, cave.Opened, cave.Defeated, cave.Rested:
		s.guide.fresh = false
		s.env.Changed()
	}
}

func (s *Scene) comeRound() {
	s.returnedAt, s.controls.leash.slack = s.clock, true
	s.effects.Clear()
	s.lesson.left, s.advised = 0, 0
	s.view.cut(s.subject())
}

// celebrate stops play for a find that changes the game.
func (s *Scene) celebrate(item cave.Item) {
	const admiring = 45
	switch {
	case !precious(item):
		return
	case item == cave.Prize && s.host.Won != nil:
		s.later = s.host.Won
	default:
		s.later = func() { s.open(s.gift(item)) }
	}
	s.laterAt, s.freeze, s.gait.prize = s.clock+admiring, admiring, item
}

func precious(item cave.Item) bool {
	return item == cave.Boots || item == cave.GreatPick || item == cave.Heart || item == cave.Prize
}

func (s *Scene) open(dialog game.Scene) {
	s.covered = true
	s.env.Open(dialog)
}
