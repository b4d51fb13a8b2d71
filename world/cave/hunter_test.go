package cave_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/cave"
	"homeward/world/grid"
)

// docs/cave.md quotes what this logs.
func TestJumpsHaveTheArcsThatRoomsAreDrawnFor(t *testing.T) {
	for _, jump := range []struct {
		name          string
		held          int
		boots         bool
		height, reach [2]float64 // in tiles
	}{
		{"a tap", 1, false, [2]float64{1, 1.5}, [2]float64{2, 3}},
		{"held", 99, false, [2]float64{3.3, 3.7}, [2]float64{5.5, 6.5}},
		{"boots", 99, true, [2]float64{6.3, 6.9}, [2]float64{10, 11}},
	} {
		p := drawn(t, hall(30, 12))
		p.Abilities.Boots = jump.boots
		from := p.hold(cave.Right, 10).Hunter.Pos
		top, ticks := from.Y, 0
		for ; p.heard[cave.Landed] == 0; ticks++ {
			in := cave.Right
			if again := p.Hunter.AirJump && ticks > 0 && p.Hunter.Vel.Y >= 0 && p.Hunter.Vel.Y < 40; ticks < jump.held && !again {
				in |= cave.Jump
			}
			top = min(top, p.hold(in, 1).Hunter.Pos.Y)
		}
		height, reach := (from.Y-top).Px()/cave.TilePixels, (p.Hunter.Pos.X-from.X).Px()/cave.TilePixels
		t.Logf("%s: %.1f tiles up, %.1f across, %d ticks", jump.name, height, reach, ticks)
		if height < jump.height[0] || height > jump.height[1] || reach < jump.reach[0] || reach > jump.reach[1] {
			t.Errorf("%s: want %v up and %v across", jump.name, jump.height, jump.reach)
		}
	}
}

func TestHeStartsAndStopsWithinATenthOfASecond(t *testing.T) {
	p := drawn(t, hall(30, 6))
	first := p.hold(cave.Right, 1).Hunter.Vel.X
	top := p.hold(cave.Right, 5).Hunter.Vel.X
	if later := p.hold(cave.Right, 20).Hunter.Vel.X; first <= 0 || first >= top || later != top {
		t.Errorf("his speed went %d, %d, %d", first, top, later)
	}
	if speed := p.hold(0, 4).Hunter.Vel.X; speed != 0 {
		t.Errorf("he slides on at %d", speed)
	}
}

const ledge = `
	##########
	#........#
	#........#
	#........#
	.........#
	.........#
	####.....#
	####.....#
	####.....#
	####.....#
	##########`

func TestAJumpWorksForSixTicksAfterTheLedge(t *testing.T) {
	for late := range 9 {
		p := drawn(t, ledge)
		p.until(cave.Right, "the edge", func() bool { return !p.Hunter.Grounded })
		if jumped := p.hold(0, late).hold(cave.Jump, 1).heard[cave.Jumped] == 1; jumped != (late < 6) {
			t.Errorf("%d ticks late: jumped is %v", late+1, jumped)
		}
	}
}

func TestAJumpPressedJustBeforeLandingHappensOnLanding(t *testing.T) {
	fall := drawn(t, ledge).put(6, 3).await(0, cave.Landed)
	for early := 1; early < 10; early++ {
		p := drawn(t, ledge).put(6, 3).hold(0, fall-early).hold(cave.Jump, 20)
		if jumped := p.heard[cave.Jumped] == 1; jumped != (early <= 6) {
			t.Errorf("%d ticks early: jumped is %v", early, jumped)
		}
	}
	p := drawn(t, ledge)
	p.Abilities.Boots = true
	p.hold(0, 1).put(6, 3).hold(0, fall-2).hold(cave.Jump, 5)
	if p.heard[cave.AirJumped] > 0 || p.heard[cave.Jumped] != 1 {
		t.Errorf("an early press spent the second jump: %v", p.heard)
	}
}

func TestAJumpAlongAWallStillRisesOntoIt(t *testing.T) {
	p := drawn(t, ledge).put(4, 8)
	p.until(cave.Left, "the wall", func() bool { return p.Hunter.Grounded })
	if p.hold(cave.Left|cave.Jump, 60); p.feet().Y != 9 {
		t.Fatalf("he climbed four tiles, to %v", p.feet())
	}
	p.Abilities.Boots = true
	if p.hold(0, 1).hold(cave.Left|cave.Jump, 16).hold(cave.Left, 1).hold(cave.Left|cave.Jump, 20).await(0, cave.Landed); p.feet().Y != 5 {
		t.Errorf("with the boots he got to %v", p.feet())
	}
}

