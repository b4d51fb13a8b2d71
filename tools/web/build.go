package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"homeward/platform/web"
)

// Static hosts refuse files past maxSize, and maxGzipped is what a player on a phone waits for.
const (
	maxSize    = 25 << 20
	maxGzipped = 10_000_000
)

// build writes the site. It leaves the folder alone unless the program builds and fits.
func build(folder string, report io.Writer) error {
	program, err := compile()
	if err != nil {
		return err
	}
	gzipped, err := checkSize(program)
	if err != nil {
		return err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	page, err := web.Page(program, runtime)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	file := filepath.Join(folder, web.ProgramName)
	if err := errors.Join(os.WriteFile(file, program, 0o644), os.WriteFile(filepath.Join(folder, "index.html"), page, 0o644)); err != nil {
		return err
	}
	fmt.Fprintf(report, "%s: %.1f of %d MiB; gzipped, %.1f of %d MB\n", file, float64(len(program))/(1<<20), maxSize>>20, float64(gzipped)/1e6, maxGzipped/1_000_000)
	return nil
}

func compile() (program []byte, err error) {
	scratch, err := os.MkdirTemp("", "homeward-web")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	modFile, err := slim(scratch)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(scratch, web.ProgramName)
	if _, err := goTool("build", "-modfile", modFile, "-trimpath", "-ldflags=-s -w", "-o", file, "homeward"); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// goTool runs the go command for the browser, and returns what it prints.
func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// checkSize returns the size of a program when gzipped, or an error if it is past either limit.
func checkSize(program []byte) (gzipped int, err error) {
	if len(program) > maxSize {
		return 0, fmt.Errorf("the program is %d bytes, past the limit of %d", len(program), maxSize)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	if err := errors.Join(err, packer.Close()); err != nil {
		return 0, err
	}
	if packed.Len() > maxGzipped {
		return 0, fmt.Errorf("the program is %d bytes gzipped, past the limit of %d", packed.Len(), maxGzipped)
	}
	return packed.Len(), nil
}
