package road_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"homeward/world/road"
)

const sample = `# Every kind of line.
id sample
board
  -*  _   H
  xa  -U  .T
horse a1 E
hunter a2
wolf b2 W
tempo 2
par 2 proven
solution take:a2 w b2N
bonus feed toss:b2 clear:c2
`

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":            sample,
		"CRLF":             strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(sample, "\n", "\r"),
		"byte-order mark":  "\ufeff" + sample,
		"UTF-16":           utf16,
		"spaces and lines": strings.ReplaceAll(sample, "\n", " \t\n\n"),
		"no last newline":  strings.TrimSpace(sample),
		"line-end comment": strings.Replace(sample, "H\n", "H # home\n", 1),
	} {
		if level, err := road.Parse(strings.NewReader(text)); err != nil || level.String() != sample {
			t.Errorf("%s: %v\n%v", name, err, level)
		}
	}
}

// faults lists a piece of the sample, what to put in its place, and the start of the error.
func faults() [][3]string {
	return [][3]string{
		{"id sample", "id Sample", "line 2: an id"},
		{"id sample\n", "", "the level has no id"},
		{"-*  _", "-*  Q", `line 4: "Q" is not a tile`},
		{"-*  _   H", "-*_H", `line 4: tile "-*_H"`},
		{"_   H", "_a  H", "line 4: tile \"_a\": a gap or home"},
		{"-U  .T", "-U", "line 5: this row has 2 tiles"},
		{"-U  .T", ".U  .T", "line 3: horseshoe at b2"},
		{"H\n", ".\n", "line 3: the board needs one home"},
		{"H\n", "H . . . . . . . .\n", "line 4: a board is at most"},
		{".T\n", ".T\n" + strings.Repeat(". . .\n", 5), "line 10: a board is at most"},
		{"horse a1 E", "horse a1 N", "line 6: the horse must"},
		{"horse a1 E", "horse a1", "line 6: horse takes a cell and a direction"},
		{"horse a1 E", "hrose a1 E", `line 6: "hrose" is not one of`},
		{"hunter a2", "hunter b1", "line 7: the hunter must"},
		{"hunter a2", "hunter z9", `line 7: "z9" is not a cell`},
		{"hunter a2", "hunter a2\nhunter a1", "line 8: hunter was already given on line 7"},
		{"wolf b2 W", "wolf f5 W", "line 8: a wolf must"},
		{"wolf b2 W\n", strings.Repeat("wolf b2 W\n", 5), "line 12: a board has at most 4"},
		{"tempo 2", "tempo NaN", "line 9: tempo"},
		{"par 2", "par 3", "line 10: par is 3 but"},
		{"b2N", "b2X", `line 11: "X" is not a direction`},
		{"b2N", strings.Repeat("w ", 400), "line 11: 402 moves"},
		{"# Every", strings.Repeat("#", 20_000), "a level is at most"},
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for _, fault := range faults() {
		_, err := road.Parse(strings.NewReader(strings.Replace(sample, fault[0], fault[1], 1)))
		if err == nil || !strings.HasPrefix(err.Error(), fault[2]) {
			t.Errorf("%.30q: got %v, want %s", fault[1], err, fault[2])
		}
	}
}

// Whatever parses can be written, read again, and played without a crash.
func FuzzParse(f *testing.F) {
	f.Add(sample)
	for _, fault := range faults() {
		f.Add(strings.Replace(sample, fault[0], fault[1], 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		level, err := road.Parse(strings.NewReader(text))
		if err != nil {
			return
		}
		_ = level.Verify()
		if again, err := road.Parse(strings.NewReader(level.String())); err != nil || again.String() != level.String() {
			t.Errorf("%v\n%s\nbecame\n%s", err, level, again)
		}
	})
}

func TestATownMayBeWrittenWithItsCapital(t *testing.T) {
	level, err := road.Parse(strings.NewReader(sample + "\ntown Saltmere\n"))
	if err != nil || level.Town != "saltmere" {
		t.Errorf("got %+v, %v", level, err)
	}
}
