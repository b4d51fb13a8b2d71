package road

import "homeward/world/grid"

// Leg is the horse's way across one tile.
type Leg struct {
	Cell        grid.Cell
	Entry, Exit Dir // gates
}

// Forecast is what will happen if the hunter does nothing more. For the wolves' steps, see Prowl.
type Forecast struct {
	// Ending is where and why the walk ends. A ring is followed for one lap.
	Ending
	// Legs[n] is the horse's tile after n beats, starting with the present one; a carrot repeats a
	// leg. Home, or the tile where a wolf strikes, is the last leg; a break is not a leg.
	Legs []Leg
	// Ticks is the time until the ending, with the horse walking at the game's pace.
	Ticks int
	// Shod reports whether the horse will have the horseshoe by then.
	Shod bool
	// ShoeAtStake reports that the horse will pass the horseshoe by, but that its road could still
	// be changed. It then gallops home only when asked, so this is the time to offer the button.
	ShoeAtStake bool

	beats int
}

// Forecast returns the outlook from now, valid until the game next changes. It is computed once
// for each position and allocates nothing once warm. After the ending it holds only that.
func (g *Game) Forecast() *Forecast {
	f, s := &g.forecast, &g.now
	if s.over() {
		f.Ending, f.Shod = s.ending, s.pos.shod
		f.Legs, f.Ticks, f.ShoeAtStake = f.Legs[:0], 0, false
		g.forecastOf = Position{}
		return f
	}
	if g.forecastOf != s.pos {
		g.forecastOf = s.pos
		f.trace(s.pos)
	}
	f.Ticks = s.ticksToBeat(g.pace.speed()) + (f.beats-1)*g.pace.BeatTicks()
	return f
}

func (f *Forecast) trace(p Position) {
	f.Legs = f.Legs[:0]
	start, changeable := p.horse.at, false
	note := func() {
		cell, exit := p.Horse()
		entry, onRoad := p.At(cell).Ground().Through(exit)
		if !onRoad {
			entry = exit.Opposite()
		}
		f.Legs = append(f.Legs, Leg{cell, entry, exit})
		changeable = changeable || p.horse.at != start && p.At(cell).Loose()
	}
	note()
	fate := p.Run(note)
	f.beats = len(f.Legs)
	if fate == Circling {
		f.beats--
	}
	if fate == Arrived || fate == MetWolf {
		note()
	}
	_, shoeLeft := p.Horseshoe()
	f.Ending, f.Shod, f.ShoeAtStake = p.ending(fate), p.shod, shoeLeft && changeable
}
