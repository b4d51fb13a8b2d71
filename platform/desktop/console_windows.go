package desktop

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// JoinConsole lets a program that has no console of its own print to the one that it was started from.
func JoinConsole() {
	const parentProcess = ^uint32(0)
	if _, err := os.Stdout.Stat(); err == nil {
		return // it prints somewhere already
	}
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)); joined == 0 {
		return
	}
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		os.Stdout, os.Stderr = console, console //nolint:reassign // both are invalid until now
		log.SetOutput(console)
	}
}
