// Package workshop is where the player makes things: maps to generate, paint, search and play, and
// road levels to build and share. What is edited, and how, is in world/workshop.
package workshop

import (
	"errors"
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/workshop"
)

// Scene is the Workshop. One of its benches works on a road board, and the other two on the same map.
type Scene struct {
	env      *game.Env
	settings workshop.Settings
	maps     *mapBench
	roads    *roadBench
	chores   chores
	// onMap is set while the arrows move the cursor, and not the focus.
	onMap bool
	// remark is a line that stands in for the prompt until the tick remarkEnds.
	remark     string
	remarkEnds int
}

// bench is what differs between working on a map and on a board.
type bench interface {
	// controls lays out the bench's own widgets, on the rest of the top bar and in the room below it.
	controls(u *ui.UI, bar, room image.Rectangle)
	update(in input.Frame)
	draw(screen *gfx.Screen)
	CanUndo() bool
	CanRedo() bool
	travel(back bool)
	play()
}

// New returns the Workshop as it was left. A new player gets a road board to build on.
func New(env *game.Env) game.Scene {
	s := &Scene{env: env, onMap: true, settings: workshop.Settings{Bench: workshop.RoadBench, Gap: 6, Speed: 3}}
	inHand, shelf := workshop.Kept{Board: workshop.FirstBoard()}, workshop.Shelf(nil)
	store.Load(env.Store, workshop.SaveName, func(save workshop.Save) error {
		level, levels, err := save.Restore()
		if err == nil {
			s.settings, inHand, shelf = save.Settings, level, levels
		}
		return err
	})
	s.maps, s.roads = newMapBench(s), newRoadBench(s, inHand, shelf)
	return s
}

// Save implements game.Saver.
func (s *Scene) Save() {
	store.Save(s.env.Store, workshop.SaveName, workshop.NewSave(s.settings, s.roads.inHand(), s.roads.shelf))
	if s.maps.unsaved {
		store.Save(s.env.Store, workshop.MapSaveName, s.maps.Field.Save())
		s.maps.unsaved = false
	}
}

func (s *Scene) bench() bench {
	if s.settings.Bench == workshop.RoadBench {
		return s.roads
	}
	return s.maps
}

func (s *Scene) goTo(b workshop.Bench) {
	if s.settings.Bench != b {
		s.settings.Bench, s.remarkEnds = b, 0
		s.chores.do(func(pass workshop.Pass) { s.maps.searchAnew(watching, pass) })
		if s.roads.age = 0; b != workshop.RoadBench {
			s.learn(mapsLesson)
		}
	}
}

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	u.Sound.Music(sound.WorkshopMusic)
	if s.Busy() && !s.chores.worked {
		s.chores.work()
	}
	if s.Busy() {
		u.Note(u.Screen, ui.Centre, u.Lang.Get("workshop.busy"))
		return
	}
	corner, pause := menu.Button(u)
	if pause {
		s.env.Open(menu.Pause(s.env))
	}
	room := u.Screen
	bar := ui.CutTop(&room, u.Row)
	bar.Max.X, room.Min.Y = corner.Min.X-ui.Gap, room.Min.Y+ui.Gap
	if s.maps.walker != nil {
		s.maps.walkControls(u, bar, room)
		return
	}

	before := s.settings
	if s.settings.Bench == workshop.GenerateBench {
		s.onMap = false
	}
	if !s.onMap {
		u.Navigate()
	}
	s.topBar(u, &bar)
	if !s.Busy() {
		s.bench().controls(u, bar, room)
	}
	if s.settings != before {
		s.env.Changed()
	}
	switch {
	case !u.Pressed(input.Back):
	case s.onMap && !u.Device.Points():
		s.onMap = false
		u.Focus(ui.ID{Name: benchTabs[s.settings.Bench].Key})
	default:
		s.env.Open(menu.Pause(s.env))
	}
}

// Update implements game.Scene.
func (s *Scene) Update(in input.Frame) {
	if s.Busy() {
		return
	}
	s.maps.generate()
	s.bench().update(in)
}

// Draw implements game.Scene.
func (s *Scene) Draw(screen *gfx.Screen) {
	if s.chores.worked = false; s.Busy() {
		c := screen.World(s.maps.camera)
		c.Fill(c.Bounds(), s.maps.look().farColor)
		return
	}
	s.bench().draw(screen)
}

// reason words a refusal, and is empty for nil.
func (s *Scene) reason(err error) string {
	if refusal, ok := errors.AsType[workshop.Refusal](err); ok {
		return s.env.Lang.Get("workshop.refusal." + string(refusal))
	}
	if err != nil {
		return s.env.Cause(err)
	}
	return ""
}

// done tells the player why an edit was refused, if it was, and otherwise reports true.
func (s *Scene) done(err error) bool {
	if err != nil {
		s.env.Refuse(s.reason(err))
	}
	return err == nil
}

// MapInHand returns the map in hand, to be read.
func (s *Scene) MapInHand() *workshop.MapEditor { return s.maps.MapEditor }

// BoardInHand returns the road board in hand.
func (s *Scene) BoardInHand() workshop.Board { return s.roads.Board }

// Judge returns the solver's work on that board.
func (s *Scene) Judge() *workshop.Judge { return s.roads.judge }

// Shelf returns the player's own levels.
func (s *Scene) Shelf() workshop.Shelf { return s.roads.shelf }

// Settings returns how the controls stand.
func (s *Scene) Settings() workshop.Settings { return s.settings }

// OnMap reports whether the arrows move the cursor, and not the focus.
func (s *Scene) OnMap() bool { return s.onMap }
