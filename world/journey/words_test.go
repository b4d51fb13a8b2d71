package journey_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"homeward/assets"
	"homeward/game/lang"
	"homeward/world/journey"
)

// contentKeys lists the words that the Journey's content calls for.
func contentKeys(rules *journey.Rules) (keys []string) {
	for _, deed := range rules.Deeds {
		keys = append(keys, "journey.deed."+deed.ID, "journey.deed-name."+deed.ID, "journey.asks."+deed.ID, "journey.reminds."+deed.ID, "journey.say.helped-"+deed.ID, "journey.goal.deed-"+string(deed.Kind))
	}
	for _, town := range rules.Farm.Towns {
		keys = append(keys, "journey.gift."+string(town.Gift), "frontier.name."+town.ID, "journey.credits.after-"+town.ID)
	}
	for _, c := range rules.Callers {
		keys = append(keys, "farm."+c.Who+".name")
		for _, part := range []string{"title", "text", "offer-0", "offer-1", "reply-0", "reply-1"} {
			keys = append(keys, "journey.caller."+c.ID+"."+part)
		}
	}
	for _, c := range rules.Carriages {
		for _, part := range []string{"name", "does", "joke"} {
			keys = append(keys, "journey.carriage."+string(c.ID)+"."+part)
		}
	}
	for _, h := range rules.Halts {
		for _, part := range []string{"name", "does", "tale", "opened"} {
			keys = append(keys, "journey.halt."+string(h.ID)+"."+part)
		}
	}
	for _, act := range rules.Fair.Acts {
		keys = append(keys, "journey.act."+act.ID+".name", "journey.act."+act.ID+".joke")
	}
	for _, reward := range rules.Small.Rewards {
		keys = append(keys, "journey.news.ruin-"+reward)
	}
	for _, rank := range rules.Ranks {
		keys = append(keys, "journey.rank."+rank.ID)
	}
	return keys
}

func TestEveryIDHasItsWords(t *testing.T) {
	keys := contentKeys(load(t))
	for stage := range journey.Sealed + 1 {
		keys = append(keys, "journey.stage."+stage.String())
	}
	// The other ids are read from the source, as no one game meets them all.
	patterns := map[string]string{"why": `Refusal += "([a-z-]+)"`, "effect": `EffectKind += "([a-z-]+)"`, "for": `End += "([a-z-]+)"`, "news": `News\{ID: "([a-z-]+)",`, "goal": `Goal\{ID: "([a-z-]+)"[,}]`}
	paths, err := filepath.Glob("*.go")
	must(t, err)
	for _, path := range paths {
		source, err := os.ReadFile(path)
		must(t, err)
		for section, pattern := range patterns {
			for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(source, -1) {
				if !strings.HasSuffix(path, "_test.go") {
					keys = append(keys, "journey."+section+"."+string(match[1]))
				}
			}
		}
	}
	for _, language := range lang.All() {
		c, err := lang.Load(assets.Files, language)
		must(t, err)
		for _, key := range keys {
			if !c.Has(key) {
				t.Errorf("%s lacks %s", language, key)
			}
		}
	}
}

func TestNoCityIsNamedLikeAResident(t *testing.T) {
	rules := load(t)
	for _, language := range lang.All() {
		c, err := lang.Load(assets.Files, language)
		must(t, err)
		for _, town := range rules.Farm.Towns {
			for _, who := range town.Residents {
				for _, city := range rules.Frontier.City.Names {
					if name := c.Get("frontier.name." + city); name == c.Get("farm."+who.ID+".name") {
						t.Errorf("a city and a resident are both called %s", name)
					}
				}
			}
		}
	}
}
