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

func TestInPeaceTheAdviceWantsNoFighterThatCostsUpkeep(t *testing.T) {
	rules, asked := standardRules(), 0
	for seed := range uint64(3) {
		g, rival := standardGame(rules, seed, rules.Shapes[0].ID), new(ai.Rival)
		for turn := 6; turn < 30; turn += 2 {
			playTo(t, g, rival, turn, func(frontier.Event) {})
			p := g.Player()
			if have, free := g.Fighters(p); p.Enemies != 0 || have < free {
				continue
			}
			for advice := range ai.AdviseProjects(g, p.Cities) {
				asked++
				if kind := rules.Projects.Find(advice.Project).Unit; kind != nil && kind.Fights() {
					t.Errorf("seed %d, turn %d: it advises a %s", seed, turn, kind.ID)
				}
			}
		}
	}
	if asked == 0 {
		t.Error("no seat was at peace with a full army")
	}
}
