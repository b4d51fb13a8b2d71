package main

import (
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"homeward/world/road"
	"homeward/world/road/solve"
)

// designer is `playtest road -solve`: it finds a level file's par and plans.
type designer struct {
	write, trace bool
	budget       int
	tempo        road.Tempo
}

func (d *designer) addFlags(flags *flag.FlagSet) {
	flags.BoolVar(&d.write, "write", false, "with -solve: store tempo, par and plans in each file that passes")
	flags.BoolVar(&d.trace, "trace", false, "with -solve: print the board after every move")
	flags.IntVar(&d.budget, "budget", 4_000_000, "with -solve: the `nodes` to spend on each search")
	flags.Func("tempo", "with -solve: `seconds` a move (default: the chapter's, or else the file's)", func(text string) (err error) {
		d.tempo, err = road.ParseTempo(text)
		return err
	})
}

func (d *designer) solveFiles(t *trial, files []string) error {
	const maxBudget = 100_000_000 // some gigabytes of positions
	if d.budget < 1 || d.budget > maxBudget {
		return fmt.Errorf("-budget must be from 1 to %d", maxBudget)
	}
	for _, file := range files {
		t.check(file, d.solveFile(t, file))
	}
	return nil
}

func (d *designer) solveFile(t *trial, file string) error {
	level, err := readLevel(file)
	if err != nil {
		return err
	}
	level.Tempo = d.tempoFor(file, level)
	idle := road.NewGame(level, road.Steady).Forecast()
	t.printf("%s at %s s a move; left alone: %s at %s in %d s", level.ID, level.Tempo, idle.Fate, road.CellName(idle.Cell), idle.Ticks/road.TicksPerSecond)

	problem := solve.Problem{Position: level.Start, Tempo: level.Tempo, Budget: d.budget, Known: level.Solution}
	home, bonus := solve.Solve(problem), solve.Result{}
	if _, ok := level.Start.Horseshoe(); ok {
		problem.Horseshoe, problem.Known = true, level.Bonus
		bonus = solve.Solve(problem)
		if bonus.Found && (!home.Found || len(bonus.Plan) < len(home.Plan)) {
			home.Found, home.Plan = true, bonus.Plan
		}
	}
	d.report(t, "par", level, home)
	if problem.Horseshoe {
		d.report(t, "bonus", level, bonus)
	}
	level.Solution, level.Proven, level.Bonus = home.Plan, home.Proven, bonus.Plan
	if err := level.Verify(); err != nil || !d.write {
		return err
	}
	return atomic.WriteFile(file, strings.NewReader(level.String()))
}

func readLevel(name string) (*road.Level, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return road.Parse(file)
}

func (d *designer) tempoFor(file string, level *road.Level) road.Tempo {
	if d.tempo != 0 {
		return d.tempo
	}
	if absolute, err := filepath.Abs(file); err == nil {
		for _, chapter := range road.Towns() {
			if path.Base(chapter.Folder) == filepath.Base(filepath.Dir(absolute)) {
				return chapter.Tempo
			}
		}
	}
	return level.Tempo
}

func (d *designer) report(t *trial, name string, level *road.Level, r solve.Result) {
	proof := "not proven"
	if r.Proven {
		proof = "proven"
	}
	if !r.Found {
		t.printf("  %s\tnone\t%s\t%d nodes", name, proof, r.Nodes)
		return
	}
	outcome := func(tempo road.Tempo) string {
		g := road.NewGame(level, road.Steady)
		switch err := g.Play(r.Plan, tempo); {
		case err != nil:
			return tempo.String() + " s loses"
		case g.Position().Shod():
			return tempo.String() + " s wins+shoe"
		}
		return tempo.String() + " s wins"
	}
	t.printf("  %s\t%d\t%s\t%d nodes\t%s\t%s\t%s", name, len(r.Plan), proof, r.Nodes, outcome(road.Practised), outcome(road.Beginner), r.Plan)
	if d.trace {
		p := level.Start
		for _, m := range r.Plan {
			for range m.Waits {
				p.Beat()
			}
			p.Apply(m.Move)
			t.printf("after %s\n%s", road.Plan{m}, &p)
		}
	}
}
