package frontier_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"homeward/game/input"
	scene "homeward/scenes/frontier"
	"homeward/tools/tours"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/grid"
)

// skirmish returns a meadow on which a rival's unit stands so many hexes east of the player's.
func skirmish(ours, theirs string, distance int, war bool) (frontier.Save, grid.Cell) {
	s, at := meadow(20, ours), home.Add(image.Pt(distance, 0))
	place(&s, 1, theirs, at)
	for i := range s.Players {
		other := frontier.PlayerID(1 - i).Set()
		if s.Players[i].Met = other; war {
			s.Players[i].Enemies = other
		}
	}
	s.Units[len(s.Units)-1].Noticed = frontier.PlayerID(0).Set()
	return s, at
}

func TestAnAttackWalksUpAndGoesAsForecast(t *testing.T) {
	for _, device := range devices {
		save, at := skirmish("warrior", "spearman", 2, true)
		play(t, device, holding(save), func(p player, _ *frontier.Game) {
			pioneer, u, foe := tours.Pioneer{Pilot: p.Pilot}, p.unit(1), p.Viewer().UnitAt(at)
			pioneer.Aim(at)
			f, shown := p.Forecast()
			p.Expect("aiming only shows the forecast", shown && u.At == home)
			pioneer.Confirm()
			p.Expect("both lose what it said", f.Dealt > 0 && f.Taken > 0 && u.Health == 10-f.Taken && foe.Health == 10-f.Dealt)
		})
	}
}

func TestAnArrowTowardAFoeOnlyAims(t *testing.T) {
	save, _ := skirmish("warrior", "warrior", 1, true)
	play(t, input.Keyboard, holding(save), func(p player, _ *frontier.Game) {
		p.Press(input.Right)
		p.Wait(5)
		_, shown := p.Forecast()
		p.Expect("there is a forecast and no fight", shown && !p.unit(1).Struck)
	})
}

func TestAttackingAtPeaceAsksAboutWar(t *testing.T) {
	save, at := skirmish("warrior", "warrior", 1, false)
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		p.tap(at)
		p.Expect("nothing has happened yet", p.Viewer().Enemies == 0)
		p.Click("frontier.war.yes")
		p.tap(at)
		p.Expect("it is war, and the army must wait a turn", p.Viewer().Enemies.Has(1) && p.says(frontier.Mustering))
	})
}

func TestARivalsAttackIsWatchedOrSkipped(t *testing.T) {
	var took [2]int
	for i, skip := range []bool{false, true} {
		save, _ := skirmish("healer", "swordsman", 1, true)
		play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
			healer, start := p.unit(1), p.env().Ticks
			p.Click("frontier.step")
			p.Until("the blow is struck", func() bool { return healer.Health < 10 })
			p.Expect("the rival's turn waits for it to be seen", p.Next() == scene.SkipRivals)
			if skip {
				p.Click("frontier.step")
			}
			p.Until("the round is over", func() bool { return g.Active == 0 })
			took[i] = p.env().Ticks - start
			p.Expect("the news tells of it", len(p.Viewer().Alerts) > 0 && g.Turn == 3)
		})
	}
	if took[1] >= took[0] {
		t.Errorf("the round took %d ticks when skipped and %d when watched", took[1], took[0])
	}
}

func TestNoOrderIsTakenInARivalsTurn(t *testing.T) {
	save, _ := skirmish("healer", "swordsman", 1, true)
	place(&save, 0, "scout", home.Sub(image.Pt(1, 3)))
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		scout := p.Viewer().UnitAt(home.Sub(image.Pt(1, 3)))
		for g.Active == 0 {
			p.Click("frontier.step")
		}
		p.Until("a fight is shown", func() bool { return p.unit(1) == nil || p.unit(1).Health < 10 })
		from := scout.At
		p.tap(from)
		p.tap(from.Sub(image.Pt(1, 0)))
		p.Expect("the scout stays, and the player is told why", g.Active == 1 && scout.At == from && p.Caption() != "")
	})
}

func TestGraveNewsCannotBePressedPast(t *testing.T) {
	save := meadow(20, "warrior")
	save.Active, save.Players[0].Alerts = 1, []frontier.SavedAlert{{Kind: frontier.AlertWar, Other: 1}}
	play(t, input.Keyboard, holding(save), func(p player, g *frontier.Game) {
		for range 10 {
			p.Press(input.EndTurn)
		}
		p.Expect("the turn waits for it to be read", g.Turn == 3 && p.Sees("frontier.headlines.ok"))
	})
}

