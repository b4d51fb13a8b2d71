package tours

import (
	"fmt"
	"slices"
	"time"

	"homeward/assets"
	"homeward/game/input"
	"homeward/game/store"
	roadscene "homeward/scenes/road"
	"homeward/tools/pilot"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/solve"
)

func takeTheRoad(from *pilot.Pilot) (Rider, []road.Chapter) {
	p := Rider{from}
	chapters, err := road.Chapters(assets.Files)
	p.Expect("the levels load", err == nil)
	p.Click("title.road")
	return p, chapters
}

// roadTour is a new player's first quarter of an hour.
func roadTour(from *pilot.Pilot) {
	p, chapters := takeTheRoad(from)
	p.Expect("a new player is in the first level", p.game().Level().ID == chapters[0].Levels[0].ID)
	p.Shot("road-first")
	p.Win(p.game().Level().Solution)
	p.Wait(70)
	p.Shot("road-won")
	p.Click("road.next")
	p.Expect("the second level follows", p.game().Level().ID == chapters[0].Levels[1].ID)
	p.thinkAndRewind()
	p.followHints()

	p.Click("road.levels")
	p.Wait(40)
	p.Shot("road-map")
	p.ClickAt("road.level", len(chapters[0].Levels)-1)
	pilot.Scene[*roadscene.Map](p.Pilot) // the last level is still locked
	p.Click("road.daily")
	p.AwaitBoard()
	p.Shot("road-daily")
	p.Expect("the board is the date's", p.game().Level().ID == Date().Format("daily-"+time.DateOnly))
	p.Win(p.game().Level().Solution)
	p.Click("road.levels")
	p.rideUntilSpent()

	p.Enter(0, 2)
	p.Make(p.game().Level().Solution[0].Move)
	p.Click("menu.open")
	p.Shot("road-menu")
	p.Click("road.help.title")
	p.Shot("road-help")
	p.Click("road.help.close")
	p.Click("menu.open")
	board := *p.game().Position()
	p.Click("menu.to-title")
	p.Click("title.road")
	p.Expect("the game comes back as it was, paused", *p.game().Position() == board && p.Play().Paused())
	p.Click("menu.open")
	p.Click("road.skip")
	p.Expect("a level can be skipped", p.game().Level().ID == chapters[0].Levels[3].ID)
}

func (p Rider) thinkAndRewind() {
	g := p.game()
	if p.Device.Points() {
		horse, _ := g.Position().Horse()
		p.TapWorld(grid.Road.Centre(horse))
	} else {
		p.Press(input.Confirm)
	}
	p.Expect("a refusal says why", p.Play().Saying() != "")
	p.Shot("road-refusal")
	p.Click("road.restart")

	p.Click("road.think")
	first := g.Level().Solution[0].Move
	p.Order(first)
	p.Shot("road-paused")
	p.Expect("in a pause the order waits", g.Elapsed() == 0 && slices.Contains(g.Orders(), first))
	p.Click("road.gallop")
	p.Rest()
	p.Expect("the order is carried out on resuming", g.Moves() == 1)
	p.Wait(100)
	p.Shot("road-underway")

	before := g.Elapsed()
	p.Push("road.rewind", input.Rewind, 26)
	p.Expect("holding Rewind goes back a little", g.Elapsed() < before && g.Moves() == 1)
	p.Click("road.rewind")
	p.Wait(40)
	p.Expect("tapping Rewind takes the move back", g.Moves() == 0)
}

// followHints wins the level by hints alone.
func (p Rider) followHints() {
	const patience = 40
	for turn := range patience {
		p.Click("road.ask-hint")
		var hint solve.Hint
		p.Until("a hint comes", func() (shown bool) {
			hint, shown = p.Play().Hint()
			return shown
		})
		if turn == 0 {
			p.Shot("road-hint")
		}
		switch hint.Kind {
		case solve.Make:
			if p.Make(hint.Move); p.game().Forecast().Fate == road.Arrived {
				p.Win(nil)
				return
			}
		case solve.Wait:
			p.Beat()
		case solve.Rewind, solve.Whole:
			p.Expect("the hints lead on", false)
		}
	}
	p.Expect("the hints lead home", false)
}

