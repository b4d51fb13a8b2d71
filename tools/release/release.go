// Package release holds what every packaged build shares: its version, its compiler flags and the
// licence notices of what is linked into it.
package release

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Target is a system and a processor, as Go names them.
type Target struct{ OS, Arch string }

// Go runs the go command for a target, and returns what it prints.
func (t Target) Go(args ...string) (string, error) {
	cgo := "0"
	if t.OS == "android" || t.OS == "ios" {
		cgo = "1"
	}
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED="+cgo), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], t.OS, t.Arch, err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Compile builds the game into a file, stripped and stamped with a version. flags go to go build.
func (t Target) Compile(file string, version Version, flags ...string) error {
	linker := "-ldflags=-s -w -X main.release=" + version.Name
	if t.OS == "windows" {
		linker += " -H windowsgui" // no console window
	}
	_, err := t.Go(append(append([]string{"build", "-trimpath", linker, "-o", file}, flags...), "homeward")...)
	return err
}
