package tours

import (
	"image"
	"slices"

	"homeward/game/input"
	"homeward/game/sound"
	"homeward/pathfind"
	cavescene "homeward/scenes/cave"
	roadscene "homeward/scenes/road"
	"homeward/tools/pilot"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/workshop"
)

func enterWorkshop(pl *pilot.Pilot) Maker {
	pl.Click("title.workshop")
	return Maker{pl}
}

func workshopTour(pl *pilot.Pilot) {
	p := enterWorkshop(pl)
	p.Choose("workshop.bench.search", 0)
	p.Wait(60)
	p.Shot("workshop-watching")
	p.ExpectSound(sound.Found, p.watch)
	p.Shot("workshop-found")
	p.paintAndDrag()
	p.compareSearches()
	p.walkTheMap()
	p.jumpThroughIt()
	p.generateMaps()
}

func (p Maker) watch() { p.Until("the search ends", p.Shop().Trace().Done) }

// result returns the cost of the path and the cells closed, once the search is over.
func (p Maker) result() (cost, closed int) {
	p.watch()
	trace := p.Shop().Trace()
	p.Expect("the search finds the horse", trace.Found())
	last, _ := trace.Last()
	_, closed = trace.Counts()
	return last.G, closed
}

func (p Maker) paintAndDrag() {
	m := p.Shop().MapInHand()
	before, _ := p.result()
	way := p.Shop().Trace().Way(nil)
	across := way[len(way)/2]
	p.Stroke(across, image.Pt(across.X, 1))
	p.Expect("the stroke leaves a wall", !m.Map.Passable(across) && !m.Map.Passable(image.Pt(across.X, 2)))
	after, _ := p.result()
	p.Expect("the path goes round it", after >= before && !slices.Contains(p.Shop().Trace().Way(nil), across))
	p.Shot("workshop-painted")

	p.Click("workshop.undo")
	p.Expect("the stroke is undone whole", m.Map.Passable(across) && !m.CanUndo())
	p.Click("workshop.redo")
	p.Expect("and done again", !m.Map.Passable(across))

	way = p.Shop().Trace().Way(nil)
	p.Stroke(m.Ends[workshop.Goal], way[len(way)-2])
	p.Expect("the horse is carried", m.Ends[workshop.Goal] == way[len(way)-2])
}

func (p Maker) compareSearches() {
	for range 12 {
		p.Click("workshop.lens.step")
	}
	_, closed := p.Shop().Trace().Counts()
	p.Expect("each step closes a cell", closed == 12)
	p.Shot("workshop-stepping")
	p.Click("workshop.lens.run")
	cost, guessing := p.result()

	p.Choose("workshop.method.dijkstra", 0)
	same, flooding := p.result()
	p.Expect("Dijkstra closes more for the same cost", same == cost && flooding > guessing)
	p.Choose("workshop.moves.hex", 0)
	p.watch()
	p.Shot("workshop-hexes")
	p.Choose("workshop.method.jump", 0)
	same, _ = p.result()
	p.Expect("jumps go back to squares and find the same cost", same == cost && p.Shop().Trace().Method() == pathfind.JumpPoints)
	p.Shot("workshop-jumps")

	p.Choose("workshop.brush.water", 0)
	p.Stroke(image.Pt(4, 2), image.Pt(4, 8))
	p.Choose("workshop.brush.sand", 0)
	p.Stroke(image.Pt(5, 2), image.Pt(5, 8))
	p.Expect("costs end the jumping", p.Shop().Trace().Method() == pathfind.AStar)
	p.Choose("workshop.moves.eight", 0)
	p.watch()
	p.Shot("workshop-costs")
	if p.Device == input.Mouse {
		p.Hover(grid.V(150, 150))
		p.Wheel(1)
		p.Wait(30)
		p.Shot("workshop-close")
	}
}

func (p Maker) walkTheMap() {
	cheapest, _ := p.result()
	way := p.Shop().Trace().Way(nil)
	p.Click("workshop.play")
	p.Shot("workshop-play")
	p.Click("workshop.try.walk")
	walk := p.Shop().Walking()
	p.Wait(40)
	p.Shot("workshop-walking")
	for _, next := range way[1:] {
		camera, view := p.Shop().Camera()
		if p.Device.Points() {
			p.Tap(camera.ToScreen(view.Centre(next)))
		} else {
			p.Hold(2, arrowsAlong(next.Sub(walk.At))...)
		}
		p.Wait(60)
	}
	p.Expect("the walk costs what the search said", walk.At == walk.Goal && walk.Spent == cheapest)
	p.Shot("workshop-walked")
	p.Click("workshop.back")
	p.Expect("the editor is back", p.Shop().Walking() == nil)
}

func (p Maker) jumpThroughIt() {
	m := p.Shop().MapInHand()
	p.Click("workshop.play")
	p.Click("workshop.try.cave")
	room := pilot.Scene[*cavescene.Scene](p.Pilot).Game()
	p.Wait(20)
	under := room.Hunter.Pos.Cell()
	p.Expect("the hunter stands on one of the map's walls", room.Hunter.Grounded && !m.Map.Passable(under) && room.Room.Map.Bounds() == m.Bounds())
	p.Shot("workshop-cave")
	p.Click("workshop.back")
	p.Expect("the editor still has its history", p.Shop().MapInHand() == m && m.CanUndo())
}

