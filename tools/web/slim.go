package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// The font's module embeds six faces of 440 kB each, whichever a program uses.
const (
	fontModule = "github.com/hajimehoshi/bitmapfont/v4"
	usedFace   = "face_ja.bin" // bitmapfont.Face
)

// slim writes, into a scratch folder, an overlay for the go command that builds the same game
// from fewer bytes, and returns its path. The project's own files stay as they are.
func slim(scratch string) (overlay string, err error) {
	root, err := goTool("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return "", err
	}
	font := filepath.Join(scratch, "font")
	if err := copyFontWithOneFace(font); err != nil {
		return "", err
	}
	changes := map[string]func([]byte) ([]byte, error){
		filepath.Join(root, "go.mod"): func(text []byte) ([]byte, error) {
			return fmt.Appendf(text, "\nreplace %s => %q\n", fontModule, font), nil
		},
	}
	sheets, err := fs.Glob(os.DirFS(root), "assets/sheets/*.png")
	if err != nil {
		return "", err
	}
	for _, name := range sheets {
		changes[filepath.Join(root, name)] = repackPNG
	}

	replaced := map[string]string{}
	for original, change := range changes {
		replaced[original] = filepath.Join(scratch, filepath.Base(original))
		data, err := os.ReadFile(original)
		if err == nil {
			data, err = change(data)
		}
		if err := errors.Join(err, os.WriteFile(replaced[original], data, 0o600)); err != nil {
			return "", fmt.Errorf("%s: %w", original, err)
		}
	}
	overlay = filepath.Join(scratch, "overlay.json")
	text, err := json.Marshal(struct{ Replace map[string]string }{replaced})
	return overlay, errors.Join(err, os.WriteFile(overlay, text, 0o600))
}

// copyFontWithOneFace makes a copy, as an overlay may not reach into the module cache.
func copyFontWithOneFace(folder string) error {
	source, err := goTool("list", "-f", "{{.Dir}}", fontModule)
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
