package workshop_test

import (
	"bytes"
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/pathfind"
	"homeward/scenes/cave"
	shop "homeward/scenes/workshop"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/road"
	"homeward/world/workshop"
)

// visit plays a script in the Workshop, on the smallest screen. A first visit starts at the Search bench.
func visit(tb testing.TB, device input.Device, language lang.Language, medium store.Memory, script func(tours.Maker, *port.Memory)) {
	tb.Helper()
	config, outside := tours.Config(language, image.Pt(1120, 620)), &port.Memory{}
	config.Route, config.Medium, config.Port = game.Workshop, medium, outside
	first := len(medium) == 0
	p, err := pilot.New(config, device)
	if err == nil {
		err = p.Run(func(pl *pilot.Pilot) {
			p := tours.Maker{Pilot: pl}
			if first {
				p.Choose("workshop.bench.search", 0)
			}
			script(p, outside)
		})
	}
	if err != nil {
		tb.Fatal(err)
	}
}

func byMouse(tb testing.TB, script func(tours.Maker, *port.Memory)) {
	tb.Helper()
	visit(tb, input.Mouse, lang.English, store.Memory{}, script)
}

func drop(p tours.Maker, text string) {
	p.Game.Env().Receive(port.File{Name: "dropped.txt", Data: []byte(text)}, nil)
	p.Wait(3)
	p.Until("the file is read", func() bool { return !p.Shop().Busy() })
}

func gridFile(side, percent int) string {
	var file bytes.Buffer
	_ = mapfile.WriteGrid(&file, gen.Obstacles(side, side, 1, percent, mapfile.Floor, mapfile.Wall))
	return file.String()
}

func TestTheWorkIsThereOnTheNextVisit(t *testing.T) {
	var tiles []mapfile.Tile
	var board workshop.Board
	medium := store.Memory{}
	visit(t, input.Touch, lang.English, medium, func(p tours.Maker, _ *port.Memory) {
		p.Choose("workshop.brush.water", 0)
		p.Stroke(image.Pt(4, 1), image.Pt(4, 6))
		p.Choose("workshop.moves.hex", 0)
		p.Choose("workshop.bench.road", 0)
		p.Stroke(image.Pt(3, 3), image.Pt(5, 3))
		p.Choose("workshop.shelf.title", 0)
		p.Click("workshop.shelf.keep")
		p.Wait(70)
		p.Game.Env().Store.Flush()
		tiles, board = p.Shop().MapInHand().Tiles, p.Shop().BoardInHand()
	})
	visit(t, input.Touch, lang.English, medium, func(p tours.Maker, _ *port.Memory) {
		s := p.Shop()
		p.Expect("the map is back", slices.Equal(s.MapInHand().Tiles, tiles) && slices.Contains(tiles, workshop.Water))
		p.Expect("the board is back, and on the shelf", s.BoardInHand() == board && board != workshop.FirstBoard() && s.Shelf().Index(board) == 0)
		p.Expect("the controls are as they were", s.Settings().Layout == workshop.Hexes && s.Settings().Bench == workshop.RoadBench)
	})
}

func TestWhatIsExportedOpensAgain(t *testing.T) {
	byMouse(t, func(p tours.Maker, outside *port.Memory) {
		m := p.Shop().MapInHand()
		for _, export := range []string{"workshop.files.export-grid", "workshop.files.export-collision"} {
			tiles := slices.Clone(m.Tiles)
			p.Click("workshop.files.title")
			p.Click(export)
			drop(p, gridFile(8, 10))
			p.Click("workshop.files.title")
			p.Click("workshop.files.open")
			p.Expect(export+" opens as the same map", slices.Equal(m.Tiles, tiles))
		}
		p.Click("workshop.bench.road")
		for _, way := range [][2]string{{"workshop.share.copy", "workshop.share.paste"}, {"workshop.share.export", "workshop.files.open"}} {
			p.Click("workshop.share.title")
			p.Click(way[0])
			if way[0] == "workshop.share.copy" {
				p.Expect("the code stays on show", p.Sees(way[0]))
				p.Back()
			}
			p.Stroke(image.Pt(4, 0))
			p.Expect("the board has changed", p.Shop().BoardInHand() != workshop.FirstBoard())
			p.Click("workshop.share.title")
			p.Click(way[1])
			p.Expect(way[1]+" brings it back", p.Shop().BoardInHand() == workshop.FirstBoard())
		}
		p.Expect("the level's file has its par", strings.Contains(string(outside.Exported[2].Data), "par 1 proven"))
	})
}

