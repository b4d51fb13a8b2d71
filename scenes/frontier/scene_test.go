package frontier_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"homeward/assets"
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	scene "homeward/scenes/frontier"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/grid"
)

var view = grid.Frontier

// home is where the first unit of a meadow stands.
var home = image.Pt(8, 8)

// meadow returns the save of a charted square of grass, with a lake two hexes west of home and a
// unit of each kind given in a row from there. The computer has a settler in the far corner.
func meadow(side int, kinds ...string) frontier.Save {
	s := frontier.Save{Version: 1, Turn: 2}
	chart := slices.Repeat([]string{strings.Repeat(".", side)}, side)
	s.Land = slices.Clone(chart)
	s.Land[home.Y] = "......-" + s.Land[home.Y][7:]
	s.Players = []frontier.SavedPlayer{{Seat: frontier.Seat{Control: frontier.Person}, Chart: chart}, {Seat: frontier.Seat{Control: frontier.Easy}, Chart: chart}}
	for i, kind := range kinds {
		place(&s, 0, kind, home.Add(image.Pt(i, 0)))
	}
	place(&s, 1, "settler", image.Pt(side-2, side-2))
	if !slices.Contains(kinds, "settler") {
		place(&s, 0, "settler", image.Pt(1, side-2)).Task = frontier.Asleep
	}
	return s
}

// place adds a whole unit with two moves left.
func place(s *frontier.Save, owner frontier.PlayerID, kind string, at grid.Cell) *frontier.SavedUnit {
	s.LastUnit++
	s.Units = append(s.Units, frontier.SavedUnit{ID: s.LastUnit, Owner: owner, Kind: kind, At: frontier.SavedCell{at.X, at.Y}, Left: 2 * frontier.Stride, Health: 10})
	return &s.Units[len(s.Units)-1]
}

func holding(save frontier.Save) store.Medium {
	medium := store.Memory{}
	saves := store.New(medium)
	store.Save(saves, "frontier", save)
	saves.Flush()
	return medium
}

type player struct {
	*pilot.Pilot
	*scene.Scene
}

