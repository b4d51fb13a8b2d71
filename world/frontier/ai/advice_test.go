package ai_test

import (
	"reflect"
	"testing"

	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

func TestAdviceCanBeFollowedAndChangesNothing(t *testing.T) {
	rules := standardRules()
	g, rival := standardGame(rules, 1, rules.Shapes[0].ID), new(ai.Rival)
	for turn := 2; turn < 40; turn += 6 {
		playTo(t, g, rival, turn, func(frontier.Event) {})
		before, p := g.Save(), g.Player()
		if tech := ai.AdviseTech(g); p.Knows(tech) || !p.Allows(tech.Entry) {
			t.Errorf("turn %d: %s is not a next step", turn, tech.ID)
		}
		for _, c := range p.Cities {
			if err := g.Check(frontier.Produce{City: c.ID, Project: ai.AdviseProject(g, c).ID}); err != nil {
				t.Errorf("turn %d: %v", turn, err)
			}
		}
		if !reflect.DeepEqual(g.Save(), before) {
			t.Fatalf("turn %d: advice changed the game", turn)
		}
	}
}