func TestALevelsFileKeepsItsTown(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		first, board := workshop.FirstBoard(), workshop.FirstBoard()
		board.Town = 5
		drop(p, board.Code())
		p.Click("workshop.share.title")
		p.Click("workshop.share.export")
		drop(p, first.Code())
		p.Click("workshop.share.title")
		p.Click("workshop.files.open")
		p.Expect("it opens in the same town", p.Shop().BoardInHand() == board)
	})
}

func TestTheVerdictNamesWhatABoardLacks(t *testing.T) {
	for _, language := range lang.All() {
		visit(t, input.Touch, language, store.Memory{}, func(p tours.Maker, _ *port.Memory) {
			for tiles, lack := range map[string]workshop.Lack{
				"-T H\n. _ .": workshop.NoAxe, "-B H\n.a _ .": workshop.NoPick, ". H\n. - .": workshop.NoGap,
				"x* H\n. _ .T": "", "- H\n. -T .": "",
			} {
				drop(p, "id a\nboard\n-* "+tiles+"\nhorse a1 E\nhunter a2\n")
				p.Until("the solver is done", p.Shop().Judge().Done)
				p.Wait(2)
				p.Expect(tiles+" lacks "+string(lack), p.Shop().Judge().Lack() == lack)
			}
		})
	}
}

func TestTheArrowLeadsToTheTitleWithTheWorkSaved(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		p.Click("workshop.bench.road")
		p.Stroke(image.Pt(4, 0))
		own := p.Shop().BoardInHand()
		p.Click("road.leave")
		p.Click("title.workshop")
		p.Expect("the board is back", p.Shop().BoardInHand() == own)
	})
}

func fieldOf(side int) *workshop.Field {
	opened, _ := workshop.Open([]byte(gridFile(side, 22)))
	opened.Field.Recipe = workshop.Recipe{Width: 15, Height: 10}
	return opened.Field
}

// manyKinds returns the largest field, with so many kinds of tile in every so many cells.
func manyKinds(kinds, every int) *workshop.Field {
	field := fieldOf(mapfile.MaxSide)
	for i := 0; i < len(field.Tiles); i += every {
		if extra := int(world.Hash(0, i, 0) >> 40 % uint64(kinds)); extra >= 2 {
			field.Tiles[i] = '~' - mapfile.Tile(extra)
		}
	}
	return field
}

// holdingMaps returns a medium on which maps were saved one after the other.
func holdingMaps(saves ...workshop.MapSave) store.Memory {
	medium := store.Memory{}
	to := store.New(medium)
	store.Load(to, workshop.MapSaveName, workshop.MapSave.Validate)
	for _, save := range saves {
		store.Save(to, workshop.MapSaveName, save)
		to.Flush()
	}
	return medium
}

func TestAVeryLargeSaveIsUnpackedOverSeveralFrames(t *testing.T) {
	field := manyKinds(17, 1000)
	visit(t, input.Mouse, lang.English, holdingMaps(field.Save()), func(p tours.Maker, _ *port.Memory) {
		first := shop.New(p.Game.Env()).(*shop.Scene)
		p.Expect("the first frame leaves the tiles packed", first.Busy() && first.MapInHand().Tiles == nil)
		p.Until("the map is there", func() bool { return !p.Shop().Busy() })
		p.Expect("it is whole", slices.Equal(p.Shop().MapInHand().Tiles, field.Tiles))
	})
}

