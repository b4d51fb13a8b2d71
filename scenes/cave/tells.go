package cave

import (
	"image"
	"math"
	"slices"

	"homeward/game/gfx"
	"homeward/world/cave"
	"homeward/world/grid"
)

// advice is what is said when the guardian is about to make each attack.
var advice = map[cave.State]string{cave.Warning: "cave.tell.charge", cave.Crouching: "cave.tell.leap", cave.Rumbling: "cave.tell.dig"}

// advise says how to meet the attack that is coming, once for each kind until the hunter faints.
func (s *Scene) advise() {
	foe := s.foe()
	if foe == nil || advice[foe.State] == "" || s.advised&(1<<foe.State) != 0 {
		return
	}
	s.advised |= 1 << foe.State
	s.say(advice[foe.State], gfx.Cream)
}

// adviseDaze calls for a blow after a piece of advice, and names the stones with the first that fall until the hunter faints.
func (s *Scene) adviseDaze() {
	foe := s.foe()
	if foe == nil || foe.State != cave.Stunned {
		return
	}
	stones := slices.ContainsFunc(s.game.Shots, func(shot cave.Shot) bool { return shot.Kind == cave.Stone })
	switch {
	case stones && s.advised&(1<<cave.Stunned) == 0:
		s.advised |= 1 << cave.Stunned
		s.say("cave.tell.stones", gfx.Gold)
	case foe.Health == cave.GuardianHealth || s.Caption() != "":
		s.say("cave.dazed", gfx.Gold)
	}
}

// drawTells shows where the guardian's attack will go, or how much of his daze is left. It comes after the light.
func (s *Scene) drawTells() {
	foe := s.foe()
	if foe == nil {
		return
	}
	end, threatens := s.game.Threat(foe)
	switch {
	case foe.DazeLeft() > 0:
		s.drawDaze(foe)
	case !threatens:
	case foe.State == cave.Warning || foe.State == cave.Attacking:
		s.drawLane(foe, end.Px())
	default:
		s.drawLanding(end.Px(), foe.Size.X.Px()/2, foe.State != cave.Crouching)
	}
}

func (s *Scene) drawDaze(foe *cave.Monster) {
	const width, height, under = 56, 4, 9
	bar := image.Rect(-width/2, 0, width/2, height).Add(s.place(foe.Body).Round()).Add(image.Pt(0, under))
	s.painter.Fill(bar.Inset(-1), gfx.Night)
	bar.Max.X = bar.Min.X + int(math.Ceil(width*foe.DazeLeft()))
	s.painter.Fill(bar, gfx.Gold)
}

// drawLane runs arrows along the floor, from his nose to the wall that he will hit.
func (s *Scene) drawLane(foe *cave.Monster, end grid.Vec) {
	const apart, pulse = 20, 24
	facing, half := float64(foe.Facing), foe.Size.X.Px()/2
	ahead := (end.X-s.place(foe.Body).X)*facing - apart/2
	for back := apart / 2; float64(back) < ahead; back += apart {
		style := gfx.Style{Scale: grid.V(facing, 1), Tint: gfx.White.Fade(.7 + .3*gfx.Wave(s.clock+back/5, pulse))}
		s.painter.Styled(s.cast.Sprite("fx/chevron"), end.Add(grid.V(facing*(half-float64(back)), -7)), style)
	}
}

// drawLanding marks as much of the floor as he will cover. Until the place is fixed the ring is pale,
// and has no arrows, as stepping off it does no good yet.
func (s *Scene) drawLanding(at grid.Vec, half float64, fixed bool) {
	p, radius := &s.painter, grid.V(half+4, 5)
	if !fixed {
		p.Ellipse(at, radius, gfx.Night.Fade(.5))
		p.Ring(at, radius, 2, gfx.Cream)
		return
	}
	p.Ellipse(at, radius, gfx.Night.Fade(.7))
	p.Ring(at, radius, 2, gfx.Gold.Fade(.8+.2*gfx.Wave(s.clock, 12)))
	for _, side := range [...]float64{-1, 1} {
		p.Styled(s.cast.Sprite("fx/chevron"), at.Add(grid.V(side*(half+10), -7)), gfx.Style{Scale: grid.V(side, 1)})
	}
}