func TestHisHeadSlipsRoundACorner(t *testing.T) {
	for overlap := cave.Fix(1); overlap < 9; overlap++ {
		p := drawn(t, `
			#######
			#.....#
			#.....#
			###...#
			......#
			......#
			#######`)
		p.Hunter.Pos.X = 3*cave.TileSide + p.Hunter.Size.X/2 - overlap*cave.Pixel
		if bumped := p.hold(cave.Jump, 12).heard[cave.Bumped] > 0; bumped != (overlap > 5) {
			t.Errorf("%d pixels under the corner: bumped is %v", overlap, bumped)
		}
	}
}

func TestFeetThatJustMissALedgeStepOntoIt(t *testing.T) {
	for short := cave.Fix(1); short < 8; short++ {
		p := drawn(t, ledge)
		p.Hunter.Pos = cave.Vec{X: 4*cave.TileSide + p.Hunter.Size.X/2, Y: 6*cave.TileSide + short*cave.Pixel}
		if on := p.hold(cave.Left, 6).feet().Y == 5; on != (short <= 4) {
			t.Errorf("%d pixels short: on the ledge is %v", short, on)
		}
	}
}

func TestPlanksHoldFromAboveUntilDownIsPressed(t *testing.T) {
	p := drawn(t, `
		######
		#....#
		#....#
		#....#
		#====#
		.....#
		.....#
		######`)
	if p.await(cave.Jump, cave.Landed); p.feet().Y != 3 {
		t.Fatalf("he landed at %v", p.feet())
	}
	if p.await(cave.Down, cave.Landed); p.feet().Y != 6 {
		t.Errorf("he dropped to %v", p.feet())
	}
}

func TestABodyEndsFlushAndNeverTunnelsAtAnySpeed(t *testing.T) {
	// A box of walls one tile thick, with open space beyond them.
	inside := image.Rect(3, 3, 9, 9)
	wall := func(c grid.Cell) bool { return c.In(inside.Inset(-1)) && !c.In(inside) }
	rapid.Check(t, func(t *rapid.T) {
		g, err := cave.Sandbox(image.Pt(40, 40), wall, image.Pt(5, 8))
		if err != nil {
			t.Fatal(err)
		}
		speed := rapid.Int32Range(int32(7*cave.TileSide), int32(1000*cave.TileSide))
		move := cave.Vec{X: cave.Fix(speed.Draw(t, "x")), Y: cave.Fix(speed.Draw(t, "y"))}
		want := cave.Vec{X: 9*cave.TileSide - g.Hunter.Size.X/2, Y: 9 * cave.TileSide}
		if rapid.Bool().Draw(t, "left") {
			move.X, want.X = -move.X, 3*cave.TileSide+g.Hunter.Size.X/2
		}
		if g.Hunter.Pos.Y -= 2 * cave.TileSide; rapid.Bool().Draw(t, "up") {
			move.Y, want.Y = -move.Y, 3*cave.TileSide+g.Hunter.Size.Y
		}
		if g.Move(&g.Hunter.Body, move); g.Hunter.Pos != want {
			t.Fatalf("stopped at %v, want %v", g.Hunter.Pos, want)
		}
	})
}

func TestNoButtonsPutHimInsideAnyGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const side = 9
		solid := rapid.SliceOfN(rapid.IntRange(0, 3), side*side, side*side).Draw(t, "cells")
		solid[0] = 0
		g, err := cave.Sandbox(image.Pt(side, side), func(c grid.Cell) bool { return solid[c.Y*side+c.X] == 3 }, image.Pt(4, 4))
		if err != nil {
			t.Fatal(err)
		}
		g.Abilities.Boots = true
		for _, in := range rapid.SliceOfN(rapid.IntRange(0, 31), 40, 40).Draw(t, "buttons") {
			for range 7 {
				g.Step(cave.Input(in))
				for c := range grid.Cells(g.Hunter.Box().Cells()) {
					if g.Tile(c).Solid() {
						t.Fatalf("he is in the rock at %v", c)
					}
				}
			}
		}
	})
}

func TestDownDropsHimThroughAPlankThoughAHeelIsOnRock(t *testing.T) {
	for x, drops := range map[cave.Fix]bool{43: false, 44: true, 49: true, 79: true, 84: true, 85: false} {
		p := drawn(t, "######## .......# .......# ###==### ###..### ###..### ########")
		p.Hunter.Pos.X = x * cave.Pixel
		if p.hold(cave.Down, 30); p.feet().Y == 5 != drops {
			t.Errorf("from %d pixels he ends at %v", x, p.feet())
		}
	}
}
