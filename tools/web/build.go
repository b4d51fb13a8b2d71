package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"homeward/platform/web"
	"homeward/tools/release"
)

// Static hosts refuse files past maxSize, and maxGzipped is what a player on a phone waits for.
const (
	maxSize    = 25 << 20
	maxGzipped = 10_000_000
)

func browser() release.Target { return release.Target{OS: "js", Arch: "wasm"} }

// build writes the site. It leaves the folder alone unless the program builds and fits.
func build(folder string, report io.Writer) error {
	program, err := compile()
	if err != nil {
		return err
	}
	content, err := web.Content()
	if err != nil {
		return err
	}
	gzipped, err := checkSize(program, content)
	if err != nil {
		return err
	}
	root, err := browser().Go("env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	site, siteErr := web.Site(program, content, runtime)
	notices, noticesErr := browser().Notices("homeward")
	if err := errors.Join(siteErr, noticesErr); err != nil {
		return err
	}
	site[release.NoticesName] = notices
	if err := release.Replace(folder, web.PartPattern, site); err != nil {
		return err
	}
	fmt.Fprintf(report, "%s: the program is %.1f of %d MiB; gzipped and with its content, %.1f of %d MB\n",
		folder, float64(len(program))/(1<<20), maxSize>>20, float64(gzipped)/1e6, maxGzipped/1_000_000)
	return nil
}

func compile() (program []byte, err error) {
	scratch, err := os.MkdirTemp("", "homeward-web")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	modFile, slimErr := slim(scratch)
	version, versionErr := release.Current()
	if err := errors.Join(slimErr, versionErr); err != nil {
		return nil, err
	}
	file := filepath.Join(scratch, "homeward.wasm")
	if err := browser().Compile(file, version, "-modfile", modFile, "-tags", web.BuildTag); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// checkSize returns the size of a gzipped program and its content together, or an error if it is past either limit.
func checkSize(program, content []byte) (gzipped int, err error) {
	if len(program) > maxSize {
		return 0, fmt.Errorf("the program is %d bytes, past the limit of %d", len(program), maxSize)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	if err := errors.Join(err, packer.Close()); err != nil {
		return 0, err
	}
	if gzipped = packed.Len() + len(content); gzipped > maxGzipped {
		return 0, fmt.Errorf("the program and its content are %d bytes gzipped, past the limit of %d", gzipped, maxGzipped)
	}
	return gzipped, nil
}
