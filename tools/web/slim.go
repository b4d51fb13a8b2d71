package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// The font's module embeds six faces of 440 kB each, whichever a program uses.
const (
	fontModule = "github.com/hajimehoshi/bitmapfont/v4"
	usedFace   = "face_ja.bin" // bitmapfont.Face
)

// slim writes, into a scratch folder, a go.mod that builds the same game without the unused faces,
// and returns its path. The project's own files stay as they are.
func slim(scratch string) (modFile string, err error) {
	root, err := browser().Go("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return "", err
	}
	font := filepath.Join(scratch, "font")
	if err := copyFontWithOneFace(font); err != nil {
		return "", err
	}
	for name, addition := range map[string]string{"go.mod": fmt.Sprintf("\nreplace %s => %q\n", fontModule, font), "go.sum": ""} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err := errors.Join(err, os.WriteFile(filepath.Join(scratch, name), append(text, addition...), 0o600)); err != nil {
			return "", err
		}
	}
	return filepath.Join(scratch, "go.mod"), nil
}

func copyFontWithOneFace(folder string) error {
	source, err := browser().Go("list", "-f", "{{.Dir}}", fontModule)
	if err != nil {
		return err
	}
	if err := os.CopyFS(folder, os.DirFS(source)); err != nil {
		return err
	}
	faces, err := os.ReadDir(filepath.Join(folder, "data"))
	for _, face := range faces {
		if face.Name() != usedFace {
			err = errors.Join(err, os.Remove(filepath.Join(folder, "data", face.Name())))
		}
	}
	return err
}
