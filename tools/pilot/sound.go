package pilot

import (
	"fmt"

	"homeward/game/sound"
)

// Heard returns how often an effect has been played since the game began.
func (p *Pilot) Heard(e sound.Effect) int { return p.Game.Env().Sound.Heard(e) }

// ExpectSound ends the script with an error unless an effect is played during do.
func (p *Pilot) ExpectSound(e sound.Effect, do func()) {
	before := p.Heard(e)
	do()
	p.Expect(fmt.Sprintf("%q is heard", e), p.Heard(e) > before)
}

// Listen returns the music, ambience and tension that the scene wants now.
func (p *Pilot) Listen() sound.Cue { return p.Game.Env().Sound.Last() }
