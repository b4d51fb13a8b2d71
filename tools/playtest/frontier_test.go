package main

import (
	"strings"
	"testing"
)

func TestFrontierAuditsWholeGames(t *testing.T) {
	var out strings.Builder
	err := run(strings.Fields("frontier -seeds 1-2 -match hard-rush -size tiny -seats 2"), &out)
	if err != nil || !strings.HasSuffix(out.String(), "\n2 passed, 0 failed\n") || !strings.Contains(out.String(), "settler ") {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestFrontierNamesABadFlag(t *testing.T) {
	for args, want := range map[string]string{
		"-size moon":                           `unknown size "moon"`,
		"-match chess":                         `"chess"`,
		"-seats 9":                             "-seats",
		"-shape ring -seeds 4 -match standard": `seed 4, standard: unknown shape "ring"`,
	} {
		if err := run(strings.Fields("frontier "+args), new(strings.Builder)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
