package cave

import (
	"homeward/game/gfx"
	"homeward/world/cave"
	"homeward/world/grid"
)

const (
	gemLight  gfx.Color = 0x60f0b0
	wispLight gfx.Color = 0x90e8ff
)

func (s *Scene) drawThings() {
	for i := range s.game.Things {
		t := &s.game.Things[i]
		if t.Kind == cave.Lift {
			s.drawTrack(t.From.Px(), t.To.Px())
		}
		if !s.hidden(t.Body) {
			s.drawThing(t, s.clock+17*i)
		}
	}
}

// drawCarts comes after the figures, who ride inside.
func (s *Scene) drawCarts() {
	for i := range s.game.Things {
		if t := &s.game.Things[i]; t.Kind == cave.Cart && !s.hidden(t.Body) {
			at := s.place(t.Body)
			s.painter.put(s.cast.Clip("cart").At(0, int(at.X/4)), at)
			s.painter.shine(t.Centre().Px(), 56, gfx.Cream.Fade(.5))
		}
	}
}

// drawThing is given a clock of the thing's own, so that neighbours do not move in step.
func (s *Scene) drawThing(t *cave.Thing, clock int) {
	p, at, centre := &s.painter, s.place(t.Body), t.Centre().Px()
	bob, flicker := grid.V(0, 1.5*gfx.Wave(clock, 100)), 2*s.flicker(clock-s.clock, 37)
	switch t.Kind {
	case cave.Vein:
		frame := 3
		if !t.Done {
			frame = int(t.Hits)
			p.shine(centre, 44, gfx.Cream.Fade(.45))
		}
		p.put(s.cast.Clip("vein/"+string(t.Item)).At(0, frame), at)
	case cave.Chest:
		frame := 2
		if !t.Done {
			frame = 0
			p.flame(centre, 64+flicker, gfx.Gold.Fade(.6))
			if precious(t.Item) {
				picture := s.picture(t.Item)
				over := at.Add(bob).Sub(grid.V(gfx.Middle(picture.Bounds()).X, float64(picture.Bounds().Max.Y)+t.Size.Y.Px()+5))
				p.put(gfx.Frame{Body: picture, Glow: picture}, over)
			}
		}
		p.put(s.cast.Clip("chest").At(0, frame), at)
	case cave.Gem:
		switch {
		case t.Done:
		case t.Count > 1:
			p.put(s.cast.Clip("gem/big").At(0, clock/7), at.Add(bob))
			p.flame(centre, 72+flicker, gfx.Gold.Fade(.7))
		default:
			p.put(s.cast.Clip("gem").At(0, clock/7), at.Add(bob))
			p.flame(centre, 40, gemLight.Fade(.55))
		}
	case cave.Lever:
		frame := 1
		if !t.Done {
			frame = 0
			p.shine(centre, 48, gfx.Cream.Fade(.5))
		}
		p.put(s.cast.Clip("lever").At(0, frame), at)
	case cave.Mushroom:
		const bounceTicks = 16
		p.put(s.cast.Clip("mushroom").At(0, 4-(3*int(t.Timer)+bounceTicks-1)/bounceTicks), at)
		p.shine(centre, 56, gfx.Color(0xff90d0).Fade(.5))
	case cave.Wisp:
		if t.Timer > 0 {
			p.put(s.cast.Clip("wisp/spent").At(0, 0), at)
			break
		}
		p.put(s.cast.Clip("wisp").At(0, clock/7), at.Add(bob))
		p.flame(centre, 70+flicker, wispLight.Fade(.6))
	case cave.Lift:
		p.put(s.cast.Clip("lift").At(0, 0), at)
		p.shine(centre, 56, gfx.Cream.Fade(.3))
	case cave.Camp:
		frame := 0
		if t.Done {
			frame = 1 + clock/8%4
			p.flame(centre.Sub(grid.V(0, 6)), 120+flicker, lanternLight.Fade(.6))
		}
		p.put(s.cast.Clip("camp").At(0, frame), at)
	case cave.Sign:
		p.put(s.cast.Clip("sign").At(0, 0), at)
		p.shine(centre, 36, gfx.Cream.Fade(.3))
	case cave.Lamp:
		p.put(s.depth.Clip("lamp").At(0, clock/8), at)
		if t == s.game.Checkpoint() {
			p.put(s.cast.Clip("pennant").At(0, clock/8), at.Sub(grid.V(9, 0)))
		}
		p.flame(at.Sub(grid.V(0, 13)), 110+flicker, s.look().lamp.Fade(.75))
	}
}

// drawTrack shows where a lift goes, as a row of studs.
func (s *Scene) drawTrack(from, to grid.Vec) {
	const apart = 8
	studs := max(1, int(to.Sub(from).Len()/apart))
	for i := range studs + 1 {
		at := from.Lerp(to, float64(i)/float64(studs)).Sub(grid.V(0, 3))
		s.painter.Line(at.Sub(grid.V(1, 0)), at.Add(grid.V(1, 0)), 2, gfx.Tan.Fade(.5))
	}
}
