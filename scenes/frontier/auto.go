package frontier

import (
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

// manyCities is how many the player must have before those that wait can all take the advice at one press.
const manyCities = 3

// govern gives the advised project to each city on Auto that would otherwise ask for one.
func (s *Scene) govern() {
	if s.summary.ungoverned && s.myTurn() {
		s.buildAdvised(s.ungoverned)
		s.summary.ungoverned = false // even if there was no advice to be had
	}
}

// buildAdvised starts the advised project in each city that passes a test. It leaves the selection and the aim as they are.
func (s *Scene) buildAdvised(among func(*frontier.City) bool) {
	var cities []*frontier.City
	for _, c := range s.viewer.Cities {
		if among(c) {
			cities, s.agenda.shownCities[c.ID] = append(cities, c), true
		}
	}
	for produce := range ai.AdviseProjects(s.game, cities) {
		if _, err := s.host.Do(produce); err != nil {
			s.refuse(err, s.viewer.City(produce.City).At)
		}
	}
	s.takeStock()
	s.env.Changed()
}

// ungoverned reports whether a city is on Auto and needs a project. Endless work that the player chose in this turn stands.
func (s *Scene) ungoverned(c *frontier.City) bool {
	return c.Auto && (c.Project() == nil || s.outdone(c) && !s.agenda.shownCities[c.ID])
}

// autoOffer puts the city on Auto and leaves the dialog, or takes it off. The advice knows nothing of a campaign's aims.
func (h *townHall) autoOffer() offer {
	if !h.host.Contested() {
		return offer{}
	}
	c := h.city
	command := frontier.Automate{City: c.ID, On: !c.Auto}
	o := offer{Button: ui.Button{Key: "frontier.city.auto", Icon: "icon/gear", Refusal: h.reason(h.check(command))}}
	if c.Auto {
		o.Label, o.act = h.text("city", "manual"), func() { h.give(command) }
		return o
	}
	o.act = func() {
		h.env.Close()
		delete(h.agenda.shownCities, c.ID)
		if h.do(command, c.At) {
			h.announce(h.text("city", "automated", h.cityName(c.Name, c.Ordinal)))
		}
	}
	return o
}
