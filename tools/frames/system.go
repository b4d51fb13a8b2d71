//go:build !linux

package main

import (
	"runtime"
	"time"
)

// threadTime knows of no thread.
func threadTime() (thread int, used time.Duration) { return 0, 0 }

// resident returns the bytes that Go has taken from the system, which in a browser is the program's whole memory.
func resident() (held, error) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return held{int(stats.Sys), int(stats.Sys)}, nil
}
