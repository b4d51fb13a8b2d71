package cave_test

import (
	"slices"
	"testing"

	"homeward/world/cave"
)

func TestABeetleKeepsToItsLedge(t *testing.T) {
	p := drawn(t, `
		###########
		#....B....#
		#..#####..#
		..........#
		..........#
		###########`)
	turns, facing := 0, -1
	for range 1000 {
		if beetle := p.hold(0, 1).Monsters[0]; beetle.Pos.Y != 2*cave.TileSide {
			t.Fatalf("it fell at %v", beetle.Pos.Cell())
		} else if beetle.Facing != facing {
			turns, facing = turns+1, beetle.Facing
		}
	}
	if turns < 5 {
		t.Errorf("it turned %d times", turns)
	}
}

func TestABlowKnocksHimBackAndLeavesHimSafeAWhile(t *testing.T) {
	p := drawn(t, corridor(".......B..")).put(5, 10)
	p.await(0, cave.Hurt)
	at := p.Hunter.Pos.X
	if p.hold(cave.Right, 10); p.Hunter.Pos.X > at-cave.TileSide || p.Hunter.Hearts != 2 {
		t.Errorf("he moved %v pixels and has %d hearts", (p.Hunter.Pos.X - at).Px(), p.Hunter.Hearts)
	}
	for ticks := 10; p.heard[cave.Fainted] == 0; ticks++ {
		p.Hunter.Pos.X = p.Monsters[0].Pos.X
		if p.hold(0, 1); ticks < cave.TicksPerSecond && p.Hunter.Hearts < 2 || ticks > 300 {
			t.Fatalf("after %d ticks on the beetle he has %d hearts", ticks, p.Hunter.Hearts)
		}
	}
	if p.await(0, cave.Returned); p.Hunter.Hearts != 3 {
		t.Errorf("he came round with %d hearts", p.Hunter.Hearts)
	}
}

func TestEachSwingStrikesOnceAndKnocksBack(t *testing.T) {
	p := drawn(t, corridor(".B........"))
	at := p.Monsters[0].Pos.X
	if beetle := p.hold(cave.Swing, 1).hold(0, 20).Monsters[0]; beetle.Health != 1 || beetle.State != cave.Stunned || beetle.Pos.X < at+cave.TileSide {
		t.Fatalf("the beetle is %+v", beetle)
	}
	if p.await(cave.Swing, cave.Slain); p.heard[cave.Struck] != 2 {
		t.Errorf("events: %v", p.heard)
	}
}

func TestASwingDownBouncesOffAMonster(t *testing.T) {
	p := drawn(t, corridor("...B...")).put(4, 7)
	p.until(0, "the beetle's back", func() bool { return p.feet().Y == 9 })
	if p.await(cave.Down|cave.Swing, cave.Bounced); p.Hunter.Vel.Y >= 0 || p.heard[cave.Hurt] > 0 {
		t.Errorf("he moves at %v after %v", p.Hunter.Vel, p.heard)
	}
}

func TestABatFindsItsWayRoundWallsAndGoesHome(t *testing.T) {
	p := drawn(t, `
		##########################
		#......................W.#
		#.....................##.#
		#...................#....#
		....................#....#
		....................#....#
		##########################`)
	bat := &p.Monsters[0]
	roost := bat.Pos
	if p.hold(0, 100); bat.State != cave.Asleep {
		t.Fatal("it woke for a hunter far away")
	}
	p.put(22, 5).await(0, cave.Warned)
	p.await(0, cave.Hurt)
	p.put(1, 5).until(0, "the bat to roost", func() bool { return bat.State == cave.Asleep })
	if bat.Pos != roost {
		t.Errorf("it sleeps at %v", bat.Pos)
	}
}

func TestEveryAttackComesHalfASecondAfterItsWarning(t *testing.T) {
	for _, row := range []string{".....T...", "........S"} {
		p := drawn(t, corridor(row)).put(2, 10)
		p.await(0, cave.Warned)
		if ticks := p.await(0, cave.Hurt); ticks < cave.TicksPerSecond/2 {
			t.Errorf("%s hurt him after %d ticks", row, ticks)
		}
	}
}

