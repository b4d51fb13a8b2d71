package workshop_test

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"homeward/assets"
	"homeward/pathfind"
	"homeward/world/mapfile"
	"homeward/world/road"
	"homeward/world/workshop"
)

// firstCode is that of FirstBoard. Players keep codes, so it must open the same board for good.
const firstCode = "126Z0-MG66N-91NA4-8N8G0-1B7D"

var samples = map[string]string{
	"grid":      "type octile\nheight 2\nwidth 5\nmap\n.@..3\n@@.T.\n",
	"collision": "-2\n1\n5\n7\n0000\n0010\n1110\n",
	"level":     "# A comment.\nid a\nboard\n  -* - _ H\n  . . - .\nhorse a1 E\nhunter b2\nsolution c2N\n",
	"code":      firstCode + "\n",
}

func TestAFileFromNotepadOpensLikeACleanOne(t *testing.T) {
	for name, text := range samples {
		want, err := workshop.Open([]byte(text))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		crlf := "\r\n" + strings.ReplaceAll(text, "\n", "  \r\n")
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
		for _, saved := range []string{crlf, "\ufeff" + text, wide, strings.TrimSpace(text)} {
			if got, err := workshop.Open([]byte(saved)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q opens as %+v, %v", saved, got, err)
			}
		}
	}
}

func TestALevelWithBareCarriageReturnsIsNoCode(t *testing.T) {
	if _, err := workshop.Open([]byte(strings.ReplaceAll(samples["level"], "\n", "\r"))); err != nil {
		t.Error(err)
	}
}

func TestABrokenFileIsRefusedByLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "line 1: the file ends",
		"type octile\nheight 9000\n":             "line 2: the height must be",
		"type octile\nheight 1\nwidth 2\nmap\n.": "line 5: row 1 has 1 cells",
		"0\n2\n0\n1\n000\n0x0":                   "line 6: column 2",
		"id a\nboard\n - ? H":                    `line 3: "?" is not a tile`,
		strings.Repeat("x", 1<<20):               "line 1: longer than",
	} {
		if _, err := workshop.Open([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %s", text, err, want)
		}
	}
}

func TestAnOpenedMapHasItsEndsOnTheMainlandAndIsWrittenAsItCame(t *testing.T) {
	opened, _ := workshop.Open([]byte(samples["grid"]))
	e := editing(*opened.Field, pathfind.Four)
	if e.Ends[0] == e.Ends[1] || !e.Map.Connected(e.Ends[0], e.Ends[1]) {
		t.Errorf("the ends are %v", e.Ends)
	}
	if out := string(e.GridFile(workshop.AtOnce)); out != samples["grid"] {
		t.Errorf("the grid is written as %q", out)
	}
	opened, _ = workshop.Open([]byte(samples["collision"]))
	if out := string(editing(*opened.Field, pathfind.Four).CollisionFile(workshop.AtOnce)); out != samples["collision"] {
		t.Errorf("the collision file is written as %q", out)
	}
}

func TestEveryDesignedLevelHasAShortCode(t *testing.T) {
	chapters, err := road.Chapters(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	var lengths []int
	for town, chapter := range chapters {
		for _, level := range chapter.Levels {
			board := workshop.Board{Position: level.Start, Town: town}
			if got, err := workshop.ParseCode(board.Code()); err != nil || got != board {
				t.Errorf("%s: %v", level.ID, err)
			}
			lengths = append(lengths, len(strings.ReplaceAll(board.Code(), "-", "")))
		}
	}
	slices.Sort(lengths)
	t.Logf("from %d to %d letters, and %d in the middle", lengths[0], slices.Max(lengths), lengths[len(lengths)/2])
	if slices.Max(lengths) > 100 {
		t.Error("that is not short")
	}
}

func TestACodeForgivesTypingButNoWrongLetter(t *testing.T) {
	sloppy := strings.NewReplacer("-", " ", "1", "l", "0", "o").Replace(strings.ToLower(firstCode))
	for _, text := range []string{firstCode, sloppy, "https://example.org/?lang=ko&level=" + firstCode + "&mute#top"} {
		if got, err := workshop.ParseCode(text); err != nil || got != workshop.FirstBoard() {
			t.Errorf("%q: %v", text, err)
		}
	}
	code := strings.ReplaceAll(firstCode, "-", "")
	for i := range code {
		for wrong := range strings.SplitSeq(strings.Replace(alphabet, code[i:i+1], "", 1), "") {
			for _, text := range []string{code[:i] + wrong + code[i+1:], code[:i] + code[i+1:], code[:i] + wrong + code[i:]} {
				if _, err := workshop.ParseCode(text); !errors.Is(err, workshop.CodeMistyped) {
					t.Fatalf("%s: %v", text, err)
				}
			}
		}
	}
	for text, want := range map[string]workshop.Refusal{
		"1A": workshop.CodeShort, strings.Repeat("1", 5000): workshop.CodeLong, "1ABC?DEF": workshop.CodeLetter,
		sealed([]byte{2, 0}): workshop.CodeTooNew, sealed([]byte{1, 0}): workshop.CodeNoBoard,
	} {
		if _, err := workshop.ParseCode(text); !errors.Is(err, want) {
			t.Errorf("%.20s: %v, want %s", text, err, want)
		}
	}
}

const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// sealed returns any letters as a code whose checksum is right.
func sealed(letters []byte) string {
	var values, code []byte
	for _, letter := range letters {
		values = append(values, letter&31)
	}
	sum := crc32.ChecksumIEEE(values)
	for _, value := range append(values, byte(sum>>27), byte(sum>>22), byte(sum>>17), byte(sum>>12)) {
		code = append(code, alphabet[value&31])
	}
	return string(code)
}

// checkOpened puts what was opened through all that the scene would.
func checkOpened(t *testing.T, opened workshop.Opened) {
	if b := opened.Board; b != nil {
		workshop.NewJudge(*b, opened.Solution).Step(200)
		road.NewGame(&road.Level{Start: b.Position}, road.Steady).Forecast()
		if again, err := workshop.ParseCode(b.Code()); err != nil || again != *b {
			t.Fatalf("the code of\n%sgives %v", &b.Position, err)
		}
		return
	}
	f := *opened.Field
	f.Recipe = workshop.Recipe{Width: 4, Height: 4}
	if again, err := f.Save().Restore(); err != nil || !reflect.DeepEqual(again, f) {
		t.Fatalf("%+v is restored as %+v, %v", f, again, err)
	}
	var trace pathfind.Trace
	for editing(f, pathfind.Four).Map.Trace(&trace, f.Ends[0], f.Ends[1], pathfind.JumpPoints); !trace.Done(); {
		trace.Step()
	}
}

// FuzzOpen reaches the readers of grid maps, collision files, levels and codes.
func FuzzOpen(f *testing.F) {
	for _, text := range samples {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if opened, err := workshop.Open(data); err == nil {
			checkOpened(t, opened)
		}
	})
}

