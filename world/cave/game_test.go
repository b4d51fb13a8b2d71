package cave_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"homeward/world/cave"
	"homeward/world/grid"
	"homeward/world/mapfile"
)

func TestTheMouthLetsHimOutAndPutsHimBack(t *testing.T) {
	p := whole(t)
	start := p.Hunter.Pos
	if p.await(cave.Left, cave.Exited); p.Hunter.Pos != start {
		t.Errorf("he is at %v", p.feet())
	}
}

func TestADoorLoadsTheNextRoomAndBecomesTheCheckpoint(t *testing.T) {
	p := whole(t).enter("Map002", "Map001")
	before := p.Room
	if p.await(cave.Left, cave.Entered); p.Room.ID != "Map001" || p.Hunter.Vel.X >= 0 || p.feet() != image.Pt(79, 18) {
		t.Fatalf("he is at %v in %s, moving at %v", p.feet(), p.Room.ID, p.Hunter.Vel)
	}
	p.hold(cave.Left, 30).Retry()
	if p.feet() != image.Pt(78, 18) {
		t.Errorf("a retry put him at %v", p.feet())
	}
	if p.await(cave.Right, cave.Entered); p.Room.ID != before.ID || p.Room.Map == before.Map {
		t.Error("the room before was kept")
	}
}

func TestASmallJumpThroughARoofLandsInTheRoomAbove(t *testing.T) {
	p := whole(t)
	for _, room := range p.Rules.Rooms {
		for _, door := range room.Doors {
			if door.At[1] > 0 {
				continue
			}
			p.enter(room.ID, door.To).hold(0, 1).await(cave.Jump, cave.Entered)
			if p.hold(0, 60); p.Room.ID != door.To || !p.Hunter.Grounded {
				t.Errorf("from %s he ended at %v in %s", room.ID, p.feet(), p.Room.ID)
			}
		}
	}
}

func TestNoDoorOrCampHurtsOneWhoStandsStillAMoment(t *testing.T) {
	p := whole(t)
	for _, room := range p.Rules.Rooms {
		for _, door := range append(slices.Clip(room.Doors), cave.Door{}) {
			if door.To == "" && !room.Camp {
				continue
			}
			if p.enter(room.ID, door.To).hold(0, 3*cave.TicksPerSecond); p.heard[cave.Hurt]+p.heard[cave.Fainted] > 0 {
				t.Errorf("%s hurts one who comes from %q", room.ID, door.To)
				clear(p.heard)
			}
		}
	}
}

func TestTheCageJoinsLitCamps(t *testing.T) {
	p := whole(t)
	if err := p.Ride("Map009"); !errors.Is(err, cave.ErrNoCamp) {
		t.Errorf("from the mouth: %v", err)
	}
	if p.until(cave.Right, "the camp", p.AtCamp); !errors.Is(p.Ride("Map009"), cave.ErrUnlit) {
		t.Error("it went to a camp that he has not seen")
	}
	p.enter("Map009", "Map008").Hunter.Hearts = 1
	if p.await(cave.Right, cave.Lit); p.Hunter.Hearts != 3 || !slices.Equal(p.Camps(), []string{"Map001", "Map009"}) {
		t.Errorf("he has %d hearts and the camps %v", p.Hunter.Hearts, p.Camps())
	}
	p.until(cave.Right, "the camp", p.AtCamp)
	if err := p.Ride("Map001"); err != nil || p.Room.ID != "Map001" || p.Near().Kind != cave.Camp {
		t.Errorf("the ride ended in %s: %v", p.Room.ID, err)
	}
}

func TestChestsGiveAbilitiesOnlyWhenPlayedAlone(t *testing.T) {
	p := drawn(t, corridor("........"), "{ kind = 'chest', at = [3, 10], item = 'spring-boots' }", "{ kind = 'chest', at = [6, 10], item = 'heart' }")
	p.hold(cave.Right, 60).enter(cave.Entrance, cave.Outside)
	if !p.Abilities.Boots || p.Hunter.Hearts != 4 || len(p.Haul) > 0 {
		t.Errorf("alone he has %+v, %d hearts and %v", p.Abilities, p.Hunter.Hearts, p.Haul)
	}
	p.Game, _ = cave.New(p.Rules, cave.Journey)
	if p.hold(cave.Right, 60).enter(cave.Entrance, cave.Outside); p.Abilities.Boots || p.Haul["star-shard"] != 1 {
		t.Errorf("on the Journey he has %+v and %v", p.Abilities, p.Haul)
	}
}

