package scout

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"homeward/world/cave"
	"homeward/world/grid"
)

// Survey is all that a hand can do in a room from one of its doors, with the monsters left out.
type Survey struct {
	// Reached holds the ids of the rooms that he can leave for and the things that he can finish or strike.
	Reached map[string]bool
	// Traps lists cells where he can stand, and then neither leave nor faint; and those by a lamp,
	// where a faint would only bring him back, from which he cannot leave.
	Traps []grid.Cell
	// States is how many were searched.
	States int
}

// node is a state of a survey.
type node struct {
	stage *cave.Stage
	held  cave.Input
	// flight counts down the beats for which a leap is still followed.
	flight int
	// from lists the nodes that lead here.
	from     []int32
	standing bool
	at       grid.Cell
	rest     rest
}

// rest is a lamp that he stands by, if any, and the gates that are open. Having fainted, he starts from there.
type rest struct {
	lamp  *cave.Spec
	gates uint32
}

// Survey tries every input from a stage, breadth first.
func (h Hand) Survey(start *cave.Stage) Survey {
	var spare pool
	var choices []cave.Input
	var doors, faints []int32
	survey := Survey{Reached: map[string]bool{}}
	nodes, numbers := []node{{stage: spare.copyOf(start)}}, map[state]int32{}
	nodes[0].stage.Monsters = nil
	for i := int32(0); int(i) < len(nodes); i++ {
		from := nodes[i]
		choices = h.choices(choices, from.stage, from.held)
		for _, in := range choices {
			s := spare.copyOf(from.stage)
			_, well := h.hold(s, in, true)
			if door, left := s.Leaving(); left || !well {
				if well {
					survey.Reached[door.To], doors = true, append(doors, i)
				} else {
					faints = append(faints, i)
				}
				spare.free(s)
				continue
			}
			survey.note(s, from.stage)
			next := node{stage: s, held: in, flight: h.flight(&from, in, s), standing: s.Hunter.Grounded, at: s.Hunter.Centre().Cell()}
			if lamp := s.Checkpoint(); lamp != nil && s.By(lamp) {
				next.rest = rest{lamp.Spec, s.Ways(image.Rectangle{})}
			}
			at := h.state(s, in)
			number, known := numbers[at]
			if known && next.flight == 0 {
				spare.free(s)
			} else {
				number = int32(len(nodes))
				numbers[at], nodes = number, append(nodes, next)
			}
			nodes[number].from = append(nodes[number].from, i)
		}
		spare.free(from.stage)
	}
	survey.States, survey.Traps = len(nodes), traps(nodes, doors, faints)
	return survey
}

// flight returns for how many more beats to follow the leap that an input begins or keeps up.
func (h Hand) flight(from *node, in cave.Input, now *cave.Stage) int {
	was := &from.stage.Hunter
	changed := in ^ from.held
	switch {
	case now.Hunter.Grounded, in&(cave.Swing|cave.Down) != 0:
		return 0
	case from.standing:
		return h.Flight
	case changed == 0, changed == cave.Jump && (was.Coyote > 0 || in&cave.Jump == 0 && was.Vel.Y >= cave.Pixel):
		return max(from.flight-1, 0)
	default:
		return 0
	}
}

// leadTo marks the nodes from which one of some others can be reached.
func leadTo(nodes []node, ends []int32) []bool {
	leads := make([]bool, len(nodes))
	for ; len(ends) > 0; ends = ends[1:] {
		if i := ends[0]; !leads[i] {
			leads[i], ends = true, append(ends, nodes[i].from...)
		}
	}
	return leads
}

func traps(nodes []node, doors, faints []int32) (cells []grid.Cell) {
	leaves, falls := leadTo(nodes, doors), leadTo(nodes, faints)
	// One way out from a lamp is enough: in its other states he may be running into spikes.
	sound := map[rest]bool{}
	for i, n := range nodes {
		sound[n.rest] = sound[n.rest] || leaves[i] || n.rest.lamp == nil
	}
	for i, n := range nodes {
		if n.standing && (!leaves[i] && !falls[i] || !sound[n.rest]) && !slices.Contains(cells, n.at) {
			cells = append(cells, n.at)
		}
	}
	return cells
}