func play(t testing.TB, device input.Device, medium store.Medium, script func(p player, g *frontier.Game)) {
	t.Helper()
	p, err := pilot.New(game.Config{Route: game.Frontier, Seed: new(uint64(1)), Language: lang.English, Medium: medium, Size: image.Pt(1280, 720)}, device)
	if err == nil {
		err = p.Run(func(p *pilot.Pilot) {
			s := pilot.Scene[*scene.Scene](p)
			script(player{p, s}, s.Game())
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	p.Game.Suspend()
}

func (p player) tap(c grid.Cell) { p.TapWorld(view.Centre(c)) }

func (p player) unit(id frontier.UnitID) *frontier.Unit { return p.Viewer().Unit(id) }

func (p player) says(why frontier.Refusal) bool {
	return p.Caption() == p.env().Lang.Get("frontier.why."+string(why))
}

// endTurn presses the main button once, and waits for the others.
func (p player) endTurn() {
	p.Click("frontier.step")
	tours.Pioneer{Pilot: p.Pilot}.AwaitTurn()
}

func (p player) env() *game.Env { return p.Pilot.Game.Env() }

func TestClicksSelectDeselectAndMove(t *testing.T) {
	play(t, input.Mouse, holding(meadow(20, "settler")), func(p player, _ *frontier.Game) {
		u, east := p.unit(1), home.Add(image.Pt(1, 0))
		p.tap(home)
		p.tap(east)
		p.Expect("a click on the selected unit lets it go", p.Selected() == nil && u.At == home)
		p.TapWorld(view.Centre(home).Sub(grid.V(0, 24)))
		p.Expect("a click on its head selects it", p.Selected() == u)
		p.tap(home.Sub(image.Pt(2, 0)))
		p.Expect("water is refused with a reason", u.At == home && p.says(frontier.NoBoats))
		p.tap(east)
		p.tap(home.Add(image.Pt(2, 0)))
		p.Expect("a walk does not hold up the next order", u.At == home.Add(image.Pt(2, 0)))
	})
}

func TestTouchPreviewsThenConfirmsAndDragsNeverMove(t *testing.T) {
	play(t, input.Touch, holding(meadow(20, "settler")), func(p player, _ *frontier.Game) {
		u, to := p.unit(1), home.Add(image.Pt(2, 0))
		p.tap(home.Add(image.Pt(0, 2)))
		p.tap(to)
		from := p.Camera().ToScreen(view.Centre(to))
		p.Drag(from, from.Add(grid.V(30, 0)), 6)
		p.Expect("neither first taps nor a drag move it", u.At == home)
		p.Expect("the drag pans", p.Camera().ToScreen(view.Centre(to)).X > from.X)
		p.tap(to)
		p.Expect("the second tap does", u.At == to)
	})
}

func TestHoverPicksTheHexUpToItsCorners(t *testing.T) {
	play(t, input.Mouse, holding(meadow(20)), func(p player, _ *frontier.Game) {
		cell := image.Pt(10, 11)
		for _, notches := range []float64{-1, 1, 1, 1} {
			p.Wheel(notches)
			p.Wait(40)
			p.Bring(view.Centre(cell))
			for side := range view.Sides() {
				p.Hover(p.Camera().ToScreen(view.Corner(cell, side).Lerp(view.Centre(cell), .1)))
				target, _ := p.Target()
				p.Expect(fmt.Sprintf("corner %d picks %v, not %v", side, cell, target), target == cell)
			}
		}
	})
}

func TestArrowsAndStickStepInAllSixDirections(t *testing.T) {
	chords := [][]input.Action{{input.Right}, {input.Down, input.Right}, {input.Down, input.Left}, {input.Left}, {input.Up, input.Left}, {input.Up, input.Right}}
	for side, chord := range chords {
		play(t, input.Keyboard, holding(meadow(20, "scout")), func(p player, _ *frontier.Game) {
			p.Hold(40, chord...)
			p.Expect(fmt.Sprint("held arrows take one step to side ", side), p.unit(1).At == view.Beyond(home, side))
		})
		play(t, input.Gamepad, holding(meadow(20, "scout")), func(p player, _ *frontier.Game) {
			sin, cos := math.Sincos(float64(side) * math.Pi / 3)
			p.OnTick = func(d *input.Devices) { d.LeftStick = grid.V(cos, sin) }
			p.Wait(10)
			p.Expect(fmt.Sprint("the stick steps to side ", side), p.unit(1).At == view.Beyond(home, side))
		})
	}
}

func TestSpareKeyPressesDoNotMoveTheNextUnit(t *testing.T) {
	play(t, input.Keyboard, holding(meadow(20, "settler", "scout")), func(p player, _ *frontier.Game) {
		for range 8 {
			p.Press(input.Up)
			p.Wait(10)
		}
		p.Expect("only the settler moves", p.unit(1).Left == 0 && p.unit(2).Moves() == 2)
		p.Until("the scout is next", func() bool { return p.Selected() == p.unit(2) })
	})
}

func TestALongOrderCanBeCancelledOrLeftToRun(t *testing.T) {
	play(t, input.Mouse, holding(meadow(20, "settler")), func(p player, g *frontier.Game) {
		u, to := p.unit(1), home.Add(image.Pt(5, 0))
		p.tap(to)
		p.endTurn()
		p.Expect("it needs no orders in the next turn", g.Turn == 3 && p.Selected() == nil && p.Next() == scene.EndTurn)
		p.tap(u.At)
		p.Click("frontier.order.cancel")
		p.Expect("cancelling leaves its movement", u.NeedsOrders() && u.Moves() == 2)
		p.tap(to)
		p.endTurn()
		p.Expect("the button says that it will not end the turn", p.Next() == scene.MoveOn)
		p.endTurn()
		p.Expect("arriving with a move left holds the turn", u.At == to && g.Turn == 4 && p.Selected() == u)
		p.endTurn() // it could found there, and says so
		p.Wait(30)
		p.endTurn()
		p.Expect("only once", g.Turn == 5)
	})
}

func TestEndTurnStopsOnceForAChancePassedOver(t *testing.T) {
	for kind, stops := range map[string]bool{"settler": true, "archer": true, "scout": false} {
		save := meadow(20, kind)
		save.Players[0].Met, save.Players[0].Enemies = frontier.PlayerID(1).Set(), frontier.PlayerID(1).Set()
		save.Players[1].Met, save.Players[1].Enemies = frontier.PlayerID(0).Set(), frontier.PlayerID(0).Set()
		place(&save, 1, "healer", home.Add(image.Pt(2, 0)))
		play(t, input.Touch, holding(save), func(p player, g *frontier.Game) {
			p.Wait(30)
			p.Expect("it is ready to end", p.Next() == scene.EndTurn)
			p.endTurn()
			p.Expect(kind+": the first press", stops == (g.Turn == 2))
			if p.Wait(30); stops {
				p.endTurn()
			}
			p.Expect(kind+": the turn has ended", g.Turn == 3)
		})
	}
}

func TestNeighboursSwap(t *testing.T) {
	play(t, input.Touch, holding(meadow(20, "settler", "scout")), func(p player, _ *frontier.Game) {
		const east, west = 0, 3
		pioneer := tours.Pioneer{Pilot: p.Pilot}
		pioneer.Offer("frontier.order.swap", east)
		pioneer.Offer("frontier.order.swap", west)
		p.Click("frontier.more")
		p.Expect("two swaps spend both, and the offer goes", p.unit(1).At == home && p.unit(1).Left == 0 && !p.Sees("frontier.order.swap"))
	})
}

func TestUndoPutsAUnitBack(t *testing.T) {
	play(t, input.Keyboard, holding(meadow(20, "warrior")), func(p player, _ *frontier.Game) {
		p.Press(input.Right)
		p.Wait(10)
		p.Click("frontier.undo")
		p.Expect("it is home and ready", p.unit(1).At == home && p.Selected() == p.unit(1) && !p.Sees("frontier.undo"))
	})
}

func TestTheViewKeepsStillForAUnitThatIsInIt(t *testing.T) {
	save := meadow(30, "warrior")
	next := place(&save, 0, "warrior", home.Add(image.Pt(4, 1))).ID
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		before := p.Camera().Visible()
		p.Click("frontier.step")
		p.Wait(60)
		p.Expect("the next unit is selected without a pan", p.Selected() == p.unit(next) && p.Camera().Visible() == before)
	})
}

func TestBackStepsOutThenPauses(t *testing.T) {
	play(t, input.Keyboard, holding(meadow(20, "scout")), func(p player, _ *frontier.Game) {
		p.Press(input.Confirm)
		p.Press(input.Back)
		_, aiming := p.Target()
		p.Expect("the cursor goes first", !aiming && p.Selected() != nil)
		p.Press(input.Back)
		p.Expect("then the selection", p.Selected() == nil && !p.Sees("menu.resume"))
		p.Press(input.Back)
		p.Expect("then it pauses", p.Sees("menu.resume"))
	})
}

func TestAFinishedGameResumesAndItsBestOutlastsIt(t *testing.T) {
	save, best := meadow(20, "settler"), 0
	save.Turn = rules(t).Victory.Turns
	save.History = slices.Repeat([][]frontier.Standing{make([]frontier.Standing, 2)}, save.Turn-1)
	medium := holding(save)
	play(t, input.Mouse, medium, func(p player, g *frontier.Game) {
		tours.Pioneer{Pilot: p.Pilot}.Decide()
		p.Until("the results come up", func() bool { return p.Sees("frontier.measure") })
		best = g.Score(p.Viewer()).Total()
	})
	play(t, input.Mouse, medium, func(p player, _ *frontier.Game) {
		p.Click("frontier.new") // on the results, which come up again
		p.Click("frontier.setup.quick")
		type record struct{ Best int }
		var kept record
		store.Load(p.env().Store, "frontier-record", func(r record) error { kept = r; return nil })
		p.Expect("the best is kept", kept.Best == best && best > 0)
	})
}

func TestAnImpossibleSaveStartsAFreshGameAndSaysSo(t *testing.T) {
	save := meadow(20, "settler", "scout")
	save.Units[1].At = save.Units[0].At
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		p.Expect("a fresh game", g.Turn == 1 && p.env().Toasted() != "")
	})
}

