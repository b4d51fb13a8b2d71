package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const marsh = "testdata/marsh.map"

func maptool(args, input string) (string, error) {
	var out strings.Builder
	err := run(strings.Fields(args), strings.NewReader(input), &out)
	return out.String(), err
}

func TestPathAnswersEachLine(t *testing.T) {
	// In turn: a path, no steps, a wall, off the map twice, and an island.
	const queries = "\ufeff0 0 2 2\r\n\n 1\t1 1 1 \n0 0 2 0\n-1 0 0 0\n0 0 99999999999999999999 0\n0 0 4 0"
	const want = "40\n0\nnone\nnone\nnone\nnone\n"
	if got, err := maptool("path "+marsh, queries); got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestMovesChangeTheCost(t *testing.T) {
	for flags, want := range map[string]string{"": "20\n20\n", "-moves 8": "14\n14\n", "-moves hex": "10\n20\n"} {
		if got, err := maptool("path "+flags+" "+marsh, "0 1 1 2\n1 2 2 3\n"); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", flags, got, err, want)
		}
	}
}

func TestPathAnswersBeforeTheNextQuery(t *testing.T) {
	queries, ask := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(run([]string{"path", marsh}, queries, out)) }()
	defer ask.Close()
	lines := bufio.NewReader(replies)
	for y, want := range []string{"0\n", "10\n", "20\n"} {
		fmt.Fprintln(ask, 0, 0, 0, y)
		if got, err := lines.ReadString('\n'); got != want {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestGenFollowsItsSeed(t *testing.T) {
	const args = "gen -w 9 -h 5 -obstacles 20 -seed "
	first, err := maptool(args+"-3", "")
	if err != nil || !strings.HasPrefix(first, "type octile\nheight 5\nwidth 9\nmap\n") || strings.Count(first, "@") != 9 {
		t.Fatalf("got %q, %v", first, err)
	}
	again, _ := maptool(args+"-3", "")
	other, _ := maptool(args+"18446744073709551615", "")
	if again != first || other == first || len(other) != len(first) {
		t.Errorf("the same seed gave\n%s\nand\n%s\nanother gave\n%s", first, again, other)
	}
}

func TestBadArgumentsNameTheCause(t *testing.T) {
	for args, want := range map[string]string{
		"":                       "no command",
		"draw":                   `unknown command "draw"`,
		"gen -w 0":               "-w: the width",
		"gen -h 2049":            "-h: the height",
		"gen -obstacles 101":     "-obstacles",
		"gen -seed x":            "-seed",
		"gen 5":                  `got "5"`,
		"path":                   "one map file",
		"path -moves 6 " + marsh: "-moves",
		"path missing.map":       "missing.map",
		"path main.go":           "main.go: line 1",
	} {
		if _, err := maptool(args, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
}

func TestBadQueryKeepsEarlierAnswers(t *testing.T) {
	for _, bad := range []string{"0 0 1", "0 0 1 1 1", "0 0 1 0.5", "0 0 1 99999999999999999999x"} {
		got, err := maptool("path "+marsh, "0 0 0 1\n\n"+bad)
		if got != "10\n" || err == nil || !strings.Contains(err.Error(), "standard input: line 3: want four whole numbers") {
			t.Errorf("%q: got %q, %v", bad, got, err)
		}
	}
}

func TestSolidAnswersEachPoint(t *testing.T) {
	const room = "testdata/ledge.txt"
	if got, err := maptool("solid "+room, "-0.5 0.5\r\n\n0 0\n2 0\n-1e999 0\n1.999 1.999"); got != "solid\nfree\nsolid\nsolid\nfree\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, query := range []string{"1", "1 2 3", "NaN 0", "0 inf", "1,5 0"} {
		if got, err := maptool("solid "+room, "0 0\n"+query); got != "free\n" || err == nil || !strings.Contains(err.Error(), "line 2: want two numbers") {
			t.Errorf("%q: got %q, %v", query, got, err)
		}
	}
}

func TestCollisionPrintsARoom(t *testing.T) {
	if got, err := maptool("collision Map002", ""); !strings.HasPrefix(got, "0\n40\n0\n23\n") || strings.Count(got, "\n") != 4+24 || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := maptool("collision Map999", ""); err == nil || !strings.Contains(err.Error(), `no map "Map999"`) {
		t.Errorf("got %v", err)
	}
}

func TestCheckOpensEveryKindOfFileAndNamesTheBrokenOnes(t *testing.T) {
	levels, _ := filepath.Glob("../../assets/road/*/*")
	good := append([]string{marsh, "testdata/ledge.txt", "../../assets/cave/Map001.toml", "../../assets/farm/places/saltmere.toml"}, levels...)
	folder := t.TempDir()
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	good = append(good, write("road.json", `{"format":1,"name":"road","data":{"version":1,"progress":{"version":1}}}`))
	if got, err := maptool("check "+strings.Join(good, " "), ""); err != nil || strings.Count(got, ": ok, ") != len(good) || len(levels) == 0 {
		t.Errorf("got %s, %v", got, err)
	}
	for name, want := range map[string]string{
		write("a.map", "type octile\nheight x"):                                                 "line 2: the height",
		write("b.txt", "id a\nboard\n -* - _ H\n . . - .\nhorse a1 E\nhunter b2\nsolution b1S"): "solution",
		write("c.json", `{"format":1,"name":"farm","sum":"0","data":{}}`):                       "checksum",
		write("d.json", `{"format":1,"name":"farm","data":{}}`):                                 "version",
		write("e.json", "{\n\n,"):                                                               "line 3",
		write("Map001.toml", "rows = 3"):                                                        "rows",
		filepath.Join(folder, "absent"):                                                         "absent",
	} {
		got, err := maptool("check "+name+" "+marsh, "")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(got, marsh+": ok") {
			t.Errorf("%s: got %q, %v; want %s", name, got, err, want)
		}
	}
}
