package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"text/template"

	"homeward/platform/icon"
	"homeward/tools/release"
)

// The packaging tools are run by version, so that they stay out of go.mod.
const (
	nfpm   = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.46.3"
	winres = "github.com/tc-hib/go-winres@v0.3.3"
)

// ingredients returns the game for the job's target, its notices, and a file of platform/desktop with the job filled in.
func (j job) ingredients(description string) (program, notices, described []byte, err error) {
	file := filepath.Join(j.scratch, "program")
	if err := j.Compile(file, j.Version); err != nil {
		return nil, nil, nil, err
	}
	form, err := template.ParseFiles(filepath.Join("platform", "desktop", description))
	if err != nil {
		return nil, nil, nil, err
	}
	var filled bytes.Buffer
	fillErr := form.Execute(&filled, struct {
		release.Version
		Arch string
	}{j.Version, j.Arch})
	program, programErr := os.ReadFile(file)
	notices, noticesErr := j.Notices("homeward")
	return program, notices, filled.Bytes(), errors.Join(fillErr, programErr, noticesErr)
}

func (j job) linux() error {
	program, notices, config, compileErr := j.ingredients("nfpm.yaml")
	launcher, launcherErr := os.ReadFile("platform/desktop/homeward.desktop")
	if err := errors.Join(compileErr, launcherErr); err != nil {
		return err
	}
	err := j.deliverTar(release.Files{
		"homeward/homeward":               program,
		"homeward/homeward.desktop":       launcher,
		"homeward/homeward.png":           icon.Round.PNG(256),
		"homeward/" + release.NoticesName: notices,
	})
	if err != nil {
		return err
	}

	tree := release.Files{
		"nfpm.yaml":        config,
		"usr/bin/homeward": program,
		"usr/share/applications/homeward.desktop": launcher,
		"usr/share/doc/homeward/copyright":        notices,
	}
	for _, size := range []int{16, 32, 64, 128, 256} {
		tree[fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/homeward.png", size)] = icon.Round.PNG(size)
	}
	if err := tree.Write(j.scratch); err != nil {
		return err
	}
	if err := execute(j.scratch, "go", "run", nfpm, "package", "--target", "homeward.deb"); err != nil {
		return err
	}
	deb, err := os.ReadFile(filepath.Join(j.scratch, "homeward.deb"))
	if err != nil {
		return err
	}
	return j.deliver(".deb", deb)
}

func (j job) windows() error {
	program, notices, resources, err := j.ingredients("winres.json")
	if err != nil {
		return err
	}
	parts := release.Files{"Homeward.exe": program, "winres.json": resources}
	for _, size := range []int{16, 32, 64, 128, 256} {
		parts[fmt.Sprintf("%d.png", size)] = icon.Round.PNG(size)
	}
	if err := parts.Write(j.scratch); err != nil {
		return err
	}
	if err := execute(j.scratch, "go", "run", winres, "patch", "--in", "winres.json", "--no-backup", "Homeward.exe"); err != nil {
		return err
	}
	if program, err = os.ReadFile(filepath.Join(j.scratch, "Homeward.exe")); err != nil {
		return err
	}
	return j.deliverZip(release.Files{"Homeward/Homeward.exe": program, "Homeward/" + release.NoticesName: notices})
}

func (j job) macOS() error {
	program, notices, info, err := j.ingredients("Info.plist")
	if err != nil {
		return err
	}
	const contents = "Homeward.app/Contents/"
	return j.deliverZip(release.Files{
		contents + "Info.plist":                       info,
		contents + "MacOS/homeward":                   program,
		contents + "Resources/homeward.icns":          icns(),
		contents + "Resources/" + release.NoticesName: notices,
	})
}

// icns returns the icon as macOS keeps it: PNG files in chunks that are named for their size.
func icns() []byte {
	chunk := func(name string, data []byte) []byte {
		const header = 8
		return append(binary.BigEndian.AppendUint32([]byte(name), uint32(header+len(data))), data...)
	}
	var chunks []byte
	for _, picture := range []struct {
		name string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		chunks = append(chunks, chunk(picture.name, icon.Round.PNG(picture.size))...)
	}
	return chunk("icns", chunks)
}

// web packs the site with index.html at the top, as game portals want it.
func (j job) web() error {
	folder := filepath.Join(j.out, "web")
	if err := execute(".", "go", "run", "homeward/tools/web", "-out", folder); err != nil {
		return err
	}
	site, err := release.Read(folder)
	if err != nil {
		return err
	}
	return j.deliverZip(site)
}
