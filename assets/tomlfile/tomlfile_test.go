package tomlfile_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"homeward/assets/tomlfile"
)

type crop struct{ Name string }

func read(text string) (c crop, err error) {
	err = tomlfile.Read(fstest.MapFS{"crop.toml": {Data: []byte(text)}}, "crop.toml", &c)
	return c, err
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const text = "\r\nname = \"순무\"  \r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{text, "\ufeff" + text, wide} {
		if c, err := read(saved); err != nil || c.Name != "순무" {
			t.Errorf("%q: got %q, %v", saved, c.Name, err)
		}
	}
}

func TestAnErrorNamesTheFileAndTheCause(t *testing.T) {
	for text, want := range map[string]string{"title = 'a'": "crop.toml: unknown key title", "\nname = 3": "crop.toml: toml: line 2"} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
