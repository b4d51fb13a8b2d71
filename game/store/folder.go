//go:build !js

package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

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
	folder(place).sweep()
	return folder(place), nil
}

type folder string

// unfinished ends the name of a file while it is being written.
const unfinished = ".homeward-partial"

// sweep removes the writes that a kill has cut short. A fresh one may be another window's.
func (f folder) sweep() {
	entries, _ := os.ReadDir(string(f)) // no folder, nothing to sweep
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), unfinished) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(string(f), entry.Name())) // it is tried again at the next start
		}
	}
}

func (f folder) Read(name string) ([]byte, error) { return os.ReadFile(filepath.Join(string(f), name)) }

func (f folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(f), name+".*"+unfinished)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = atomic.ReplaceFile(file.Name(), filepath.Join(string(f), name))
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}

func (f folder) Remove(name string) error { return os.RemoveAll(filepath.Join(string(f), name)) }

// String returns the folder's path, to tell the player where a report is.
func (f folder) String() string { return string(f) }
