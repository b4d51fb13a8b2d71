package lang_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/game/lang"
)

func TestFormsAgreeWithTheirArguments(t *testing.T) {
	files := fstest.MapFS{
		"text/en/a.toml": {Data: []byte("[a]\nturns = '{1} in {0} {0|turn|turns}'")},
		"text/ko/a.toml": {Data: []byte("[a]\nobject = '{0}{0|을|를}'\nto = '{0}{0|으로|로}'")},
	}
	for _, c := range []struct {
		language lang.Language
		key      string
		args     []string
		want     string
	}{
		{lang.English, "a.turns", []string{"1", "Home"}, "Home in 1 turn"},
		{lang.English, "a.turns", []string{"11", "{0}"}, "{0} in 11 turns"},
		{lang.Korean, "a.object", []string{"호박"}, "호박을"},
		{lang.Korean, "a.object", []string{"순무"}, "순무를"},
		{lang.Korean, "a.object", []string{"3"}, "3을"},
		{lang.Korean, "a.to", []string{"집"}, "집으로"},
		{lang.Korean, "a.to", []string{"마을"}, "마을로"},
	} {
		catalog, err := lang.Load(files, c.language)
		if err != nil {
			t.Fatal(err)
		}
		if got := catalog.Get(c.key, c.args...); got != c.want {
			t.Errorf("%s%q = %q, want %q", c.key, c.args, got, c.want)
		}
		if allocations := testing.AllocsPerRun(10, func() { catalog.Get(c.key, c.args...) }); allocations != 0 {
			t.Errorf("%s allocates when it is asked for again", c.key)
		}
	}
}

func TestAVariantReplacesOnlyItsOwnTexts(t *testing.T) {
	catalog, err := lang.Load(fstest.MapFS{"text/en/a.toml": {Data: []byte("[a]\nend = 'End turn'\nwait = 'Wait'\n['trip/a']\nend = 'Sleep'")}}, lang.English)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{{"trip", "Sleep, Wait"}, {"", "End turn, Wait"}} {
		catalog.Vary(c[0])
		if got := catalog.Get("a.end") + ", " + catalog.Get("a.wait"); got != c[1] {
			t.Errorf("variant %q gives %q, want %q", c[0], got, c[1])
		}
	}
}

func TestInt(t *testing.T) {
	catalog := load(t, lang.English)
	for n, want := range map[int]string{0: "0", 999: "999", -999: "-999", 1240: "1,240", -1234567: "-1,234,567"} {
		if got := catalog.Int(n); got != want {
			t.Errorf("Int(%d) = %q, want %q", n, got, want)
		}
	}
}

func TestMatch(t *testing.T) {
	for locale, want := range map[string]lang.Language{"ko_KR.UTF-8": lang.Korean, "ko-KR": lang.Korean, "ko": lang.Korean, "kok-IN": lang.English, "": lang.English} {
		if got := lang.Match(locale); got != want {
			t.Errorf("Match(%q) = %s, want %s", locale, got, want)
		}
	}
}

func TestCataloguesHaveTheSameKeysAndArguments(t *testing.T) {
	field := regexp.MustCompile(`\{\d`)
	arguments := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(field.FindAllString(text, -1))))
	}
	for _, from := range lang.All() {
		for _, to := range lang.All() {
			others := maps.Collect(load(t, to).Texts())
			for key, text := range load(t, from).Texts() {
				if other := others[key]; other == "" || !slices.Equal(arguments(text), arguments(other)) {
					t.Errorf("%s is %q in %s but %q in %s", key, text, from, other, to)
				}
			}
		}
	}
}

func TestKoreanParticlesAreNeverFixedAfterAnArgument(t *testing.T) {
	fixed := regexp.MustCompile(`\{(\d|button)\}[\]'"]?(이|가|은|는|을|를|과|와|으로|로|이에요|예요)([ .,!?]|$)`)
	for key, text := range load(t, lang.Korean).Texts() {
		if found := fixed.FindString(text); found != "" {
			t.Errorf("%s has %q: write both forms, as in {0}{0|이|가}", key, found)
		}
	}
}

func TestPromptsLeaveTheNamesOfKeysToTheirTerms(t *testing.T) {
	button, arrows := regexp.MustCompile(`\{\d\} 버튼`), regexp.MustCompile(`(?i)(^|[^{])\barrows?\b|방향키`)
	for _, language := range lang.All() {
		for key, text := range load(t, language).Texts() {
			if !strings.HasSuffix(key, ".pad") && button.MatchString(text) {
				t.Errorf("%s calls a key 버튼: write {0} {button}{button|을|를}", key)
			}
			if strings.HasSuffix(key, ".keys") && arrows.MatchString(text) {
				t.Errorf("%s in %s names the arrows, which can be rebound: write {arrows}", key, language)
			}
		}
	}
}

func TestEachThingHasOneKoreanName(t *testing.T) {
	terms := map[string]string{
		"hunter": "사냥꾼", "outpost": "전초기지", "provision": "식량", "sprinkler": "스프링클러",
		"horseshoe": "편자", "veteran": "정예", "settler": "개척민", "assist": "도움 모드",
	}
	korean := load(t, lang.Korean)
	for key, english := range load(t, lang.English).Texts() {
		for word, term := range terms {
			// Sentences are written afresh in each language, and need not name the same things.
			if label := len(strings.Fields(english)) <= 4; label && strings.Contains(strings.ToLower(english), word) && !strings.Contains(korean.Get(key), term) {
				t.Errorf("%s is %q, which lacks %s for %q", key, korean.Get(key), term, word)
			}
		}
	}
}

func TestTheFontHasEveryCharacter(t *testing.T) {
	font := gfx.NewFont()
	for _, language := range lang.All() {
		for key, text := range load(t, language).Texts() {
			for _, r := range text {
				if !font.Has(r) {
					t.Errorf("%s in %s: no glyph for %q", key, language, r)
				}
			}
		}
	}
}

func load(t *testing.T, language lang.Language) *lang.Catalog {
	t.Helper()
	catalog, err := lang.Load(assets.Files, language)
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}