func arrowsAlong(step grid.Cell) (arrows []input.Action) {
	for _, a := range []input.Action{input.Up, input.Down, input.Left, input.Right} {
		if along := input.Set(a).Step(); along.X*step.X+along.Y*step.Y > 0 {
			arrows = append(arrows, a)
		}
	}
	return arrows
}

func (p Maker) generateMaps() {
	m, painted := p.Shop().MapInHand(), slices.Clone(p.Shop().MapInHand().Tiles)
	made := func() {
		p.Until("the map is made", func() bool { return !p.Shop().Generating() })
		p.Wait(60)
	}
	p.Choose("workshop.bench.generate", 0)
	p.Choose("workshop.layout.isometric", 0)
	p.Click("workshop.generate.dice")
	made()
	p.Expect("the dice make another map", !slices.Equal(m.Tiles, painted))
	p.Shot("workshop-generate")
	p.Click("workshop.undo")
	p.Expect("undo brings the painted one back", slices.Equal(m.Tiles, painted))

	p.Slide("workshop.generate.obstacles", 1)
	p.Slide("workshop.generate.gap", 1)
	made()
	p.Expect("a share that cannot be met is owned up to", m.Recipe.Percent == 100 && m.Met > 0)
	p.Shot("workshop-crowded")
	p.Click("workshop.undo")
	p.Slide("workshop.generate.gap", -1)
	p.Slide("workshop.generate.width", 1)
	p.Slide("workshop.generate.height", 1)
	made()
	p.Expect("the map is at its largest", m.Bounds().Max == image.Pt(workshop.MostSide, workshop.MostSide))
	p.Choose("workshop.bench.search", 0)
	p.Wait(60)
	p.Shot("workshop-large")
	p.result()

	p.Choose("workshop.files.title", 0)
	p.Shot("workshop-files")
	p.Back()
}

func workshopRoad(pl *pilot.Pilot) {
	p := enterWorkshop(pl)
	verdict := func() workshop.Verdict {
		p.Wait(1)
		p.Until("the solver is done", p.Shop().Judge().Done)
		return p.Shop().Judge().Verdict
	}
	put := func(tool workshop.Tool, cells ...grid.Cell) {
		p.Choose("workshop.tool", int(tool))
		p.Stroke(cells...)
	}
	p.Expect("a new player is at the road board", p.Shop().Settings().Bench == workshop.RoadBench)
	p.Expect("the first board can be won in a move", verdict() == workshop.Winnable && p.Shop().Judge().Level.Par() == 1)
	p.Wait(30)
	p.Shot("workshop-road")

	p.Stroke(image.Pt(1, 1), image.Pt(2, 1), image.Pt(2, 0), image.Pt(5, 0), image.Pt(5, 1))
	p.Expect("a road drawn to home needs no move", verdict() == workshop.Unaided)
	put(workshop.GapTool, image.Pt(3, 0))
	put(workshop.WolfTool, image.Pt(4, 3))
	put(workshop.Tools-1, image.Pt(4, 0))
	put(workshop.GapTool, image.Pt(5, 1))
	p.Expect("home stays, and the player is told why", p.Game.Env().Toasted() != "")
	p.Expect("the broken road can be mended", verdict() == workshop.Winnable && p.Shop().Judge().Level.Par() == 2)
	p.Shot("workshop-road-built")

	p.Choose("workshop.board.title", 0)
	p.Slide("workshop.generate.width", 1)
	p.Click("workshop.board.town")
	p.Shot("workshop-road-size")
	p.Back()
	board := p.Shop().BoardInHand()
	p.Expect("the board is wider and elsewhere", board.Bounds().Dx() == road.MaxWidth && board.Town == 1)
	verdict()
	p.keepAndShare()

	p.Click("workshop.play")
	ride := pilot.Scene[*roadscene.Play](p.Pilot)
	p.Expect("the Road plays this board", *ride.Game().Position() == board.Position && ride.Game().Level().Par() == 2)
	p.Shot("workshop-road-test")
	p.Click("menu.open")
	p.Click("workshop.back")
	p.Expect("the editor is as it was left", p.Shop().BoardInHand() == board && p.Shop().Settings().Bench == workshop.RoadBench)
}

func (p Maker) keepAndShare() {
	board := p.Shop().BoardInHand()
	p.Choose("workshop.shelf.title", 0)
	p.Click("workshop.shelf.keep")
	p.Expect("the board is kept with its par", len(p.Shop().Shelf()) == 1 && len(p.Shop().Shelf()[0].Solution) == 2)
	p.Shot("workshop-my-levels")
	p.Back()

	p.Choose("workshop.share.title", 0)
	p.Shot("workshop-share")
	p.Back()
	p.Choose("workshop.board.title", 0)
	p.Click("workshop.board.new")
	p.Expect("a new board takes its place", p.Shop().BoardInHand() == workshop.FirstBoard())
	p.Choose("workshop.shelf.title", 0)
	p.Click("workshop.shelf.edit")
	p.Expect("the kept one comes back", p.Shop().BoardInHand() == board)
}
