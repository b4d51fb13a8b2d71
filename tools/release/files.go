package release

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Files holds the contents of files by their slash-separated paths.
type Files map[string][]byte

// Read returns all the files below a folder.
func Read(folder string) (Files, error) {
	files, tree := Files{}, os.DirFS(folder)
	return files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

// Write puts the files below a folder.
func (f Files) Write(folder string) error {
	for name, data := range f {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// Replace writes files to a folder, after removing those of an earlier build that match a pattern.
func Replace(folder, pattern string, files Files) error {
	stale, err := fs.Glob(os.DirFS(folder), pattern)
	for _, name := range stale {
		err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
	}
	return errors.Join(err, files.Write(folder))
}