func TestDamagedTilesFallBackOnTheSaveBefore(t *testing.T) {
	field := fieldOf(40)
	good, bad := field.Save(), field.Save()
	bad.Tiles = bad.Tiles[:len(bad.Tiles)/2]
	visit(t, input.Mouse, lang.English, holdingMaps(good, bad), func(p tours.Maker, _ *port.Memory) {
		p.Expect("the earlier map is back", slices.Equal(p.Shop().MapInHand().Tiles, field.Tiles))
	})
}

func TestABrokenFileLeavesTheWorkAndSaysWhy(t *testing.T) {
	for _, language := range lang.All() {
		visit(t, input.Mouse, language, store.Memory{}, func(p tours.Maker, _ *port.Memory) {
			second := map[lang.Language]string{lang.English: "line 2", lang.Korean: "2번째 줄"}[language]
			for text, cause := range map[string]string{
				"type octile\nheight 4096\n":                        second,
				"id a\n" + strings.Repeat("\x00\xff\U0001F40E", 90): second,
				"126Z0-MG66N": p.Game.Env().Lang.Get("workshop.refusal.code-mistyped"),
				"hello?":      p.Game.Env().Lang.Get("workshop.refusal.code-letter"),
			} {
				drop(p, text)
				p.Expect("the toast names "+cause, strings.Contains(p.Game.Env().Toasted(), cause))
			}
			p.Expect("nothing has changed", !p.Shop().MapInHand().CanUndo() && p.Shop().BoardInHand() == workshop.FirstBoard())
		})
	}
}

func TestAFileMayArriveAtAnyMoment(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		p.Click("workshop.play")
		p.Click("workshop.try.walk")
		p.Click("menu.open")
		for _, file := range []string{"type octile\nheight 1\nwidth 1\nmap\n@", "type octile\nheight 1\nwidth 1\nmap\n.", gridFile(9, 0)} {
			drop(p, file)
			p.Expect("the walk and the dialogs give way", p.Shop().Walking() == nil && p.Game.Dialogs() == 0)
			p.Click("workshop.lens.step")
			p.Click("workshop.method.jump")
			p.Click("workshop.play")
			p.Click("workshop.try.walk")
			p.Hold(10, input.Right)
		}
	})
}

func TestACollisionFileStartsOnTheStandingPlaceNearestItsCentre(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		drop(p, "0\n7\n0\n5\n00000000\n00000000\n00000000\n00001000\n00000000\n00000000\n")
		p.Click("workshop.play")
		p.Click("workshop.try.cave")
		p.Expect("the hunter is on the ledge", pilot.Scene[*cave.Scene](p.Pilot).Game().Hunter.Pos.Cell() == image.Pt(4, 2))
	})
}

func TestALinkShelvesTheBoardInHand(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		first := workshop.FirstBoard()
		p.Click("workshop.bench.road")
		p.Stroke(image.Pt(4, 0))
		own := p.Shop().BoardInHand()
		drop(p, workshop.Link("https://example.org/", first.Code()))
		p.Expect("the link opens and nothing is lost", p.Shop().BoardInHand() == first && p.Shop().Shelf().Index(own) == 0)
	})
}

func TestAPinchPaintsNothing(t *testing.T) {
	visit(t, input.Touch, lang.English, store.Memory{}, func(p tours.Maker, _ *port.Memory) {
		zoom, at := p.Camera().Zoom(), grid.V(200, 150)
		p.Grip(pilot.Grip{Fingers: []grid.Vec{at}})
		for apart := 90.; apart > 20; apart -= 10 {
			p.Grip(pilot.Grip{Fingers: []grid.Vec{at, at.Add(grid.V(apart, 0))}})
		}
		p.Grip(pilot.Grip{Fingers: []grid.Vec{at}})
		p.Grip(pilot.Grip{})
		p.Wait(20)
		p.Expect("the view is wider and the map the same", p.Camera().Zoom() < zoom && !p.Shop().MapInHand().CanUndo())
	})
}