func TestAGameSavedInARivalsTurnGoesOn(t *testing.T) {
	save := meadow(20, "warrior")
	save.Active = 1
	play(t, input.Touch, holding(save), func(p player, g *frontier.Game) {
		p.Until("the turn comes round", func() bool { return g.Active == 0 })
		p.Expect("the person is shown their own side", p.Viewer().ID == 0 && p.Selected() == p.unit(1))
	})
}

// A player who never fights back sees raids, sieges and the end, and the scene must show them all.
func TestAWholeGameCanBeWatched(t *testing.T) {
	r := rules(t)
	for seed, shape := range r.Shapes {
		size, hard := r.Sizes[0], frontier.Seat{Control: frontier.Hard}
		g, err := frontier.New(r, frontier.Setup{
			Seed: uint64(seed), Shape: shape.ID, Width: size.Width, Height: size.Height, Seats: []frontier.Seat{hard, {Control: frontier.Person}, hard},
		})
		if err != nil {
			t.Fatal(err)
		}
		play(t, input.Keyboard, holding(g.Save()), func(p player, g *frontier.Game) {
			pioneer := tours.Pioneer{Pilot: p.Pilot}
			for pioneer.AwaitTurn(); !g.Over(); pioneer.AwaitTurn() {
				pioneer.Decide()
			}
			p.Until("the results come up", func() bool { return p.Sees("frontier.measure") })
		})
	}
}

func TestASaveWithoutAPersonStartsAFreshGame(t *testing.T) {
	save := meadow(20, "warrior")
	save.Players[0].Control = frontier.Hard
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		p.Expect("a fresh game, and a word about it", g.Turn == 1 && p.env().Toasted() != "")
	})
}

func TestAFarFoeIsMarchedOn(t *testing.T) {
	save, at := skirmish("warrior", "warrior", 6, true)
	place(&save, 0, "scout", at.Add(image.Pt(0, 2))).Task = frontier.Asleep
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		pioneer, u := tours.Pioneer{Pilot: p.Pilot}, p.unit(1)
		pioneer.Aim(at)
		pioneer.Confirm()
		p.Expect("it heads for a hex beside the foe", u.At != home && frontier.Distance(u.Order.To, at) == 1)
	})
}

func TestGraveNewsOutlastsAReload(t *testing.T) {
	save := meadow(20, "warrior")
	save.Players[0].Alerts = []frontier.SavedAlert{{Kind: frontier.AlertWar, Other: 1}}
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		p.Until("it is shown", func() bool { return p.Sees("frontier.headlines.ok") })
	})
}

func TestALateRoundOnTheLargestMapIsSpreadOverFewFrames(t *testing.T) {
	const budget = 2 * 60
	r := rules(t)
	r.Victory.Linked = 0 // or the game would be over
	size, late := r.Sizes[len(r.Sizes)-1], r.Victory.Turns-5
	g, err := frontier.New(r, frontier.Setup{
		Seed: 1, Shape: r.Shapes[0].ID, Width: size.Width, Height: size.Height,
		Seats: slices.Repeat([]frontier.Seat{{Control: frontier.Hard}}, frontier.MaxSeats),
	})
	for rival := new(ai.Rival); err == nil && g.Turn < late; {
		_, err = g.Do(rival.Next(g))
	}
	if err != nil {
		t.Fatal(err)
	}
	save := g.Save()
	// The person's turn is over, and all the others are to come.
	save.Players[0].Control, save.Active = frontier.Person, 1
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		opened := p.env().Ticks
		for ; g.Active != 0; p.Wait(1) {
			p.Expect("the round ends within its budget", p.env().Ticks < budget)
			if p.Next() == scene.SkipRivals {
				p.Press(input.EndTurn)
			}
		}
		t.Log(p.env().Ticks)
		p.Expect("it takes more frames than the scene's opening", p.env().Ticks > opened)
	})
}

func TestBackPausesOverTheHandOverAndShowsNoMap(t *testing.T) {
	save, _ := skirmish("healer", "healer", 5, false)
	save.Players[1].Control = frontier.Person
	play(t, input.Gamepad, holding(save), func(p player, _ *frontier.Game) {
		if !p.Sees("frontier.hand-over.ready") {
			p.Click("frontier.step")
		}
		p.Until("the screen is handed over", func() bool { return p.Sees("frontier.hand-over.ready") })
		p.Press(input.Back)
		p.Click("menu.resume")
		p.Expect("the map is still hidden", p.Sees("frontier.hand-over.ready"))
	})
}

