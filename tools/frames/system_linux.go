package main

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns the thread that is running, and the CPU time that it has used.
func threadTime() (thread int, used time.Duration) {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // every thread has this clock
	return unix.Gettid(), time.Duration(t.Nano())
}

// resident returns the memory that the process holds, a software renderer's included.
func resident() (held, error) {
	text, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return held{}, err
	}
	var size, pages, mapped int
	_, err = fmt.Sscan(string(text), &size, &pages, &mapped)
	return held{pages * os.Getpagesize(), (pages - mapped) * os.Getpagesize()}, err
}
