package road

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Chapter is the designed levels of one town, in order.
type Chapter struct {
	Town   string // a stable id, such as "millbrook"
	Folder string // where its files are, such as "road/1-millbrook"
	Tempo  Tempo  // at which its levels must be winnable
	Levels []*Level
}

// Towns returns the seven chapters in order, without their levels.
func Towns() []Chapter {
	const gentleChapters = 3
	var chapters []Chapter
	for i, town := range []string{"millbrook", "pinehollow", "saltmere", "amberdune", "reedwater", "cinderfell", "frostpeak"} {
		chapter := Chapter{Town: town, Folder: fmt.Sprintf("road/%d-%s", i+1, town), Tempo: Practised}
		if i < gentleChapters {
			chapter.Tempo = Beginner
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

// TownIndex returns the place of a town among the Towns, or -1.
func TownIndex(town string) int {
	return slices.IndexFunc(Towns(), func(c Chapter) bool { return c.Town == town })
}

// Chapters returns the Towns with their levels, read from files named <Folder>/<n>-<id>.txt.
func Chapters(files fs.FS) ([]Chapter, error) {
	chapters := Towns()
	fileOf := map[string]string{}
	for i := range chapters {
		chapter := &chapters[i]
		names, err := fs.Glob(files, chapter.Folder+"/*.txt")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			level, err := load(files, name)
			if err != nil {
				return nil, err
			}
			if _, rest, _ := strings.Cut(path.Base(name), "-"); rest != level.ID+".txt" {
				return nil, fmt.Errorf("%s: the file of level %s must be named <n>-%[2]s.txt", name, level.ID)
			}
			if other, taken := fileOf[level.ID]; taken {
				return nil, fmt.Errorf("%s: %s has the same id", name, other)
			}
			fileOf[level.ID] = name
			chapter.Levels = append(chapter.Levels, level)
		}
	}
	return chapters, nil
}

func load(files fs.FS, name string) (*Level, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	level, err := Parse(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return level, nil
}
