package cave

import (
	"homeward/game/gfx"
	"homeward/world/grid"
)

const scarfLink = 2.

// scarf is the loose end of the hunter's, as a chain from his neck. It trails along the way that he has come.
type scarf [8]grid.Vec

// neck returns where the scarf is tied.
func (s *Scene) neck() grid.Vec {
	const height, behind = 13, 3
	tall := 1 + s.gait.stretch
	if s.game.Stooping() {
		tall *= stoop
	}
	return s.seat().Sub(grid.V(behind*float64(s.game.Hunter.Facing), height*tall))
}

// trail advances the scarf by a tick, in a draught that keeps it behind him.
func (c *scarf) trail(neck grid.Vec, facing, clock int) {
	c[0] = neck
	for i := 1; i < len(c); i++ {
		draught := grid.V(-.45*float64(facing), .2+.45*gfx.Wave(clock-7*i, 44))
		way := c[i].Add(draught).Sub(c[i-1])
		c[i] = c[i-1].Add(way.Mul(scarfLink / max(scarfLink, way.Len())))
	}
}

// wearsScarf reports whether it is drawn: not while he lies fainted, nor once Old Rumble has it.
func (s *Scene) wearsScarf() bool {
	return !s.game.Won() && s.game.Hunter.Fainted == 0
}

// drawScarf draws every link's outline, and then the wool over them.
func (s *Scene) drawScarf(tint gfx.Color) {
	clip := s.cast.Clip("hunter/scarf")
	for _, at := range s.scarf {
		s.painter.Styled(clip.At(0, 0).Body, at, gfx.Style{Tint: tint})
	}
	for i, at := range s.scarf {
		s.painter.Styled(clip.At(0, 1+i/(len(s.scarf)-1)).Body, at, gfx.Style{Tint: tint})
	}
}