func TestAMarcherWhoCouldAttackIsOffered(t *testing.T) {
	save, _ := skirmish("archer", "warrior", 2, true)
	save.Units[0].Task, save.Units[0].To = frontier.Going, frontier.SavedCell{home.X, 1}
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		u := p.unit(1)
		p.Expect("the turn opens on it", p.Selected() == u)
		p.Click("frontier.step")
		p.Expect("passed over, it marches on", u.At != home)
	})
}

func TestASettlerWithNowhereToGoIsOfferedRest(t *testing.T) {
	save := meadow(20, "settler")
	for y := range save.Land {
		save.Land[y] = strings.Repeat("^", 20)
	}
	for _, u := range save.Units {
		save.Land[u.At[1]] = save.Land[u.At[1]][:u.At[0]] + "." + save.Land[u.At[1]][u.At[0]+1:]
	}
	save.Marks = []frontier.SavedMark{{At: save.Units[0].At, Den: true}}
	play(t, input.Keyboard, holding(save), func(p player, _ *frontier.Game) {
		p.Press(input.Found)
		p.Expect("its first order puts it on guard", p.unit(1).Order.Task == frontier.Asleep)
	})
}

func TestOnlyARailwaysFirstTurnIsGraveNews(t *testing.T) {
	for held, grave := range map[int]bool{1: true, 2: false} {
		save := meadow(20, "warrior")
		save.Players[0].Alerts, save.Players[1].Held = []frontier.SavedAlert{{Kind: frontier.AlertRail, Other: 1}}, held
		play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
			p.Wait(10)
			p.Expect("the turn is stopped once", p.Sees("frontier.headlines.ok") == grave)
		})
	}
}

func TestChoosingABuildLeavesTheSelectedUnitInView(t *testing.T) {
	save := meadow(40, "settler")
	place(&save, 0, "warrior", image.Pt(30, 20))
	play(t, input.Keyboard, holding(save), func(p player, _ *frontier.Game) {
		p.Press(input.Found)
		p.Click("frontier.name")
		u := p.Viewer().UnitAt(image.Pt(30, 20))
		p.Attend(u.ID)
		p.Press(input.EndTurn)
		p.Click("frontier.city.start")
		p.Wait(90)
		p.Expect("it is on the screen", p.Selected() == u && view.Centre(u.At).Round().In(p.Camera().Visible()))
	})
}

// rivalRailway returns a meadow on which the rival has joined enough cities to win, in a row east of a hex.
func rivalRailway(t *testing.T, near grid.Cell) frontier.Save {
	save, r := meadow(60), rules(t)
	town(&save, 0, r.City.Names[0], home)
	save.Players[0].Goal = "pottery"
	for i := range r.Victory.Linked {
		at := near.Add(image.Pt(1+2*i, 0))
		town(&save, 1, r.City.Names[1+i], at)
		save.Cities[1+i].First = i == 0
		save.Marks = append(save.Marks, frontier.SavedMark{At: frontier.SavedCell{at.X - 1, at.Y}, Rails: frontier.PlayerID(1).Set()})
	}
	return save
}

func TestTheWarningOfARailwayLeadsToItsNearestHex(t *testing.T) {
	near := image.Pt(40, 8)
	play(t, input.Mouse, holding(rivalRailway(t, near)), func(p player, _ *frontier.Game) {
		p.endTurn()
		p.Wait(120)
		p.Expect("the line is in view", view.Centre(near).Round().In(p.Camera().Visible()))
	})
}

func TestARailwayIsWarnedOfOnlyIfItCanWinInTime(t *testing.T) {
	victory := rules(t).Victory
	for late, wins := range []bool{true, false} {
		save := rivalRailway(t, image.Pt(40, 8))
		save.Turn = victory.Turns - victory.Hold + 1 + late
		play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
			p.endTurn()
			p.Expect("the warning and the news fit", (p.Threat() != "") == wins && slices.Contains(p.Chronicle(), frontier.AlertRail) == wins)
			for !g.Over() {
				_, err := g.Do(frontier.EndTurn{})
				p.Expect("the turn ends", err == nil)
			}
			p.Expect("so does the end", (g.Outcome.Victory == frontier.Railway) == wins)
		})
	}
}

func TestAMarcherWhoCouldAttackOutlastsTheChoiceOfATech(t *testing.T) {
	save, _ := skirmish("archer", "warrior", 2, true)
	town(&save, 0, rules(t).City.Names[0], image.Pt(3, 3))
	save.Units[0].Task, save.Units[0].To = frontier.Going, frontier.SavedCell{home.X, 1}
	play(t, input.Keyboard, holding(save), func(p player, _ *frontier.Game) {
		p.Press(input.EndTurn)
		p.Click("frontier.research.learn")
		p.Wait(90)
		p.Expect("it is still selected", p.Viewer().Studying() != nil && p.Selected() == p.unit(1))
	})
}

