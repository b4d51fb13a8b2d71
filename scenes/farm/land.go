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
var groundLayers = []string{"grass", "meadow", "field", "path", "bank", "water", "deep", "soil", "wet"}

const (
	grass mapview.Layers = 1 << iota
	meadow
	field
	path
	bank
	water
	deep
	soil
	wet
)

// tileAt carries the map on past its edges: roads and rivers run straight on through woods.
func (s *Scene) tileAt(cell grid.Cell) farm.Tile {
	m := s.farm.Map
	if m.Contains(cell) {
		return m.At(cell)
	}
	last := m.Bounds().Max.Sub(image.Pt(1, 1))
	edge := grid.Cell{X: max(0, min(last.X, cell.X)), Y: max(0, min(last.Y, cell.Y))}
	if ground := m.At(edge).Ground; ground != farm.Meadow {
		return farm.Tile{Ground: ground}
	}
	tile, luck := farm.Tile{Ground: farm.Meadow}, luckAt(cell)
	// Tall trees stand back from the near edges, where they would hide the meadow.
	if beyond := max(cell.X-last.X, cell.Y-last.Y); beyond == 1 || beyond == 2 {
		tile.Prop = [...]string{"bush", "bush", "bush", "", "rock", "bush", "", "bush"}[(luck+beyond)%8]
	} else {
		tile.Prop = [...]string{"pine", "oak", "", "pine", "", "oak", "", "pine", "bush", "", ""}[luck%11]
	}
	return tile
}

// luckAt is a cell's own number, which picks its decoration.
func luckAt(cell grid.Cell) int { return int(world.Hash(0, cell.X, cell.Y) >> 40) }

func (s *Scene) layersAt(cell grid.Cell) mapview.Layers {
	tile := s.tileAt(cell)
	switch tile.Ground {
	case farm.Meadow:
		return grass | meadow
	case farm.Path:
		return grass | path
	case farm.Sand:
		return grass | bank
	case farm.Shoal, farm.Bridge:
		return grass | bank | water
	case farm.Deep:
		return grass | bank | water | deep
	case farm.Field, farm.Garden:
		if tile.Plot.Wet {
			return grass | field | soil | wet
		}
		if tile.Plot.Tilled || tile.Ground == farm.Garden {
			return grass | field | soil
		}
		return grass | field
	default:
		return grass
	}
}

// drawLand paints the ground with what lies flat on it, and adds what stands on it to the props.
func (s *Scene) drawLand(c *gfx.Canvas) {
	s.ground.Draw(c, s.layersAt)
	const tallest, widest = 84, 56
	b := c.Bounds()
	for cell := range view.Covering(image.Rect(b.Min.X-widest, b.Min.Y-widest/2, b.Max.X+widest, b.Max.Y+tallest)) {
		tile, at, luck := s.tileAt(cell), view.Centre(cell), luckAt(cell)
		switch {
		case tile.Building != nil:
		case tile.Prop != "":
			s.addScenery(tile, cell, luck)
		case tile.Forage != "":
			s.addForage(tile.Forage, at, luck)
		case tile.Plot.Crop != nil:
			s.addCrop(tile.Plot, at, luck)
		default:
			s.decorate(c, tile.Ground, at, luck)
		}
	}
	for i := range s.farm.Rules.Home.Buildings {
		building := &s.farm.Rules.Home.Buildings[i]
		frame := s.sheet.Clip(building.ID).At(0, s.env.Ticks/14)
		s.props.AddBuilding(view, building.Cells(), frame, s.seeThrough(frame.Body, mapview.Footing(view, building.Cells()), building.Cells()))
	}
}

