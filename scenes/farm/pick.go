package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// fishReach is how far from a fish, in pixels, a press on the water still means it.
const fishReach = 30

// pick returns the target at a point of the world: the nearest person, thing or building whose
// picture is there, or else the cell on the ground.
func (s *Scene) pick(at grid.Vec) target {
	if b := s.signAt(at); b != nil {
		return target{cell: b.At.Cell()}
	}
	under := view.CellAt(at)
	found, nearest := target{cell: under}, at.Y-headHeight
	consider := func(t target, foot grid.Vec, hit bool) {
		if hit && foot.Y > nearest {
			found, nearest = t, foot.Y
		}
	}
	for i := range s.farm.Town.Buildings {
		b := &s.farm.Town.Buildings[i]
		foot := mapview.Footing(view, b.Cells())
		if b.Job == farm.Look && s.farm.Sought(b.ID) && at.Sub(glintCentre(b)).Len() < glintReach {
			return target{cell: b.At.Cell()}
		}
		clip, _ := s.host.Facade(b)
		// What lies behind a building that has nothing to offer can still be picked.
		consider(target{cell: b.At.Cell()}, foot, encloses(s.sheet.Sprite(clip), at.Sub(foot)) && (b.Job != farm.Look || !s.workable(under)))
	}
	for cell := range s.farm.Map.Within(under, 4) {
		foot, hit := s.hitOn(cell, at)
		consider(target{cell: cell}, foot, hit)
	}
	for _, r := range s.farm.Residents {
		if prop := s.residentProp(r); s.farm.Heeds(r) {
			// A plot is not lost to someone who merely stands in front of it with their hat.
			generous := !s.workable(under) && at.Sub(prop.At).Floor().In(prop.Frame.Body.Bounds())
			if sign, _ := s.signOver(r); sign != "" && at.Floor().In(bubbleOver(prop).Inset(-2)) {
				return target{r.Cell, r}
			}
			consider(target{r.Cell, r}, prop.At, generous || prop.Frame.Body.Covers(at.Sub(prop.At)))
		}
	}
	return found
}

// hitOn reports whether a point of the world means the fish, giant or thing on a cell, and where that stands.
func (s *Scene) hitOn(cell grid.Cell, at grid.Vec) (foot grid.Vec, hit bool) {
	tile, under, foot := s.farm.Map.At(cell), view.CellAt(at), view.Centre(cell)
	if tile.Fish != "" {
		return foot, cell == under || s.farm.Map.At(under).Ground.Liquid() && !s.workable(under) && at.Sub(foot).Len() < fishReach
	}
	// A giant that is dry or ripe takes the presses on it from whatever it hides.
	if plot := tile.Plot; plot.Quarter == 1 && (plot.Ripe() || plot.Dry()) {
		giant := s.cropProp(cell, plot)
		return giant.At, giant.Frame.Body.Covers(at.Sub(giant.At))
	}
	frame, ok := s.thingFrame(tile, cell)
	return foot, ok && s.workable(cell) && (frame.Body.Covers(at.Sub(foot)) || !s.workable(under) && at.Sub(foot).Floor().In(frame.Body.Bounds()))
}

// plotNear returns a tilled plot that a point of the world has just missed.
func (s *Scene) plotNear(at grid.Vec) (grid.Cell, bool) {
	for _, miss := range [...]grid.Vec{{Y: 6}, {Y: -6}, {X: 12}, {X: -12}, {Y: 14}} {
		if cell := view.CellAt(at.Add(miss)); s.farm.Map.At(cell).Plot.Tilled {
			return cell, true
		}
	}
	return grid.Cell{}, false
}

// encloses reports whether a point is on a picture or in a gap of it, such as that under a stall's awning.
func encloses(picture gfx.Sprite, at grid.Vec) bool {
	reaches := func(step float64) bool {
		for p := at; p.Floor().In(picture.Bounds()); p.Y += step {
			if picture.Covers(p) {
				return true
			}
		}
		return false
	}
	return reaches(-1) && reaches(1)
}

// strolls reports whether a press on a target would do no more than walk there.
func (s *Scene) strolls(t target) bool {
	job, _ := s.farm.JobAt(t.cell)
	return t.resident == nil && (job == farm.Walk || job == farm.Look)
}

// workable reports whether there is a chore at a cell, now or later.
func (s *Scene) workable(cell grid.Cell) bool {
	job, _ := s.farm.JobAt(cell)
	return job.Chore()
}

// signAt returns the building whose bubble is at a point of the world, or nil.
func (s *Scene) signAt(at grid.Vec) *farm.Building {
	for _, sign := range [...]func() (*farm.Building, image.Rectangle){s.boardSign, s.yardSign} {
		if b, bubble := sign(); b != nil && at.Floor().In(bubble.Inset(-2)) {
			return b
		}
	}
	return nil
}
