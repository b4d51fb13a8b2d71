// Command dist packages the game. Run it from the top of the repository; see docs/building.md.
//
//	dist                      every desktop package and the web archive, with checksums
//	dist linux-amd64 web ...  only these
//	dist android | ios        the phone apps, which need their SDKs
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"homeward/tools/release"
)

// job is the making of one kind of package.
type job struct {
	release.Version
	release.Target
	// kind is what the package is called on the command line and in its file's name.
	kind string
	// out takes the packages, and scratch is an empty folder for the steps between.
	out, scratch string
}

// recipe is how a kind of package is made.
type recipe struct {
	target release.Target
	pack   func(job) error
}

func recipes() map[string]recipe {
	all := map[string]recipe{
		"web":     {release.Target{OS: "js", Arch: "wasm"}, job.web},
		"android": {release.Target{OS: "android", Arch: "arm64"}, job.android},
		"ios":     {release.Target{OS: "ios", Arch: "arm64"}, job.ios},
	}
	for _, arch := range []string{"amd64", "arm64"} {
		all["linux-"+arch] = recipe{release.Target{OS: "linux", Arch: arch}, job.linux}
		all["windows-"+arch] = recipe{release.Target{OS: "windows", Arch: arch}, job.windows}
		all["macos-"+arch] = recipe{release.Target{OS: "darwin", Arch: arch}, job.macOS}
	}
	return all
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	out := flag.String("out", "dist", "write the packages to this `folder`")
	flag.Parse()
	if err := run(*out, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(out string, kinds []string) error {
	all := recipes()
	known := slices.Sorted(maps.Keys(all))
	for _, kind := range kinds {
		if !slices.Contains(known, kind) {
			return fmt.Errorf("unknown package %q: want one of %v", kind, known)
		}
	}
	if len(kinds) == 0 {
		kinds = slices.DeleteFunc(known, func(kind string) bool { return kind == "android" || kind == "ios" })
	}
	if _, err := os.Stat("platform"); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	version, versionErr := release.Current()
	out, outErr := filepath.Abs(out)
	if err := errors.Join(versionErr, outErr); err != nil {
		return err
	}
	for _, kind := range kinds {
		scratch, err := os.MkdirTemp("", "homeward-dist")
		if err != nil {
			return err
		}
		r := all[kind]
		if err := errors.Join(r.pack(job{version, r.target, kind, out, scratch}), os.RemoveAll(scratch)); err != nil {
			return fmt.Errorf("%s: %w", kind, err)
		}
	}
	return writeChecksums(out)
}

// deliver writes a finished package, in the place of any other version's.
func (j job) deliver(extension string, data []byte) error {
	name := func(version string) string { return "homeward-" + version + "-" + j.kind + extension }
	if err := release.Replace(j.out, name("*"), release.Files{name(j.Name): data}); err != nil {
		return err
	}
	fmt.Printf("%s: %.1f MB\n", name(j.Name), float64(len(data))/1e6)
	return nil
}

// writeChecksums lists the folder's packages as sha256sum -c reads them.
func writeChecksums(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "homeward-") && !entry.IsDir() {
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), entry.Name())
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// execute runs a program in a folder, and shows what it printed only if it fails.
func execute(folder, program string, args ...string) error {
	command := exec.Command(program, args...)
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, out)
	}
	return nil
}
