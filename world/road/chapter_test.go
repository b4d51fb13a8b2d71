package road_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/world/road"
)

func TestEveryLevelWinsAtItsChaptersTempo(t *testing.T) {
	chapters, err := road.Chapters(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	if len(chapters[0].Levels) == 0 {
		t.Fatal("the first chapter has no levels")
	}
	for _, chapter := range chapters {
		for _, level := range chapter.Levels {
			if level.Tempo < chapter.Tempo {
				t.Errorf("%s is solved at %s s a move, but its chapter allows %s", level.ID, level.Tempo, chapter.Tempo)
			}
			if _, ok := level.Start.Horseshoe(); !ok {
				t.Errorf("%s has no horseshoe, and so no third star", level.ID)
			}
			if err := level.Verify(); err != nil {
				t.Errorf("%s: %v", level.ID, err)
			}
		}
	}
}

func TestChapterErrorsNameTheFile(t *testing.T) {
	level := &fstest.MapFile{Data: []byte(sample)}
	for want, files := range map[string]fstest.MapFS{
		"road/1-millbrook/1-a.txt: line 1":              {"road/1-millbrook/1-a.txt": {Data: []byte("hello")}},
		"must be named <n>-sample.txt":                  {"road/1-millbrook/1-other.txt": level},
		"road/1-millbrook/1-sample.txt has the same id": {"road/1-millbrook/1-sample.txt": level, "road/3-saltmere/1-sample.txt": level},
	} {
		if _, err := road.Chapters(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
