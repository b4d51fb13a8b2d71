package cave

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"homeward/world"
)

const saveVersion = 1

// Save is a game as it is stored. Play goes on from where the hunter would come round after a faint.
type Save struct {
	Version int  `json:"version"`
	Mode    Mode `json:"mode"`
	// From is the room that he came into Room from, or empty if he came by the cage.
	Room string `json:"room"`
	From string `json:"from,omitempty"`
	// Lamp is the id of the last lamp that he stood by. One in another room counts for nothing.
	Lamp string `json:"lamp,omitempty"`
	// Done lists the ids of rooms seen, things used up, walls opened and gear made.
	Done      []string     `json:"done,omitempty"`
	Haul      map[Item]int `json:"haul,omitempty"`
	Boots     bool         `json:"boots,omitempty"`
	GreatPick bool         `json:"greatPick,omitempty"`
	Ticks     int          `json:"ticks"`
	Faints    int          `json:"faints"`
	Assisted  bool         `json:"assisted,omitempty"`
	// Phase is how far the fight has come, if he is in the guardian's room.
	Phase int `json:"phase,omitempty"`
}

// Save returns the game as it is stored.
func (g *Game) Save() Save {
	save := Save{
		Version: saveVersion, Mode: g.mode, Room: g.Room.ID, From: g.from, Done: slices.Sorted(maps.Keys(g.done)), Haul: maps.Clone(g.Haul),
		Boots: g.Abilities.Boots, GreatPick: g.Abilities.GreatPick, Ticks: g.ticks, Faints: g.faints, Assisted: g.assisted, Phase: g.guardianPhase(),
	}
	if lamp := g.Checkpoint(); lamp != nil {
		save.Lamp = lamp.ID
	}
	return save
}

// Restore checks a save and returns its game.
func Restore(rules *Rules, save Save) (*Game, error) {
	if err := save.check(rules); err != nil {
		return nil, fmt.Errorf("cave save: %w", err)
	}
	g := newGame(rules, hunterHeight)
	g.mode, g.ticks, g.faints, g.assisted = save.Mode, save.Ticks, save.Faints, save.Assisted
	g.Abilities = Abilities{Boots: save.Boots, GreatPick: save.GreatPick}
	maps.Copy(g.Haul, save.Haul)
	for _, id := range save.Done {
		g.done[id] = true
	}
	for i := range rules.Rooms {
		room := &rules.Rooms[i]
		found := func(item Item) int { return g.count(room, func(t *Thing) bool { return t.Item == item }) }
		g.maxHearts += found(Heart)
		g.won = g.won || found(Prize) > 0
		if g.mode == Alone { // an opened chest must not leave him without what it held
			g.Abilities.Boots = g.Abilities.Boots || found(Boots) > 0
			g.Abilities.GreatPick = g.Abilities.GreatPick || found(GreatPick) > 0
		}
	}
	for _, r := range recipes {
		if g.done[r.ID] {
			g.wear(r.Gear)
		}
	}
	g.arrive(save.Room, save.From)
	if i := slices.IndexFunc(g.Things, func(t Thing) bool { return t.Kind == Lamp && t.ID == save.Lamp }); i >= 0 && g.Guardian() == nil {
		g.lamp = i + 1
		g.comeRound()
	}
	g.resumeFight(save.Phase)
	return g, nil
}

func newGame(rules *Rules, height Fix) *Game {
	g := &Game{Rules: rules, Haul: map[Item]int{}, done: map[string]bool{}}
	g.maxHearts, g.Hunter.Size = startHearts, Vec{hunterWidth, height}
	return g
}

func (s Save) check(rules *Rules) error {
	room := rules.Room(s.Room)
	switch {
	case s.Version != saveVersion:
		return fmt.Errorf("unknown version %d", s.Version)
	case s.Mode != Alone && s.Mode != Journey:
		return fmt.Errorf("unknown mode %q", s.Mode)
	case room == nil:
		return fmt.Errorf("unknown room %q", s.Room)
	case s.From == "" && !room.Camp, s.From != "" && !slices.ContainsFunc(room.Doors, func(d Door) bool { return d.To == s.From }):
		return fmt.Errorf("there is no way into %s from %q", s.Room, s.From)
	case s.Phase < 0 || s.Phase >= GuardianHealth/phaseHealth:
		return fmt.Errorf("the guardian has no phase %d", s.Phase)
	case !world.Countable(s.Ticks, s.Faints):
		return errors.New("the time or the faints are out of range")
	}
	ids, items := rules.names()
	if s.Lamp != "" && !ids[s.Lamp] {
		return fmt.Errorf("unknown lamp %q", s.Lamp)
	}
	for _, id := range s.Done {
		if !ids[id] {
			return fmt.Errorf("unknown thing %q", id)
		}
	}
	for _, item := range slices.Sorted(maps.Keys(s.Haul)) {
		if count := s.Haul[item]; !items[item] || !world.Countable(count) {
			return fmt.Errorf("the haul cannot hold %d of %q", count, item)
		}
	}
	return nil
}

// names returns the ids and the items of a haul that a save may name.
func (r *Rules) names() (ids map[string]bool, items map[Item]bool) {
	ids, items = map[string]bool{guardianID: true}, map[Item]bool{standIn: true}
	for _, recipe := range recipes {
		ids[recipe.ID] = true
	}
	for _, room := range r.Rooms {
		ids[room.ID] = true
		for _, t := range room.things {
			ids[t.ID], items[t.Item] = true, true
		}
		for _, patch := range room.patches {
			ids[patch.id] = patch.kind != Crumble && patch.kind != Gate
		}
	}
	for _, kept := range []Item{"", Boots, GreatPick, Heart, Prize} {
		delete(items, kept)
	}
	return ids, items
}

// Stored is all that is kept of the Cave played alone.
type Stored struct {
	Game Save   `json:"game"`
	Best *Tally `json:"best,omitempty"`
}

// Restore checks what was stored and returns its game.
func (s Stored) Restore(rules *Rules) (*Game, error) {
	if b := s.Best; b != nil && (!world.Countable(b.Ticks, b.Faints, b.Treasure, b.Rooms) || b.Treasure > b.Treasures) {
		return nil, errors.New("cave save: the best result is out of range")
	}
	return Restore(rules, s.Game)
}