// rideUntilSpent goes from the map on the endless ride, wins a board, loses every heart and comes back.
func (p Rider) rideUntilSpent() {
	p.Click("road.endless")
	p.AwaitBoard()
	p.Shot("road-endless")
	p.Win(p.game().Level().Solution)
	first := p.game()
	p.Shot("road-endless-won")
	p.Until("the next board follows by itself", func() bool { return p.game() != first })
	p.AwaitBoard()
	p.Shot("road-endless-next")
	p.Click("road.ask-hint")
	p.Shot("road-endless-hint")
	p.Click("road.buy-hints.yes")
	for !p.Sees("road.new-ride.title") {
		if p.Sees("road.retry") {
			p.Click("road.retry")
		}
		p.Expect("a horse left to itself is lost", p.SeeOut().Lost())
		p.Wait(40)
	}
	p.Wait(60)
	p.Shot("road-endless-over")
	p.Click("road.levels")
}

// roadEndings loses in every way that a blunder leads to, which must include each kind of scene.
func roadEndings(from *pilot.Pilot) {
	p, chapters := takeTheRoad(from)
	blunders := findBlunders(chapters)
	for fate := road.WrongGate; fate <= road.MetWolf; fate++ {
		b, found := blunders[fate]
		if !found {
			continue
		}
		p.Enter(b.chapter, b.index)
		p.Follow(b.plan)
		p.Shot("road-before-" + fate.String())
		p.Expect("the forecast comes true", p.SeeOut() == fate)
		p.Wait(20)
		p.Shot("road-" + fate.String())
		p.Wait(75)
		p.Shot("road-after-" + fate.String())
		p.Expect("the cause is named", p.Play().Prompt() == p.Game.Env().Lang.Get("road.cause."+fate.String()))

		p.Click("road.rewind")
		p.Until("a loss can be rewound", func() bool { return p.game().Ending().Fate == road.Underway })
		p.Wait(40)
		p.Shot("road-rewound-" + fate.String())
		p.Click("road.restart")
		p.Follow(b.plan)
		p.SeeOut()
		p.Wait(25)
		p.Click("road.retry")
		p.Expect("one press retries", p.game().Elapsed() == 0)
		p.Leave()
	}
	for _, fate := range []road.Fate{road.WrongGate, road.FellInGap, road.MetWolf} {
		_, found := blunders[fate]
		p.Expect(fmt.Sprintf("some level can be lost by %v", fate), found)
	}
}

// blunder is a few quick moves on a level.
type blunder struct {
	chapter, index int
	plan           road.Plan
	board          road.Position
}

// findBlunders returns the shortest blunder for each fate that has one.
func findBlunders(chapters []road.Chapter) map[road.Fate]blunder {
	const mostMoves = 3 // all made while the horse is on its first tile
	var queue []blunder
	for number, chapter := range chapters {
		for index, level := range chapter.Levels {
			queue = append(queue, blunder{number, index, nil, level.Start})
		}
	}
	found, seen := map[road.Fate]blunder{}, map[road.Position]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		trial := b.board
		fate := trial.Run(nil)
		if _, known := found[fate]; !known {
			found[fate] = b
		}
		if fate == road.Arrived || len(b.plan) == mostMoves {
			continue
		}
		for _, option := range b.board.Options(nil) {
			next := b
			if next.board.Apply(option.Move); !seen[next.board] {
				next.plan = append(slices.Clip(b.plan), road.PlannedMove{Move: option.Move})
				seen[next.board], queue = true, append(queue, next)
			}
		}
	}
	return found
}

// roadChapters wins each chapter's first level and its last.
func roadChapters(from *pilot.Pilot) {
	p, chapters := takeTheRoad(from)
	for number, chapter := range chapters {
		for i, index := range [...]int{0, len(chapter.Levels) - 1} {
			p.Enter(number, index)
			p.Shot("road-" + chapter.Town + [...]string{"-first", "-last"}[i])
			p.Win(chapter.Levels[index].Solution)
			if number == 0 && i == 1 {
				p.Wait(50)
				p.Shot("road-chapter-done")
			}
			p.Leave()
		}
		p.Wait(40)
		p.Shot("road-" + chapter.Town + "-map")
	}
}

// travelledRoad is the save of someone who has got home on all but each chapter's first and last
// level, so that every level is open.
func travelledRoad(saves *store.Store) {
	chapters, err := road.Chapters(assets.Files)
	if err != nil {
		panic(err)
	}
	progress := road.NewProgress()
	progress.Results = map[string]road.Result{}
	for _, chapter := range chapters {
		for _, level := range chapter.Levels[1 : len(chapter.Levels)-1] {
			progress.Results[level.ID] = road.Result{Stars: road.HomeStar, Moves: level.Par() + 1}
		}
	}
	store.Save(saves, "road", struct {
		Version  int            `json:"version"`
		Progress *road.Progress `json:"progress"`
		Learned  []string       `json:"learned"`
	}{1, progress, []string{"slide"}})
}