func TestATapTakesAWallAwayButADragFromItBuildsOn(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Touch, input.Gamepad} {
		visit(t, device, lang.English, store.Memory{}, func(p tours.Maker, _ *port.Memory) {
			drop(p, gridFile(12, 0))
			m, first, last := p.Shop().MapInHand(), image.Pt(6, 2), image.Pt(6, 5)
			p.Stroke(first)
			p.Stroke(first, last)
			p.Expect("the drag has built on", !m.Map.Passable(first) && !m.Map.Passable(last))
			p.Stroke(last)
			p.Expect("the tap has cleared one cell", !m.Map.Passable(first) && m.Map.Passable(last))
		})
	}
}

func TestAStrokeOfWallHasNoDiagonalLeak(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		drop(p, gridFile(12, 0))
		p.Click("workshop.moves.hex")
		p.Stroke(image.Pt(2, 0), image.Pt(9, 11))
		p.Wait(2)
		p.Expect("the search finds no way through", p.Shop().Trace().Done() && !p.Shop().Trace().Found())
	})
}

func TestEveryToolAndAFullShelfFit(t *testing.T) {
	// The longest code there is: the largest board, with no two neighbours alike.
	e := workshop.BoardEditor{Board: workshop.FirstBoard()}
	_ = e.Resize(image.Pt(road.MaxWidth, road.MaxHeight))
	var shelf workshop.Shelf
	for c := range grid.Cells(e.Bounds()) {
		_ = e.Use(workshop.Tools-2-workshop.Tool(c.X%2), c)
		_ = shelf.Keep(workshop.Kept{Name: strings.Repeat("뷁", workshop.LongestName), Board: e.Board})
	}
	for _, language := range lang.All() {
		medium := store.Memory{}
		tours.Tour{Saves: func(s *store.Store) {
			store.Load(s, workshop.SaveName, workshop.Save.Validate)
			store.Save(s, workshop.SaveName, workshop.NewSave(workshop.Settings{Bench: workshop.RoadBench}, shelf[len(shelf)-1], shelf))
		}}.Prepare(medium)
		visit(t, input.Keyboard, language, medium, func(p tours.Maker, _ *port.Memory) {
			for range workshop.Tools {
				p.Press(input.Next)
			}
			p.Choose("workshop.share.title", 0)
			p.Back()
			p.Choose("workshop.shelf.title", 0)
			p.Expect("the shelf opens at the board in hand", p.SeesAt("workshop.level", len(shelf)-1))
			p.Click("workshop.shelf.delete")
			p.Click("workshop.delete.yes")
			p.Expect("the level is gone", len(p.Shop().Shelf()) == len(shelf)-1)
			p.Click("workshop.shelf.play")
		})
	}
}

func TestAVeryLargeMapIsOpenedOverSeveralFrames(t *testing.T) {
	const side = 2048 // of which the first row and the last column are padding
	row := strings.Repeat("0", side) + "\n"
	file := "0\n2047\n0\n2047\n" + strings.Repeat(row, 1030) + strings.Repeat("1", side) + "\n" + strings.Repeat(row, side-1031)
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		s, m := p.Shop(), p.Shop().MapInHand()
		idle := func() bool { return !s.Busy() }
		p.Game.Env().Receive(port.File{Data: []byte(file)}, nil)
		p.Wait(3)
		p.Expect("the first frames leave the map as it was", s.Busy() && !m.CanUndo())
		drop(p, gridFile(8, 0))
		p.Expect("a file that comes meanwhile is opened after it", m.Width == 8)
		p.Click("workshop.undo")
		p.Until("the large one is back", idle)
		p.Expect("the hunter is on the floor by its centre", m.Width == side-1 && m.Ends[workshop.Start] == image.Pt(1023, 1028))
		p.Click("workshop.moves.hex")
		p.Until("it is made of hexes", idle)
		p.Click("workshop.method.jump")
		p.Until("it is made of squares", idle)
		p.Expect("the search jumps", s.Trace().Method() == pathfind.JumpPoints)
	})
}

