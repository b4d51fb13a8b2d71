package yard

// Chart holds, for each state that a board can come to and still be won from, the fewest moves that win it.
type Chart map[State]int

// Chart explores a board from its start, and then counts back from its wins.
func (b *Board) Chart() Chart {
	chart, before := Chart{}, map[State][]State{b.Start: nil}
	var near []State
	for open := []State{b.Start}; len(open) > 0; open = open[1:] {
		if b.Left(open[0]) == 0 {
			chart[open[0]], near = 0, append(near, open[0])
			continue
		}
		for _, way := range Ways {
			if m, err := b.Move(open[0], way); err == nil {
				if _, seen := before[m.State]; !seen {
					open = append(open, m.State)
				}
				before[m.State] = append(before[m.State], open[0])
			}
		}
	}
	for ; len(near) > 0; near = near[1:] {
		for _, s := range before[near[0]] {
			if !chart.Winnable(s) {
				chart[s], near = chart[near[0]]+1, append(near, s)
			}
		}
	}
	return chart
}

// Winnable reports whether a board can be won from a state.
func (c Chart) Winnable(s State) bool {
	_, ok := c[s]
	return ok
}
