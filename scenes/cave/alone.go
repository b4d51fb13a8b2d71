package cave

import (
	"homeward/game"
	"homeward/game/store"
	"homeward/scenes/menu"
	"homeward/world/cave"
)

const saveName = "cave"

// Descent is the Cave played by itself, with a save of its own and a best result to beat.
type Descent struct {
	*Scene
	// best is that of the descents before this one.
	best *cave.Tally
}

// New resumes the saved descent, or starts one.
func New(env *game.Env) game.Scene {
	rules := game.Content(env, cave.LoadRules)
	var g *cave.Game
	var best *cave.Tally
	resumed := store.Load(env.Store, saveName, func(stored cave.Stored) (err error) {
		if g, err = stored.Restore(rules); err == nil {
			best = stored.Best
		}
		return err
	})
	if !resumed {
		g = mustStart(rules)
	}
	return descend(env, g, best, resumed)
}

func mustStart(rules *cave.Rules) *cave.Game {
	g, err := cave.New(rules, cave.Alone)
	if err != nil {
		panic(err) // LoadRules has checked the entrance
	}
	return g
}

func descend(env *game.Env, g *cave.Game, best *cave.Tally, paused bool) *Descent {
	d := &Descent{best: best}
	summary := func() { d.open(d.summary()) }
	d.Scene = Hosted(env, g, Host{
		Leave: menu.Item{Do: summary}, Won: summary, Paused: paused, Goal: func() cave.Item { return nextGoal(g) },
		Items: []menu.Item{{Key: "cave.new.open", Do: d.askRestart}},
	})
	return d
}

func nextGoal(g *cave.Game) cave.Item {
	switch {
	case !g.Abilities.Boots:
		return cave.Boots
	case !g.Abilities.GreatPick:
		return cave.GreatPick
	case !g.Won():
		return cave.Prize
	default:
		return ""
	}
}

// Save implements game.Saver.
func (d *Descent) Save() {
	store.Save(d.env.Store, saveName, cave.Stored{Game: d.game.Save(), Best: d.best})
}

// leads reports whether this descent is the best so far.
func (d *Descent) leads(t cave.Tally) bool { return t.Won && (d.best == nil || t.Beats(*d.best)) }

func (d *Descent) askRestart() {
	d.open(menu.Confirm(d.env, "cave.new", func() {
		best := d.best
		if tally := d.game.Tally(); d.leads(tally) {
			best = &tally
		}
		d.env.Switch(func() game.Scene { return descend(d.env, mustStart(d.game.Rules), best, false) })
	}))
}
