package cave_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"homeward/assets"
	"homeward/game"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/cave"
	"homeward/scenes/menu"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	rules "homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/grid"
)

// visitor drops in on the real cave.
type visitor struct {
	tours.Caver
	content *rules.Rules
}

func visit(t testing.TB, device input.Device, script func(*visitor)) {
	t.Helper()
	content, err := rules.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	run(t, store.Memory{}, device, func(p *pilot.Pilot) { script(&visitor{tours.Caver{Pilot: p}, content}) })
}

func (v *visitor) enter(room, from string, host cave.Host) *rules.Game {
	g, err := scout.Entry{Room: room, From: from}.Game(v.content, rules.Abilities{})
	v.Expect(fmt.Sprint(room, " opens: ", err), err == nil)
	v.host(g, host)
	return g
}

func (v *visitor) host(g *rules.Game, host cave.Host) {
	v.Game.Env().Switch(func() game.Scene {
		v.Scene = cave.Hosted(v.Game.Env(), g, host)
		return v.Scene
	})
	v.Wait(1)
	v.Settle()
}

func TestTheViewSlidesThroughADoorWithinADepth(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		for _, room := range v.content.Rooms[:6] { // these have doors on all four sides, and one to the Grotto
			for _, door := range room.Doors {
				if door.To == rules.Outside {
					continue
				}
				g := v.enter(room.ID, door.To, cave.Host{})
				corner := func() grid.Vec {
					return v.Camera().ToWorld(grid.Vec{}).Add(grid.VecOf(g.Room.Bounds.Min.Mul(rules.TilePixels)))
				}
				inputs, err := scout.To(g, scout.Door(g, door.To))
				v.Expect(fmt.Sprint("he can leave ", room.ID, ": ", err), err == nil)
				v.Follow(inputs[:len(inputs)-1])
				was := corner()
				v.Play(inputs[len(inputs)-1:])
				deeper := g.Room.Depth != room.Depth
				v.Expect("only another depth fades in", g.Room.ID == door.To && v.Scene.Curtained() == deeper)
				for tick := 0; tick < 22 && !deeper; tick++ {
					v.Expect(fmt.Sprint("the view does not jump from ", room.ID, " to ", door.To), corner().Sub(was).Len() < 100)
					was = corner()
					v.Wait(1)
				}
			}
		}
	})
}

func TestNoDoorLiesUnderTheButtons(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		for _, room := range v.content.Rooms {
			v.enter(room.ID, room.Doors[0].To, cave.Host{})
			v.Wait(30)
			buttons := v.Find(ui.ID{Name: "menu.open"}).Union(v.Find(ui.ID{Name: "cave.chart"}))
			for _, door := range room.Doors {
				at := func(c grid.Cell) image.Point { return v.Camera().ToScreen(grid.VecOf(c.Mul(rules.TilePixels))).Round() }
				seen := image.Rectangle{at(door.Cells().Min), at(door.Cells().Max)}
				v.Expect(fmt.Sprint("the door from ", room.ID, " to ", door.To, " is clear"), !seen.Overlaps(buttons))
			}
		}
	})
}

func TestAPhoneShowsTheGuardianFromAcrossHisRoom(t *testing.T) {
	visit(t, input.Touch, func(v *visitor) {
		display := &v.Game.Env().Display
		display.Pixels, display.Density = image.Pt(1688, 780), 2
		v.Tap(grid.V(320, 100))
		g := v.enter("Map024", "Map023", cave.Host{})
		guardian := g.Guardian()
		for range 120 {
			g.Hunter.Pos, guardian.Pos = rules.Foot(image.Pt(33, 18)), rules.Foot(image.Pt(9, 18))
			guardian.State, guardian.Timer = rules.Idle, 0
			v.Wait(1)
		}
		view := v.Camera().Visible()
		v.Expect("both are in view", guardian.Box().Min.Px().Round().In(view) && g.Hunter.Box().Max.Px().Round().In(view))
	})
}

func TestByMouseHeSinksThroughSteamWithoutSwinging(t *testing.T) {
	visit(t, input.Mouse, func(v *visitor) {
		g := v.enter("Map017", "Map015", cave.Host{})
		v.TakeUp()
		g.Hunter.Pos = rules.Foot(image.Pt(11, 10))
		v.Wait(1)
		for range 30 {
			v.Follow(hold(rules.Down, 1))
			v.Expect("he does not swing", g.Hunter.Swing == 0)
		}
		v.Expect("he sinks", g.Hunter.Pos.Cell().Y > 11)
	})
}

