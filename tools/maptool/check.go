package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"homeward/assets"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/scenes/saves"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/road"
	"homeward/world/workshop"
)

func checkFiles(names []string, out io.Writer) error {
	if len(names) == 0 {
		return errors.New("check takes one or more files")
	}
	var broken []error
	for _, name := range names {
		what, err := checkFile(name)
		if err == nil {
			_, err = fmt.Fprintf(out, "%s: ok, %s\n", name, what)
		}
		if err != nil {
			broken = append(broken, fmt.Errorf("%s: %w", name, err))
		}
	}
	return errors.Join(broken...)
}

// checkFile returns what a file is, or what is wrong with it.
func checkFile(name string) (what string, err error) {
	f, err := port.ReadPath(name)
	switch {
	case err != nil:
		return "", err
	case store.LooksSealed(f.Data) || path.Ext(f.Name) == ".json":
		save, _, err := saves.Check(f.Data)
		return "the save " + save.Name, err
	case path.Ext(f.Name) == ".toml" && strings.HasPrefix(f.Name, "Map"):
		_, err := cave.LoadRules(contentWith("cave", f))
		return "a cave room", err
	case path.Ext(f.Name) == ".toml":
		if _, err := fs.Stat(assets.Files, "farm/places/"+f.Name); err != nil {
			return "", errors.New("want a cave room, named like Map001.toml, or a town's map, named like millbrook.toml")
		}
		_, err := farm.LoadRules(contentWith("farm/places", f))
		return "a town's map", err
	}
	opened, err := workshop.Open(f.Data)
	switch {
	case err != nil:
		return "", err
	case opened.Field != nil:
		size := opened.Field.Bounds().Size()
		return fmt.Sprintf("a map of %dx%d", size.X, size.Y), nil
	case len(opened.Solution) == 0:
		return "a road level with no solution given", nil
	}
	level, err := road.Parse(bytes.NewReader(f.Data))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("a road level with par %d", level.Par()), level.Verify()
}

// contentWith returns the game's content with a file added to one of its folders.
func contentWith(folder string, f port.File) fs.FS {
	files := fstest.MapFS{}
	top, _, _ := strings.Cut(folder, "/")
	_ = fs.WalkDir(assets.Files, top, func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(assets.Files, name); err == nil {
			files[name] = &fstest.MapFile{Data: data}
		}
		return nil // the content is embedded, and only its folders cannot be read
	})
	files[path.Join(folder, f.Name)] = &fstest.MapFile{Data: f.Data}
	return files
}