func (v *Survey) note(s, before *cave.Stage) {
	for i := range s.Things {
		if t, was := &s.Things[i], &before.Things[i]; t.Done != was.Done || t.Hits != was.Hits && t.Kind == cave.Vein {
			v.Reached[t.ID] = true
		}
	}
}

// Entry is a way into a room.
type Entry struct{ Room, From string }

// Chart is the surveys of every entry that can be reached from the cave's mouth.
type Chart struct {
	Surveys map[Entry]Survey
	// Reached is the union of what they reach.
	Reached map[string]bool
	// First holds the entry by which each room is first reached.
	First map[string]Entry
}

// Chart surveys the whole cave for a hunter whose abilities never change. Each room is taken as
// it is at first, with its gates shut and its walls whole.
//
// Where the great pick is of no use, it reuses the surveys of a chart that was made without it.
func (h Hand) Chart(rules *cave.Rules, abilities cave.Abilities, withoutPick Chart) (Chart, error) {
	chart := Chart{Surveys: map[Entry]Survey{}, First: map[string]Entry{}, Reached: map[string]bool{cave.Entrance: true}}
	for entries := []Entry{{cave.Entrance, cave.Outside}}; len(entries) > 0; entries = entries[1:] {
		entry := entries[0]
		if _, done := chart.Surveys[entry]; done {
			continue
		}
		g, err := entry.Game(rules, abilities)
		if err != nil {
			return chart, err
		}
		survey, known := withoutPick.Surveys[entry]
		if !known || hasCracks(g.Room) {
			survey = h.Survey(&g.Stage)
		}
		if _, ok := chart.First[entry.Room]; !ok {
			chart.First[entry.Room] = entry
		}
		chart.Surveys[entry] = survey
		maps.Copy(chart.Reached, survey.Reached)
		for _, door := range g.Room.Doors {
			if door.To != cave.Outside && survey.Reached[door.To] {
				entries = append(entries, Entry{door.To, entry.Room})
			}
		}
	}
	return chart, nil
}

func hasCracks(room *cave.Room) bool {
	for _, tile := range room.Map.All() {
		if tile.Kind == cave.Cracked {
			return true
		}
	}
	return false
}

// Game returns a new game in which the hunter has just come in by the entry, with the rooms' things all in place.
func (e Entry) Game(rules *cave.Rules, abilities cave.Abilities) (*cave.Game, error) {
	g, err := cave.New(rules, cave.Alone)
	if err != nil {
		return nil, err
	}
	g.Abilities = abilities
	save := g.Save()
	save.Room, save.From = e.Room, e.From
	return cave.Restore(rules, save)
}

// Trap returns an error if the hunter can be stuck after coming in by an entry: in the room, or
// among rooms from which he can reach neither the mouth nor a camp.
func (c Chart) Trap(rules *cave.Rules, start Entry) error {
	if traps := c.Surveys[start].Traps; len(traps) > 0 {
		return fmt.Errorf("coming from %s, he can be trapped at %v", start.From, traps[0])
	}
	seen := map[Entry]bool{start: true}
	for entries := []Entry{start}; len(entries) > 0; entries = entries[1:] {
		room, reached := rules.Room(entries[0].Room), c.Surveys[entries[0]].Reached
		if reached[cave.Outside] || slices.ContainsFunc(room.Things(), func(t cave.Thing) bool { return t.Kind == cave.Camp && reached[t.ID] }) {
			return nil
		}
		for _, door := range room.Doors {
			if next := (Entry{door.To, room.ID}); reached[door.To] && !seen[next] {
				seen[next], entries = true, append(entries, next)
			}
		}
	}
	return fmt.Errorf("coming from %s, he can reach neither the mouth nor a camp", start.From)
}
