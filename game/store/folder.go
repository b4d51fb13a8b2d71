//go:build !js

package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Open returns the platform's medium: a folder, which is made when it is first written.
// An empty place stands for the game's own within the user's configuration folder.
func Open(place string) (Medium, error) {
	if place == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, fmt.Errorf("no folder for saves (name one with -data): %w", err)
		}
		place = filepath.Join(config, "homeward")
	}
	if info, err := os.Stat(place); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder for saves", place)
	}
	return folder(place), nil
}

type folder string

func (f folder) Read(name string) ([]byte, error) { return os.ReadFile(filepath.Join(string(f), name)) }

func (f folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(string(f), name), bytes.NewReader(data))
}

func (f folder) Remove(name string) error { return os.RemoveAll(filepath.Join(string(f), name)) }

// String returns the folder's path, to tell the player where a report is.
func (f folder) String() string { return string(f) }
