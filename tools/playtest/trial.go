package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"text/tabwriter"
)

// trial is one run of a bot: its arguments, its report and its tally.
type trial struct {
	flags *flag.FlagSet
	args  []string
	seeds seedRange

	table    *tabwriter.Writer
	passed   int
	failures []string
}

func newTrial(name string, args []string, out io.Writer) *trial {
	t := &trial{flags: flag.NewFlagSet("playtest "+name, flag.ContinueOnError), args: args}
	t.flags.SetOutput(io.Discard)
	t.table = tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	return t
}

// parse reads the command line, which may hold nothing but flags. Without -seeds, the bot plays
// seeds 1 to last.
func (t *trial) parse(last uint64) error {
	words, err := t.parseWords(last)
	if err == nil && len(words) > 0 {
		return fmt.Errorf("unexpected argument %q", words[0])
	}
	return err
}

// parseWords is parse for a bot that takes other words, before or after its flags.
func (t *trial) parseWords(last uint64) (words []string, err error) {
	t.seeds = seedRange{1, last}
	t.flags.Var(&t.seeds, "seeds", "the seeds to play, `A-B` or just A")
	for args := t.args; ; args = t.flags.Args()[1:] {
		if err := t.flags.Parse(args); err != nil || t.flags.NArg() == 0 {
			return words, err
		}
		words = append(words, t.flags.Arg(0))
	}
}

// printf adds a line to the report. Tabs separate its columns.
func (t *trial) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(t.table, format+"\n", args...) // finish reports a failed write
}

// check counts one outcome, such as "seed 7", and reports whether it passed.
func (t *trial) check(name string, err error) bool {
	if err != nil {
		t.failures = append(t.failures, fmt.Sprintf("%s: %v", name, err))
		return false
	}
	t.passed++
	return true
}

func (t *trial) finish() error {
	for _, failure := range t.failures {
		t.printf("FAIL %s", failure)
	}
	t.printf("%d passed, %d failed", t.passed, len(t.failures))
	if err := t.table.Flush(); err != nil || len(t.failures) == 0 {
		return err
	}
	return errors.New(t.failures[0])
}

// sideBySide plays games, one to a processor.
func sideBySide[Game any](games []Game, play func(Game)) {
	var running sync.WaitGroup
	free := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, g := range games {
		free <- struct{}{}
		running.Go(func() {
			play(g)
			<-free
		})
	}
	running.Wait()
}

type seedRange struct{ first, last uint64 }

func (r *seedRange) String() string { return fmt.Sprintf("%d-%d", r.first, r.last) }

// Set makes seedRange a flag.Value.
func (r *seedRange) Set(text string) error {
	a, b, isRange := strings.Cut(text, "-")
	if !isRange {
		b = a
	}
	first, errFirst := strconv.ParseUint(a, 10, 64)
	last, errLast := strconv.ParseUint(b, 10, 64)
	if errFirst != nil || errLast != nil || first > last {
		return errors.New("want whole numbers A-B, with A at most B")
	}
	r.first, r.last = first, last
	return nil
}

func (r *seedRange) all() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for seed := r.first; yield(seed) && seed < r.last; {
			seed++
		}
	}
}
