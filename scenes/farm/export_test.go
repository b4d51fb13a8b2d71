package farm

import (
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Aim returns the cell that a press would act on.
func (s *Scene) Aim() grid.Cell { return s.control.aim.cell }

// Mended returns the pairs of stops that the train's map joins.
func (s *Scene) Mended() (pairs [][2]int) {
	_, mended := s.railway()
	for _, rails := range mended {
		pairs = append(pairs, [2]int{rails.from, rails.to})
	}
	return pairs
}

// Bubble returns the middle of the sign over a resident.
func (s *Scene) Bubble(r *farm.Resident) grid.Vec { return gfx.Middle(bubbleOver(s.residentProp(r))) }

// BoardSign returns the middle of the sign over the notice board, and whether there is one.
func (s *Scene) BoardSign() (grid.Vec, bool) {
	board, bubble := s.boardSign()
	return gfx.Middle(bubble), board != nil
}

// Gauge returns how full the bar of daylight is.
func (s *Scene) Gauge() float64 { return s.gauge }

// Game returns the farm that the scene shows.
func (s *Scene) Game() *farm.Game { return s.farm }

// FavourText words a step of a favour.
func (s *Scene) FavourText(f farm.Favour, step string) string { return s.favourText(f, step) }

// Raining reports whether rain is shown.
func (s *Scene) Raining() bool { return s.raining() }

// Guests returns where each stands at the homecoming.
func (s *Scene) Guests() map[string]grid.Cell {
	cells := map[string]grid.Cell{}
	for _, g := range s.plan.Guests {
		cells[g.ID] = g.At.Cell()
	}
	return cells
}

// Crossed returns, for each garland, the name of a building or a prop whose picture it overlaps, or nothing.
func (s *Scene) Crossed() (names []string) {
	for _, g := range s.plan.Garlands {
		names = append(names, s.crossedBy(g))
	}
	return names
}

func (s *Scene) crossedBy(g garland) string {
	clip, cells := g.shape()
	flags, dyed, foot := s.sheet.Sprite(clip), s.sheet.Clip(clip).At(1, 0).Body, mapview.Footing(view, cells)
	overlaps := func(picture gfx.Sprite, at grid.Vec) bool {
		for pixel := range grid.Cells(flags.Bounds()) {
			if p := grid.VecOf(pixel); (flags.Covers(p) || dyed.Covers(p)) && picture.Covers(p.Add(foot).Sub(at)) {
				return true
			}
		}
		return false
	}
	for _, b := range s.farm.Town.Buildings {
		if overlaps(s.sheet.Sprite(b.ID), mapview.Footing(view, b.Cells())) {
			return b.ID
		}
	}
	for cell, tile := range s.farm.Map.All() {
		if frame, _ := s.thingFrame(tile, cell); tile.Prop != "" && overlaps(frame.Body, view.Centre(cell)) {
			return tile.Prop
		}
	}
	return ""
}

// PutOn has the scene's host put on a fete.
func (s *Scene) PutOn(fete Fete) { s.host = feteHost{s.host, fete} }

type feteHost struct {
	Host
	fete Fete
}

func (h feteHost) Fete() Fete { return h.fete }
