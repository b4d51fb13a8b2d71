package workshop

import (
	"homeward/game"
	"homeward/game/ui"
	"homeward/scenes/menu"
	roadscene "homeward/scenes/road"
	"homeward/world/road"
	"homeward/world/road/solve"
	"homeward/world/workshop"
)

// wayBack returns the line that leads from a hosted scene to the Workshop, just as it was left.
func (s *Scene) wayBack() menu.Item {
	return menu.Item{Key: "workshop.back", Do: func() { s.env.Switch(func() game.Scene { return s }) }}
}

func (m *mapBench) play() {
	m.catchUp()
	m.env.Open(m.choices("workshop.try", "", 2,
		action{ui.Button{Key: "workshop.try.walk", Icon: "icon/boot", Kind: ui.Main}, m.setOut},
	))
}

func (r *roadBench) play() {
	r.learn(testLesson)
	r.ride(r.inHand())
}

// ride plays a level in the Road's own scene.
func (r *roadBench) ride(level workshop.Kept) {
	// The solver gets the time of a few frames, behind the transition, to find or confirm a par.
	const nodes = 20 * solve.FrameNodes
	env := r.env
	env.Switch(func() game.Scene {
		judge := r.judge
		if level.Board != r.shown {
			judge = workshop.NewJudge(level.Board, level.Solution)
		}
		judge.Step(nodes)
		judge.Step(nodes)
		played := judge.Level
		return roadscene.Hosted(env, road.NewGame(&played, roadscene.Pace(env)), roadscene.Host{
			Town: road.Towns()[level.Board.Town].Town, Leave: r.wayBack(), Onward: r.wayBack(),
			Words: func() (number, name, tip string) { return "", r.title(level.Name), env.Lang.Get("workshop.try.tip") },
		})
	})
}
