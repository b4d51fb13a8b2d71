package cave

// Tally sums up a game.
type Tally struct {
	// Ticks stops counting once the game is Won.
	Ticks, Faints int
	// Treasure is how many of all the Treasures have been found, and Rooms how many rooms seen.
	Treasure, Treasures, Rooms int
	Won, Assisted              bool
}

// Beats reports whether t is a better result than another: a win, then more treasure, then less time.
func (t Tally) Beats(best Tally) bool {
	switch {
	case !t.Won || !best.Won:
		return t.Won
	case t.Treasure != best.Treasure:
		return t.Treasure > best.Treasure
	default:
		return t.Ticks < best.Ticks
	}
}

// Tally returns the game's figures so far.
func (g *Game) Tally() Tally {
	t := Tally{Ticks: g.ticks, Faints: g.faints, Won: g.won, Assisted: g.assisted}
	for i := range g.Rules.Rooms {
		room := &g.Rules.Rooms[i]
		t.Treasures += room.Treasures
		if g.Seen(room.ID) {
			t.Treasure += g.count(room, (*Thing).Treasure)
			t.Rooms++
		}
	}
	return t
}

// Won reports whether the Prize has been found.
func (g *Game) Won() bool { return g.won }

// Seen reports whether the hunter has been in a room.
func (g *Game) Seen(room string) bool { return g.done[room] }

// Found returns how many of a room's chests and gems have been found, and how many it has.
func (g *Game) Found(room string) (found, total int) {
	if outline := g.Rules.Room(room); outline != nil {
		return g.count(outline, (*Thing).Treasure), outline.Treasures
	}
	return 0, 0
}

// count returns how many things of a sort are Done in a room.
func (g *Game) count(room *Outline, sort func(*Thing) bool) (n int) {
	for i := range room.things {
		if t := &room.things[i]; sort(t) && g.done[t.ID] {
			n++
		}
	}
	return n
}

// Mined returns how many of a room's veins are dug out.
func (g *Game) Mined(room string) int {
	return g.count(g.Rules.Room(room), func(t *Thing) bool { return t.Kind == Vein })
}

// TakeHaul hands over all that has been gathered, and starts an empty Haul.
func (g *Game) TakeHaul() map[Item]int {
	haul := g.Haul
	g.Haul = map[Item]int{}
	return haul
}

// Regrow brings back every vein.
func (g *Game) Regrow() {
	for i := range g.Rules.Rooms {
		for _, t := range g.Rules.Rooms[i].things {
			if t.Kind == Vein {
				delete(g.done, t.ID)
			}
		}
	}
	for i := range g.Things {
		if t := &g.Things[i]; t.Kind == Vein {
			t.Done, t.Hits = false, 0
		}
	}
}
