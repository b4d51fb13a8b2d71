package workshop

import (
	"image"

	"homeward/game/input"
	"homeward/game/sound"
	roadscene "homeward/scenes/road"
	"homeward/scenes/road/stage"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/solve"
	"homeward/world/workshop"
)

// roadBench is the road board in hand, with the solver at work on it, and the player's own levels.
type roadBench struct {
	*Scene
	workshop.BoardEditor
	name  string
	shelf workshop.Shelf
	// lastRide is the Road's scene of the last test, if there has been one.
	lastRide *roadscene.Play

	// These follow from shown, which is the board as of the last tick; see review.
	shown   workshop.Board
	stage   *stage.Stage
	judge   *workshop.Judge
	outlook *road.Forecast

	hand hand
	tool workshop.Tool
	// trail is the cells of the present stroke, and untouched the board as that found it.
	trail     []grid.Cell
	untouched workshop.Board
	// age counts the ticks since the board was laid out, and hops those since each tile changed.
	age  int
	hops [road.MaxHeight][road.MaxWidth]int
}

func newRoadBench(s *Scene, inHand workshop.Kept, shelf workshop.Shelf) *roadBench {
	r := &roadBench{Scene: s, name: inHand.Name, shelf: shelf, hand: hand{cell: image.Pt(2, 2)}}
	r.Board = inHand.Board
	r.review(inHand.Solution)
	return r
}

func (r *roadBench) inHand() workshop.Kept {
	return workshop.Kept{Name: r.name, Board: r.Board, Solution: r.judge.Level.Solution}
}

// load puts a level in place of the board, as one step of the history.
func (r *roadBench) load(level workshop.Kept) {
	r.Seal()
	r.Replace(level.Board)
	r.Seal()
	r.name = level.Name
	r.review(level.Solution)
	r.age = 0
}

// review catches up with a change to the board. The solver first tries a plan that may still win.
func (r *roadBench) review(known road.Plan) {
	if r.stage == nil || r.Bounds() != r.shown.Bounds() || r.Town != r.shown.Town {
		r.stage, r.age = stage.New(r.env, r.town(), r.Bounds(), 1), 0
	}
	for c := range grid.Cells(r.Bounds()) {
		if r.At(c) != r.shown.At(c) && r.age > 0 {
			r.hops[c.Y][c.X] = r.env.Ticks
		}
	}
	r.shown, r.judge = r.Board, workshop.NewJudge(r.Board, known)
	r.outlook = road.NewGame(&r.judge.Level, road.Steady).Forecast()
	r.env.Changed()
}

func (r *roadBench) town() string { return road.Towns()[r.Town].Town }

func (r *roadBench) travel(back bool) {
	if back {
		r.Undo()
	} else {
		r.Redo()
	}
	// The history holds no names, and a kept level must not come back under another's.
	if i := r.shelf.Index(r.Board); i >= 0 {
		r.name = r.shelf[i].Name
	}
}

func (r *roadBench) update(in input.Frame) {
	on := surface{view: grid.Road, camera: r.stage.Camera, cells: r.Bounds()}
	if r.onMap {
		on.stride = 1
	}
	r.use(r.hand.follow(in, on))
	r.work()
}

// work is what goes on whether or not the player acts, also under the bench's own dialogs.
func (r *roadBench) work() {
	if r.shown != r.Board {
		r.review(r.judge.Level.Solution)
	}
	if !r.judge.Done() {
		r.judge.Step(solve.FrameNodes)
		if i := r.shelf.Index(r.Board); i >= 0 && r.judge.Verdict == workshop.Winnable {
			r.shelf[i].Solution = r.judge.Level.Solution
		}
	}
	r.age++
	r.stage.Update()
}

// shuffle breaks the road a little further, in a way that can still be mended.
func (r *roadBench) shuffle() {
	plan, err := r.Shuffle(r.judge.Level.Solution, world.NewRand(r.env.NewSeed()))
	if r.done(err) {
		r.review(plan)
		r.learn(roadLesson)
		r.say(r.env.Lang.Get("workshop.board.shuffled"))
		r.env.Sound.Play(sound.Put)
	}
}

// sweeps reports whether a tool goes on working as it is dragged.
func sweeps(tool workshop.Tool) bool {
	return tool == workshop.GrassTool || tool == workshop.GapTool || tool == workshop.DeadZoneTool || tool == workshop.PinTool || tool.Thing().IsObstacle()
}

func (r *roadBench) use(k stroke) {
	before := r.Board
	if k.began {
		r.trail, r.untouched = r.trail[:0], r.Board
		r.Seal()
	}
	for c := range k.cells() {
		// A refusal is told where a stroke begins; further on it only passes the cell by.
		switch r.trail = append(r.trail, c); {
		case r.tool == workshop.RoadTool && len(r.trail) > 1:
			_ = r.Lay(r.trail)
		case r.tool == workshop.RoadTool:
		case r.tool == workshop.MoveTool:
			_ = r.Swap(r.untouched, r.trail[0], c)
		case len(r.trail) == 1:
			r.done(r.Use(r.tool, c))
		case sweeps(r.tool):
			_ = r.Use(r.tool, c)
		}
	}
	if k.ended && r.tool == workshop.RoadTool && len(r.trail) == 1 {
		r.done(r.Use(r.tool, r.trail[0]))
	}
	if k.ended && r.tool == workshop.MoveTool && len(r.trail) > 0 {
		if !r.done(r.Swap(r.untouched, r.trail[0], k.to)) {
			r.Replace(r.untouched)
		} else if len(r.trail) == 1 {
			r.explain(r.tool)
		}
	}
	if r.Board != before {
		r.learn(roadLesson)
		r.env.Sound.Play(sound.Put)
		r.stage.Play("fx/dust", grid.Road.Centre(k.to))
	}
}
