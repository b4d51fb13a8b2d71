package frontier

import (
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Bulletin returns the last line of news that was shown over the map.
func (s *Scene) Bulletin() string { return s.bulletin.text }

// Spot returns the hex that the prompt points at, and whether no panel covers it.
func (s *Scene) Spot() (spot grid.Cell, uncovered bool) {
	_, spot, _ = s.advice()
	return spot, s.camera.ToScreen(view.Centre(spot)).Y >= float64(s.clearing().Min.Y-1)
}

// HasLook reports whether the scene knows how to draw a terrain.
func HasLook(terrain string) bool { return looks[terrain].layers != 0 }

// Threat returns the warning of a rival's railway, if there is one.
func (s *Scene) Threat() string { return s.summary.threat }

// CaptionSpot returns where in the world words about a hex would start.
func (s *Scene) CaptionSpot(at grid.Cell) grid.Vec { return s.captionSpot(at) }

// Chronicle returns the kinds of news on the News page, in order.
func (s *Scene) Chronicle() (kinds []frontier.AlertKind) {
	for _, a := range s.chronicle {
		kinds = append(kinds, a.Kind)
	}
	return kinds
}
