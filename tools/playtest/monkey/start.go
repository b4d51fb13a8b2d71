package monkey

import (
	"image"
	"maps"
	"slices"
	"strings"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/scenes"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// start is where a run begins: some way into a tour, or with no script and no saves in a route.
// The monkey keeps coming back to that route.
type start struct {
	tour  tours.Tour
	route game.Route
}

func routes() []game.Route { return slices.Sorted(maps.Keys(scenes.All())) }

func starts() (all []start) {
	for _, route := range routes() {
		all = append(all, start{tours.Tour{Name: "a clean " + string(route)}, route})
	}
	for _, tour := range tours.All() {
		scene, _, _ := strings.Cut(tour.Name, "-")
		if route := game.Route(scene); slices.Contains(routes(), route) {
			all = append(all, start{tour, route})
		}
	}
	return all
}

// begin starts the game, and follows the start's tour as far as one of its shots, if any.
func (m *monkey) begin() (err error) {
	const mostShots = 12
	tour, config := m.start.tour, tours.Config(oneOf(m.luck, lang.All()...), image.Pt(1280, 720))
	tour.Prepare(m.medium)
	config.Medium, config.Port = m.medium, m.port
	shots := m.luck.IntN(2) * m.luck.Between(1, mostShots)
	if tour.Play == nil || shots == 0 {
		config.Route, config.Seed, shots = m.start.route, new(uint64(m.luck.IntN(1000))), 0
	}
	if m.Pilot, err = pilot.New(config, input.Device(m.luck.IntN(devices))); err != nil || shots == 0 {
		return err
	}
	m.OnShot = func(string) {
		if shots--; shots == 0 {
			m.Stop()
		}
	}
	return m.Run(tour.Play)
}

// anyRoute is mostly the start's own.
func (m *monkey) anyRoute() game.Route {
	return oneOf(m.luck, m.start.route, m.start.route, game.Title, oneOf(m.luck, routes()...))
}
