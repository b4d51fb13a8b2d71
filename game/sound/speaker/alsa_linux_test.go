//go:build !android

package speaker

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"homeward/assets"
	"homeward/game/sound"
)

func TestWithoutADevicePlayGoesOnAndNothingIsPrinted(t *testing.T) {
	// A process has one audio context, and C writes to its standard error: so this takes one of its own.
	const inChild = "HOMEWARD_TEST_NO_DEVICE"
	if os.Getenv(inChild) != "" {
		d := &device{mixer: newMixer(), sought: true}
		d.find()
		speaker, cue := newSpeaker(assets.Files, d), shots(sound.Chop)
		cue.Music = sound.TitleMusic
		for range 600 {
			speaker.Play(cue, Volumes{Music: 1, Effects: 1})
		}
		if speaker.Suspend(); d.awake() || len(d.shots) > 0 {
			t.Errorf("awake: %v, with %d effects waiting", d.awake(), len(d.shots))
		}
		return
	}
	nowhere := filepath.Join(t.TempDir(), "nothing")
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inChild+"=1", "PULSE_SERVER=unix:"+nowhere, "ALSA_CONFIG_PATH="+nowhere)
	if output, err := child.CombinedOutput(); err != nil || string(output) != "PASS\n" {
		t.Errorf("%v:\n%s", err, output)
	}
}