func TestThePauseMenuHoldsEveryLineOnTheSmallestScreen(t *testing.T) {
	host := cave.Host{Leave: menu.Item{Key: "journey.leave-cave"}, Items: []menu.Item{{Key: "journey.travel"}, {Key: "cave.new.open"}}}
	for _, device := range devices {
		visit(t, device, func(v *visitor) {
			v.Game.Env().Display.Pixels = image.Pt(640, 360)
			v.enter(rules.Entrance, rules.Outside, host)
			v.Click("menu.open")
			v.Wait(20)
			var places []image.Rectangle
			for _, line := range []string{"menu.resume", "cave.assist", "cave.retry", "cave.help", "journey.leave-cave", "journey.travel", "cave.new.open", "menu.settings", "menu.to-title"} {
				r := v.Find(ui.ID{Name: line})
				v.Expect(line+" has a place", r.In(v.Game.Widgets().Screen) && !slices.ContainsFunc(places, r.Overlaps))
				places = append(places, r)
			}
			v.Click("menu.settings")
		})
	}
}

func TestADescentSaysWhatToSeekNext(t *testing.T) {
	run(t, store.Memory{}, input.Keyboard, func(p *pilot.Pilot) {
		d := pilot.Scene[*cave.Descent](p)
		goals := map[string]bool{}
		for _, abilities := range []rules.Abilities{{}, {Boots: true}, {Boots: true, GreatPick: true}} {
			d.Game().Abilities = abilities
			p.Wait(20)
			goals[d.Goal()] = true
		}
		p.Expect(fmt.Sprint("there are three goals, not ", goals), len(goals) == 3 && !goals[""])
	})
}

func TestTheMapLeadsToTheGoalAsFarAsHeHasSeen(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		host := cave.Host{Goal: func() rules.Item { return rules.Boots }}
		v.enter("Map001", rules.Outside, host)
		way := v.Scene.WayOn()
		v.Expect(fmt.Sprint("the Adit's east door is marked, not ", way), slices.Equal(way, []grid.Vec{{X: 79.5, Y: 17.5}}))
		v.enter("Map006", "Map001", host)
		way = v.Scene.WayOn()
		v.Expect(fmt.Sprint("the way from the dead end leads back, not ", way), len(way) == 2 && way[1].X == 79.5)
		g := v.enter("Map013", "Map012", host)
		way = v.Scene.WayOn()
		v.Expect(fmt.Sprint("the chest is marked, not ", way), len(way) == 1 && way[0].Floor().Sub(g.Room.Bounds.Min).X == 13)
		v.Click("cave.chart")
	})
}

func TestTheMapExplainsAnArrowInTheRock(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		for item, walled := range map[rules.Item]bool{"amber": true, rules.Boots: false} {
			g, _ := rules.New(v.content, rules.Journey)
			scene := cave.Hosted(v.Game.Env(), g, cave.Host{Goal: func() rules.Item { return item }})
			v.Expect("the caption for "+string(item), (scene.MapCaption() == v.Game.Env().Lang.Get("cave.legend.walled")) == walled)
		}
	})
}

func TestOnTheJourneyTheMapLeadsToOre(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		fresh, _ := rules.New(v.content, rules.Journey)
		save := fresh.Save()
		for _, want := range []float64{46.5, 62.5, 79.5} { // the Adit's two veins, and then its east door
			g, err := rules.Restore(v.content, save)
			v.Expect(fmt.Sprint("it opens: ", err), err == nil)
			way := cave.Hosted(v.Game.Env(), g, cave.Host{}).WayOn()
			v.Expect(fmt.Sprint("the arrow is in column ", want, ", not at ", way), len(way) == 1 && way[0].X == want)
			save.Done = append(save.Done, fmt.Sprint("Map001/vein-", len(save.Done)))
		}
	})
}

func TestAShutGateSaysWhatOpensIt(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		v.enter("Map006", "Map001", cave.Host{})
		v.Play(hold(rules.Down, 40))
		v.Expect("nothing is said yet", v.Scene.Prompt() == "")
		v.Play(hold(rules.Left, 40))
		v.Expect("it speaks", v.Scene.Prompt() == v.Game.Env().Lang.Get("cave.sign.barred"))
	})
}

func TestTheFindThatMakesGearAffordableSaysSoOnce(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map011", "Map010", cave.Host{})
		v.Play(hold(rules.Right, 1))
		g.Haul[rules.Gems], g.Haul["iron"] = 10, 3
		for i, gem := range []image.Point{{11, 9}, {21, 9}, {32, 9}} {
			g.Hunter.Pos = rules.Foot(gem)
			v.Wait(2)
			v.Expect(fmt.Sprint("only the twelfth gem speaks, not number ", 11+i), v.Scene.Prompt() == v.Game.Env().Lang.Get("cave.sign.bench") == (i == 1))
			g.Hunter.Pos = rules.Foot(image.Pt(36, 12))
			v.Wait(300)
		}
	})
}

