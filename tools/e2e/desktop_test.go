//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// TestTheRealProgramPlaysEveryTour sends each input of a tour both to the pilot's own game, where the
// tour checks what happens, and to the real program, which must show the same and save the same.
func TestTheRealProgramPlaysEveryTour(t *testing.T) {
	binary := buildGuest(t)
	t.Run("bad command lines", func(t *testing.T) { explainBadCommandLines(t, binary) })
	t.Run("no sound device", func(t *testing.T) { playWithoutASoundDevice(t, binary) })
	for i, tour := range tours.All() {
		for _, device := range devicesFor(i, tour) {
			t.Run(fmt.Sprintf("%s/%v", tour.Name, device), func(t *testing.T) {
				size, data := image.Pt(640, 360), t.TempDir()
				folder, err := store.Open(data)
				if err != nil {
					t.Fatal(err)
				}
				tour.Prepare(folder)
				program := startGuest(t, binary, size, "-data", data, "-lang", "en", "-mute", "-seed", strconv.Itoa(tours.Seed), "-date", tours.Date().Format(time.DateOnly))
				p, saves, err := tour.Start(lang.English, size, device)
				if err != nil {
					t.Fatal(err)
				}
				// Like a real screen, the picture has a texture to itself. At another place in a shared
				// one, a fractional zoom would round some colours the other way.
				window, picture := game.NewWindow(p.Game), ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
				p.OnTick = program.tick
				p.OnShot = func(name string) {
					window.Picture(picture)
					if share := difference(pilot.Pixels(picture), program.frame(t)); share > .001 {
						t.Fatalf("%s: %.1f%% of the pixels differ", name, 100*share)
					}
				}
				err = p.Run(func(p *pilot.Pilot) {
					tour.Play(p)
					p.Wait(60) // for the autosave
					p.Shot("end")
				})
				if err != nil {
					t.Fatal(err)
				}
				p.Game.Env().Store.Flush()
				awaitSaves(t, saves, data)
			})
		}
	}
}

func playWithoutASoundDevice(t *testing.T, binary string) {
	empty := t.TempDir()
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(empty, "pulse"))
	t.Setenv("ALSA_CONFIG_PATH", filepath.Join(empty, "alsa.conf"))
	program := startGuest(t, binary, image.Pt(640, 360), "-data", empty, "-scene", "farm")
	for range 10 {
		program.AdvanceTicks(60)
		program.frame(t)
	}
	if reports, _ := filepath.Glob(filepath.Join(empty, "crash-*")); len(reports) > 0 {
		t.Errorf("the game has crashed: %v", reports)
	}
}

// devicesFor returns all four devices for a scene's own tour. Its further tours, such as farm-towns,
// take turns with one: the tests without a display play those by all.
func devicesFor(index int, tour tours.Tour) []input.Device {
	all := []input.Device{input.Mouse, input.Touch, input.Keyboard, input.Gamepad}
	if strings.Contains(tour.Name, "-") {
		return all[index%len(all):][:1]
	}
	return all
}

func difference(a, b *image.RGBA) (share float64) {
	for i := 0; i < len(a.Pix); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			share += 4 / float64(len(a.Pix))
		}
	}
	return share
}

// awaitSaves waits for the program's background writes to reach the folder.
func awaitSaves(t *testing.T, want store.Memory, folder string) {
	t.Helper()
	if len(want) == 0 {
		t.Error("the tour saved nothing")
	}
	deadline := time.Now().Add(20 * time.Second)
	for name, data := range want {
		for !strings.Contains(name, ".previous.") {
			got, err := os.ReadFile(filepath.Join(folder, name))
			if bytes.Equal(got, data) {
				break
			}
			if time.Now().After(deadline) {
				t.Fatalf("%s holds %s (%v), want %s", name, got, err, data)
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func explainBadCommandLines(t *testing.T, binary string) {
	for args, want := range map[string]string{
		"-scene moon":     `unknown scene "moon"`,
		"-lang fr":        `unknown language "fr"`,
		"-seed many":      "want a whole number",
		"-date soon":      "want a date",
		"-size 10":        "want WIDTHxHEIGHT",
		"-data " + binary: "is a file",
		"a.map b.map":     `unexpected argument "b.map"`,
	} {
		out, err := exec.CommandContext(t.Context(), binary, append([]string{"-data", t.TempDir()}, strings.Fields(args)...)...).CombinedOutput()
		if err == nil || !bytes.Contains(out, []byte(want)) || bytes.Contains(out, []byte("goroutine")) {
			t.Errorf("%s: %v\n%s", args, err, out)
		}
	}
}