func rules(t testing.TB) *frontier.Rules {
	t.Helper()
	loaded, err := frontier.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestEveryTerrainHasALook(t *testing.T) {
	for _, terrain := range rules(t).Terrains {
		if !scene.HasLook(terrain.ID) {
			t.Errorf("terrain %s has no look", terrain.ID)
		}
	}
}

// The pilot fails on any text that is missing or leaves its box, and a missing picture panics.
func TestEveryEntryOfTheGuideAndTheTreeFitsTheSmallestScreen(t *testing.T) {
	for _, language := range lang.All() {
		pl, err := pilot.New(game.Config{Route: game.Frontier, Language: language, Medium: holding(meadow(20)), Size: image.Pt(1120, 620)}, input.Keyboard)
		if err == nil {
			err = pl.Run(func(p *pilot.Pilot) {
				browse := func(name string) {
					for i := 0; p.SeesAt(name, i); i++ {
						p.FocusOn(name, i)
					}
				}
				pioneer := tours.Pioneer{Pilot: p}
				pioneer.Open("research")
				browse("frontier.tech")
				pioneer.Open("guide")
				for section := 0; p.SeesAt("frontier.section", section); section++ {
					p.ClickAt("frontier.section", section)
					browse("frontier.entry")
				}
			})
		}
		if err != nil {
			t.Errorf("%s: %v", language, err)
		}
	}
}

// frame returns one tick and its picture, with a settler selected and a route shown.
func frame(p player) func() {
	devices := &input.Devices{Mouse: gfx.Middle(image.Rectangle{Max: p.env().Display.Pixels}).Add(grid.V(300, 0))}
	return func() {
		p.Pilot.Game.Step(devices)
		p.Pilot.Game.Paint()
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	play(t, input.Mouse, store.Memory{}, func(p player, _ *frontier.Game) {
		check := func() {
			tick := frame(p)
			for range 200 {
				tick()
			}
			if allocations := testing.AllocsPerRun(50, tick); allocations > 0 {
				t.Errorf("%v allocations a frame", allocations)
			}
		}
		check()
		p.Click("frontier.order.found")
		p.Click("frontier.name")
		p.Click("frontier.step")
		check()
	})
}

func BenchmarkFrame(b *testing.B) {
	for _, side := range []int{20, 128} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			save := meadow(side, "settler")
			for y, row := range save.Land {
				save.Land[y] = strings.ReplaceAll(row, ".", "T")
			}
			play(b, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
				for tick := frame(p); b.Loop(); {
					tick()
				}
			})
		})
	}
}

