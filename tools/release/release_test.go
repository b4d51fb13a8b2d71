package release

import (
	"strings"
	"testing"
)

func TestVersionsAreNamedAfterTheLastTag(t *testing.T) {
	for description, want := range map[string]Version{
		"v1.2.3":            {Name: "1.2.3", Number: "1.2.3"},
		"v1.2.3-dirty":      {Name: "1.2.3+dirty", Number: "1.2.3"},
		"v1.2.3-4-gabcdef0": {Name: "1.2.3+4.gabcdef0", Number: "1.2.3"},
		"abcdef0-dirty":     {Name: "0.0.0+70.gabcdef0.dirty", Number: "0.0.0"},
		"":                  {Name: "0.0.0", Number: "0.0.0"},
	} {
		if got, err := parse(described(description, 70)); got != want || err != nil {
			t.Errorf("%q: %+v, %v", description, got, err)
		}
	}
	t.Setenv("VERSION", "soon")
	if _, err := Current(); err == nil || !strings.Contains(err.Error(), `"soon" is not like`) {
		t.Errorf("a bad VERSION: %v", err)
	}
}

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	notices, err := Target{"linux", "amd64"}.Notices("homeward")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"Go: LICENSE": true, "ebiten/v2 v": true, "GLFW": true, "chromedp": false, "rapid": false,
		"Baekmuk": true, "Lee Minseo": true, "2021, TakWolf": true, "Cubic 11 Project Authors": true, "SIL OPEN FONT LICENSE Version 1.1": true,
	} {
		if strings.Contains(string(notices), text) != want {
			t.Errorf("the notices mention %s: %v", text, !want)
		}
	}
}

func TestNoticesCoverCodeThatAModuleBundles(t *testing.T) {
	notices, err := Target{"android", "arm64"}.Notices("homeward/platform/mobile")
	if err != nil || !strings.Contains(string(notices), "LICENSE-oboe") {
		t.Errorf("Android's notices lack its sound library: %v", err)
	}
}
