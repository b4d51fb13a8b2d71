package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestRoadPlaysLevelsAndSeeds(t *testing.T) {
	var out strings.Builder
	if err := run([]string{"road", "-seeds", "2-4"}, &out); err != nil || !strings.HasSuffix(out.String(), " passed, 0 failed\n") {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestSolveWritesOnlyLevelsThatPass(t *testing.T) {
	const winnable, hopeless = "# kept\nid a\nboard\n- _ H\n. - .\nhorse a1 E\nhunter a2\n", "id b\nboard\n- _ H\nhorse a1 E\nhunter a1\n"
	folder := filepath.Join(t.TempDir(), "1-millbrook")
	if err := os.CopyFS(folder, fstest.MapFS{"a.txt": {Data: []byte(winnable)}, "b.txt": {Data: []byte(hopeless)}}); err != nil {
		t.Fatal(err)
	}
	a, b := filepath.Join(folder, "a.txt"), filepath.Join(folder, "b.txt")
	var out strings.Builder
	if err := run([]string{"road", "-solve", a, b, "-write"}, &out); err == nil || !strings.HasSuffix(out.String(), "1 passed, 1 failed\n") {
		t.Errorf("%v\n%s", err, &out)
	}
	if text, _ := os.ReadFile(a); !strings.HasPrefix(string(text), "# kept\n") || !strings.HasSuffix(string(text), "tempo 2\npar 1 proven\nsolution b2N\n") {
		t.Errorf("wrote\n%s", text)
	}
	if text, _ := os.ReadFile(b); string(text) != hopeless {
		t.Errorf("wrote\n%s", text)
	}
}

func TestBadArgumentsNameTheCause(t *testing.T) {
	for args, want := range map[string]string{
		"":                    "usage",
		"chess":               `no bot "chess"`,
		"road -seeds 9-3":     "A at most B",
		"road -seeds x":       "whole numbers",
		"road level.txt":      "needs -solve",
		"road -solve":         "needs a level file",
		"road -solve nothing": "open nothing",
	} {
		if err := run(strings.Fields(args), &strings.Builder{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}
