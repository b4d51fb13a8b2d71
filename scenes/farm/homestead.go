package farm

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/farm"
)

const saveName = "farm"

// homestead is the host of a farm that is played on its own.
type homestead struct {
	*farm.Game
	scene *Scene
}

// New resumes the saved farm, or starts one.
func New(env *game.Env) game.Scene {
	rules := game.Content(env, farm.LoadRules)
	var g *farm.Game
	resumed := store.Load(env.Store, saveName, func(save farm.Save) (err error) {
		g, err = farm.Restore(rules, save)
		return err
	})
	if !resumed {
		g = farm.New(rules, env.NewSeed())
		env.Toast(env.Lang.Get("farm.welcome"))
	}
	return settle(env, g, NewCamera(env))
}

func settle(env *game.Env, g *farm.Game, camera *gfx.Camera) *Scene {
	h := &homestead{Game: g}
	h.scene = Hosted(env, g, camera, h)
	return h.scene
}

// Save implements game.Saver. A host's frame stands between the shell and this, and does its own saving.
func (s *Scene) Save() { store.Save(s.env.Store, saveName, s.farm.Save()) }

func (h *homestead) Frame(s *Scene) game.Scene {
	h.scene = s
	return s
}

func (h *homestead) TurnIn() { AskBed(h.scene.env, h.Game, h.sleep) }

// sleep passes the night behind the transition, and opens the morning on the day's summary.
func (h *homestead) sleep() {
	env := h.scene.env
	env.Sound.Play(sound.Sleep)
	env.Switch(func() game.Scene {
		morning := h.Sleep()
		next := settle(env, h.Game, h.scene.camera)
		next.Dawn()
		next.Save()
		env.Open(next.summary(morning))
		env.Sound.Play(sound.Morning)
		return next
	})
}

func (h *homestead) Items() []menu.Item {
	env := h.scene.env
	restart := func() {
		env.Switch(func() game.Scene {
			env.Changed()
			return settle(env, farm.New(h.Rules, env.NewSeed()), h.scene.camera)
		})
	}
	return []menu.Item{{Key: "farm.new", Do: func() { env.Open(menu.Confirm(env, "farm.new", restart)) }}}
}

func (h *homestead) Panels(u *ui.UI, row, area image.Rectangle) {
	if u.Button(ui.CutLeft(&row, u.Row), ui.Button{Key: "farm.train.go", Icon: "icon/train", IconOnly: true, Shortcut: input.Train}) {
		h.scene.Ride(nil)
	}
	h.scene.goalPanels(u, area)
}

func (*homestead) Feeds(farm.Item) bool { return false }

func (h *homestead) Gift(gift farm.Perk) string {
	return h.scene.env.Lang.Get("farm.about." + string(gift))
}

func (*homestead) Fete() Fete { return NoFete }

func (*homestead) Facade(b *farm.Building) (clip string, floodlit bool) { return b.ID, false }

func (*homestead) Garland(*farm.Town) gfx.Color { return 0 }

func (*homestead) Climax(_ *farm.Town, done func()) { done() }

func (*homestead) Carriages() []string { return nil }

func (*homestead) Teaches(farm.Job) bool { return true }

func (*homestead) Enter(farm.Job) bool { return false }

func (*homestead) Deed(*farm.Request) (text string, done bool) { return "", true }
