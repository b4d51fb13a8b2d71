//go:build !js

package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"homeward/tools/release"
)

// start times the programs of tools/frames/first, in turns.
func (o options) start() error {
	const runs = 7
	return withScratch(func(folder string) error {
		target, launch := release.Target{}, launchNatively
		if o.browser {
			target, launch = wasm(), launchInBrowser
		}
		programs := []string{"empty", "game"}
		for _, name := range programs {
			if _, err := target.Go("build", "-tags", name, "-o", filepath.Join(folder, name), "homeward/tools/frames/first"); err != nil {
				return err
			}
		}
		var times [2][]time.Duration
		for i := range 2 * runs {
			took, err := launch(filepath.Join(folder, programs[i%2]))
			if err != nil {
				return err
			}
			times[i%2] = append(times[i%2], took)
		}
		empty, game := milliseconds(percentile(times[0], 50)), milliseconds(percentile(times[1], 50))
		return printTable([]string{"median ms to the first frame\tan empty game's\ttimes as long", fmt.Sprintf("%.0f\t%.0f\t%.2f", game, empty, game/empty)})
	})
}

// launchNatively returns how long a program takes to print its first line.
func launchNatively(program string) (time.Duration, error) {
	command := exec.Command(program)
	command.Stderr = os.Stderr
	output, err := command.StdoutPipe()
	start := time.Now()
	if err := errors.Join(err, command.Start()); err != nil {
		return 0, err
	}
	_, err = bufio.NewReader(output).ReadString('\n')
	took := time.Since(start)
	return took, errors.Join(err, command.Wait())
}

func withScratch(work func(folder string) error) error {
	folder, err := os.MkdirTemp("", "homeward-frames")
	if err != nil {
		return err
	}
	return errors.Join(work(folder), os.RemoveAll(folder))
}
