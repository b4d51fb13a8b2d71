package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

// The ground's layers, from the lowest.
var groundLayers = []string{"grass", "meadow", "field", "path", "bank", "water", "deep", "plaza", "soil", "wet"}

const (
	grass mapview.Layers = 1 << iota
	meadow
	field
	path
	bank
	water
	deep
	plaza
	soil
	wet
)

// groundAt carries the map on past its edges: roads, rails and rivers run straight on.
func (s *Scene) groundAt(cell grid.Cell) farm.Ground {
	last := s.farm.Map.Bounds().Max.Sub(image.Pt(1, 1))
	return s.farm.Map.At(grid.Cell{X: max(0, min(last.X, cell.X)), Y: max(0, min(last.Y, cell.Y))}).Ground
}

// tileAt fills the meadows beyond the map with the town's own wilderness.
func (s *Scene) tileAt(cell grid.Cell) farm.Tile {
	if s.farm.Map.Contains(cell) {
		return s.farm.Map.At(cell)
	}
	tile, props := farm.Tile{Ground: s.groundAt(cell)}, s.farm.Town.Far
	// Tall things stand back from the near edges, where they would hide the meadow.
	if beyond := cell.Sub(s.farm.Map.Bounds().Max); max(beyond.X, beyond.Y) == 0 || max(beyond.X, beyond.Y) == 1 {
		props = s.farm.Town.Near
	}
	// So they do from the track, with nothing at all beside it: they would seem to stand on the rails.
	const embankment = 4
	behind := func(rows int) bool { return s.groundAt(cell.Sub(image.Pt(0, rows))) == farm.Rail }
	for rows := 2; rows <= embankment; rows++ {
		if behind(rows) {
			props = s.farm.Town.Near
		}
	}
	if tile.Ground == farm.Meadow && !behind(1) {
		tile.Prop = props[luckAt(cell)%len(props)]
	}
	return tile
}

// luckAt is a cell's own number, which picks its decoration.
func luckAt(cell grid.Cell) int { return int(world.Hash(0, cell.X, cell.Y) >> 40) }

func (s *Scene) layersAt(cell grid.Cell) mapview.Layers {
	switch s.groundAt(cell) {
	case farm.Meadow:
		return grass | meadow
	case farm.Rail:
		if s.groundAt(cell.Sub(image.Pt(0, 1))).Liquid() && s.groundAt(cell.Add(image.Pt(0, 1))).Liquid() {
			return grass | bank | water
		}
		return grass | path
	case farm.Path, farm.Crossing:
		return grass | path
	case farm.Plaza:
		return grass | path | plaza
	case farm.Sand:
		return grass | bank
	case farm.Shoal, farm.BridgeX, farm.BridgeY:
		return grass | bank | water
	case farm.Deep:
		return grass | bank | water | deep
	case farm.Garden:
		return grass | field | soil
	case farm.Field:
		return fieldLayers(s.farm.Map.At(cell))
	default:
		return grass
	}
}

// fieldLayers shows bare earth only where the field has been cleared, so that it is seen to grow.
func fieldLayers(tile farm.Tile) mapview.Layers {
	switch {
	case tile.Debris != "":
		return grass | meadow
	case tile.Plot.Wet:
		return grass | field | soil | wet
	case tile.Plot.Tilled:
		return grass | field | soil
	}
	return grass | field
}

// drawLand paints the ground with what lies flat on it, and adds what stands on it to the props.
func (s *Scene) drawLand(c *gfx.Canvas) {
	s.ground.Draw(c, s.layersAt)
	const tallest, widest = 100, 56
	b := c.Bounds()
	for cell := range view.Covering(image.Rect(b.Min.X-widest, b.Min.Y-widest/2, b.Max.X+widest, b.Max.Y+tallest)) {
		tile, at, luck := s.tileAt(cell), view.Centre(cell), luckAt(cell)
		switch frame, ok := s.thingFrame(tile, cell); {
		case ok && tile.Fixture != nil && tile.Fixture.Flat:
			c.Sprite(frame.Body, at)
		case ok:
			if !s.farm.Map.Contains(cell) {
				at = at.Add(jitter(luck))
			}
			if tile.Ground.Liquid() {
				at.Y += .8 * gfx.Wave(s.env.Ticks+luck, 170)
			}
			s.props.Add(mapview.Prop{Frame: frame, At: at, Style: s.seeThrough(frame.Body, at, world.Area(cell))})
			if tile.Forage != "" && s.screened(cell) {
				const beforeTheTrees = 96
				s.props.Add(mapview.Prop{Frame: gfx.Frame{Body: frame.Body}, At: at, Nearer: beforeTheTrees, Style: gfx.Style{Tint: gfx.White.Fade(.8)}})
			}
		case tile.Plot.Crop != nil && tile.Plot.Plants() > 0:
			crop := s.cropProp(cell, tile.Plot)
			if tile.Plot.Quarter > 0 {
				crop.Style = s.seeThrough(crop.Frame.Body, crop.At, world.Area(cell))
			}
			s.props.Add(crop)
		case tile.Fish != "":
			s.drawShadow(c, tile.Fish, at, luck)
		case tile.Building == nil:
			s.decorate(c, tile.Ground, at, luck)
		}
		if tile.Forage != "" || tile.Plot.Ripe() {
			s.twinkle(at, luck)
		}
	}
	for i := range s.farm.Town.Buildings {
		building := &s.farm.Town.Buildings[i]
		clip, floodlit := s.host.Facade(building)
		frame := s.sheet.Clip(clip).At(0, s.env.Ticks/9)
		if floodlit {
			frame.Glow = frame.Body
		}
		s.props.AddBuilding(view, building.Cells(), frame, s.seeThrough(frame.Body, mapview.Footing(view, building.Cells()), building.Cells()))
	}
}