func TestAVeryLargeMapIsExportedAndPlayedOverSeveralFrames(t *testing.T) {
	const side = 2048
	file := "type octile\nheight 2048\nwidth 2048\nmap\n" + strings.Repeat(strings.Repeat(".", side)+"\n", side)
	byMouse(t, func(p tours.Maker, outside *port.Memory) {
		s := p.Shop()
		drop(p, file)
		for _, way := range largeJobs {
			p.Click(way[0])
			waited := false
			p.OnTick = func(*input.Devices) { waited = waited || s.Busy() }
			p.Click(way[1])
			p.Until("the work ends", func() bool { return !s.Busy() && !p.Game.Switching() })
			p.Expect(way[1]+" is spread over frames", waited)
			if walk := s.Walking(); walk != nil {
				p.Expect("the cheapest way is known", walk.Cheapest == walk.Goal.X-walk.At.X)
				p.Click("workshop.back")
			}
		}
		p.Expect("the file is as it came", string(outside.Exported[1].Data) == file)
		p.Expect("the room is the map", pilot.Scene[*cave.Scene](p.Pilot).Game().Room.Map.Bounds().Dx() == side)
	})
}

// largeJobs are the pairs of buttons that set off work on the whole map.
var largeJobs = [...][2]string{
	{"workshop.files.title", "workshop.files.export-collision"},
	{"workshop.files.title", "workshop.files.export-grid"},
	{"workshop.play", "workshop.try.walk"},
	{"workshop.play", "workshop.try.cave"},
}

func TestATileIsMovedPastOthersAndTheRoadShuffled(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Touch, input.Gamepad} {
		visit(t, device, lang.English, store.Memory{}, func(p tours.Maker, _ *port.Memory) {
			s := p.Shop()
			p.Choose("workshop.bench.road", 0)
			p.Choose("workshop.tool", int(workshop.MoveTool))
			p.Stroke(image.Pt(3, 2), image.Pt(1, 2), image.Pt(1, 3), image.Pt(0, 3), image.Pt(0, 2))
			want := workshop.FirstBoard()
			want.Set(image.Pt(3, 2), road.Grass.Tile())
			want.Set(image.Pt(0, 2), road.RoadEW.Tile())
			p.Expect("only the two ends have changed", s.BoardInHand() == want)
			p.Stroke(image.Pt(3, 1), image.Pt(1, 1), image.Pt(0, 1))
			p.Expect("a gap under the horse is refused whole", s.BoardInHand() == want && p.Game.Env().Toasted() != "")
			p.Stroke(image.Pt(0, 2), image.Pt(3, 2), image.Pt(3, 1))
			p.Expect("the road is whole", s.Judge().Verdict == workshop.Unaided)
			p.Choose("workshop.board.shuffle", 0)
			p.Expect("the die makes a puzzle of it", s.Judge().Verdict == workshop.Winnable)
		})
	}
}

func TestJumpOffersToClearTheCosts(t *testing.T) {
	for _, language := range lang.All() {
		visit(t, input.Gamepad, language, store.Memory{}, func(p tours.Maker, _ *port.Memory) {
			drop(p, "type octile\nheight 2\nwidth 4\nmap\n.3@.\n..9.")
			m := p.Shop().MapInHand()
			p.Choose("workshop.moves.eight", 0)
			p.Choose("workshop.method.jump", 0)
			p.Click("menu.cancel")
			p.Expect("a no changes nothing", !m.Even() && m.Map.Moves() == pathfind.Eight)
			p.Choose("workshop.method.jump", 0)
			p.Click("workshop.level-out.yes")
			p.Expect("the search jumps, and the wall stays", p.Shop().Trace().Method() == pathfind.JumpPoints && !m.Map.Passable(image.Pt(2, 0)))
			p.Click("workshop.undo")
			p.Expect("undo brings the costs back", m.Map.At(image.Pt(1, 0)) == workshop.Sand && m.Map.At(image.Pt(2, 1)) == workshop.Water)
		})
	}
}

