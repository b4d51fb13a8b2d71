package road

// LossName returns the word that is proclaimed over a loss, while it is.
func (p *Play) LossName() string { return p.lossName() }
