package cave_test

import (
	"slices"
	"testing"

	"homeward/world"
	"homeward/world/cave"
)

// sight is the fight as it looked at some tick.
type sight struct {
	guardian cave.Monster
	shots    []cave.Shot
}

// duellist fights the guardian by rules of thumb. It knows where the hunter is, but sees all else late.
type duellist struct {
	*player
	seen []sight
	// jump counts down the ticks of a jump, and away is the side that it has chosen to flee to.
	jump int
	away cave.Input
}

func towards(gap float64) cave.Input {
	if gap < 0 {
		return cave.Left
	}
	return cave.Right
}

// flee runs from a place, to the side that it first chose: the near one, unless a wall is close.
func (d *duellist) flee(x float64) cave.Input {
	const middle, cornered = 20.5 * cave.TilePixels, 8 * cave.TilePixels
	if d.away == 0 {
		if d.away = towards(d.Hunter.Pos.X.Px() - x); max(x-middle, middle-x) > cornered {
			d.away = towards(middle - x)
		}
	}
	return d.away
}

func (d *duellist) choose(late int) (in cave.Input) {
	d.seen = append(d.seen, sight{*d.Guardian(), slices.Clone(d.Shots)})
	then, x := d.seen[max(0, len(d.seen)-1-late)], d.Hunter.Pos.X.Px()
	g := then.guardian
	gap := g.Pos.X.Px() - x
	far := max(gap, -gap)
	// nears reports whether a body will be within a distance of him in so many ticks from when it was seen.
	nears := func(b cave.Body, ticks, distance float64) bool {
		ahead := (x - b.Pos.X.Px()) * float64(max(-1, min(1, b.Vel.X)))
		return b.Vel.X != 0 && ahead > 0 && ahead < distance+ticks*max(b.Vel.X, -b.Vel.X).Px()
	}
	leap := false
	switch g.State {
	case cave.Asleep:
		in = towards(gap)
	case cave.Stunned:
		if in, d.away = towards(gap), 0; far < 50 {
			in = cave.Swing
		}
	case cave.Attacking:
		if leap = nears(g.Body, 32, 30); !d.Hunter.Grounded {
			in = towards(-g.Vel.X.Px())
		}
	case cave.Leaping:
		in = d.flee(g.Pos.X.Px() + g.Vel.X.Px()*float64(55-g.Timer))
	case cave.Rumbling, cave.Erupting:
		if far < 60 {
			in = d.flee(g.Pos.X.Px())
		}
	case cave.Tunnelling:
	default:
		if d.away = 0; far < 110 {
			in = towards(-gap)
		}
	}
	for _, shot := range then.shots {
		leap = leap || shot.Kind == cave.Wave && nears(shot.Body, 28, 10)
		if over := shot.Pos.X.Px() - x; shot.Kind == cave.Stone && max(over, -over) < 14 {
			in = towards(gap)
		}
	}
	if d.jump = max(0, d.jump-1); leap && d.jump == 0 && d.Hunter.Grounded {
		d.jump = 44
	}
	// It holds a jump to the top, and presses again there.
	if d.jump > 4 && d.jump != 24 {
		in |= cave.Jump
	}
	return in
}

func TestTheGuardianCanBeBeatenWithSlowReactions(t *testing.T) {
	const fights, quarterSecond, unsteady, patience = 20, 15, 6, 10 * 60 * cave.TicksPerSecond
	start, hurts, faints, ticks := whole(t), 0, 0, 0
	for seed := range uint64(fights) {
		d, luck, late := &duellist{player: newPlayer(t, start.Rules, nil).enter("Map024", "Map023")}, world.NewRand(seed), 0
		d.Abilities = cave.Abilities{Boots: true, GreatPick: true}
		for tick := 0; d.Guardian().Health > 0; tick++ {
			if tick%cave.TicksPerSecond == 0 {
				late = quarterSecond + luck.IntN(unsteady+1)
			}
			if d.hold(d.choose(late), 1); tick == patience {
				t.Fatalf("fight %d is stuck at %d health", seed, d.Guardian().Health)
			}
		}
		hurts, faints, ticks = hurts+d.heard[cave.Hurt], faints+d.heard[cave.Fainted], ticks+d.Tally().Ticks
	}
	t.Logf("a fight takes %d s, %.1f hearts and %.1f faints", ticks/fights/cave.TicksPerSecond, float64(hurts)/fights, float64(faints)/fights)
	if faints > 2*fights {
		t.Error("that is too many faints")
	}
}

func TestWithTheAssistHeBouncesOutOfEveryPit(t *testing.T) {
	const patience = 120 * cave.TicksPerSecond
	p, luck := whole(t), world.NewRand(1)
	for _, room := range p.Rules.Rooms {
		p.enter(room.ID, room.Doors[0].To)
		for c, tile := range p.Room.Map.All() {
			if tile.Kind != cave.Spikes && tile.Kind != cave.Lava {
				continue
			}
			var s cave.Stage
			p.CopyTo(&s)
			s.Assist, s.Monsters, s.Hunter.Pos, s.Hunter.Grounded = true, nil, cave.Foot(c), false
			// He never jumps, and only leans this way or that.
			for lean := cave.Left; !s.Hunter.Grounded || s.Perilous(s.Hunter.Box()); s.Tick(lean) {
				if luck.Chance(2) {
					lean = cave.Input(luck.IntN(int(cave.Jump)))
				}
				if _, left := s.Leaving(); left {
					break
				}
				if s.Clock == patience {
					t.Errorf("%s holds him at %v", room.ID, c)
					break
				}
			}
		}
	}
}

func TestASwingThatTouchesTheDazedGuardiansBackHurtsHim(t *testing.T) {
	const drawnBack, arc = 38 * cave.Pixel, 29 * cave.Pixel
	p := whole(t).enter("Map024", "Map023").put(24, 18)
	p.Assist = true
	g := p.Guardian()
	p.until(0, "a daze", func() bool { return g.DazeLeft() > 0 })
	p.Hunter.Pos.X, p.Hunter.Facing = g.Pos.X-drawnBack-arc, 1
	if p.hold(cave.Swing, 1); g.Health == cave.GuardianHealth {
		t.Error("it misses")
	}
}

func TestEveryAttackEndsWhereItsThreatWas(t *testing.T) {
	d := &duellist{player: whole(t).enter("Map024", "Map023")}
	d.Assist, d.Abilities = true, cave.Abilities{Boots: true, GreatPick: true}
	checked := map[cave.State]bool{}
	for g := d.Guardian(); g.Health > 0; {
		state := g.State
		end, threatens := d.Threat(g)
		if !threatens || state == cave.Crouching {
			d.hold(d.choose(15), 1)
			continue
		}
		d.await(0, cave.Slammed)
		if checked[state] = true; end.Sub(g.Pos).Px().Len() > 4 {
			t.Errorf("state %d threatened %v and ended at %v", state, end.Px(), g.Pos.Px())
		}
	}
	if len(checked) != 3 {
		t.Errorf("only %v were seen", checked)
	}
}

func TestRunningAtABeetleWithThePickHeldIsSafe(t *testing.T) {
	for wait := range 2 * cave.SwingTicks {
		p := drawn(t, corridor("..........B........")).hold(0, wait)
		if p.hold(cave.Right|cave.Swing, 150); p.heard[cave.Hurt] > 0 {
			t.Errorf("after a wait of %d ticks he is hurt", wait)
		}
	}
}