func TestTheSearchIsTimedOnlyWhileTheClockRuns(t *testing.T) {
	for _, date := range []time.Time{{}, tours.Date()} {
		config := tours.Config(lang.English, image.Pt(640, 360))
		config.Route, config.Date = game.Workshop, date
		p, err := pilot.New(config, input.Mouse)
		if err == nil {
			err = p.Run(func(p *pilot.Pilot) {
				s := tours.Maker{Pilot: p}.Shop()
				p.Click("workshop.bench.search")
				p.Until("the search ends", s.Trace().Done)
				p.Wait(30)
				p.Expect("there is a time unless a date was given", (s.SearchTime() != "") == date.IsZero())
			})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestEditingAKeptLevelShelvesTheBoardInHand(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		p.Click("workshop.bench.road")
		p.Click("workshop.shelf.title")
		p.Click("workshop.shelf.keep")
		p.Back()
		p.Stroke(image.Pt(4, 0))
		own := p.Shop().BoardInHand()
		p.Click("workshop.shelf.title")
		p.Click("workshop.shelf.edit")
		p.Expect("nothing is lost", p.Shop().BoardInHand() == workshop.FirstBoard() && p.Shop().Shelf().Index(own) == 1)
	})
}

func TestUndoBringsALevelBackUnderItsOwnName(t *testing.T) {
	byMouse(t, func(p tours.Maker, outside *port.Memory) {
		p.Click("workshop.bench.road")
		p.Stroke(image.Pt(4, 0))
		p.Click("workshop.shelf.title")
		p.Click("workshop.shelf.keep")
		p.Back()
		p.Shop().Shelf()[0].Name = "brook"
		p.Click("workshop.board.title")
		p.Click("workshop.board.new")
		p.Click("workshop.undo")
		p.Click("workshop.share.title")
		p.Click("workshop.share.export")
		p.Expect("its file is named after it", strings.Contains(outside.Exported[0].Name, "brook"))
	})
}

// BenchmarkLargestFile opens a 2048x2048 map. Each tick of that counts with its quickest round, which was the least disturbed.
func BenchmarkLargestFile(b *testing.B) {
	file := []byte(gridFile(mapfile.MaxSide, 22))
	byMouse(b, func(p tours.Maker, _ *port.Memory) {
		var ticks []time.Duration
		for b.Loop() {
			p.Game.Env().Receive(port.File{Data: file}, nil)
			for i := 0; i == 0 || p.Shop().Busy(); i++ {
				ticks = quickest(p, ticks, i)
			}
		}
		b.ReportMetric(float64(len(ticks)), "ticks/op")
		b.ReportMetric(slices.Max(ticks).Seconds()*1000, "longest-ms")
	})
}

// BenchmarkLargestSave enters the Workshop with a 2048x2048 map saved. Each tick of that counts with its quickest round.
func BenchmarkLargestSave(b *testing.B) {
	for _, mix := range [][2]int{{4, 1000}, {16, 1000}, {17, 1000}, {90, 1}} {
		b.Run(strconv.Itoa(mix[0])+"-kinds", func(b *testing.B) {
			visit(b, input.Mouse, lang.English, holdingMaps(manyKinds(mix[0], mix[1]).Save()), func(p tours.Maker, _ *port.Memory) {
				var ticks []time.Duration
				for b.Loop() {
					p.Game.Env().Go(game.Workshop)
					for i := 0; i == 0 || p.Game.Switching() || p.Shop().Busy(); i++ {
						ticks = quickest(p, ticks, i)
					}
				}
				b.ReportMetric(slices.Max(ticks).Seconds()*1000, "longest-ms")
			})
		})
	}
}

// quickest times a frame's share of a tick, and keeps that as the ith of a round if no earlier round's was quicker.
func quickest(p tours.Maker, ticks []time.Duration, i int) []time.Duration {
	began := time.Now()
	if p.Game.Pace(&input.Devices{}); !p.Game.Busy() {
		p.Game.Paint()
	}
	if i == len(ticks) {
		ticks = append(ticks, time.Since(began))
	}
	ticks[i] = min(ticks[i], time.Since(began))
	return ticks
}

// BenchmarkLargestJobs exports and plays a 2048x2048 map, and reports the longest tick of the least disturbed round.
func BenchmarkLargestJobs(b *testing.B) {
	file := gridFile(mapfile.MaxSide, 22)
	for _, way := range largeJobs {
		b.Run(way[1], func(b *testing.B) {
			byMouse(b, func(p tours.Maker, _ *port.Memory) {
				s := p.Shop()
				drop(p, file)
				p.Wait(120)
				var rounds [][]time.Duration
				for b.Loop() {
					p.Click(way[0])
					var ticks []time.Duration
					last := time.Now()
					p.OnTick = func(*input.Devices) { ticks, last = append(ticks, time.Since(last)), time.Now() }
					p.Click(way[1])
					p.Until("the work ends", func() bool { return !s.Busy() && !p.Game.Switching() })
					p.Wait(2)
					if p.OnTick, rounds = nil, append(rounds, ticks); p.Sees("workshop.back") {
						p.Click("workshop.back")
					}
				}
				least := slices.MinFunc(rounds, func(a, b []time.Duration) int { return cmp.Compare(slices.Max(a), slices.Max(b)) })
				b.ReportMetric(float64(len(least)), "ticks/op")
				b.ReportMetric(slices.Max(least).Seconds()*1000, "longest-ms")
			})
		})
	}
}

// BenchmarkLargestMap regenerates or searches a 512x512 map over and over, and reports how long its ticks take.
func BenchmarkLargestMap(b *testing.B) {
	for _, button := range []string{"workshop.generate.dice", "workshop.method.dijkstra"} {
		b.Run(button, func(b *testing.B) {
			byMouse(b, func(p tours.Maker, _ *port.Memory) {
				p.Click("workshop.bench.generate")
				p.Slide("workshop.generate.width", 1)
				p.Slide("workshop.generate.height", 1)
				p.Wait(200)
				busy := p.Shop().Generating
				if button == "workshop.method.dijkstra" {
					p.Click("workshop.bench.search")
					p.Slide("workshop.lens.speed", 1)
					busy = func() bool { return !p.Shop().Trace().Done() }
				}
				var ticks []time.Duration
				var last time.Time
				p.OnTick = func(*input.Devices) {
					if now := time.Now(); !last.IsZero() {
						ticks = append(ticks, now.Sub(last))
					}
					last = time.Now()
				}
				for b.Loop() {
					p.Click(button)
					p.Until("the work ends", func() bool { return !busy() })
				}
				slices.Sort(ticks)
				b.ReportMetric(float64(len(ticks))/float64(b.N), "ticks/op")
				for unit, tick := range map[string]time.Duration{"median-ms": ticks[len(ticks)/2], "p99-ms": ticks[len(ticks)*99/100]} {
					b.ReportMetric(tick.Seconds()*1000, unit)
				}
			})
		})
	}
}

func TestAMapThatArrivesAtTheRoadBenchIsInView(t *testing.T) {
	medium := store.Memory{}
	tours.Tour{Saves: func(s *store.Store) {
		settings := workshop.Settings{Bench: workshop.RoadBench, Layout: workshop.Hexes, Moves: pathfind.Hex}
		store.Save(s, workshop.SaveName, workshop.NewSave(settings, workshop.Kept{Board: workshop.FirstBoard()}, nil))
	}}.Prepare(medium)
	visit(t, input.Mouse, lang.English, medium, func(p tours.Maker, _ *port.Memory) {
		drop(p, gridFile(8, 10))
		p.Wait(90)
		middle := p.Camera().ToScreen(gfx.Middle(p.Camera().Visible()))
		p.Expect("the camera is somewhere", p.Camera().Zoom() > 0 && middle.Floor().In(p.Game.Env().Display.Bounds()))
	})
}

func TestTheGeneratorAsksBeforeItReplacesAPainting(t *testing.T) {
	byMouse(t, func(p tours.Maker, _ *port.Memory) {
		p.Choose("workshop.brush.water", 0)
		for x := 4; x < 10; x++ {
			p.Stroke(image.Pt(x, 1), image.Pt(x, 8))
		}
		p.Choose("workshop.bench.generate", 0)
		for _, answer := range []string{"menu.cancel", "workshop.paint-over.yes"} {
			p.Click("workshop.generate.dice")
			p.Click(answer)
			p.Wait(5)
			p.Expect("only a yes replaces it", (p.Shop().MapInHand().Painted == 0) == (answer != "menu.cancel"))
		}
	})
}
