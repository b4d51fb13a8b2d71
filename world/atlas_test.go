package world_test

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"homeward/pathfind"
	"homeward/world"
)

type yard struct {
	world.Plan[ground]
	Name string
}

func (y *yard) Build() (*world.Map[ground], error) { return y.Lay(pathfind.Four) }

const (
	firstYard  = "name = 'first'\nrows = ['#..', '#..']\ndoor = [{ at = [2, 0], size = [1, 2], to = 'Map002' }]\n[legend]\n'#' = 0\n'.' = 1\n"
	secondYard = "rows = ['##', '.#', '.#']\ndoor = [{ at = [0, 1], size = [1, 2], to = 'Map001' }]\n[legend]\n'#' = 0\n'.' = 1\n"
)

// walk loads Map001, follows its door and loads what lies beyond.
func walk(first, second string) (*world.Map[ground], world.Door, error) {
	files := fstest.MapFS{"yards/Map001.toml": {Data: []byte(first)}, "yards/Map002.toml": {Data: []byte(second)}}
	var atlas world.Atlas[ground]
	var start, next yard
	if err := atlas.Read(files, "yards", "Map001", &start); err != nil {
		return nil, world.Door{}, err
	}
	if err := atlas.Read(files, "yards", "Map002", &next); err != nil {
		return nil, world.Door{}, err
	}
	if _, err := atlas.Load("Map001"); err != nil {
		return nil, world.Door{}, err
	}
	door := start.Doors[0]
	back, err := atlas.Follow("Map001", door)
	if err != nil {
		return nil, back, err
	}
	m, err := atlas.Load(door.To)
	return m, back, err
}

func TestTheAtlasFollowsADoorHoweverTheFileWasSaved(t *testing.T) {
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(secondYard, "\n", " \r\n\r\n"))
	for _, second := range []string{secondYard, "\uFEFF" + secondYard, notepad} {
		m, back, err := walk(firstYard, second)
		if err != nil {
			t.Fatal(err)
		}
		if m.Bounds().Size() != image.Pt(2, 3) || back.Cells() != image.Rect(0, 1, 1, 3) || !m.Passable(back.Cells().Min) {
			t.Errorf("arrived at %v in a map of %v", back.Cells(), m.Bounds())
		}
	}
}

func TestTheAtlasSaysWhatIsWrongWithAMap(t *testing.T) {
	for _, fault := range [][3]string{
		{"name =", "nmae =", "Map001.toml: unknown key nmae"},
		{"rows = [", "rows = [[", "line 3"},
		{"'#..']", "'#.x']", "Map001: row 2, column 3: unknown tile 'x'"},
		{"'#' =", "'##' =", "not one character"},
		{"Map002", "Map009", "no such map"},
		{"size = [1, 2]", "size = [2, 2]", "none of the same size back"},
	} {
		if _, _, err := walk(strings.Replace(firstYard, fault[0], fault[1], 1), secondYard); err == nil || !strings.Contains(err.Error(), fault[2]) {
			t.Errorf("with %s: got %v, want %q", fault[1], err, fault[2])
		}
	}
}