func TestASaveComesBackTheSame(t *testing.T) {
	p := whole(t)
	for range 20 {
		p.hold(cave.Right|cave.Jump|cave.Swing, 25).hold(cave.Right, 5)
	}
	data, _ := json.Marshal(cave.Stored{Game: p.Save()})
	var stored cave.Stored
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	g, err := stored.Restore(p.Rules)
	if err != nil || !reflect.DeepEqual(g.Save(), p.Save()) || g.Tally() != p.Tally() || g.Tally().Treasure == 0 {
		t.Errorf("%s came back as %+v: %v", data, g.Save(), err)
	}
}

func TestABadSaveIsRefusedWithItsCause(t *testing.T) {
	p := whole(t)
	for want, spoil := range map[string]func(*cave.Stored){
		"version 2":             func(s *cave.Stored) { s.Game.Version = 2 },
		`mode ""`:               func(s *cave.Stored) { s.Game.Mode = "" },
		`room "Map099"`:         func(s *cave.Stored) { s.Game.Room = "Map099" },
		`from "Map024"`:         func(s *cave.Stored) { s.Game.From = "Map024" },
		`Map002 from ""`:        func(s *cave.Stored) { s.Game.Room, s.Game.From = "Map002", "" },
		`lamp "Map001/lamp-99"`: func(s *cave.Stored) { s.Game.Lamp = "Map001/lamp-99" },
		"the time":              func(s *cave.Stored) { s.Game.Ticks = -1 },
		`"Map001/chest-9"`:      func(s *cave.Stored) { s.Game.Done = []string{"Map001/chest-9"} },
		`"Map003/wall-1"`:       func(s *cave.Stored) { s.Game.Done = []string{"Map003/wall-1"} }, // a ledge that crumbles
		`-1 of "iron"`:          func(s *cave.Stored) { s.Game.Haul = map[cave.Item]int{"iron": -1} },
		`1 of "turnip"`:         func(s *cave.Stored) { s.Game.Haul = map[cave.Item]int{"turnip": 1} },
		`1 of "heartstone"`:     func(s *cave.Stored) { s.Game.Haul = map[cave.Item]int{cave.Prize: 1} },
		"the best result is":    func(s *cave.Stored) { s.Best = &cave.Tally{Treasure: 1} },
	} {
		stored := cave.Stored{Game: p.Save()}
		spoil(&stored)
		if _, err := stored.Restore(p.Rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestResultsRankByWinThenTreasureThenTime(t *testing.T) {
	worstFirst := []cave.Tally{{Treasure: 9}, {Won: true, Treasure: 1, Ticks: 1}, {Won: true, Treasure: 2, Ticks: 9}, {Won: true, Treasure: 2, Ticks: 8}}
	for i, a := range worstFirst {
		for j, b := range worstFirst {
			if a.Beats(b) != (i > j) {
				t.Errorf("%+v beats %+v: %v", a, b, a.Beats(b))
			}
		}
	}
}

func TestEveryRoomSurvivesTheCollisionFile(t *testing.T) {
	p := whole(t)
	for _, room := range p.Rules.Rooms {
		var file bytes.Buffer
		if err := mapfile.WriteCollision(&file, p.enter(room.ID, room.Doors[0].To).Room.Collision()); err != nil {
			t.Fatal(err)
		}
		collision, err := mapfile.ReadCollision(&file)
		if err != nil {
			t.Fatal(err)
		}
		bare, err := cave.FromCollision(collision)
		if err != nil {
			t.Fatal(err)
		}
		for c, tile := range p.Room.Map.All() {
			if bare.Tile(c).Solid() != tile.Kind.Solid() {
				t.Fatalf("%s differs at %v", room.ID, c)
			}
		}
	}
}

func TestABareFileStartsNearestItsCentreAndLetsHimThroughOneCell(t *testing.T) {
	collision, err := mapfile.ReadCollision(strings.NewReader("-3\n4\n10\n15\n00000000\n00000000\n00000110\n00000000\n00011110\n00000000\n"))
	if err != nil {
		t.Fatal(err)
	}
	g, err := cave.FromCollision(collision)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Game: g, t: t, heard: map[cave.EventKind]int{}}
	if p.feet() != image.Pt(3, 2) || p.Stooping() {
		t.Errorf("he starts at %v", p.feet())
	}
	if p.hold(cave.Right, 60); p.feet() != image.Pt(6, 2) || !p.Stooping() || !errors.Is(p.Surface(), cave.ErrNoWay) {
		t.Errorf("he got to %v", p.feet())
	}
	if _, err := cave.Sandbox(image.Pt(3, 3), func(grid.Cell) bool { return true }, grid.Cell{}); !errors.Is(err, cave.ErrNoFooting) {
		t.Errorf("solid rock: %v", err)
	}
}

func TestASandboxStartsAtTheNearestFootingHoweverFar(t *testing.T) {
	// The first lies in a smaller square about the start, but is the farther.
	corner, straight := image.Pt(66, 66), image.Pt(50, 69)
	g, err := cave.Sandbox(image.Pt(100, 100), func(c grid.Cell) bool { return c != corner && c != straight }, image.Pt(50, 50))
	if err != nil || g.Hunter.Pos != cave.Foot(straight) {
		t.Errorf("%+v: %v", g, err)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	for _, entry := range [][2]string{{"Map006", "Map005"}, {"Map019", "Map018"}} {
		p := whole(t).enter(entry[0], entry[1])
		p.Assist = true
		p.put(28, 16).hold(0, 600)
		if n := testing.AllocsPerRun(1, func() { p.hold(0, 600) }); n > 0 {
			t.Errorf("ten seconds in %s allocated %v times", entry[0], n)
		}
	}
}

func BenchmarkStep(b *testing.B) {
	p := whole(b).enter("Map006", "Map005")
	p.Assist = true
	p.put(28, 8)
	for b.Loop() {
		p.Step(0)
	}
}

func BenchmarkLoadRules(b *testing.B) {
	for b.Loop() {
		whole(b)
	}
}

func TestASaveBringsHimBackAtHisLastLamp(t *testing.T) {
	p := whole(t).enter("Map008", "Map006").put(15, 29).hold(0, 2)
	g, err := cave.Restore(p.Rules, p.Save())
	if err != nil {
		t.Fatal(err)
	}
	if lamp := g.Checkpoint(); lamp == nil || g.Hunter.Pos != p.Checkpoint().Pos || !reflect.DeepEqual(g.Save(), p.Save()) {
		t.Errorf("he is at %v", g.Hunter.Pos.Cell())
	}
	if g.Retry(); g.Hunter.Pos.Cell().Y != 10 {
		t.Errorf("starting the room again puts him at %v, not at its door", g.Hunter.Pos.Cell())
	}
}

func TestOnlyANewRoomRestoresAHeart(t *testing.T) {
	p := whole(t).put(78, 18)
	p.Hunter.Hearts = 1
	for _, way := range []cave.Input{cave.Right, cave.Left, cave.Right} {
		if p.await(way, cave.Entered); p.Hunter.Hearts != 2 {
			t.Fatalf("he has %d hearts in %s", p.Hunter.Hearts, p.Room.ID)
		}
	}
}

func TestATrailOfGemsLiesOnTheFloorOfASandbox(t *testing.T) {
	g, err := cave.Sandbox(image.Pt(30, 6), func(c grid.Cell) bool { return c.Y == 5 }, image.Pt(1, 4))
	if err != nil {
		t.Fatal(err)
	}
	g.Strew(image.Pt(25, 0))
	for range 600 {
		g.Step(cave.Right)
	}
	if g.Haul[cave.Gems] != 11+5 {
		t.Errorf("a run along it gathers %d", g.Haul[cave.Gems])
	}
}
