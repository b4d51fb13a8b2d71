//go:build !js

package port_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/game/port"
)

func TestAPlayersTextIsNoPathOrDevice(t *testing.T) {
	for name, want := range map[string]string{
		"../../etc/x.road":                 "homeward-etc-x.road",
		`C:\nul.road`:                      "homeward-C-nul.road",
		"-rf \u202e<b>?.road":              "homeward-rf-b.road",
		"늑대 고개.road":                       "homeward-늑대-고개.road",
		".road":                            "homeward.road",
		strings.Repeat("길", 300) + ".road": "homeward-" + strings.Repeat("길", 39) + ".road",
	} {
		if got := port.SafeName(name); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func TestAnExportNeverReplacesAFile(t *testing.T) {
	folder := port.Folder(filepath.Join(t.TempDir(), "Downloads"))
	for _, want := range []string{"a.map", "a (2).map", "a (3).map"} {
		if place, err := folder.Export(port.File{Name: "a.map", Data: []byte(want)}); place != "Downloads/"+want || err != nil {
			t.Errorf("exported to %q, %v; want %s", place, err, want)
		}
	}
	if first, err := fs.ReadFile(folder.Exports(), "a.map"); string(first) != "a.map" {
		t.Errorf("the first holds %q, %v", first, err)
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	files := fstest.MapFS{"in/big.map": {Data: make([]byte, port.MaxSize+1)}}
	if f, err := port.Read(files, "in/big.map"); !errors.Is(err, port.ErrTooLarge) || f.Name != "big.map" {
		t.Errorf("got %q, %v", f.Name, err)
	}
}