func TestNewsOutlastsItsTurnButASightingDoesNot(t *testing.T) {
	save := meadow(20)
	save.Players[0].Alerts = []frontier.SavedAlert{{Kind: frontier.AlertMet, Other: 1}, {Kind: frontier.AlertSighted, Other: 1, Subject: "warrior"}}
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		p.endTurn()
		p.endTurn()
		p.Expect("the meeting alone is kept", g.Turn == 4 && slices.Equal(p.Chronicle(), []frontier.AlertKind{frontier.AlertMet}))
		p.Click("frontier.tab.news")
		p.Click("frontier.alert")
	})
}

func TestWordsAboutAHexNearTheTopGoUnderIt(t *testing.T) {
	play(t, input.Mouse, holding(meadow(20, "warrior")), func(p player, _ *frontier.Game) {
		for rows, over := range map[int]bool{0: true, 4: false} {
			at := home.Sub(image.Pt(0, rows))
			p.Expect("they keep clear of the top bar", (p.CaptionSpot(at).Y < view.Centre(at).Y) == over)
		}
	})
}

// The tick that opens a page goes on to update the scene, and may be the one in which the turn comes round.
func TestAnOpenPageOutlastsTheTurnThatItWasOpenedIn(t *testing.T) {
	for _, page := range []string{"research", "rivals", "goals", "treasury", "news", "map"} {
		save := meadow(20, "settler")
		save.Players[0].Alerts = []frontier.SavedAlert{{Kind: frontier.AlertSighted, Other: 1, Subject: "warrior"}}
		play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
			p.Click("frontier.tab.news")
			p.Click("frontier.tab." + page)
			for _, c := range []frontier.Command{frontier.Found{Unit: 1}, frontier.EndTurn{}} {
				_, err := g.Do(c)
				p.Expect("the command is taken", err == nil)
			}
			p.Update(input.Frame{})
			p.Wait(2)
			p.Expect("the page has drawn in the next turn", g.Turn == 3 && p.Sees("frontier.tab.guide"))
		})
	}
}

func TestAGreatScoreFitsEveryPage(t *testing.T) {
	save := meadow(20)
	save.Players[0].Kills = 10_000
	play(t, input.Mouse, holding(save), func(p player, g *frontier.Game) {
		p.Click("frontier.tab.news")
		p.Click("frontier.tab.goals")
		p.Click("frontier.tab.rivals")
		p.Expect("the score has five figures", g.Score(p.Viewer()).Total() >= 10_000)
	})
}

func TestADemandStopsTheTurnAndCanBePaidLater(t *testing.T) {
	for _, device := range devices {
		save, _ := skirmish("warrior", "warrior", 3, false)
		save.Players[0].Purse.Gold, save.Players[1].Demands[0], save.Active = 50, save.Turn, 1
		save.Players[0].Alerts = []frontier.SavedAlert{{Kind: frontier.AlertDemand, Other: 1, Subject: "alder"}}
		play(t, device, holding(save), func(p player, g *frontier.Game) {
			p.Until("the demand is put", func() bool { return p.Sees("frontier.demand.refuse") })
			p.Click("frontier.demand.refuse")
			p.Click("frontier.realm")
			left := p.Viewer().Purse.Gold - g.Players[1].Tribute(0)
			p.ClickAt("frontier.demand.pay", 1)
			p.Expect("it buys a truce", p.Viewer().Purse.Gold == left && p.Viewer().TruceLeft(1) == g.Rules.Combat.Truce)
		})
	}
}

func TestTheFirstBlowAtAFreeTownAsksFirst(t *testing.T) {
	save, at := meadow(20, "warrior"), home.Add(image.Pt(1, 0))
	save.Marks = []frontier.SavedMark{{At: frontier.SavedCell{at.X, at.Y}, City: 1, Owner: frontier.Free, Centre: true}}
	save.Cities = []frontier.SavedCity{{Owner: frontier.Free, Founder: frontier.Free, Name: rules(t).City.Names[0], At: save.Marks[0].At, People: 3, Health: 1}}
	g, err := frontier.Restore(rules(t), save)
	if err != nil {
		t.Fatal(err)
	}
	town, _ := g.Player().CityAt(at)
	save.Cities[0].Health = town.MaxHealth
	play(t, input.Mouse, holding(save), func(p player, _ *frontier.Game) {
		p.tap(at)
		p.Expect("nothing has happened yet", !p.unit(1).Struck)
		p.Click("frontier.assault.yes")
		p.Expect("the blow is struck", p.unit(1).Struck)
	})
}
