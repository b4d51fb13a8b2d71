package road_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"homeward/assets"
	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	roadscene "homeward/scenes/road"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/generate"
	"homeward/world/road/solve"
)

func chapters(t *testing.T) []road.Chapter {
	t.Helper()
	all, err := road.Chapters(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// Each level's name and tip must fit the smallest screen, and its horseshoe be within a player's reach.
func TestEveryLevelCanBeWonWithItsHorseshoe(t *testing.T) {
	for number, chapter := range chapters(t) {
		for device, language := range map[input.Device]lang.Language{input.Mouse: lang.English, input.Keyboard: lang.Korean} {
			t.Run(chapter.Town+"/"+device.String(), func(t *testing.T) {
				t.Parallel()
				medium, progress := store.Memory{}, road.NewProgress()
				progress.Results = map[string]road.Result{}
				for _, level := range chapter.Levels {
					progress.Results[level.ID] = road.Result{Stars: road.HomeStar}
				}
				write(medium, save{Version: 1, Progress: progress, Learned: []string{"slide"}})
				c := config(medium)
				c.Language, c.Size = language, image.Pt(1120, 620)
				run(t, c, device, func(p player) {
					for index, level := range chapter.Levels {
						p.Enter(number, index)
						if device.Points() == (index%2 == 0) { // the devices take turns
							p.Win(level.Bonus)
							p.Expect(level.ID+": one run earns every star", p.game().Stars() == road.AllStars)
						}
						p.Leave()
					}
				})
			})
		}
	}
}

func TestEveryLossPlaysOutAndCanBeRetried(t *testing.T) {
	for fate, row := range map[road.Fate]string{
		road.WrongGate:   "- - . H\n",
		road.HitDeadZone: "- - x H\n",
		road.HitObstacle: "- - -T H\n",
		road.FellInGap:   "- - _ H\n",
		road.FellOffEdge: "- 7 . H\n",
		road.MetWolf:     "- - - H\nwolf c2 W\n",
	} {
		t.Run(fate.String(), func(t *testing.T) {
			board := ". _ . .\n" + row + "horse a2 E\nhunter a1\n"
			medium := holding(t, board)
			run(t, config(medium), input.Touch, func(p player) {
				p.Expect("the horse meets its fate", p.SeeOut() == fate)
				named := false
				for range 200 {
					p.Wait(1) // draws every frame of the scene
					named = named || p.Play().LossName() != ""
					p.Expect("the loss's name never covers the horse's words", p.Play().LossName() == "" || p.Play().Saying() == "")
				}
				p.Expect("the loss is named", named)
			})
			run(t, config(medium), input.Touch, func(p player) {
				p.Expect("the loss is still named after a restart", p.Play().Prompt() == p.Game.Env().Lang.Get("road.cause."+fate.String()))
				p.Click("road.retry")
				p.Expect("one press retries", p.game().Elapsed() == 0)
			})
		})
	}
}

func (p player) askHint() (hint solve.Hint) {
	p.Click("road.ask-hint")
	p.Until("a hint comes", func() (shown bool) {
		hint, shown = p.Play().Hint()
		return shown
	})
	return hint
}

func TestAHintAfterALossOffersTheRewind(t *testing.T) {
	play(t, "- - _ H\n. . - .\nhorse a1 E\nhunter a2\n", input.Mouse, func(p player) {
		p.SeeOut()
		p.Expect("it says to rewind", p.askHint().Kind == solve.Rewind)
		p.Click("road.rewind")
		p.Wait(40)
		hint := p.askHint()
		p.Expect("from there it has a move", hint.Kind == solve.Make)
		p.Win(road.Plan{hint.PlannedMove})
	})
}

func TestAHintThatWaitsHoldsTheHorseWhenItsMoveIsDue(t *testing.T) {
	// The only spare road is the one under the horse.
	play(t, "_ _ _ _ _\n- -* -* _ H\n.* .* .* .* .*\nhorse a2 E\nhunter a3\n", input.Keyboard, func(p player) {
		p.Expect("it says to wait", p.askHint().Kind == solve.Wait)
		p.Hold(120, input.Gallop)
		hint, shown := p.Play().Hint()
		p.Expect("the move shows, and the horse waits for it", shown && hint.Kind == solve.Make && p.game().Horse().Gait == road.Waiting)
	})
}

func TestOneTapGallopsToTheMomentThatAHintWaitsFor(t *testing.T) {
	play(t, "_ _ _ _ _ _ _\n-* -* - -* -* _ H\n.* .* .* .* .* .* .*\nhorse a2 E\nhunter a3\n", input.Mouse, func(p player) {
		hint := p.askHint()
		p.Expect("it says to wait for several tiles", hint.Kind == solve.Wait && hint.Waits > 1)
		p.Click("road.gallop")
		p.Wait(road.Steady.BeatTicks())
		hint, shown := p.Play().Hint()
		p.Expect("the move is due within one tile's walk", shown && hint.Kind == solve.Make && p.game().Horse().Gait == road.Waiting)
	})
}

func TestThePaceSettingApplies(t *testing.T) {
	play(t, "- _ H\n. - .\nhorse a1 E\nhunter a2\n", input.Mouse, func(p player) {
		settings := p.Game.Env().Settings()
		settings.Pace = game.Relaxed
		p.Game.Env().ChangeSettings(settings)
		p.Click("road.gallop")
		p.Wait(2 * road.Steady.BeatTicks())
		p.Expect("the horse waits at the gap", p.game().Horse().Gait == road.Balking)
	})
}

func TestAGameThatCannotGoOnCostsNoProgress(t *testing.T) {
	first := chapters(t)[0].Levels[0]
	for name, spoil := range map[string]func(*inHand){
		"edited level":  func(h *inHand) { h.Game.Level = strings.Replace(h.Game.Level, "tempo 2", "tempo 3", 1) },
		"removed level": func(h *inHand) { h.Game.Level = strings.Replace(h.Game.Level, "id ", "id old-", 1) },
		"illegal move":  func(h *inHand) { h.Game.Inputs = []road.SavedInput{{Move: "j6N"}} },
		"unknown town":  func(h *inHand) { h.Town = "atlantis" },
		"no ride":       func(h *inHand) { h.Mode = "endless" },
	} {
		t.Run(name, func(t *testing.T) {
			medium := store.Memory{}
			run(t, config(medium), input.Mouse, func(p player) {
				p.Win(first.Solution)
				p.Click("road.next")
			})
			s := read(t, medium)
			s.Progress.Results["since-removed"] = road.Result{Stars: road.AllStars, Moves: 3}
			spoil(s.InHand)
			write(medium, s)
			run(t, config(medium), input.Mouse, func(p player) {
				pilot.Scene[*roadscene.Map](p.Pilot)
				p.Expect("the player is told", p.Game.Env().Toasted() == p.Game.Env().Lang.Get("road.game-dropped"))
			})
			if got := read(t, medium).Progress.Results; !got[first.ID].Stars.Has(road.ParStar) || len(got) != 2 {
				t.Errorf("the results are %v", got)
			}
		})
	}
}

func TestAReturningPlayerIsWherePlayStopped(t *testing.T) {
	medium, second := store.Memory{}, chapters(t)[0].Levels[1]
	run(t, config(medium), input.Touch, func(p player) { p.Win(p.game().Level().Solution) })
	run(t, config(medium), input.Touch, func(p player) {
		p.ClickAt("road.level", 1) // after a win, the map
		p.Make(second.Solution[0].Move)
	})
	run(t, config(medium), input.Touch, func(p player) {
		p.Expect("the game is paused where it was", p.Play().Paused() && p.game().Moves() == 1)
		p.Leave()
	})
	run(t, config(medium), input.Touch, func(p player) {
		p.ClickAt("road.level", 1)
		p.Expect("going to the map lost nothing", p.game().Moves() == 1)
	})
}

func TestTheEndlessRideStartsFromTheSeedAndKeepsItsBest(t *testing.T) {
	medium, ride := store.Memory{}, generate.NewRide(tours.Seed)
	onItsBoard := func(p player) bool { return p.game().Level().Start == generate.Level(ride.Next()).Start }
	run(t, config(medium), input.Mouse, func(p player) {
		p.Leave()
		p.Click("road.endless")
		p.AwaitBoard()
		p.Expect("the first board is the seed's", onItsBoard(p))
		p.Win(p.game().Level().Solution)
		ride.Win(p.game())
	})
	run(t, config(medium), input.Mouse, func(p player) {
		p.Click("road.endless")
		p.AwaitBoard()
		p.Expect("the ride goes on", onItsBoard(p))
		p.Click("menu.open")
		p.Click("road.new-ride.title")
		p.Click("road.new-ride.yes")
		p.AwaitBoard()
		p.Expect("a new ride starts from the first board", p.game().Level().ID == generate.NewRide(tours.Seed).Next().ID)
	})
	if best := read(t, medium).Progress.EndlessBest; best == 0 || best != ride.Score {
		t.Errorf("the best score is %d, want %d", best, ride.Score)
	}
}

// Whatever is pressed, nothing crashes or overflows, and the save that is left loads without complaint.
func TestMashingTheControls(t *testing.T) {
	actions := []input.Action{
		input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Confirm, input.Gallop, input.Gallop,
		input.Think, input.Rewind, input.Restart, input.Hint,
	}
	for seed := range uint64(2) {
		luck, medium := rand.New(rand.NewPCG(seed, 0)), holding(t, yard)
		run(t, config(medium), input.Touch, func(p player) {
			screen := p.Game.Env().Display.Bounds()
			for range 200 {
				// The top bar is left out, as its menu leads off the road.
				at := grid.VecOf(image.Pt(luck.IntN(screen.Dx()), screen.Max.Y-luck.IntN(screen.Dy()-60)))
				switch luck.IntN(4) {
				case 0:
					p.Tap(at)
				case 1:
					p.Drag(at, at.Add(grid.V(luck.NormFloat64(), luck.NormFloat64()).Mul(20)), 2+luck.IntN(30))
				default:
					p.Hold(1+luck.IntN(40), actions[luck.IntN(len(actions))], actions[luck.IntN(len(actions))])
				}
			}
		})
		run(t, config(medium), input.Touch, func(p player) {
			p.Expect(fmt.Sprintf("seed %d leaves a sound save", seed), p.Game.Env().Toasted() == "")
		})
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	play(t, yard, input.Mouse, func(p player) {
		p.tap("a2")
		p.Rest()
		var devices input.Devices
		devices.Mouse = p.screen("g2").Mul(p.Game.Env().Display.Scale())
		frame := func() {
			p.Game.Step(&devices)
			p.Game.Paint()
		}
		p.Wait(90)
		p.Expect("a level's frames allocate nothing", testing.AllocsPerRun(50, frame) == 0)
		p.Leave()
		p.Wait(90)
		p.Expect("the map's frames allocate nothing", testing.AllocsPerRun(50, frame) == 0)
	})
}

func BenchmarkFrame(b *testing.B) {
	play(b, yard, input.Mouse, func(p player) {
		var devices input.Devices
		for b.Loop() {
			p.Game.Step(&devices)
			p.Game.Paint()
		}
	})
}

func TestABoardsHintsArePaidForOnce(t *testing.T) {
	run(t, config(store.Memory{}), input.Mouse, func(p player) {
		ride := func() {
			p.Leave()
			p.Click("road.endless")
			p.AwaitBoard()
		}
		ride()
		p.Click("road.ask-hint")
		p.Click("road.buy-hints.yes")
		p.Leave()
		p.Enter(0, 0) // this takes the place of the game in hand
		ride()
		p.askHint()
	})
}

func TestTheMapTakesYesterdaysTickOffTheDailyBoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		year, month, day := time.Now().Date()
		medium, progress := store.Memory{}, road.NewProgress()
		progress.Results = map[string]road.Result{generate.Daily(year, int(month), day).ID: {Stars: road.HomeStar}}
		write(medium, save{Version: 1, Progress: progress})
		c := config(medium)
		c.Date = time.Time{}
		run(t, c, input.Mouse, func(p player) {
			m := pilot.Scene[*roadscene.Map](p.Pilot)
			p.Expect("today's is won", m.DailyWon())
			time.Sleep(24 * time.Hour)
			p.Wait(1)
			p.Expect("tomorrow's is not", !m.DailyWon())
		})
	})
}