// screened reports whether scenery, or the wood beyond the map's edge, may hide a part of what lies on a cell.
func (s *Scene) screened(cell grid.Cell) bool {
	for _, ahead := range [...]grid.Cell{{X: 1}, {Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 2}, {X: 3, Y: 2}, {X: 2, Y: 3}, {X: 3, Y: 3}} {
		if front := cell.Add(ahead); !s.farm.Map.Contains(front) || s.farm.Map.At(front).Prop != "" {
			return true
		}
	}
	return false
}

// thingFrame returns the picture of what takes up a cell, other than a crop or a building.
func (s *Scene) thingFrame(tile farm.Tile, cell grid.Cell) (frame gfx.Frame, ok bool) {
	variant := luckAt(cell) >> 4
	switch {
	case isFence(tile) && tile.Fixture == nil:
		frame = s.sheet.Clip("fence/joined").At(0, s.fenceJoints(cell))
	case tile.Ground == farm.Garden && tile.Prop != "":
		frame = s.sheet.Clip(tile.Prop).At(0, farm.Stages-1)
	case tile.Prop != "":
		frame = s.sheet.Clip(tile.Prop).At(0, variant)
	case tile.Debris != "":
		frame = s.sheet.Clip("debris/"+tile.Debris).At(0, variant)
	case tile.Forage != "":
		frame = s.sheet.Clip("forage/"+string(tile.Forage)).At(0, variant)
	case tile.Fixture != nil:
		frame = s.fixtureFrame(tile, cell)
	default:
		return frame, false
	}
	return frame, true
}

func (s *Scene) fixtureFrame(tile farm.Tile, cell grid.Cell) gfx.Frame {
	const ticksPerFrame, morning = 8, .8
	clip, frame := s.sheet.Clip("fixture/"+string(tile.Fixture.ID)), 0
	switch {
	case isFence(tile):
		frame = s.fenceJoints(cell)
	case tile.Fixture.Flat:
		frame = luckAt(cell)
	case tile.Batch != "" && !tile.Ready, tile.Fixture.Waters > 0 && s.daylight() > morning:
		frame = 1 + s.env.Ticks/ticksPerFrame%(clip.Len()-1)
	}
	return clip.At(0, frame)
}

func isFence(tile farm.Tile) bool {
	return tile.Prop == "fence" || tile.Fixture != nil && tile.Fixture.ID == "fence"
}

// fenceJoints returns a bit for each side of a cell that has a fence beyond it.
func (s *Scene) fenceJoints(cell grid.Cell) (joints int) {
	for side := range view.Sides() {
		if isFence(s.farm.Map.At(view.Beyond(cell, side))) {
			joints |= 1 << side
		}
	}
	return joints
}

// seeThrough fades a thing whose picture hides the hunter's head or chest.
func (s *Scene) seeThrough(picture gfx.Sprite, foot grid.Vec, cells image.Rectangle) gfx.Style {
	const head, chest = 28, 16
	hunter := &s.farm.Hunter
	at := view.Project(hunter.Position()).Sub(foot)
	behind := hunter.Cell.X < cells.Max.X && hunter.Cell.Y < cells.Max.Y
	if behind && (picture.Covers(at.Sub(grid.V(0, head))) || picture.Covers(at.Sub(grid.V(0, chest)))) {
		return gfx.Style{Tint: gfx.White.Fade(.5)}
	}
	return gfx.Style{}
}

// twinkle now and then marks something that can be picked.
func (s *Scene) twinkle(at grid.Vec, luck int) {
	const period, length = 150, 26
	if age := (s.env.Ticks + luck) % period; age < length {
		frame := s.env.Icons.Clip("fx/sparkle").During(0, gfx.Progress(age, length))
		s.props.Add(mapview.Prop{Frame: frame, At: at.Add(grid.V(5, 1)), Lift: 14})
	}
}

// builtOver names the flat picture that lies on some kinds of ground.
var builtOver = map[farm.Ground]string{farm.BridgeX: "bridge/x", farm.BridgeY: "bridge/y", farm.Rail: "rail/x", farm.Crossing: "rail/crossing"}

func (s *Scene) decorate(c *gfx.Canvas, ground farm.Ground, at grid.Vec, luck int) {
	if name, ok := builtOver[ground]; ok {
		c.Sprite(s.sheet.Sprite(name), at)
	}
	choices := s.farm.Town.Decoration[ground]
	if len(choices) == 0 {
		return
	}
	switch name, variant := choices[luck%len(choices)], luck>>8; {
	case name == "":
	case name == "ripple":
		// A glint comes and goes.
		if clip, frame := s.sheet.Clip(name), (s.env.Ticks/12+variant)%10; frame < clip.Len() {
			c.Sprite(clip.At(0, frame).Body, at.Add(jitter(luck).Mul(.5)))
		}
	case ground.Liquid():
		c.Sprite(s.sheet.Clip(name).At(0, variant).Body, at.Add(grid.V(gfx.Wave(s.env.Ticks+variant, 300), 0)))
	default:
		c.Sprite(s.sheet.Clip(name).At(0, variant).Body, at.Add(jitter(luck)))
	}
}

// jitter is a small offset that stays within a cell.
func jitter(luck int) grid.Vec { return grid.V(float64(luck>>4%19-9), float64(luck>>12%9-4)) }
