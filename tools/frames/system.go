//go:build !linux

package main

import (
	"runtime"
	"time"
)

// cpuTime has to make do with the time of day.
func cpuTime() time.Duration { return time.Duration(time.Now().UnixNano()) }

// resident returns the bytes that Go has taken from the system, which in a browser is the program's whole memory.
func resident() (int, error) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.Sys), nil
}
