package cave_test

import (
	"strings"
	"testing"

	"homeward/world/cave"
	"homeward/world/grid"
)

// corridor draws a flat room with one row of things on its floor, and walls from floor to roof.
func corridor(row string) string {
	above := strings.Map(func(r rune) rune {
		if strings.ContainsRune("x%|?:", r) {
			return r
		}
		return '.'
	}, row)
	wall := strings.Repeat("#", len(row)+2) + "\n"
	return wall + strings.Repeat("#"+above+"#\n", 8) + "." + above + "#\n." + row + "#\n" + wall
}

func TestSpikesSendHimToTheDoorWithinASecond(t *testing.T) {
	p := drawn(t, corridor("..*..^.."))
	start := p.Hunter.Pos
	p.await(cave.Right, cave.Fainted)
	if away := p.await(0, cave.Returned); away > cave.TicksPerSecond || p.Hunter.Pos != start {
		t.Errorf("after %d ticks he is at %v", away, p.feet())
	}
	if p.Haul[cave.Gems] != 1 || !p.Things[0].Done || p.Tally().Faints != 1 {
		t.Errorf("he has %v, and the tally is %+v", p.Haul, p.Tally())
	}
}

func TestHeMayBrushSpikes(t *testing.T) {
	p := drawn(t, corridor("....^.."))
	p.Hunter.Pos.X = 5*cave.TileSide - p.Hunter.Size.X/2 + 3*cave.Pixel
	if p.hold(0, 5).heard[cave.Fainted] > 0 {
		t.Error("three pixels into their tile made him faint")
	}
}

func TestTheAssistRemovesAllDamage(t *testing.T) {
	p := drawn(t, corridor("..B..^^^..~~~..T..S."))
	p.Assist = true
	p.until(cave.Right, "the far end", func() bool { return p.feet().X == 20 })
	if p.hold(0, 300); p.heard[cave.Hurt]+p.heard[cave.Fainted] > 0 || p.heard[cave.Bounced] == 0 || !p.Tally().Assisted {
		t.Errorf("events: %v", p.heard)
	}
}

func TestALedgeCrumblesAndComesBackOnceHeIsClear(t *testing.T) {
	p, ledge := drawn(t, `
		#######
		......#
		......#
		###cc.#
		###...#
		#######`), grid.Cell{X: 3, Y: 3}
	if shook := p.put(3, 2).await(0, cave.Crumbled); shook != 30 || p.heard[cave.Crumbled] != 2 {
		t.Errorf("it held for %d ticks: %v", shook, p.heard)
	}
	if p.hold(0, 400).Tile(ledge) != cave.Air {
		t.Fatal("it came back through his head")
	}
	if p.hold(cave.Right, 40).Tile(ledge) != cave.Crumble {
		t.Error("it did not come back")
	}
}

func TestWallsOpenAsTheyShouldAndStayOpen(t *testing.T) {
	p := drawn(t, corridor("..x../.|..?..%..."))
	if p.hold(cave.Right, 60).feet().X != 2 {
		t.Fatalf("he walked through rubble, to %v", p.feet())
	}
	if p.hold(cave.Right|cave.Swing, 200); p.feet().X != 13 || p.heard[cave.Clanged] == 0 || p.heard[cave.Revealed] != 1 || p.heard[cave.Opened] != 1 {
		t.Fatalf("he is at %v after %v", p.feet(), p.heard)
	}
	p.Abilities.GreatPick = true
	p.await(cave.Swing, cave.Broke)
	if p.enter(cave.Entrance, cave.Outside).hold(cave.Right, 200); p.feet().X != 17 || p.heard[cave.Revealed] != 1 {
		t.Errorf("the second time he got to %v", p.feet())
	}
}

func TestAVeinTakesThreeSwingsAndGrowsBackWhenAsked(t *testing.T) {
	p := drawn(t, corridor("......"), "{ kind = 'vein', at = [2, 10], item = 'iron', count = 2 }")
	if p.hold(cave.Swing, 200); p.heard[cave.Chipped] != cave.VeinHits || p.TakeHaul()["iron"] != 2 || len(p.Haul) > 0 {
		t.Fatalf("events %v, haul %v", p.heard, p.Haul)
	}
	if len(p.enter(cave.Entrance, cave.Outside).hold(cave.Swing, 200).Haul) > 0 {
		t.Fatal("it grew back by itself")
	}
	if p.Regrow(); p.hold(cave.Swing, 200).Haul["iron"] != 2 {
		t.Errorf("after regrowing, the haul is %v", p.Haul)
	}
}

