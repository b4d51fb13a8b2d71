package cave

import (
	"image"

	"homeward/game/gfx"
	"homeward/world/cave"
	"homeward/world/grid"
)

const lavaLight gfx.Color = 0xff7020

var (
	above    = image.Pt(0, -1)
	below    = image.Pt(0, 1)
	halfCell = grid.V(cave.TilePixels/2, cave.TilePixels/2)
)

// drawFittings draws the tiles that lie behind the figures.
func (s *Scene) drawFittings() {
	p, t := &s.painter, &s.terrain
	for c := range grid.Cells(t.shown) {
		at := corner(c)
		kind := t.at(c).kind
		if kind == cave.Plank || kind == cave.Crumble || kind == cave.Spikes || kind == cave.Thorns || kind == cave.Gate {
			// What he must land on or keep off can be made out from across the room.
			p.shine(at.Add(halfCell), 30, gfx.Cream.Fade(.16))
		}
		switch kind {
		case cave.Plank:
			p.put(s.depth.Clip("plank").At(s.joins(c.Sub(image.Pt(1, 0)))+2*s.joins(c.Add(image.Pt(1, 0))), t.luck(c)), at)
		case cave.Spikes:
			p.put(s.depth.Clip("spikes").At(0, t.luck(c)), at)
		case cave.Thorns:
			p.put(s.depth.Clip("thorns").At(0, t.luck(c)), at)
		case cave.Rubble:
			p.put(s.depth.Clip("rubble").At(0, t.luck(c)), at)
		case cave.Gate:
			p.put(s.cast.Clip("gate").At(0, 0), at)
		case cave.Steam:
			s.drawSteam(c)
		case cave.Rail:
			p.put(s.cast.Clip("rail").At(0, 1-s.joins(c.Add(below))), at)
		case cave.Crumble:
			frame := 0
			if s.game.Shaking(c) {
				frame, at.X = 1, at.X+gfx.Wave(s.clock+c.X, 5)
			}
			p.put(s.depth.Clip("crumble").At(0, frame), at)
		case cave.Air:
			if designed(s.game, c) == cave.Crumble {
				p.put(s.depth.Clip("crumble").At(0, 2), at)
			}
		}
	}
}

// drawSteam draws a cell of a jet: streaks that thin out towards its top, and from every other cell a puff that rises through them.
func (s *Scene) drawSteam(c grid.Cell) {
	const puffTicks, rise = 34, 52
	p, t := &s.painter, &s.terrain
	s.drawStreaks(c)
	if (c.X+c.Y)%2 != 0 {
		return
	}
	clock := s.clock + t.luck(c)
	age, round := gfx.Progress(clock%puffTicks, puffTicks), clock/puffTicks
	at := corner(c).Add(grid.V(float64(round*7%cave.TilePixels), cave.TilePixels+rise/2-rise*age))
	p.Styled(s.cast.Clip("fx/poof").During(0, .3*age).Body, at, gfx.Style{Tint: gfx.White.Fade(.38 * gfx.Arc(age))})
}

// thickness returns how many cells of steam stand over one another from c up, as far as shows.
func (t *terrain) thickness(c grid.Cell) (cells int) {
	for ; cells < reach-1 && t.at(c).kind == cave.Steam; c = c.Add(above) {
		cells++
	}
	return cells
}

// drawStreaks draws those of a row of cells that are alike, as few quads, when it is given the first.
func (s *Scene) drawStreaks(c grid.Cell) {
	const widest = 4
	t, right := &s.terrain, image.Pt(1, 0)
	thickness := t.thickness(c)
	if c.X > t.shown.Min.X && t.thickness(c.Sub(right)) == thickness {
		return
	}
	end := c
	for end.X < t.shown.Max.X && t.thickness(end) == thickness {
		end.X++
	}
	for streaks := s.cast.Clip("steam").At(0, s.clock/2).Body; c.X < end.X; c.X += widest {
		run := image.Rect(0, 0, (end.X-c.X)*cave.TilePixels, cave.TilePixels)
		s.painter.Styled(streaks.Crop(run), corner(c), gfx.Style{Tint: gfx.White.Fade(.09 * float64(thickness))})
	}
}

// joins returns 1 if a plank or a rail can rest on a cell, and otherwise 0.
func (s *Scene) joins(c grid.Cell) int {
	if cell := s.terrain.at(c); cell.kind == cave.Plank || cell.layers&rock != 0 {
		return 1
	}
	return 0
}

func (s *Scene) drawLava() {
	p, t := &s.painter, &s.terrain
	top, body := s.cast.Clip("lava/top"), s.cast.Clip("lava/body")
	for c := range grid.Cells(t.shown.Inset(1 - reach)) {
		switch {
		case t.at(c).kind != cave.Lava:
		case t.at(c.Add(above)).kind == cave.Lava:
			p.blaze(body.At(c.X&1, s.clock/9).Glow, corner(c))
		default:
			p.blaze(top.At(c.X&1, s.clock/9).Glow, corner(c))
			p.shine(corner(c).Add(halfCell), 72, lavaLight.Fade(.2+.04*s.flicker(t.luck(c), 90)))
		}
	}
}

// drawCracks draws the tells of walls that are not what they seem.
func (s *Scene) drawCracks() {
	p, t := &s.painter, &s.terrain
	for c := range grid.Cells(t.shown) {
		switch cell := t.at(c); {
		case cell.kind == cave.Cracked:
			p.put(s.depth.Clip("cracked").At(0, s.clock/12), corner(c))
			p.shine(corner(c).Add(halfCell), 36, gfx.Gold.Fade(.15))
		case cell.kind == cave.Veil && cell.layers&core == 0:
			p.put(s.depth.Clip("veil").At(0, s.clock/14+t.luck(c)), corner(c))
		}
	}
}

// drawDoors lets light in at each opening, so that the ways on can be seen from afar.
func (s *Scene) drawDoors() {
	for _, door := range s.game.Room.Doors {
		cells := door.Cells()
		at := gfx.Middle(cells).Mul(cave.TilePixels)
		if door.To != cave.Outside {
			s.painter.shine(at, 70, gfx.Cream.Fade(.45))
			continue
		}
		s.painter.shine(at, 170, gfx.Cream.Fade(.7))
		// The rays come in from the screen's edge, however far the tunnel runs on.
		sill := corner(image.Pt(cells.Min.X, cells.Max.Y))
		sill.X = min(sill.X, float64(s.painter.Bounds().Min.X))
		s.painter.glows = append(s.painter.glows, glow{sprite: s.cast.Sprite("daylight"), at: sill})
	}
}
