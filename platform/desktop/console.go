//go:build !windows

package desktop

// JoinConsole has work to do only on Windows.
func JoinConsole() {}
