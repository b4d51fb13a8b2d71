package frontier

import (
	"strings"

	"homeward/world/frontier"
)

// sum gathers the terms that a number is made of.
type sum struct {
	*Scene
	terms []string
	total int
}

// add leaves out a term of nothing.
func (s *sum) add(name string, n int) {
	if n == 0 {
		return
	}
	s.terms, s.total = append(s.terms, s.text("sum", "term", name, s.number(n))), s.total+n
}

// line writes the sum out under the text frontier.sum.<name>.
func (s *sum) line(name string) string {
	return s.text("sum", name, s.number(s.total), strings.Join(s.terms, " + "))
}

// citySums explains those of a city's numbers that are not yields: its defence, its health and the food that it needs to grow.
func (s *Scene) citySums(c *frontier.City) []string {
	rules, thrift := s.game.Rules.City, 0
	defence, health := sum{Scene: s}, sum{Scene: s}
	defence.add(s.text("sum", "city"), rules.Defence)
	defence.add(s.text("sum", "people", s.number(rules.PeoplePerDefence)), c.People/rules.PeoplePerDefence)
	health.add(s.text("sum", "city"), rules.Health)
	for _, b := range c.Buildings {
		defence.add(s.text("building", b.ID), b.Defence)
		health.add(s.text("building", b.ID), b.Health)
		thrift = max(thrift, b.Thrift)
	}
	defence.add(s.text("sum", "garrison"), s.game.CityDefence(c)-defence.total)
	growth := facts{Scene: s, list: []string{s.text("sum", "growth", s.number(s.game.GrowthCost(c)), s.number(rules.Growth), s.number(rules.GrowthStep))}}
	growth.add("thrift", thrift)
	return []string{defence.line("defence"), health.line("health"), growth.String()}
}