func first(g *rules.Game, kind rules.ThingKind) *rules.Thing {
	return &g.Things[slices.IndexFunc(g.Things, func(t rules.Thing) bool { return t.Kind == kind })]
}

func TestALampGlowsButNotOverHim(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map011", "Map010", cave.Host{})
		lamp := first(g, rules.Lamp)
		v.Game.Paint()
		v.Expect("it glows", v.Scene.GlowsAt(lamp.Centre().Px()))
		g.Hunter.Pos = lamp.Pos
		v.Wait(2)
		v.Game.Paint()
		v.Expect("he is in front", !v.Scene.GlowsAt(lamp.Centre().Px()))
	})
}

func TestHeRidesInsideACartAndLeavesItSmoothly(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map005", "Map004", cave.Host{})
		cart := first(g, rules.Cart)
		g.Hunter.Pos = cart.Pos.Sub(rules.Vec{Y: cart.Size.Y + rules.Pixel})
		v.Play(hold(0, 20))
		v.Expect("his feet are in the tub", v.Scene.Seat().Round().In(image.Rectangle{cart.Box().Min.Px().Round(), cart.Box().Max.Px().Round()}.Inset(4)))
		for range 15 {
			was := v.Scene.Seat()
			v.Follow(hold(rules.Jump, 1))
			v.Expect("he does not pop out", was.Y-v.Scene.Seat().Y < 7)
		}
		v.Expect("in the air he is where the rules say", v.Scene.Seat() == g.Hunter.Pos.Px())
	})
}

func TestTheMenuExplainsTheAssistBeforeItIsOn(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		v.enter(rules.Entrance, rules.Outside, cave.Host{})
		v.Click("menu.open")
		v.Click("cave.assist")
		v.Wait(10)
		v.Expect("it asks first", v.Sees("cave.offer.no") && !v.Game.Env().Settings().Assist)
		v.Press(input.Confirm)
		v.Expect("one more press turns it on", v.Game.Env().Settings().Assist)
	})
}

func TestTheGoalIsAnnouncedClearOfTheHunter(t *testing.T) {
	const height = 24
	visit(t, input.Touch, func(v *visitor) {
		for _, room := range v.content.Rooms[:8] {
			for _, door := range room.Doors {
				if door.To == rules.Outside {
					continue
				}
				g := v.enter(room.ID, door.To, cave.Host{Goal: func() rules.Item { return rules.Boots }})
				v.Wait(60)
				head := v.Camera().ToScreen(g.Hunter.Pos.Px().Sub(grid.V(0, height)))
				v.Expect(fmt.Sprint("he is seen in ", room.ID, " from ", door.To), head.Y >= float64(v.Scene.GoalPlate().Max.Y))
			}
		}
	})
}

func TestLeavingAnUnlitCampBehindSaysSo(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		for _, lit := range []bool{false, true} {
			g := v.enter("Map017", "Map018", cave.Host{})
			first(g, rules.Camp).Done = lit
			for g.Room.ID == "Map017" {
				v.Follow(hold(rules.Right, 1))
			}
			v.Play(hold(0, 1))
			said := v.Scene.Prompt() == v.Game.Env().Lang.Get("cave.sign.unlit")
			v.Expect(fmt.Sprint("lit: ", lit, ", said: ", said), g.Room.ID == "Map018" && said != lit)
		}
	})
}

func TestTheScarfTrailsBehindHimUntilOldRumbleHasIt(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map024", "Map023", cave.Host{Won: func() {}})
		v.Play(hold(rules.Left, 30))
		tail, worn := v.Scene.Scarf()
		v.Expect(fmt.Sprint("it streams to the right, not ", tail), worn && tail.X > 10)
		g.Hunter.Pos = first(g, rules.Chest).Pos
		v.Wait(2)
		_, worn = v.Scene.Scarf()
		v.Expect("he has given it away", g.Won() && !worn)
	})
}

func TestEachOfTheGuardiansAttacksIsExplainedOnce(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g, words := v.enter("Map024", "Map023", cave.Host{}), v.Game.Env().Lang
		g.Hunter.Pos, g.Hunter.Safe = rules.Foot(image.Pt(24, 18)), math.MaxInt32
		for i, state := range []rules.State{rules.Warning, rules.Crouching, rules.Warning} {
			for g.Guardian().State != state {
				v.Wait(1)
			}
			v.Game.Paint()
			said := v.Scene.Caption()
			v.Expect(fmt.Sprint("attack ", i, " says ", said), (said == words.Get("cave.tell.charge")) == (i == 0) && (i != 1 || said == words.Get("cave.tell.leap")))
		}
	})
}