func (s *Scene) addScenery(tile farm.Tile, cell grid.Cell, variant int) {
	at := view.Centre(cell)
	if tile.Ground == farm.Garden {
		variant = farm.Stages - 1
	}
	if !s.farm.Map.Contains(cell) {
		at = at.Add(jitter(variant))
	}
	if tile.Prop == "fence" {
		tile.Prop, variant = "fence/joined", 0
		for side := range view.Sides() {
			if s.farm.Map.At(view.Beyond(cell, side)).Prop == "fence" {
				variant |= 1 << side
			}
		}
	}
	frame := s.sheet.Clip(tile.Prop).At(0, variant)
	s.props.Add(mapview.Prop{Frame: frame, At: at, Style: s.seeThrough(frame.Body, at, world.Area(cell))})
}

// seeThrough fades a thing whose picture hides the hunter's head.
func (s *Scene) seeThrough(picture gfx.Sprite, foot grid.Vec, cells image.Rectangle) gfx.Style {
	const head = 26
	hunter := &s.farm.Hunter
	behind := hunter.Cell.X < cells.Max.X && hunter.Cell.Y < cells.Max.Y
	if behind && picture.Covers(view.Project(hunter.Position()).Sub(foot).Sub(grid.V(0, head))) {
		return gfx.Style{Tint: gfx.White.Fade(.5)}
	}
	return gfx.Style{}
}

func (s *Scene) addForage(item farm.Item, at grid.Vec, luck int) {
	s.props.Add(mapview.Prop{Frame: s.sheet.Clip("forage/"+string(item)).At(0, luck), At: at})
	s.twinkle(at, luck)
}

func (s *Scene) addCrop(plot farm.Plot, at grid.Vec, luck int) {
	// Whoever walks through a plot does so in front of its crop.
	s.props.Add(mapview.Prop{Frame: s.sheet.Clip("crop/"+string(plot.Crop.ID)).At(0, plot.Stage()), At: at, Nearer: -1})
	if plot.Ripe() {
		s.twinkle(at, luck)
	}
}

// twinkle now and then marks something that can be picked.
func (s *Scene) twinkle(at grid.Vec, luck int) {
	const period, length = 150, 26
	if age := (s.env.Ticks + luck) % period; age < length {
		frame := s.env.Icons.Clip("fx/sparkle").During(0, gfx.Progress(age, length))
		s.props.Add(mapview.Prop{Frame: frame, At: at.Add(grid.V(5, 1)), Lift: 14})
	}
}

var decoration = map[farm.Ground][]string{
	farm.Grass:  {"tuft", "", "flower", "", "", "tuft", "", "flower", "", "pebble", ""},
	farm.Meadow: {"tuft", "", "tuft", "", "tuft", "", ""},
	farm.Path:   {"pebble", "", "", "", "", "", ""},
	farm.Sand:   {"reed", "", "pebble", "reed", ""},
	farm.Shoal:  {"ripple", "lily", "ripple", "", "ripple"},
	farm.Deep:   {"ripple"},
}

func (s *Scene) decorate(c *gfx.Canvas, ground farm.Ground, at grid.Vec, luck int) {
	if ground == farm.Bridge {
		c.Sprite(s.sheet.Sprite("bridge/x"), at)
	}
	choices := decoration[ground]
	if len(choices) == 0 {
		return
	}
	switch name, variant := choices[luck%len(choices)], luck>>8; name {
	case "":
	case "ripple":
		// A glint comes and goes.
		if clip, frame := s.sheet.Clip(name), (s.env.Ticks/12+variant)%10; frame < clip.Len() {
			c.Sprite(clip.At(0, frame).Body, at.Add(jitter(luck).Mul(.5)))
		}
	case "lily":
		c.Sprite(s.sheet.Clip(name).At(0, variant).Body, at.Add(grid.V(gfx.Wave(s.env.Ticks+variant, 300), 0)))
	default:
		c.Sprite(s.sheet.Clip(name).At(0, variant).Body, at.Add(jitter(luck)))
	}
}

// jitter is a small offset that stays within a cell.
func jitter(luck int) grid.Vec { return grid.V(float64(luck>>4%19-9), float64(luck>>12%9-4)) }
