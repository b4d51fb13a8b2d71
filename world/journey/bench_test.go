package journey_test

import (
	"os"
	"testing"

	"homeward/world/journey"
)

// midGame returns the sample save's journey, on the Farm.
func midGame(t testing.TB) *journey.Game {
	text, err := os.ReadFile(samplePath)
	must(t, err)
	g, err := decode(load(t), text)
	must(t, err)
	do(t, g, journey.Go{Place: journey.AtFarm})
	return g
}

func TestTicksDoNotAllocate(t *testing.T) {
	g := midGame(t)
	same(t, "on the Farm", testing.AllocsPerRun(100, func() { g.FarmControls().Tick(); g.Next() }), 0)
	sleep(t, g)
	do(t, g, journey.Go{Place: journey.AtCave})
	same(t, "in the Cave", testing.AllocsPerRun(100, func() { g.CaveControls().Step(0); g.Next() }), 0)
}

func BenchmarkNext(b *testing.B) {
	g := midGame(b)
	for b.Loop() {
		do(b, g, journey.Go{Place: journey.AtFarm}) // so that it plans afresh
		g.Next()
	}
}

func BenchmarkSave(b *testing.B) {
	g := midGame(b)
	for b.Loop() {
		g.Save()
	}
}

func BenchmarkNight(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		g := midGame(b)
		b.StartTimer()
		sleep(b, g)
	}
}

func BenchmarkNew(b *testing.B) {
	rules, seed := load(b), uint64(0)
	for ; b.Loop(); seed++ {
		journey.New(rules, seed)
	}
}