// FuzzCode gets past the checksum, which FuzzOpen cannot.
func FuzzCode(f *testing.F) {
	var letters []byte
	for _, letter := range strings.ReplaceAll(firstCode, "-", "") {
		letters = append(letters, byte(strings.IndexRune(alphabet, letter)))
	}
	f.Add(letters[:len(letters)-4])
	f.Fuzz(func(t *testing.T, letters []byte) {
		if board, err := workshop.ParseCode(sealed(letters)); err == nil {
			checkOpened(t, workshop.Opened{Board: &board})
		}
	})
}

func TestASaveKeepsTheLevelsAndRefusesDamage(t *testing.T) {
	plan, _ := road.ParsePlan("d3N")
	level := workshop.Kept{Name: "첫 판", Board: workshop.FirstBoard(), Solution: plan}
	data, _ := json.Marshal(workshop.NewSave(workshop.Settings{Layout: workshop.Hexes, Moves: pathfind.Hex}, level, workshop.Shelf{level}))
	restore := func(text string) (workshop.Kept, workshop.Shelf, error) {
		var save workshop.Save
		if err := json.Unmarshal([]byte(text), &save); err != nil {
			t.Fatal(err)
		}
		return save.Restore()
	}
	if inHand, shelf, err := restore(string(data)); err != nil || !reflect.DeepEqual(append(shelf, inHand), workshop.Shelf{level, level}) {
		t.Errorf("restored as %v and %v, %v", inHand, shelf, err)
	}
	for _, damage := range [][2]string{{`"moves":2`, `"moves":1`}, {`"speed":0`, `"speed":-1`}, {`"bench":0`, `"bench":3`}, {`"code":"1`, `"code":"`}, {"d3N", "?"}} {
		if _, _, err := restore(strings.Replace(string(data), damage[0], damage[1], 1)); err == nil {
			t.Errorf("a save with %s is restored", damage[1])
		}
	}
	for name, damage := range map[string]func(*workshop.MapSave){
		"an end off the map": func(s *workshop.MapSave) { s.Ends[1].X = 4 },
		"too few tiles":      func(s *workshop.MapSave) { s.Size.Y += 8 },
		"a line break":       func(s *workshop.MapSave) { s.Palette[0] = '\n' },
		"a vast size":        func(s *workshop.MapSave) { s.Size = image.Pt(1<<30, 1<<30) },
		"a vast recipe":      func(s *workshop.MapSave) { s.Recipe.Width = 1 << 20 },
	} {
		save := drawn(pathfind.Four, "S..G").Save()
		damage(&save)
		if _, err := save.Restore(); err == nil {
			t.Errorf("a map with %s is restored", name)
		}
	}
}

func TestASavedMapKeepsAnyNumberOfKindsOfTile(t *testing.T) {
	for kinds := 1; kinds <= 20; kinds++ {
		f := drawn(pathfind.Four, "S......", ".......", "......G").Field
		for i := range f.Tiles {
			f.Tiles[i] = 'a' + mapfile.Tile(i%kinds)
		}
		save := f.Save()
		if got, err := save.Restore(); err != nil || !reflect.DeepEqual(got, f) {
			t.Errorf("%d kinds come back as %q, %v", kinds, got.Tiles, err)
		}
		if kinds == 4 {
			if save.Palette = save.Palette[:3]; save.Validate() == nil {
				t.Error("a tile that is not in the palette is restored")
			}
		}
	}
}
