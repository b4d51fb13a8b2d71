package road

// LossName returns the word that is proclaimed over a loss, while it is.
func (p *Play) LossName() string { return p.lossName() }

// Verdict returns the remark on the result card.
func (p *Play) Verdict() string { return p.verdict() }

// SignHides returns how many pixels of the figures lie under the place that the sign of the break is making for.
func (p *Play) SignHides() int {
	return p.hidden(breakBox.Add(p.breakPost().Add(p.motions.dodge).Round()))
}
