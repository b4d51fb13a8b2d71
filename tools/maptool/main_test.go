package main

import (
	"bufio"
	"fmt"
	"io"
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
