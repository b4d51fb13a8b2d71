// Package journey is the campaign as the player sees it. It hosts the Farm, the Frontier, the Road and
// the Cave in turn, under one line that says what to do next, and tells the story between them.
package journey

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/cave"
	"homeward/scenes/farm"
	"homeward/scenes/frontier"
	"homeward/scenes/road"
	farmworld "homeward/world/farm"
	"homeward/world/journey"
	"homeward/world/road/solve"
)

// variant names the catalogue's sections that reword the hosted scenes.
const variant = "journey"

// Scene is the frame round whichever scene the hunter is in. It lasts until the player leaves for the title.
type Scene struct {
	// wins counts the boards won since the scene opened, so that the remarks on parcels take turns.
	wins int

	env  *game.Env
	game *journey.Game
	slot string
	// items is the sheet of goods, seals and gifts.
	items *gfx.Sheet

	// stage is the hosted scene. It is also in the one of the other four that has its type.
	stage    game.Scene
	farm     *farm.Scene
	frontier *frontier.Scene
	road     *road.Play
	cave     *cave.Scene
	// The cameras outlast their scenes, and with them the zoom.
	farmCamera, frontierCamera *gfx.Camera

	outlook outlook
	// tales holds the dialogs that wait for a quiet moment, in order. One that returns nil has nothing to show.
	tales []func() game.Scene
	// booked is the goal that the hunter was last sent to the train for.
	booked journey.Goal
	errand errand
	// invited is the crop that the player was asked to find a place for today.
	invited farmworld.Item
	// day is the last one whose morning has been told, and playedTo the tick up to which play is counted.
	day, playedTo int
	covered       bool
	// wokeAt is the tick at which the last night ended.
	wokeAt int
	// drifted is the town, if any, that is first only because one of its goals was chosen.
	drifted string
	// prompted counts the ticks for which the player has been asked to choose a town.
	prompted int
	// carterCame is set once he has made his offer on this board.
	carterCame bool
}

// New resumes the journey in the slot that was last chosen, or begins one there.
func New(env *game.Env) game.Scene {
	rules := game.Content(env, journey.LoadRules)
	s := &Scene{
		env: env, slot: game.SlotName(env.Settings().Slot), items: env.Art.Sheet("items"),
		farmCamera: farm.NewCamera(env), frontierCamera: frontier.NewCamera(env), playedTo: env.Ticks, wokeAt: -nightTicks,
	}
	env.Lang.Vary(variant)
	resumed := store.Load(env.Store, s.slot, func(save journey.Save) (err error) {
		s.game, err = journey.Restore(rules, save)
		return err
	})
	if !resumed {
		s.game = journey.New(rules, env.NewSeed())
	}
	s.day = s.game.Day()
	s.finishNight()
	s.enter(resumed)
	s.recall()
	if !s.seen("opening") {
		env.Open(s.opening())
	}
	return s
}

// Game returns the journey, for reading only.
func (s *Scene) Game() *journey.Game { return s.game }

// Stage returns the scene that is being hosted.
func (s *Scene) Stage() game.Scene { return s.stage }

// Save implements game.Saver.
func (s *Scene) Save() {
	s.keepRoadLessons()
	store.Save(s.env.Store, s.slot, s.game.Save())
}

// Pause implements game.Pauser.
func (s *Scene) Pause() {
	if pauser, ok := s.stage.(game.Pauser); ok {
		pauser.Pause()
	}
}

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	u.Lang.Vary(variant)
	// A dialog may have given commands. The line follows a trade at once, so that it does not ask for what has been bought.
	if s.outlook.stale = s.outlook.stale || s.covered; !u.Covered() || s.outlook.coins != s.game.Farm.Coins {
		s.review()
	}
	s.covered = u.Covered()
	whole, band := u.Screen, bandOf(u)
	u.Screen.Min.Y, u.Headroom = band.Max.Y+ui.Gap, band.Dy()
	s.stage.Interface(u)
	u.Screen, u.Offset = whole, image.Point{}
	s.band(u, band)
}

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	// The time in a dialog counts, but not that of one left open over lunch.
	const longestDialog = 60 * 60
	s.game.Played += min(s.env.Ticks-s.playedTo, longestDialog)
	s.playedTo = s.env.Ticks
	s.stage.Update(in)
	s.game.Prepare(solve.FrameNodes) // so that a haul's own board is ready when the horse is
	s.endErrand()
	s.hear()
	s.tell()
}

// Draw implements game.Scene.
func (s *Scene) Draw(screen *gfx.Screen) {
	s.stage.Draw(screen)
	if s.covered {
		return
	}
	if s.frontier != nil {
		s.drawTags(screen.Overlay)
		s.drawNight(screen.Overlay)
	}
	s.drawArrow(screen)
}

// do gives a command, and reports whether it was done. A refusal is shown.
func (s *Scene) do(c journey.Command) bool {
	result, err := s.game.Do(c)
	if err != nil {
		s.env.Refuse(s.reason(err))
		return false
	}
	if _, turns := c.(journey.Pursue); turns {
		s.errand, s.drifted = errand{}, ""
	}
	if s.frontier != nil {
		s.frontier.Show(result.Frontier)
	}
	s.changed()
	return true
}

func (s *Scene) changed() {
	s.outlook.stale = true
	s.env.Changed()
}

// seen reports whether this journey has shown something that is shown once, and see notes that it has.
func (s *Scene) seen(id string) bool { return slices.Contains(s.game.Seen, id) }

func (s *Scene) see(id string) (first bool) {
	if first = !s.seen(id); first {
		s.game.Seen = append(s.game.Seen, id)
		s.env.Changed()
	}
	return first
}
