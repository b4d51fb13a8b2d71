package farm

import (
	"math"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/world/farm/yard"
	"homeward/world/grid"
)

// yardSounds has the sound of a move in each game, and of a piece that leaves the board.
var yardSounds = map[yard.Game]struct{ move, gone sound.Effect }{
	yard.Sacks: {move: sound.StepWood}, yard.Logs: {sound.StepDirt, sound.Splash}, yard.Salt: {sound.StepSand, sound.Sow},
	yard.Mirage: {move: sound.StepStone}, yard.Lilies: {sound.Jump, sound.Pickup}, yard.Embers: {sound.StepStone, sound.Splash},
	yard.Ice: {sound.Slide, sound.Star},
}

func (y *yardScene) soundMove() {
	if y.env.Sound.Play(yardSounds[y.bout.Game].move); y.shoving() {
		y.env.Sound.Play(sound.Put)
	}
}

// shoving reports whether the last move was against a sack or a log.
func (y *yardScene) shoving() bool {
	return y.bout.Game.Shoved() && len(y.move.Shifts) > 0
}

// goneAt returns the tick at which a piece leaves the board: when the hunter reaches it, or else when the move ends.
func (y *yardScene) goneAt(shift yard.Shift) int {
	if shift.From != shift.To {
		return y.start + y.length
	}
	return y.start + y.length*span(y.move.From, shift.To)/span(y.move.From, y.move.Hunter)
}

// showPassing answers what happens at this tick of a move.
func (y *yardScene) showPassing() {
	speck := mapview.Particle{Velocity: grid.V(0, -1.4), Gravity: .11, Life: 26, Size: 3, Color: foam}
	for _, shift := range y.move.Shifts {
		if speck.At = grid.Yard.Centre(shift.To); shift.Gone && y.env.Ticks == y.goneAt(shift) {
			// The notes climb an octave as the board empties.
			done := 1 - float64(y.bout.Left(y.bout.State))/float64(y.bout.Left(y.bout.Start))
			y.env.Sound.PlayShot(sound.Shot{Effect: yardSounds[y.bout.Game].gone, Pitch: math.Round(12*done) - 6})
			y.effects.Burst(speck, 14, 1.3)
		}
	}
	if y.bout.Won() && y.env.Ticks == y.wonAt {
		y.env.Sound.Play(sound.Win)
		speck.At, speck.Velocity, speck.Life = grid.Yard.Centre(y.bout.Hunter).Sub(grid.V(0, headHeight/2)), grid.V(0, -2.4), 50
		for _, speck.Color = range [...]gfx.Color{gfx.Gold, gfx.Sky, gfx.Berry} {
			y.effects.Burst(speck, 12, 2)
		}
	}
}
