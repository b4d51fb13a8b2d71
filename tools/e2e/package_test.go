//go:build e2e && linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheLinuxPackagesRunFromAnyFolder(t *testing.T) {
	out, unpacked := t.TempDir(), t.TempDir()
	run := func(folder string, command ...string) (string, error) {
		c := exec.CommandContext(t.Context(), command[0], command[1:]...)
		c.Dir, c.Env = folder, append(os.Environ(), "VERSION=v1.2.3", "DISPLAY=")
		printed, err := c.CombinedOutput()
		return string(printed), err
	}
	must := func(folder string, command ...string) string {
		t.Helper()
		printed, err := run(folder, command...)
		if err != nil {
			t.Fatalf("%v: %v\n%s", command, err, printed)
		}
		return printed
	}
	name := filepath.Join(out, "homeward-1.2.3-linux-"+runtime.GOARCH)
	must("../..", "go", "run", "./tools/dist", "-out", out, "linux-"+runtime.GOARCH)
	if checked := must(out, "sha256sum", "-c", "SHA256SUMS"); strings.Count(checked, "OK") != 2 {
		t.Errorf("the checksums cover %s", checked)
	}
	must(unpacked, "tar", "xzf", name+".tar.gz")
	must(unpacked, "dpkg-deb", "--extract", name+".deb", ".")
	must(unpacked, "ls", "homeward/NOTICES.txt", "usr/share/doc/homeward/copyright",
		"usr/share/applications/homeward.desktop", "usr/share/icons/hicolor/256x256/apps/homeward.png")
	for _, program := range []string{"homeward/homeward", "usr/bin/homeward"} {
		if got := must(out, filepath.Join(unpacked, program), "-version"); got != "Homeward 1.2.3\n" {
			t.Errorf("%s -version: %q", program, got)
		}
	}

	if _, err := os.Stat("/dev/fb0"); err == nil {
		return // the engine would play on the console
	}
	said, err := run(out, filepath.Join(unpacked, "usr/bin/homeward"), "-data", t.TempDir())
	if err == nil || !strings.Contains(said, "no display") || strings.Count(said, "\n") != 1 {
		t.Errorf("with no display: %v\n%s", err, said)
	}
}
