package road

// LossName returns the word that is proclaimed over a loss, while it is.
func (p *Play) LossName() string { return p.lossName() }

// Verdict returns the remark on the result card.
func (p *Play) Verdict() string { return p.verdict() }
