package main

import (
	"errors"
	"fmt"

	"homeward/assets"
	"homeward/world/road"
)

func playRoad(t *trial) error {
	var d designer
	solving := t.flags.Bool("solve", false, "solve the level files named, instead of playing")
	d.addFlags(t.flags)
	files, err := t.parseWords(20)
	switch {
	case err != nil:
		return err
	case *solving && len(files) == 0:
		return errors.New("-solve needs a level file")
	case *solving:
		return d.solveFiles(t, files)
	case len(files) > 0:
		return fmt.Errorf("unexpected argument %q: a level file needs -solve", files[0])
	}
	if err := replayLevels(t); err != nil {
		return err
	}
	generateBoards(t)
	return nil
}

func replayLevels(t *trial) error {
	chapters, err := road.Chapters(assets.Files)
	if err != nil {
		return err
	}
	t.printf("level\tid\tboard\ttempo\tpar\tproven\tbonus")
	for c, chapter := range chapters {
		for i, l := range chapter.Levels {
			t.check("level "+l.ID, l.Verify())
			size := l.Start.Bounds().Size()
			t.printf("%d-%d\t%s\t%dx%d\t%s s\t%d\t%t\t%d", c+1, i+1, l.ID, size.X, size.Y, l.Tempo, l.Par(), l.Proven, len(l.Bonus))
		}
	}
	return nil
}
