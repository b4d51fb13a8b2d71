package mapfile_test

import (
	"image"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"homeward/pathfind"
	"homeward/world/mapfile"
)

const clean = "type octile\nheight 2\nwidth 4\nmap\n.G@7\nST01\n"

func TestGridReadsHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":            clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"byte-order mark":  "\ufeff" + clean,
		"UTF-16":           utf16,
		"trailing spaces":  strings.ReplaceAll(clean, "\n", " \t\n"),
		"blank lines":      "\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"no final newline": strings.TrimSpace(clean),
		"a wide character": strings.Replace(clean, "@", "█", 1),
	} {
		m, err := mapfile.ReadGrid(strings.NewReader(text), pathfind.Four)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var written strings.Builder
		if err := mapfile.WriteGrid(&written, m); err != nil || written.String() != clean {
			t.Errorf("%s: wrote %q, %v", name, written.String(), err)
		}
		for i, want := range []pathfind.Cost{1, 1, 0, 7, 1, 0, 0, 1} {
			if got := m.At(image.Pt(i%4, i/4)).Cost(); got != want {
				t.Errorf("%s: cell %d costs %d, want %d", name, i, got, want)
			}
		}
	}
}

func TestASpaceIsAWall(t *testing.T) {
	m, err := mapfile.ReadGrid(strings.NewReader("type octile\nheight 1\nwidth 5\nmap\n . .   \n"), pathfind.Four)
	if err != nil {
		t.Fatal(err)
	}
	for c := range m.All() {
		if m.Open(c) != (c.X%2 == 1) {
			t.Errorf("%v: open %t", c, m.Open(c))
		}
	}
}

func TestBadGridNamesLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                          `line 1: the file ends before "type octile"`,
		"\x89PNG\r\n":               `line 1: want "type octile"`,
		"type octile\nwidth 4\n":    `line 2: want "height N"`,
		"type octile\nheight 2049":  "line 2: the height must be a whole number from 1 to 2048",
		"type octile\n\nheight 0":   "line 3: the height must be",
		"type octile\nheight two":   `got "two"`,
		clean[:len(clean)-5]:        "line 6: the file ends before row 2 of 2",
		clean[:len(clean)-2]:        "line 6: row 2 has 3 cells, but the width is 4",
		clean[:len(clean)-1] + ".":  "line 6: row 2 has 5 cells",
		clean + "....":              "line 7: more rows than the height of 2",
		strings.Repeat("x", 70_000): "line 1: longer than",
	} {
		if _, err := mapfile.ReadGrid(strings.NewReader(text), pathfind.Four); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}
