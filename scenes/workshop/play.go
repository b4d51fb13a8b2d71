package workshop

import (
	"image"

	"homeward/game"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/pathfind"
	cavescene "homeward/scenes/cave"
	"homeward/scenes/menu"
	roadscene "homeward/scenes/road"
	"homeward/world"
	"homeward/world/cave"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/road"
	"homeward/world/road/career"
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
		action{ui.Button{Key: "workshop.try.walk", Icon: "icon/boot", Kind: ui.Main}, func() { m.chores.do(m.setOut) }},
		action{ui.Button{Key: "workshop.try.cave", Icon: "icon/lantern", Kind: ui.Main}, func() { m.chores.do(m.descend) }},
	))
}

// descend plays the map as one room of the Cave, from the standing place nearest the hunter.
func (m *mapBench) descend(pass workshop.Pass) {
	const cellWork = 4
	last := m.Bounds().Max.Sub(image.Pt(1, 1))
	room, err := cave.Sandbox(m.Bounds().Max, func(c grid.Cell) bool {
		if pass(cellWork); c == last {
			pass(len(m.Tiles)) // for making the room of them
		}
		return !m.Map.Passable(c)
	}, m.Ends[workshop.Start])
	pass(len(m.Tiles))
	if err != nil {
		m.env.Refuse(m.env.Lang.Get("workshop.try.no-room"))
		return
	}
	room.Strew(m.Ends[workshop.Goal])
	room.Abilities.Boots = true // no map was drawn with a jump's height in mind
	m.env.Switch(func() game.Scene {
		return cavescene.Hosted(m.env, room, cavescene.Host{Leave: m.wayBack(), Bare: true})
	})
}

// startAtTheCentre puts the hunter where a bare collision file starts him. Of a map past
// workshop.MostSide, only so much of the middle is searched.
func startAtTheCentre(f *workshop.Field) {
	size := f.Bounds().Max
	margin := image.Pt(max(0, size.X-workshop.MostSide), max(0, size.Y-workshop.MostSide)).Div(2)
	var middle []mapfile.Tile
	for y := margin.Y; y < size.Y-margin.Y; y++ {
		middle = append(middle, f.Tiles[y*size.X+margin.X:(y+1)*size.X-margin.X]...)
	}
	room, err := cave.FromCollision(mapfile.Collision{Map: world.MapOf(size.X-2*margin.X, pathfind.Four, middle)})
	if err != nil {
		return // it is all wall, and the ends stay where they are
	}
	if start := room.Hunter.Centre().Cell().Add(margin); start != f.Ends[workshop.Goal] {
		f.Ends[workshop.Start] = start
	} else {
		f.Ends = [2]grid.Cell{start, f.Ends[workshop.Start]}
	}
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
		judge.Step(nodes) // for the horseshoe, if the first has ended
		played, tip := judge.Level, "workshop.try.tip"
		if judge.Verdict != workshop.Winnable && judge.Verdict != workshop.Unaided {
			tip = "workshop.try.no-par"
		}
		var wins uint
		if r.lastRide != nil {
			wins = r.lastRide.Wins()
		}
		r.lastRide = roadscene.Hosted(env, road.NewGame(&played, roadscene.Pace(env)), roadscene.Host{
			Town: road.Towns()[level.Board.Town].Town, Leave: r.wayBack(), Onward: r.wayBack(), Learned: r.roadLessons(), Wins: wins,
			Words: func() (string, string, string) { return "", r.title(level.Name), env.Lang.Get(tip) },
		})
		return r.lastRide
	})
}

// roadLessons returns the Road's prompts that the player is past, there or here.
func (r *roadBench) roadLessons() (learned []roadscene.Lesson) {
	if r.lastRide != nil {
		return r.lastRide.Learned()
	}
	store.Peek(r.env.Store, string(game.Road), func(save career.Save[roadscene.Lesson]) error {
		learned = save.Learned
		return nil
	})
	return learned
}
