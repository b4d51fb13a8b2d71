package cave

import "homeward/world/grid"

// A body moves along one axis at a time, and looks at every column or row that its leading edge
// crosses. So it ends flush against the first thing in its way, however fast it goes.

// slide moves a body sideways and reports whether a wall stopped it.
func (s *Stage) slide(b *Body, dx Fix) (stopped bool) {
	box := b.Box()
	rows := box.Cells()
	lead, step := box.Max.X-1, dx.side()
	if dx < 0 {
		lead = box.Min.X
	}
	for x, last := lead.tile(), (lead + dx).tile(); x != last; x += step {
		for y := rows.Min.Y; y < rows.Max.Y; y++ {
			if s.Tile(grid.Cell{X: x + step, Y: y}).Solid() {
				b.Pos.X += flush(x, step) - lead
				return true
			}
		}
	}
	b.Pos.X += dx
	return false
}

// fall moves a body down, or up if dy is negative, and reports whether a floor or a roof stopped it.
// Planks are floors unless it passes through them.
func (s *Stage) fall(b *Body, dy Fix, throughPlanks bool) (stopped bool) {
	box := b.Box()
	columns := box.Cells()
	lead, step := box.Max.Y-1, dy.side()
	if dy < 0 {
		lead, throughPlanks = box.Min.Y, true
	}
	for y, last := lead.tile(), (lead + dy).tile(); y != last; y += step {
		for x := columns.Min.X; x < columns.Max.X; x++ {
			if kind := s.Tile(grid.Cell{X: x, Y: y + step}); kind.Solid() || kind == Plank && !throughPlanks {
				b.Pos.Y += flush(y, step) - lead
				return true
			}
		}
	}
	b.Pos.Y += dy
	return false
}

// flush returns the last coordinate inside a column or row, going in a direction.
func flush(tile, step int) Fix {
	if step < 0 {
		return edge(tile)
	}
	return edge(tile+1) - 1
}

// fits reports whether a body, moved by an offset, would be clear of all that is solid.
func (s *Stage) fits(b Body, offset Vec) bool {
	b.Pos = b.Pos.Add(offset)
	for c := range grid.Cells(b.Box().Cells()) {
		if s.Tile(c).Solid() {
			return false
		}
	}
	return true
}

// Perilous reports whether a box touches spikes, thorns or lava. Their tips and corners do not count.
func (s *Stage) Perilous(box Box) bool {
	for c := range grid.Cells(box.Cells()) {
		var sharp Box
		switch s.Tile(c) {
		case Spikes:
			sharp = Box{pixels(2, 10), pixels(14, 16)}
		case Thorns:
			sharp = Box{pixels(2, 0), pixels(14, 6)}
		case Lava:
			sharp = Box{pixels(0, 7), pixels(16, 16)}
		default:
			continue
		}
		corner := Vec{edge(c.X), edge(c.Y)}
		if box.Overlaps(Box{corner.Add(sharp.Min), corner.Add(sharp.Max)}) {
			return true
		}
	}
	return false
}
