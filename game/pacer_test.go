package game

import (
	"fmt"
	"strings"
	"testing"
)

func TestPacedWorkStopsAtEachRestAndCanBeFinishedAtOnce(t *testing.T) {
	var p pacer
	steps := 0
	p.begin(func() {
		for range 5 {
			steps++
			p.rest()
		}
	})
	for want := range 3 {
		if steps != want || !p.busy() {
			t.Fatalf("%d steps after %d frames", steps, want)
		}
		p.goOn()
	}
	if p.finish(); steps != 5 || p.busy() {
		t.Errorf("%d steps in all", steps)
	}
	p.rest() // which would block, were it not for being outside any work
}

func TestAPanicInPacedWorkReachesTheCallerWithItsStack(t *testing.T) {
	var p pacer
	p.begin(func() { panic("no such clip") })
	defer func() {
		if report := fmt.Sprint(recover()); !strings.Contains(report, "no such clip") || !strings.Contains(report, "pacer_test.go") || p.busy() {
			t.Errorf("got %s", report)
		}
	}()
	p.goOn()
}
