package cave_test

import (
	"errors"
	"slices"
	"testing"

	"homeward/world/cave"
)

func TestGearIsMadeOnceAtACampAndKept(t *testing.T) {
	p, helmet := drawn(t, corridor("......A..")), cave.Recipes()[1]
	refused := func(want error) {
		t.Helper()
		if err := p.Make(helmet); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
	refused(cave.ErrNoCamp)
	p.until(cave.Right, "the camp", p.AtCamp)
	p.Haul[cave.Gems], p.Haul["iron"] = 21, 7
	refused(cave.ErrShort)
	p.Haul["iron"]++
	refused(nil)
	refused(cave.ErrMade)
	if p.Haul[cave.Gems] != 1 || p.Haul["iron"] != 0 || p.Hunter.Hearts != 4 {
		t.Errorf("he has %v and %d hearts", p.Haul, p.Hunter.Hearts)
	}
	if clear(p.Haul); p.enter(cave.Entrance, cave.Outside).Gear != cave.Helmet || p.Hunter.Hearts != 4 {
		t.Errorf("he comes back with %b and %d hearts", p.Gear, p.Hunter.Hearts)
	}
	p.Game, _ = cave.New(p.Rules, cave.Journey)
	p.until(cave.Right, "the camp", p.AtCamp)
	refused(cave.ErrNoBench)
}

func TestGemsMakeUpForTheOreThatIsLacking(t *testing.T) {
	p, helmet := drawn(t, corridor("......A..")), cave.Recipes()[1]
	p.until(cave.Right, "the camp", p.AtCamp)
	p.Haul[cave.Gems], p.Haul["iron"] = 36, 5
	if err := p.Make(helmet); err != nil || p.Haul[cave.Gems] != 1 || p.Haul["iron"] != 0 {
		t.Errorf("three iron short, he is left with %v: %v", p.Haul, err)
	}
}

func TestTheCaveHoldsAllThatTheGearTakesAndAFifthToSpare(t *testing.T) {
	held, taken := map[cave.Item]int{}, map[cave.Item]int{}
	for _, room := range whole(t).Rules.Rooms {
		for _, thing := range room.Things() {
			if thing.Treasure() || thing.Kind == cave.Vein {
				held[thing.Item] += thing.Count
			}
		}
	}
	for _, recipe := range cave.Recipes() {
		taken[cave.Gems] += recipe.Gems
		for _, need := range recipe.Ores {
			taken[need.Item] += need.Count
		}
	}
	for item, count := range held {
		if kept := []cave.Item{cave.Boots, cave.GreatPick, cave.Heart, cave.Prize}; taken[item] == 0 && !slices.Contains(kept, item) {
			t.Errorf("the %d of %s are for nothing", count, item)
		}
	}
	for item, count := range taken {
		if 5*count > 4*held[item] {
			t.Errorf("gear takes %d of the %d of %s", count, held[item], item)
		}
	}
}

func TestEachPieceDoesWhatHeCouldNotWithoutIt(t *testing.T) {
	for piece, c := range map[cave.Gear]struct {
		row   string
		works func(*player) bool
	}{
		cave.Lodestone: {"..*..", func(p *player) bool { return p.hold(0, 1).Haul[cave.Gems] == 1 }},
		cave.Cloak:     {"........S.", func(p *player) bool { return p.hold(0, 300).heard[cave.Hurt] == 0 }},
		cave.Edge:      {"...B.", func(p *player) bool { p.await(cave.Swing, cave.Struck); return p.heard[cave.Slain] == 1 }},
		cave.Flask: {".....i.....i.", func(p *player) bool {
			p.put(6, 10).Hunter.Hearts = 1
			return p.put(12, 10).put(6, 10).put(12, 10).Hunter.Hearts == 2
		}},
	} {
		for _, gear := range []cave.Gear{0, piece} {
			p := drawn(t, corridor(c.row))
			if p.Gear = gear; c.works(p) != (gear == piece) {
				t.Errorf("piece %b with the gear %b", piece, gear)
			}
		}
	}
}

func TestTheLodestoneKeepsAWallsSecret(t *testing.T) {
	for _, row := range []string{".x*..", ".?$.."} {
		p := drawn(t, corridor(row))
		if p.Gear = cave.Lodestone; p.hold(0, 1).Haul[cave.Gems] > 0 {
			t.Errorf("it drew the gem in %s", row)
		}
	}
}
