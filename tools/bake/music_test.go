package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"homeward/game/sound/synth"
)

func TestAScoreIsBakedAsAWAVOfItsLength(t *testing.T) {
	folder := t.TempDir()
	source := filepath.Join(folder, "scale.score")
	if err := os.WriteFile(source, []byte("tempo 120\npart p harp\nsection a\nchords C\np a b c d e f e d\nplay a\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := bakeMusic([]string{"-out", folder, source}); err != nil {
		t.Fatal(err)
	}
	wav, err := os.ReadFile(filepath.Join(folder, "scale.wav"))
	const header, seconds = 44, 2
	if err != nil || len(wav) != header+seconds*synth.Rate*4 {
		t.Fatalf("%d bytes: %v", len(wav), err)
	}
	order := binary.LittleEndian
	if string(wav[8:16]) != "WAVEfmt " || order.Uint32(wav[24:]) != synth.Rate || order.Uint16(wav[34:]) != 16 || int(order.Uint32(wav[40:])) != len(wav)-header {
		t.Errorf("the header is %q", wav[:header])
	}
	if err := bakeMusic([]string{"-out", folder, "polka"}); err == nil || !strings.Contains(err.Error(), `"polka"`) {
		t.Errorf("an unknown piece gives %v", err)
	}
}