func TestMushroomsWispsAndSteamLiftHim(t *testing.T) {
	highest := func(p *player, in cave.Input, ticks int) int {
		row := p.feet().Y
		for range ticks {
			row = min(row, p.hold(in, 1).feet().Y)
		}
		return 10 - row
	}
	if rise := highest(drawn(t, corridor("..m..")).put(3, 10), 0, 60); rise != 6 {
		t.Errorf("a mushroom lifted him %d tiles", rise)
	}
	p := drawn(t, corridor("..:..")).put(3, 10)
	if rise := highest(p, 0, 60); rise != 8 || p.hold(cave.Down, 60).feet().Y != 10 {
		t.Errorf("steam lifted him %d tiles, and Down brought him to %v", rise, p.feet())
	}
	p = drawn(t, corridor("..o..")).put(3, 10).hold(cave.Jump, 20).hold(0, 1)
	if rise := highest(p, cave.Jump, 30); rise != 6 || p.heard[cave.Charged] != 1 || p.hold(0, 1).hold(cave.Jump, 1).heard[cave.AirJumped] != 1 {
		t.Errorf("a wisp lifted him %d tiles: %v", rise, p.heard)
	}
}

func TestALiftCarriesHimThereAndBack(t *testing.T) {
	p := drawn(t, hall(20, 16), "{ kind = 'lift', at = [3, 12], to = [15, 4] }").put(3, 11)
	for _, end := range []grid.Cell{{X: 15, Y: 3}, {X: 3, Y: 11}} {
		for range cave.LiftTicks / 2 {
			if !p.hold(0, 1).Hunter.Grounded {
				t.Fatalf("it left him behind at %v", p.feet())
			}
		}
		if p.feet() != end {
			t.Errorf("he is at %v, want %v", p.feet(), end)
		}
	}
}

func TestAJumpOnACartComesDownOnIt(t *testing.T) {
	p := drawn(t, hall(40, 10), "{ kind = 'cart', at = [4, 8], to = [35, 8] }").put(4, 6)
	cart := &p.Things[0]
	p.await(0, cave.Rolled)
	p.hold(0, 40).await(cave.Jump, cave.Landed)
	if p.hold(0, 300); p.Hunter.Pos.Y != cart.Box().Min.Y || cart.Pos != cart.To {
		t.Fatalf("he is at %v, and the cart at %v", p.feet(), cart.Pos.Cell())
	}
	p.until(cave.Right, "the cart's return", func() bool { return cart.Pos == cart.From })
}

func TestSignsSpeakOnlyWhileTheyAreTrue(t *testing.T) {
	p := drawn(t, corridor("...."), "{ kind = 'sign', at = [1, 10], text = 'need-boots', item = 'spring-boots' }", "{ kind = 'sign', at = [1, 10], text = 'boots', needs = 'spring-boots' }")
	before := p.Near().Text
	if p.Abilities.Boots = true; before != "need-boots" || p.Near().Text != "boots" {
		t.Errorf("it said %s, then %s", before, p.Near().Text)
	}
}

func TestAnOrdinarySwingBreaksTheFloor(t *testing.T) {
	p := drawn(t, `
		######
		.....#
		.....#
		##xx##
		##..##
		######`).put(2, 2)
	if p.await(cave.Swing, cave.Landed); p.feet().Y != 4 {
		t.Errorf("he is at %v", p.feet())
	}
}

func TestHeComesRoundAtTheLastLampButARetryGoesToTheDoor(t *testing.T) {
	p := drawn(t, corridor("....i......i.B..^.."))
	door := p.Hunter.Pos
	p.await(cave.Right|cave.Swing, cave.Slain)
	p.await(cave.Right, cave.Returned)
	if p.feet().X != 12 || p.heard[cave.Rested] != 2 || p.Hunter.Safe == 0 || p.Monsters[0].State != cave.Gone {
		t.Errorf("he is at %v after %d rests", p.feet(), p.heard[cave.Rested])
	}
	if p.hold(0, 600).Hunter.Safe == 0 || p.hold(cave.Jump, 100).Hunter.Safe > 0 {
		t.Error("he should be safe until he has moved, and no longer")
	}
	if p.Retry(); p.Hunter.Pos != door || p.Checkpoint() != nil || p.Monsters[0].State == cave.Gone {
		t.Errorf("a retry put him at %v", p.feet())
	}
}

