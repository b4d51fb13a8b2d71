package journey

import (
	"strings"
	"testing"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/game/lang"
)

func TestEveryGoalAndPieceOfNewsFitsItsLine(t *testing.T) {
	font := gfx.NewFont()
	for _, language := range lang.All() {
		words, err := lang.Load(assets.Files, language)
		if err != nil {
			t.Fatal(err)
		}
		args := []string{words.Get("farm.town.amberdune"), words.Get("farm.item.bamboo-shoot"), "999", words.Get("farm.sunja.name"), words.Get("farm.item.drying-rack"), "99", "9,999", "9"}
		for prefix, room := range map[string]int{"journey.goal.": gfx.MinWidth - goalTrim, "journey.news.": reportWidth - rowTrim, "journey.credits.after-": gfx.MinWidth} {
			for key := range words.Texts() {
				if text := words.Get(key, args...); strings.HasPrefix(key, prefix) && font.Width(text, false) > room {
					t.Errorf("%q is %d wide, of %d", text, font.Width(text, false), room)
				}
			}
		}
	}
}