func TestASwingPutsOutAnEmberAndAToadCanBeLuredOntoSpikes(t *testing.T) {
	p := drawn(t, corridor("........S"))
	p.await(0, cave.Spat)
	p.until(0, "the ember", func() bool { return p.Hunter.Reach().Overlaps(p.Shots[0].Box()) })
	if len(p.hold(cave.Swing, 1).Shots) > 0 {
		t.Error("the ember flies on")
	}
	drawn(t, corridor("..^^^.T")).await(0, cave.Slain)
}

// arena wakes the guardian.
func arena(t *testing.T) (*player, *cave.Monster) {
	t.Helper()
	p := whole(t).enter("Map024", "Map023")
	p.await(cave.Left, cave.Roared)
	return p, p.Guardian()
}

// strike swings once from beside the guardian.
func (p *player) strike() {
	g := p.Guardian()
	p.Hunter.Pos, p.Hunter.Facing = g.Pos.Sub(cave.Vec{X: cave.Pixel}), 1
	p.hold(cave.Swing, 1).hold(0, cave.SwingTicks-1)
}

func TestTheGuardianIsHurtOnlyWhileDazedAndChangesWithEachPhase(t *testing.T) {
	p, guardian := arena(t)
	p.Assist = true
	if p.strike(); guardian.Health != cave.GuardianHealth || p.heard[cave.Clanged] != 1 {
		t.Fatalf("a blow while he roared left %d", guardian.Health)
	}
	if p.hold(cave.Right, 150); p.Room.ID != "Map024" {
		t.Fatal("the gate let him out")
	}
	var digs, stones [3]bool
	dazes := 0
	for ; guardian.Health > 0; dazes++ {
		p.until(0, "a daze", func() bool {
			digs[guardian.Phase()] = digs[guardian.Phase()] || guardian.State == cave.Digging
			return guardian.State == cave.Stunned
		})
		stones[guardian.Phase()] = slices.ContainsFunc(p.Shots, func(s cave.Shot) bool { return s.Kind == cave.Stone && s.Wait >= 30 })
		for guardian.State == cave.Stunned {
			p.strike()
		}
	}
	if later := [3]bool{false, true, true}; dazes != 6 || digs != later || stones != later {
		t.Errorf("%d dazes; by phase, digs %v and stones %v", dazes, digs, stones)
	}
	p.await(cave.Left, cave.Won)
	if p.enter("Map024", "Map023").hold(cave.Left, 300); p.Guardian().State != cave.Beaten || !p.Tally().Won || p.feet().X != 1 {
		t.Errorf("on a second visit he is %v, and the hunter got to %v", p.Guardian().State, p.feet())
	}
}

func TestAFaintOrAReloadGoesBackOnlyToTheStartOfTheGuardiansPhase(t *testing.T) {
	p, guardian := arena(t)
	guardian.Health = 8
	if again, err := cave.Restore(p.Rules, p.Save()); err != nil || again.Guardian().Health != 12 {
		t.Errorf("reloaded as %+v, %v", again, err)
	}
	if p.await(0, cave.Returned); p.Guardian().Health != 12 || p.Guardian().State != cave.Asleep {
		t.Errorf("the guardian is %+v", p.Guardian())
	}
	p.await(cave.Left, cave.Roared)
}

func TestABatComesThroughAGateOnceItIsOpen(t *testing.T) {
	p := drawn(t, "############ #.......|.W# ........|..# .../....|..# ############")
	var shut cave.Stage
	if p.put(7, 3).hold(0, 100).CopyTo(&shut); p.Monsters[0].State != cave.Asleep {
		t.Fatal("it woke behind the gate")
	}
	p.await(cave.Left, cave.Opened)
	p.put(6, 3).await(0, cave.Hurt)
	for range 100 {
		shut.Tick(0)
	}
	if shut.Monsters[0].State != cave.Asleep {
		t.Error("it woke in a copy whose gate is still shut")
	}
}