func TestALampCountsOnlyIfHeCouldWalkToIt(t *testing.T) {
	for row, counts := range map[string]bool{"....i.": true, "..%.i.": false, "..^.i.": false, "........i.": false} {
		if p := drawn(t, corridor(row)); p.Checkpoint() != nil != counts {
			t.Errorf("in %s the checkpoint is %v", row, p.Checkpoint())
		}
	}
}

func TestACartWaitsAtTheEndNearerHisLamp(t *testing.T) {
	p := drawn(t, corridor("................i...^."), "{ kind = 'cart', at = [4, 10], to = [14, 10] }")
	p.put(17, 10).await(cave.Right, cave.Returned)
	if at := p.Things[0].Pos.Cell().X; at != 14 {
		t.Errorf("it waits in column %d", at)
	}
}

func TestAJumpAsACartSetsOffComesDownOnIt(t *testing.T) {
	for wait := 1; wait < 32; wait += 5 {
		p := drawn(t, hall(40, 10), "{ kind = 'cart', at = [4, 8], to = [35, 8] }").put(4, 6)
		p.await(0, cave.Rolled)
		if p.hold(0, wait).await(cave.Jump, cave.Landed); p.Hunter.Pos.Y != p.Things[0].Box().Min.Y {
			t.Errorf("after %d ticks he comes down at %v", wait, p.feet())
		}
	}
}

func TestTheWayOnLightsTheCampsBesideIt(t *testing.T) {
	for _, way := range []struct {
		room, from string
		x, y       int
	}{{"Map017", "Map015", 19, 2}, {"Map020", "Map019", 37, 5}} {
		p := whole(t).enter(way.room, way.from).put(way.x, way.y)
		if len(p.Camps()) > 0 {
			t.Errorf("%s is lit from the floor above", way.room)
		}
		if p.hold(cave.Down, 100); len(p.Camps()) != 1 {
			t.Errorf("%s is not lit on the way to %v", way.room, p.feet())
		}
	}
}

func TestAWallKeepsACampUnlit(t *testing.T) {
	p := drawn(t, "######## #..#...# ...#...# ...#A..# ########")
	if p.hold(cave.Right, 40); len(p.Camps()) > 0 {
		t.Error("it is lit")
	}
}

func TestTheFirstJetsReachTheirLedgesWheneverHeLeavesThem(t *testing.T) {
	for _, jet := range []struct {
		x, ledge int
		lean     cave.Input
	}{{30, 9, cave.Right}, {11, 8, cave.Right}, {11, 6, cave.Left}} {
		p := whole(t)
		for wait := 80; wait < 160; wait += 2 {
			p.enter("Map017", "Map015").put(jet.x, 16).hold(0, wait)
			if p.until(jet.lean, "a landing", func() bool { return p.Hunter.Grounded || p.Hunter.Fainted > 0 }); p.feet().Y > jet.ledge {
				t.Errorf("after %d ticks in column %d he ends at %v", wait, jet.x, p.feet())
			}
		}
	}
}

func TestASwingPullsALeverButNotThroughAGate(t *testing.T) {
	for row, pulls := range map[string]int{".../.#": 1, "..|/.#": 0} {
		p := drawn(t, "###### #....# .....# "+row+" ######")
		p.Hunter.Pos.X = 27 * cave.Pixel
		if p.hold(cave.Swing, cave.SwingTicks); p.heard[cave.Opened] != pulls {
			t.Errorf("%s: it was pulled %d times", row, p.heard[cave.Opened])
		}
	}
}

func TestATapOfDownDropsThroughALiftOnlyIfItGoesUpAndDown(t *testing.T) {
	for to, drops := range map[string]bool{"[5, 3]": true, "[5, 13]": true, "[9, 8]": false} {
		for _, wait := range []int{5, 80} {
			p := drawn(t, hall(14, 18), "{ kind = 'lift', at = [5, 8], to = "+to+" }").put(5, 7).hold(0, wait)
			if p.hold(cave.Down, 1).hold(0, 60); (p.feet().Y == 16) != drops {
				t.Errorf("after %d ticks on the way to %s, he ends at %v", wait, to, p.feet())
			}
		}
	}
}

func TestAListedGemLeavesTheDrawnOnesTheirIds(t *testing.T) {
	p := drawn(t, "######## #......# .......# ......*# ########", "{ kind = 'gem', at = [3, 1], count = 5 }")
	if first := p.Things[0]; first.ID != "Map001/gem-1" || first.Count != 1 {
		t.Errorf("the first is %+v", first.Spec)
	}
}
