package road_test

import (
	"testing"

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
			if err := level.Verify(); err != nil {
				t.Errorf("%s: %v", level.ID, err)
			}
		}
	}
}