// takenOver has the computer play a game until a turn, and then gives the first seat to a person.
func takenOver(b *testing.B, setup frontier.Setup, turn int) store.Medium {
	g, err := frontier.New(rules(b), setup)
	for rival := new(ai.Rival); err == nil && (g.Turn < turn || g.Active != 0); {
		_, err = g.Do(rival.Next(g))
	}
	if err != nil {
		b.Fatal(err)
	}
	save := g.Save()
	save.Players[0].Control, save.Players[0].Alerts = frontier.Person, nil
	return holding(save)
}

// BenchmarkMidgame opens a grown realm that is at war, and scrolls over it.
func BenchmarkMidgame(b *testing.B) {
	setup := rules(b).Quick(1)
	setup.Seats[0].Control = frontier.Normal
	play(b, input.Mouse, takenOver(b, setup, 36), func(p player, _ *frontier.Game) {
		b.Run("Frame", func(b *testing.B) {
			for camera, tick := p.Camera(), frame(p); b.Loop(); tick() {
				camera.Drag(grid.V(3*gfx.Wave(p.env().Ticks, 200), 0))
			}
		})
		b.Run("Entry", func(b *testing.B) {
			for b.Loop() {
				scene.New(p.env())
			}
		})
	})
}

// BenchmarkLargestMap times what follows a press, in turn 40 of eight seats on the largest map.
func BenchmarkLargestMap(b *testing.B) {
	r := rules(b)
	setup, size := r.Quick(1), r.Sizes[len(r.Sizes)-1]
	setup.Width, setup.Height, setup.Seats = size.Width, size.Height, slices.Repeat([]frontier.Seat{{Control: frontier.Hard}}, frontier.MaxSeats)
	play(b, input.Mouse, takenOver(b, setup, 40), func(p player, _ *frontier.Game) {
		units := p.Viewer().Units
		b.Run("Select", func(b *testing.B) {
			fighters := slices.DeleteFunc(slices.Clone(units), func(u *frontier.Unit) bool { return !u.Kind.Fights() })
			for i := 0; b.Loop(); i++ {
				p.Attend(fighters[i%len(fighters)].ID)
			}
		})
		b.Run("Refresh", func(b *testing.B) {
			for b.Loop() {
				p.Show(nil)
			}
		})
	})
}
