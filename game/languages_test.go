package game

import (
	"maps"
	"testing"

	"homeward/assets"
	"homeward/game/lang"
)

func TestALanguageIsWholeHoweverMuchOfItWasReadAhead(t *testing.T) {
	want, err := lang.Load(assets.Files, lang.Korean)
	if err != nil {
		t.Fatal(err)
	}
	for _, ticks := range []int{0, 3, 60} {
		env := &Env{languages: languages{}}
		env.languages.catalog(lang.English)
		for range ticks {
			env.ExpectLanguages()
		}
		if ticks == 60 && env.languages[lang.Korean].Step() {
			t.Error("some is still unread after a second")
		}
		if got := env.languages.catalog(lang.Korean); !maps.Equal(maps.Collect(got.Texts()), maps.Collect(want.Texts())) {
			t.Errorf("the texts differ after %d ticks", ticks)
		}
	}
}

func TestALanguageComesBackWithoutTheVariantThatItWasLeftIn(t *testing.T) {
	l := languages{}
	english := l.catalog(lang.English)
	plain := map[string]string{}
	for key := range english.Texts() {
		plain[key] = english.Get(key)
	}
	english.Vary("journey")
	english = l.catalog(lang.English)
	for key, want := range plain {
		if got := english.Get(key); got != want {
			t.Fatalf("%s: got %q, want %q", key, got, want)
		}
	}
}