func TestANewGoalWaitsForTheFindsCard(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		goal := rules.Boots
		g := v.enter("Map013", "Map012", cave.Host{Goal: func() rules.Item { return goal }})
		old := v.Scene.Goal()
		g.Hunter.Pos, goal = rules.Foot(image.Pt(13, 10)), rules.GreatPick
		v.Until("the card shows", func() bool { return v.Sees("cave.gift.onward") })
		v.Expect("the goal is the old one", v.Scene.Goal() == old)
		v.Click("cave.gift.onward")
		v.Wait(2)
		v.Expect("and then the new", v.Scene.Goal() != old)
	})
}

func TestALeverSaysWhenItOpensSeveralGates(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		for _, c := range [][3]string{{"Map012", "Map011", "cave.opened-all"}, {"Map003", "Map002", "cave.opened"}} {
			g := v.enter(c[0], c[1], cave.Host{})
			g.Hunter.Pos = first(g, rules.Lever).Pos
			v.Wait(2)
			v.Expect(c[0]+" says "+v.Scene.Caption(), v.Scene.Caption() == v.Game.Env().Lang.Get(c[2]))
		}
	})
}

func TestTheMapLeadsToAVeinThatHoldsTheGoal(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map017", "Map015", cave.Host{})
		g.Abilities.Boots = true
		way := cave.Hosted(v.Game.Env(), g, cave.Host{Goal: func() rules.Item { return "sulphur" }}).WayOn()
		v.Expect(fmt.Sprint("the vein is marked, not ", way), len(way) == 1 && way[0].Floor().Sub(g.Room.Bounds.Min).X == 4)
	})
}

func TestTheFirstStonesAreExplainedOnce(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map024", "Map023", cave.Host{})
		g.Hunter.Pos, g.Hunter.Safe = rules.Foot(image.Pt(24, 18)), math.MaxInt32
		g.Guardian().Health = rules.GuardianHealth / 2
		for i := range 2 {
			for g.Guardian().State != rules.Stunned {
				v.Wait(1)
			}
			said := v.Scene.Caption()
			v.Expect(fmt.Sprint("daze ", i, " says ", said), (said == v.Game.Env().Lang.Get("cave.tell.stones")) == (i == 0))
			for g.Guardian().State == rules.Stunned {
				v.Wait(1)
			}
		}
	})
}

func TestAdviceOnTheGuardianEndsWithTheFight(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map024", "Map023", cave.Host{Goal: func() rules.Item { return rules.Prize }, Won: func() {}})
		v.Play(hold(rules.Left, 2))
		v.Wait(400)
		g.Guardian().State = rules.Beaten
		v.Wait(2)
		v.Expect("he is told to walk on", v.Scene.Goal() == v.Game.Env().Lang.Get("cave.goal.unguarded") && !v.Scene.GoalPlate().Empty())
		g.Hunter.Pos = first(g, rules.Chest).Pos
		v.Wait(2)
		v.host(g, cave.Host{})
		for g.Room.ID == "Map024" {
			v.Follow(hold(rules.Right, 1))
		}
		g.Hunter.Pos = first(g, rules.Sign).Pos
		v.Wait(30)
		v.Expect("the sign is silent", g.Won() && g.Near().Kind == rules.Sign && v.Scene.Prompt() == "")
	})
}

func TestNoSignsWordsHideALedgeOrAHazardAhead(t *testing.T) {
	const reach = 8 // tiles from the sign
	for _, device := range []input.Device{input.Keyboard, input.Touch} {
		visit(t, device, func(v *visitor) {
			for _, room := range v.content.Rooms {
				g := v.enter(room.ID, room.Doors[0].To, cave.Host{})
				v.Play(hold(0, 140))
				for i := range g.Things {
					sign := &g.Things[i]
					if sign.Kind != rules.Sign {
						continue
					}
					g.Abilities = rules.Abilities{Boots: sign.Needs == rules.Boots, GreatPick: sign.Needs == rules.GreatPick}
					g.Hunter.Pos, g.Hunter.Safe = sign.Pos, math.MaxInt32
					v.host(g, cave.Host{})
					v.Play(hold(0, 140))
					hidden, around := 0, sign.Box().Cells().Inset(-reach)
					for c := range grid.Cells(around.Intersect(g.Room.Map.Bounds())) {
						surface := g.Tile(c) != rules.Air && g.Tile(c.Sub(image.Pt(0, 1))) == rules.Air
						if surface && v.Camera().ToScreen(grid.VecOf(c.Mul(rules.TilePixels)).Add(grid.V(8, 4))).Round().In(v.Scene.PromptPlate()) {
							hidden++
						}
					}
					v.Expect(fmt.Sprint("the sign ", sign.Text, " in ", room.ID, " speaks and hides nothing, not ", hidden), v.Scene.Prompt() != "" && hidden == 0)
				}
			}
		})
	}
}
